//! Mazes and twists, to be picked by their pictures.

use crate::app::board::{Framing, Look, Scene, thumbnail};
use crate::app::screen::parts::figures::twist_icon;
use crate::app::theme::{Element, Ink};
use crate::app::widget::{ButtonKind, Ui, icon};
use crate::app::words;
use crate::game::Game;
use crate::setup::{Maze, Setup, Twist};
use crate::store::levels::Listed;
use iced::widget::text::Wrapping;
use iced::widget::{column, container, row, space};
use iced::{Center, Fill};
use std::collections::BTreeSet;

#[derive(Debug)]
pub struct MazeOption {
    /// The open board has none.
    pub listed: Option<Listed>,
    sample: Game,
}

impl MazeOption {
    pub fn new(listed: Option<Listed>) -> Self {
        let maze = listed.as_ref().map(|it| it.level.maze().clone());
        let plan = Setup::default().with_maze(maze).validate().unwrap_or_default();
        Self { listed, sample: plan.game(1) }
    }

    pub fn maze(&self) -> Option<&Maze> {
        self.listed.as_ref().map(|it| it.level.maze())
    }
}

/// A thumbnail of every maze.
pub fn mazes<'a, Message: Clone + 'a>(
    ui: Ui,
    options: &[MazeOption],
    chosen: usize,
    height: f32,
    look: Look<'_>,
    on_choose: fn(usize) -> Message,
) -> Element<'a, Message> {
    let tile = |index: usize| -> Element<'a, Message> {
        let Some(option) = options.get(index) else { return space::horizontal().into() };
        let picture = thumbnail(Scene::still(&option.sample, look), Framing::Whole);

        ui.button(picture, ButtonKind::row(index == chosen))
            .padding(ui.px(if ui.is_narrow() || height < ui.px(60.0) { 2.0 } else { 6.0 }))
            .width(Fill)
            .height(height)
            .on_press(on_choose(index))
            .into()
    };

    let columns = if ui.is_touch() && ui.window.width < ui.px(380.0) { 5 } else { 7 };
    let line = |first| row((first..first + columns).map(tile)).spacing(ui.px(4.0)).into();
    column((0..options.len()).step_by(columns).map(line)).spacing(ui.px(4.0)).into()
}

pub fn twists<'a, Message: Clone + 'a>(
    ui: Ui,
    twists: &[Twist],
    chosen: &BTreeSet<Twist>,
    focus: Option<Twist>,
    on_toggle: fn(Twist) -> Message,
) -> Element<'a, Message> {
    let tiles = twists.iter().map(|&twist| {
        let is_on = chosen.contains(&twist);
        let name = ui.text(words::twist(twist).0, 12.0).wrapping(Wrapping::None).class(if is_on {
            Ink::OnAccent
        } else {
            Ink::Muted
        });

        // The name of a twist that is on is lit, which shows in any colours.
        let name = container(ui.fit(name)).center_x(Fill).style(move |theme| {
            let lit = container::background(theme.ui.accent).border(ui.border(
                theme,
                6.0,
                0.0,
                theme.ui.accent,
            ));
            if is_on { lit } else { container::Style::default() }
        });

        let content =
            column![icon(ui, twist_icon(twist), 34.0), name].spacing(ui.px(2.0)).align_x(Center);
        ui.button(content, ButtonKind::row(focus == Some(twist)))
            .padding([ui.px(5.0), ui.px(if ui.is_wide() { 5.0 } else { 1.0 })])
            .width(Fill)
            .on_press(on_toggle(twist))
            .into()
    });

    // After a touch, names cannot shrink.
    let rows = match (ui.is_touch(), ui.is_wide()) {
        (false, true) => 1,
        (true, false) => 3,
        _ => 2,
    };
    let (mut tiles, gap) = (tiles, ui.px(4.0));
    let across = twists.len().div_ceil(rows);
    column((0..rows).map(|_| row(tiles.by_ref().take(across)).spacing(gap).into()))
        .spacing(gap)
        .into()
}
