//! Paints the window's background for a few frames after that, or the scale, has changed.
//!
//! The software renderer remembers one background, and Wayland gives it several
//! buffers, so all but one would keep the old colour. To paint it always would
//! cost a fill of the whole window for every small change. And what was drawn for
//! another scale lies between pixels, where the renderer leaves its soft edges behind.

use crate::app::theme::Theme;
use iced::advanced::layout::{Limits, Node};
use iced::advanced::widget::{Tree, tree};
use iced::advanced::{Layout, Renderer as _, Widget, renderer};
use iced::{Color, Fill, Length, Rectangle, Renderer, Shrink, Size, mouse};
use std::cell::Cell;

/// More than any display server has buffers.
const FRAMES: u8 = 4;

/// It takes no room, and belongs first in the window.
pub struct Backdrop {
    pub density: f32,
}

/// The latest colour and density, and the frames for which it is still to be painted.
type State = Cell<Option<((Color, f32), u8)>>;

impl<Message> Widget<Message, Theme, Renderer> for Backdrop {
    fn size(&self) -> Size<Length> {
        Size::new(Fill, Shrink)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, _: &Limits) -> Node {
        // A column does not draw a child that has no area at all.
        Node::new(Size::new(1.0, f32::MIN_POSITIVE))
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        _: &renderer::Style,
        _: Layout<'_>,
        _: mouse::Cursor,
        window: &Rectangle,
    ) {
        let (state, color) = (tree.state.downcast_ref::<State>(), theme.ui.background);
        let frames_left = match state.get() {
            None => 0,
            Some((latest, frames_left)) if latest == (color, self.density) => frames_left,
            Some(_) => FRAMES,
        };

        if frames_left > 0 {
            renderer.fill_quad(renderer::Quad { bounds: *window, ..Default::default() }, color);
        }
        state.set(Some(((color, self.density), frames_left.saturating_sub(1))));
    }
}
