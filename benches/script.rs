//! The scripted game: its speed beside plain Python, the cost of a move as the
//! snake grows, and its memory on the largest board.
//!
//! `cargo bench --bench script`

use iced_snake::Direction::{self, Down, Left, Right, Up};
use iced_snake::Scripted;
use std::error::Error;
use std::fs;
use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::iter::repeat_n;
use std::process::{Command, Stdio};
use std::time::Instant;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PROGRAM: &str = env!("CARGO_BIN_EXE_iced-snake");
const PEER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/script/plain.py");
const MOVES: usize = 10_000_000;
const LARGEST_SIDE: u32 = 1_000_000;
/// Each time is the best of this many, since a busy machine only ever adds to it.
const RUNS: usize = 5;

fn main() -> Result<()> {
    beside_python()?;
    cost_by_length()?;
    memory()
}

/// A snake that eats its way along a closed path until it has its length, and then laps it.
struct Course {
    side: u32,
    lap: Vec<Direction>,
    length: usize,
}

impl Course {
    /// Through every cell of a board with an even side: to and fro, and back up the first column.
    fn winding(side: u32, length: usize) -> Self {
        let cells = side as usize;
        let mut lap = vec![Right];
        for row in 0..cells {
            lap.extend(repeat_n(if row % 2 == 0 { Right } else { Left }, cells - 2));
            lap.push(if row + 1 < cells { Down } else { Left });
        }
        lap.extend(repeat_n(Up, cells - 1));
        Self { side, lap, length }
    }

    /// Round a vast square on the largest board, so that the body is spread as thinly as can be.
    fn vast(length: usize) -> Self {
        let lap = [Right, Down, Left, Up].into_iter().flat_map(|way| repeat_n(way, 50_000));
        Self { side: LARGEST_SIDE, lap: lap.collect(), length }
    }

    fn moves(&self, count: usize) -> impl Iterator<Item = Direction> {
        self.lap.iter().copied().cycle().take(count)
    }

    fn food(&self) -> impl Iterator<Item = [u32; 2]> {
        self.moves(self.length - 1).scan([0, 0], |cell, way| {
            let [row, column] = *cell;
            *cell = match way {
                Up => [row - 1, column],
                Down => [row + 1, column],
                Left => [row, column - 1],
                Right => [row, column + 1],
            };
            Some(*cell)
        })
    }

    fn json(&self, moves: usize) -> String {
        let letter = |way| match way {
            Up => 'U',
            Down => 'D',
            Left => 'L',
            Right => 'R',
        };
        let game = serde_json::json!({
            "width": self.side,
            "height": self.side,
            "food": self.food().collect::<Vec<_>>(),
            "moves": self.moves(moves).map(letter).collect::<String>(),
        });
        format!("{game}\n")
    }

    fn nanoseconds_a_move(&self) -> Result<f64> {
        let mut game = Scripted::new(self.side, self.side, self.food())?;
        let mut moves = self.moves(usize::MAX);
        let mut play =
            |count| moves.by_ref().take(count).map(|way| black_box(game.step(way))).last();
        play(self.length);

        let mut best = f64::INFINITY;
        for _ in 0..RUNS {
            let start = Instant::now();
            assert_eq!(play(MOVES), Some(Some(self.length as u32 - 1)));
            best = best.min(start.elapsed().as_secs_f64());
        }
        Ok(best * 1e9 / MOVES as f64)
    }
}

fn beside_python() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (input, output) = (folder.path().join("game.json"), folder.path().join("scores.json"));
    fs::write(&input, Course::winding(30, 450).json(MOVES))?;

    let time = |program: &str, argument: &str| -> Result<(f64, String)> {
        let mut command = Command::new(program);
        command.arg(argument).arg(&input).stdout(fs::File::create(&output)?);
        let start = Instant::now();
        let status = command.status().map_err(|error| format!("cannot run {program}: {error}"))?;
        let seconds = start.elapsed().as_secs_f64();
        assert!(status.success(), "{program} failed");
        Ok((seconds, fs::read_to_string(&output)?))
    };

    let (mut ours, mut python) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..RUNS {
        let (our_time, our_scores) = time(PROGRAM, "script")?;
        let (python_time, python_scores) = time("python3", PEER)?;
        assert!(our_scores.trim_end().ends_with(",449]"), "the snake did not last");
        assert!(our_scores.trim_end() == python_scores.trim_end(), "the answers differ");
        (ours, python) = (ours.min(our_time), python.min(python_time));
    }

    println!("A snake of 450 on 30x30, {MOVES} moves, whole process");
    println!("  iced-snake    {ours:.3} s");
    println!("  plain Python  {python:.3} s");
    println!("  {:.1} times as fast (the aim is at least 15)", python / ours);
    Ok(())
}

fn cost_by_length() -> Result<()> {
    println!("One move at length 10 and at length 100000 (the aim is at most 3 times)");

    for (name, short, long) in [
        ("coiled on 400x400", Course::winding(400, 10), Course::winding(400, 100_000)),
        ("stretched on the largest board", Course::vast(10), Course::vast(100_000)),
    ] {
        let (short, long) = (short.nanoseconds_a_move()?, long.nanoseconds_a_move()?);
        println!("  {name}: {short:.1} ns and {long:.1} ns, {:.2} times", long / short);
    }
    Ok(())
}

fn memory() -> Result<()> {
    let mut child =
        Command::new(PROGRAM).arg("script").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;

    input.write_all(Course::vast(10_001).json(10_000).as_bytes())?;
    let mut scores = String::new();
    BufReader::new(output).read_line(&mut scores)?;
    assert!(scores.trim_end().ends_with(",10000]"), "the snake did not last");

    // The process is waiting for another game, so the system still has its figures.
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    drop(input);
    child.wait()?;

    println!("10000 moves on the largest board, eating at each (the aim is at most 20 MiB)");
    match status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB")) {
        Some(kibibytes) => {
            println!("  {:.1} MiB at most", kibibytes.trim().parse::<f64>()? / 1024.0)
        }
        None => println!("  measured only on Linux"),
    }
    Ok(())
}
