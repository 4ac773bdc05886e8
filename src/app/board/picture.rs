//! A scene, on a canvas.

use super::grid::Grid;
use super::scene::{Scene, SceneBuilder};
use super::tiles::Tiles;
use crate::app::theme::{Element, Theme};
use crate::app::widget::Ui;
use iced::widget::canvas::{self, Action, Geometry};
use iced::{Event, Fill, Rectangle, Renderer, mouse, window};
use std::cell::RefCell;
use web_time::Instant;

enum Source<'a> {
    Still(Scene),
    Moving(Box<SceneBuilder<'a>>),
}

struct BoardView<'a> {
    source: Source<'a>,
    ui: Ui,
}

#[derive(Default)]
struct State {
    tiles: RefCell<Tiles>,
    /// The time of the frame that is being drawn.
    now: Option<Instant>,
}

/// The scene, as large as it fits.
pub fn view<'a, Message: 'a>(ui: Ui, scene: Scene) -> Element<'a, Message> {
    canvas::Canvas::new(BoardView { source: Source::Still(scene), ui })
        .width(Fill)
        .height(Fill)
        .into()
}

/// The board of a game in motion. It glides on from frame to frame, with no message and no new view.
pub fn moving<'a, Message: 'a>(ui: Ui, scene: SceneBuilder<'a>) -> Element<'a, Message> {
    let source = Source::Moving(Box::new(scene));
    canvas::Canvas::new(BoardView { source, ui }).width(Fill).height(Fill).into()
}

impl<Message> canvas::Program<Message, Theme> for BoardView<'_> {
    type State = State;

    fn update(
        &self,
        state: &mut State,
        event: &Event,
        _: Rectangle,
        _: mouse::Cursor,
    ) -> Option<Action<Message>> {
        if let Event::Window(window::Event::RedrawRequested(now)) = event {
            state.now = Some(*now);
        }
        None
    }

    fn draw(
        &self,
        state: &State,
        renderer: &Renderer,
        theme: &Theme,
        bounds: Rectangle,
        _cursor: mouse::Cursor,
    ) -> Vec<Geometry> {
        let scene = match (&self.source, state.now) {
            (Source::Still(scene), _) => scene,
            (Source::Moving(scene), Some(now)) => &scene.build_at(now),
            (Source::Moving(scene), None) => &scene.build(),
        };
        let grid = Grid::fit(scene.ground, self.ui, bounds);
        state.tiles.borrow_mut().draw(renderer, scene, theme, grid)
    }
}
