//! How iced's own widgets take their colours from a [`Theme`].
//!
//! A widget asks its theme's `Catalog` for a style. Text names an [`Ink`]. The
//! others take a function of the theme, as they do with iced's built-in one.

use super::colors::Theme;
use iced::widget::{button, container, scrollable, slider, text, text_input};
use iced::{Border, Color, Shadow, border};

/// What a text is for, which decides its colour.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Ink {
    #[default]
    Plain,
    Muted,
    Accent,
    OnAccent,
    Gold,
    Alarm,
}

impl Ink {
    pub fn color(self, Theme { ui, .. }: &Theme) -> Color {
        match self {
            Self::Plain => ui.text,
            Self::Muted => ui.muted,
            Self::Accent => ui.accent,
            Self::OnAccent => ui.on_accent,
            Self::Gold => ui.gold,
            Self::Alarm => ui.alarm,
        }
    }
}

impl text::Catalog for Theme {
    type Class<'a> = Ink;

    fn default<'a>() -> Self::Class<'a> {
        Ink::Plain
    }

    fn style(&self, ink: &Ink) -> text::Style {
        text::Style { color: Some(ink.color(self)) }
    }
}

impl container::Catalog for Theme {
    type Class<'a> = container::StyleFn<'a, Self>;

    fn default<'a>() -> Self::Class<'a> {
        Box::new(container::transparent)
    }

    fn style(&self, class: &Self::Class<'_>) -> container::Style {
        class(self)
    }
}

impl button::Catalog for Theme {
    type Class<'a> = button::StyleFn<'a, Self>;

    fn default<'a>() -> Self::Class<'a> {
        Box::new(|_, _| button::Style::default())
    }

    fn style(&self, class: &Self::Class<'_>, status: button::Status) -> button::Style {
        class(self, status)
    }
}

/// The class of a scroll bar is the radius of its ends.
impl scrollable::Catalog for Theme {
    type Class<'a> = f32;

    fn default<'a>() -> Self::Class<'a> {
        3.0
    }

    fn style(&self, &radius: &f32, _: scrollable::Status) -> scrollable::Style {
        let rail = scrollable::Rail {
            background: None,
            border: Border::default(),
            scroller: scrollable::Scroller {
                background: self.board.rim.into(),
                border: self.border(radius, 0.0, Color::TRANSPARENT),
            },
        };

        scrollable::Style {
            container: container::Style::default(),
            vertical_rail: rail,
            horizontal_rail: rail,
            gap: None,
            auto_scroll: scrollable::AutoScroll {
                background: self.ui.panel.into(),
                border: border::rounded(f32::MAX).width(1).color(self.ui.muted),
                shadow: Shadow::default(),
                icon: self.ui.text,
            },
        }
    }
}

/// The class of a slider is the radius of its handle.
impl slider::Catalog for Theme {
    type Class<'a> = f32;

    fn default<'a>() -> Self::Class<'a> {
        8.0
    }

    fn style(&self, &radius: &f32, _: slider::Status) -> slider::Style {
        slider::Style {
            rail: slider::Rail {
                backgrounds: (self.ui.accent.into(), self.board.rim.into()),
                width: (radius * 0.6).round(),
                border: self.border(radius, 0.0, Color::TRANSPARENT),
            },
            handle: slider::Handle {
                shape: slider::HandleShape::Circle { radius },
                background: self.ui.text.into(),
                border_width: 0.0,
                border_color: Color::TRANSPARENT,
            },
        }
    }
}

/// The class of a text field is the radius of its corners.
impl text_input::Catalog for Theme {
    type Class<'a> = f32;

    fn default<'a>() -> Self::Class<'a> {
        10.0
    }

    fn style(&self, &radius: &f32, _: text_input::Status) -> text_input::Style {
        text_input::Style {
            background: self.ui.panel.into(),
            border: self.border(radius, 3.0, self.ui.accent),
            icon: self.ui.muted,
            placeholder: self.ui.muted,
            value: self.ui.text,
            selection: self.ui.accent.scale_alpha(0.35),
        }
    }
}
