//! The dailies of a month, with the medals won, from which any past day can be played.

use super::action::{Action, Context, Response};
use super::parts::medals;
use super::parts::start;
use crate::app::art::Symbol;
use crate::app::board::{Look, Scene};
use crate::app::input::{Key, Keymap, Role};
use crate::app::language::t;
use crate::app::theme::{Element, Ink};
use crate::app::widget::scroll::Depth;
use crate::app::widget::{ButtonKind, Ui, hint, icon, lettering, page};
use crate::app::words::{self, dates};
use crate::course;
use crate::game::Direction;
use crate::profile::{Medals, Profile};
use crate::setup::Setup;
use iced::widget::{column, container, row, space};
use iced::{Center, Fill};
use jiff::civil::{Date, Weekday};
use jiff::{Span, ToSpan};

#[derive(Debug, Default)]
pub struct Calendar {
    /// The past day that is in focus. With none it is today, whenever that is.
    past: Option<Date>,
}

#[derive(Debug, Clone, Copy)]
pub enum Message {
    Focus(Date),
    Play,
    Back,
}

impl Calendar {
    pub fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match message {
            Message::Focus(date) => {
                self.past = (date < context.today).then_some(date);
                Action::CLICK.into()
            }
            Message::Play => start::daily(self.focus(context.today), context).into(),
            Message::Back => Action::BACK.into(),
        }
    }

    fn focus(&self, today: Date) -> Date {
        self.past.unwrap_or(today).min(today)
    }

    pub fn depth(&self, today: Date) -> Depth {
        let focus = self.focus(today);
        Depth::of(focus.day() as usize - 1, focus.days_in_month() as usize)
    }

    pub fn keys(&self, today: Date) -> Keymap<Message> {
        let move_by = |span: Span| {
            Message::Focus(self.focus(today).checked_add(span).unwrap_or(self.focus(today)))
        };
        let mut keys = Keymap::new();

        for direction in Direction::ALL {
            let (weeks, days) = direction.offset();
            keys = keys.key(Key::Arrow(direction), t!("move"), move_by((7 * weeks + days).days()));
        }
        keys.for_keyboard()
            .key(Role::Less, "", move_by((-1).months()))
            .key(Role::More, "", move_by(1.months()))
            .key(Role::Confirm, t!("play"), Message::Play)
            .key(Role::Back, t!("back"), Message::Back)
    }

    pub fn title(&self, Context { profile, today, .. }: Context<'_>) -> Vec<String> {
        let medals = profile.scores.medals();
        let medal = medals.of_day(self.focus(today)).map_or(t!("calendar-no-medal"), words::medal);
        let streak = t!("calendar-streak", count = medals.streak(today));
        vec![
            t!("calendar").into(),
            t!("row-value", label = dates::numeric(self.focus(today)), value = medal),
            streak,
        ]
    }

    pub fn view(
        &self,
        ui: Ui,
        Context { profile, today, .. }: Context<'_>,
    ) -> Element<'_, Message> {
        let (medals, mut keys) = (profile.scores.medals(), self.keys(today));
        // Seven days leave a small phone no room between them.
        let gap = if ui.is_cramped() { 0.0 } else { ui.px(4.0) };
        let [earlier, later] =
            [Role::Less, Role::More].map(|key| keys.take(key).map(|it| hint::button(ui, it)));
        let play = keys.take(Role::Confirm).map(|play| hint::primary(ui, play));

        let month = container(lettering(ui, dates::month(self.focus(today)), 18.0))
            .center_x(ui.px(if ui.is_narrow() { 112.0 } else { 125.0 }));
        let streak =
            ui.text(medals::streak(medals.streak(today)), 14.0).class(Ink::Gold).line_height(1.0);
        let streak = row![icon(ui, Symbol::Flame, 26.0), streak].spacing(gap).align_y(Center);
        let weekdays = Weekday::Monday
            .cycle_forward()
            .take(7)
            .map(|day| ui.small(dates::weekday(day)).center().width(Fill).into());

        let first = self.focus(today).first_of_month();
        let blanks = i32::from(first.weekday().to_monday_zero_offset());
        let week = |week: i32| {
            let date = |weekday: i32| first.checked_add((7 * week + weekday - blanks).days()).ok();
            let days = (0..7).map(|weekday| match date(weekday) {
                Some(date) if date.month() == first.month() => self.day(ui, date, today, medals),
                _ => space::horizontal().into(),
            });
            row(days).spacing(gap).height(page::row_height(ui)).into()
        };
        let weeks = (blanks + i32::from(first.days_in_month()) + 6) / 7;

        let grid = column![row(weekdays).spacing(gap)].extend((0..weeks).map(week)).spacing(gap);
        let details = self.details(ui, profile, today, play);

        // On a small phone the month is the heading, and the streak scrolls with the days.
        if ui.is_cramped() {
            let content = page::with_details(ui, grid.push(streak), details);
            return page::headed(ui, row![earlier, month, later].align_y(Center), content, keys);
        }

        let turner = row![earlier, month, later].align_y(Center);
        let content = if ui.is_low() {
            page::with_details(ui, grid, column![turner, streak, details].spacing(gap))
        } else {
            let top = row![turner, container(streak).align_right(Fill)].align_y(Center);
            column![top, page::with_details(ui, grid, details)].spacing(gap).into()
        };
        page::view(ui, t!("calendar"), content, keys)
    }

    fn day<'a>(&self, ui: Ui, date: Date, today: Date, medals: &Medals) -> Element<'a, Message> {
        let ink = if date == today {
            Ink::Accent
        } else if medals.day(date).is_some_and(|day| day.on_time) {
            Ink::Gold
        } else if date < today {
            Ink::Plain
        } else {
            Ink::Muted
        };
        let medal = medals
            .of_day(date)
            .map(|medal| icon(ui, Symbol::Medal(medal), if ui.is_cramped() { 22.0 } else { 26.0 }));
        let number = lettering(ui, date.day(), 14.0).class(ink);
        let content: Element<'a, Message> = if ui.is_narrow() || ui.is_cramped() {
            column![number, medal].spacing(ui.px(2.0)).align_x(Center).into()
        } else {
            row![number, medal].spacing(ui.px(2.0)).align_y(Center).into()
        };

        let kind = if date > today {
            ButtonKind::Quiet
        } else {
            ButtonKind::row(date == self.focus(today))
        };
        let message = if date == self.focus(today) { Message::Play } else { Message::Focus(date) };

        ui.button(container(content).center(Fill), kind)
            .width(Fill)
            .height(Fill)
            .on_press_maybe((date <= today).then_some(message))
            .into()
    }

    fn details<'a>(
        &self,
        ui: Ui,
        profile: &Profile,
        today: Date,
        play: Option<Element<'a, Message>>,
    ) -> Element<'a, Message> {
        let day = self.focus(today);
        let (setup, medals) = (Setup::daily(day), profile.scores.medals());
        let best = profile.scores.best(&setup).filter(|best| best.won);
        let best = best.map(|best| t!("your-best", best = words::time(best.ms)));
        let best = best.or_else(|| words::daily::first_try(medals, day));
        let best = best.map(|best| ui.text(best, 14.0).class(Ink::Gold));
        let about =
            t!("calendar-day", date = dates::day_of_week(day), name = words::daily::name(day));
        let about =
            ui.muted(if day == today { about } else { format!("{about} {}", t!("calendar-past")) });
        let ladder = medals::ladder(ui, course::of_daily(day), medals.of_day(day));
        let panel = page::details(ui, (words::daily::number(day), best), about, ladder, play);

        let game = || setup.validate().unwrap_or_default().game(setup.seeding.draw());
        medals::beside_board(ui, || Scene::still(&game(), Look::of(profile).on(&setup)), panel)
    }
}
