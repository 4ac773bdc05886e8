//! How far along a run is: toward its target, or toward the daily's next medal.

use crate::app::art::Symbol;
use crate::app::theme::Element;
use crate::app::widget::{Ui, icon, lettering, meter};
use crate::session::Session;
use crate::setup::{Medal, Seeding};
use iced::widget::text::Wrapping;
use iced::widget::{container, row};
use iced::{Center, Fill};
use strum::VariantArray;

pub struct Milestone {
    pub title: String,
    caption: String,
    eaten: u32,
    target: u32,
    /// What getting there would earn.
    prize: Option<Medal>,
}

impl Milestone {
    pub fn of(session: &Session) -> Option<Self> {
        let (setup, eaten) = (session.plan().setup(), session.world().solo().eaten());

        if let Seeding::Daily(date) = setup.seeding {
            let next = Medal::VARIANTS.iter().copied().find(|medal| eaten < medal.daily_foods());
            let prize = next.unwrap_or(Medal::Gold);
            let caption = date.strftime("%a %-d %b %Y").to_string();
            return Some(Self {
                title: date.to_string(),
                caption,
                eaten,
                target: prize.daily_foods(),
                prize: Some(prize),
            });
        }
        if session.plan().rules().is_match() {
            return None;
        }

        let (target, stage) = (setup.target?, setup.stage());
        let caption = stage.map_or("Target", |stage| &stage.name).into();
        let prize = stage.map(|stage| stage.medal(session.time()));
        Some(Self { title: format!("Eaten {eaten}/{target}"), caption, eaten, target, prize })
    }

    pub fn view<'a, Message: 'a>(self, ui: Ui) -> Element<'a, Message> {
        let count = lettering(ui, format!("{}/{}", self.eaten, self.target), 13.0);
        let strip = row![
            ui.text(self.caption, 13.5).wrapping(Wrapping::None),
            meter(ui, self.eaten, self.target, 8.0),
            container(count).align_right(ui.px(56.0)),
            self.prize.map(|medal| icon(ui, Symbol::Medal(medal), 22.0)),
        ];

        let strip = strip.spacing(ui.px(8.0)).padding([0.0, ui.px(8.0)]).align_y(Center);
        container(container(strip).max_width(ui.px(580.0)))
            .center_x(Fill)
            .center_y(ui.px(24.0))
            .into()
    }
}
