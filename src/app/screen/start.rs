//! The ways to put a game on the board.

use super::action::{Action, Context, Navigation};
use crate::app::notice::Notice;
use crate::replay::{Run, VerifiedReplay};
use crate::session::{Origin, Session};
use crate::setup::{Choice, Maze, Plan, Setup, StageNumber};
use jiff::civil::Date;

pub fn session(session: Session) -> Vec<Action> {
    vec![Action::Navigate(Navigation::ToBoard), Action::Play(Box::new(session))]
}

pub fn choice(choice: Choice, context: Context<'_>) -> Vec<Action> {
    let remember = context.remember(|state| state.choice = choice);
    fresh(&context.profile.setup(choice, context.today), Origin::Menu(choice), Some(remember))
}

pub fn stage(number: StageNumber, context: Context<'_>) -> Vec<Action> {
    if !context.profile.scores.medals().is_open(number) {
        return vec![Action::notify(Notice::StageNotOpen(number))];
    }

    let remember = context.remember(|state| state.choice = Choice::Journey);
    fresh(number.stage().plan.setup(), Origin::Menu(Choice::Journey), Some(remember))
}

pub fn daily(date: Date, context: Context<'_>) -> Vec<Action> {
    if date == context.today {
        choice(Choice::Daily, context)
    } else {
        fresh(&Setup::daily(date), Origin::Direct, None)
    }
}

/// The maze becomes Custom's, with as many of Custom's rules as it has room for.
pub fn maze(maze: Maze, context: Context<'_>) -> Vec<Action> {
    let all = context.state().custom.clone().with_maze(Some(maze.clone()));
    let plain = Setup { speed: all.speed, ..Setup::of_maze(maze) };
    let richer = [all.clone(), Setup { target: None, ..all }];
    let setup = richer.into_iter().find(|setup| setup.validate().is_ok()).unwrap_or(plain);

    let remember = context.remember(|it| (it.choice, it.custom) = (Choice::Custom, setup.clone()));
    fresh(&setup, Origin::Menu(Choice::Custom), Some(remember))
}

/// The autopilot plays no match.
pub fn demonstration(plan: &Plan) -> Vec<Action> {
    let plan = if plan.rules().is_match() { Plan::default() } else { plan.clone() };
    session(Session::new(Run::fresh(plan), Origin::Demonstration))
}

pub fn race(replay: &VerifiedReplay) -> Vec<Action> {
    Session::race(replay).map_or_else(|| vec![Action::notify(Notice::RaceOfMatch)], session)
}

fn fresh(setup: &Setup, origin: Origin, remember: Option<Action>) -> Vec<Action> {
    match setup.validate() {
        Ok(plan) => {
            remember.into_iter().chain(session(Session::new(Run::fresh(plan), origin))).collect()
        }
        Err(error) => vec![Action::notify(error)],
    }
}
