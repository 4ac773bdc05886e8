//! Games that the computer has played up to a telling moment, as pictures for the menus.

use crate::game::{Cell, Game, Seat, Size, Tile, World};
use crate::pilot::{Pilot, Rival};
use crate::puzzle::BuiltIn;
use crate::setup::{Mode, Setup, Skill, Twist, levels};
use std::sync::LazyLock;

pub static CLASSIC: LazyLock<Game> =
    LazyLock::new(|| play(&Setup::default(), |world| is_about_to_eat(world, 9)));

pub static ARCADE: LazyLock<Game> =
    LazyLock::new(|| play(&Setup::of(Mode::Arcade), |world| is_about_to_eat(world, 4)));

pub static CHASE: LazyLock<Game> = LazyLock::new(|| {
    play(&Setup::of(Mode::Chase), |world| {
        let head = world.solo().head();
        world.monster().is_some_and(|it| it.cell.distance(head) <= 4)
            && world.foods().any(|food| food.cell.distance(head) <= 3)
    })
});

pub static PARTY: LazyLock<Game> = LazyLock::new(|| {
    play(&Setup { rivals: 3, apples: Some(2), ..Setup::default() }, |world| {
        let is_near = |head| world.solo().head().distance(head) <= 4;
        world.solo().len() > 4
            && world.living().count() == 4
            && world.living().filter(|(_, it)| is_near(it.head())).count() >= 3
    })
});

pub static CUSTOM: LazyLock<Game> = LazyLock::new(|| {
    let twists = [Twist::Portals, Twist::Poison, Twist::Walls].into();

    play(&Setup { size: Some(Size::new(9, 9)), twists, ..Setup::default() }, |world| {
        let is_near = |cell: Cell| cell.distance(world.solo().head()) <= 3;
        let is_portal = |&cell: &Cell| world.board().tile(cell) == Tile::Portal;

        world.solo().len() > 6
            && world.toadstool().is_some_and(is_near)
            && world.board().size().cells().filter(is_portal).any(is_near)
    })
});

pub static JOURNEY: LazyLock<Game> = LazyLock::new(|| {
    let setup = Setup { maze: levels::built_in().nth(6), apples: Some(4), ..Setup::default() };
    play(&setup, |world| is_about_to_eat(world, 6))
});

pub static PUZZLE: LazyLock<Game> = LazyLock::new(|| BuiltIn::all()[7].puzzle.game_after(&[]));

/// A bit of everything, to show a theme on.
pub static EVERYTHING: LazyLock<Game> = LazyLock::new(|| {
    let twists = [Twist::Portals, Twist::Poison, Twist::Monster, Twist::Walls].into();
    let setup = Setup { size: Some(Size::new(20, 6)), apples: Some(3), twists, ..Setup::default() };
    play(&setup, |world| is_about_to_eat(world, 7))
});

fn is_about_to_eat(world: &World, length: usize) -> bool {
    let snake = world.solo();
    let mouthful = snake.head().toward(snake.facing()).toward(snake.facing());
    snake.len() >= length && world.foods().any(|food| food.cell == mouthful)
}

/// The first moment that `is_telling`, in one of a few games.
fn play(setup: &Setup, is_telling: fn(&World) -> bool) -> Game {
    let plan = setup.validate().unwrap_or_default();
    (1..=20)
        .find_map(|seed| play_until(plan.game(seed), is_telling))
        .unwrap_or_else(|| plan.game(1))
}

fn play_until(mut game: Game, is_telling: fn(&World) -> bool) -> Option<Game> {
    const MOST_STEPS: u64 = 150;

    let mut pilot = Pilot::new();
    let mut rivals = Seat::ALL.map(|seat| Rival::new(Skill::Normal, seat.number().into()));

    while game.is_running() && game.steps() < MOST_STEPS {
        let world = game.world();
        if is_telling(world) {
            return Some(game);
        }

        let turns = Seat::ALL.map(|seat| {
            if world.rules().is_match() {
                rivals[seat.index()].steer(world, seat)
            } else if seat == Seat::FIRST && game.snakes_are_due() {
                pilot.steer(world)
            } else {
                None
            }
        });
        game.step(turns);
    }

    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sample_reaches_its_moment_alive() {
        for game in [&CLASSIC, &ARCADE, &CHASE, &PARTY, &CUSTOM, &JOURNEY, &EVERYTHING] {
            assert!(game.is_running() && game.steps() > 0 && game.world().solo().is_alive());
        }
    }
}
