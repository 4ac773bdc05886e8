//! What lingers in the picture after an event.

use crate::app::art::{Expression, Shape, Sprite, center};
use crate::game::{Cell, Event, Food, Game, Millis, Scoring, Seat, Size, Stride};
use crate::setup::Chapter;
use crate::sound::Sound;
use iced::{Point, Vector};
use std::f32::consts::PI;
use std::time::Duration;
use strum::VariantArray;
use web_time::Instant;

/// A sped-up game makes more events than an eye can follow.
const MOST_AT_ONCE: usize = 24;
const LATEST_GULP: Duration = Duration::from_millis(800);
/// The steps from one blink to the next. The tongue comes out halfway between.
const BLINK_EVERY: u64 = 29;

#[derive(Debug, Clone, Default)]
pub struct Effects {
    now: Option<Instant>,
    steps: u64,
    live: Vec<(Effect, Instant)>,
    /// What was eaten, and when the next step is due. It is drawn until the head gets there.
    meals: Vec<(Food, Millis)>,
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
    Confetti(Occasion),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    Record,
    Win,
    /// Its last stage is finished.
    Chapter(Chapter),
    /// The journey's end, or its last gold.
    Finale,
}

impl Occasion {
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
            Self::Blink(_) => 130,
            Self::Taste(_) => 280,
            Self::Bulge(_) => 600,
            Self::Confetti(Occasion::Record) => 1450,
            Self::Confetti(_) => 2800,
        })
    }
}

impl Effects {
    pub const NONE: &Self = &Self { now: None, steps: 0, live: Vec::new(), meals: Vec::new() };

    /// As they are at `now`, if no event falls before that.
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

        if std::mem::replace(&mut self.steps, game.steps()) != game.steps() {
            for (seat, _) in game.world().living().filter(|(_, it)| it.stride() != Stride::Still) {
                match (game.steps() + 7 * u64::from(seat.number())) % BLINK_EVERY {
                    0 => self.start(Effect::Blink(seat)),
                    14 => self.start(Effect::Taste(seat)),
                    _ => {}
                }
            }
        }

        for &event in events {
            match event {
                Event::Ate { seat, food, points } => {
                    // It is swallowed when the drawn head gets there, a step from now.
                    let swallowed = now + Duration::from(game.world().pace()).min(LATEST_GULP);
                    self.start_at(Effect::Bulge(seat), swallowed);

                    if game.world().snake(seat).head() == food.cell {
                        self.meals.push((food, game.snakes_due()));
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
            }
        }
    }

    pub fn celebrate(&mut self, occasion: Occasion) {
        self.live.truncate(MOST_AT_ONCE - 1);
        self.start(Effect::Confetti(occasion));
    }

    pub fn is_moving(&self) -> bool {
        !self.live.is_empty()
    }

    pub(super) fn meals(&self) -> impl Iterator<Item = Food> {
        self.meals.iter().map(|&(food, _)| food)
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
        place: impl Fn(Cell) -> Cell,
        is_reduced: bool,
    ) {
        // Words and confetti keep their size on a board of small cells.
        let scale = (size.width.max(size.height) as f32 / 20.0).max(1.0);

        for (effect, progress) in self.progress() {
            let progress = if is_reduced { 0.4 } else { progress };

            match effect {
                Effect::Ripple(cell) => sprites.push(Shape::Ripple(progress).on(place(cell))),
                Effect::Points(cell, points) => {
                    let cell = place(cell);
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
                Effect::Confetti(Occasion::Record) if !is_reduced => {
                    sprites.extend(confetti(size, progress, &[]))
                }
                // Three bursts, one after another.
                Effect::Confetti(occasion) if !is_reduced => {
                    let places = match &occasion {
                        Occasion::Chapter(chapter) => std::slice::from_ref(chapter),
                        Occasion::Finale => Chapter::VARIANTS,
                        Occasion::Record | Occasion::Win => &[],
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
        if let Some(now) = self.now {
            self.start_at(effect, now);
        }
    }

    fn start_at(&mut self, effect: Effect, time: Instant) {
        if self.live.len() < MOST_AT_ONCE {
            self.live.push((effect, time));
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

/// Two fountains, from the bottom corners. They throw what falls in `places`, or else paper.
fn confetti(size: Size, progress: f32, places: &[Chapter]) -> impl Iterator<Item = Sprite> {
    let (width, height) = (size.width as f32, size.height as f32);

    (0..64u8).map(move |piece| {
        // Looks random, and is the same on every frame.
        let scatter = |factor: f32| (f32::from(piece).powi(2) * factor).fract();
        let flight = 1.0 - (1.0 - progress).powi(3);
        let across = (0.08 + 0.75 * scatter(0.618)) * flight;
        let up = (0.45 + 0.6 * scatter(0.755)) * flight - 0.35 * progress * progress;

        let at = Point::new(
            width * if piece % 2 == 0 { across } else { 1.0 - across },
            height * (1.0 - up),
        );
        let spin = progress * (6.0 + 12.0 * scatter(0.57));
        let scale = width.max(height) / 15.0 * (4.0 - 4.0 * progress).min(1.0);
        let of = usize::from(piece).checked_rem(places.len()).map(|index| places[index]);
        Shape::Confetti { tint: piece / 2, spin, of }.at(at).scaled(scale)
    })
}
