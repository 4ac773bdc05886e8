//! The settings screen. Every change shows at once, and is saved at once.

use super::action::{Action, Context, Response};
use super::parts::samples;
use super::route::{Request, Route};
use crate::app::board::{self, Look, Motion, Scene};
use crate::app::input::{Keymap, Role};
use crate::app::language::{self, t};
use crate::app::notice::Notice;
use crate::app::theme::Element;
use crate::app::widget::{List, Row, Step, Ui, page};
use crate::app::words;
use crate::game::Seat;
use crate::platform::{self, display};
use crate::profile::{Pattern, Profile, Steering, ThemeName, Zoom};
use crate::setup::Speed;
use crate::sound::Sound;
use crate::store::{self, Errand, Write};
use iced::widget::{column, container, row};
use iced::{Fill, Task};
use std::path::PathBuf;
use strum::VariantArray;

const VOLUMES: [u8; 11] = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
const FRAME_RATES: [u8; 8] = [30, 60, 75, 90, 120, 144, 165, 240];

#[derive(Debug, Default)]
pub struct Settings {
    focus: Item,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, VariantArray)]
pub enum Item {
    #[default]
    Theme,
    Language,
    Colors,
    Pattern,
    Skin,
    Scenery,
    Volume,
    Sound,
    Speed,
    Steering,
    Keys,
    Pad,
    Zoom,
    ReducedMotion,
    Grid,
    FrameRate,
    FullScreen,
    SaveBackup,
    LoadBackup,
}

#[derive(Debug, Clone)]
pub enum Message {
    Focus(Item),
    Change(Item, Step),
    Back,
    BackupChosen(Result<PathBuf, Notice>),
}

impl Settings {
    pub fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match message {
            Message::Focus(item) => {
                self.focus = item;
                Action::CLICK.into()
            }
            Message::Change(item, step) => {
                self.focus = item;

                match item {
                    Item::SaveBackup => Action::write(Write::Once(Errand::Backup(
                        context.today,
                        platform::keep_backup,
                    )))
                    .into(),
                    Item::LoadBackup => choose_backup(context).map(Message::BackupChosen).into(),
                    _ => change(context.profile, item, step).into(),
                }
            }
            Message::BackupChosen(file) => open_backup(file).into(),
            Message::Back => Action::BACK.into(),
        }
    }

    pub fn keys(&self, profile: &Profile) -> Keymap<Message> {
        self.list(profile).keys(t!("choose")).key(Role::Back, t!("back"), Message::Back)
    }

    pub fn view(&self, ui: Ui, profile: &Profile) -> Element<'_, Message> {
        let sample = board::view(ui, Scene::still(&samples::EVERYTHING, Look::of(profile)));
        let sample = container(sample).height(ui.px(if ui.is_tall() {
            150.0
        } else if ui.is_cramped() {
            96.0
        } else {
            120.0
        }));

        let list = self.list(profile).view(ui);
        let content: Element<'_, Message> = if ui.is_low() {
            let width = ui.px(300.0).min(ui.window.width - ui.px(400.0));
            row![container(sample).center_y(Fill).width(width), list].spacing(ui.px(12.0)).into()
        } else {
            column![sample, list].spacing(ui.px(8.0)).into()
        };
        page::view(ui, t!("settings"), content, self.keys(profile))
    }

    pub fn list(&self, profile: &Profile) -> List<Message> {
        let (Profile { settings, state, .. }, look) = (profile, Look::of(profile));
        let is_offered = |item: &Item| match item {
            Item::FrameRate => !display::paces_frames(),
            Item::FullScreen => platform::has_full_screen(),
            Item::Skin => choices(|it| profile.scores.medals().has_earned(it)).len() > 1,
            _ => true,
        };
        let items: Vec<_> = Item::VARIANTS.iter().copied().filter(is_offered).collect();

        List::new(&items, self.focus, Message::Focus, |item| {
            let change = |step| Message::Change(item, step);
            let choice = |label, value: String| Row::choice(label, value, change);
            let switch = |label, is_on| Row::switch(label, is_on, change(Step::Cycle));

            match item {
                Item::Theme => {
                    let (name, about) = words::theme(settings.theme);
                    choice(t!("setting-theme"), name.into()).detail(about)
                }
                Item::Language => choice(
                    t!("setting-language"),
                    if settings.language.is_some() {
                        language::current().name
                    } else {
                        t!("setting-system")
                    }
                    .into(),
                ),
                Item::Zoom => choice(t!("setting-zoom"), words::percent(settings.zoom.percent())),
                Item::Colors => choice(
                    t!("setting-colours"),
                    t!("setting-one-of", number = settings.colors.number(), count = Seat::MAX),
                ),
                Item::Pattern => {
                    choice(t!("setting-pattern"), words::pattern(settings.pattern).into())
                }
                Item::Skin => choice(
                    t!("setting-skin"),
                    look.skin.map_or(t!("setting-no-skin"), words::journey::skin).into(),
                ),
                Item::Scenery => choice(
                    t!("setting-scenery"),
                    look.place.map_or(t!("setting-no-scenery"), words::journey::chapter).into(),
                )
                .detail(t!("setting-scenery-about")),
                Item::Volume => choice(t!("setting-volume"), words::percent(settings.volume)),
                Item::Sound => switch(t!("setting-sound"), !settings.muted),
                Item::Speed => choice(t!("speed"), words::speed(settings.speed))
                    .detail(t!("setting-speed-about")),
                Item::Steering => {
                    choice(t!("setting-steering"), words::steering(settings.steering).into())
                }
                Item::Keys => Row::link(t!("setting-keys"), change(Step::Cycle)),
                Item::Pad => switch(t!("setting-pad"), settings.pad),
                Item::ReducedMotion => {
                    switch(t!("setting-reduced-motion"), Motion::of(settings) == Motion::Reduced)
                }
                Item::Grid => switch(t!("setting-grid"), settings.grid),
                Item::FrameRate => {
                    choice(t!("setting-frame-rate"), settings.frame_rate.to_string())
                }
                Item::FullScreen => switch(t!("setting-full-screen"), state.fullscreen),
                Item::SaveBackup => Row::link(t!("setting-save-backup"), change(Step::Cycle)),
                Item::LoadBackup => Row::link(t!("setting-load-backup"), change(Step::Cycle))
                    .detail(t!("setting-load-backup-about")),
            }
        })
    }
}

