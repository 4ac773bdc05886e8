//! A puzzle that is being solved: its moves, which can all be undone, its par and its hints.

mod glide;
mod spoken;
mod view;

use super::action::{Action, Context, Response};
use super::parts::dashboard::{Card, Dashboard, Layout};
use super::parts::search::BackgroundSearch;
use super::parts::sounds::Sounds;
use super::parts::{mazes, steering};
use super::route::{Route, Solver};
use crate::app::board::{Celebration, Effects, Gesture, Look, SceneBuilder};
use crate::app::input::{Key, Keymap, Role};
use crate::app::theme::Element;
use crate::app::widget::{Ui, hint};
use crate::code::Shared;
use crate::game::{Direction, Event, Game, Seat};
use crate::platform;
use crate::profile::{Change, HalfPlayed, Mark, Profile, Settings, Solved};
use crate::puzzle::{self, Answer, Hint, Level, Number, Puzzle, Ways};
use crate::session::{KEY_LOCK, Rate, Steer};
use crate::sound::Sound;
use crate::store::Write;
use glide::Glide;
use spoken::News;
use std::mem;
use view::Position;
use web_time::Instant;

const TELL_BOARD: Key = Key::Letter('v');

#[derive(Debug)]
pub struct Solving {
    played: HalfPlayed,
    /// The game after those moves.
    game: Game,
    solver: Solver,
    /// What each restart swept away, which undoing brings back.
    before_restarts: Vec<HalfPlayed>,
    /// The search for par. A built-in puzzle has none, since a test has proved its par.
    proof: Option<BackgroundSearch<Answer>>,
    hint: Option<BackgroundSearch<Hint>>,
    glide: Option<Glide>,
    news: News,
    /// What has happened since the last frame.
    events: Vec<Event>,
    /// Keys are ignored until this time, since they are still being pressed for the puzzle that has
    /// just been solved.
    locked_until: Option<Instant>,
    effects: Effects,
    sounds: Sounds,
}

#[derive(Debug, Clone)]
pub enum Message {
    Move(Steer),
    /// A click, a tap or a swipe.
    Point(Gesture),
    Undo,
    Restart,
    AskForHint,
    AskForBoard,
    Copy,
    Keep,
    Open(Route),
    Back,
    Quit,
    Proved(Answer),
    /// The hint that was found for the position after these moves.
    Hinted(Ways, Hint),
}

