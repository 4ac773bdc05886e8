//! Makes what is in a button large enough for a thumb.

use super::wrapper::Wrapper;
use crate::app::theme::Element;
use iced::advanced::layout::Node;
use iced::widget::container;
use iced::{Size, Vector};

struct AtLeast(f32);

pub fn at_least<'a, Message: 'a>(
    side: f32,
    content: impl Into<Element<'a, Message>>,
) -> Element<'a, Message> {
    AtLeast(side).around(container(content).id("target"))
}

impl<Message> Wrapper<Message> for AtLeast {
    type State = ();

    fn arrange(&self, content: Node) -> Node {
        let (old, new) = (content.size(), content.size().max(Size::new(self.0, self.0)));
        let shift = Vector::new(new.width - old.width, new.height - old.height) * 0.5;
        Node::with_children(
            new,
            content.children().iter().map(|it| it.clone().translate(shift)).collect(),
        )
    }
}
