//! What is shown of a puzzle that is being solved, and its keys.

use super::keys::Message;
use super::solving::{self, Solving};
use crate::app::art::{Shape, Sprite, Symbol};
use crate::app::input::{Key, Keymap, Role, Shortcut};
use crate::app::language::t;
use crate::app::screen::dashboard::Card;
use crate::app::screen::figures::Figure;
use crate::app::screen::route::{Keeping, Route};
use crate::app::theme::Ink;
use crate::app::widget::{Ui, lettering};
use crate::app::words::{self, puzzles};
use crate::game::Direction;
use crate::profile::{Mark, Marks};
use crate::puzzle::{Answer, Hint, Number};
use crate::session::Session;

/// Those that have buttons on the card.
fn offers(solving: &Solving, session: &Session, marks: &Marks) -> Keymap<Message> {
    let (number, restart) = (Number::of(solving.puzzle()), Key::Letter('r'));

    if !session.is_won() {
        return Keymap::new()
            .key(Key::Letter('x'), t!("undo"), Message::Puzzle(solving::Message::Undo))
            .key(Key::Tab, t!("hint"), Message::Puzzle(solving::Message::AskForHint))
            .key(restart, t!("restart"), Message::Restart);
    }

    let onward = match (solving.keeping(), number.and_then(|_| marks.next_after(number))) {
        (Keeping::Kept, Some(next)) => {
            let route = Route::puzzle(next.built_in().puzzle.clone());
            Shortcut::new(Role::Confirm, t!("next"), Message::Open(route))
        }
        _ => Shortcut::new(Role::Confirm, t!("done"), Message::Back),
    };
    let keys = Keymap::new().with(Some(onward)).key(restart, t!("retry"), Message::Restart);

    if number.is_none() && solving.keeping() == Keeping::Kept {
        keys.key(Key::Chord('s'), t!("pasted-keep"), Message::Puzzle(solving::Message::Keep))
    } else {
        keys.key(Key::Chord('c'), t!("copy"), Message::Puzzle(solving::Message::Copy))
    }
}

pub fn keys(solving: &Solving, session: &Session, marks: &Marks) -> Keymap<Message> {
    let keys = offers(solving, session, marks)
        .key(Role::Back, t!("back"), Message::Back)
        .hidden(Role::Destroy, Message::Puzzle(solving::Message::Undo))
        .hidden(Key::Chord('z'), Message::Puzzle(solving::Message::Undo))
        .hidden(Key::Chord('c'), Message::Puzzle(solving::Message::Copy));

    match solving.keeping() {
        Keeping::Kept => keys.hidden(Key::Chord('s'), Message::Puzzle(solving::Message::Keep)),
        // The key that began a trial leads back too.
        Keeping::Trial => keys.hidden(Key::Letter('g'), Message::Back),
    }
}

pub fn figures(solving: &Solving) -> Vec<Figure> {
    let (moves, par) = (solving.moves().len(), solving.par());
    let ink = if par.is_some_and(|par| moves > par) { Ink::Muted } else { Ink::Plain };
    let undo = match solving.hint() {
        Some(Some(Hint::Undo(count) | Hint::UndoAtMost(count))) => Some(count),
        _ => None,
    };

    let moves = Figure::new(Shape::Arrow(Direction::Right), t!("figure-moves"), moves);
    let par = par.map(|par| Figure { ink, ..Figure::new(Symbol::Star, t!("figure-par"), par) });
    let undo = undo.map(|count| Figure {
        ink: Ink::Alarm,
        ..Figure::new(Shape::Arrow(Direction::Left), t!("undo"), count)
    });
    [Figure { is_main: true, ..moves }].into_iter().chain(par).chain(undo).collect()
}

pub fn title(solving: &Solving) -> Vec<String> {
    let names = [t!("puzzle").into(), puzzles::name(solving.puzzle())];
    names.into_iter().chain(figures(solving).into_iter().map(|figure| figure.title)).collect()
}

/// The cell that a hint leads to.
pub fn hint_marks(solving: &Solving, session: &Session) -> Vec<Sprite> {
    let Some(Some(Hint::Move { way, .. })) = solving.hint() else { return Vec::new() };
    let next = session.world().board().neighbor(session.world().solo().head(), way);
    next.into_iter()
        .flat_map(|cell| [Shape::Ring.on(cell).scaled(0.65), Shape::Arrow(way).on(cell)])
        .collect()
}

pub fn card<'a>(ui: Ui, solving: &Solving, session: &Session, marks: &Marks) -> Card<'a, Message> {
    let (card, moves) = (Card::new(offers(solving, session, marks)), solving.moves().len());

    if !session.is_won() {
        let (advice, ink) = advice(solving, session);
        let name = lettering(ui, puzzles::name(solving.puzzle()), 20.0);
        return Card { extra: Some(name.into()), ..card }.line(advice, ink);
    }

    let (headline, symbol, line) = match (solving.mark(), solving.par()) {
        (Mark::Star, _) => (t!("puzzle-star"), Symbol::Star, t!("puzzle-star-about").into()),
        (_, Some(par)) if par == moves => {
            (t!("puzzle-solved"), Symbol::Tick, t!("puzzle-hinted").into())
        }
        (_, Some(par)) => (t!("puzzle-solved"), Symbol::Tick, t!("puzzle-over-par", count = par)),
        (_, None) => (t!("puzzle-solved"), Symbol::Tick, puzzles::name(solving.puzzle())),
    };
    let card = Card { picture: Some(symbol.into()), hero: Some(moves.to_string()), ..card };
    card.headed(headline, Ink::Gold).line(line, Ink::Plain)
}

fn advice(solving: &Solving, session: &Session) -> (String, Ink) {
    let Some(hint) = solving.hint() else {
        return match (Number::of(solving.puzzle()), solving.answer()) {
            _ if !Direction::ALL.into_iter().any(|way| session.can_move(way)) => {
                (t!("puzzle-stuck").into(), Ink::Alarm)
            }
            (Some(number), _) => (puzzles::idea(number).into(), Ink::Plain),
            (None, Some(answer @ (Answer::NoSolution | Answer::TooHard))) => {
                (puzzles::answer(answer), Ink::Muted)
            }
            (None, _) => (t!("puzzle-aim").into(), Ink::Plain),
        };
    };

    let words = match hint {
        None => return (t!("par-searching").into(), Ink::Muted),
        Some(Hint::Move { way, left }) => {
            let way = words::way(way);
            if solving.par().is_some_and(|par| solving.moves().len() + left > par) {
                t!("hint-move-over-par", way = way)
            } else {
                t!("hint-move", way = way)
            }
        }
        Some(Hint::Undo(count)) => t!("hint-undo", count = count),
        Some(Hint::UndoAtMost(count)) => t!("hint-undo-at-most", count = count),
        Some(Hint::NoSolution) => t!("par-no-solution").into(),
        Some(Hint::Unknown) => t!("hint-unknown").into(),
    };
    (words, Ink::Accent)
}
