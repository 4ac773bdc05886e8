//! A game on the menu: a picture of its board, its name, and its best.

use crate::app::art::Symbol;
use crate::app::board::{Framing, Look, Scene, thumbnail};
use crate::app::language::t;
use crate::app::screen::parts::samples;
use crate::app::theme::{Element, Ink, Theme};
use crate::app::widget::{Ui, icon, lettering};
use crate::app::words;
use crate::game::{Cell, Game, World};
use crate::profile::{Mark, Medals, Profile};
use crate::puzzle::Number;
use crate::setup::{Chapter, Choice, Daily, Mode, Setup, Speed, StageNumber, daily};
use iced::widget::{column, container, row, stack};
use iced::{Center, Fill, Point};
use jiff::civil::Date;
use std::sync::LazyLock;

pub struct GameCard {
    picture: Picture,
    name: String,
    pub about: String,
    best: Option<String>,
    /// A figure that is shown in place of the best.
    badge: Option<(Symbol, String)>,
}

enum Picture {
    /// A close view of a sample game, which may lie in a place of its own.
    CloseUp(&'static LazyLock<Game>, Option<Chapter>),
    Whole(Box<Game>, Option<Chapter>),
}

impl GameCard {
    pub fn new(choice: Choice, profile: &Profile, today: Date) -> Self {
        let setup = profile.setup(choice, today);
        let best_of = |setup: &Setup| Some(words::figure(profile.scores.best(setup)?, setup));
        let (mut best, mut badge, medals) = (best_of(&setup), None, profile.scores.medals());

        let (name, about) = match choice {
            Choice::Mode(mode) => {
                // Bests do not vanish with a change of speed, and the card says where they are.
                let at = |speed| Some((speed, best_of(&Setup { speed, ..setup.clone() })?));
                let elsewhere = [Speed::Normal, Speed::Slow, Speed::Fast].into_iter().find_map(at);

                let about = match elsewhere {
                    Some((speed, other)) if best.is_none() => {
                        t!(
                            "menu-best-elsewhere",
                            speed = words::speed(setup.speed),
                            other = words::speed_detail(speed),
                            best = other
                        )
                    }
                    _ if setup.speed == Speed::Normal => words::mode(mode).1.into(),
                    _ => t!(
                        "menu-at-speed",
                        about = words::mode(mode).1,
                        speed = words::speed_detail(setup.speed)
                    ),
                };
                (words::mode(mode).0.into(), about)
            }
            Choice::Journey => {
                let (next, won) = (medals.next_stage(), medals.best_runs().count());
                // Every stage that is counted has at least this medal.
                let least = StageNumber::all().filter_map(|it| medals.of_stage(it)).min();
                let count = format!("{won}/{}", StageNumber::all().count());

                (best, badge) = (None, least.map(|medal| (Symbol::Medal(medal), count)));
                (t!("journey").into(), t!("menu-journey", stage = words::stage(next.stage()).0))
            }
            Choice::Sprint => {
                // Only a finish is a time to show.
                best = best.filter(|_| profile.scores.best(&setup).is_some_and(|it| it.won));
                (t!("sprint").into(), t!("aim-sprint", foods = profile.state.sprint.target()))
            }
            Choice::Daily => {
                let streak = medals.streak(today);
                // The medal says that today is done. Until then, the flame says what is at stake.
                let symbol = medals
                    .of_day(today)
                    .map(Symbol::Medal)
                    .or((streak > 0).then_some(Symbol::Flame));
                best = best.filter(|_| profile.scores.best(&setup).is_some_and(|it| it.won));
                let days = (streak > 0).then(|| t!("days", count = streak));
                badge = symbol.map(|it| (it, best.clone().or(days).unwrap_or_default()));
                (
                    t!("daily").into(),
                    t!(
                        "menu-daily",
                        number = daily::number(today).unwrap_or(0),
                        name = words::daily::name(today)
                    ),
                )
            }
            Choice::Custom if setup.is_custom() => {
                (t!("custom").into(), words::rules(&setup) + ".")
            }
            Choice::Custom => {
                // A custom game that was never changed would show Classic's best.
                best = None;
                (t!("custom").into(), t!("menu-custom").into())
            }
            Choice::Party => (t!("party").into(), t!("menu-party").into()),
        };

        Self { picture: Picture::of(choice, &setup, medals), name, about, best, badge }
    }

    pub fn of_puzzles(profile: &Profile) -> Self {
        let solved = profile.scores.marks().count(Mark::Tick);
        let count = format!("{solved}/{}", Number::all().count());
        Self {
            picture: Picture::Whole(Box::new(samples::PUZZLE.clone()), None),
            name: t!("puzzles").into(),
            about: t!("menu-puzzles").into(),
            best: None,
            badge: (solved > 0).then_some((Symbol::Tick, count)),
        }
    }

