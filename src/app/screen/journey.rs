//! The map of the journey: a trail that winds through its chapters, as a snake would.

use super::action::{Action, Context, Response};
use super::figures::twist_icon;
use super::medals;
use super::start;
use crate::app::art::{Shape, Symbol};
use crate::app::board::{Framing, Scene, thumbnail};
use crate::app::input::{Key, Keymap, Role};
use crate::app::theme::{Element, Ink, Theme};
use crate::app::widget::{ButtonKind, Ui, hint, icon, lettering, page};
use crate::app::words;
use crate::game::{Direction, Game};
use crate::profile::{Medals, Profile};
use crate::session::Session;
use crate::setup::StageNumber;
use crate::setup::journey::{CHAPTERS, STAGES_PER_CHAPTER};
use iced::widget::{Container, column, container, row, space};
use iced::{Center, Fill};

#[derive(Debug)]
pub struct Journey {
    focus: StageNumber,
    /// Each stage as it begins.
    pictures: Vec<Game>,
}

#[derive(Debug, Clone, Copy)]
pub enum Message {
    Focus(StageNumber),
    Play,
    ShowMe,
    Back,
}

impl Journey {
    pub fn new(board: &Session, context: Context<'_>) -> Self {
        let on_board = board.plan().setup().stage().map(|stage| stage.number);
        let focus = on_board.unwrap_or(context.profile.scores.medals().next_stage());
        let stages = StageNumber::all().map(StageNumber::stage);
        Self { focus, pictures: stages.map(|stage| stage.plan.game(stage.seed)).collect() }
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match message {
            Message::Focus(number) => {
                self.focus = number;
                Action::CLICK.into()
            }
            Message::Play => start::stage(self.focus, context).into(),
            Message::ShowMe => start::demonstration(&self.focus.stage().plan).into(),
            Message::Back => Action::BACK.into(),
        }
    }

    pub fn keys(&self, profile: &Profile) -> Keymap<Message> {
        let mut keys = Keymap::new();

        for direction in Direction::ALL {
            keys = keys.key(Key::Arrow(direction), "Move", Message::Focus(self.beside(direction)));
        }
        keys = keys.for_keyboard();
        keys = if profile.scores.medals().is_open(self.focus) {
            keys.key(Role::Confirm, "Play", Message::Play).key(Key::Tab, "Show me", Message::ShowMe)
        } else {
            // It answers with why not.
            keys.hidden(Role::Confirm, Message::Play)
        };
        keys.key(Role::Back, "Back", Message::Back)
    }

    pub fn title(&self, profile: &Profile) -> Vec<String> {
        let medals = profile.scores.medals();
        let state = match medals.of_stage(self.focus) {
            Some(medal) => words::medal(medal).to_owned(),
            None if medals.is_open(self.focus) => "Open".into(),
            None => "Locked".into(),
        };
        vec!["Journey".into(), format!("{}. {}: {state}", self.focus, self.focus.stage().name)]
    }

    pub fn view(&self, ui: Ui, profile: &Profile) -> Element<'_, Message> {
        let mut keys = self.keys(profile);
        let play = profile.scores.medals().is_open(self.focus).then(|| keys.take(Role::Confirm));
        let play = play.flatten().map(|play| hint::primary(ui, play));

