//! What a panel holds: one thing to read, and one thing to press first.

use super::layout::Layout;
use super::pad::pad;
use crate::app::input::{Keymap, Role};
use crate::app::theme::{Element, Ink};
use crate::app::widget::{Picture, Ui, fit, hint, icon, lettering};
use crate::game::Direction;
use iced::widget::{column, container, row, space, stack};
use iced::{Bottom, Center, Fill, Left, Right};

pub struct Card<'a, Message> {
    /// There is none in play.
    pub headline: Option<(String, Ink)>,
    pub picture: Option<Picture>,
    /// A result, in large figures.
    pub hero: Option<String>,
    pub lines: Vec<(String, Ink)>,
    /// In play it always shows, and otherwise where there is room.
    pub extra: Option<Element<'a, Message>>,
    pub keys: Keymap<Message>,
    /// What less and more change, if it has those keys.
    pub stepped: String,
    /// What destroys, and so stands away from the other buttons.
    pub apart: Keymap<Message>,
}

impl<'a, Message: Clone + 'a> Card<'a, Message> {
    pub fn new(keys: Keymap<Message>) -> Self {
        let (lines, stepped, apart) = (Vec::new(), String::new(), Keymap::new());
        Self { headline: None, picture: None, hero: None, lines, extra: None, keys, stepped, apart }
    }

    pub fn headed(self, headline: impl ToString, ink: Ink) -> Self {
        Self { headline: Some((headline.to_string(), ink)), ..self }
    }

    pub fn line(mut self, words: impl Into<String>, ink: Ink) -> Self {
        self.lines.push((words.into(), ink));
        self
    }

    /// Puts a pad of arrows in place of the lines. It stays where it is when the extra has gone.
    pub fn with_pad(self, ui: Ui, on_press: Option<fn(Direction) -> Message>) -> Self {
        let Some(on_press) = on_press else { return self };
        let pad = stack![
            container(pad(ui, on_press)).center_x(Fill),
            self.extra.map(|it| container(it).align_left(Fill))
        ];
        Self { extra: Some(pad.into()), lines: Vec::new(), ..self }
    }

    pub fn view(mut self, ui: Ui, layout: Layout) -> Element<'a, Message> {
        let (room, gap) = (layout.panel, ui.px(6.0));
        let is_low = room.height < ui.px(160.0);
        let is_roomy = room.height > ui.px(250.0);

        let confirm = self.keys.take(Role::Confirm);
        let back = self.keys.take(Role::Back).map(|back| hint::button(ui, back));
        let stepper = hint::stepper(ui, &mut self.keys, self.stepped);
        let others = hint::all(ui, self.keys).push(stepper).align_y(Center);
        let apart = self.apart.has_hints().then(|| hint::all(ui, self.apart));

        let align = if is_low && self.headline.is_some() { Left } else { Center.into() };
        let lines = column(self.lines.into_iter().map(|(words, ink)| {
            let size = if is_roomy { 16.0 } else { 14.0 };
            fit(ui.text(words, size).class(ink).line_height(1.15).align_x(align))
        }));
        let lines = lines.spacing(ui.px(2.0)).align_x(align);

        let Some((headline, ink)) = self.headline else {
            let words =
                container(column![self.extra, lines].spacing(gap).align_x(Center)).center(Fill);
            let others =
                container(others.push(confirm.map(|it| hint::button(ui, it))).wrap()).width(Fill);
            return column![words, row![others, back].align_y(Bottom)].padding([0.0, gap]).into();
        };

        let has_hero = self.hero.is_some() && (is_roomy || room.width > ui.px(520.0));
        let hero = self.hero.filter(|_| has_hero).map(|hero| {
            container(lettering(ui, hero, 52.0).class(ink)).max_width(ui.px(if is_low {
                96.0
            } else {
                190.0
            }))
        });
        let headline = lettering(ui, headline, if has_hero { 22.0 } else { 28.0 }).class(ink);
        let confirm = confirm.map(|confirm| hint::large(ui, confirm));

        if is_low {
            let picture = self.picture.map(|picture| icon(ui, picture, 28.0));
            let headline = row![picture, headline].spacing(gap).align_y(Center);
            let words = column![headline, lines, apart].spacing(ui.px(4.0)).width(Fill);
            let first = row![confirm.map(|it| it.width(ui.px(170.0))), back];
            let buttons = column![first, container(others).center_y(ui.target())].align_x(Right);
            let card =
                row![hero, words, buttons.spacing(ui.px(2.0))].spacing(2.0 * gap).align_y(Center);
            return container(card).padding([0.0, gap]).center_y(Fill).into();
        }

        let picture = self.picture.map(|it| icon(ui, it, if has_hero { 48.0 } else { 32.0 }));
        let top = match hero {
            Some(hero) => column![headline, row![picture, hero].spacing(gap).align_y(Center)],
            None => column![row![picture, headline].spacing(gap).align_y(Center)],
        };
        let words = column![top.spacing(1.5 * gap).align_x(Center), lines, apart];
        let words = words.push(if is_roomy { self.extra } else { None }).spacing(1.5 * gap);
        let words = container(words.align_x(Center)).center(Fill);

        let buttons: Element<'a, Message> = if is_roomy {
            let others = container(others.wrap().align_x(Center)).center_x(Fill);
            let last = row![
                confirm.map(|it| it.width(Fill)),
                back.map(|it| container(it).align_right(Fill))
            ];
            column![others, last].spacing(gap).into()
        } else {
            let confirm = confirm.map(|it| it.width(Fill));
            let gap = confirm.is_none().then(space::horizontal);
            row![others, gap, confirm, back].spacing(ui.px(4.0)).align_y(Center).into()
        };

        // In a large window the words and the buttons stay together.
        let card = container(column![words, buttons]).max_height(ui.px(380.0)).padding(gap);
        container(card).center_y(Fill).into()
    }
}
