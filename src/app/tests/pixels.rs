//! What is painted patch by patch is exactly what painting it whole would give.

use super::*;
use crate::app::{self, theme};
use crate::game::{Dice, Stream};
use crate::platform::Renderer;
use crate::platform::compositor::{self, Pixels};
use iced::advanced::graphics::Viewport;
use iced::advanced::{clipboard, renderer};
use iced::mouse::Cursor;
use iced_test::runtime::user_interface::{Cache, UserInterface};
use std::collections::{HashSet, VecDeque};
use std::mem;

/// A window, with what its widgets and its compositor remember from frame to frame.
struct Glass {
    renderer: Renderer,
    widgets: Cache,
    screen: compositor::Screen,
    /// The oldest first, and empty until it has been painted.
    buffers: VecDeque<Vec<u32>>,
}

impl Glass {
    fn new(buffers: usize) -> Self {
        Self {
            renderer: Renderer::of(theme::FONT, 16.into()),
            widgets: Cache::new(),
            screen: compositor::Screen::default(),
            buffers: vec![Vec::new(); buffers].into(),
        }
    }

    fn paint(&mut self, rig: &Rig, cursor: Cursor) -> &[u32] {
        let (theme, scale) = (app::theme(&rig.app), rig.app.window.ui().density);
        let size = Size::new((rig.size.width * scale) as u32, (rig.size.height * scale) as u32);
        let viewport = Viewport::with_physical_size(size, scale);
        let (renderer, widgets) = (&mut self.renderer, mem::take(&mut self.widgets));

        let mut view = UserInterface::build(app::view(&rig.app), rig.size, widgets, renderer);
        let redraw = [Event::Window(window::Event::RedrawRequested(rig.now))];
        view.update(&redraw, cursor, renderer, &mut clipboard::Null, &mut Vec::new());
        view.draw(renderer, &theme, &renderer::Style { text_color: theme.ui.text }, cursor);
        self.widgets = view.into_cache();

        let (mut data, area) = (self.buffers.pop_front().unwrap(), size.width * size.height);
        let age = if data.len() == area as usize { self.buffers.len() + 1 } else { 0 };
        data.resize(area as usize, 0);

        let pixels = &mut Pixels { data: &mut data, width: size.width as usize };
        self.screen.update(renderer.layers(), (&viewport, theme.ui.background), pixels, age);
        self.buffers.push_back_mut(data)
    }
}

#[test]
fn a_walk_through_every_screen_leaves_no_stale_pixel() {
    const WINDOWS: [(f32, f32, f32); 4] =
        [(390.0, 844.0, 1.0), (361.0, 403.0, 1.25), (733.0, 401.0, 1.1), (487.0, 529.0, 1.5)];
    const KEYS: &str = "Space Space Esc Tab Up Down Left Right x v g p r m 5 - Ctrl+c Ctrl+v";

    let (mut dice, keys) = (Dice::new(1, Stream::Apple, 0), Vec::from_iter(KEYS.split(' ')));
    let (mut glasses, mut seen) = ([Glass::new(1), Glass::new(3)], HashSet::new());

    // One window lives through all the scenes, each of which is then played with at random.
    for (index, (name, scene, _)) in snapshots::SCENES.into_iter().enumerate() {
        let (mut rig, (width, height, scale)) = (scene(), WINDOWS[index / 3 % WINDOWS.len()]);
        let glass = &mut glasses[index / 4 % 2];
        rig.resize(Size::new(width, height), scale);

        for step in 0..5 {
            let [x, y] = [width, height].map(|side| dice.below(side as usize) as f32);
            let cursor = Cursor::Available((x, y).into());

            let is_exact = glass.paint(&rig, cursor) == Glass::new(1).paint(&rig, cursor);
            assert!(is_exact, "step {step} from {name}, at {}", rig.title());
            seen.insert(mem::discriminant(rig.screen()));
            rig.keys(keys[dice.below(keys.len())]).wait(5 * dice.below(100) as u64);
        }
    }
    assert_eq!(seen.len(), 16);
}

#[test]
fn a_frame_that_glides_with_no_message_is_the_one_that_a_tick_would_give() {
    let mut rig = Rig::of(Rig::one_apple());
    rig.keys("Space").wait(3 * STEP);
    let paint = |rig: &Rig| Glass::new(1).paint(rig, Cursor::Unavailable).to_vec();
    let on_step = paint(&rig);

    rig.now += Duration::from_millis(STEP / 3);
    let glided = paint(&rig);
    assert!(glided != on_step && glided == paint(rig.wait(0)));
}
