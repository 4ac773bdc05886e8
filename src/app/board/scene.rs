//! From a game to the list of what is drawn, back to front.

use super::body::{Body, Corners};
use super::effects::Effects;
use super::ground::Ground;
use crate::app::art::{Expression, Fill, Shape, Sprite, center, vector};
use crate::app::theme::{Style, Theme};
use crate::game::{
    Cause, Cell, Crash, Direction, Food, FoodKind, Game, Presence, Seat, Size, Snake, Tile, World,
};
use crate::profile::Settings;
use crate::session::Moment;
use iced::{Point, Vector};

#[derive(Debug, Clone, PartialEq)]
pub struct Scene {
    pub(super) ground: Ground,
    pub(super) sprites: Vec<Sprite>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Smooth,
    /// No gliding, shaking or blinking.
    Reduced,
}

impl Motion {
    pub fn of(settings: &Settings) -> Self {
        if settings.reduced_motion { Self::Reduced } else { Self::Smooth }
    }
}

/// All that goes into a scene.
pub struct SceneBuilder<'a> {
    pub moment: Moment<'a>,
    pub settings: &'a Settings,
    pub effects: &'a Effects,
    pub ghost: Option<Moment<'a>>,
    /// Where each player last asked to go, which is where the eyes look.
    pub queued_turns: [Option<Direction>; Seat::MAX],
    pub route: Vec<Cell>,
    /// Whether the snakes are labelled with their numbers.
    pub has_tags: bool,
}

impl Scene {
    /// The sprites for cells of this size. Where those are tiny, food and hazards get a marker.
    pub(super) fn sprites_at(&self, cell: f32) -> impl Iterator<Item = Sprite> {
        const TINY: f32 = 12.0;
        const MARKER_RADIUS: f32 = 10.0;

        let marked = if cell < TINY { &self.sprites[..] } else { &[] };
        let markers = marked.iter().filter_map(move |sprite| {
            Some(sprite.shape.marker()?.at(sprite.at).scaled(sprite.scale * MARKER_RADIUS / cell))
        });
        markers.chain(self.sprites.iter().copied())
    }

    /// A game that does not move, for a preview.
    pub fn still(game: &Game, settings: &Settings) -> Self {
        SceneBuilder::new(Moment::still(game), settings, &Effects::default()).build()
    }
}

impl<'a> SceneBuilder<'a> {
    pub fn new(moment: Moment<'a>, settings: &'a Settings, effects: &'a Effects) -> Self {
        Self {
            moment,
            settings,
            effects,
            ghost: None,
            queued_turns: [None; Seat::MAX],
            route: Vec::new(),
            has_tags: false,
        }
    }

    pub fn build(&self) -> Scene {
        let board = self.world().board();
        let mut sprites = Vec::new();

        self.add_terrain(&mut sprites);
        sprites.extend(self.route.iter().map(|&cell| Shape::Waypoint.on(cell)));
        self.add_ghost(&mut sprites);
        self.add_items(&mut sprites);
        self.add_snakes(&mut sprites);
        self.add_monster(&mut sprites);
        if self.has_tags {
            self.add_tags(&mut sprites);
        }
        self.effects.add_overlay(&mut sprites, board.size(), self.is_reduced());

        let ground =
            Ground { size: board.size(), edge: board.edge(), is_checkered: self.settings.grid };
        Scene { ground, sprites }
    }

