//! A puzzle in words, for someone who cannot see it. Rows and columns count from 1.

use crate::app::language::t;
use crate::app::words;
use crate::game::{Cell, Direction, Edge, Game, World};
use crate::puzzle;

/// What is to be said next.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum News {
    /// The puzzle has only just been opened.
    #[default]
    Opened,
    BoardAskedFor,
    Moved,
    Ate,
    Blocked,
}

/// `key` is the name of the key that asks for the board, on a device that has one.
pub fn sentences(news: News, game: &Game, key: Option<String>) -> Vec<String> {
    let (world, left) = (game.world(), game.world().foods().count());

    let mut sentences = match news {
        News::Opened => return Vec::from_iter(key.map(|key| t!("spoken-offer", key = key))),
        News::BoardAskedFor => board(world),
        News::Moved => Vec::new(),
        News::Ate => vec![t!("spoken-ate", count = left)],
        News::Blocked => vec![t!("spoken-blocked").into()],
    };
    let Cell { row, column } = world.solo().head();
    sentences.push(t!("spoken-head", row = row + 1, column = column + 1));

    let sides = Direction::ALL
        .map(|way| t!("row-value", label = words::direction(way), value = beside(game, way)));
    sentences.push(words::list(sides));
    sentences
}

fn board(world: &World) -> Vec<String> {
    let (board, snake) = (world.board(), world.solo());
    let size = board.size();
    let mut sentences = vec![t!("spoken-size", rows = size.height, columns = size.width)];
    sentences.extend((board.edge() == Edge::Wrap).then(|| t!("spoken-wraps").into()));

    for row in 1..=size.height as i32 {
        let columns = |has: &dyn Fn(Cell) -> bool| {
            let cells = size.cells().filter(|&cell| cell.row + 1 == row && has(cell));
            Some(words::list(cells.map(|cell| (cell.column + 1).to_string())))
                .filter(|it| !it.is_empty())
        };
        let walls = columns(&|cell| !board.is_floor(cell));
        let apples = columns(&|cell| world.foods().any(|food| food.cell == cell));
        sentences.extend(walls.map(|it| t!("spoken-walls", row = row, columns = it)));
        sentences.extend(apples.map(|it| t!("spoken-apples", row = row, columns = it)));
    }

    let links = snake.body().iter().zip(snake.body().iter().skip(1));
    let ways = links.filter_map(|(&from, &to)| Some(words::way(board.direction(from, to)?).into()));
    sentences.push(t!("spoken-body", ways = words::list(ways)));
    sentences
}

fn beside(game: &Game, way: Direction) -> &'static str {
    let world = game.world();

    match world.board().neighbor(world.solo().head(), way) {
        Err(_) => t!("spoken-wall"),
        Ok(_) if puzzle::after_move(game, way).is_none() => t!("spoken-snake"),
        Ok(cell) if world.foods().any(|food| food.cell == cell) => t!("spoken-apple"),
        Ok(_) => t!("spoken-free"),
    }
}
