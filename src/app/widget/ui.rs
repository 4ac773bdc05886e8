//! Sizes that follow the window, and the plain widgets at those sizes.

use super::target::at_least;
use crate::app::theme::{Element, Ink, Theme, mix};
use crate::platform::fonts;
use crate::profile::Zoom;
use iced::widget::text::IntoFragment;
use iced::widget::{Button, Container, Text, button, container, text};
use iced::{Border, Color, Size};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ui {
    /// Screens are laid out for 600x660, and grow and shrink with the window.
    pub zoom: f32,
    pub window: Size,
    /// Pixels of the screen to one of iced's.
    pub density: f32,
    pub device: Device,
}

/// What the game was last played with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Device {
    /// A mouse counts as a keyboard.
    Keyboard,
    Touch,
    Gamepad,
}

/// The least that a thumb can hit, and that can be read at its distance.
const TARGET: f32 = 44.0;
const LEGIBLE: f32 = 14.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ButtonKind {
    /// A button that has no fill until the pointer is on it.
    Quiet,
    Primary,
    Row,
    FocusedRow,
    /// The button destroys something, or tells of a fault.
    Warning,
    /// The button is the chosen one of several.
    Chosen,
}

impl Ui {
    pub fn new(window: Size, density: f32, device: Device) -> Self {
        let fit = |width: f32, height: f32| (window.width / width).min(window.height / height);
        // Large windows get more room as well as larger text. Below three quarters, text would be
        // too small to read, and lists scroll. A phone's shapes have layouts of their own.
        let least =
            if device == Device::Touch { 1.0 } else { fit(390.0, 720.0).max(fit(780.0, 390.0)) };
        let zoom =
            if fit(600.0, 660.0) > 1.0 { fit(600.0, 660.0).powf(0.85) } else { fit(600.0, 660.0) };

        Self { zoom: zoom.max(least.clamp(0.75, 1.0)), window, density, device }
    }

    /// Makes everything larger, as far as the window has room for the smallest layouts.
    pub fn enlarged(self, zoom: Zoom) -> Self {
        let smallest: &[_] = match self.device {
            Device::Touch => &[(320.0, 454.0), (568.0, 260.0)],
            Device::Keyboard | Device::Gamepad => &[(480.0, 528.0), (390.0, 720.0), (780.0, 390.0)],
        };
        let fits =
            smallest.iter().map(|(x, y)| (self.window.width / x).min(self.window.height / y));
        Self { zoom: (self.zoom * zoom.factor()).min(fits.fold(self.zoom, f32::max)), ..self }
    }

    pub fn is_touch(self) -> bool {
        self.device == Device::Touch
    }

    /// Returns true if the window is as narrow as an upright phone.
    pub fn is_narrow(self) -> bool {
        self.window.width < self.px(460.0)
    }

    /// Returns true if the window is as low as a phone on its side.
    pub fn is_low(self) -> bool {
        self.is_wide() && self.window.height < self.px(480.0)
    }

    /// The height of a small button.
    pub fn target(self) -> f32 {
        self.px(if self.is_touch() { TARGET } else { 32.0 })
    }

    pub fn button_gap(self) -> f32 {
        if self.is_touch() { self.px(6.0) } else { 0.0 }
    }

    /// A button's padding. One that is touched is high enough without.
    pub fn inset(self, vertical: f32, horizontal: f32) -> [f32; 2] {
        [if self.is_touch() { 0.0 } else { self.px(vertical) }, self.px(horizontal)]
    }

    /// Whether the window is as wide as screens are laid out for.
    pub fn is_wide(self) -> bool {
        self.window.width >= self.px(560.0)
    }

    pub fn px(self, length: f32) -> f32 {
        (length * self.zoom).round()
    }

    pub fn border(self, theme: &Theme, radius: f32, width: f32, color: Color) -> Border {
        theme.border(self.px(radius), self.px(width), color)
    }

    pub fn text<'a>(self, content: impl IntoFragment<'a>, size: f32) -> Text<'a, Theme> {
        let content = content.into_fragment();
        fonts::prepare_for(&content);
        text(content).size(self.px(size).max(self.least_text()))
    }

    /// No text shrinks below this size.
    pub fn least_text(self) -> f32 {
        if self.is_touch() { self.px(LEGIBLE) } else { 0.0 }
    }

    /// Whether it is touched, and so small that what would share out its room has to scroll.
    pub fn is_cramped(self) -> bool {
        self.is_touch() && !self.is_tall()
    }

    /// The gap between a page and the sides of the window. It lets seven thumbs fit across the
    /// narrowest phone.
    pub fn margin(self) -> f32 {
        ((self.window.width - 7.0 * self.px(TARGET)) / 2.0)
            .clamp(0.0, self.px(if self.is_narrow() || self.is_cramped() { 10.0 } else { 16.0 }))
    }

    pub fn muted<'a>(self, content: impl IntoFragment<'a>) -> Text<'a, Theme> {
        self.text(content, 14.0).class(Ink::Muted)
    }

    /// Whether the window is as high as screens are laid out for.
    pub fn is_tall(self) -> bool {
        self.window.height >= self.px(640.0)
    }

    pub fn small<'a>(self, content: impl IntoFragment<'a>) -> Text<'a, Theme> {
        self.text(content, 12.5).class(Ink::Muted)
    }

    /// A card that lies over the board. One with an `edge` stands out.
    pub fn panel<'a, Message>(
        self,
        content: impl Into<Element<'a, Message>>,
        edge: Option<Ink>,
    ) -> Container<'a, Message, Theme> {
        container(content).padding([self.px(14.0), self.px(18.0)]).style(move |theme: &Theme| {
            let (width, color) = edge.map_or((2.0, theme.board.rim), |ink| (4.0, ink.color(theme)));
            let border = self.border(theme, 16.0, width, color);
            container::background(theme.ui.panel).border(border)
        })
    }

    /// A flat button, which lights up under the pointer.
    pub fn button<'a, Message: 'a>(
        self,
        content: impl Into<Element<'a, Message>>,
        kind: ButtonKind,
    ) -> Button<'a, Message, Theme> {
        let least = if self.is_touch() { self.px(TARGET) } else { 0.0 };

        button(at_least(least, content)).padding(0).style(move |theme: &Theme, status| {
            let colors = &theme.ui;
            let (fill, radius, width, edge) = match kind {
                ButtonKind::Quiet => (Color::TRANSPARENT, 8.0, 0.0, Color::TRANSPARENT),
                ButtonKind::Primary => (colors.accent, 8.0, 0.0, colors.accent),
                ButtonKind::Row => (colors.panel, 10.0, 1.0, colors.raised),
                ButtonKind::FocusedRow => (colors.raised, 10.0, 3.0, colors.accent),
                ButtonKind::Chosen => (colors.raised, 10.0, 2.0, colors.muted),
                ButtonKind::Warning => (colors.panel, 8.0, 2.0, colors.alarm),
            };

            let fill = match (status, kind) {
                (button::Status::Active | button::Status::Disabled, _) => fill,
                (_, ButtonKind::Quiet) => colors.raised,
                _ => mix(fill, colors.text, 0.08),
            };

            let border = self.border(theme, radius, width, edge);
            button::Style { border, ..button::Style::default() }.with_background(fill)
        })
    }
}

impl ButtonKind {
    pub fn row(is_focused: bool) -> Self {
        if is_focused { Self::FocusedRow } else { Self::Row }
    }
}
