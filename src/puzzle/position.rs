//! A puzzle part of the way through, and the rules of a move.

use crate::game::{Board, Cell, Direction};
use std::collections::{BTreeSet, VecDeque};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    /// The snake's cells, head first. There are two or more.
    pub snake: VecDeque<Cell>,
    pub apples: BTreeSet<Cell>,
}

impl Position {
    pub fn is_solved(&self) -> bool {
        self.apples.is_empty()
    }

    /// The position after a move, or `None` if the move is refused.
    pub fn after(mut self, way: Direction) -> Option<Self> {
        let head = self.board.neighbor(self.snake[0], way).ok()?;
        if self.is_solved() || head == self.snake[1] {
            return None;
        }
        if !self.apples.remove(&head) {
            self.snake.pop_back();
        }
        if self.snake.contains(&head) {
            return None;
        }

        self.snake.push_front(head);
        Some(self)
    }

    pub fn after_all(self, moves: &[Direction]) -> Option<Self> {
        moves.iter().try_fold(self, |position, &way| position.after(way))
    }
}
