//! What is shown of a puzzle that is being solved, and its keys.

use super::Message;
use crate::app::art::{Shape, Sprite, Symbol};
use crate::app::input::{Key, Keymap, Role, Shortcut};
use crate::app::language::t;
use crate::app::screen::parts::dashboard::Card;
use crate::app::screen::parts::figures::Figure;
use crate::app::screen::route::{Route, Solver};
use crate::app::theme::Ink;
use crate::app::widget::{Ui, lettering};
use crate::app::words::{self, puzzles};
use crate::game::{Direction, Game};
use crate::profile::{HalfPlayed, Mark, Marks};
use crate::puzzle::{self, Answer, Hint, Number};

/// How a puzzle stands.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub played: &'a HalfPlayed,
    pub game: &'a Game,
    pub solver: Solver,
    /// What the search has proved of a puzzle that is not built in.
    pub answer: Option<&'a Answer>,
    /// Once a hint has been asked for, this holds it, or none while it is looked for.
    pub hint: Option<Option<Hint>>,
}

impl Position<'_> {
    pub fn par(self) -> Option<usize> {
        Number::of(&self.played.puzzle).map(|it| it.built_in().par).or_else(|| self.answer?.par())
    }

    /// What these moves earn, if they solve it.
    pub fn mark(self) -> Mark {
        let is_par = self.par() == Some(self.moves());
        if is_par && !self.played.had_hint { Mark::Star } else { Mark::Tick }
    }

    fn moves(self) -> usize {
        self.played.moves.0.len()
    }

    /// The keys that have buttons on the card.
    fn offers(self, marks: &Marks) -> Keymap<Message> {
        let (number, restart) = (Number::of(&self.played.puzzle), Key::Letter('r'));

        if self.game.is_running() {
            return Keymap::new()
                .key(Key::Letter('x'), t!("undo"), Message::Undo)
                .key(Key::Tab, t!("hint"), Message::AskForHint)
                .key(restart, t!("restart"), Message::Restart);
        }

        let onward = match (self.solver, number.and_then(|_| marks.next_after(number))) {
            (Solver::Player, Some(next)) => {
                let route = Route::puzzle(next.built_in().puzzle.clone());
                Shortcut::new(Role::Confirm, t!("next"), Message::Open(route))
            }
            _ => Shortcut::new(Role::Confirm, t!("done"), Message::Back),
        };
        let keys = Keymap::new().with(Some(onward)).key(restart, t!("retry"), Message::Restart);

        if number.is_none() && self.solver == Solver::Player {
            keys.key(Key::Chord('s'), t!("pasted-keep"), Message::Keep)
        } else {
            keys.key(Key::Chord('c'), t!("copy"), Message::Copy)
        }
    }

    pub fn keys(self, marks: &Marks) -> Keymap<Message> {
        let keys = self
            .offers(marks)
            .key(Role::Back, t!("back"), Message::Back)
            .hidden(Role::Destroy, Message::Undo)
            .hidden(Key::Chord('z'), Message::Undo)
            .hidden(Key::Chord('c'), Message::Copy)
            .repeating(|message| matches!(message, Message::Undo));

        match self.solver {
            Solver::Player => keys.hidden(Key::Chord('s'), Message::Keep),
            // The key that began a trial leads back too.
            Solver::Author => keys.hidden(Key::Letter('g'), Message::Back),
        }
    }

    pub fn figures(self) -> Vec<Figure> {
        let (moves, par) = (self.moves(), self.par());
        let ink = if par.is_some_and(|par| moves > par) { Ink::Muted } else { Ink::Plain };
        let undo = match self.hint {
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

    pub fn title(self) -> Vec<String> {
        let state = match self.moves() {
            _ if !self.game.is_running() => t!("state-won"),
            0 => t!("state-ready"),
            _ => t!("state-playing"),
        };
        let names = [t!("puzzle").into(), state.into(), puzzles::name(&self.played.puzzle)];
        names.into_iter().chain(self.figures().into_iter().map(|figure| figure.title)).collect()
    }

    /// What the card says that the title has yet to: a hint, that no move is left, or the result.
    pub fn remark(self) -> Option<String> {
        match (self.game.is_running(), self.mark()) {
            (true, _) => (self.hint.is_some() || self.is_stuck()).then(|| self.advice().0),
            (false, Mark::Star) => Some(t!("puzzle-star").into()),
            (false, Mark::Tick) => Some(t!("puzzle-solved").into()),
        }
    }

    fn is_stuck(self) -> bool {
        Direction::ALL.iter().all(|&way| puzzle::after_move(self.game, way).is_none())
    }

    /// The cell that a hint leads to.
    pub fn hint_marks(self) -> Vec<Sprite> {
        let Some(Some(Hint::Move { way, .. })) = self.hint else { return Vec::new() };
        let next = self.game.world().board().neighbor(self.game.world().solo().head(), way);
        next.into_iter()
            .flat_map(|cell| [Shape::Ring.on(cell).scaled(0.65), Shape::Arrow(way).on(cell)])
            .collect()
    }

    pub fn card<'a>(self, ui: Ui, marks: &Marks) -> Card<'a, Message> {
        let (card, moves) = (Card::new(self.offers(marks)), self.moves());

        if self.game.is_running() {
            let (advice, ink) = self.advice();
            // A finger has no keys to show it the way.
            let how =
                (ui.is_touch() && moves == 0 && self.hint.is_none()).then_some(t!("puzzle-how"));
            let name = lettering(ui, puzzles::name(&self.played.puzzle), 20.0);
            let mut card = Card { extra: Some(name.into()), ..card };
            card.lines.extend(how.map(|how| (how.into(), Ink::Accent)));
            return card.line(advice, ink);
        }

        let (headline, symbol, line) = match (self.mark(), self.par()) {
            (Mark::Star, _) => (t!("puzzle-star"), Symbol::Star, t!("puzzle-star-about").into()),
            (_, Some(par)) if par == moves => {
                (t!("puzzle-solved"), Symbol::Tick, t!("puzzle-hinted").into())
            }
            (_, Some(par)) => {
                (t!("puzzle-solved"), Symbol::Tick, t!("puzzle-over-par", count = par))
            }
            (_, None) => (t!("puzzle-solved"), Symbol::Tick, puzzles::name(&self.played.puzzle)),
        };
        let card = Card { picture: Some(symbol.into()), hero: Some(moves.to_string()), ..card };
        card.headed(headline, Ink::Gold).line(line, Ink::Plain)
    }

    fn advice(self) -> (String, Ink) {
        let Some(hint) = self.hint else {
            return match (Number::of(&self.played.puzzle), self.answer) {
                _ if self.is_stuck() => (t!("puzzle-stuck").into(), Ink::Alarm),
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
                if self.par().is_some_and(|par| self.moves() + left > par) {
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
}