        let chapters = (0..CHAPTERS.len()).map(|chapter| self.chapter(ui, chapter, profile));
        let details = self.details(ui, profile.scores.medals(), play);
        page::view(ui, "Journey", page::with_details(ui, column(chapters), details), keys)
    }

    /// Its name, beside the trail that comes down from the last chapter, and its row of stages.
    fn chapter(&self, ui: Ui, chapter: usize, profile: &Profile) -> Element<'_, Message> {
        let medals = profile.scores.medals();
        let numbers: Vec<StageNumber> = row_of(chapter).collect();
        let is_reached = numbers.iter().any(|&number| medals.is_open(number));
        let mut stops = row![].align_y(Center).height(page::row_height(ui));

        for (index, &number) in numbers.iter().enumerate() {
            if index > 0 {
                let is_lit = medals.is_open(number.max(numbers[index - 1]));
                stops = stops.push(
                    trail(is_lit)
                        .width(ui.px(if ui.is_narrow() { 6.0 } else { 12.0 }))
                        .height(ui.px(10.0)),
                );
            }
            stops = stops.push(self.stop(ui, number, profile));
        }

        let won = numbers.iter().filter(|&&number| medals.best_run(number).is_some()).count();
        let name = ui.text(format!("{}  {won}/{STAGES_PER_CHAPTER}", CHAPTERS[chapter]), 13.0);
        let name =
            container(name.class(if is_reached { Ink::Plain } else { Ink::Muted })).center_x(Fill);

        let descent = |side: usize| {
            let is_here = chapter > 0 && chapter % 2 == side;
            let trail = is_here.then(|| trail(is_reached).width(ui.px(10.0)).height(Fill));
            container(trail).center_x(ui.px(if ui.is_narrow() { 54.0 } else { 84.0 }))
        };
        let heading = row![descent(0), name, descent(1)]
            .height(ui.px(if ui.is_low() { 19.0 } else { 21.0 }))
            .align_y(Center);
        column![heading, stops].into()
    }

    fn stop(&self, ui: Ui, number: StageNumber, profile: &Profile) -> Element<'_, Message> {
        let medals = profile.scores.medals();
        let (is_open, is_focused) = (medals.is_open(number), number == self.focus);
        let figure =
            lettering(ui, number, 14.0).class(if is_open { Ink::Plain } else { Ink::Muted });

        let medal = medals.of_stage(number).map(|it| icon(ui, Symbol::Medal(it), 26.0));

        let content = if ui.is_narrow() {
            let mark = if is_open { medal } else { Some(icon(ui, Symbol::Lock, 20.0)) };
            row![column![figure, mark].spacing(ui.px(4.0)).align_x(Center)]
        } else if is_open {
            let setup = number.stage().plan.setup();
            // An open board has nothing to show but its twist.
            let picture = if setup.maze.is_some() {
                thumbnail(
                    Scene::still(&self.pictures[number.index()], &profile.settings),
                    Framing::Whole,
                )
            } else {
                let twist = setup.twists.last().copied().or(setup.mode.own_twist());
                container(icon(ui, twist.map_or(Shape::Apple, twist_icon), 34.0))
                    .center(Fill)
                    .into()
            };
            let side = column![figure, medal].align_x(Center).width(ui.px(27.0));
            row![picture, side].spacing(ui.px(2.0))
        } else {
            row![icon(ui, Symbol::Lock, 20.0), figure].spacing(ui.px(2.0))
        };

        ui.button(container(content.align_y(Center)).center(Fill), ButtonKind::row(is_focused))
            .padding(ui.inset(4.0, 4.0))
            .width(Fill)
            .height(Fill)
            .on_press(if is_focused { Message::Play } else { Message::Focus(number) })
            .into()
    }

    fn details<'a>(
        &self,
        ui: Ui,
        medals: &Medals,
        play: Option<Element<'a, Message>>,
    ) -> Element<'a, Message> {
        let stage = self.focus.stage();
        let best = medals
            .best_run(self.focus)
            .map(|best| ui.text(format!("Your best is {}", best.ms), 14.0).class(Ink::Gold));
        let idea = if medals.is_open(self.focus) {
            ui.text(&stage.idea, 14.0)
        } else {
            ui.muted("Finish one of the two stages before it, and it opens.")
        };

        let ladder = medals::of_stage(ui, stage, medals.of_stage(self.focus));
        page::details(ui, (&stage.name, best), idea, ladder, play)
    }

    /// The stage that lies that way on the map.
    fn beside(&self, direction: Direction) -> StageNumber {
        let chapter = self.focus.index() / STAGES_PER_CHAPTER;
        let place = row_of(chapter).position(|number| number == self.focus).unwrap_or(0);
        let (down, across) = direction.offset();

        let neighbor = || {
            row_of(chapter.checked_add_signed(down as isize)?)
                .nth(place.checked_add_signed(across as isize)?)
        };
        neighbor().unwrap_or(self.focus)
    }
}

/// A chapter's stages from left to right. Every other one runs backward.
fn row_of(chapter: usize) -> impl Iterator<Item = StageNumber> {
    let numbers = StageNumber::all().skip(chapter * STAGES_PER_CHAPTER).take(STAGES_PER_CHAPTER);
    let mut numbers: Vec<StageNumber> = numbers.collect();

    if chapter % 2 == 1 {
        numbers.reverse();
    }
    numbers.into_iter()
}

fn trail<'a>(is_lit: bool) -> Container<'a, Message, Theme> {
    container(space()).style(move |theme: &Theme| {
        container::background(if is_lit { theme.ui.accent } else { theme.ui.raised })
    })
}
