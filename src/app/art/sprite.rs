//! What a scene is made of. Lengths are in cells.

use crate::game::{Cell, Direction, Seat};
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
    /// A piece of body, from the sprite's place to `to`.
    Segment {
        fill: Fill,
        to: Point,
        radii: [f32; 2],
    },
    Head(Face),
    Apple,
    Number {
        value: u8,
        is_fading: bool,
    },
    Critter {
        steps_left: u32,
        steps: u32,
    },
    Toadstool,
    Portal,
    Monster {
        gaze: Vector,
    },
    /// For each of [`Direction::ALL`], whether another wall continues it.
    Wall {
        joins: [bool; 4],
    },
    /// Floor on which no food falls.
    Shade,
    /// A step of the autopilot's route.
    Waypoint,
    Crash,
    /// A ring of radius 1 round food that is too small to find.
    FoodMarker,
    /// Likewise a diamond, round a hazard.
    HazardMarker,
    /// A ripple that spreads from a contact, from 0 to 1.
    Ripple(f32),
    Points(u32),
    /// Says whose snake this is.
    Tag(Seat),
    Confetti {
        tint: u8,
        spin: f32,
    },
    Symbol(Symbol),
}

/// A picture for menus and the bar of figures.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Trophy,
    Bolt,
    Clock,
    Calendar,
    Wrap,
    Heart,
    Play,
    Wheel,
    Gear,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fill {
    Solid(Seat),
    /// A ghost, or a snake that is out of the round. It touches nothing.
    Faint(Seat),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Face {
    pub fill: Fill,
    /// Where the nose points, in radians.
    pub angle: f32,
    pub gaze: Direction,
    pub expression: Expression,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Expression {
    Calm,
    /// Food is near.
    Hungry,
    Dazed,
}

impl Shape {
    /// A head at rest, to stand for its player.
    pub fn portrait(seat: Seat) -> Self {
        let gaze = Direction::Down;
        Self::Head(Face {
            fill: Fill::Solid(seat),
            angle: angle(gaze),
            gaze,
            expression: Expression::Calm,
        })
    }

    /// What points this out where cells are tiny.
    pub fn marker(self) -> Option<Self> {
        match self {
            Self::Apple | Self::Number { .. } | Self::Critter { .. } => Some(Self::FoodMarker),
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

    /// The fill, if this is a segment.
    pub fn body_fill(&self) -> Option<Fill> {
        match self.shape {
            Shape::Segment { fill, .. } => Some(fill),
            _ => None,
        }
    }

    /// No paint falls outside these.
    pub fn bounds(&self) -> Rectangle {
        let (to, reach) = match self.shape {
            Shape::Segment { to, radii, .. } => (to, radii[0].max(radii[1]) + 0.16),
            Shape::Wall { .. } | Shape::Shade | Shape::Waypoint => (self.at, 0.49),
            Shape::Head(face) => {
                (self.at, if face.expression == Expression::Hungry { 0.9 } else { 0.68 })
            }
            Shape::FoodMarker | Shape::HazardMarker => (self.at, 1.4),
            Shape::Ripple(_) | Shape::Points(_) => (self.at, 1.2),
            Shape::Confetti { .. } => (self.at, 0.3),
            _ => (self.at, 0.82),
        };

        let corner = Point::new(self.at.x.min(to.x), self.at.y.min(to.y));
        let size = iced::Size::new((self.at.x - to.x).abs(), (self.at.y - to.y).abs());
        Rectangle::new(corner, size).expand(reach * self.scale)
    }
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
