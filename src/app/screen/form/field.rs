//! The rows of a form that hold a number or one of a few values.

use crate::app::language::t;
use crate::app::widget::Step;
use crate::app::words;
use crate::game::{Millis, Seat};
use crate::profile::State;
use crate::setup::{APPLES, SIDES, Setup, Skill, Speed, Sprint, SprintBoard, SprintGoal};
use std::cmp::Reverse;
use strum::VariantArray;

/// A press on a row leaps to the next of these, where its arrows go by one.
const USUAL_SIDES: [u32; 10] = [6, 10, 15, 20, 24, 30, 40, 60, 80, 100];
/// The first stands for none.
const USUAL_TARGETS: [u32; 13] = [0, 10, 25, 50, 75, 100, 150, 200, 300, 500, 1000, 2000, 5000];
/// The speeds on offer, from slow to fast.
const STEPS: [u64; 9] = [400, 300, 240, 180, 135, 110, 90, 60, 40];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    SprintBoard,
    SprintGoal,
    Contest,
    Target,
    Players,
    Rivals,
    Skill,
    Width,
    Height,
    Speed,
    Apples,
}

impl Field {
    /// The field's label, and its value in `setup`.
    pub fn words(self, setup: &Setup) -> (&'static str, String) {
        let (size, sprint) = (setup.board_size(), setup.sprint().unwrap_or_default());

        match self {
            Field::SprintBoard => {
                let name = match sprint.board {
                    SprintBoard::Small => t!("sprint-small"),
                    SprintBoard::Standard => t!("sprint-standard"),
                    SprintBoard::Large => t!("sprint-large"),
                };
                (t!("sprint-board"), name.into())
            }
            Field::SprintGoal if sprint.goal == SprintGoal::All => {
                (t!("form-target"), t!("sprint-all").into())
            }
            Field::SprintGoal => Field::Target.words(setup),
            Field::Contest => (
                t!("form-contest"),
                setup.target.map_or(t!("form-survival").into(), |it| t!("form-race", foods = it)),
            ),
            Field::Target => (
                t!("form-target"),
                setup.target.map_or(t!("form-no-target").into(), |it| t!("eat", foods = it)),
            ),
            Field::Players => (t!("form-players"), setup.players.to_string()),
            Field::Rivals => (t!("form-rivals"), setup.rivals.to_string()),
            Field::Skill => (t!("form-skill"), words::skill(setup.skill).into()),
            Field::Width => (t!("form-width"), size.width.to_string()),
            Field::Height => (t!("form-height"), size.height.to_string()),
            Field::Speed => (t!("speed"), words::speed(setup.speed)),
            Field::Apples => (t!("form-apples"), setup.apples.unwrap_or(1).to_string()),
        }
    }

    /// A maze has its own size.
    pub fn is_fixed(self, setup: &Setup) -> bool {
        matches!(self, Field::Width | Field::Height) && setup.maze.is_some()
    }

    /// The field's value, if that can be any number and may be typed.
    pub fn number(self, setup: &Setup) -> Option<u32> {
        match self {
            _ if self.is_fixed(setup) => None,
            Field::Width => Some(setup.board_size().width),
            Field::Height => Some(setup.board_size().height),
            Field::Target => Some(setup.target.unwrap_or(0)),
            _ => None,
        }
    }

    pub fn set_number(self, setup: &mut Setup, number: u32) {
        let mut size = setup.board_size();

        match self {
            Field::Width => size.width = number,
            Field::Height => size.height = number,
            _ => return setup.target = Some(number).filter(|&it| it > 0),
        }
        setup.size = Some(size);
    }

    pub fn adjust(self, setup: &mut Setup, step: Step) {
        const SEATS: u8 = Seat::MAX as u8;
        let mut sprint = setup.sprint().unwrap_or_default();
        let with_sprint = |sprint: Sprint| Setup { speed: setup.speed, ..sprint.setup() };

        match self {
            Field::SprintBoard => {
                sprint.board = step.among(SprintBoard::VARIANTS, &sprint.board);
                *setup = with_sprint(sprint);
            }
            Field::SprintGoal => {
                sprint.goal = step.among(&sprint.board.goals(), &sprint.goal);
                *setup = with_sprint(sprint);
            }
            Field::Contest => setup.target = step.among(&[Some(State::RACE), None], &setup.target),
            Field::Width | Field::Height | Field::Target => {
                let Some(number) = self.number(setup) else { return };
                let (usual, range) = if self == Field::Target {
                    (&USUAL_TARGETS[..], 0..=setup.board_size().area() as u32)
                } else {
                    (&USUAL_SIDES[..], SIDES)
                };
                let usual = Vec::from_iter(usual.iter().copied().filter(|it| range.contains(it)));
                let number = match step {
                    Step::Previous => number.saturating_sub(1),
                    Step::Next => number + 1,
                    Step::Cycle => step.along(&usual, number),
                };
                self.set_number(setup, number.clamp(*range.start(), *range.end()));
            }
            // Either count makes way for the other, so that there are two to four snakes.
            Field::Players => {
                setup.players = step.along(&[1, 2, 3, 4], setup.players).clamp(1, SEATS);
                setup.rivals =
                    setup.rivals.clamp(u8::from(setup.players == 1), SEATS - setup.players);
            }
            Field::Rivals => {
                setup.rivals = step.along(&[0, 1, 2, 3], setup.rivals).min(SEATS - 1);
                setup.players =
                    setup.players.clamp(1 + u8::from(setup.rivals == 0), SEATS - setup.rivals);
            }
            Field::Skill => setup.skill = step.among(Skill::VARIANTS, &setup.skill),
            Field::Speed => {
                let millis = step.along(&STEPS.map(Reverse), Reverse(setup.step().0)).0;
                let named =
                    Speed::NAMED.into_iter().find(|speed| speed.step(setup.mode).0 == millis);
                setup.speed = named.unwrap_or(Speed::Exact(Millis(millis)));
            }
            Field::Apples => {
                setup.apples =
                    Some(step.along(&APPLES.collect::<Vec<_>>(), setup.apples.unwrap_or(1)));
            }
        }
    }
}