impl Solving {
    pub fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match message {
            Message::Proved(answer) => self.proof = Some(BackgroundSearch::answered(answer)),
            // A hint that was already on its way when the snake moved is no longer true.
            Message::Hinted(moves, hint) if self.hint.is_some() && moves == self.played.moves => {
                self.hint = Some(BackgroundSearch::answered(hint));
            }
            Message::Hinted(..) => {}
            _ if self.is_locked() => {}
            Message::Move(steer) => {
                return self
                    .step(steer.applied_to(self.game.world().solo().facing()), context)
                    .into();
            }
            Message::Point(Gesture::Swipe(way)) => return self.step(way, context).into(),
            Message::Point(Gesture::Tap(point)) => {
                if let Some(way) = steering::move_toward(self.game.world(), point) {
                    return self.step(way, context).into();
                }
            }
            Message::Undo => return self.undo(context).into(),
            Message::Restart => return self.restart(context).into(),
            Message::AskForHint => return self.ask(context),
            Message::AskForBoard => self.news = News::BoardAskedFor,
            Message::Copy => return mazes::copy(Level::Puzzle(self.puzzle().clone())).into(),
            Message::Keep => return mazes::save(Level::Puzzle(self.puzzle().clone()), None).into(),
            Message::Open(route) => return Action::open(route).into(),
            Message::Back => return Action::BACK.into(),
            Message::Quit => return Action::Quit.into(),
        }
        Response::default()
    }

    /// Opens a puzzle where it was left, if it is half played.
    pub fn new(puzzle: Puzzle, solver: Solver, context: Context<'_>) -> Self {
        let left = context.state().half_played(&puzzle).filter(|_| solver == Solver::Player);
        let mut played = HalfPlayed {
            puzzle: puzzle.clone(),
            ..left.cloned().unwrap_or(HalfPlayed::new(puzzle))
        };

        // A file may claim moves that cannot be made.
        let game = played.puzzle.game_after(&played.moves.0);
        played.moves.0.truncate(game.steps() as usize);

        let (before_restarts, proof, hint, glide, news, events, locked_until, effects, sounds) =
            Default::default();
        Self {
            played,
            game,
            solver,
            before_restarts,
            proof,
            hint,
            glide,
            news,
            events,
            locked_until,
            effects,
            sounds,
        }
    }

    /// Starts the search for par, unless that is known.
    pub fn appear(&mut self) -> Response<Message> {
        if self.proof.is_some() || self.position().par().is_some() {
            return Response::default();
        }

        let puzzle = self.puzzle().clone();
        let (search, task) = BackgroundSearch::start(async move { puzzle.solve().await });
        self.proof = Some(search);
        task.map(Message::Proved).into()
    }

    pub fn tick(&mut self, now: Instant) -> Vec<Action> {
        let events = mem::take(&mut self.events);
        let mut sounds = self.sounds.of(&events, &self.game, Rate::NORMAL);

        self.glide.take_if(|glide| glide.advance(now, &self.game));
        self.effects.advance(now, &events, &self.game);
        self.locked_until.take_if(|until| *until <= now);

        if !self.game.is_running() && !events.is_empty() {
            let celebration = if self.position().mark() == Mark::Star {
                Celebration::Win
            } else {
                Celebration::Record
            };
            self.effects.celebrate(celebration);
            self.locked_until = Some(now + KEY_LOCK);
            sounds.push(celebration.fanfare());
        }
        sounds.into_iter().map(Action::Sound).collect()
    }

    pub fn keys(&self, context: Context<'_>) -> Keymap<Message> {
        let ahead = Message::Move(Steer::Toward(self.game.world().solo().facing()));
        let keys = steering::keys(
            1,
            context.settings(),
            false,
            |_: Seat, steer| Message::Move(steer),
            Some(ahead),
        );
        let keys = keys
            .and(self.position().keys(context.profile.scores.marks()))
            .hidden(TELL_BOARD, Message::AskForBoard);
        if platform::CAN_QUIT { keys.hidden(Key::Letter('q'), Message::Quit) } else { keys }
    }

    pub fn view<'a>(&'a self, ui: Ui, profile: &'a Profile) -> Element<'a, Message> {
        let (position, marks, layout) =
            (self.position(), profile.scores.marks(), self.layout(ui, &profile.settings));
        let moment = Glide::moment(self.glide.as_ref(), &self.game);
        let scene = SceneBuilder {
            over: position.hint_marks(),
            ..SceneBuilder::new(moment, Look::of(profile), &self.effects)
        };

        let on_pad: fn(Direction) -> Message = |way| Message::Move(Steer::Toward(way));
        let pad = (profile.settings.pad && self.game.is_running()).then_some(on_pad);
        let card = Card { pad, ..position.card(ui, marks) };

        let (back, panel) = (position.keys(marks).take(Role::Back), card.view(ui, layout));
        Dashboard { glance: None, scene, figures: position.figures(), back, panel }.steered(
            ui,
            layout,
            pad.is_some(),
            Message::Point,
        )
    }

    pub fn layout(&self, ui: Ui, settings: &Settings) -> Layout {
        Layout::unturned(ui, self.game.world().board().size(), settings)
    }

    /// The title says all that a player needs who has no picture.
    pub fn title(&self, ui: Ui) -> Vec<String> {
        let position = self.position();
        let mut parts = position.title();

        if self.game.is_running() {
            parts.extend(spoken::sentences(self.news, &self.game, hint::name(ui, TELL_BOARD)));
        }
        parts.extend(position.remark());
        parts
    }

    pub fn is_moving(&self) -> bool {
        self.glide.is_some()
            || !self.events.is_empty()
            || self.effects.is_moving()
            || self.is_locked()
    }

    pub fn is_locked(&self) -> bool {
        self.locked_until.is_some() || (!self.game.is_running() && !self.events.is_empty())
    }

    pub fn shared(&self) -> Option<Shared> {
        (self.solver == Solver::Player).then(|| Shared::Puzzle(self.puzzle().clone()))
    }

    #[cfg(test)]
    pub fn game(&self) -> &Game {
        &self.game
    }

    fn puzzle(&self) -> &Puzzle {
        &self.played.puzzle
    }

    fn position(&self) -> Position<'_> {
        Position {
            played: &self.played,
            game: &self.game,
            solver: self.solver,
            answer: self.proof.as_ref().and_then(|proof| proof.answer.as_ref()),
            hint: self.hint.as_ref().map(|search| search.answer),
        }
    }

    /// The move is made at once, and the picture catches up. So no move waits, and none is lost.
    fn step(&mut self, way: Direction, context: Context<'_>) -> Vec<Action> {
        let Some(next) = puzzle::after_move(&self.game, way) else {
            let (size, head) = (self.game.world().board().size(), self.game.world().solo().head());
            self.events.extend(
                self.game.is_running().then(|| Event::Contact(size.clamp(head.toward(way)))),
            );
            self.news = News::Blocked;
            return Vec::new();
        };

        let has_eaten = next.world().solo().eaten() > self.game.world().solo().eaten();
        self.news = if has_eaten { News::Ate } else { News::Moved };
        self.played.moves.0.push(way);
        self.events.extend(next.events());
        (self.game, self.hint, self.glide) = (next, None, Some(Glide::forward()));

        let solved = Solved { moves: self.played.moves.0.len(), mark: self.position().mark() };
        let number = Number::of(self.puzzle())
            .filter(|_| !self.game.is_running() && self.solver == Solver::Player);
        let mark =
            number.map(|number| Action::write(Write::Scores(Change::Puzzle(number, solved))));
        mark.into_iter().chain(self.remember(context)).chain([Action::Sound(Sound::Turn)]).collect()
    }

    fn undo(&mut self, context: Context<'_>) -> Vec<Action> {
        if self.played.moves.0.pop().is_some() {
            self.glide = Some(Glide::backward(self.game.clone()));
        } else if let Some(earlier) = self.before_restarts.pop() {
            self.played =
                HalfPlayed { had_hint: earlier.had_hint || self.played.had_hint, ..earlier };
        } else {
            return Vec::new();
        }

        // A count of moves to undo stays true as it runs down.
        self.hint = match self.position().hint {
            Some(Some(Hint::Undo(count @ 2..))) => {
                Some(BackgroundSearch::answered(Hint::Undo(count - 1)))
            }
            Some(Some(Hint::UndoAtMost(count @ 2..))) => {
                Some(BackgroundSearch::answered(Hint::UndoAtMost(count - 1)))
            }
            _ => None,
        };
        self.set_up(context)
    }

    /// A fresh start can earn a star, whatever hints came before it.
    fn restart(&mut self, context: Context<'_>) -> Vec<Action> {
        let fresh = HalfPlayed::new(self.puzzle().clone());
        let earlier = mem::replace(&mut self.played, fresh);

        if !earlier.moves.0.is_empty() && self.game.is_running() {
            self.before_restarts.push(earlier);
        }
        (self.hint, self.glide, self.effects) = Default::default();
        self.set_up(context)
    }

    fn ask(&mut self, context: Context<'_>) -> Response<Message> {
        if self.hint.is_some() {
            return Response::default();
        }

        let HalfPlayed { puzzle, moves, .. } = self.played.clone();
        let (asked_at, job) = (moves.clone(), async move { puzzle.hint(&moves.0).await });
        let (search, task) = BackgroundSearch::start(job);

        (self.hint, self.played.had_hint) = (Some(search), true);
        let task = task.map(move |hint| Message::Hinted(asked_at.clone(), hint));
        Response::from(task).and(Vec::from_iter(self.remember(context)))
    }

    fn set_up(&mut self, context: Context<'_>) -> Vec<Action> {
        self.game = self.puzzle().game_after(&self.played.moves.0);
        self.events.clear();
        self.news = News::Moved;
        self.remember(context).into_iter().chain([Action::CLICK]).collect()
    }

    fn remember(&self, context: Context<'_>) -> Option<Action> {
        let played = if self.game.is_running() {
            self.played.clone()
        } else {
            HalfPlayed::new(self.puzzle().clone())
        };
        (self.solver == Solver::Player)
            .then(|| context.remember(|state| state.leave_puzzle(played)))
    }
}
