//! A widget around another, which sees its events first and is otherwise just like it.

use crate::app::theme::{Element, Theme};
use iced::advanced::layout::{Limits, Node};
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, clipboard, renderer};
use iced::{Event, Length, Rectangle, Renderer, Size, mouse};
use std::borrow::BorrowMut;

pub trait Wrapper<Message> {
    type State: Default + 'static;

    /// Gives what the content is to see in place of `input`, if anything.
    fn update(
        &self,
        _: &mut Self::State,
        input: Input,
        _bounds: Rectangle,
        _: &mut Shell<'_, Message>,
    ) -> Option<Input> {
        Some(input)
    }

    /// Lets the wrapper move what the content has laid out.
    fn arrange(&self, content: Node) -> Node {
        content
    }

    /// What the content gets of the clipboard's text.
    fn paste(&self, text: String) -> String {
        text
    }

    fn around<'a>(self, content: impl Into<Element<'a, Message>>) -> Element<'a, Message>
    where
        Self: Sized + 'a,
        Message: 'a,
    {
        self.at_root(content)
    }

    /// Below the root every widget has iced's own renderer, which the window's lends.
    fn at_root<'a, R: BorrowMut<Renderer> + renderer::Renderer>(
        self,
        content: impl Into<Element<'a, Message>>,
    ) -> iced::Element<'a, Message, Theme, R>
    where
        Self: Sized + 'a,
        Message: 'a,
    {
        iced::Element::new(Wrapped(self, content.into()))
    }
}

pub struct Input {
    pub event: Event,
    pub cursor: mouse::Cursor,
}

struct Wrapped<'a, W, Message>(W, Element<'a, Message>);

/// The clipboard, as a wrapper passes it on.
struct Filtered<'a>(&'a mut dyn Clipboard, &'a dyn Fn(String) -> String);

impl Clipboard for Filtered<'_> {
    fn read(&self, kind: clipboard::Kind) -> Option<String> {
        self.0.read(kind).map(self.1)
    }

    fn write(&mut self, kind: clipboard::Kind, contents: String) {
        self.0.write(kind, contents);
    }
}

impl<W, Message, R> Widget<Message, Theme, R> for Wrapped<'_, W, Message>
where
    W: Wrapper<Message>,
    R: BorrowMut<Renderer> + renderer::Renderer,
{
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

    fn layout(&mut self, tree: &mut Tree, renderer: &R, limits: &Limits) -> Node {
        self.0.arrange(self.1.as_widget_mut().layout(
            &mut tree.children[0],
            renderer.borrow(),
            limits,
        ))
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &R,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        viewport: &Rectangle,
    ) {
        let (state, tree) = (tree.state.downcast_mut(), &mut tree.children[0]);
        let input = Input { event: event.clone(), cursor };

        let (content, renderer) = (self.1.as_widget_mut(), renderer.borrow());
        let clipboard = &mut Filtered(clipboard, &|text| self.0.paste(text));

        if let Some(it) = self.0.update(state, input, layout.bounds(), shell) {
            content
                .update(tree, &it.event, layout, it.cursor, renderer, clipboard, shell, viewport);
        }
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut R,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let (content, tree) = (self.1.as_widget(), &tree.children[0]);
        content.draw(tree, renderer.borrow_mut(), theme, style, layout, cursor, viewport);
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &R,
        operation: &mut dyn Operation,
    ) {
        self.1.as_widget_mut().operate(&mut tree.children[0], layout, renderer.borrow(), operation);
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &R,
    ) -> mouse::Interaction {
        self.1.as_widget().mouse_interaction(
            &tree.children[0],
            layout,
            cursor,
            viewport,
            renderer.borrow(),
        )
    }
}
