//! Games that have been played up to a telling moment, as pictures for the menus.
//!
//! Their turns are written down, since having the computer play them would hold up the first menu.

use crate::game::{Direction, Game, Seat, Size};
use crate::puzzle::Number;
use crate::setup::{Mode, Setup, Twist, levels};
use std::sync::LazyLock;

pub static CLASSIC: LazyLock<Game> = LazyLock::new(|| {
    let turns =
        "U.R..D.RU..L.U.L....D..........RU.R.........UL.U.......L...ULD.R...D....LU....R....D";
    play(&Setup::default(), 1, &[turns])
});

pub static SPRINT: LazyLock<Game> = LazyLock::new(|| {
    let setup = Setup { size: Some(Size::new(11, 6)), apples: Some(5), ..Setup::default() };
    play(&setup, 3, &["..D.L...U..R.."])
});

pub static ARCADE: LazyLock<Game> = LazyLock::new(|| {
    let turns = "U..L......D...L..U..........R..........................D.R.D................L....\
        ......U.L.UR.........U............";
    play(&Setup::of(Mode::Arcade), 1, &[turns])
});

pub static CHASE: LazyLock<Game> = LazyLock::new(|| {
    let turns = ".D....L.........U....L......U.L.D...L.U....................R....";
    play(&Setup::of(Mode::Chase), 1, &[turns])
});

pub static PARTY: LazyLock<Game> = LazyLock::new(|| {
    let turns = [
        "URD......RDLD..R..U......R.DRUL..DL..URU.RU.RD....LD......R..U",
        "...D..L.U.RULD..R..U.........LDR.UL..DL..ULULD...R...D.....RDR",
        "LD.....R...D..L...UR...U......LDL.U.L.UR.URULUL..D....RDLD...R",
        "R.DLD.RU.LURUR....U..RU.RD.R.UL...UL......ULUR...D..........RD",
    ];
    play(&Setup { rivals: 3, apples: Some(2), ..Setup::default() }, 3, &turns)
});

pub static CUSTOM: LazyLock<Game> = LazyLock::new(|| {
    let twists = [Twist::Portals, Twist::Poison, Twist::Walls].into();
    let setup = Setup { size: Some(Size::new(9, 9)), twists, ..Setup::default() };
    play(&setup, 1, &["ULDR..U..L..D........R.U...LUL"])
});

pub static JOURNEY: LazyLock<Game> = LazyLock::new(|| {
    let setup = Setup { maze: levels::built_in().nth(6), apples: Some(4), ..Setup::default() };
    play(&setup, 1, &["U..RU...LULUL...UR.D....LD...."])
});

pub static PUZZLE: LazyLock<Game> = LazyLock::new(|| {
    Number::try_from(8).unwrap_or(Number::FIRST).built_in().puzzle.game_after(&[])
});

/// A bit of everything, to show a theme on.
pub static EVERYTHING: LazyLock<Game> = LazyLock::new(|| {
    let twists = [Twist::Portals, Twist::Poison, Twist::Monster, Twist::Walls].into();
    let setup = Setup { size: Some(Size::new(20, 6)), apples: Some(3), twists, ..Setup::default() };
    play(&setup, 1, &["ULD.LU..R.D.L.D...RU..L.....U.R.DR..U..L....D...L.D.R...."])
});

/// Each snake has a letter for each step: its turn, or a dot.
fn play(setup: &Setup, seed: u64, turns: &[&str]) -> Game {
    let mut game = setup.validate().unwrap_or_default().game(seed);

    for step in 0..turns[0].len() {
        let turn = |seat: Seat| Direction::from_letter(turns.get(seat.index())?.chars().nth(step)?);
        game.step(Seat::ALL.map(turn));
    }
    game
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sample_is_at_its_telling_moment() {
        for (game, length) in [(&CLASSIC, 9), (&ARCADE, 4), (&JOURNEY, 6), (&EVERYTHING, 7)] {
            let snake = game.world().solo();
            let mouthful = snake.head().toward(snake.facing()).toward(snake.facing());
            assert!(game.is_running() && snake.len() >= length);
            assert!(game.world().foods().any(|food| food.cell == mouthful));
        }

        let (chase, custom) = (CHASE.world(), CUSTOM.world());
        assert!(chase.monster().unwrap().cell.distance(chase.solo().head()) <= 4);
        assert!(custom.hazards().next().unwrap().distance(custom.solo().head()) <= 3);
        assert!(CHASE.is_running() && CUSTOM.is_running() && custom.solo().len() > 6);
        assert_eq!(PARTY.world().living().count(), 4);
    }
}
