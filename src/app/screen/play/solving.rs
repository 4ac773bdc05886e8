//! A puzzle on the board: its moves, which can all be undone, its par and its hints.

use super::glide::Glide;
use crate::app::board::SceneBuilder;
use crate::app::screen::route::Keeping;
use crate::app::screen::search::Search;
use crate::app::screen::{Action, Context, Response, mazes};
use crate::game::{Direction, Event, Game};
use crate::profile::{Change, HalfPlayed, Mark, Solved};
use crate::puzzle::{Answer, Hint, Level, Number, Puzzle, Ways};
use crate::session::Session;
use crate::sound::Sound;
use crate::store::levels::{Existing, Saved};
use std::mem;
use web_time::Instant;

#[derive(Debug)]
pub struct Solving {
    played: HalfPlayed,
    keeping: Keeping,
    /// What a restart swept away, which an undo brings back.
    before_restart: Option<HalfPlayed>,
    /// None until the board first shows, and for a built-in puzzle, whose par a test has proved.
    proof: Option<Search<Answer>>,
    hint: Option<Search<Hint>>,
    glide: Option<Glide>,
    /// What has happened since the last frame.
    events: Vec<Event>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Undo,
    AskForHint,
    Copy,
    Keep,
    Kept(Saved),
    Proved(Answer),
    /// For the position after these moves.
    Hinted(Ways, Hint),
}

impl Solving {
    /// Where it was left, if it is half played.
    pub fn new(puzzle: Puzzle, keeping: Keeping, context: Context<'_>) -> (Self, Session) {
        let left = context.state().half_played(&puzzle).filter(|_| keeping == Keeping::Kept);
        let mut played = HalfPlayed {
            puzzle: puzzle.clone(),
            ..left.cloned().unwrap_or(HalfPlayed::new(puzzle))
        };

        // A file may claim moves that cannot be made.
        let session = Session::of_puzzle(&played.puzzle, &played.moves.0);
        played.moves.0.truncate(session.game().steps() as usize);

        let (before_restart, proof, hint, glide, events) = Default::default();
        (Self { played, keeping, before_restart, proof, hint, glide, events }, session)
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.played.puzzle
    }

    pub fn moves(&self) -> &[Direction] {
        &self.played.moves.0
    }

    pub fn keeping(&self) -> Keeping {
        self.keeping
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.proof.as_ref()?.answer.as_ref()
    }

    pub fn par(&self) -> Option<usize> {
        Number::of(self.puzzle()).map(|it| it.built_in().par).or_else(|| self.answer()?.par())
    }

    /// Once one has been asked for: the hint, or none while it is looked for.
    pub fn hint(&self) -> Option<Option<Hint>> {
        self.hint.as_ref().map(|search| search.answer)
    }

    /// What these moves earn, if they solve it.
    pub fn mark(&self) -> Mark {
        let is_par = self.par() == Some(self.moves().len());
        if is_par && !self.played.had_hint { Mark::Star } else { Mark::Tick }
    }

    pub fn prove(&mut self) -> Response<Message> {
        if self.proof.is_some() || self.par().is_some() {
            return Response::default();
        }

        let puzzle = self.puzzle().clone();
        let (search, task) = Search::start(async move { puzzle.solve().await });
        self.proof = Some(search);
        task.map(Message::Proved).into()
    }

    pub fn update(
        &mut self,
        message: Message,
        session: &mut Session,
        context: Context<'_>,
    ) -> Response<Message> {
        let level = Level::Puzzle(self.puzzle().clone());

        match message {
            Message::Undo => return self.undo(session, context).into(),
            Message::AskForHint => return self.ask(session, context),
            Message::Copy => return mazes::copy(level).into(),
            Message::Keep => return mazes::save(level, Existing::Ask, context).map(Message::Kept),
            Message::Kept(saved) => return mazes::kept(saved).into(),
            Message::Proved(answer) => self.proof = Some(Search::answered(answer)),
            // One that was already on its way when the snake moved is no longer true.
            Message::Hinted(moves, hint) => {
                if self.hint.is_some() && moves == self.played.moves {
                    self.hint = Some(Search::answered(hint));
                }
            }
        }
        Response::default()
    }

