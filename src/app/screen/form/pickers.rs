//! Mazes, to be picked by their pictures.

use crate::app::board::{Framing, Look, Scene, thumbnail};
use crate::app::theme::Element;
use crate::app::widget::{ButtonKind, Ui};
use crate::game::Game;
use crate::setup::{Maze, Setup};
use crate::store::levels::Listed;
use iced::Fill;
use iced::widget::{column, row, space};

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
        let picture =
            thumbnail(Scene::still(&option.sample, Look { place: None, ..look }), Framing::Whole);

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
