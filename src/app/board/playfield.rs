//! Steering by the pointer: a swipe anywhere, or a tap on the board.

use super::gesture::{Gesture, Tracker};
use super::grid::{Grid, Ground};
use crate::app::widget::{Input, Ui, Wrapper};
use iced::advanced::Shell;
use iced::{Point, Rectangle, mouse};

/// Gestures are given as they are meant on the board: a tap's point is in cells from its corner.
pub struct Playfield<Message> {
    pub ui: Ui,
    /// The ground as it is drawn, which may be turned a quarter.
    pub ground: Ground,
    pub board: Rectangle,
    pub is_turned: bool,
    /// The bounds of the pad of arrows, if there is one. No gesture begins there.
    pub pad: Option<Rectangle>,
    pub on_gesture: fn(Gesture) -> Message,
}

impl<Message> Playfield<Message> {
    fn on_board(&self, gesture: Gesture) -> Option<Gesture> {
        let Self { ui, ground, board, is_turned, .. } = *self;

        Some(match gesture {
            Gesture::Swipe(way) if is_turned => Gesture::Swipe(way.clockwise()),
            Gesture::Swipe(_) => gesture,
            Gesture::Tap(point) if !board.contains(point) => return None,
            Gesture::Tap(point) if is_turned => {
                let point = Grid::point_in(ground, ui, board, point);
                Gesture::Tap(Point::new(ground.size.height as f32 - point.y, point.x))
            }
            Gesture::Tap(point) => Gesture::Tap(Grid::point_in(ground, ui, board, point)),
        })
    }
}

impl<Message> Wrapper<Message> for Playfield<Message> {
    type State = Tracker;

    fn update(
        &self,
        tracker: &mut Tracker,
        mut input: Input,
        _: Rectangle,
        shell: &mut Shell<'_, Message>,
    ) -> Option<Input> {
        let is_on_pad = self.pad.is_some_and(|pad| input.cursor.is_over(pad));
        let cursor = if is_on_pad { None } else { input.cursor.position() };

        // A swipe that passes over a button does not press it.
        if tracker.is_swiping() {
            input.cursor = mouse::Cursor::Unavailable;
        }
        if let Some(gesture) = tracker.update(&input.event, cursor).and_then(|it| self.on_board(it))
        {
            shell.publish((self.on_gesture)(gesture));
        }
        Some(input)
    }
}
