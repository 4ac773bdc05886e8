//! The picture of a move that has been made or undone, where no clock runs.

use crate::game::Game;
use crate::session::Moment;
use web_time::Instant;

#[derive(Debug, Default)]
pub struct Glide {
    began: Option<Instant>,
    /// How far the glide has got, from 0 to 1.
    progress: f32,
    /// The game as it was, if the move is being taken back.
    undone: Option<Game>,
}

impl Glide {
    pub fn forward() -> Self {
        Self::default()
    }

    pub fn backward(undone: Game) -> Self {
        Self { undone: Some(undone), ..Self::default() }
    }

    /// Returns true once the glide has ended.
    pub fn advance(&mut self, now: Instant, game: &Game) -> bool {
        let elapsed = now.saturating_duration_since(*self.began.get_or_insert(now));
        self.progress = elapsed.div_duration_f32(game.world().pace().into());
        self.progress >= 1.0
    }

    pub fn moment<'a>(glide: Option<&'a Self>, game: &'a Game) -> Moment<'a> {
        match glide {
            None => Moment::still(game),
            Some(Self { undone: None, progress, .. }) => {
                Moment { glide: *progress, ..Moment::still(game) }
            }
            Some(Self { undone: Some(game), progress, .. }) => {
                Moment { glide: 1.0 - progress, ..Moment::still(game) }
            }
        }
    }
}
