//! What lingers in the picture after an event.

use super::confetti::confetti;
use crate::app::art::{Expression, Shape, Sprite, center};
use crate::game::{Cell, Event, Food, FoodKind, Game, Millis, Scoring, Seat, Size, Stride, Thing};
use crate::setup::Chapter;
use crate::sound::Sound;
use iced::{Point, Vector};
use std::collections::BTreeSet;
use std::f32::consts::PI;
use std::time::Duration;
use strum::VariantArray;
use web_time::Instant;

/// A sped-up game makes more events than an eye can follow.
const MOST_AT_ONCE: usize = 24;
const LONGEST_DELAY: Duration = Duration::from_millis(800);
/// The steps from one blink to the next. The tongue comes out halfway between.
const BLINK_EVERY: u64 = 29;

#[derive(Debug, Clone, Default)]
pub struct Effects {
    now: Option<Instant>,
    steps: u64,
    live: Vec<(Effect, Instant)>,
    /// What was eaten, and when the next step is due. It is drawn until the head gets there.
    meals: Vec<(Food, Millis)>,
    /// What glides from one cell to another until the next step is due.
    glides: Vec<([Cell; 2], Millis)>,
    /// What [`Effect::Crumble`] scatters.
    debris: Vec<(Cell, Thing)>,
    /// What [`Effect::Loop`] lights up.
    looped: Vec<Cell>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Effect {
    Appear(Cell),
    Bulge(Seat),
    Points(Cell, u32),
    Ripple(Cell),
    Recoil(Seat),
    Blink(Seat),
    Taste(Seat),
    /// Fresh stone swells, and older stone trembles as it cracks.
    Harden,
    Crumble,
    Loop,
    Sparks(Cell),
    Confetti(Celebration),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Celebration {
    Record,
    Win,
    /// The last stage of this chapter is finished.
    Chapter(Chapter),
    /// The journey's end, or its last gold.
    Finale,
}

impl Celebration {
    pub fn fanfare(self) -> Sound {
        if self == Self::Record { Sound::Record } else { Sound::Win }
    }
}

impl Effect {
    fn duration(self) -> Duration {
        Duration::from_millis(match self {
            Self::Appear(_) => 260,
            Self::Recoil(_) => 380,
            Self::Ripple(_) => 450,
            Self::Points(..) => 750,
            Self::Harden | Self::Crumble => 420,
            Self::Loop => 900,
            Self::Sparks(_) => 650,
            Self::Blink(_) => 130,
            Self::Taste(_) => 280,
            Self::Bulge(_) => 600,
            Self::Confetti(Celebration::Record) => 1450,
            Self::Confetti(_) => 2800,
        })
    }
}

impl Effects {
    pub const NONE: &Self = &Self {
        now: None,
        steps: 0,
        live: Vec::new(),
        meals: Vec::new(),
        glides: Vec::new(),
        debris: Vec::new(),
        looped: Vec::new(),
    };

    /// The effects of the latest step, for a picture that does not move.
    pub fn still(game: &Game) -> Self {
        let mut effects = Self::default();
        effects.note(game.events(), game);
        effects
    }

    /// Returns the effects as they will be at `now`, if no event falls before that.
    pub(super) fn at(&self, now: Instant) -> Self {
        let mut later = self.clone();
        later.age(self.now.map_or(now, |it| it.max(now)));
        later
    }

    fn age(&mut self, now: Instant) {
        self.now = Some(now);
        self.live.retain(|&(effect, born)| now < born + effect.duration());
    }

    /// Ages the effects, and starts those of the events that brought `game` about.
    pub fn advance(&mut self, now: Instant, events: &[Event], game: &Game) {
        self.age(now);
        self.meals.retain(|&(_, due)| due == game.snakes_due());
        self.glides.retain(|&(_, due)| due == game.snakes_due());

        if std::mem::replace(&mut self.steps, game.steps()) != game.steps() {
            for (seat, _) in game.world().living().filter(|(_, it)| it.stride() != Stride::Still) {
                match (game.steps() + 7 * u64::from(seat.number())) % BLINK_EVERY {
                    0 => self.start(Effect::Blink(seat)),
                    14 => self.start(Effect::Taste(seat)),
                    _ => {}
                }
            }
        }

        self.note(events, game);
    }

    fn note(&mut self, events: &[Event], game: &Game) {
        let debris = Vec::from_iter(events.iter().filter_map(|event| match *event {
            Event::Vanished(cell, thing) if thing != Thing::Toadstool => Some((cell, thing)),
            _ => None,
        }));
        if !debris.is_empty() {
            self.debris = debris;
            self.restart(Effect::Crumble);
        }

        for &event in events {
            // A sped-up game has moved on from all but its latest step.
            let is_latest = || game.events().contains(&event);

            match event {
                Event::Ate { seat, food, points } => {
                    // The food is swallowed when the drawn head gets there, a step from now.
                    self.start_after(Effect::Bulge(seat), game.world().pace().into());

                    if game.world().snake(seat).head() == food.cell || is_latest() {
                        self.meals.push((food, game.snakes_due()));
                    }
                    if food.kind == FoodKind::Firefly || food.kind == FoodKind::Crate {
                        self.start_after(Effect::Sparks(food.cell), game.world().pace().into());
                    }
                    if points > 1 || game.world().rules().scoring == Scoring::ByPace {
                        self.start(Effect::Points(food.cell, points));
                    }
                }
                Event::CaughtCritter { cell, points, .. } => {
                    self.start(Effect::Points(cell, points))
                }
                Event::Crashed { seat, .. } => self.start(Effect::Recoil(seat)),
                Event::CameBack { seat } => {
                    self.start(Effect::Ripple(game.world().snake(seat).head()))
                }
                Event::Appeared(cell) => self.start(Effect::Appear(cell)),
                Event::Contact(cell) => self.start(Effect::Ripple(cell)),
                Event::Flew { from, to } | Event::Pushed { from, to } if is_latest() => {
                    self.glides.push(([from, to], game.snakes_due()))
                }
                Event::Leapt { from, to } => {
                    self.start(Effect::Sparks(from));
                    self.start(Effect::Ripple(to));
                }
                Event::TurnedToStone { .. } => self.restart(Effect::Harden),
                Event::Looped { .. } => {
                    self.looped = game.world().cells_in_loops();
                    self.restart(Effect::Loop);
                }
                Event::Flew { .. } | Event::Pushed { .. } | Event::Vanished(..) => {}
                Event::Crossed(_) | Event::Swapped { .. } => {}
            }
        }
    }

    pub fn celebrate(&mut self, celebration: Celebration) {
        self.live.truncate(MOST_AT_ONCE - 1);
        self.start(Effect::Confetti(celebration));
    }

    pub fn is_moving(&self) -> bool {
        !self.live.is_empty()
    }

    pub(super) fn meals(&self) -> impl Iterator<Item = Food> {
        self.meals.iter().map(|&(food, _)| food)
    }

    /// The cell from which the food or the crate on `cell` is gliding there.
    pub(super) fn origin_of(&self, cell: Cell) -> Option<Cell> {
        self.glides.iter().find(|([_, to], _)| *to == cell).map(|([from, _], _)| *from)
    }

    /// How far the stone has got with hardening, from 0 to 1.
    pub(super) fn hardness(&self) -> f32 {
        self.progress_of(Effect::Harden).last().unwrap_or(1.0)
    }

    /// The floor of a loop that has just made a catch. It flares, and then fades.
    pub(super) fn flash(&self) -> impl Iterator<Item = Sprite> {
        self.progress_of(Effect::Loop).flat_map(|progress| {
            let level = (6.0 * progress).min(1.2 - 1.2 * progress);
            light(&self.looped, level)
        })
    }

    /// Each thing that has crumbled or broken, as four pieces that fly apart.
    pub(super) fn pieces(&self, size: Size) -> impl Iterator<Item = Sprite> {
        self.progress_of(Effect::Crumble).flat_map(move |progress| {
            self.debris.iter().flat_map(move |&(cell, thing)| {
                let spread = 0.22 + 0.3 * progress.sqrt();
                [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(|(x, y)| {
                    let at = center(cell) + Vector::new(x, y) * spread;
                    Shape::of_thing(thing, size).at(at).scaled(0.5 * (1.0 - progress * progress))
                })
            })
        })
    }

    /// The scale of whatever has just come onto `cell`. It overshoots a little.
    pub(super) fn appear_scale(&self, cell: Cell) -> f32 {
        self.progress_of(Effect::Appear(cell)).last().map_or(1.0, |progress| {
            let left = 1.0 - progress;
            1.0 + left * left * (1.7 - 2.7 * left)
        })
    }

    /// Each bulge in a snake: how far behind the head it is, and how large.
    pub(super) fn bulges(&self, seat: Seat) -> Vec<(f32, f32)> {
        self.progress_of(Effect::Bulge(seat))
            .map(|it| (0.5 + it * 5.0, (8.0 * it).min(1.0 - it * it)))
            .collect()
    }

    /// The scale of a head, whose cheeks fill as it swallows.
    pub(super) fn gulp(&self, seat: Seat) -> f32 {
        let fullness =
            self.progress_of(Effect::Bulge(seat)).map(|it| (PI * (3.5 * it).min(1.0)).sin());
        1.0 + 0.14 * fullness.fold(0.0, f32::max)
    }

    pub(super) fn expression(&self, seat: Seat) -> Expression {
        if self.is_live(Effect::Blink(seat)) {
            Expression::Blinking
        } else if self.is_live(Effect::Taste(seat)) {
            Expression::Tasting
        } else {
            Expression::Calm
        }
    }

    /// How far a crashed head is thrown along its heading: into what it hit, and then back.
    pub(super) fn recoil(&self, seat: Seat) -> f32 {
        self.progress_of(Effect::Recoil(seat))
            .map(|it| 0.4 * (it * 9.0).sin().min(0.4) * (1.0 - it))
            .sum()
    }

    pub(super) fn has_just_crashed(&self, seat: Seat) -> bool {
        self.is_live(Effect::Recoil(seat))
    }

    /// Adds what floats over the board. With `is_reduced`, that is only what
    /// informs, and it stays in one place.
    pub(super) fn add_overlay(
        &self,
        sprites: &mut Vec<Sprite>,
        size: Size,
        on_board: impl Fn(Cell) -> Cell,
        is_reduced: bool,
    ) {
        // Words and confetti keep their size on a board of small cells.
        let scale = (size.width.max(size.height) as f32 / 20.0).max(1.0);

        for (effect, progress) in self.progress() {
            let progress = if is_reduced { 0.4 } else { progress };

            match effect {
                Effect::Ripple(cell) => sprites.push(Shape::Ripple(progress).on(on_board(cell))),
                Effect::Sparks(cell) if !is_reduced => sprites.extend((0..8u8).map(|spark| {
                    let (sin, cos) = (PI / 4.0 * f32::from(spark) + progress).sin_cos();
                    let at = center(on_board(cell))
                        + Vector::new(cos, sin) * (0.2 + 1.1 * progress.sqrt());
                    Shape::Spark.at(at).scaled(1.0 - progress * progress)
                })),
                Effect::Points(cell, points) => {
                    let cell = on_board(cell);
                    let upward = if cell.row as f32 > 2.0 * scale { -1.0 } else { 1.0 };
                    let rise = Vector::new(0.0, upward * scale * (0.7 + progress.sqrt() * 0.7));
                    let mut at = center(cell) + rise;
                    at.x = at.x.min(size.width as f32 - 0.8 * scale).max(0.8 * scale);
                    sprites.push(
                        Shape::Points(points)
                            .at(at)
                            .scaled(scale * (5.0 - 5.0 * progress).min(1.0)),
                    );
                }
                Effect::Confetti(Celebration::Record) if !is_reduced => {
                    sprites.extend(confetti(size, progress, &[]))
                }
                // Three bursts, one after another.
                Effect::Confetti(celebration) if !is_reduced => {
                    let places = match &celebration {
                        Celebration::Chapter(chapter) => std::slice::from_ref(chapter),
                        Celebration::Finale => Chapter::VARIANTS,
                        Celebration::Record | Celebration::Win => &[],
                    };
                    let bursts = [0.0, 0.5, 1.0].map(|delay| 2.0 * progress - delay);
                    let bursts = bursts.into_iter().filter(|it| (0.0..1.0).contains(it));
                    sprites.extend(bursts.flat_map(|progress| confetti(size, progress, places)));
                }
                _ => {}
            }
        }
    }

    fn start(&mut self, effect: Effect) {
        self.start_after(effect, Duration::ZERO);
    }

    /// Starts an effect over. It has only one set of cells to show, so it cannot run twice at once.
    fn restart(&mut self, effect: Effect) {
        self.live.retain(|&(other, _)| other != effect);
        self.start(effect);
    }

    fn start_after(&mut self, effect: Effect, delay: Duration) {
        if let Some(now) = self.now.filter(|_| self.live.len() < MOST_AT_ONCE) {
            self.live.push((effect, now + delay.min(LONGEST_DELAY)));
        }
    }

    fn is_live(&self, effect: Effect) -> bool {
        self.progress_of(effect).next().is_some()
    }

    fn progress(&self) -> impl Iterator<Item = (Effect, f32)> {
        self.live.iter().filter_map(|&(effect, born)| {
            Some((
                effect,
                self.now?.checked_duration_since(born)?.div_duration_f32(effect.duration()),
            ))
        })
    }

    fn progress_of(&self, wanted: Effect) -> impl Iterator<Item = f32> {
        self.progress().filter(move |&(effect, _)| effect == wanted).map(|(_, progress)| progress)
    }
}

/// Light on these cells, which reaches to the middle of the body round them.
pub(super) fn light(cells: &[Cell], level: f32) -> impl Iterator<Item = Sprite> + use<> {
    let corners = cells.iter().flat_map(|&Cell { row, column }| {
        [(row, column), (row + 1, column), (row, column + 1), (row + 1, column + 1)]
    });
    let corner = |(row, column)| Point::new(column as f32, row as f32);
    BTreeSet::from_iter(corners).into_iter().map(move |it| Shape::Light(level).at(corner(it)))
}
