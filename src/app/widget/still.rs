//! A picture that is kept for as long as what it shows stays the same. Otherwise it would be
//! painted again on every frame of the game.

use crate::app::theme::Theme;
use iced::widget::canvas::{self, Cache, Canvas, Frame, Geometry};
use iced::{Fill, Rectangle, Renderer, Size, mouse};
use std::cell::RefCell;

pub trait Painting: Clone + PartialEq + 'static {
    fn paint(&self, frame: &mut Frame, theme: &Theme);
}

pub struct Still<P>(P);

pub struct Kept<P> {
    cache: Cache,
    of: RefCell<Option<(P, Theme)>>,
}

/// A canvas that fills its room with the painting.
pub fn still<P: Painting, Message>(painting: P) -> Canvas<Still<P>, Message, Theme> {
    iced::widget::canvas(Still(painting)).width(Fill).height(Fill)
}

impl<P: Painting, Message> canvas::Program<Message, Theme> for Still<P> {
    type State = Kept<P>;

    fn draw(
        &self,
        kept: &Kept<P>,
        renderer: &Renderer,
        theme: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        vec![kept.draw(&self.0, renderer, theme, bounds.size())]
    }
}

impl<P> Default for Kept<P> {
    fn default() -> Self {
        Self { cache: Cache::new(), of: RefCell::new(None) }
    }
}

impl<P: Painting> Kept<P> {
    pub fn draw(&self, painting: &P, renderer: &Renderer, theme: &Theme, size: Size) -> Geometry {
        if self.of.borrow().as_ref().is_none_or(|of| (&of.0, &of.1) != (painting, theme)) {
            self.of.replace(Some((painting.clone(), *theme)));
            self.cache.clear();
        }
        self.cache.draw(renderer, size, |frame| painting.paint(frame, theme))
    }
}
