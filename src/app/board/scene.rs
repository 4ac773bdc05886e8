//! From a game to the list of what is drawn, back to front.

use super::body::{Body, Corners};
use super::effects::Effects;
use super::grid::Ground;
use super::look::Look;
use crate::app::art::{self, Expression, Face, Fill, Shape, Sprite, center, lettering, vector};
use crate::app::theme::{Style, Theme};
use crate::game::{
    Cause, Cell, Comeback, Crash, Direction, Edge, Extra, Game, Seat, Size, Snake, Stride, Terrain,
    Thing, World,
};
use crate::platform;
use crate::profile::Settings;
use crate::session::Moment;
use crate::setup::Chapter;
use iced::{Point, Vector};
use web_time::Instant;

#[derive(Debug, Clone, PartialEq)]
pub struct Scene {
    pub ground: Ground,
    pub(super) sprites: Vec<Sprite>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Smooth,
    /// Nothing glides, shakes or blinks.
    Reduced,
}

impl Motion {
    pub fn of(settings: &Settings) -> Self {
        let is_reduced = settings.reduced_motion.unwrap_or_else(platform::prefers_reduced_motion);
        if is_reduced { Self::Reduced } else { Self::Smooth }
    }
}

/// All that goes into a scene.
#[derive(Clone)]
pub struct SceneBuilder<'a> {
    pub moment: Moment<'a>,
    pub look: Look<'a>,
    pub effects: &'a Effects,
    pub ghost: Option<Moment<'a>>,
    /// Where each player last asked to go, which is where the eyes look.
    pub queued_turns: [Option<Direction>; Seat::MAX],
    pub route: Vec<Cell>,
    /// What is painted on the floor, and what over everything.
    pub under: Vec<Sprite>,
    pub over: Vec<Sprite>,
    /// Whether the snakes are labelled with their numbers.
    pub has_tags: bool,
    pub watermark: &'static str,
    /// A quarter anticlockwise.
    pub is_turned: bool,
}

impl Scene {
    /// Where cells are tiny, food and hazards get a marker under them.
    pub(super) fn markers(&self, cell: f32) -> impl Iterator<Item = Sprite> {
        const TINY: f32 = 10.0;
        const MARKER_RADIUS: f32 = 8.5;

        let marked = if cell < TINY { &self.sprites[..] } else { &[] };
        marked.iter().filter_map(move |sprite| {
            Some(sprite.shape.marker()?.at(sprite.at).scaled(sprite.scale * MARKER_RADIUS / cell))
        })
    }

    /// A floor with these on it, and no game.
    pub fn of_sprites(size: Size, sprites: Vec<Sprite>) -> Self {
        Self {
            ground: Ground { size, edge: Edge::Solid, is_checkered: true, place: None },
            sprites,
        }
    }

    pub fn at(self, place: Option<Chapter>) -> Self {
        Self { ground: Ground { place, ..self.ground }, ..self }
    }

    /// A game that does not move, for a preview.
    pub fn still(game: &Game, look: Look<'_>) -> Self {
        SceneBuilder::new(Moment::still(game), look, Effects::NONE).build()
    }
}

impl<'a> SceneBuilder<'a> {
    pub fn new(moment: Moment<'a>, look: Look<'a>, effects: &'a Effects) -> Self {
        Self {
            moment,
            look,
            effects,
            ghost: None,
            queued_turns: [None; Seat::MAX],
            route: Vec::new(),
            under: Vec::new(),
            over: Vec::new(),
            has_tags: false,
            watermark: "",
            is_turned: false,
        }
    }

    pub fn ground(&self) -> Ground {
        let (board, Look { settings, .. }) = (self.world().board(), self.look);
        let Size { width, height } = board.size();
        let size = if self.is_turned { Size::new(height, width) } else { board.size() };
        Ground {
            size,
            edge: board.edge(),
            is_checkered: settings.grid,
            place: self.look.shown_place(),
        }
    }

    /// Builds the scene. While the game runs, things are drawn where they have got to by `now`.
    pub fn build_at(&self, now: Instant) -> Scene {
        if self.moment.as_of.is_none() {
            return self.build();
        }
        let (moment, ghost) = (self.moment.at(now), self.ghost.map(|ghost| ghost.at(now)));
        SceneBuilder { moment, ghost, effects: &self.effects.at(now), ..self.clone() }.build()
    }

