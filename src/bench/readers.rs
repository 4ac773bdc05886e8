//! Every reader of outside text, for the fuzzers in `tests/fuzz`.
//!
//! Each takes any bytes, uses what it reads as the game would, and panics only
//! if something that should always hold does not.

use crate::cli::script::reader;
use crate::code::{self, Shared};
use crate::format::{self, Format};
use crate::game::{Direction, Seat};
use crate::profile::{Change, Entry, KeyCode, Scores, Settings, Slot, ThemeName};
use crate::puzzle::Puzzle;
use crate::replay::{Playback, Replay, Run, VerifiedReplay};
use crate::scripted::Scripted;
use crate::session::Save;
use crate::setup::{Maze, Mode, Plan, Setup, Twist};
use crate::store::settings;
use crate::text;
use jiff::Timestamp;
use std::fmt::Debug;
use std::hint::black_box;
use std::time::Duration;

/// Longer replays find nothing more, and would take all of the fuzzer's time.
const MOST_STEPS: u64 = 2000;

/// A maze that opens can be stored, and played under any rules that accept it.
pub fn maze(bytes: &[u8]) {
    let Ok(maze) = Maze::parse(&text::readable(bytes), "fuzz") else { return };
    let saved =
        maze.write_over(&text::readable(bytes)).expect("a file that opens can be written over");
    assert_eq!(Maze::parse(&saved, "").as_ref(), Ok(&maze));

    let twists = [Twist::Portals, Twist::Walls, Twist::Poison, Twist::Monster].into();
    let plain = Setup { maze: Some(maze), ..Setup::default() };
    let chase = Setup { mode: Mode::Chase, twists: [Twist::Wrap].into(), ..plain.clone() };
    let party = Setup { players: 4, twists, ..plain.clone() };

    for plan in [plain, chase, party].iter().flat_map(Setup::validate) {
        let mut run = Run::new(plan, 1, 1.into(), Timestamp::UNIX_EPOCH);
        for &byte in bytes.iter().rev().take(20) {
            run.step([Direction::ALL.get(usize::from(byte % 8)).copied(); Seat::MAX]);
        }
        assert_round_trip(&run.replay());
    }
}

/// A puzzle that opens can be saved and shared, and its search can begin.
pub fn puzzle(bytes: &[u8]) {
    let Ok(puzzle) = Puzzle::parse(&text::readable(bytes), "fuzz") else { return };
    let saved =
        puzzle.write_over(&text::readable(bytes)).expect("a file that opens can be written over");
    assert_eq!(Puzzle::parse(&saved, "").as_ref(), Ok(&puzzle));
    black_box(crate::job::finish_within(Duration::from_millis(2), puzzle.solve()));

    let shared = Shared::Puzzle(puzzle);
    assert_eq!(Shared::find(&shared.encode()), Ok(shared));
}

/// Watching, verifying and resuming agree on whether a replay is good.
pub fn replay(bytes: &[u8]) {
    let Some(replay) = decode::<Replay>(bytes) else { return };
    black_box(replay.setup.name());

    if replay.result.steps > MOST_STEPS {
        return drop(Playback::new(replay));
    }

    match (
        VerifiedReplay::new(replay.clone()),
        crate::job::finish(Run::restore(replay.clone(), |_| {}, |_| {})),
    ) {
        (Ok(verified), Ok(run)) => {
            assert_eq!(verified.seek(u64::MAX).game().world(), run.game().world())
        }
        (verified, run) => assert!(verified.is_err() && run.is_err()),
    }
}

/// A code that opens comes back alike from its own code, and its run is as safe to check as a file.
pub fn code(bytes: &[u8]) {
    for shared in Shared::find(&text::readable(bytes)).into_iter().chain(code::unpack_any(bytes)) {
        assert_eq!(Shared::find(&shared.encode()).as_ref(), Ok(&shared));

        if let Shared::Run(run) = shared {
            replay(format::encode(&*run).as_bytes());
        }
    }
}

/// A saved run that resumes can be played on, and its replay is then good.
pub fn save(bytes: &[u8]) {
    let Some(Save { run, ghost, .. }) = decode(bytes) else { return };
    let mut ghost = ghost.and_then(|ghost| Playback::new(ghost).ok());
    let is_short = run.result.steps <= MOST_STEPS;
    let Some(Ok(mut run)) = is_short.then(|| crate::job::finish(Run::restore(run, |_| {}, |_| {})))
    else {
        return;
    };

    for turn in Direction::ALL.repeat(4) {
        run.step([Some(turn); Seat::MAX]);
        ghost.iter_mut().for_each(Playback::step);
    }
    VerifiedReplay::new(run.replay()).expect("the game's own replays are good");
}

/// Tables that open can be shown, and added to.
pub fn scores(bytes: &[u8]) {
    let Some(mut scores) = decode::<Scores>(bytes) else { return };
    let entry = Entry { score: 1, ..Entry::of(&Run::fresh(Plan::default())) };
    let mut changes = Vec::new();

    for table in scores.tables() {
        black_box((table.setup.name(), table.setup.validate().is_ok()));
        for entry in &table.entries {
            black_box((entry.day(), entry.ms.to_string()));
        }
        changes.push(Change::Attempt(table.setup.clone()));
        changes.push(Change::Score(table.setup.clone(), entry.clone()));
    }

    changes.iter().for_each(|change| scores.apply(change));
    assert_round_trip(&scores);
}

/// A change that is written into the settings is what the next launch reads.
pub fn settings(bytes: &[u8]) {
    let source = text::readable(bytes);
    let (old, problems) = settings::parse(&source);

    let theme = if old.theme == ThemeName::Lcd { ThemeName::Candy } else { ThemeName::Lcd };
    let mut new =
        Settings { theme, grid: !old.grid, volume: (old.volume + 1) % 100, ..old.clone() };
    if let (true, Some(key)) = (problems.is_empty(), KeyCode::named("T")) {
        let _ = new.keys.bind(Slot { seat: Seat::FIRST, direction: Direction::Up }, key);
    }

    match settings::edit(Some(&source), &old, &new) {
        Ok(edited) => assert_eq!(settings::parse(&edited).0, new, "{edited}"),
        Err(refusal) => assert!(!problems.is_empty(), "a good file is refused: {refusal}"),
    }
}

/// Every game of a script that is accepted can be played to its last move.
pub fn script(bytes: &[u8]) {
    let mut reader = reader::Reader::new(text::decoder(bytes));

    while let Ok(Some(_)) = reader.find_game()
        && let Ok(script) = reader.read_game()
        && let Ok(mut game) = Scripted::new(script.width, script.height, script.food)
    {
        let scores: Vec<_> = script.moves.iter().map(|&way| game.step(way)).collect();
        assert!(scores.iter().flatten().is_sorted());
        assert!(scores.iter().skip_while(|score| score.is_some()).all(Option::is_none));
    }
}

fn decode<T: Format + PartialEq + Debug>(bytes: &[u8]) -> Option<T> {
    format::decode(&text::readable(bytes)).ok().inspect(assert_round_trip)
}

fn assert_round_trip<T: Format + PartialEq + Debug>(content: &T) {
    assert_eq!(format::decode::<T>(&format::encode(content)).ok().as_ref(), Some(content));
}
