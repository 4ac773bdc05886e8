//! The walls, the snake and the apples with which a puzzle begins.

use super::fault::{Fault, SIDES};
use super::hint::{self, Hint};
use super::position::Position;
use super::search::{self, Answer, MOST_WORK};
use crate::game::{Board, Cell, Direction, Game, Goal, Millis, Pace, Start, Supply};
use crate::setup::{Maze, Plan};
use std::collections::{BTreeSet, VecDeque};

/// A puzzle that is well formed, but need not have a solution.
#[derive(Debug, Clone, Eq)]
pub struct Puzzle {
    maze: Maze,
    body: Vec<Direction>,
    start: Position,
}

/// Puzzles are told apart by their shape, and not by their names.
impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start
    }
}

impl Puzzle {
    /// `body` is the way from the maze's head to the tip of the tail.
    pub fn new(
        maze: Maze,
        body: Vec<Direction>,
        apples: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, Fault> {
        let (size, apples) = (maze.size(), BTreeSet::from_iter(apples));
        if !SIDES.contains(&size.width) || !SIDES.contains(&size.height) {
            return Err(Fault::Size);
        }

        let board = maze.board();
        let mut snake = VecDeque::from([maze.head().ok_or(Fault::NoHead)?]);

        for (segment, &way) in (1..).zip(&body) {
            let cell = board.neighbor(snake[segment - 1], way);
            let cell = cell.map_err(|_| Fault::BodyOffFloor(segment))?;
            if snake.contains(&cell) {
                return Err(Fault::BodyCrosses(segment));
            }
            snake.push_back(cell);
        }

        for &apple in &apples {
            if !size.contains(apple) || maze.is_wall(apple) {
                return Err(Fault::AppleOffFloor(apple));
            }
            if snake.contains(&apple) {
                return Err(Fault::AppleUnderSnake(apple));
            }
        }

        if body.is_empty() {
            Err(Fault::NoBody)
        } else if apples.is_empty() {
            Err(Fault::NoApples)
        } else {
            Ok(Self { maze, body, start: Position { board, snake, apples } })
        }
    }

    pub fn name(&self) -> &str {
        self.maze.name()
    }

    pub fn named(self, name: &str) -> Self {
        Self { maze: self.maze.named(name), ..self }
    }

    /// The puzzle's size, walls, head and edges. They need not be playable as a maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The puzzle's board, on which no floor is closed.
    pub fn board(&self) -> &Board {
        &self.start.board
    }

    /// The way from the head to the tip of the tail. It has one step or more.
    pub fn body(&self) -> &[Direction] {
        &self.body
    }

    /// The snake's cells, head first.
    pub fn snake(&self) -> impl ExactSizeIterator<Item = Cell> + '_ {
        self.start.snake.iter().copied()
    }

    /// The apples, in reading order.
    pub fn apples(&self) -> impl ExactSizeIterator<Item = Cell> + '_ {
        self.start.apples.iter().copied()
    }

    /// The game after as many of these moves as can be made. A step is as long as a move's glide.
    pub fn game_after(&self, moves: &[Direction]) -> Game {
        let start =
            Start { body: self.snake().collect(), facing: self.body[0].opposite(), growth: 0 };

        let plan = Plan::default().with_rules(|rules| {
            (rules.board, rules.starts) = (self.board().clone(), vec![start]);
            (rules.supply, rules.goal) = (Supply::Laid(self.apples().collect()), Goal::ClearFood);
            rules.pace = Pace::Steady(Millis(110));
        });
        let mut game = plan.game(0);
        let _ = moves.iter().try_for_each(|&way| after_move(&game, way).map(|next| game = next));
        game
    }

    /// A job.
    pub async fn solve(&self) -> Answer {
        search::solve(&self.start, MOST_WORK).await
    }

    /// A job. `moves` are those made from the start, without any that were refused or undone.
    pub async fn hint(&self, moves: &[Direction]) -> Hint {
        hint::find(&self.start, moves, MOST_WORK).await
    }

    #[cfg(any(test, feature = "bench"))]
    pub(super) fn start(&self) -> &Position {
        &self.start
    }
}

/// The game of a puzzle one move on. A move that would be fatal is refused, and so is one backward.
pub fn after_move(game: &Game, way: Direction) -> Option<Game> {
    let mut next = game.clone();
    next.step([Some(way), None, None, None]);

    let snake = next.world().solo();
    (game.is_running() && snake.is_alive() && snake.facing() == way).then_some(next)
}

/// Moves or a body, as U, D, L and R.
pub fn letters(ways: &[Direction]) -> String {
    ways.iter().map(|way| way.letter()).collect()
}