    pub fn build(&self) -> Scene {
        let (ground, mut sprites) = (self.ground(), Vec::new());

        self.add_terrain(&mut sprites);
        sprites.extend(&self.under);
        sprites.extend(self.route.iter().map(|&cell| Shape::Waypoint.on(cell)));
        self.add_light(&mut sprites);
        self.add_ghost(&mut sprites);
        self.add_items(&mut sprites);
        self.add_snakes(&mut sprites);
        self.add_covered_marks(&mut sprites);
        self.add_meals(&mut sprites);
        self.add_monster(&mut sprites);
        self.add_numbers(&mut sprites);
        if self.has_tags {
            self.add_tags(&mut sprites);
        }
        sprites.extend(&self.over);

        let (size, width) = (ground.size, self.world().board().size().width);
        let on_board = |cell: Cell| {
            if self.is_turned { Cell::new(width as i32 - 1 - cell.column, cell.row) } else { cell }
        };
        if self.is_turned {
            sprites.iter_mut().for_each(|sprite| *sprite = sprite.turned(width as f32));
        }

        // Words stay upright, and confetti falls down.
        sprites.splice(0..0, self.watermark(size));
        self.effects.add_overlay(&mut sprites, size, on_board, self.is_reduced());

        Scene { ground, sprites }
    }

