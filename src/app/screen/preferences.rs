//! The settings screen. Every change shows at once, and is saved at once.

use super::{Action, Page};
use crate::app::arena::{Effects, Staging, arena};
use crate::app::input::Input;
use crate::app::look::Look;
use crate::app::widget::Ui;
use crate::app::widget::list::{self, Focus, Gesture, Row, Value};
use crate::app::{Message, Profile};
use crate::game::{Game, Size};
use crate::session::Moment;
use crate::setup::{Setup, Speed, Twist};
use crate::store::settings::{Steering, ThemeName, word};
use clap::ValueEnum;
use iced::Element;
use iced::widget::{column, container};

const VOLUMES: [u8; 11] = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
const FRAME_RATES: [u8; 8] = [30, 60, 75, 90, 120, 144, 165, 240];

#[derive(Debug)]
pub struct Preferences {
    pub focus: Focus,
    /// A small board with a bit of everything, to show a theme on.
    sample: Option<Game>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Item {
    Theme,
    Volume,
    Sound,
    Speed,
    Steering,
    Keys,
    ReducedMotion,
    Grid,
    FrameRate,
    FullScreen,
}

const ITEMS: [Item; 10] = [
    Item::Theme,
    Item::Volume,
    Item::Sound,
    Item::Speed,
    Item::Steering,
    Item::Keys,
    Item::ReducedMotion,
    Item::Grid,
    Item::FrameRate,
    Item::FullScreen,
];

impl Default for Preferences {
    fn default() -> Self {
        let twists = [Twist::Portals, Twist::Poison, Twist::Monster].into();
        let setup =
            Setup { size: Some(Size::new(22, 6)), apples: Some(3), twists, ..Setup::default() };
        Self { focus: Focus(0), sample: setup.validate().ok().map(|plan| plan.game(1)) }
    }
}

impl Preferences {
    pub fn update(&mut self, input: Input, profile: &Profile) -> Option<Action> {
        let (item, gesture) = self.focus.update(input, &ITEMS)?;
        let mut new = profile.settings.clone();

        match item {
            Item::Theme => new.theme = gesture.cycle(ThemeName::value_variants(), &new.theme),
            Item::Volume => new.volume = gesture.step(&VOLUMES, new.volume),
            Item::Sound => new.muted = !new.muted,
            Item::Speed => new.speed = gesture.cycle(&Speed::NAMED, &new.speed),
            Item::Steering => {
                new.steering = gesture.cycle(Steering::value_variants(), &new.steering)
            }
            Item::ReducedMotion => new.reduced_motion = !new.reduced_motion,
            Item::Grid => new.grid = !new.grid,
            Item::FrameRate => new.frame_rate = gesture.step(&FRAME_RATES, new.frame_rate),
            Item::Keys => return (gesture == Gesture::Press).then_some(Action::Open(Page::Keys)),
            Item::FullScreen => return Some(Action::ToggleFullScreen),
        }

        (new != profile.settings).then(|| Action::Configure(Box::new(new)))
    }

    pub fn view<'a>(&self, ui: Ui, profile: &Profile) -> Element<'a, Message> {
        let sample = self.sample.as_ref().map(|game| {
            let scene =
                Staging::new(Moment::still(game), &profile.settings, &Effects::default()).scene();
            container(arena(ui, scene)).height(ui.px(if ui.is_roomy() { 150.0 } else { 110.0 }))
        });

        let content = column![sample, list::view(ui, self.rows(profile), self.focus)];
        ui.page(ui.heading("Settings"), content.spacing(ui.px(8.0)), list::form_keys(ui))
    }

    pub fn rows(&self, Profile { settings, state, .. }: &Profile) -> Vec<Row> {
        let row = |item| match item {
            Item::Theme => {
                let look = Look::of(settings.theme);
                Row::choice("Theme", &look.name).detail(&look.about)
            }
            Item::Volume => Row::choice("Volume", format!("{}%", settings.volume)),
            Item::Sound => Row::new("Sound", Value::Switch(!settings.muted)),
            Item::Speed => Row::choice("Speed", list::capitalized(&settings.speed.to_string())),
            Item::Steering => Row::choice("Steering", list::capitalized(&word(&settings.steering))),
            Item::Keys => Row::link("Keys\u{2026}"),
            Item::ReducedMotion => {
                Row::new("Reduced motion", Value::Switch(settings.reduced_motion))
            }
            Item::Grid => Row::new("Grid", Value::Switch(settings.grid)),
            Item::FrameRate => Row::choice("Frame rate", settings.frame_rate),
            Item::FullScreen => Row::new("Full screen", Value::Switch(state.fullscreen)),
        };

        ITEMS.map(row).into()
    }
}
