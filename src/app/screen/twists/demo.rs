//! A few seconds of a real game, which come to rest on a moment that shows the rule.

use crate::app::art::{Shape, Symbol};
use crate::app::board::{Effects, Look, Scene, SceneBuilder};
use crate::game::{Cell, Direction, Game, Millis, Size};
use crate::session::Moment;
use crate::setup::{Setup, Speed, Twist};
use web_time::Instant;

const BOARD: Size = Size::new(11, 6);
/// The steps that are shown before that moment.
const STEPS: usize = 20;
/// How far into its last step it comes to rest, so that a last meal is still to be seen.
const LAST_GLIDE: f32 = 0.55;

#[derive(Debug)]
pub struct Demo {
    twist: Twist,
    game: Game,
    effects: Effects,
    glide: f32,
    /// When the latest step was taken, once the first frame has come.
    stepped_at: Option<Instant>,
    is_moving: bool,
}

/// The seed, and a letter for each step: its turn, or a dot.
fn script(twist: Twist) -> (u64, &'static str) {
    match twist {
        Twist::Wrap => (102, "DR..DL...DRD..L....U"),
        Twist::Walls => (265, "U..L.D....LU..RDR.....DRU."),
        Twist::Portals => (103, "D.R..U..R.ULD.RU.LD."),
        Twist::Bonus => (137, "U..L.D..R.......U.L..D"),
        Twist::Poison => (50, "D.R.....UL..UR..U.L."),
        Twist::Peaceful => (78, "U..R..DL.D...LU.LU..RD..RU"),
        Twist::Speedup => (26, "....U..R..D.L..D.LU."),
        Twist::Monster => (95, "UR.UL....D...R..UR..."),
        Twist::Swap => (170, "..D...DR....D...L.U.."),
        Twist::Mirror => (21, "DL..D..R.....UR..ULU"),
        Twist::Beads => (212, ".U.R....DL......D.LDLURUR"),
        Twist::Stone => (90, ".......DL..UL...DR.."),
        Twist::Pairs => (9, "UL..D.R.DR.DR.D.R......"),
        Twist::Wings => (15, "D.L..URU.R....DR.URD"),
        Twist::Crates => (44, "U..LDR.D..RDL..UR...."),
        Twist::Lasso => (741, ".U.L.DLDR...UR..D.L."),
    }
}

fn setup(twist: Twist) -> Setup {
    let apples =
        Some(if matches!(twist, Twist::Beads | Twist::Peaceful | Twist::Wings) { 3 } else { 1 });
    Setup {
        size: Some(BOARD),
        speed: Speed::Slow,
        apples,
        twists: [twist].into(),
        ..Setup::default()
    }
}

impl Demo {
    /// The little game of a twist, at rest.
    pub fn of(twist: Twist) -> Self {
        Self::after(twist, script(twist).1.len())
    }

    fn after(twist: Twist, steps: usize) -> Self {
        let game = setup(twist).validate().unwrap_or_default().game(script(twist).0);
        let mut demo = Self {
            twist,
            game,
            effects: Effects::default(),
            glide: LAST_GLIDE,
            stepped_at: None,
            is_moving: false,
        };

        (0..steps).for_each(|_| demo.step());
        Self { effects: Effects::still(&demo.game), ..demo }
    }

    /// Goes back, to play up to its moment again.
    pub fn rewind(&mut self) {
        let start = script(self.twist).1.len().saturating_sub(STEPS);
        *self = Self { glide: 0.0, is_moving: true, ..Self::after(self.twist, start) };
    }

    pub fn is_moving(&self) -> bool {
        self.is_moving
    }

