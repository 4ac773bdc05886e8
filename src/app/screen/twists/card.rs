//! One twist in the gallery: its picture, its name and its line, a box to tick and a medal.

use super::Message;
use crate::app::art::Symbol;
use crate::app::board::{Framing, Scene, thumbnail};
use crate::app::theme::{Element, Ink, Theme};
use crate::app::widget::{ButtonKind, Ui, icon, lettering};
use crate::app::words;
use crate::setup::{Medal, Twist};
use iced::widget::{column, container, mouse_area, row, space, stack};
use iced::{Center, Fill, FillPortion, Length};

pub struct TwistCard {
    pub twist: Twist,
    pub scene: Scene,
    /// Why it is greyed, if it is.
    pub reason: Option<String>,
    pub medal: Option<Medal>,
    pub is_ticked: bool,
    pub is_focused: bool,
}

/// How the cards are laid out in some window.
#[derive(Debug, Clone, Copy)]
pub struct Shape {
    pub columns: usize,
    /// The cards share out the window's height, or else they scroll.
    pub height: Length,
    /// Whether the words stand beside the picture, and not below it.
    is_flat: bool,
}

impl Shape {
    pub fn of(ui: Ui) -> Self {
        if !ui.is_touch() && ui.is_wide() && ui.is_tall() {
            return Self {
                columns: 4,
                height: Fill,
                is_flat: ui.window.width > 1.5 * ui.window.height,
            };
        }
        let columns = 1
            << (ui.window.width / ui.px(if ui.is_touch() { 320.0 } else { 280.0 }))
                .max(1.0)
                .log2()
                .min(2.0) as usize;
        Self {
            columns,
            height: ui
                .px(if ui.is_touch() {
                    if ui.window.width < ui.px(380.0) { 124.0 } else { 104.0 }
                } else {
                    84.0
                })
                .into(),
            is_flat: true,
        }
    }
}

impl TwistCard {
    pub fn view<'a>(self, ui: Ui, shape: Shape) -> Element<'a, Message> {
        let Self { twist, scene, reason, medal, is_ticked, is_focused } = self;
        let (is_greyed, (name, about, _)) = (reason.is_some(), words::twist(twist));

        let veil = is_greyed.then(|| {
            let grey = |theme: &Theme| container::background(theme.ui.panel.scale_alpha(0.75));
            container(space()).width(Fill).height(Fill).style(grey)
        });
        let picture = stack![thumbnail(scene, Framing::Whole), veil];

        let name = lettering(ui, name, if shape.is_flat { 16.0 } else { 14.0 });
        let name = name.class(if is_greyed {
            Ink::Muted
        } else if is_ticked {
            Ink::Accent
        } else {
            Ink::Plain
        });
        let heading =
            row![container(name).width(Fill), medal.map(|it| icon(ui, Symbol::Medal(it), 18.0))];

        let line = ui.text(reason.unwrap_or(about.into()), if shape.is_flat { 13.0 } else { 11.0 });
        let line = ui.fit(line.class(Ink::Muted).line_height(1.1));
        let line =
            container(line).height(if shape.is_flat { Length::Shrink } else { ui.px(25.0).into() });
        let words = column![heading.align_y(Center), line].spacing(ui.px(2.0));

        let content: Element<'a, Message> = if shape.is_flat {
            let share = if shape.height == Fill { 18 } else { 8 };
            row![picture.width(FillPortion(share)), words.width(FillPortion(11))]
                .spacing(ui.px(8.0))
                .align_y(Center)
                .into()
        } else {
            column![picture.height(Fill), words].spacing(ui.px(2.0)).into()
        };

        let kind =
            if is_ticked && !is_focused { ButtonKind::Chosen } else { ButtonKind::row(is_focused) };
        let button = ui.button(content, kind).padding(ui.px(6.0)).width(Fill).height(shape.height);
        let press = if is_greyed { Message::Focus(twist) } else { Message::Press(twist) };
        let button = button.on_press(press);
        let tick = (!is_greyed || is_ticked).then(|| tick_box(ui, twist, is_ticked));

        // A thumb needs the box clear of the card. A mouse brings the picture under it to life.
        if ui.is_touch() {
            row![container(tick).width(ui.target()), button].align_y(Center).into()
        } else {
            mouse_area(stack![button, tick]).on_move(move |_| Message::Focus(twist)).into()
        }
    }
}

fn tick_box<'a>(ui: Ui, twist: Twist, is_ticked: bool) -> Element<'a, Message> {
    let side = if ui.is_touch() { 26.0 } else { 19.0 };
    let tick = container(is_ticked.then(|| icon(ui, Symbol::Tick, side - 2.0))).center(ui.px(side));
    let tick = tick.style(move |theme: &Theme| {
        let edge = if is_ticked { theme.ui.accent } else { theme.ui.muted };
        container::background(theme.ui.panel).border(ui.border(theme, 5.0, 1.5, edge))
    });
    ui.button(tick, ButtonKind::Quiet)
        .padding(if ui.is_touch() { 0.0 } else { ui.px(4.0) })
        .on_press(Message::Tick(twist))
        .into()
}
