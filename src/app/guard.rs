//! Keeps a tap from landing on what has only just appeared under the finger.

use crate::app::stack::Offers;
use std::time::Duration;
use web_time::Instant;

const WAIT: Duration = Duration::from_millis(400);

#[derive(Debug, Default)]
pub struct Guard {
    offers: Option<Offers>,
    pub until: Option<Instant>,
}

impl Guard {
    /// Puts the guard up whenever the buttons on offer have changed.
    pub fn follow(&mut self, offers: Offers, now: Instant) {
        if self.offers.as_ref().is_some_and(|old| *old != offers) {
            self.until = Some(now + WAIT);
        }
        self.offers = Some(offers);
    }

    pub fn is_up(&self, now: Instant) -> bool {
        self.until.is_some_and(|until| now < until)
    }
}
