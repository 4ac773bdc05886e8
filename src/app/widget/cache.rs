use iced::widget::canvas::{Cache, Frame, Geometry};
use iced::{Rectangle, Renderer};
use std::cell::RefCell;

/// A canvas's picture, kept for as long as what it shows stays the same.
/// Without it, the picture would be painted again on every frame of the game.
pub struct KeyedCache<Key> {
    cache: Cache,
    key: RefCell<Option<Key>>,
}

impl<Key> Default for KeyedCache<Key> {
    fn default() -> Self {
        Self { cache: Cache::new(), key: RefCell::new(None) }
    }
}

impl<Key: Clone + PartialEq> KeyedCache<Key> {
    pub fn draw(
        &self,
        key: &Key,
        renderer: &Renderer,
        bounds: Rectangle,
        paint: impl FnOnce(&mut Frame),
    ) -> Vec<Geometry> {
        if self.key.borrow().as_ref() != Some(key) {
            self.key.replace(Some(key.clone()));
            self.cache.clear();
        }

        vec![self.cache.draw(renderer, bounds.size(), paint)]
    }
}
