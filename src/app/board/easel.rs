//! A board that is drawn on, by mouse or by finger.

use super::grid::Grid;
use super::scene::Scene;
use super::tiles::Tiles;
use crate::app::theme::{Element, Theme};
use crate::app::widget::Ui;
use crate::game::Cell;
use iced::widget::canvas::{self, Action, Geometry};
use iced::{Event, Fill, Point, Rectangle, Renderer, mouse, touch};
use std::cell::RefCell;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    Begin(Cell),
    /// With the right button.
    BeginErasing(Cell),
    /// To another cell, which need not be next to the last.
    Move(Cell),
    End,
}

struct Easel<Message> {
    scene: Scene,
    ui: Ui,
    on_stroke: fn(Stroke) -> Message,
}

#[derive(Default)]
struct State {
    tiles: RefCell<Tiles>,
    /// While the pointer is down.
    cell: Option<Cell>,
}

pub fn easel<'a, Message: 'a>(
    ui: Ui,
    scene: Scene,
    on_stroke: fn(Stroke) -> Message,
) -> Element<'a, Message> {
    iced::widget::canvas(Easel { scene, ui, on_stroke }).width(Fill).height(Fill).into()
}

impl<Message> canvas::Program<Message, Theme> for Easel<Message> {
    type State = State;

    fn update(
        &self,
        state: &mut State,
        event: &Event,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> Option<Action<Message>> {
        let size = self.scene.ground.size;
        let cell_at = |position: Point| {
            let place = Grid::fit(size, self.ui, bounds)
                .to_cells(position - (bounds.position() - Point::ORIGIN));
            Cell::new(place.y.floor() as i32, place.x.floor() as i32)
        };
        let pressed =
            || cursor.position_over(bounds).map(cell_at).filter(|&cell| size.contains(cell));

        let stroke = match *event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => {
                Stroke::Begin(*state.cell.insert(pressed()?))
            }
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Right)) => {
                Stroke::BeginErasing(*state.cell.insert(pressed()?))
            }
            Event::Mouse(mouse::Event::CursorMoved { position })
            | Event::Touch(touch::Event::FingerMoved { position, .. }) => {
                let cell = size.clamp(cell_at(position));
                state.cell.filter(|&last| last != cell)?;
                Stroke::Move(*state.cell.insert(cell))
            }
            Event::Mouse(mouse::Event::ButtonReleased(_))
            | Event::Touch(touch::Event::FingerLifted { .. } | touch::Event::FingerLost { .. }) => {
                state.cell.take()?;
                Stroke::End
            }
            _ => return None,
        };

        Some(Action::publish((self.on_stroke)(stroke)))
    }

    fn draw(
        &self,
        state: &State,
        renderer: &Renderer,
        theme: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        state.tiles.borrow_mut().draw_fitted(renderer, &self.scene, theme, self.ui, bounds)
    }
}