    /// The card in words, for the window's title.
    pub fn title(&self) -> String {
        match &self.best {
            Some(best) => t!("menu-best", game = &self.name, best = best),
            None => self.name.clone(),
        }
    }

    pub fn view<'a, Message: 'a>(self, ui: Ui, look: Look<'_>) -> Element<'a, Message> {
        let (picture, is_large) = (self.picture.view(look), ui.window.width > ui.px(1000.0));
        let is_small = ui.is_narrow() || ui.is_cramped() || !ui.is_tall();
        let best =
            self.badge.or(self.best.map(|best| (Symbol::Trophy, best))).map(|(symbol, best)| {
                row![
                    icon(ui, symbol, 22.0),
                    lettering(ui, best, if is_small { 14.0 } else { 17.0 }).class(Ink::Gold)
                ]
                .spacing(ui.px(4.0))
                .align_y(Center)
            });
        let name = lettering(
            ui,
            self.name,
            if is_large {
                22.0
            } else if is_small {
                15.0
            } else {
                18.0
            },
        );

        // The figure lies on the picture, and leaves the name its room.
        let best = best.map(|best| {
            let badge = container(best).padding([0.0, ui.px(4.0)]).style(move |theme: &Theme| {
                container::background(theme.ui.panel).border(ui.border(
                    theme,
                    8.0,
                    0.0,
                    theme.ui.panel,
                ))
            });
            container(badge).padding(ui.px(3.0)).align_right(Fill).align_bottom(Fill)
        });
        column![stack![picture, best], name].spacing(ui.px(4.0)).into()
    }
}

impl Picture {
    fn of(choice: Choice, setup: &Setup, medals: &Medals) -> Self {
        match choice {
            Choice::Mode(Mode::Classic) => Self::CloseUp(&samples::CLASSIC, None),
            Choice::Mode(Mode::Arcade) => Self::CloseUp(&samples::ARCADE, Some(Chapter::Summit)),
            Choice::Mode(Mode::Chase) => Self::CloseUp(&samples::CHASE, Some(Chapter::Haunt)),
            Choice::Sprint => Self::CloseUp(&samples::SPRINT, Some(Chapter::Edge)),
            Choice::Party => Self::CloseUp(&samples::PARTY, Some(Chapter::Wood)),
            Choice::Custom if !setup.is_custom() => Self::CloseUp(&samples::CUSTOM, None),
            Choice::Journey => {
                Self::CloseUp(&samples::JOURNEY, Some(Chapter::of(medals.next_stage())))
            }
            Choice::Daily | Choice::Custom => {
                let plan = setup.validate().unwrap_or_default();
                let place = setup.daily_date().map(|date| Daily::of(date).place);
                Self::Whole(Box::new(plan.game(setup.seeding.fixed().unwrap_or(1))), place)
            }
        }
    }

    fn view<'a, Message: 'a>(&self, look: Look<'_>) -> Element<'a, Message> {
        match self {
            Self::CloseUp(game, place) => {
                let scene = Scene::still(game, Look { place: place.or(look.place), ..look });
                thumbnail(scene, Framing::Around(middle_of_action(game.world())))
            }
            Self::Whole(game, place) => {
                thumbnail(Scene::still(game, Look { place: *place, ..look }), Framing::Whole)
            }
        }
    }
}

/// The middle of the first snake's head and of what is near it.
fn middle_of_action(world: &World) -> Point {
    let head = world.solo().head();
    let near: Vec<Cell> = (world.living().map(|(_, snake)| snake.head()))
        .chain(world.foods().map(|food| food.cell))
        .chain(world.monster().map(|monster| monster.cell))
        .chain(world.hazards())
        .filter(|cell| cell.distance(head) <= 4)
        .collect();

    let middle = |axis: fn(&Cell) -> i32| {
        let values = || near.iter().map(axis);
        (values().min().unwrap_or(0) + values().max().unwrap_or(0) + 1) as f32 / 2.0
    };
    Point::new(middle(|cell| cell.column), middle(|cell| cell.row))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::{Change, Day};
    use crate::setup::Medal;

    #[test]
    fn a_daily_that_was_won_ahead_of_its_date_shows_its_medal_and_no_streak() {
        let today = jiff::civil::date(2027, 1, 1);
        let figure = |on_time| {
            let mut profile = Profile::default();
            profile.scores.apply(&Change::Daily(today, Day { medal: Medal::Silver, on_time }));
            let (symbol, figure) = GameCard::new(Choice::Daily, &profile, today).badge.unwrap();

            assert!(matches!(symbol, Symbol::Medal(Medal::Silver)));
            figure
        };

        assert_eq!(figure(false), "");
        assert_eq!(figure(true), "1 day");
    }
}
