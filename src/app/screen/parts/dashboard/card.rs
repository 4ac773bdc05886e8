//! What a panel holds: one thing to read, and one thing to press first.

use super::layout::Layout;
use super::pad::pad;
use crate::app::input::{Keymap, Role};
use crate::app::language::t;
use crate::app::theme::{Element, Ink, Theme};
use crate::app::widget::scroll::scroll;
use crate::app::widget::{Picture, Ui, buttons, hint, icon, lettering};
use crate::game::Direction;
use iced::widget::{Column, Id, column, container, row};
use iced::{Bottom, Center, Fill, FillPortion, Left, Right};

pub struct Card<'a, Message> {
    /// A card in play has no headline.
    pub headline: Option<(String, Ink)>,
    pub picture: Option<Picture>,
    /// A result, in large figures.
    pub hero: Option<String>,
    pub lines: Vec<(String, Ink)>,
    /// A meter or a ladder of medals. In play it always shows, and otherwise only where there is room.
    pub extra: Option<Element<'a, Message>>,
    pub keys: Keymap<Message>,
    /// What less and more change, if it has those keys.
    pub stepped: String,
    /// What destroys, and so stands away from the other buttons.
    pub apart: Keymap<Message>,
    /// The message of the pad of arrows, if one is shown in play.
    pub pad: Option<fn(Direction) -> Message>,
}

impl<'a, Message: Clone + 'a> Card<'a, Message> {
    pub fn new(keys: Keymap<Message>) -> Self {
        let (lines, stepped, apart) = (Vec::new(), String::new(), Keymap::new());
        Self {
            headline: None,
            picture: None,
            hero: None,
            lines,
            extra: None,
            keys,
            stepped,
            apart,
            pad: None,
        }
    }

    pub fn headed(self, headline: impl ToString, ink: Ink) -> Self {
        Self { headline: Some((headline.to_string(), ink)), ..self }
    }

    pub fn line(mut self, words: impl Into<String>, ink: Ink) -> Self {
        self.lines.push((words.into(), ink));
        self
    }

    /// All its words, and what each of its keys does.
    pub fn speech(self, ui: Ui) -> Vec<String> {
        let lines = self.headline.into_iter().chain(self.lines).map(|(words, _)| words);
        let keys = self.keys.and(self.apart).into_hints().into_iter().filter_map(|it| {
            Some(t!("row-value", label = it.label?, value = hint::name(ui, it.key())?))
        });
        lines.chain(keys).collect()
    }

    pub fn view(mut self, ui: Ui, layout: Layout) -> Element<'a, Message> {
        let (room, gap) = (layout.panel, ui.px(6.0));
        let is_strip = room.height < ui.px(160.0) && room.width > 2.5 * room.height;
        let is_roomy = room.height > ui.px(250.0);

        let confirm = self.keys.take(Role::Confirm);
        let back = self.keys.take(Role::Back).map(|back| hint::button(ui, back));
        let stepper = hint::stepper(ui, &mut self.keys, self.stepped);
        let mut others = hint::each(ui, self.keys);
        others.extend(stepper);
        let apart = self.apart.has_hints().then(|| hint::all(ui, 2, self.apart));

        let align = if is_strip && self.headline.is_some() { Left } else { Center.into() };
        let lines = column(self.lines.into_iter().map(|(words, ink)| {
            let size = if is_roomy { 16.0 } else { 14.0 };
            ui.fit(ui.text(words, size).class(ink).line_height(1.15).align_x(align))
        }));
        let lines = lines.spacing(ui.px(2.0)).align_x(align);

        let Some((headline, ink)) = self.headline else {
            others.extend(confirm.map(|it| hint::button(ui, it)));
            let words = column![self.extra, lines].spacing(gap / 2.0).align_x(Center);
            let pad = self.pad.map(|on_press| container(pad(ui, room, on_press)).center_x(Fill));
            let last = row![buttons(ui, 1, others), back].spacing(ui.button_gap()).align_y(Bottom);
            let card = column![middle(ui, words), pad, last].spacing(ui.button_gap());
            return card.padding([0.0, gap]).into();
        };

        let has_hero = self.hero.is_some() && (is_roomy || room.width > ui.px(520.0));
        let hero = self.hero.filter(|_| has_hero).map(|hero| {
            let width = ui.px(if is_strip { 96.0 } else { 190.0 });
            container(lettering(ui, hero, 52.0).class(ink)).max_width(width)
        });
        let is_small = has_hero || (ui.is_touch() && !is_roomy);
        let headline = lettering(ui, headline, if is_small { 22.0 } else { 28.0 }).class(ink);
        let confirm = confirm.map(|confirm| hint::large(ui, confirm));

        if is_strip {
            let picture = self.picture.map(|picture| icon(ui, picture, 28.0));
            let headline = row![picture, headline].spacing(gap).align_y(Center);
            let words = column![headline, lines, apart].spacing(ui.px(4.0)).width(Fill);
            let first = row![confirm.map(|it| it.width(ui.px(170.0))), back];
            let others = row(others).spacing(ui.button_gap()).align_y(Center);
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
        let words = column![top.spacing(1.5 * gap).align_x(Center), lines];
        let words = words.push(self.extra.filter(|_| is_roomy)).spacing(if is_roomy {
            1.5 * gap
        } else {
            gap / 2.0
        });

        // The button to press first is never the smallest: it has a row, or the better part of one.
        let last: Element<'a, Message> = if is_roomy {
            let back = back.map(|it| container(it).align_right(Fill));
            column![
                buttons(ui, 2, others).align_x(Center),
                row![confirm.map(|it| it.width(Fill)), back]
            ]
            .spacing(gap)
            .into()
        } else {
            let others = (!others.is_empty())
                .then(|| container(buttons(ui, 1, others)).width(FillPortion(5)));
            row![others, confirm.map(|it| it.width(FillPortion(4))), back]
                .spacing(gap)
                .align_y(Center)
                .into()
        };

        // What destroys is at the top, where neither a pad nor any other button has been.
        let card =
            column![apart.map(|it| it.align_x(Center)), middle(ui, words.align_x(Center)), last];
        // In a large window the words and the buttons stay together.
        container(container(card).max_height(ui.px(380.0)).padding([gap / 2.0, gap]))
            .center_y(Fill)
            .into()
    }
}

/// Words in the middle of the room that is left. After a touch they cannot shrink, and may scroll.
fn middle<'a, Message: 'a>(ui: Ui, words: Column<'a, Message, Theme>) -> Element<'a, Message> {
    let words =
        if ui.is_touch() { scroll(ui, Id::new("card"), words.width(Fill)) } else { words.into() };
    container(words).center(Fill).into()
}
