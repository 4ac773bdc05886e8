//! What stands round a board: its figures, and a panel for words and buttons. Neither ever
//! covers the board, whose place depends only on its size and the window's.

mod bar;
mod card;
mod layout;
mod pad;

pub use card::Card;
pub use layout::Layout;
pub use pad::pad;

use super::figures::Figure;
use crate::app::board::{self, Scene};
use crate::app::input::Shortcut;
use crate::app::theme::Element;
use crate::app::widget::Ui;
use iced::widget::{container, pin, stack};
use iced::{Fill, Rectangle};

pub struct Dashboard<'a, Message> {
    pub scene: Scene,
    pub figures: Vec<Figure>,
    pub back: Option<Shortcut<Message>>,
    pub panel: Element<'a, Message>,
}

impl<'a, Message: Clone + 'a> Dashboard<'a, Message> {
    pub fn view(self, ui: Ui, layout: Layout) -> Element<'a, Message> {
        let place = |id: &'static str, room: Rectangle, content: Element<'a, Message>| {
            pin(container(content).id(id).width(room.width).height(room.height))
                .position(room.position())
        };

        let parts = stack![
            place("board", layout.board, board::view(ui, self.scene)),
            place("figures", layout.figures, bar::view(ui, layout, self.figures, self.back)),
            place("panel", layout.panel, self.panel),
        ];
        parts.width(Fill).height(Fill).into()
    }
}