    /// It is made at once, and the picture catches up. So no move waits, and none is lost.
    pub fn step(
        &mut self,
        way: Direction,
        session: &mut Session,
        context: Context<'_>,
    ) -> Vec<Action> {
        if session.is_won() {
            return Vec::new();
        }
        if !session.make_move(way) {
            let (world, head) = (session.world(), session.world().solo().head());
            self.events.push(Event::Contact(world.board().size().clamp(head.toward(way))));
            return Vec::new();
        }

        self.played.moves.0.push(way);
        self.events.extend(session.game().events());
        (self.hint, self.before_restart, self.glide) = (None, None, Some(Glide::forward()));

        let solved = Solved { moves: self.moves().len(), mark: self.mark() };
        let number =
            Number::of(self.puzzle()).filter(|_| session.is_won() && self.keeping == Keeping::Kept);
        let score =
            number.map(|number| Action::ChangeScores(Box::new(Change::Puzzle(number, solved))));
        score
            .into_iter()
            .chain(self.remember(session, context))
            .chain([Action::Sound(Sound::Turn)])
            .collect()
    }

    fn undo(&mut self, session: &mut Session, context: Context<'_>) -> Vec<Action> {
        if self.played.moves.0.pop().is_some() {
            self.glide = Some(Glide::backward(session.game().clone()));
        } else if let Some(earlier) = self.before_restart.take() {
            self.played =
                HalfPlayed { had_hint: earlier.had_hint || self.played.had_hint, ..earlier };
        } else {
            return Vec::new();
        }

        // A count of moves to undo stays true as it runs down.
        self.hint = match self.hint() {
            Some(Some(Hint::Undo(count @ 2..))) => Some(Search::answered(Hint::Undo(count - 1))),
            Some(Some(Hint::UndoAtMost(count @ 2..))) => {
                Some(Search::answered(Hint::UndoAtMost(count - 1)))
            }
            _ => None,
        };
        self.set_up(session, context)
    }

    /// A fresh start can earn a star, whatever hints came before it.
    pub fn restart(&mut self, session: &mut Session, context: Context<'_>) -> Vec<Action> {
        let fresh = HalfPlayed::new(self.puzzle().clone());
        let earlier = mem::replace(&mut self.played, fresh);

        if !earlier.moves.0.is_empty() {
            self.before_restart = (!session.is_won()).then_some(earlier);
        }
        (self.hint, self.glide) = (None, None);
        self.set_up(session, context)
    }

    fn ask(&mut self, session: &Session, context: Context<'_>) -> Response<Message> {
        if self.hint.is_some() {
            return Response::default();
        }

        let HalfPlayed { puzzle, moves, .. } = self.played.clone();
        let (asked_at, job) = (moves.clone(), async move { puzzle.hint(&moves.0).await });
        let (search, task) = Search::start(job);

        (self.hint, self.played.had_hint) = (Some(search), true);
        let task = task.map(move |hint| Message::Hinted(asked_at.clone(), hint));
        Response::from(task).and(Vec::from_iter(self.remember(session, context)))
    }

    /// Lets the glide go on, and says what has happened since the last frame.
    pub fn advance(&mut self, now: Instant, game: &Game) -> Vec<Event> {
        self.glide.take_if(|glide| glide.advance(now, game));
        mem::take(&mut self.events)
    }

    pub fn is_moving(&self) -> bool {
        self.glide.is_some() || !self.events.is_empty()
    }

    pub fn show<'a>(&'a self, scene: &mut SceneBuilder<'a>, game: &'a Game) {
        scene.moment = Glide::moment(self.glide.as_ref(), game);
    }

    fn set_up(&mut self, session: &mut Session, context: Context<'_>) -> Vec<Action> {
        *session = Session::of_puzzle(self.puzzle(), self.moves());
        self.events.clear();
        self.remember(session, context).into_iter().chain([Action::CLICK]).collect()
    }

    fn remember(&self, session: &Session, context: Context<'_>) -> Option<Action> {
        let played = if session.is_won() {
            HalfPlayed::new(self.puzzle().clone())
        } else {
            self.played.clone()
        };
        (self.keeping == Keeping::Kept)
            .then(|| context.remember(|state| state.leave_puzzle(played)))
    }
}
