//! The screen on which a stage of the journey is picked.

use super::action::{Action, Context, Response};
use super::parts::map::{self, Map};
use super::parts::{medals, start};
use crate::app::art::Fill;
use crate::app::board::{Look, Scene};
use crate::app::input::{Key, Keymap, Role};
use crate::app::language::t;
use crate::app::theme::{Element, Ink};
use crate::app::widget::scroll::Depth;
use crate::app::widget::{Picture, Ui, hint, icon, page};
use crate::app::words;
use crate::game::Direction;
use crate::profile::{Price, Profile, Skin};
use crate::session::Session;
use crate::setup::{Chapter, StageNumber};
use iced::Center;
use iced::widget::{column, row, space};
use strum::VariantArray;

#[derive(Debug)]
pub struct Journey {
    focus: StageNumber,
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
        Self { focus: on_board.unwrap_or(context.profile.scores.medals().next_stage()) }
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
            keys =
                keys.key(Key::Arrow(direction), t!("move"), Message::Focus(self.beside(direction)));
        }
        keys = keys.for_keyboard();
        keys = if profile.scores.medals().is_open(self.focus) {
            keys.key(Role::Confirm, t!("play"), Message::Play).key(
                Key::Tab,
                t!("show-me"),
                Message::ShowMe,
            )
        } else {
            // A press on a locked stage is answered with the reason why it cannot be played.
            keys.hidden(Role::Confirm, Message::Play)
        };
        keys.key(Role::Back, t!("back"), Message::Back)
    }

    pub fn depth(&self) -> Depth {
        Depth::of(Chapter::of(self.focus) as usize, Chapter::VARIANTS.len())
    }

    pub fn title(&self, profile: &Profile) -> Vec<String> {
        let medals = profile.scores.medals();
        let state = match medals.of_stage(self.focus) {
            Some(medal) => words::medal(medal).to_owned(),
            None if medals.is_open(self.focus) => t!("journey-open").into(),
            None => t!("journey-locked").into(),
        };
        vec![
            t!("journey").into(),
            t!(
                "journey-stage",
                number = u8::from(self.focus),
                name = words::stage(self.focus.stage()).0,
                state = state
            ),
        ]
    }

    pub fn view<'a>(&self, ui: Ui, profile: &'a Profile) -> Element<'a, Message> {
        let (medals, mut keys) = (profile.scores.medals(), self.keys(profile));
        let play = if medals.is_open(self.focus) { keys.take(Role::Confirm) } else { None };

        let on_press =
            |stage, focus| if stage == focus { Message::Play } else { Message::Focus(stage) };
        let map =
            Map { medals, fill: Look::of(profile).fill(), choice: Some((self.focus, on_press)) };
        let details = self.details(ui, profile, play.map(|play| hint::primary(ui, play)));

        // What has been earned. The skins that are still to come are faint.
        let skins = Skin::VARIANTS.iter().filter(|it| !matches!(it.price(), Price::Streak(_))).map(
            |&skin| {
                let fill = Fill { is_faint: !medals.has_earned(skin), ..Fill::wearing(skin) };
                icon(
                    ui,
                    if ui.is_narrow() { Picture::Snake(fill).head() } else { Picture::Snake(fill) },
                    if ui.is_narrow() && ui.is_cramped() { 22.0 } else { 26.0 },
                )
            },
        );
        let earned =
            row![map::tally(ui, medals), space::horizontal()].extend(skins).align_y(Center);

        let content = column![earned, page::with_details(ui, map.view(ui), details)];
        page::view(ui, t!("journey"), content.spacing(ui.px(4.0)), keys)
    }

    fn details<'a>(
        &self,
        ui: Ui,
        profile: &Profile,
        play: Option<Element<'a, Message>>,
    ) -> Element<'a, Message> {
        let (stage, medals) = (self.focus.stage(), profile.scores.medals());
        let best = medals.best_run(self.focus).map(|best| {
            ui.text(t!("your-best", best = words::time(best.ms)), 14.0).class(Ink::Gold)
        });
        let idea = if medals.is_open(self.focus) {
            ui.text(words::stage(stage).1, 14.0)
        } else {
            ui.muted(t!("journey-how-to-open"))
        };

        let ladder = medals::ladder(ui, stage.course, medals.of_stage(self.focus));
        let panel = page::details(ui, (words::stage(stage).0, best), idea, ladder, play);
        let look = Look::of(profile).on(stage.plan.setup());
        medals::beside_board(ui, || Scene::still(&stage.plan.game(stage.seed), look), panel)
    }

    /// The stage that lies that way on the map.
    fn beside(&self, direction: Direction) -> StageNumber {
        let chapter = Chapter::of(self.focus);
        let index = row_of(chapter).iter().position(|&number| number == self.focus).unwrap_or(0);
        let (down, across) = direction.offset();

        let neighbor = || {
            let chapter =
                Chapter::VARIANTS.get((chapter as usize).checked_add_signed(down as isize)?)?;
            row_of(*chapter).get(index.checked_add_signed(across as isize)?).copied()
        };
        neighbor().unwrap_or(self.focus)
    }
}

/// A chapter's stages from left to right. Every other one runs backward.
fn row_of(chapter: Chapter) -> Vec<StageNumber> {
    if chapter as usize % 2 == 1 {
        chapter.stages().rev().collect()
    } else {
        chapter.stages().collect()
    }
}
