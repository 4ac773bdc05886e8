//! iced's software renderer under a name of our own, which is how iced is told of our compositor.

use super::paint::Pixels;
use super::screen::Screen;
use iced::advanced::graphics::Viewport;
use iced::advanced::{image, renderer, text};
use iced::{Background, Color, Font, Point, Rectangle, Size, Transformation};
use iced_tiny_skia::{Layer, Renderer as Recorder};
use std::borrow::{Borrow, BorrowMut};

pub struct Renderer(Recorder);

impl Renderer {
    pub fn of(font: Font, size: iced::Pixels) -> Self {
        Self(Recorder::new(font, size))
    }

    pub fn layers(&mut self) -> &[Layer] {
        self.0.layers()
    }
}

impl Borrow<Recorder> for Renderer {
    fn borrow(&self) -> &Recorder {
        &self.0
    }
}

impl BorrowMut<Recorder> for Renderer {
    fn borrow_mut(&mut self) -> &mut Recorder {
        &mut self.0
    }
}

impl renderer::Headless for Renderer {
    async fn new(font: Font, size: iced::Pixels, _: Option<&str>) -> Option<Self> {
        Some(Self::of(font, size))
    }

    fn name(&self) -> String {
        self.0.name()
    }

    fn screenshot(&mut self, size: Size<u32>, scale: f32, background: Color) -> Vec<u8> {
        let (width, viewport) = (size.width as usize, Viewport::with_physical_size(size, scale));
        let mut data = vec![0; width * size.height as usize];

        let pixels = &mut Pixels { data: &mut data, width };
        Screen::default().update(self.layers(), (&viewport, background), pixels, 0);
        data.into_iter().flat_map(|pixel| (pixel << 8 | 0xff).to_be_bytes()).collect()
    }
}

impl renderer::Renderer for Renderer {
    fn start_layer(&mut self, bounds: Rectangle) {
        self.0.start_layer(bounds);
    }

    fn end_layer(&mut self) {
        self.0.end_layer();
    }

    fn start_transformation(&mut self, transformation: Transformation) {
        self.0.start_transformation(transformation);
    }

    fn end_transformation(&mut self) {
        self.0.end_transformation();
    }

    fn fill_quad(&mut self, quad: renderer::Quad, background: impl Into<Background>) {
        self.0.fill_quad(quad, background);
    }

    fn reset(&mut self, bounds: Rectangle) {
        self.0.reset(bounds);
    }

    fn allocate_image(
        &mut self,
        handle: &image::Handle,
        done: impl FnOnce(Result<image::Allocation, image::Error>) + Send + 'static,
    ) {
        self.0.allocate_image(handle, done);
    }
}

impl text::Renderer for Renderer {
    type Font = Font;
    type Paragraph = <Recorder as text::Renderer>::Paragraph;
    type Editor = <Recorder as text::Renderer>::Editor;

    const ICON_FONT: Font = Recorder::ICON_FONT;
    const CHECKMARK_ICON: char = Recorder::CHECKMARK_ICON;
    const ARROW_DOWN_ICON: char = Recorder::ARROW_DOWN_ICON;
    const ICED_LOGO: char = Recorder::ICED_LOGO;
    const SCROLL_UP_ICON: char = Recorder::SCROLL_UP_ICON;
    const SCROLL_DOWN_ICON: char = Recorder::SCROLL_DOWN_ICON;
    const SCROLL_LEFT_ICON: char = Recorder::SCROLL_LEFT_ICON;
    const SCROLL_RIGHT_ICON: char = Recorder::SCROLL_RIGHT_ICON;

    fn default_font(&self) -> Font {
        self.0.default_font()
    }

    fn default_size(&self) -> iced::Pixels {
        self.0.default_size()
    }

    fn fill_paragraph(&mut self, text: &Self::Paragraph, at: Point, color: Color, clip: Rectangle) {
        self.0.fill_paragraph(text, at, color, clip);
    }

    fn fill_editor(&mut self, editor: &Self::Editor, at: Point, color: Color, clip: Rectangle) {
        self.0.fill_editor(editor, at, color, clip);
    }

    fn fill_text(&mut self, text: text::Text, at: Point, color: Color, clip: Rectangle) {
        self.0.fill_text(text, at, color, clip);
    }
}
