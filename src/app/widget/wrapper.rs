//! A widget around another, which sees its events first and is otherwise just like it.

use crate::app::theme::{Element, Theme};
use iced::advanced::layout::{Limits, Node};
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, renderer};
use iced::{Event, Length, Rectangle, Renderer, Size, mouse};

pub trait Wrapper<Message> {
    type State: Default + 'static;
    /// Whether it sees an event only after the content, which may have captured it.
    const IS_SECOND: bool = false;

    /// Gives what the content is to see in place of `input`, if anything.
    fn update(
        &self,
        state: &mut Self::State,
        input: Input,
        content: (&Tree, Rectangle),
        shell: &mut Shell<'_, Message>,
    ) -> Option<Input>;

    /// May move what the content has laid out.
    fn arrange(&self, content: Node) -> Node {
        content
    }

    fn draw_under(&self, _: &Self::State, _: &mut Renderer, _viewport: &Rectangle) {}

    fn around<'a>(self, content: impl Into<Element<'a, Message>>) -> Element<'a, Message>
    where
        Self: Sized + 'a,
        Message: 'a,
    {
        Element::new(Wrapped(self, content.into()))
    }
}

pub struct Input {
    pub event: Event,
    pub cursor: mouse::Cursor,
}

struct Wrapped<'a, W, Message>(W, Element<'a, Message>);

impl<W: Wrapper<Message>, Message> Widget<Message, Theme, Renderer> for Wrapped<'_, W, Message> {
    fn size(&self) -> Size<Length> {
        self.1.as_widget().size()
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<W::State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(W::State::default())
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.1)]
    }

    fn diff(&self, tree: &mut Tree) {
        tree.diff_children(std::slice::from_ref(&self.1));
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &Limits) -> Node {
        self.0.arrange(self.1.as_widget_mut().layout(&mut tree.children[0], renderer, limits))
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        viewport: &Rectangle,
    ) {
        let (state, tree) = (tree.state.downcast_mut(), &mut tree.children[0]);
        let input = Input { event: event.clone(), cursor };

        let content = self.1.as_widget_mut();

        if W::IS_SECOND {
            content.update(tree, event, layout, cursor, renderer, clipboard, shell, viewport);
            self.0.update(state, input, (tree, layout.bounds()), shell);
        } else if let Some(it) = self.0.update(state, input, (tree, layout.bounds()), shell) {
            content
                .update(tree, &it.event, layout, it.cursor, renderer, clipboard, shell, viewport);
        }
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        self.0.draw_under(tree.state.downcast_ref(), renderer, viewport);
        let (content, tree) = (self.1.as_widget(), &tree.children[0]);
        content.draw(tree, renderer, theme, style, layout, cursor, viewport);
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        self.1.as_widget_mut().operate(&mut tree.children[0], layout, renderer, operation);
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.1.as_widget().mouse_interaction(&tree.children[0], layout, cursor, viewport, renderer)
    }
}
