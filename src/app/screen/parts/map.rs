//! The journey's map: a path through its five places, along which the snake has come.

use crate::app::art::{Fill, Symbol};
use crate::app::board::{Landscape, Stop};
use crate::app::theme::{Element, Ink, Theme};
use crate::app::widget::{ButtonKind, Ui, icon, lettering, page, still};
use crate::app::words::journey as words;
use crate::profile::Medals;
use crate::setup::{Chapter, Medal, StageNumber};
use iced::widget::{Column, column, container, pin, responsive, row, stack};
use iced::{Center, Length, Vector};
use strum::VariantArray;

pub struct Map<'a, Message> {
    pub medals: &'a Medals,
    pub fill: Fill,
    /// The stage in focus, and what pressing a stage means. Without these it is only a picture.
    pub choice: Option<(StageNumber, OnPress<Message>)>,
}

/// Makes a message of the stage that is pressed and the one in focus.
type OnPress<Message> = fn(StageNumber, StageNumber) -> Message;

impl<'a, Message: Clone + 'a> Map<'a, Message> {
    pub fn view(self, ui: Ui) -> Column<'a, Message, Theme> {
        let is_scrolled = self.choice.is_some() && page::scrolls(ui);
        let height = if is_scrolled { ui.px(88.0).into() } else { Length::Fill };

        column(Chapter::VARIANTS.iter().map(|&chapter| {
            let map = Self { ..self };
            responsive(move |room| map.chapter(ui, chapter, room)).height(height).into()
        }))
    }

    fn chapter(&self, ui: Ui, chapter: Chapter, room: iced::Size) -> Element<'a, Message> {
        let stages: Vec<StageNumber> = chapter.stages().collect();
        let stop = |stage| match self.medals.of_stage(stage) {
            Some(medal) => Stop::Won(medal),
            None if self.medals.is_open(stage) => Stop::Open,
            None => Stop::Closed,
        };
        let farthest = StageNumber::all().rfind(|&stage| self.medals.best_run(stage).is_some());

        let is_touched = ui.is_touch() && self.choice.is_some();
        let radius = if is_touched {
            ui.px(16.0)
        } else {
            ui.px(15.0).min(0.27 * room.height).min(room.width / 24.0)
        };
        let side = if is_touched { ui.target() } else { 2.25 * radius };

        let landscape = Landscape {
            chapter,
            stops: std::array::from_fn(|index| stop(stages[index])),
            passed: farthest.map_or(0, |stage| stage.index() + 1),
            fill: self.fill,
            focus: self.choice.and_then(|(focus, _)| stages.iter().position(|&it| it == focus)),
            radius,
            target: side,
        };

        let stops = stages.iter().zip(landscape.stop_places(room)).map(|(&stage, middle)| {
            let ink = if stop(stage) == Stop::Closed { Ink::Muted } else { Ink::Plain };
            let number = lettering(ui, stage, 0.8 * landscape.radius / ui.zoom).class(ink);
            // A small picture of the map has no room for numbers that can be read.
            let number = (radius >= ui.least_text()).then_some(number);
            let number = container(container(number).max_width(1.4 * radius)).center(side);

            let stop: Element<'a, Message> = match self.choice {
                Some((focus, on_press)) => {
                    ui.button(number, ButtonKind::Quiet).on_press(on_press(stage, focus)).into()
                }
                None => number.into(),
            };
            pin(stop).position(middle - Vector::new(side, side) * 0.5).into()
        });

        let name = self.choice.map(|_| self.name(ui, chapter, landscape.horizon(room)));
        stack![still(landscape), name].extend(stops).into()
    }

    fn name(&self, ui: Ui, chapter: Chapter, horizon: f32) -> Element<'a, Message> {
        let won = chapter.stages().filter(|&stage| self.medals.best_run(stage).is_some()).count();
        let ink = if self.medals.has_reached(chapter) { Ink::Plain } else { Ink::Muted };
        let count = ui.small(format!("{won}/{}", Chapter::STAGES)).line_height(1.15);
        let name = ui.text(words::chapter(chapter), 13.0).class(ink).line_height(1.15);

        let sign = container(row![name, count].spacing(ui.px(6.0)).align_y(Center))
            .padding([ui.px(1.0), ui.px(8.0)])
            .style(move |theme: &Theme| {
                let border = ui.border(theme, 8.0, 0.0, theme.ui.panel);
                container::background(theme.ui.panel).border(border)
            });
        container(sign).center_x(Length::Fill).center_y(horizon.max(ui.px(18.0))).into()
    }
}

/// How many of each medal the journey has brought.
pub fn tally<'a, Message: 'a>(ui: Ui, medals: &Medals) -> Element<'a, Message> {
    let counts = Medal::VARIANTS.iter().rev().map(|&medal| {
        let count = StageNumber::all().filter(|&it| medals.of_stage(it) == Some(medal)).count();
        let count =
            lettering(ui, count, 16.0).class(if count > 0 { Ink::Gold } else { Ink::Muted });
        row![icon(ui, Symbol::Medal(medal), 26.0), count].spacing(ui.px(2.0)).align_y(Center).into()
    });
    row(counts).spacing(ui.px(if ui.is_narrow() { 4.0 } else { 12.0 })).into()
}
