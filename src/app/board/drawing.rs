//! A board that is drawn on, by mouse or by finger.

use super::grid::{Grid, Ground};
use super::picture;
use super::scene::Scene;
use crate::app::theme::Element;
use crate::app::widget::{Input, Ui, Wrapper};
use crate::game::Cell;
use iced::advanced::Shell;
use iced::{Event, Point, Rectangle, mouse, touch};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    Begin(Cell),
    /// The right button went down on this cell.
    BeginErasing(Cell),
    /// The pointer moved to another cell, which need not be next to the last.
    Move(Cell),
    End,
}

struct DrawingBoard<Message> {
    ground: Ground,
    ui: Ui,
    on_stroke: fn(Stroke) -> Message,
}

pub fn drawing_board<'a, Message: 'a>(
    ui: Ui,
    scene: Scene,
    on_stroke: fn(Stroke) -> Message,
) -> Element<'a, Message> {
    DrawingBoard { ground: scene.ground, ui, on_stroke }.around(picture::view(ui, scene))
}

impl<Message> Wrapper<Message> for DrawingBoard<Message> {
    /// The cell that the pointer was last on, while it is down.
    type State = Option<Cell>;

    fn update(
        &self,
        held: &mut Self::State,
        Input { event, cursor }: Input,
        bounds: Rectangle,
        shell: &mut Shell<'_, Message>,
    ) -> Option<Input> {
        let size = self.ground.size;
        let cell_at = |position: Point| {
            let point = Grid::point_in(self.ground, self.ui, bounds, position);
            Cell::new(point.y.floor() as i32, point.x.floor() as i32)
        };
        let pressed =
            || cursor.position_over(bounds).map(cell_at).filter(|&cell| size.contains(cell));

        let stroke = match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => {
                Stroke::Begin(*held.insert(pressed()?))
            }
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Right)) => {
                Stroke::BeginErasing(*held.insert(pressed()?))
            }
            Event::Mouse(mouse::Event::CursorMoved { position })
            | Event::Touch(touch::Event::FingerMoved { position, .. }) => {
                let cell = size.clamp(cell_at(position));
                held.filter(|&last| last != cell)?;
                Stroke::Move(*held.insert(cell))
            }
            Event::Mouse(mouse::Event::ButtonReleased(_))
            | Event::Touch(touch::Event::FingerLifted { .. } | touch::Event::FingerLost { .. }) => {
                held.take()?;
                Stroke::End
            }
            _ => return None,
        };

        shell.publish((self.on_stroke)(stroke));
        None
    }
}
