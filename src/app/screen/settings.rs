//! The settings screen. Every change shows at once, and is saved at once.

use super::action::{Action, Context, Response};
use super::route::Route;
use super::{backups, samples};
use crate::app::board::{self, Look, Scene};
use crate::app::input::{Keymap, Role};
use crate::app::notice::Notice;
use crate::app::theme::{Element, Theme};
use crate::app::widget::{List, Row, Step, Ui, page};
use crate::app::words;
use crate::game::Seat;
use crate::platform::{self, display};
use crate::profile::{Pattern, Profile, Steering, ThemeName};
use crate::setup::Speed;
use crate::sound::Sound;
use iced::Fill;
use iced::widget::{column, container, row};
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
    Colors,
    Pattern,
    Skin,
    Scenery,
    Volume,
    Sound,
    Speed,
    Steering,
    Pad,
    Keys,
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
    BackupDone(Notice),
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
                    Item::SaveBackup => backups::save(context).map(Message::BackupDone).into(),
                    Item::LoadBackup => {
                        backups::choose_and_load(context).map(Message::BackupDone).into()
                    }
                    _ => change(context.profile, item, step).into(),
                }
            }
            Message::BackupDone(notice) => Action::Notify(notice).into(),
            Message::Back => Action::BACK.into(),
        }
    }

    pub fn keys(&self, profile: &Profile) -> Keymap<Message> {
        self.list(profile).keys("Choose").key(Role::Back, "Back", Message::Back)
    }

    pub fn view(&self, ui: Ui, profile: &Profile) -> Element<'_, Message> {
        let sample = board::view(ui, Scene::still(&samples::EVERYTHING, Look::of(profile)));
        let sample = container(sample).height(ui.px(if ui.is_tall() { 170.0 } else { 120.0 }));

        let list = self.list(profile).view(ui);
        let content: Element<'_, Message> = if ui.is_low() {
            row![container(sample).center_y(Fill).width(ui.px(300.0)), list]
                .spacing(ui.px(12.0))
                .into()
        } else {
            column![sample, list].spacing(ui.px(8.0)).into()
        };
        page::view(ui, "Settings", content, self.keys(profile))
    }

    pub fn list(&self, profile: &Profile) -> List<Message> {
        let (Profile { settings, state, .. }, look) = (profile, Look::of(profile));
        let is_offered = |item: &Item| match item {
            Item::FrameRate => !display::paces_frames(),
            Item::FullScreen => platform::has_full_screen(),
            _ => true,
        };
        let items: Vec<_> = Item::VARIANTS.iter().copied().filter(is_offered).collect();

        List::new(&items, self.focus, Message::Focus, |item| {
            let change = |step| Message::Change(item, step);
            let choice = |label, value: String| Row::choice(label, value, change);
            let switch = |label, is_on| Row::switch(label, is_on, change(Step::Cycle));

            match item {
                Item::Theme => {
                    let theme = Theme::of(settings.theme);
                    choice("Theme", theme.name.into()).detail(theme.about)
                }
                Item::Colors => choice(
                    "Snake's colours",
                    format!("{} of {}", settings.colors.number(), Seat::MAX),
                ),
                Item::Pattern => {
                    choice("Snake's pattern", words::pattern(settings.pattern).to_string())
                }
                Item::Skin => choice("Skin", look.skin.map_or("None".into(), words::journey::skin))
                    .detail("Each chapter of the journey earns one."),
                Item::Scenery => {
                    choice("Scenery", look.place.map_or("None".into(), words::journey::chapter))
                        .detail("Any place that the journey has reached.")
                }
                Item::Volume => choice("Volume", format!("{}%", settings.volume)),
                Item::Sound => switch("Sound", !settings.muted),
                Item::Speed => choice("Speed", words::speed(settings.speed))
                    .detail("Each speed has its own bests."),
                Item::Steering => {
                    choice("Steering", words::steering(settings.steering).to_string())
                }
                Item::Pad => switch("Pad of arrows", settings.pad),
                Item::Keys => Row::link("Keys\u{2026}", change(Step::Cycle)),
                Item::ReducedMotion => switch("Reduced motion", settings.reduced_motion),
                Item::Grid => switch("Grid", settings.grid),
                Item::FrameRate => choice("Frame rate", settings.frame_rate.to_string()),
                Item::FullScreen => switch("Full screen", state.fullscreen),
                Item::SaveBackup => Row::link("Save a backup", change(Step::Cycle)),
                Item::LoadBackup => Row::link("Load a backup", change(Step::Cycle))
                    .detail("It only adds to what is here."),
            }
        })
    }
}

pub fn toggle_mute(context: Context<'_>) -> Vec<Action> {
    change(context.profile, Item::Sound, Step::Cycle)
}

/// Those that the medals allow, after having none.
fn choices<T: VariantArray + Copy>(is_allowed: impl Fn(T) -> bool) -> Vec<Option<T>> {
    let allowed = T::VARIANTS.iter().copied().filter(|&it| is_allowed(it));
    [None].into_iter().chain(allowed.map(Some)).collect()
}

fn change(profile: &Profile, item: Item, step: Step) -> Vec<Action> {
    let (mut settings, medals, look) =
        (profile.settings.clone(), profile.scores.medals(), Look::of(profile));

    match item {
        Item::Theme => settings.theme = step.among(ThemeName::VARIANTS, &settings.theme),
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
        Item::ReducedMotion => settings.reduced_motion = !settings.reduced_motion,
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
