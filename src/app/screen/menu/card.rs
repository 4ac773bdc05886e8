//! A game on the menu: a picture of its board, its name, and its best.

use crate::app::language::t;
use crate::app::art::Symbol;
use crate::app::board::{Framing, Scene, thumbnail};
use crate::app::screen::{figures, samples};
use crate::app::theme::{Element, Ink};
use crate::app::widget::{Ui, icon, lettering};
use crate::app::words;
use crate::game::{Cell, Game, World};
use crate::profile::{Profile, Settings};
use crate::setup::{Choice, Medal, Mode, Setup, Speed, StageNumber, daily, levels};
use iced::widget::{column, container, row, space};
use iced::{Center, Fill, FillPortion, Point};
use jiff::civil::Date;

pub struct GameCard {
    choice: Choice,
    setup: Setup,
    name: String,
    about: String,
    best: Option<String>,
    /// Shown in place of the best.
    badge: Option<(Symbol, String)>,
}

impl GameCard {
    pub fn new(choice: Choice, profile: &Profile, today: Date) -> Self {
        let setup = profile.setup(choice, today);
        let best_of = |setup: &Setup| Some(figures::best_text(profile.scores.best(setup)?, setup));
        let (mut best, mut badge, medals) = (best_of(&setup), None, profile.scores.medals());

        let (name, about) = match choice {
            Choice::Mode(mode) => {
                // Bests do not vanish with a change of speed, and the card says where they are.
                let at = |speed| Some((speed, best_of(&Setup { speed, ..setup.clone() })?));
                let elsewhere = [Speed::Normal, Speed::Slow, Speed::Fast].into_iter().find_map(at);

                let about = match elsewhere {
                    Some((speed, other)) if best.is_none() => {
                        t!("menu-best-elsewhere", speed = words::speed(setup.speed), other = words::speed_detail(speed), best = other)
                    }
                    _ if setup.speed == Speed::Normal => words::mode(mode).1.into(),
                    _ => t!("menu-at-speed", about = words::mode(mode).1, speed = words::speed_detail(setup.speed)),
                };
                (words::mode(mode).0.into(), about)
            }
            Choice::Journey => {
                let (next, won) = (medals.next_stage(), medals.best_runs().count());
                let count = format!("{won}/{}", StageNumber::all().count());

                (best, badge) = (None, (won > 0).then_some((Symbol::Medal(Medal::Gold), count)));
                (t!("journey").into(), t!("menu-journey", stage = words::stage(next.stage()).0))
            }
            Choice::Daily => {
                let streak = medals.streak(today);
                badge = (streak > 0).then(|| (Symbol::Flame, t!("days", count = streak)));
                (
                    t!("daily").into(),
                    format!(
                        "#{}: {}.",
                        daily::number(today).unwrap_or(0),
                        words::daily::name(today)
                    ),
                )
            }
            Choice::Custom if setup.is_custom() => (t!("custom").into(), words::rules(&setup) + "."),
            Choice::Custom => {
                // Until it is changed, its table is Classic's.
                best = None;
                (t!("custom").into(), t!("menu-custom").into())
            }
            Choice::Party => (t!("party").into(), t!("menu-party").into()),
        };

        Self { choice, setup, name, about, best, badge }
    }

    pub fn of_editor(profile: &Profile) -> Self {
        let (maze, about) = match profile.state.drawings.last() {
            Some(drawing) => (Some(drawing.maze.clone()), "Your drawing is waiting."),
            None => (levels::built_in().nth(10), "Draw a maze, and send it to a friend."),
        };
        let setup = Setup { maze, ..Setup::default() };
        Self {
            choice: Choice::Custom,
            setup,
            name: "Editor".into(),
            about: about.into(),
            best: None,
            badge: None,
        }
    }

    /// The card in words, for the window's title.
    pub fn title(&self) -> String {
        match &self.best {
            Some(best) => t!("menu-best", game = &self.name, best = best),
            None => self.name.clone(),
        }
    }

    pub fn view<'a, Message: 'a>(self, ui: Ui, settings: &Settings) -> Element<'a, Message> {
        let (picture, is_large) = (self.picture(settings), ui.window.width > ui.px(1000.0));
        let best =
            self.badge.or(self.best.map(|best| (Symbol::Trophy, best))).map(|(symbol, best)| {
                row![icon(ui, symbol, 22.0), lettering(ui, best, 17.0).class(Ink::Gold)]
                    .spacing(ui.px(4.0))
                    .align_y(Center)
            });
        let name = lettering(
            ui,
            self.name,
            if is_large {
                28.0
            } else if ui.is_narrow() {
                16.0
            } else {
                20.0
            },
        );

        // On a phone the picture says enough.
        if ui.is_narrow() {
            let words = row![container(name).width(Fill), best].height(ui.px(24.0)).align_y(Center);
            return column![picture, words].spacing(ui.px(4.0)).into();
        }

        let size = if is_large {
            15.0
        } else if ui.is_tall() {
            12.5
        } else {
            11.0
        };
        let has_room = ui.is_tall() || (best.is_none() && !ui.is_touch());
        let about = has_room.then(|| ui.text(self.about, size).class(Ink::Muted).line_height(1.15));

        let words = column![name, about, space::vertical(), best].spacing(ui.px(2.0));
        let words = words.padding([ui.px(1.0), 0.0]).width(FillPortion(3)).clip(true);
        row![container(picture).width(FillPortion(2)), words].spacing(ui.px(9.0)).into()
    }

    fn picture<'a, Message: 'a>(&self, settings: &Settings) -> Element<'a, Message> {
        let close_up = |game: &Game| {
            thumbnail(Scene::still(game, settings), Framing::Around(middle_of_action(game.world())))
        };

        match self.choice {
            Choice::Mode(Mode::Classic) => close_up(&samples::CLASSIC),
            Choice::Mode(Mode::Arcade) => close_up(&samples::ARCADE),
            Choice::Mode(Mode::Chase) => close_up(&samples::CHASE),
            Choice::Party => close_up(&samples::PARTY),
            Choice::Custom if !self.setup.is_custom() => close_up(&samples::CUSTOM),
            Choice::Journey => close_up(&samples::JOURNEY),
            Choice::Daily | Choice::Custom => {
                let game = self
                    .setup
                    .validate()
                    .unwrap_or_default()
                    .game(self.setup.seeding.fixed().unwrap_or(1));
                thumbnail(Scene::still(&game, settings), Framing::Whole)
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
        .chain(world.toadstool())
        .filter(|cell| cell.distance(head) <= 4)
        .collect();

    let middle = |place: fn(&Cell) -> i32| {
        let places = || near.iter().map(place);
        (places().min().unwrap_or(0) + places().max().unwrap_or(0) + 1) as f32 / 2.0
    };
    Point::new(middle(|cell| cell.column), middle(|cell| cell.row))
}
