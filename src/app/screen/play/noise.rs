use crate::app::screen::Action;
use crate::game::{Event, Game, Millis};
use crate::session::Rate;
use crate::sound::Sound;

/// Turns events into sounds.
#[derive(Debug, Default)]
pub struct Noise {
    streak: u8,
    /// A meal before this game time keeps the streak going.
    deadline: Millis,
}

impl Noise {
    pub fn of(&mut self, events: &[Event], game: &Game, rate: Rate) -> Vec<Action> {
        // Any faster, and it would be a rattle.
        if rate > Rate::HURRIED {
            return Vec::new();
        }

        let sounds = events.iter().filter_map(|event| match event {
            Event::Ate { .. } | Event::CaughtCritter { .. } => Some(self.meal(game)),
            Event::Crashed { .. } => Some(Sound::Crash),
            Event::Contact(_) => Some(Sound::Contact),
            Event::Appeared(_) => None,
        });

        sounds.map(Action::Sound).collect()
    }

    /// A streak lasts while each food is reached in the time that it takes to cross the board.
    fn meal(&mut self, game: &Game) -> Sound {
        let size = game.world().board().size();

        self.streak = if game.time() < self.deadline { self.streak.saturating_add(1) } else { 0 };
        self.deadline =
            game.time() + Millis(game.world().pace().0 * u64::from(size.width.max(size.height)));
        Sound::Eat { streak: self.streak }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::sketch::board;

    #[test]
    fn meals_in_quick_succession_rise_and_a_dawdle_starts_over() {
        let mut game = board("@ * * . \n . . . *");
        let mut noise = Noise::default();
        let mut heard = Vec::new();

        for turn in ["R", "R"] {
            game.play(turn);
            heard.extend(noise.of(game.events(), &game, Rate::NORMAL));
        }
        assert!(matches!(
            heard[..],
            [Action::Sound(Sound::Eat { streak: 0 }), Action::Sound(Sound::Eat { streak: 1 })]
        ));

        noise.deadline = game.time();
        assert_eq!(noise.meal(&game), Sound::Eat { streak: 0 });
        assert!(noise.of(game.events(), &game, Rate::FLAT_OUT).is_empty());
    }
}
