//! Puts iced's drawing on the screen, painting only what has changed.
//!
//! iced's own software compositor misjudges what has, and leaves stale pixels. It also clears a
//! mask of the whole window for every patch. Here widgets still draw to its renderer, but that
//! only records: [`frame`] compares two recordings, and [`paint`] gives each pixel the same
//! colour whichever patch it is painted in.

#[cfg(target_family = "wasm")]
mod canvas;
mod frame;
#[cfg(target_family = "wasm")]
mod outlines;
#[cfg(not(target_family = "wasm"))]
mod output;
mod paint;
mod renderer;
mod screen;
mod shapes;

pub use renderer::Renderer;
#[cfg(test)]
pub use {paint::Pixels, screen::Screen};

#[cfg(target_family = "wasm")]
use canvas as output;
use iced::Color;
use iced::advanced::graphics::compositor::{self, Information, SurfaceError};
use iced::advanced::graphics::{self, Settings, Shell, Viewport};
use output::Output;

pub struct Compositor {
    settings: Settings,
    display: output::Display,
    screen: screen::Screen,
}

impl compositor::Default for Renderer {
    type Compositor = Compositor;
}

impl graphics::Compositor for Compositor {
    type Renderer = Renderer;
    type Surface = Output;

    async fn with_backend(
        settings: Settings,
        display: impl compositor::Display + Clone,
        _: impl compositor::Window + Clone,
        _: Shell,
        _: Option<&str>,
    ) -> Result<Self, graphics::Error> {
        Ok(Self {
            settings,
            display: output::Display::new(display)?,
            screen: screen::Screen::default(),
        })
    }

    fn create_renderer(&self) -> Renderer {
        Renderer::of(self.settings.default_font, self.settings.default_text_size)
    }

    fn create_surface<W: compositor::Window + Clone>(
        &mut self,
        window: W,
        _: u32,
        _: u32,
    ) -> Output {
        Output::new(&self.display, window)
    }

    /// The output takes its size from each frame.
    fn configure_surface(&mut self, _: &mut Output, _: u32, _: u32) {}

    fn information(&self) -> Information {
        Information { adapter: "CPU".into(), backend: "tiny-skia".into() }
    }

    fn present(
        &mut self,
        renderer: &mut Renderer,
        output: &mut Output,
        viewport: &Viewport,
        background: Color,
        before_showing: impl FnOnce(),
    ) -> Result<(), SurfaceError> {
        output.show(viewport.physical_size(), |pixels, age| {
            let areas = self.screen.update(renderer.layers(), (viewport, background), pixels, age);
            before_showing();
            areas
        })
    }

    fn screenshot(
        &mut self,
        renderer: &mut Renderer,
        viewport: &Viewport,
        color: Color,
    ) -> Vec<u8> {
        let (size, scale) = (viewport.physical_size(), viewport.scale_factor());
        iced::advanced::renderer::Headless::screenshot(renderer, size, scale, color)
    }
}
