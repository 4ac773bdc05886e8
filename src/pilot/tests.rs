use super::{Pilot, Rival, Watchdog, testing};
use crate::game::testing::{board, board_with};
use crate::game::{Cell, Direction, Game, Goal, Outcome, Phase, Seat, Size, Supply};
use crate::setup::testing::{config, plan};
use crate::setup::{APPLES, Maze, Mode, Plan, Setup, Skill, Twist};
use proptest::prelude::*;
use std::ops::RangeInclusive;
use strum::VariantArray;

/// Any game that the pilot is sure to win.
pub fn open_board(sides: RangeInclusive<u32>) -> impl Strategy<Value = Plan> {
    let modes = prop::sample::select(&[Mode::Classic, Mode::Arcade][..]);
    let apples = prop_oneof![Just(1), APPLES];
    let twists = prop::sample::subsequence(&[Twist::Wrap, Twist::Bonus][..], 0..=2);

    (sides.clone(), sides, modes, apples, twists).prop_map(
        |(width, height, mode, apples, twists)| {
            let (size, apples) = (Some(Size::new(width, height)), Some(apples));
            let twists = twists.into_iter().collect();
            Setup { size, apples, twists, ..Setup::of(mode) }.validate().unwrap()
        },
    )
}

fn square(side: u32, twists: &[Twist]) -> Plan {
    let (size, twists) = (Some(Size::new(side, side)), twists.iter().copied().collect());
    Setup { size, twists, ..Setup::default() }.validate().unwrap()
}

fn fly(game: Game) -> Game {
    let mut pilot = Pilot::new();
    testing::play(game, |world, _| pilot.steer(world))
}

fn is_won(game: &Game) -> bool {
    game.outcome() == Some(Outcome::Won)
}

/// Plays like a person, with no regard for the lanes, until the snake has this length.
fn forage(game: &mut Game, length: usize) {
    let mut player = testing::Careful::default();

    while game.world().solo().len() < length {
        game.step([player.steer(game.world()), None, None, None]);
    }
}

proptest! {
    #![proptest_config(config(16))]

    #[test]
    fn the_pilot_fills_any_open_board(plan in open_board(6..=8), seed: u64) {
        prop_assert!(is_won(&fly(plan.game(seed))));
    }

    #[test]
    fn every_turn_is_one_that_the_snake_can_take(plan in plan(), seed: u64) {
        let mut game = plan.game(seed);
        let mut pilot = Pilot::new();
        let mut rivals = [Skill::Hard, Skill::Easy, Skill::Normal, Skill::Easy].map(|skill| Rival::new(skill, seed));
        let mut watchdog = Watchdog::default();

        while game.steps() < 60 && let Some(turns) = watchdog.turns(&game, |world, seat| {
            if plan.rules().is_match() { rivals[seat.index()].steer(world, seat) } else { pilot.steer(world) }
        }) {
            for ((_, snake), turn) in game.world().snakes().zip(turns) {
                prop_assert!(snake.rest() > 0 || turn.is_none_or(|way| game.world().ahead(snake.head(), way).is_ok()));
            }
            // At the start there is always a way to go.
            prop_assert!(game.steps() > 0 || !game.snakes_are_due() || turns[0].is_some());
            game.step(turns);
        }
    }
}

#[test]
fn the_pilot_beats_the_record_on_a_small_board() {
    let games = (0..4).map(|seed| fly(square(10, &[]).game(seed)));
    assert!(games.map(|game| game.steps()).sum::<u64>() < 4 * 950);
}

#[test]
fn the_plan_leads_from_the_head_to_the_food() {
    for twists in [&[][..], &[Twist::Portals]] {
        let game = square(12, twists).game(1);
        let (world, mut pilot) = (game.world(), Pilot::new());
        let turn = pilot.steer(world);

        let cells: Vec<Cell> = [world.solo().head()].into_iter().chain(pilot.plan()).collect();
        let turns: Vec<_> =
            cells.windows(2).map(|it| world.board().direction(it[0], it[1])).collect();

        assert_eq!(turns[0], turn);
        assert!(turns.iter().all(Option::is_some));
        assert_eq!(cells.last().copied(), world.foods().next().map(|food| food.cell));
    }
}

