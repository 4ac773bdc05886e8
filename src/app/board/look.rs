//! All that decides how a game is drawn, besides the game.

use crate::app::art::Fill;
use crate::app::theme::Theme;
use crate::profile::{Profile, Settings, Skin};
use crate::setup::{Chapter, Daily, Setup};

#[derive(Debug, Clone, Copy)]
pub struct Look<'a> {
    pub settings: &'a Settings,
    pub skin: Option<Skin>,
    pub place: Option<Chapter>,
}

impl<'a> Look<'a> {
    /// The skin and the scenery that the settings name, if the medals have earned them.
    pub fn of(Profile { settings, scores, .. }: &'a Profile) -> Self {
        Self {
            settings,
            skin: settings.skin.filter(|&skin| scores.medals().has_earned(skin)),
            place: settings.scenery.filter(|&place| scores.medals().has_reached(place)),
        }
    }

    /// A stage or a daily is always played in its own place.
    pub fn on(self, setup: &Setup) -> Self {
        let of_daily = || setup.daily_date().map(|date| Daily::of(date).place);
        let own = setup.stage().map(|it| Chapter::of(it.number)).or_else(of_daily);
        Self { place: own.or(self.place), ..self }
    }

    /// The place, unless the theme has a look of its own.
    pub fn shown_place(self) -> Option<Chapter> {
        self.place.filter(|_| Theme::of(self.settings.theme).has_places)
    }

    /// The colours and the pattern of the player's own snake.
    pub fn fill(self) -> Fill {
        let Settings { colors, pattern, .. } = *self.settings;
        Fill { colors, pattern, skin: self.skin, is_faint: false }
    }
}
