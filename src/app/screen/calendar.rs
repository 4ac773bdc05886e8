//! The dailies of a month, with the medals won, from which any past day can be played.

use super::medals;
use crate::app::art::Symbol;
use crate::app::board::{Framing, Scene, thumbnail};
use crate::app::input::{Key, Keymap};
use crate::app::theme::{Element, Ink};
use crate::app::widget::{ButtonKind, Ui, hint, icon, lettering, page};
use crate::game::{Direction, Game};
use crate::profile::{Medals, Profile};
use crate::setup::Setup;
use iced::widget::{column, container, row, space};
use iced::{Center, Fill};
use jiff::civil::Date;
use jiff::{Span, ToSpan};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

#[derive(Debug)]
pub struct Calendar {
    today: Date,
    /// Never after today.
    focus: Date,
    picture: Game,
}

#[derive(Debug, Clone, Copy)]
pub enum Message {
    Focus(Date),
    Play,
    Back,
}

#[derive(Debug)]
pub enum Action {
    None,
    Play(Date),
    Close,
}

impl Calendar {
    pub fn new(today: Date) -> Self {
        Self::on(today, today)
    }

    fn on(focus: Date, today: Date) -> Self {
        let focus = focus.min(today);
        let plan = Setup::daily(focus).validate().unwrap_or_default();
        Self { today, focus, picture: plan.game(plan.setup().seeding.draw()) }
    }

    pub fn set_today(&mut self, today: Date) {
        if today != self.today {
            *self = Self::on(if self.focus == self.today { today } else { self.focus }, today);
        }
    }

    pub fn update(&mut self, message: Message) -> Action {
        match message {
            Message::Focus(date) => {
                *self = Self::on(date, self.today);
                Action::None
            }
            Message::Play => Action::Play(self.focus),
            Message::Back => Action::Close,
        }
    }

    pub fn keys(&self) -> Keymap<Message> {
        let move_by =
            |span: Span| Message::Focus(self.focus.checked_add(span).unwrap_or(self.focus));
        let mut keys = Keymap::new();

        for direction in Direction::ALL {
            let (weeks, days) = direction.offset();
            keys = keys.key(Key::Arrow(direction), "Move", move_by((7 * weeks + days).days()));
        }
        keys.key(Key::Minus, "", move_by((-1).months()))
            .key(Key::Plus, "", move_by(1.months()))
            .key(Key::Space, "Play", Message::Play)
            .key(Key::Escape, "Back", Message::Back)
    }

    pub fn title(&self, profile: &Profile) -> Vec<String> {
        let medals = profile.scores.medals();
        let medal = medals.of_day(self.focus).map_or("No medal".into(), |medal| medal.to_string());
        let streak = format!("Streak {}", medals.streak(self.today));
        vec!["Calendar".into(), format!("{}: {medal}", self.focus), streak]
    }

    pub fn view(&self, ui: Ui, profile: &Profile) -> Element<'_, Message> {
        let (medals, gap, mut keys) = (profile.scores.medals(), ui.px(4.0), self.keys());
        let [earlier, later] =
            [Key::Minus, Key::Plus].map(|key| keys.take(key).map(|it| hint::button(ui, it)));
        let play = keys.take(Key::Space).map(|play| hint::primary(ui, play));

        let month =
            container(lettering(ui, self.focus.strftime("%b %Y"), 18.0)).center_x(ui.px(125.0));
        let streak = ui
            .text(medals::streak(medals.streak(self.today)), 14.0)
            .class(Ink::Gold)
            .line_height(1.0);
        let streak = row![icon(ui, Symbol::Flame, 26.0), streak].spacing(gap).align_y(Center);
        let top = row![earlier, month, later, container(streak).align_right(Fill)].align_y(Center);
        let weekdays = WEEKDAYS.map(|name| ui.small(name).center().width(Fill).into());

        let first = self.focus.first_of_month();
        let blanks = i32::from(first.weekday().to_monday_zero_offset());
        let week = |week: i32| {
            let date = |weekday: i32| first.checked_add((7 * week + weekday - blanks).days()).ok();
            let days = (0..7).map(|weekday| match date(weekday) {
                Some(date) if date.month() == first.month() => self.day(ui, date, medals),
                _ => space::horizontal().into(),
            });
            row(days).spacing(gap).height(Fill).into()
        };
        let weeks = (blanks + i32::from(first.days_in_month()) + 6) / 7;

        let content = column![
            top,
            row(weekdays).spacing(gap),
            column((0..weeks).map(week)).spacing(gap).height(Fill),
            self.details(ui, profile, play)
        ];
        page::view(ui, "Calendar", content.spacing(gap), keys)
    }

    fn day<'a>(&self, ui: Ui, date: Date, medals: &Medals) -> Element<'a, Message> {
        let ink = if date == self.today {
            Ink::Accent
        } else if medals.day(date).is_some_and(|day| day.on_time) {
            Ink::Gold
        } else if date < self.today {
            Ink::Plain
        } else {
            Ink::Muted
        };
        let medal = medals.of_day(date).map(|medal| icon(ui, Symbol::Medal(medal), 30.0));
        let content = row![lettering(ui, date.day(), 14.0).class(ink), medal].align_y(Center);

        let kind =
            if date > self.today { ButtonKind::Quiet } else { ButtonKind::row(date == self.focus) };
        let message = if date == self.focus { Message::Play } else { Message::Focus(date) };

        ui.button(container(content.spacing(ui.px(2.0))).center(Fill), kind)
            .width(Fill)
            .height(Fill)
            .on_press_maybe((date <= self.today).then_some(message))
            .into()
    }

    fn details<'a>(
        &self,
        ui: Ui,
        profile: &Profile,
        play: Option<Element<'a, Message>>,
    ) -> Element<'a, Message> {
        let (setup, medals) = (Setup::daily(self.focus), profile.scores.medals());
        let best = profile
            .scores
            .best(&setup)
            .map(|best| ui.text(format!("Your best is {}", best.score), 14.0).class(Ink::Gold));
        let remark =
            if self.focus == self.today { "" } else { " A past day does not mend a streak." };

        let words = column![
            row![lettering(ui, self.focus.strftime("%a %-d %b"), 20.0), space::horizontal(), best]
                .align_y(Center),
            ui.muted(format!("{}.{remark}", setup.details())).line_height(1.1).height(Fill),
            row![medals::of_daily(ui, medals.of_day(self.focus)), space::horizontal(), play]
                .align_y(Center),
        ];
        let picture = ui.is_wide().then(|| {
            container(thumbnail(Scene::still(&self.picture, &profile.settings), Framing::Whole))
                .width(ui.px(110.0))
        });

        ui.panel(row![picture, words.spacing(ui.px(3.0))].spacing(ui.px(12.0)), None)
            .padding([ui.px(9.0), ui.px(14.0)])
            .height(ui.px(if ui.is_tall() { 128.0 } else { 110.0 }))
            .into()
    }
}
