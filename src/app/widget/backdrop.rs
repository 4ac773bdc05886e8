//! Has the whole window painted again, for a few frames, when the software renderer would miss a part.
//!
//! - It remembers one background, and Wayland gives it several buffers, so all but one would keep
//!   the old colour.
//! - What was drawn for another scale lies between pixels, where it leaves the soft edges behind.
//! - It compares the items of two frames by their places in a list. A text that takes the place
//!   of a canvas is looked for at that canvas's offset, and is not painted. That happens whenever
//!   widgets come or go.
//!
//! To paint the background always would cost a fill of the whole window for every small change.

use crate::app::theme::{Element, Theme};
use crate::platform::display;
use iced::advanced::layout::{Limits, Node};
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, renderer};
use iced::{Color, Event, Length, Rectangle, Renderer, Size, mouse, window};
use rustc_hash::FxHasher;
use std::cell::Cell;
use std::hash::{Hash, Hasher};

/// That Wayland gives a window. Other systems give it one.
const MOST_BUFFERS: u8 = 4;

pub struct Backdrop<'a, Message> {
    pub content: Element<'a, Message>,
    pub color: Color,
    pub density: f32,
    /// A widget inside which others come and go on a layer of their own, which needs no help.
    pub except: tree::Tag,
}

#[derive(Debug, Clone, Copy, Default)]
struct Painting {
    /// The latest colour, density and widgets.
    of: Option<(Color, f32, u64)>,
    frames_left: u8,
    changes: u8,
}

type State = Cell<Painting>;

impl<Message> Backdrop<'_, Message> {
    fn note_changes(&self, tree: &Tree) -> Painting {
        let mut widgets = FxHasher::default();
        self.hash_widgets(tree, &mut widgets);

        let state = tree.state.downcast_ref::<State>();
        let (mut painting, now) = (state.get(), (self.color, self.density, widgets.finish()));

        if painting.of.replace(now).is_some_and(|latest| latest != now) {
            painting.frames_left = if display::is_wayland() { MOST_BUFFERS } else { 1 };
            painting.changes = painting.changes.wrapping_add(1);
        }
        state.set(painting);
        painting
    }

    fn hash_widgets(&self, tree: &Tree, hasher: &mut FxHasher) {
        tree.tag.hash(hasher);

        if tree.tag != self.except {
            tree.children.len().hash(hasher);
            tree.children.iter().for_each(|child| self.hash_widgets(child, hasher));
        }
    }
}

impl<Message> Widget<Message, Theme, Renderer> for Backdrop<'_, Message> {
    fn size(&self) -> Size<Length> {
        self.content.as_widget().size()
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &Limits) -> Node {
        self.content.as_widget_mut().layout(&mut tree.children[0], renderer, limits)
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
        let state = tree.state.downcast_ref::<State>();
        let painting = state.get();

        if let Some(frames_left) = painting.frames_left.checked_sub(1) {
            // Each change has a quad of its own, since the same one again would be no change.
            let bounds = viewport.expand(f32::from(painting.changes % 8));
            renderer.fill_quad(renderer::Quad { bounds, ..Default::default() }, self.color);
            state.set(Painting { frames_left, ..painting });
        }

        self.content.as_widget().draw(
            &tree.children[0],
            renderer,
            theme,
            style,
            layout,
            cursor,
            viewport,
        );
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
        // Taking the quad away repaints everything once more, which is best done now and not in play.
        if let Event::Window(window::Event::RedrawRequested(_)) = event
            && self.note_changes(tree).frames_left > 0
        {
            shell.request_redraw();
        }

        let tree = &mut tree.children[0];
        self.content
            .as_widget_mut()
            .update(tree, event, layout, cursor, renderer, clipboard, shell, viewport);
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        self.content.as_widget_mut().operate(&mut tree.children[0], layout, renderer, operation);
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.content.as_widget().mouse_interaction(
            &tree.children[0],
            layout,
            cursor,
            viewport,
            renderer,
        )
    }
}
