//! The parts that every screen is built from, in the look and size of the moment.

mod chart;
pub mod list;

pub use chart::Chart;

use super::Message;
use super::input::Command;
use super::look::{Look, Style, mix};
use iced::widget::canvas::{Cache, Frame, Geometry};
use iced::widget::text::{IntoFragment, Wrapping};
use iced::widget::{Button, Container, Text, button, column, container, row, space, text};
use iced::{Border, Center, Color, Element, Fill, Font, Rectangle, Renderer, Size};
use std::cell::RefCell;

/// The font that iced bundles, so that text shows where no other is installed.
pub const FONT: Font = Font::with_name("Fira Sans");

#[derive(Debug, Clone, Copy)]
pub struct Ui {
    pub look: &'static Look,
    /// Screens are laid out for 600x660, and grow and shrink with the window.
    zoom: f32,
    pub window: Size,
    /// Pixels of the screen to one of iced's.
    pub density: f32,
}

/// A key, what it does, and the command that it gives.
pub type Shortcut<'a> = (&'a str, &'a str, Command);

impl Ui {
    pub fn new(look: &'static Look, window: Size, density: f32) -> Self {
        // Large windows get more room as well as larger text. Below three
        // quarters, text would be too small to read, and lists scroll.
        let fit = (window.width / 600.0).min(window.height / 660.0);
        Self { look, zoom: if fit > 1.0 { fit.powf(0.85) } else { fit.max(0.75) }, window, density }
    }

    /// Whether the window is as wide as screens are laid out for.
    pub fn is_roomy(self) -> bool {
        self.window.width >= self.px(590.0)
    }

    pub fn px(self, length: f32) -> f32 {
        (length * self.zoom).round()
    }

    pub fn text<'a>(self, content: impl IntoFragment<'a>, size: f32) -> Text<'a> {
        text(content).size(self.px(size)).color(self.look.ui.text)
    }

    pub fn muted<'a>(self, content: impl IntoFragment<'a>) -> Text<'a> {
        self.text(content, 14.0).color(self.look.ui.muted)
    }

    pub fn border(self, radius: f32, width: f32, color: Color) -> Border {
        let radius = if self.look.style == Style::Round { self.px(radius) } else { 0.0 };
        Border { radius: radius.into(), width: self.px(width), color }
    }

    /// A card that lies over the board.
    pub fn panel<'a>(self, content: impl Into<Element<'a, Message>>) -> Container<'a, Message> {
        let style = container::background(self.look.ui.panel).border(self.border(
            14.0,
            2.0,
            self.look.board.rim,
        ));
        container(content).padding([self.px(14.0), self.px(18.0)]).style(move |_| style)
    }

    /// A flat button, which lights up under the pointer.
    pub fn button<'a>(
        self,
        content: impl Into<Element<'a, Message>>,
        fill: Color,
        border: Border,
    ) -> Button<'a, Message> {
        let ui = &self.look.ui;
        let lit = if fill.a > 0.0 { mix(fill, ui.text, 0.08) } else { ui.raised };

        button(content).padding(0).style(move |_, status| {
            let is_lit = matches!(status, button::Status::Hovered | button::Status::Pressed);
            button::Style { border, ..button::Style::default() }.with_background(if is_lit {
                lit
            } else {
                fill
            })
        })
    }

    /// A button that shows its key.
    pub fn shortcut<'a>(self, shortcut: Shortcut<'a>) -> Element<'a, Message> {
        self.keyed_button(shortcut, Color::TRANSPARENT, self.look.ui.text)
    }

    /// The button that Space presses, followed by others.
    pub fn choices<'a>(
        self,
        first: &'a str,
        others: impl IntoIterator<Item = Shortcut<'a>>,
    ) -> Element<'a, Message> {
        let ui = &self.look.ui;
        let first = self.keyed_button(("Space", first, Command::Confirm), ui.accent, ui.on_accent);

        row![first]
            .extend(others.into_iter().map(|it| self.shortcut(it)))
            .spacing(self.px(4.0))
            .wrap()
            .into()
    }

    /// Keys that have no button, and what they do.
    pub fn hint<'a>(self, key: &'a str, label: &'a str) -> Element<'a, Message> {
        container(self.keyed(key, label, self.look.ui.muted))
            .padding([self.px(6.0), self.px(8.0)])
            .into()
    }

    /// A screen other than the board: a heading, its content, and its keys.
    pub fn page<'a>(
        self,
        heading: impl Into<Element<'a, Message>>,
        content: impl Into<Element<'a, Message>>,
        keys: impl IntoIterator<Item = Element<'a, Message>>,
    ) -> Element<'a, Message> {
        let back = self.shortcut(("Esc", "Back", Command::Back));
        let top = row![heading.into(), space::horizontal(), back].align_y(Center);
        let page = column![top, container(content).height(Fill), row(keys).wrap()];

        container(page.spacing(self.px(8.0)).max_width(self.px(620.0)))
            .padding([self.px(10.0), self.px(16.0)])
            .center_x(Fill)
            .into()
    }

    /// The content of a page that has nothing to show.
    pub fn vacancy<'a>(self, words: &'a str) -> Element<'a, Message> {
        container(self.muted(words).size(self.px(16.0))).center(Fill).into()
    }

    /// The content of a page that asks before it destroys something.
    pub fn question<'a>(self, question: String, verb: &'a str) -> Element<'a, Message> {
        let card = column![
            self.text(question, 18.0).center(),
            self.muted("This cannot be undone."),
            self.choices(verb, [("Esc", "Keep", Command::Back)]),
        ];

        container(self.panel(card.spacing(self.px(10.0)).align_x(Center))).center(Fill).into()
    }

    pub fn heading<'a>(self, content: &'a str) -> Text<'a> {
        self.text(content, 28.0)
    }

    fn keyed_button<'a>(
        self,
        (key, label, command): Shortcut<'a>,
        fill: Color,
        ink: Color,
    ) -> Element<'a, Message> {
        self.button(self.keyed(key, label, ink), fill, self.border(8.0, 0.0, fill))
            .padding([self.px(6.0), self.px(8.0)])
            .on_press(Message::Command(command))
            .into()
    }

    fn keyed<'a>(self, key: &'a str, label: &'a str, ink: Color) -> Element<'a, Message> {
        let style =
            container::Style::default().border(self.border(5.0, 1.0, ink.scale_alpha(0.55)));
        let cap = container(self.text(key, 12.0).color(ink).wrapping(Wrapping::None))
            .padding([self.px(1.0), self.px(5.0)])
            .style(move |_| style);
        let label =
            (!label.is_empty()).then(|| self.text(label, 14.0).color(ink).wrapping(Wrapping::None));

        row![cap, label].spacing(self.px(6.0)).align_y(Center).into()
    }
}

/// A canvas's picture, kept for as long as what it shows stays the same.
/// Without it, the picture would be painted again on every frame of the game.
pub struct Keyed<Key> {
    cache: Cache,
    key: RefCell<Option<Key>>,
}

impl<Key> Default for Keyed<Key> {
    fn default() -> Self {
        Self { cache: Cache::new(), key: RefCell::new(None) }
    }
}

impl<Key: Clone + PartialEq> Keyed<Key> {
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
