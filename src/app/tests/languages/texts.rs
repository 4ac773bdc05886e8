//! Every text of a view, with the room that it has and the room that it takes.

use crate::app::tests::Rig;
use crate::app::theme::Element;
use crate::app::widget::{fit, lettering};
use crate::platform::Renderer;
use iced::advanced::Layout;
use iced::advanced::graphics::text::Paragraph;
use iced::advanced::layout::Limits;
use iced::advanced::text::Paragraph as _;
use iced::advanced::widget::operation::Scrollable;
use iced::advanced::widget::{Id, Operation, Tree, text, tree::Tag};
use iced::{Rectangle, Size, Vector};

pub struct Text {
    pub content: String,
    pub bounds: Rectangle,
    pub needed: Size,
    /// Of its letters.
    pub size: f32,
    pub is_heading: bool,
    pub place: Place,
}

#[derive(Clone, Copy)]
pub struct Place {
    /// What the window and every container around it have in common.
    pub room: Rectangle,
    /// A notice lies over the screen, and what scrolls goes under it.
    pub layer: usize,
}

struct Walk {
    texts: Vec<Text>,
    place: Place,
    /// Of what is in the container that was met last.
    inner: Place,
    layers: usize,
}

pub fn of(rig: &Rig, renderer: &Renderer) -> Vec<Text> {
    let mut view = crate::app::view(&rig.app);
    let (mut tree, limits) = (Tree::new(&view), Limits::new(Size::ZERO, rig.size));
    let node = view.as_widget_mut().layout(&mut tree, renderer, &limits);

    let place = Place { room: Rectangle::with_size(rig.size), layer: 0 };
    let mut walk = Walk { texts: Vec::new(), place, inner: place, layers: 0 };
    view.as_widget_mut().operate(&mut tree, Layout::new(&node), renderer, &mut walk);

    // The widgets' states come in the same order, and have the paragraphs.
    let heading: Element<'_, ()> = lettering(rig.app.window.ui(), "A", 1.0).into();
    let (mut texts, mut trees) = (walk.texts.iter_mut(), vec![&tree]);

    while let Some(tree) = trees.pop() {
        trees.extend(tree.children.iter().rev());

        if tree.tag == heading.as_widget().tag() {
            texts.next().unwrap().is_heading = true;
        } else if tree.tag == Tag::of::<text::State<Paragraph>>() {
            let (state, text) =
                (tree.state.downcast_ref::<text::State<Paragraph>>(), texts.next().unwrap());
            assert_eq!(state.content(), text.content);
            (text.needed, text.size) = (fit::extent(state.raw()), state.raw().size().0);
        }
    }

    walk.texts.retain(|text| !text.content.is_empty());
    walk.texts
}

impl Operation for Walk {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        let outer = std::mem::replace(&mut self.place, self.inner);
        operate(self);
        (self.place, self.inner) = (outer, outer);
    }

    fn container(&mut self, id: Option<&Id>, bounds: Rectangle) {
        let room = self.place.room.intersection(&bounds).unwrap_or_default();
        let is_notice = id == Some(&Id::new("notice"));
        self.inner = Place { room, layer: if is_notice { usize::MAX } else { self.place.layer } };
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        _: Rectangle,
        content: Rectangle,
        _: Vector,
        _: &mut dyn Scrollable,
    ) {
        self.layers += 1;
        let room = Rectangle { y: content.y, height: content.height, ..self.place.room };
        self.inner = Place { room, layer: self.layers };
    }

    fn text(&mut self, _: Option<&Id>, bounds: Rectangle, content: &str) {
        // A heading takes just its bounds, which have a margin.
        let (needed, size, place) = (bounds.size(), bounds.height - 2.0, self.place);
        let content = content.into();
        self.texts.push(Text { content, bounds, needed, size, is_heading: false, place });
    }
}
