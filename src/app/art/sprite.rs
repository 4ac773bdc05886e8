//! What a scene is made of. Lengths are in cells.

use crate::game::{Cell, Direction, Seat, Size, Thing};
use crate::profile::{Mark, Pattern, Skin};
use crate::setup::{Chapter, Medal};
use iced::{Point, Rectangle, Vector};

/// Half the width of a body, which leaves a gap between neighbouring runs.
pub const BODY_RADIUS: f32 = 0.37;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sprite {
    pub at: Point,
    pub scale: f32,
    pub shape: Shape,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Shape {
    /// A piece of body, from the sprite's centre to `to`.
    Segment {
        fill: Fill,
        to: Point,
        radii: [f32; 2],
    },
    Head(Face),
    /// The food of the place in which the board lies. With no place it is an apple.
    Apple,
    /// The food of a place, to be shown away from its board.
    FoodOf(Chapter),
    Number {
        value: u8,
        is_fading: bool,
    },
    Critter {
        steps_left: u32,
        steps: u32,
    },
    Toadstool,
    /// An apple with the number of its pair.
    Paired(u8),
    /// An apple whose wings are raised so far, from 0 to 1.
    Winged(f32),
    /// A firefly, with the brightness of its glow from 0 to 1.
    Firefly(f32),
    Stone {
        is_cracked: bool,
    },
    Crate,
    /// The mark to which a crate is to be pushed.
    Mark,
    Spark,
    /// Floor inside a loop, with the brightness of its light.
    Light(f32),
    /// The point through which a snake is reflected.
    Centre,
    Portal,
    Monster {
        gaze: Vector,
    },
    /// A wall, with whether another wall continues it in each of [`Direction::ALL`].
    Wall {
        joins: [bool; 4],
    },
    /// Floor on which no food falls.
    Shade,
    /// A step of the autopilot's route.
    Waypoint,
    /// In the editor, floor that cannot be reached.
    Sealed,
    /// In the editor, a cell whose loss would split the floor.
    Gap,
    /// Floor that is too small for the snake.
    Pocket,
    /// A step of the coach's escape.
    Arrow(Direction),
    /// Marks a cell.
    Ring,
    Crash,
    /// A ring of radius 1 round food that is too small to find.
    FoodMarker,
    /// A diamond round a hazard that is too small to make out.
    HazardMarker,
    /// A ripple that spreads from a contact, from 0 to 1.
    Ripple(f32),
    Points(u32),
    /// One letter of a word that is written on the floor.
    Letter(char),
    /// A label that tells whose snake this is.
    Tag(Seat),
    /// The spot at which a snake comes back, with the steps that are left until then.
    Comeback {
        seat: Seat,
        steps_left: u32,
    },
    Confetti {
        tint: u8,
        spin: f32,
        of: Option<Chapter>,
    },
    Symbol(Symbol),
}

/// A picture for menus and the bar of figures.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Trophy,
    Bolt,
    Clock,
    Play,
    Wheel,
    Gear,
    Crown,
    Medal(Medal),
    Flame,
    Pencil,
    Tick,
    Star,
}

