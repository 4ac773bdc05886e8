//! Boards drawn as text, so that a rule's test reads like the rule.
//!
//! `@` is a head. Its body is arrows, each pointing at the segment before it,
//! and may end in a tail `t`. `*` is an apple, a digit is numbered food, `#` a
//! wall, `O` a portal, `!` the toadstool, `M` the monster and `.` floor. Two `a` are a pair,
//! `w` is an apple that flies down to the right, `f` a firefly, `c` a crate and `x` a mark.

use super::*;
use crate::setup::Plan;

/// A game on the drawn board, under Classic's rules.
pub fn board(drawing: &str) -> Game {
    board_with(drawing, |_| {})
}

/// A game on the drawn board with these extras. An extra that lays its own food lays one at a time.
pub fn board_of(extras: &[Extra], drawing: &str) -> Game {
    board_with(drawing, |rules| {
        extras.iter().for_each(|&extra| rules.add(extra));
        if extras.iter().any(|it| matches!(it, Extra::Pairs | Extra::Crates | Extra::Lasso)) {
            rules.supply = Supply::ByExtra(1);
        }
    })
}

pub fn at(row: i32, column: i32) -> Cell {
    Cell::new(row, column)
}

/// What the first snake has crashed into.
pub fn cause(game: &Game) -> Option<Cause> {
    game.world().solo().crash().map(|crash| crash.cause)
}

/// A game on the drawn board, under Classic's rules as `change` leaves them.
pub fn board_with(drawing: &str, change: impl FnOnce(&mut Rules)) -> Game {
    let rows: Vec<Vec<char>> = drawing
        .lines()
        .map(|line| line.chars().filter(|mark| !mark.is_whitespace()).collect())
        .filter(|row: &Vec<char>| !row.is_empty())
        .collect();
    let size = Size::new(rows[0].len() as u32, rows.len() as u32);
    let mark =
        |cell: Cell| size.contains(cell).then(|| rows[cell.row as usize][cell.column as usize]);
    let find = |wanted| size.cells().filter(move |&cell| mark(cell) == Some(wanted));

    let mut rules = Plan::default().rules().clone();
    rules.starts = find('@').map(|head| trace(head, mark)).collect();
    rules.board = Board::new(size, Edge::Solid);
    if rules.starts.len() > 1 {
        rules.goal = Goal::Outlive;
    }

    change(&mut rules);
    find('#').for_each(|cell| rules.board.raise_wall(cell));
    if let [one, other] = find('O').collect::<Vec<_>>()[..] {
        rules.board.link_portals([one, other]);
    }
    rules.board.close_dead_ends(rules.starts[0].body[0]);

    let mut game = Game::bare(World::new(Arc::new(rules), 0), 0);
    for (mark, thing) in [('!', Thing::Toadstool), ('c', Thing::Crate), ('x', Thing::Mark)] {
        game.world.things.extend(find(mark).map(|cell| (cell, thing)));
    }

    let foods = [
        ('*', FoodKind::Apple),
        ('a', FoodKind::Paired(1)),
        ('w', FoodKind::Winged([Direction::Down, Direction::Right])),
        ('f', FoodKind::Firefly),
    ];
    for (mark, kind) in foods.into_iter().chain(('1'..='9').zip((1..).map(FoodKind::Numbered))) {
        game.world.foods.extend(find(mark).map(|cell| Food::new(cell, kind)));
    }
    if let Some(cell) = find('M').next() {
        game.world.monster = Some(Monster { cell, last_move: None });
        game.due.monster = Millis(1_000);
    }

    assert!(game.world.has_food(), "a board with no food on it is already won");
    game
}

fn trace(head: Cell, mark: impl Fn(Cell) -> Option<char>) -> Start {
    let mut start = Start { body: vec![head], facing: Direction::Right, growth: 0 };

    loop {
        let last = start.body[start.body.len() - 1];
        let behind = |wanted: &dyn Fn(Direction) -> char| {
            Direction::ALL
                .into_iter()
                .find(|&way| mark(last.toward(way.opposite())) == Some(wanted(way)))
        };
        let Some(way) = behind(&arrow).or_else(|| behind(&|_| 't')) else {
            return start;
        };

        if last == head {
            start.facing = way;
        }
        start.body.push(last.toward(way.opposite()));
        if mark(last.toward(way.opposite())) == Some('t') {
            return start;
        }
    }
}

fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Up => '^',
        Direction::Down => 'v',
        Direction::Left => '<',
        Direction::Right => '>',
    }
}

impl Game {
    /// Moves the first snake once for each letter. A dot is a step with no turn.
    pub fn play(&mut self, letters: &str) {
        for letter in letters.chars() {
            while self.is_running() && !self.snakes_are_due() {
                self.step([None; Seat::MAX]);
            }
            self.step([Direction::from_letter(letter), None, None, None]);
        }
    }

    /// Moves the monster, whether it is due or not.
    pub fn let_monster_move(&mut self) {
        self.move_monster();
    }
}