#[test]
fn the_pilot_wins_a_game_that_someone_else_began() {
    for seed in 0..4 {
        let mut game = square(8 + seed as u32 % 2, &[]).game(seed);
        forage(&mut game, 20);
        assert!(is_won(&fly(game)), "seed {seed}");
    }
}

#[test]
fn the_pilot_notices_that_it_was_overruled() {
    let mut pilot = Pilot::new();
    let mut steps = 0;

    let game = testing::play(square(7, &[]).game(3), |world, _| {
        let turn = pilot.steer(world);
        steps += 1;
        [Direction::Up, Direction::Left, Direction::Down].get(steps - 1).copied().or(turn)
    });

    assert!(is_won(&game));
}

#[test]
fn the_pilot_leaves_an_apple_that_would_trap_it() {
    let game = board(
        "
        * @ . . . .
        > ^ . . . .
        ^ . . . # .
        ^ . . . . .
        ^ t . . . .
        ",
    );

    assert_eq!(Pilot::new().steer(game.world()), Some(Direction::Right));
}

#[test]
fn the_pilot_nearly_fills_a_board_without_lanes() {
    let game = fly(square(8, &[Twist::Portals]).game(0));
    assert!(game.world().solo().len() + 6 >= game.world().board().open_count());
}

#[test]
fn the_pilot_reaches_a_target_with_each_twist() {
    for &twist in Twist::VARIANTS {
        let setup = Setup { twists: [twist].into(), target: Some(15), ..Setup::default() };
        assert!(is_won(&fly(setup.validate().unwrap().game(1))), "{twist}");
    }
}

#[test]
fn rivals_finish_a_race_with_each_twist_that_a_party_allows() {
    let [(_, race), _] = testing::contests();

    for &twist in Twist::VARIANTS.iter().filter(|&&twist| race.clash(twist).is_none()) {
        let plan = Setup { twists: [twist].into(), ..race.clone() }.validate().unwrap();
        let mut rivals = [0, 1].map(|seed| Rival::new(Skill::Normal, seed));
        let game =
            testing::play(plan.game(1), |world, seat| rivals[seat.index()].steer(world, seat));

        assert!(game.world().snakes().any(|(_, it)| plan.rules().is_target_met(it)), "{twist}");
    }
}

#[test]
fn the_pilot_wins_chase() {
    let plan = Setup::of(Mode::Chase).validate().unwrap();
    assert!((0..20).filter(|&seed| is_won(&fly(plan.game(seed)))).count() >= 19);
}

#[test]
fn a_game_that_goes_nowhere_is_given_up() {
    let game = testing::play(square(6, &[Twist::Peaceful]).game(0), |_, _| None);
    assert!(game.is_running());
}

#[test]
fn each_skill_beats_the_one_below_it() {
    for (kind, setup) in testing::contests() {
        let hard_duels = if setup.target.is_some() { 12 } else { 3 };

        for (skills, duels) in
            [([Skill::Easy, Skill::Normal], 30), ([Skill::Normal, Skill::Hard], hard_duels)]
        {
            let winners: Vec<Skill> =
                (0..duels).filter_map(|seed| testing::duel(&setup, skills, seed)).collect();
            let wins = winners.iter().filter(|&&winner| winner == skills[1]).count();

            assert!(wins > 0 && 10 * wins >= 7 * winners.len(), "{kind}, {skills:?}: {winners:?}");
        }
    }
}

#[test]
fn a_person_usually_beats_easy() {
    for (kind, setup) in testing::contests() {
        let rounds: Vec<bool> =
            (0..30).filter_map(|seed| testing::person_beats(&setup, Skill::Easy, seed)).collect();
        assert!(2 * rounds.iter().filter(|&&won| won).count() > rounds.len(), "{kind}: {rounds:?}");
    }
}

#[test]
fn a_player_who_touches_no_key_loses_a_race_to_easy() {
    let [(_, race), _] = testing::contests();
    let plan = race.validate().unwrap();

    for seed in 0..30 {
        let mut rival = Rival::new(Skill::Easy, seed);
        let game = testing::play(plan.game(seed), |world, seat| {
            if seat == Seat::FIRST { None } else { rival.steer(world, seat) }
        });
        assert_eq!(game.phase(), Phase::BetweenRounds { winner: Some(Seat::ALL[1]) }, "{seed}");
    }
}