/// How a snake is painted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fill {
    /// The seat whose colours the snake has.
    pub colors: Seat,
    pub pattern: Pattern,
    /// The skin, which is worn over the colours and the pattern.
    pub skin: Option<Skin>,
    /// A ghost is faint, and so is a snake that is out of the round. Neither touches anything.
    pub is_faint: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Face {
    pub fill: Fill,
    /// The angle at which the nose points, in radians.
    pub angle: f32,
    pub gaze: Direction,
    pub expression: Expression,
    /// How far the mouth is open, from 0 to 1.
    pub jaw: f32,
    /// A snake that is no more than a head has a stub of tail.
    pub has_stub: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Expression {
    Calm,
    Blinking,
    /// The snake has its tongue out.
    Tasting,
    Dazed,
}

impl Symbol {
    pub fn of_mark(mark: Mark) -> Self {
        if mark == Mark::Star { Self::Star } else { Self::Tick }
    }
}

impl Fill {
    pub fn of(seat: Seat) -> Self {
        Self { colors: seat, pattern: Pattern::of(seat), skin: None, is_faint: false }
    }

    pub fn wearing(skin: Skin) -> Self {
        Self { skin: Some(skin), ..Self::of(Seat::FIRST) }
    }

    pub fn faint(self) -> Self {
        Self { is_faint: true, ..self }
    }
}

impl Face {
    pub fn new(fill: Fill, heading: Direction) -> Self {
        Self {
            fill,
            angle: angle(heading),
            gaze: heading,
            expression: Expression::Calm,
            jaw: 0.0,
            has_stub: false,
        }
    }
}

impl Shape {
    /// A head at rest, to stand for its player.
    pub fn portrait(seat: Seat) -> Self {
        Self::Head(Face::new(Fill::of(seat), Direction::Right))
    }

    /// The sprite of a thing that lies on a board of this size.
    pub fn of_thing(thing: Thing, size: Size) -> Self {
        match thing {
            Thing::Toadstool => Self::Toadstool,
            Thing::Critter { steps_left } => {
                Self::Critter { steps_left, steps: size.width + size.height }
            }
            Thing::Stone { meals_left } => Self::Stone { is_cracked: meals_left == 1 },
            Thing::Crate => Self::Crate,
            Thing::Mark => Self::Mark,
        }
    }

    /// What points this out where cells are tiny.
    pub fn marker(self) -> Option<Self> {
        match self {
            Self::Apple | Self::Number { .. } | Self::Critter { .. } => Some(Self::FoodMarker),
            Self::Paired(_) | Self::Winged(_) | Self::Firefly(_) => Some(Self::FoodMarker),
            Self::Crate | Self::Mark => Some(Self::FoodMarker),
            Self::Toadstool | Self::Monster { .. } => Some(Self::HazardMarker),
            _ => None,
        }
    }

    pub fn at(self, at: Point) -> Sprite {
        Sprite { at, scale: 1.0, shape: self }
    }

    pub fn on(self, cell: Cell) -> Sprite {
        self.at(center(cell))
    }
}

impl Sprite {
    pub fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// Where it is once a board of this `width` is turned a quarter anticlockwise. What has an up stays upright.
    pub fn turned(self, width: f32) -> Self {
        let turn = |point: Point| Point::new(point.y, width - point.x);

        let shape = match self.shape {
            Shape::Segment { fill, to, radii } => Shape::Segment { fill, to: turn(to), radii },
            Shape::Head(face) => Shape::Head(Face {
                angle: face.angle - std::f32::consts::FRAC_PI_2,
                gaze: face.gaze.anticlockwise(),
                ..face
            }),
            Shape::Monster { gaze } => Shape::Monster { gaze: Vector::new(gaze.y, -gaze.x) },
            Shape::Wall { joins } => {
                Shape::Wall { joins: Direction::ALL.map(|way| joins[way.clockwise() as usize]) }
            }
            Shape::Arrow(way) => Shape::Arrow(way.anticlockwise()),
            upright => upright,
        };
        Self { at: turn(self.at), shape, ..self }
    }

    pub fn skin(&self) -> Option<Skin> {
        match self.shape {
            Shape::Segment { fill, .. } | Shape::Head(Face { fill, .. }) => fill.skin,
            _ => None,
        }
    }

    /// The fill, if this is a segment.
    pub fn body_fill(&self) -> Option<Fill> {
        match self.shape {
            Shape::Segment { fill, .. } => Some(fill),
            _ => None,
        }
    }

    /// The bounds outside which none of the sprite's paint falls.
    pub fn bounds(&self) -> Rectangle {
        let (to, reach) = match self.shape {
            Shape::Segment { to, radii, .. } => (to, radii[0].max(radii[1]) + 0.12),
            Shape::Wall { .. }
            | Shape::Shade
            | Shape::Light(_)
            | Shape::Stone { .. }
            | Shape::Sealed
            | Shape::Gap
            | Shape::Pocket
            | Shape::Arrow(_)
            | Shape::Waypoint => (self.at, 0.49),
            Shape::Head(Face { has_stub: true, .. }) => (self.at, 1.2),
            Shape::Head(Face { expression: Expression::Tasting, .. }) => (self.at, 1.0),
            Shape::Head(Face { jaw, .. }) => (self.at, 0.68 + 0.14 * jaw),
            Shape::FoodMarker | Shape::HazardMarker => (self.at, 1.4),
            Shape::Ripple(_) | Shape::Points(_) => (self.at, 1.2),
            Shape::Confetti { .. } | Shape::Spark => (self.at, 0.3),
            _ => (self.at, 0.82),
        };

        let corner = Point::new(self.at.x.min(to.x), self.at.y.min(to.y));
        let size = iced::Size::new((self.at.x - to.x).abs(), (self.at.y - to.y).abs());
        Rectangle::new(corner, size).expand(reach * self.scale)
    }
}

/// A snake that is in no game, along `line` from its tail to its head.
pub fn snake(fill: Fill, line: &[Point]) -> Vec<Sprite> {
    let head = line.last_chunk().and_then(|&[neck, head]| {
        let is_ahead =
            |way: &Direction| (neck + vector(*way) * neck.distance(head)).distance(head) < 0.01;
        Some(Shape::Head(Face::new(fill, Direction::ALL.into_iter().find(is_ahead)?)).at(head))
    });
    body(fill, line).chain(head).collect()
}

/// The sprites of a body with no head. It has a gap where it crosses an edge or a portal.
pub fn body(fill: Fill, line: &[Point]) -> impl Iterator<Item = Sprite> {
    let radius = |index: usize| if index == 0 { 0.5 * BODY_RADIUS } else { BODY_RADIUS };

    line.windows(2).enumerate().map(move |(index, ends)| {
        let is_joined = ends[0].distance(ends[1]) < 1.1;
        let to = if is_joined { ends[1] } else { ends[0] + Vector::new(0.01, 0.0) };
        Shape::Segment { fill, to, radii: [radius(index), radius(index + 1)] }.at(ends[0])
    })
}

pub fn center(cell: Cell) -> Point {
    Point::new(cell.column as f32 + 0.5, cell.row as f32 + 0.5)
}

pub fn vector(direction: Direction) -> Vector {
    let (rows, columns) = direction.offset();
    Vector::new(columns as f32, rows as f32)
}

pub fn angle(direction: Direction) -> f32 {
    vector(direction).y.atan2(vector(direction).x)
}

impl From<Symbol> for Shape {
    fn from(symbol: Symbol) -> Self {
        Self::Symbol(symbol)
    }
}