    pub fn tick(&mut self, now: Instant) {
        if !self.is_moving {
            return;
        }
        let since = now.saturating_duration_since(*self.stepped_at.get_or_insert(now));
        self.glide = since.div_duration_f32(self.game.world().pace().into());

        let mut events = Vec::new();
        if self.glide >= 1.0 && !self.is_at_last_step() {
            (self.glide, self.stepped_at) = (0.0, Some(now));
            // The monster's steps in between take no time of their own.
            let due = self.game.snakes_due();
            while self.game.snakes_due() == due && !self.is_at_last_step() {
                self.step();
                events.extend(self.game.events());
            }
        }
        self.effects.advance(now, &events, &self.game);

        if self.is_at_last_step() && self.glide >= LAST_GLIDE {
            *self = Self::of(self.twist);
        }
    }

    pub fn scene(&self, look: Look<'_>) -> Scene {
        let since = Millis((self.glide * self.game.world().pace().0 as f32) as u64);
        let moment = Moment {
            glide: self.glide,
            time: self.game.time() + since,
            ..Moment::still(&self.game)
        };
        let mut scene = SceneBuilder::new(moment, look, &self.effects);

        // Speed does not show in a still picture.
        if self.twist == Twist::Speedup {
            scene.under.push(Shape::from(Symbol::Bolt).on(Cell::new(1, 9)).scaled(2.6));
        }
        scene.build()
    }

    fn is_at_last_step(&self) -> bool {
        self.game.steps() as usize >= script(self.twist).1.len()
    }

    fn step(&mut self) {
        let letter = script(self.twist).1.chars().nth(self.game.steps() as usize);
        self.game.step([letter.and_then(Direction::from_letter), None, None, None]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Event, Thing};
    use strum::VariantArray;

    /// Whether a still picture of the game would show what the twist does.
    fn is_telling(twist: Twist, game: &Game) -> bool {
        let (world, snake) = (game.world(), game.world().solo());
        let body = Vec::from_iter(snake.body().iter().copied());
        let near = |cell: Cell| cell.distance(snake.head()) == 2;
        let is_split = body.len() > 4 && body[2].distance(body[3]) > 3;
        let is_crossed = body.len() > 10 && body[3..].contains(&body[2]);
        let bare_stones = |meals_left| {
            world.cells_of(Thing::Stone { meals_left }).filter(|&it| !world.is_occupied(it)).count()
        };

        let shows_rule = match twist {
            Twist::Wrap | Twist::Portals | Twist::Pairs => is_split,
            Twist::Beads | Twist::Peaceful => is_crossed,
            Twist::Walls => world.board().open_count() + 3 <= BOARD.area(),
            Twist::Bonus | Twist::Poison => world.things().any(|(cell, _)| near(cell)),
            Twist::Speedup | Twist::Wings => world.foods().any(|food| near(food.cell)),
            Twist::Monster => world.monster().is_some_and(|it| it.cell.distance(snake.head()) == 3),
            Twist::Swap => snake.rest() == 1,
            Twist::Mirror => world.foods().any(|food| near(BOARD.mirror(food.cell))),
            Twist::Stone => bare_stones(1) >= 3 && bare_stones(2) >= 3,
            Twist::Crates => game.events().iter().any(|event| {
                matches!(event, Event::Pushed { to, .. } if world.thing_at(to.toward(snake.facing())) == Some(Thing::Mark))
            }),
            Twist::Lasso => game.events().contains(&Event::Looped { count: 2 }),
        };
        shows_rule && game.is_running() && snake.len() >= 5 && game.steps() >= STEPS as u64
    }

    #[test]
    fn every_demo_plays_for_a_few_seconds_and_rests_on_a_telling_moment() {
        for &twist in Twist::VARIANTS {
            let (mut demo, start) = (Demo::of(twist), Instant::now());
            demo.rewind();

            let frames = (0..300).take_while(|frame| {
                demo.tick(start + std::time::Duration::from_millis(16 * frame));
                demo.is_moving()
            });
            assert!((100..300).contains(&frames.count()), "{twist}");
            assert!(is_telling(twist, &demo.game), "{twist}");
        }
    }
}
