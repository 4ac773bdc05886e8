//! How often the coach proves its answer, and how long it takes.

use super::measure::{self, print_memory};
use crate::coach::{self, Lesson, Verdict, testing};
use crate::game::{Cell, Seat};
use crate::pilot::Rival;
use crate::replay::VerifiedReplay;
use crate::setup::{Plan, Skill, Twist};
use std::time::{Duration, Instant};

const GAMES: u64 = 1000;

/// Plays a run from a seed and the length to which the snake is first grown.
type Player = fn(u64, usize) -> Option<VerifiedReplay>;

pub fn run() {
    report("A careless player", |seed, length| {
        testing::careless_run(&Plan::default(), seed, length)
    });
    report("One who counts the room", |seed, length| {
        let mut rival = Rival::new(Skill::Normal, seed);
        testing::lost_run(&Plan::default(), seed, length, |world| rival.steer(world, Seat::FIRST))
    });
    print_memory();

    let (open, door) = (testing::orchard(100, &[]), Cell::new);
    for (name, length, door) in [
        ("Long trap", 2500, door(60, 50)),
        ("Long trap", 4500, door(60, 30)),
        ("Roomy pocket", 2500, door(60, 36)),
        ("Crowded board", 9000, door(94, 50)),
    ] {
        report_large(name, testing::walled_in_run(&open, length, door));
    }
    for (name, twists, length) in [
        ("Walls and poison", &[Twist::Walls, Twist::Poison][..], 1000),
        ("Monster", &[Twist::Monster], 1000),
        ("Monster and wrap", &[Twist::Monster, Twist::Wrap], 500),
    ] {
        report_large(name, testing::careless_run(&testing::orchard(100, twists), 1, length));
    }
    print_memory();
}

fn report_large(name: &str, replay: Option<VerifiedReplay>) {
    let replay = replay.expect("the run is lost");
    let (review, slices) = measure::slices(coach::lesson(replay.clone()));
    let verdict = review.map_or_else(
        |error| error.to_string(),
        |it| {
            format!("{} moves back, proved: {}", it.review.moves_before_crash, it.review.is_proved)
        },
    );

    println!(
        "{name}, 100x100, length {}: {verdict}. {}",
        replay.seek(u64::MAX).game().world().solo().len(),
        measure::describe(&slices),
    );
}

fn report(name: &str, player: Player) {
    let (mut times, mut proved, mut traps) = (Vec::new(), 0, 0);
    let (mut got_out, mut lasted, mut turns, mut named) = (0, 0, 0, 0);
    let mut moves_back = Vec::new();

    for index in 0..GAMES {
        let (replay, start) = (lost_run(player, index), Instant::now());
        let lesson = testing::lesson(&replay);
        let Lesson { review, way_out, mistake, .. } = &lesson;

        times.push(start.elapsed());
        proved += u32::from(review.is_proved);
        traps += u32::from(review.kind == Verdict::Trap);
        named += u32::from(review.kind == Verdict::Trap && mistake.is_some());

        let [at_end_of_line, later] = testing::practise(&lesson, index);
        got_out += u32::from(testing::can_escape(&lesson, &at_end_of_line));
        lasted += u32::from(later.is_running());
        turns += way_out.moves.windows(2).filter(|pair| pair[0].1 != pair[1].1).count();
        moves_back.push(review.lost_at - 1 - way_out.start);
    }

    times.sort();
    let in_time = times.iter().filter(|&&time| time <= Duration::from_millis(50)).count();
    let [median, most, slowest] =
        [50, 95, 100].map(|percent| times[(times.len() - 1) * percent / 100]);

    println!(
        "{name}, {GAMES} games: {traps} traps, {proved} proved, {in_time} answered within 50 ms"
    );
    moves_back.sort();
    println!(
        "{named} traps have a rule. A way out has {:.1} turns, and begins {} moves before the mistake \
         by the median. Following it, {got_out} get out, and {lasted} last to the end of the escape.",
        turns as f64 / GAMES as f64,
        moves_back[moves_back.len() / 2],
    );
    println!("Median {median:.1?}, 95% within {most:.1?}, slowest {slowest:.1?}");
}

/// In every third, the snake is first grown to between 50 and 150.
fn lost_run(player: Player, index: u64) -> VerifiedReplay {
    let length = if index.is_multiple_of(3) { 50 + (index * 100 / GAMES) as usize } else { 0 };
    let is_long_enough =
        |replay: &VerifiedReplay| replay.seek(u64::MAX).game().world().solo().len() >= length;

    let mut runs = (0..).filter_map(|again| player(index + again * GAMES, length));
    runs.find(is_long_enough).expect("the seeds never run out")
}