    fn world(&self) -> &'a World {
        self.moment.game.world()
    }

    fn is_reduced(&self) -> bool {
        Motion::of(self.settings) == Motion::Reduced
    }

    fn glide(&self, moment: Moment<'_>) -> f32 {
        if self.is_reduced() { 1.0 } else { moment.glide }
    }

    fn appearing(&self, shape: Shape, cell: Cell) -> Sprite {
        shape.on(cell).scaled(if self.is_reduced() { 1.0 } else { self.effects.appear_scale(cell) })
    }

    fn add_terrain(&self, sprites: &mut Vec<Sprite>) {
        let board = self.world().board();
        let is_wall = |cell| board.size().contains(cell) && board.tile(cell) == Tile::Wall;

        if board.is_plain() {
            return;
        }

        sprites.extend(board.size().cells().filter_map(|cell| match board.tile(cell) {
            Tile::Open => None,
            Tile::Closed => Some(Shape::Shade.on(cell)),
            Tile::Portal => Some(Shape::Portal.on(cell)),
            Tile::Wall => {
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
        let world = ghost.game.world();
        let snake = world.solo();
        let body = self.body(snake, ghost, Fill::Faint(Seat::FIRST));

        body.add_segments(sprites);
        body.add_head(sprites, snake.facing(), expression(snake, world), Vector::ZERO);
    }

    fn add_items(&self, sprites: &mut Vec<Sprite>) {
        let world = self.world();
        let size = world.board().size();

        // The blink is slow enough to be safe for the photosensitive.
        let is_dim = self.is_reduced() || self.moment.time.0 % 400 < 200;
        let shape = |food: Food| match food.kind {
            FoodKind::Apple => Shape::Apple,
            FoodKind::Numbered(value) => {
                Shape::Number { value, is_fading: food.presence == Presence::Blinking && is_dim }
            }
        };

        sprites.extend(world.foods().map(|food| self.appearing(shape(food), food.cell)));
        sprites.extend(world.toadstool().map(|cell| self.appearing(Shape::Toadstool, cell)));
        sprites.extend(world.critter().map(|critter| {
            let steps = size.width + size.height;
            self.appearing(Shape::Critter { steps_left: critter.steps_left, steps }, critter.cell)
        }));

        let uneaten = (2.5 * (1.0 - self.glide(self.moment))).min(1.0);
        if uneaten > 0.0 {
            sprites
                .extend(self.effects.meals().map(|food| shape(food).on(food.cell).scaled(uneaten)));
        }
    }

    fn body(&self, snake: &'a Snake, moment: Moment<'a>, fill: Fill) -> Body<'a> {
        /// On a larger board the curves would be too small to repay their cost.
        const ROUND_UP_TO: u32 = 40;

        let board = moment.game.world().board();
        let is_round = Theme::of(self.settings.theme).style == Style::Round
            && board.size().width.max(board.size().height) <= ROUND_UP_TO;
        let corners = if is_round { Corners::Round } else { Corners::Sharp };

        // A snake that is out of the round does not glide on with the others.
        let is_out = !snake.is_alive() && moment.game.is_running();
        let glide = if is_out { 1.0 } else { self.glide(moment) };

        Body { snake, board, fill, corners, glide, bulges: Vec::new() }
    }

    fn add_snakes(&self, sprites: &mut Vec<Sprite>) {
        let world = self.world();
        let mut snakes: Vec<_> = world.snakes().collect();
        let mut heads = Vec::new();
        snakes.sort_by_key(|(_, snake)| snake.is_alive());

        for (seat, snake) in snakes {
            let is_out = !snake.is_alive() && world.rules().is_match();
            let mut body = self.body(
                snake,
                self.moment,
                if is_out { Fill::Faint(seat) } else { Fill::Solid(seat) },
            );
            let heading = snake.heading().unwrap_or(snake.facing());
            let mut nudge = Vector::ZERO;

            if !self.is_reduced() {
                body.bulges = self.effects.bulges(seat);
                nudge = vector(heading) * self.effects.recoil(seat);
            }

            body.add_segments(sprites);
            body.add_head(
                if is_out && self.moment.game.is_running() { &mut *sprites } else { &mut heads },
                self.queued_turns[seat.index()].unwrap_or(heading),
                expression(snake, world),
                nudge,
            );
        }

        // Over the body that was hit, and under the head that hit it. While a
        // round goes on, a mark that stayed would look like an obstacle.
        let is_marked =
            |seat| !self.moment.game.is_running() || self.effects.has_just_crashed(seat);
        let crashes =
            world.snakes().filter(|&(seat, _)| is_marked(seat)).filter_map(|(_, it)| it.crash());
        sprites.extend(crashes.map(|crash| crash_mark(crash, world.board().size())));
        sprites.append(&mut heads);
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
            // Beside the head, on the outer side if there is room: a card may lie in the middle.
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

fn expression(snake: &Snake, world: &World) -> Expression {
    let ahead = snake.head().toward(snake.facing());

    if !snake.is_alive() {
        Expression::Dazed
    } else if world.foods().any(|food| food.cell.distance(ahead) <= 1) {
        Expression::Hungry
    } else {
        Expression::Calm
    }
}