#[test]
fn rivals_leave_a_snake_its_place_to_come_back_to() {
    let [(_, race), _] = testing::contests();
    let plan = race.validate().unwrap();

    for (&skill, seed) in [Skill::Normal, Skill::Hard].iter().zip(0..) {
        let (mut rival, mut waits) = (Rival::new(skill, seed), Vec::new());
        testing::play(plan.game(seed), |world, seat| {
            waits.extend(world.comeback(Seat::FIRST).cloned());
            if seat == Seat::FIRST { None } else { rival.steer(world, seat) }
        });

        assert!(waits.len() > 30, "{skill}");
        assert!(waits.chunks(15).all(|wait| wait.iter().all(|it| it.spot == wait[0].spot)));
    }
}

#[test]
fn in_a_race_hard_does_not_give_way_to_one_who_has_more_to_lose() {
    let turn = |goal| {
        let mut game = board_with(
            "
            . . . . . . . . .
            . . . . . . . . .
            > @ . . * * * @ t
            . . . . . . . . .
            . . . . . . . . .
            ",
            |rules| (rules.goal, rules.target, rules.supply) = (goal, Some(9), Supply::Apples(1)),
        );
        // The other eats two, and both are then next to the third.
        game.play("..");
        Rival::new(Skill::Hard, 0).steer(game.world(), Seat::FIRST)
    };

    assert_eq!(turn(Goal::Race), Some(Direction::Right));
    assert_ne!(turn(Goal::Outlive), Some(Direction::Right));
}

#[test]
fn hard_cuts_off_a_snake_that_normal_lets_by() {
    let game = board(
        "
        > > > > > @ . . . .
        ^ > > > > > > @ . .
        ^ ^ . . . . . . . .
        ^ ^ . . . . . * . .
        ^ ^ . . . . . . . .
        ^ ^ . . . . . . . .
        ",
    );
    let turn = |skill| Rival::new(skill, 0).steer(game.world(), Seat::ALL[1]);

    assert_eq!(turn(Skill::Normal), Some(Direction::Down));
    assert_eq!(turn(Skill::Hard), Some(Direction::Up));
}

#[test]
fn a_rival_does_not_follow_the_tail_of_a_snake_that_may_eat() {
    let game = board(
        "
        . . . . . . .
        > > @ v . . .
        . . . v . . .
        . . . > @ * .
        . . . . . . .
        ",
    );
    let turn = Rival::new(Skill::Normal, 0).steer(game.world(), Seat::FIRST);

    assert!(matches!(turn, Some(Direction::Up | Direction::Down)));
}

#[test]
fn rivals_do_not_circle_an_apple_for_ever() {
    let size = Some(Size::new(7, 7));
    let plan = Setup { size, rivals: 1, ..Setup::default() }.validate().unwrap();

    for (skill, seed) in Skill::VARIANTS.iter().copied().flat_map(|skill| [(skill, 0), (skill, 1)])
    {
        let mut rivals = [seed, seed + 2].map(|seed| Rival::new(skill, seed));
        let game =
            testing::play(plan.game(seed), |world, seat| rivals[seat.index()].steer(world, seat));

        assert!(!game.is_running(), "{skill}, seed {seed}");
    }
}

#[test]
fn rivals_that_concede_end_a_round_even_where_there_are_no_walls() {
    let (size, twists) = (Some(Size::new(16, 16)), [Twist::Wrap].into());
    let plan = Setup { size, twists, rivals: 3, ..Setup::of(Mode::Arcade) }.validate().unwrap();
    let mut rivals = [0, 1, 2, 3].map(|seed| Rival::new(Skill::Hard, seed));
    let game = testing::play(plan.game(1), |world, seat| rivals[seat.index()].concede(world, seat));

    assert!(!game.is_running() && game.steps() < 300, "{}", game.steps());
}

#[test]
fn the_pilot_passes_a_one_cell_gap() {
    let rows =
        ["..@..#.....", ".....#.....", "...........", ".....#.....", ".....#.....", "###########"];
    let maze = Maze::parse(&rows.join("\n"), "").ok();
    let plan = Setup { maze, ..Setup::default() }.validate().unwrap();

    let scores: Vec<u32> = (0..5).map(|seed| fly(plan.game(seed)).world().solo().score()).collect();
    assert!(scores.iter().sum::<u32>() >= 5 * 18, "{scores:?}");
}
