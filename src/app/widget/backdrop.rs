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

use super::wrapper::{Input, Wrapper};
use crate::platform::display;
use iced::advanced::widget::{Tree, tree};
use iced::advanced::{Renderer as _, Shell, renderer};
use iced::{Color, Event, Rectangle, Renderer, window};
use rustc_hash::FxHasher;
use std::cell::Cell;
use std::hash::{Hash, Hasher};

/// That Wayland gives a window. Other systems give it one.
const MOST_BUFFERS: u8 = 4;

pub struct Backdrop {
    pub color: Color,
    pub density: f32,
    /// A widget inside which others come and go on a layer of their own, which needs no help.
    pub except: tree::Tag,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Repaint {
    /// The latest colour, density and widgets.
    of: Option<(Color, f32, u64)>,
    frames_left: u8,
    changes: u8,
}

impl Backdrop {
    fn hash_widgets(&self, tree: &Tree, hasher: &mut FxHasher) {
        tree.tag.hash(hasher);

        if tree.tag != self.except {
            tree.children.len().hash(hasher);
            tree.children.iter().for_each(|child| self.hash_widgets(child, hasher));
        }
    }
}

impl<Message> Wrapper<Message> for Backdrop {
    type State = Cell<Repaint>;

    fn update(
        &self,
        state: &mut Self::State,
        input: Input,
        (tree, _): (&Tree, Rectangle),
        shell: &mut Shell<'_, Message>,
    ) -> Option<Input> {
        if let Event::Window(window::Event::RedrawRequested(_)) = input.event {
            let (repaint, mut widgets) = (state.get_mut(), FxHasher::default());
            self.hash_widgets(tree, &mut widgets);

            let now = (self.color, self.density, widgets.finish());
            if repaint.of.replace(now).is_some_and(|latest| latest != now) {
                repaint.frames_left = if display::is_wayland() { MOST_BUFFERS } else { 1 };
                repaint.changes = repaint.changes.wrapping_add(1);
            }
            // Taking the quad away repaints everything once more, which is best done now and not in play.
            if repaint.frames_left > 0 {
                shell.request_redraw();
            }
        }
        Some(input)
    }

    fn draw_under(&self, state: &Self::State, renderer: &mut Renderer, viewport: &Rectangle) {
        let repaint = state.get();

        if let Some(frames_left) = repaint.frames_left.checked_sub(1) {
            // Each change has a quad of its own, since the same one again would be no change.
            let bounds = viewport.expand(f32::from(repaint.changes % 8));
            renderer.fill_quad(renderer::Quad { bounds, ..Default::default() }, self.color);
            state.set(Repaint { frames_left, ..repaint });
        }
    }
}
