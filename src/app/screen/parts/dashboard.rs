//! What stands round a board: its figures, and a panel for words and buttons. Neither ever
//! covers the board, whose position depends only on its size and the window's.

mod bar;
mod card;
mod layout;
mod pad;

pub use card::Card;
pub use layout::Layout;

use super::figures::Figure;
use crate::app::art::Shape;
use crate::app::board::{self, Gesture, Playfield, SceneBuilder};
use crate::app::input::Shortcut;
use crate::app::theme::Element;
use crate::app::widget::{Ui, Wrapper};
use iced::widget::{container, pin, stack};
use iced::{Fill, Rectangle};

pub struct Dashboard<'a, Message> {
    pub scene: SceneBuilder<'a>,
    pub figures: Vec<Figure>,
    /// What goes under the figures, where they have a column to themselves.
    pub glance: Option<Element<'a, Message>>,
    pub back: Option<Shortcut<Message>>,
    pub panel: Element<'a, Message>,
}

impl<'a, Message: Clone + 'a> Dashboard<'a, Message> {
    /// The dashboard of a game that swipes and taps steer.
    pub fn steered(
        self,
        ui: Ui,
        layout: Layout,
        has_pad: bool,
        on_gesture: fn(Gesture) -> Message,
    ) -> Element<'a, Message> {
        let (ground, Layout { board, is_turned, panel, .. }) = (self.scene.ground(), layout);
        Playfield { ui, ground, board, is_turned, pad: has_pad.then_some(panel), on_gesture }
            .around(self.view(ui, layout))
    }

    pub fn view(mut self, ui: Ui, layout: Layout) -> Element<'a, Message> {
        // The count has the picture of the food that grows here.
        if let Some(place) = self.scene.ground().place
            && let Some(count) = self.figures.iter_mut().find(|it| it.icon == Shape::Apple.into())
        {
            count.icon = Shape::FoodOf(place).into();
        }

        let pinned = |id: &'static str, room: Rectangle, content: Element<'a, Message>| {
            pin(container(content).id(id).width(room.width).height(room.height))
                .position(room.position())
        };

        let parts = stack![
            pinned("board", layout.board, board::moving(ui, self.scene)),
            pinned(
                "figures",
                layout.figures,
                bar::view(ui, layout, self.figures, self.glance, self.back)
            ),
            pinned("panel", layout.panel, self.panel),
        ];
        parts.width(Fill).height(Fill).into()
    }
}
