//! A window's buffers.

use super::frame::Area;
use super::paint::Pixels;
use iced::Size;
use iced::advanced::graphics::Error;
use iced::advanced::graphics::compositor::{self, SurfaceError};
use std::num::NonZeroU32;

pub struct Display(softbuffer::Context<Box<dyn compositor::Display>>);

pub struct Output {
    /// The surface, or `None` if the system has refused one.
    surface: Option<softbuffer::Surface<Box<dyn compositor::Display>, Box<dyn compositor::Window>>>,
}

impl Display {
    pub fn new(display: impl compositor::Display) -> Result<Self, Error> {
        let context = softbuffer::Context::new(Box::new(display) as _);
        context.map(Self).map_err(|error| Error::BackendError(error.to_string()))
    }
}

impl Output {
    pub fn new(display: &Display, window: impl compositor::Window) -> Self {
        Self { surface: softbuffer::Surface::new(&display.0, Box::new(window) as _).ok() }
    }

    /// `paint` is given a buffer and its age.
    pub fn show(
        &mut self,
        size: Size<u32>,
        paint: impl FnOnce(&mut Pixels<'_>, usize) -> Vec<Area>,
    ) -> Result<(), SurfaceError> {
        let surface = self.surface.as_mut().ok_or(SurfaceError::OutOfMemory)?;
        let Some((width, height)) = NonZeroU32::new(size.width).zip(NonZeroU32::new(size.height))
        else {
            return Ok(());
        };

        surface.resize(width, height).or(Err(SurfaceError::Lost))?;
        let mut buffer = surface.buffer_mut().or(Err(SurfaceError::Lost))?;
        let age = buffer.age().into();
        paint(&mut Pixels { data: &mut buffer, width: size.width as usize }, age);

        // All of it, since X11 also asks for a frame when another window has moved off this one.
        buffer.present().or(Err(SurfaceError::Lost))
    }
}