pub fn toggle_mute(context: Context<'_>) -> Vec<Action> {
    change(context.profile, Item::Sound, Step::Cycle)
}

/// The desktop takes the newest among the downloads, and a browser asks.
pub fn choose_backup(context: Context<'_>) -> Task<Result<PathBuf, Notice>> {
    let home = context.files.clone().home();

    let chosen = Task::future(async move {
        let Some(home) = home.await else { return Some(Err(store::Error::NoHome.into())) };
        // One who has closed the browser's picker needs no telling.
        let none = (!display::IS_PAGE).then(|| Err(Notice::NoBackup(home.downloads().into())));
        platform::choose_backup(&home).await.map(Ok).or(none)
    });
    chosen.and_then(Task::done)
}

pub fn open_backup(chosen: Result<PathBuf, Notice>) -> Action {
    chosen.map_or_else(Action::Notify, |file| Action::load(Request::File(file)))
}

/// The choices that the medals allow. The first is to have none.
fn choices<T: VariantArray + Copy>(is_allowed: impl Fn(T) -> bool) -> Vec<Option<T>> {
    let allowed = T::VARIANTS.iter().copied().filter(|&it| is_allowed(it));
    [None].into_iter().chain(allowed.map(Some)).collect()
}

fn change(profile: &Profile, item: Item, step: Step) -> Vec<Action> {
    let (mut settings, medals, look) =
        (profile.settings.clone(), profile.scores.medals(), Look::of(profile));

    match item {
        Item::Theme => settings.choose_theme(step.among(ThemeName::VARIANTS, &settings.theme)),
        Item::Language => {
            let tags = language::all().iter().map(|it| it.tag.parse().ok());
            let current = settings.language.and(language::current().tag.parse().ok());
            settings.language =
                step.among(&Vec::from_iter([None].into_iter().chain(tags)), &current);
        }
        // A skin would hide either.
        Item::Colors => {
            (settings.colors, settings.skin) = (step.among(&Seat::ALL, &settings.colors), None)
        }
        Item::Pattern => {
            (settings.pattern, settings.skin) =
                (step.among(Pattern::VARIANTS, &settings.pattern), None)
        }
        Item::Skin => settings.skin = step.among(&choices(|it| medals.has_earned(it)), &look.skin),
        Item::Scenery => {
            settings.scenery = step.among(&choices(|it| medals.has_reached(it)), &look.place)
        }
        Item::Volume => settings.volume = step.along(&VOLUMES, settings.volume),
        Item::Sound => settings.muted = !settings.muted,
        Item::Speed => settings.speed = step.among(&Speed::NAMED, &settings.speed),
        Item::Steering => settings.steering = step.among(Steering::VARIANTS, &settings.steering),
        Item::ReducedMotion => {
            settings.reduced_motion = Some(Motion::of(&settings) == Motion::Smooth)
        }
        Item::Zoom => settings.zoom = step.among(Zoom::VARIANTS, &settings.zoom),
        Item::Pad => settings.pad = !settings.pad,
        Item::Grid => settings.grid = !settings.grid,
        Item::FrameRate => settings.frame_rate = step.along(&FRAME_RATES, settings.frame_rate),
        Item::SaveBackup | Item::LoadBackup => {}
        Item::Keys => return vec![Action::open(Route::Keys)],
        Item::FullScreen => return vec![Action::ToggleFullScreen],
    }

    // A change of loudness is best heard on the sound that is heard most.
    let is_loudness = matches!(item, Item::Volume | Item::Sound);
    let sound = if is_loudness { Action::Sound(Sound::Eat { streak: 0 }) } else { Action::CLICK };
    vec![Action::SetSettings(Box::new(settings)), sound]
}
