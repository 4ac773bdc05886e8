//! From a game to the list of what is drawn, back to front.

use super::Effects;
use super::body::Body;
use super::sprite::{Coat, Mood, Shape, Sprite, center, vector};
use crate::game::{
    Cell, Direction, Edge, Food, FoodKind, Presence, Seat, Size, Snake, Tile, World,
};
use crate::session::Moment;
use crate::store::settings::Settings;
use iced::Vector;

#[derive(Debug, Clone, PartialEq)]
pub struct Scene {
    pub(super) ground: Ground,
    pub(super) sprites: Vec<Sprite>,
}

/// What lies under every sprite.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Ground {
    pub size: Size,
    pub edge: Edge,
    pub is_checkered: bool,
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
pub struct Staging<'a> {
    pub moment: Moment<'a>,
    pub settings: &'a Settings,
    pub effects: &'a Effects,
    pub ghost: Option<Moment<'a>>,
    /// Where each player last asked to go, which is where the eyes look.
    pub wishes: [Option<Direction>; Seat::MAX],
    pub route: Vec<Cell>,
    /// The snakes that are labelled with their number.
    pub tagged: Vec<Seat>,
}

impl<'a> Staging<'a> {
    pub fn new(moment: Moment<'a>, settings: &'a Settings, effects: &'a Effects) -> Self {
        Self {
            moment,
            settings,
            effects,
            ghost: None,
            wishes: [None; Seat::MAX],
            route: Vec::new(),
            tagged: Vec::new(),
        }
    }

    pub fn scene(&self) -> Scene {
        let board = self.world().board();
        let mut sprites = Vec::new();

        self.add_terrain(&mut sprites);
        sprites.extend(self.route.iter().map(|&cell| Shape::Waypoint.on(cell)));
        self.add_ghost(&mut sprites);
        self.add_things(&mut sprites);
        self.add_snakes(&mut sprites);
        self.add_monster(&mut sprites);
        self.add_marks(&mut sprites);
        self.effects.add_overlay(&mut sprites, board.size(), self.is_still());

        let ground =
            Ground { size: board.size(), edge: board.edge(), is_checkered: self.settings.grid };
        Scene { ground, sprites }
    }

    fn world(&self) -> &'a World {
        self.moment.game.world()
    }

    fn is_still(&self) -> bool {
        Motion::of(self.settings) == Motion::Reduced
    }

    fn glide(&self, moment: Moment<'_>) -> f32 {
        if self.is_still() { 1.0 } else { moment.glide }
    }

    fn sprout(&self, shape: Shape, cell: Cell) -> Sprite {
        shape.on(cell).scaled(if self.is_still() { 1.0 } else { self.effects.sprouting(cell) })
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
                let wall = self.sprout(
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
        let coat = Coat::Faint(Seat::FIRST);
        let body =
            Body { snake, board: world.board(), coat, glide: self.glide(ghost), bulges: &[] };

        body.add_limbs(sprites);
        body.add_head(sprites, snake.facing(), mood(snake, world), Vector::ZERO);
    }

    fn add_things(&self, sprites: &mut Vec<Sprite>) {
        let world = self.world();
        let size = world.board().size();

        // The blink is slow enough to be safe for the photosensitive.
        let is_dim = self.is_still() || self.moment.time.0 % 400 < 200;
        let shape = |food: Food| match food.kind {
            FoodKind::Apple => Shape::Apple,
            FoodKind::Numbered(value) => {
                Shape::Number { value, is_fading: food.presence == Presence::Blinking && is_dim }
            }
        };

        sprites.extend(world.foods().map(|food| self.sprout(shape(food), food.cell)));
        sprites.extend(world.toadstool().map(|cell| self.sprout(Shape::Toadstool, cell)));
        sprites.extend(world.critter().map(|critter| {
            let steps = size.width + size.height;
            self.sprout(Shape::Critter { steps_left: critter.steps_left, steps }, critter.cell)
        }));

        let uneaten = (2.5 * (1.0 - self.glide(self.moment))).min(1.0);
        if uneaten > 0.0 {
            sprites
                .extend(self.effects.meals().map(|food| shape(food).on(food.cell).scaled(uneaten)));
        }
    }

    fn add_snakes(&self, sprites: &mut Vec<Sprite>) {
        let world = self.world();
        let mut snakes: Vec<_> = world.snakes().collect();
        snakes.sort_by_key(|(_, snake)| snake.is_alive());

        for (seat, snake) in snakes {
            let is_out = !snake.is_alive() && world.rules().is_match();
            let coat = if is_out { Coat::Faint(seat) } else { Coat::Solid(seat) };
            let heading = snake.heading().unwrap_or(snake.facing());
            let (bulges, jolt) = match self.is_still() {
                true => (Vec::new(), 0.0),
                false => (self.effects.bulges(seat), self.effects.jolt(seat)),
            };

            // A snake that the monster caught in mid-glide takes no further step to end it.
            let is_stopped = !snake.is_alive() && self.moment.game.is_running();
            let glide = if is_stopped { 1.0 } else { self.glide(self.moment) };

            let body = Body { snake, board: world.board(), coat, glide, bulges: &bulges };
            let gaze = self.wishes[seat.index()].unwrap_or(heading);
            body.add_limbs(sprites);
            body.add_head(sprites, gaze, mood(snake, world), vector(heading) * jolt);
        }
    }

    fn add_monster(&self, sprites: &mut Vec<Sprite>) {
        /// Its shortest wait, so that each glide ends before the next begins.
        const GLIDE_MILLIS: f32 = 200.0;

        let world = self.world();
        let Some(monster) = world.monster() else { return };
        let mut at = center(monster.cell);

        if let Some((direction, time)) = monster.last_move.filter(|_| !self.is_still()) {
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

    fn add_marks(&self, sprites: &mut Vec<Sprite>) {
        let size = self.world().board().size();
        let (width, height) = (size.width as f32, size.height as f32);
        let scale = (width.max(height) / 24.0).max(1.0);

        for (seat, snake) in self.world().snakes() {
            if let Some(crash) = snake.crash() {
                // A crash into the edge is marked on the edge.
                let at = center(crash.cell);
                let at =
                    iced::Point::new(at.x.clamp(0.1, width - 0.1), at.y.clamp(0.1, height - 0.1));
                let is_hidden =
                    self.world().monster().is_some_and(|monster| monster.cell == crash.cell);
                let index = sprites.len() - usize::from(is_hidden);
                sprites
                    .insert(index, Shape::Crash.at(at).scaled(if is_hidden { 1.6 } else { 1.0 }));
            }

            if self.tagged.contains(&seat) {
                let side = if snake.head().row as f32 > 1.5 * scale { -1.0 } else { 1.0 };
                let offset = match snake.facing() {
                    Direction::Left | Direction::Right => Vector::new(0.0, side),
                    Direction::Up | Direction::Down => Vector::new(
                        if snake.head().column as f32 > 1.5 * scale { -1.0 } else { 1.0 },
                        0.0,
                    ),
                };
                sprites.push(
                    Shape::Tag(seat)
                        .at(center(snake.head()) + offset * (0.6 + 0.6 * scale))
                        .scaled(scale),
                );
            }
        }
    }
}

fn mood(snake: &Snake, world: &World) -> Mood {
    let ahead = snake.head().toward(snake.facing());

    if !snake.is_alive() {
        Mood::Dazed
    } else if world.foods().any(|food| food.cell.distance(ahead) <= 1) {
        Mood::Eager
    } else {
        Mood::Calm
    }
}