    pub(super) fn world(&self) -> &'a World {
        self.moment.game.world()
    }

    pub(super) fn is_reduced(&self) -> bool {
        Motion::of(self.look.settings) == Motion::Reduced
    }

    pub(super) fn glide(&self, moment: Moment<'_>) -> f32 {
        if self.is_reduced() { 1.0 } else { moment.glide }
    }

    pub(super) fn appearing(&self, shape: Shape, cell: Cell) -> Sprite {
        shape.on(cell).scaled(if self.is_reduced() { 1.0 } else { self.effects.appear_scale(cell) })
    }

    fn add_terrain(&self, sprites: &mut Vec<Sprite>) {
        let board = self.world().board();
        let is_wall = |cell| board.size().contains(cell) && board.terrain(cell) == Terrain::Wall;

        if board.is_plain() {
            return;
        }

        sprites.extend(board.size().cells().filter_map(|cell| match board.terrain(cell) {
            Terrain::Open => None,
            Terrain::Closed => Some(Shape::Shade.on(cell)),
            Terrain::Portal => Some(Shape::Portal.on(cell)),
            Terrain::Wall => {
                let wall = self.appearing(
                    Shape::Wall { joins: Direction::ALL.map(|way| is_wall(cell.toward(way))) },
                    cell,
                );
                Some(wall.scaled(wall.scale.min(1.0)))
            }
        }));
    }

    fn add_ghost(&self, sprites: &mut Vec<Sprite>) {
        let Some(ghost) = self.ghost else { return };
        let (snake, fill) = (ghost.game.world().solo(), self.look.fill().faint());
        let body = self.body(snake, ghost, fill);
        let expression = if snake.is_alive() { Expression::Calm } else { Expression::Dazed };

        body.add_segments(sprites);
        sprites.extend(body.heads(|_, _| Face { expression, ..Face::new(fill, snake.facing()) }));
    }

    /// A word across the top of the floor.
    fn watermark(&self, size: Size) -> impl Iterator<Item = Sprite> {
        let height = (size.width as f32 / 17.0).min(size.height as f32 / 6.0);
        let (letters, width) = lettering::middles(self.watermark);
        let left = (size.width as f32 - width * height) / 2.0;

        letters.into_iter().map(move |(letter, x)| {
            Shape::Letter(letter).at(Point::new(left + x * height, 1.7 * height)).scaled(height)
        })
    }

    /// The mouth opens as food comes near in front of it, and snaps shut on it.
    fn jaw(&self, at: Point, angle: f32) -> f32 {
        let world = self.world();
        let foods = world.foods().chain(self.effects.meals()).map(|food| food.cell);

        let opening = |cell| {
            let (offset, distance) = (center(cell) - at, center(cell).distance(at));
            let ahead = offset.x * angle.cos() + offset.y * angle.sin();
            ((2.7 - distance) / 1.3).min(ahead / 0.4).clamp(0.0, 1.0)
        };

        let critters = world.things().filter(|(_, it)| matches!(it, Thing::Critter { .. }));
        let jaw = foods.chain(critters.map(|(cell, _)| cell)).map(opening).fold(0.0, f32::max);
        if jaw < 0.1 { 0.0 } else { jaw }
    }

    fn body(&self, snake: &'a Snake, moment: Moment<'a>, fill: Fill) -> Body<'a> {
        /// On a larger board the curves would be too small to repay their cost.
        const ROUND_UP_TO: u32 = 40;

        let board = moment.game.world().board();
        let is_round = Theme::of(self.look.settings.theme).style == Style::Round
            && board.size().width.max(board.size().height) <= ROUND_UP_TO;
        let corners = if is_round { Corners::Round } else { Corners::Sharp };

        // A snake that is out of the round does not glide on with the others.
        let is_out = !snake.is_alive() && moment.game.is_running();
        let glide = if is_out { 1.0 } else { self.glide(moment) };

        Body { snake, world: moment.game.world(), fill, corners, glide, bulges: Vec::new() }
    }

    fn add_snakes(&self, sprites: &mut Vec<Sprite>) {
        let world = self.world();
        let mut snakes: Vec<_> = world.snakes().collect();
        let mut heads = Vec::new();
        snakes.sort_by_key(|(_, snake)| snake.is_alive());

        for (seat, snake) in snakes {
            // One that will come back is shown where it will, once its crash has been seen.
            if let Some(Comeback { spot: Some(spot), steps_left, .. }) = world.comeback(seat)
                && self.moment.game.is_running()
            {
                let fill = Fill::of(seat).faint();
                let line = Vec::from_iter(spot.body.iter().rev().copied().map(center));
                sprites.extend(art::body(fill, &line));
                sprites.push(Shape::Head(Face::new(fill, spot.facing)).on(spot.head()));
                sprites.push(Shape::Comeback { seat, steps_left: *steps_left }.on(spot.head()));

                if !self.effects.has_just_crashed(seat) {
                    continue;
                }
            }

            let is_out = !snake.is_alive() && world.rules().is_match();
            let fill = if world.rules().is_match() { Fill::of(seat) } else { self.look.fill() };
            let mut body = self.body(snake, self.moment, Fill { is_faint: is_out, ..fill });
            if !self.is_reduced() {
                body.bulges = self.effects.bulges(seat);
            }
            body.add_segments(sprites);

            if world.rules().has(Extra::Mirror) {
                self.add_reflection(&body, sprites, &mut heads);
            }

            // While the round goes on, the others pass over all of a snake that is out.
            let layer =
                if is_out && self.moment.game.is_running() { &mut *sprites } else { &mut heads };
            layer.extend(self.heads(seat, &body));
        }

        // The mark lies over the body that was hit, and under the head that hit it. While a round
        // goes on, a mark that stayed would look like an obstacle.
        let is_marked =
            |seat| !self.moment.game.is_running() || self.effects.has_just_crashed(seat);
        let crashes =
            world.snakes().filter(|&(seat, _)| is_marked(seat)).filter_map(|(_, it)| it.crash());
        sprites.extend(crashes.map(|crash| crash_mark(crash, world.board().size())));
        sprites.append(&mut heads);
    }

    /// Adds the reflection in another player's colours, since it is as solid as another snake.
    fn add_reflection(&self, body: &Body<'a>, segments: &mut Vec<Sprite>, heads: &mut Vec<Sprite>) {
        let colors = Seat::ALL[usize::from(body.fill.colors != Seat::ALL[1])];
        let twin = Body { fill: Fill::of(colors), bulges: body.bulges.clone(), ..*body };
        let Size { width, height } = self.world().board().size();
        let reflect = |sprite: Sprite| sprite.turned(width as f32).turned(height as f32);

        let mut own = Vec::new();
        twin.add_segments(&mut own);
        segments.extend(own.into_iter().map(reflect));
        heads.extend(self.heads(Seat::FIRST, &twin).into_iter().map(reflect));
    }

    fn heads(&self, seat: Seat, body: &Body<'_>) -> Vec<Sprite> {
        let snake = body.snake;
        let heading = snake.heading().unwrap_or(snake.facing());
        let face = Face::new(body.fill, self.queued_turns[seat.index()].unwrap_or(heading));

        let mut heads = body.heads(|at, angle| {
            if !snake.is_alive() {
                Face { expression: Expression::Dazed, ..face }
            } else if self.is_reduced() {
                Face { jaw: self.jaw(at, angle), ..face }
            } else {
                Face { jaw: self.jaw(at, angle), expression: self.effects.expression(seat), ..face }
            }
        });

        if !self.is_reduced() {
            for head in &mut heads {
                head.at += vector(heading) * self.effects.recoil(seat);
                head.scale *= self.effects.gulp(seat);
            }
        }

        // The head to come sleeps on the tail. At a swap, one grows as the other shrinks.
        if self.world().rules().has(Extra::Swap) && snake.is_alive() {
            const ASLEEP: f32 = 0.6;
            let waking = if snake.stride() == Stride::Swapped { body.glide } else { 1.0 };
            let asleep = Face { expression: Expression::Blinking, ..face };

            heads.iter_mut().for_each(|head| head.scale *= ASLEEP + (1.0 - ASLEEP) * waking);
            heads.splice(
                0..0,
                body.on_tail(asleep).map(|it| it.scaled(1.0 - (1.0 - ASLEEP) * waking)),
            );
            if snake.rest() > 0 {
                let closing = snake.rest() as f32 - body.glide;
                heads.push(Shape::Ring.on(snake.head()).scaled(1.0 + 0.25 * closing * closing));
            }
        }
        heads
    }

    fn add_monster(&self, sprites: &mut Vec<Sprite>) {
        /// Its shortest wait, so that each glide ends before the next begins.
        const GLIDE_MILLIS: f32 = 200.0;

        let world = self.world();
        let Some(monster) = world.monster() else { return };
        let mut at = center(monster.cell);

        if let Some((direction, time)) = monster.last_move
            && !self.is_reduced()
        {
            let left = (1.0 - (self.moment.time - time).0 as f32 / GLIDE_MILLIS).max(0.0);
            at -= vector(direction) * (left * left * (3.0 - 2.0 * left));
        }

        let prey = world
            .living()
            .map(|(_, snake)| snake.head())
            .min_by_key(|it| it.distance(monster.cell));
        let gaze = prey.map_or(Vector::ZERO, |prey| {
            (center(prey) - at) * center(prey).distance(at).max(1.0).recip()
        });
        sprites.push(Shape::Monster { gaze }.at(at));
    }

    fn add_tags(&self, sprites: &mut Vec<Sprite>) {
        let size = self.world().board().size();
        let scale = (size.width.max(size.height) as f32 / 24.0).max(1.0);

        for (seat, snake) in self.world().snakes() {
            // Beside the head, on the outer side if there is room.
            let sides = [snake.facing().clockwise(), snake.facing().anticlockwise()];
            let side = sides.into_iter().min_by_key(|&side| {
                let inset = size.inset(snake.head().toward(side));
                (inset < scale as i32, inset.abs())
            });
            let offset = side.map_or(Vector::ZERO, vector) * (0.6 + 0.6 * scale);

            sprites.push(Shape::Tag(seat).at(center(snake.head()) + offset).scaled(scale));
        }
    }
}

/// A crash into the edge is marked on the edge. Where a head or the monster
/// will cover its middle, the mark is larger.
fn crash_mark(crash: Crash, size: Size) -> Sprite {
    let at = center(crash.cell);
    let at = Point::new(
        at.x.clamp(0.1, size.width as f32 - 0.1),
        at.y.clamp(0.1, size.height as f32 - 0.1),
    );
    Shape::Crash.at(at).scaled(if matches!(crash.cause, Cause::Edge | Cause::Monster) {
        1.7
    } else {
        1.0
    })
}
