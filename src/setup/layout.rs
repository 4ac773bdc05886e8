//! Where the snakes and the portals stand when a game begins.
//!
//! A replay stores the setup and lays it out again, so what is chosen here is
//! as fixed as the rules are.

use super::{Error, Maze, Mode, Setup, Twist};
use crate::game::{Board, Cell, Direction, Edge, Extra, Rules, Size, Start, Supply};
use std::cmp::Reverse;
use std::iter;

/// The headings to try. Right is first, since snakes head right wherever they can.
const HEADINGS: [Direction; 4] =
    [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
/// The clear cells ahead that make a start as safe as it needs to be.
const RUN_UP: usize = 5;
/// The cells ahead of a start that no portal or other snake may take.
const LANE: usize = 2;

pub fn lay_out(setup: &Setup, edge: Edge) -> Result<(Board, Vec<Start>), Error> {
    let size = setup.board_size();
    let snakes = setup.snakes();
    let mut board = Board::new(size, edge);

    let (length, growth) = match setup.mode {
        Mode::Classic => (3, 0),
        Mode::Arcade => (1, 0),
        Mode::Chase => (1, 5),
    };
    let start = |board: &Board, (head, facing)| lay_snake(board, head, facing, length, growth);

    let Some(maze) = &setup.maze else {
        let poses = open_starts(size, setup.mode, snakes);
        let starts = poses.into_iter().map(|pose| start(&board, pose)).collect();
        return Ok((board, starts));
    };

    maze.walls().for_each(|cell| board.raise_wall(cell));
    let first = maze_start(&mut board, maze).ok_or(Error::NoLoop)?;
    let mut starts = vec![start(&board, first)];

    while starts.len() < snakes.into() {
        let distances = board.distances(starts.iter().map(|start| start.body[0]));
        let taken = reserved(&board, &starts);

        let next = poses(&board)
            .map(|pose| start(&board, pose))
            .filter(|start| footprint(&board, start).all(|cell| !taken.contains(&cell)))
            .max_by_key(|start| {
                let head = start.body[0];
                (run_up(&board, head, start.facing), start.body.len(), distances.to(head))
            });

        starts.push(next.ok_or(Error::NoRoomForSnakes(snakes))?);
    }

    Ok((board, starts))
}

/// Several snakes stand like the sails of a windmill, so that none faces another.
fn open_starts(size: Size, mode: Mode, snakes: u8) -> Vec<(Cell, Direction)> {
    let (width, height) = (size.width as i32, size.height as i32);

    if snakes == 1 {
        let column = if mode == Mode::Chase { width / 2 } else { width / 3 };
        return vec![(Cell::new(height / 2, column), Direction::Right)];
    }

    let top = Cell::new(height / 4, width / 3);
    let side = Cell::new(height / 3, width - 1 - width / 4);
    let poses = [
        (top, Direction::Right),
        (size.mirror(top), Direction::Left),
        (side, Direction::Down),
        (size.mirror(side), Direction::Up),
    ];

    poses.into_iter().take(snakes.into()).collect()
}

/// Surveys the maze, and finds the first snake's head and heading.
fn maze_start(board: &mut Board, maze: &Maze) -> Option<(Cell, Direction)> {
    let size = board.size();

    let Some(head) = maze.head() else {
        *board = board.largest_part()?;
        let usual = Cell::new(size.height as i32 / 2, size.width as i32 / 3);

        return poses(board).min_by_key(|&(head, facing)| {
            let room = (run_up(board, head, facing), run_up(board, head, facing.opposite()).min(2));
            (Reverse(room), facing != Direction::Right, head.distance(usual))
        });
    };

    board.close_dead_ends(head);

    // From inside a dead end only one way leads out, and there is no turning back.
    let to_open = board.distances(size.cells().filter(|&cell| board.is_open(cell)));
    let depth = to_open.to(head)?;
    let leads_on = |way| {
        board.neighbor(head, way).is_ok_and(|next| depth == 0 || to_open.to(next) < Some(depth))
    };

    let facing = HEADINGS
        .into_iter()
        .filter(|&way| leads_on(way))
        .min_by_key(|&way| (way != Direction::Right, Reverse(run_up(board, head, way))))?;

    Some((head, facing))
}

/// Every open cell, with every heading that has another open cell ahead.
fn poses(board: &Board) -> impl Iterator<Item = (Cell, Direction)> {
    let open = board.size().cells().filter(|&cell| board.is_open(cell));
    open.flat_map(|cell| HEADINGS.map(|way| (cell, way)))
        .filter(|&(cell, way)| run_up(board, cell, way) > 0)
}

/// The cells in a straight line from `from`, which is the first of them.
fn line(board: &Board, from: Cell, way: Direction) -> impl Iterator<Item = Cell> {
    iter::successors(Some(from), move |&cell| board.neighbor(cell, way).ok())
}

fn run_up(board: &Board, head: Cell, facing: Direction) -> usize {
    line(board, head, facing).skip(1).take(RUN_UP).take_while(|&cell| board.is_open(cell)).count()
}

/// With no room for its body, a snake starts as a head and grows.
fn lay_snake(board: &Board, head: Cell, facing: Direction, length: usize, growth: u32) -> Start {
    let mut body: Vec<Cell> = line(board, head, facing.opposite()).take(length).collect();

    if body.len() < length {
        body.truncate(1);
    }

    Start { growth: growth + (length - body.len()) as u32, body, facing }
}

fn footprint(board: &Board, start: &Start) -> impl Iterator<Item = Cell> {
    let lane = line(board, start.body[0], start.facing).skip(1).take(LANE);
    start.body.iter().copied().chain(lane)
}

fn reserved(board: &Board, starts: &[Start]) -> Vec<Cell> {
    starts.iter().flat_map(|start| footprint(board, start)).collect()
}

/// Moves a lone snake off the middle rows, on which it would run into its reflection.
pub fn start_off_the_middle(rules: &mut Rules) -> Result<(), Error> {
    let (board, usual) = (&rules.board, &rules.starts[0]);
    let (size, length) = (board.size(), usual.body.len());
    let ideal = Cell::new(size.height as i32 / 4, usual.body[0].column);
    let is_off_the_middle =
        |start: &Start| footprint(board, start).all(|it| it.row.abs_diff(size.mirror(it).row) > 1);

    if !is_off_the_middle(usual) {
        let starts =
            poses(board).map(|(head, facing)| lay_snake(board, head, facing, length, usual.growth));
        let best = starts.filter(is_off_the_middle).min_by_key(|start| {
            let room = (run_up(board, start.body[0], start.facing), start.body.len());
            (Reverse(room), start.facing != Direction::Right, start.body[0].distance(ideal))
        });
        rules.starts[0] = best.ok_or(Error::NoRoomForTwist(Twist::Mirror))?;
    }
    Ok(())
}

/// Puts two portals in opposite quarters of the board, in the clear if it can.
pub fn link_portals(rules: &mut Rules) -> Result<(), Error> {
    /// The sites tried for each portal.
    const TRIALS: usize = 12;
    /// Nearer than this, a portal could lead to a cell that is next door anyway.
    const APART: u32 = 4;

    let board = &rules.board;
    let size = board.size();
    let taken = reserved(board, &rules.starts);
    let origin = rules.starts[0].body[0];

    let sites_near = |ideal: Cell| {
        let mut sites: Vec<Cell> =
            size.cells().filter(|&cell| board.is_open(cell) && !taken.contains(&cell)).collect();
        sites.sort_by_cached_key(|&cell| {
            let clear: usize = HEADINGS.map(|way| run_up(board, cell, way).min(2)).iter().sum();
            (Reverse(clear), cell.distance(ideal))
        });
        sites
    };

    let ideal = Cell::new(size.height as i32 / 5, size.width as i32 - 1 - size.width as i32 / 5);
    let linked = sites_near(ideal).into_iter().take(TRIALS).find_map(|one| {
        let distances = board.distances([one]);
        let far = sites_near(size.mirror(one))
            .into_iter()
            .filter(|&cell| distances.to(cell) >= Some(APART));

        far.take(TRIALS).find_map(|other| {
            let mut linked = board.clone();
            linked.link_portals([one, other]);
            linked.close_dead_ends(origin);

            let costs_only_its_cells = size.cells().all(|cell| {
                cell == one || cell == other || linked.is_open(cell) == board.is_open(cell)
            });
            costs_only_its_cells.then_some(linked)
        })
    });

    rules.board = linked.ok_or(Error::NoRoomForTwist(Twist::Portals))?;
    Ok(())
}

pub fn check_room_for_food(rules: &Rules) -> Result<(), Error> {
    let size = rules.board.size();
    let is_free = |cell| rules.starts.iter().all(|start| !start.body.contains(&cell));
    let free = size.cells().filter(|&cell| rules.board.is_open(cell) && is_free(cell));

    let (room, needed, error) = match rules.supply {
        Supply::Apples(apples) | Supply::ByExtra(apples) => {
            (free.count(), apples, Error::NoRoomForApples(apples))
        }
        Supply::Numbered => {
            let inner = free.filter(|&cell| size.inset(cell) >= Supply::NUMBER_INSET);
            (inner.count(), Supply::NUMBERS, Error::NoRoomForNumbers)
        }
        Supply::Laid(_) => return Ok(()),
    };

    if room >= needed.into() { Ok(()) } else { Err(error) }
}

pub fn check_room_for_target(rules: &Rules) -> Result<(), Error> {
    let lengths = rules.starts.iter().map(|start| start.body.len() + start.growth as usize);
    let room = match rules.supply {
        Supply::Apples(_) | Supply::ByExtra(_) | Supply::Laid(_) => {
            // A reflection takes as much room as the snake.
            let copies = if rules.has(Extra::Mirror) { 2 } else { 1 };
            (rules.board.open_count() / copies).saturating_sub(lengths.sum())
        }
        Supply::Numbered => Supply::NUMBERS.into(),
    };

    match rules.target {
        Some(asked) if !(1..=room).contains(&(asked as usize)) => {
            Err(Error::Target { asked, room })
        }
        _ => Ok(()),
    }
}
