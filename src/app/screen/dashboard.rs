//! What stands round a board: a slim bar above it, or in a wide window a column on either side.

use super::figures::{Figure, twist_icon};
use crate::app::input::Shortcut;
use crate::app::theme::{Element, Ink, Theme};
use crate::app::widget::{Ui, hint, icon, lettering};
use crate::app::words;
use crate::game::{FoodKind, Game, Supply, World};
use crate::setup::Setup;
use iced::widget::text::Wrapping;
use iced::widget::{Column, column, container, row, space};
use iced::{Center, Fill, Padding};
use std::time::Duration;

const BAR_HEIGHT: f32 = 48.0;
const SIDE_WIDTH: f32 = 190.0;

pub struct Dashboard<'a, Message> {
    pub game: &'a Game,
    pub setup: &'a Setup,
    pub figures: Vec<Figure>,
    /// A few words, which are left out where there is no room.
    pub note: (String, Ink),
    pub back: Option<Shortcut<Message>>,
    /// What goes above the board.
    pub header: Option<Element<'a, Message>>,
    /// What goes below the board.
    pub footer: Option<Element<'a, Message>>,
}

impl<'a, Message: Clone + 'a> Dashboard<'a, Message> {
    pub fn view(mut self, ui: Ui, board: impl Into<Element<'a, Message>>) -> Element<'a, Message> {
        let size = self.game.world().board().size();
        let board_width = |height: f32| height * size.width as f32 / size.height as f32;
        let (margin, side) = (ui.px(6.0), ui.px(SIDE_WIDTH));

        let full_width = board_width(ui.window.height - 2.0 * margin).max(ui.px(460.0));
        let spare = ui.window.width - 2.0 * margin - full_width;
        let middle = column![self.header.take(), board.into(), self.footer.take()];

        if spare < side {
            let width = board_width(ui.window.height - ui.px(BAR_HEIGHT)).max(ui.px(600.0));
            let bar = container(container(self.bar(ui)).max_width(width)).center_x(Fill);
            return column![bar, middle].padding(Padding::new(margin).top(0)).into();
        }

        let right =
            (spare >= 2.0 * side).then(|| twists(ui, self.setup).padding(ui.px(16.0)).width(side));
        let all = row![self.side(ui).width(side), middle.width(full_width), right];
        container(all).padding(margin).center_x(Fill).into()
    }

    fn bar(self, ui: Ui) -> Element<'a, Message> {
        let world = self.game.world();
        let is_match = world.rules().is_match();
        // The note and the icons are the first to go, except where they tell the snakes apart.
        let room = if ui.is_wide() { 5 } else { 3 };
        let is_race = is_match && world.rules().target.is_some();
        let extra = if is_race { 2 } else { usize::from(has_numbers(world)) };
        let is_crowded = self.figures.len() + extra > room;

        let middle: Element<'a, Message> = if has_numbers(world) {
            numbers_left(ui, world, 12.0)
        } else if is_crowded || (is_match && self.figures.len() > 2) {
            space().into()
        } else {
            let (words, ink) = self.note;
            ui.muted(words).class(ink).align_x(iced::Right).line_height(1.1).into()
        };

        let figures = self.figures.into_iter().enumerate().map(|(index, figure)| {
            if index == 0 && !is_match {
                let score = lettering(ui, figure.value, 32.0);
                return row![icon(ui, figure.icon, 36.0), score]
                    .spacing(ui.px(5.0))
                    .align_y(Center)
                    .into();
            }

            let size = if is_crowded {
                20.0
            } else if is_match {
                24.0
            } else {
                28.0
            };
            let has_icon = if is_match {
                ui.is_wide() || !is_race || world.snakes().count() < 4
            } else {
                !is_crowded
            };
            let icon = has_icon.then(|| icon(ui, figure.icon, size));
            let figure = if is_crowded {
                Figure { label: figure.short_label.clone(), ..figure }
            } else {
                figure
            };
            row![icon, labelled(ui, figure, 17.0)].spacing(ui.px(4.0)).align_y(Center).into()
        });

        row(figures)
            .push(container(middle).align_right(Fill))
            .push(self.back.map(|back| hint::button(ui, back)))
            .spacing(ui.px(if is_match || is_crowded { 10.0 } else { 18.0 }))
            .padding([0.0, ui.px(4.0)])
            .height(ui.px(BAR_HEIGHT))
            .align_y(Center)
            .into()
    }

    fn side(self, ui: Ui) -> Column<'a, Message, Theme> {
        let world = self.game.world();

        let figures = self.figures.into_iter().enumerate().map(|(index, figure)| {
            let (icon_size, height) =
                if index == 0 && !world.rules().is_match() { (48.0, 60.0) } else { (34.0, 28.0) };
            let icon = container(icon(ui, figure.icon, icon_size)).center_x(ui.px(58.0));
            row![icon, labelled(ui, figure, height)]
                .spacing(ui.px(4.0))
                .align_y(iced::Bottom)
                .into()
        });

        column(figures)
            .push(
                has_numbers(world).then(|| container(numbers_left(ui, world, 15.0)).center_x(Fill)),
            )
            .push(space::vertical())
            .push(
                container(ui.text(self.note.0, 16.0).class(self.note.1)).padding([0.0, ui.px(8.0)]),
            )
            .push(self.back.map(|back| hint::button(ui, back)))
            .spacing(ui.px(18.0))
            .padding([ui.px(16.0), ui.px(4.0)])
    }
}

/// The figure of a countdown.
pub fn count<'a, Message: 'a>(ui: Ui, left: Duration, beat: Duration) -> Element<'a, Message> {
    let count = lettering(ui, left.div_duration_f32(beat).ceil(), 44.0).class(Ink::Accent);
    container(count).center_x(ui.px(38.0)).into()
}

/// Each twist in play, explained in a line.
pub fn twists<'a, Message: 'a>(ui: Ui, setup: &Setup) -> Column<'a, Message, Theme> {
    let lines = setup.twists.iter().map(|&twist| {
        row![icon(ui, twist_icon(twist), 22.0), ui.text(words::twist(twist).1, 13.5)]
            .spacing(ui.px(8.0))
            .align_y(Center)
            .into()
    });
    column(lines).spacing(ui.px(3.0))
}

fn labelled<'a, Message: 'a>(ui: Ui, figure: Figure, height: f32) -> Element<'a, Message> {
    let label = ui.small(figure.label).line_height(1.1).wrapping(Wrapping::None);
    column![label, lettering(ui, figure.value, height).class(figure.ink)]
        .spacing(ui.px(height / 12.0))
        .into()
}

fn has_numbers(world: &World) -> bool {
    world.rules().supply == Supply::Numbered
}

/// The foods still to be eaten, even one that has vanished for the moment.
fn numbers_left<'a, Message: 'a>(ui: Ui, world: &World, height: f32) -> Element<'a, Message> {
    let mark = |number: u8| {
        let is_left = world.remaining().any(|kind| kind == FoodKind::Numbered(number));
        if is_left { char::from(b'0' + number) } else { '.' }
    };
    lettering(ui, (1..=Supply::NUMBERS).map(mark).collect::<String>(), height)
        .class(Ink::Gold)
        .into()
}
