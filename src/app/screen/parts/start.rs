//! The ways to put a game on the board.

use crate::app::notice::Notice;
use crate::app::screen::action::{Action, Context, Navigation};
use crate::app::screen::route::FormKind;
use crate::game::Tempo;
use crate::profile::Settings;
use crate::replay::{Run, VerifiedReplay};
use crate::session::{Purpose, Session};
use crate::setup::{Choice, Maze, Plan, Setup, Speed, StageNumber};
use jiff::civil::Date;

pub fn session(session: Session) -> Vec<Action> {
    vec![Action::Navigate(Navigation::ToBoard), Action::Play(Box::new(session))]
}

pub fn choice(choice: Choice, context: Context<'_>) -> Vec<Action> {
    let remember = context.remember(|state| state.choice = choice);
    fresh(&context.profile.setup(choice, context.today), Purpose::Chosen(choice), Some(remember))
}

pub fn stage(number: StageNumber, context: Context<'_>) -> Vec<Action> {
    if !context.profile.scores.medals().is_open(number) {
        return vec![Action::notify(Notice::StageNotOpen(number))];
    }

    let remember = context.remember(|state| state.choice = Choice::Journey);
    let setup = number.stage().plan.setup().at(context.state().tempo);
    fresh(&setup, Purpose::Chosen(Choice::Journey), Some(remember))
}

pub fn daily(date: Date, context: Context<'_>) -> Vec<Action> {
    if date == context.today {
        choice(Choice::Daily, context)
    } else {
        fresh(&Setup::daily(date).at(context.state().tempo), Purpose::Given, None)
    }
}

/// A game from a form, which is remembered as the last of its kind.
pub fn own(kind: FormKind, setup: &Setup, context: Context<'_>) -> Vec<Action> {
    let remember = context.remember(|state| {
        state.choice = kind.choice();
        kind.store(setup, state);
    });
    fresh(setup, Purpose::Chosen(kind.choice()), Some(remember))
}

/// A maze that comes from elsewhere becomes the custom game, with no twist but its own.
pub fn maze(maze: Maze, context: Context<'_>) -> Vec<Action> {
    own(FormKind::Custom, &context.settings().game_in(maze), context)
}

/// The stage or the daily of `board`, afresh at a tempo that is remembered for the others.
pub fn at_tempo(tempo: Tempo, board: &Session, context: Context<'_>) -> Vec<Action> {
    let remember = context.remember(|state| state.tempo = tempo);
    fresh(&board.plan().setup().at(tempo), board.purpose(), Some(remember))
}

/// The game of `board`, afresh at a speed that becomes the setting.
pub fn at_speed(speed: Speed, board: &Session, context: Context<'_>) -> Vec<Action> {
    let remember = Action::SetSettings(Box::new(Settings { speed, ..context.settings().clone() }));
    fresh(&Setup { speed, ..board.plan().setup().clone() }, board.purpose(), Some(remember))
}

/// The autopilot plays no match.
pub fn demonstration(plan: &Plan) -> Vec<Action> {
    let plan = if plan.rules().is_match() { Plan::default() } else { plan.clone() };
    session(Session::new(Run::fresh(plan), Purpose::Demonstration))
}

pub fn challenge(replay: &VerifiedReplay) -> Vec<Action> {
    Session::challenge(replay)
        .map_or_else(|| vec![Action::notify(Notice::ChallengeOfMatch)], session)
}

fn fresh(setup: &Setup, purpose: Purpose, remember: Option<Action>) -> Vec<Action> {
    match setup.validate() {
        Ok(plan) => {
            remember.into_iter().chain(session(Session::new(Run::fresh(plan), purpose))).collect()
        }
        Err(error) => vec![Action::notify(error)],
    }
}
