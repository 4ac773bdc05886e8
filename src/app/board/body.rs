//! A snake between two steps, as sprites.
//!
//! The picture runs one step behind the game: the head glides into the cell
//! that the game has already put it in, and arrives just as the next step is
//! judged. So a turn pressed before the drawn head touches a wall is in time.

use crate::app::art::{BODY_RADIUS, Face, Fill, Shape, Sprite, angle, center, vector};
use crate::game::{Board, Cell, Direction, Extra, Snake, Stride, World};
use iced::{Point, Vector};
use std::f32::consts::{PI, TAU};

/// The cells over which the tail narrows. A taper along the whole body would
/// have every tile painted again on every frame.
const TAPER: f32 = 2.5;
const TIP: f32 = 0.14;
/// Half the width of the string between beads, and of a bead.
const STRING: f32 = 0.07;
const BEAD: f32 = 0.46;
/// A body shorter than this is hidden by the head.
const STUB: f32 = 0.85;

pub struct Body<'a> {
    pub snake: &'a Snake,
    pub world: &'a World,
    pub fill: Fill,
    pub corners: Corners,
    pub glide: f32,
    /// Swallowed food: how far behind the head, and how large from 0 to 1.
    pub bulges: Vec<(f32, f32)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Corners {
    Round,
    Sharp,
}

/// The way from one cell of a body to the next one toward the head.
#[derive(Clone, Copy)]
struct Link {
    from: Cell,
    to: Cell,
    direction: Direction,
}

impl Link {
    /// Whether it goes from one apple of a pair to the other.
    fn is_leap(self, board: &Board) -> bool {
        board.neighbor(self.from, self.direction) != Ok(self.to)
    }

    /// Where the point `along` this link is drawn, and at what scale. Across an
    /// edge or a portal that is at two points: going out, and coming in.
    fn positions(self, board: &Board, along: f32) -> [Option<(Point, f32)>; 2] {
        let step = vector(self.direction);
        let next = self.from.toward(self.direction);
        let is_portal = next != self.to && board.size().contains(next);

        // A body that leaps stays within its two cells, since those next to them are not solid.
        if self.is_leap(board) {
            let end = |cell, depth: f32, sense: f32| {
                Some((center(cell) + step * (0.45 * depth * sense), 1.0 - 0.9 * depth))
            };
            return [end(self.from, along, 1.0), end(self.to, 1.0 - along, -1.0)];
        }
        let scale = |depth: f32| if is_portal { 1.0 - 0.7 * depth * depth } else { 1.0 };

        let out = (center(self.from) + step * along, scale(along));
        let into = (center(self.to) - step * (1.0 - along), scale(1.0 - along));
        [Some(out), (next != self.to).then_some(into)]
    }
}

impl Body<'_> {
    /// The position on the snake's track of the nose and of the tip of the tail,
    /// in cells behind the cell of the head.
    fn extent(&self) -> (f32, f32) {
        let (lag, last) = (1.0 - self.glide, (self.snake.len() - 1) as f32);

        match self.snake.stride() {
            Stride::Still => (0.0, last),
            Stride::Grew => (lag, last),
            Stride::Slid { .. } => (lag, last + lag),
            Stride::Swapped => (0.0, last - lag),
        }
    }

    /// The link that leads to the `index`th cell behind the head.
    fn link(&self, index: usize) -> Option<Link> {
        let body = self.snake.body();
        let from = match self.snake.stride() {
            Stride::Slid { vacated } if index + 1 == body.len() => vacated,
            _ => *body.get(index + 1)?,
        };

        let (to, board) = (body[index], self.world.board());
        Some(Link { from, to, direction: self.snake.direction(board, from, to)? })
    }

    /// A bead lies still on each cell where the body is solid.
    fn add_beads(&self, sprites: &mut Vec<Sprite>) {
        let (nose, tip) = self.extent();
        let vacated = self.link(self.snake.len() - 1).map(|link| link.from);

        for (&cell, index) in self.snake.body().iter().chain(&vacated).zip(0u16..) {
            let position = f32::from(index);
            let radius = BEAD * (1.0 + position - nose).min(1.0 + tip - position).min(1.0);

            if self.world.is_body_solid_on(cell) && radius > STRING {
                let (at, radii) = (center(cell), [radius; 2]);
                sprites.push(
                    Shape::Segment { fill: self.fill, to: at + Vector::new(0.001, 0.0), radii }
                        .at(at),
                );
            }
        }
    }

    /// A head on the tip of the tail, which faces away from the body.
    pub fn on_tail(&self, face: Face) -> Option<Sprite> {
        let (_, tip) = self.extent();
        let link = self.link((tip.ceil() as usize).checked_sub(1)?)?;
        let along = tip.ceil() - tip;
        let (at, _) = match link.positions(self.world.board(), along) {
            [_, Some(into)] if along > 0.5 => into,
            [out, _] => out?,
        };

        let gaze = link.direction.opposite();
        Some(Shape::Head(Face { angle: angle(gaze), gaze, ..face }).at(at))
    }

    pub fn add_segments(&self, sprites: &mut Vec<Sprite>) {
        let (nose, tip) = self.extent();
        let taper = TAPER.min(tip - nose).max(1.5);

        let is_beaded = self.world.rules().has(Extra::Beads);

        let radius = |position: f32| {
            if is_beaded {
                return STRING;
            }
            let fullness = ((tip - position) / taper).min(1.0);
            let swell = self.bulges.iter().map(|(behind, size)| {
                let offset = ((position - nose - behind) / 1.1).clamp(-1.0, 1.0);
                size * (1.0 - offset * offset).powi(2)
            });
            let radius = if fullness < 1.0 {
                TIP + (BODY_RADIUS - TIP) * fullness * (2.0 - fullness)
            } else {
                BODY_RADIUS
            };
            radius + 0.13 * swell.fold(0.0, f32::max)
        };

        let links = Vec::from_iter((0..=tip.ceil() as usize).map(|index| self.link(index)));

        for index in (0..tip.ceil() as usize).rev() {
            let Some(link) = links[index] else { continue };
            let (front, back) = (nose.max(index as f32), tip.min(index as f32 + 1.0));
            let bends = [self.bend(index, &links), self.bend(index + 1, &links)];

            let is_swollen =
                self.bulges.iter().any(|(behind, _)| (front - nose - behind).abs() < 2.1);
            let pieces: u8 = if is_swollen || bends != [Vector::ZERO; 2] { 8 } else { 1 };

            // Both positions of a point on this link, with the body's radius there.
            let points = |piece: u8| {
                let position = back + (front - back) * f32::from(piece) / f32::from(pieces);
                let along = index as f32 + 1.0 - position;
                let cut = bends[usize::from(along < 0.5)] * (along - 0.5).powi(2);
                let radius = radius(position);
                let [out, into] = link.positions(self.world.board(), along);
                let shape = |(at, scale): (Point, f32)| (at + cut, radius * scale);
                [out.map(shape), into.map(shape)]
            };

            let mut starts = points(0);
            for piece in 1..=pieces {
                let ends = points(piece);
                for side in 0..2 {
                    if let (Some((from, rear)), Some((to, fore))) = (starts[side], ends[side]) {
                        sprites.push(
                            Shape::Segment { fill: self.fill, to, radii: [rear, fore] }.at(from),
                        );
                    }
                }
                starts = ends;
            }
        }
        // A leap goes into a small portal, and comes out of another.
        let board = self.world.board();
        for link in links.iter().take(tip.ceil() as usize).flatten().filter(|it| it.is_leap(board))
        {
            let edge = vector(link.direction) * 0.4;
            let ends = [center(link.from) + edge, center(link.to) - edge];
            sprites.extend(
                ends.map(|at| {
                    Shape::Portal.at(at).scaled(if self.fill.is_faint { 0.0 } else { 0.5 })
                }),
            );
        }
        if is_beaded {
            self.add_beads(sprites);
        }
    }

    /// How the body cuts the corner at its `index`th cell, which makes a
    /// parabola of it. A corner stays sharp while the nose or the tip is in it,
    /// since they pass through the middle of each cell.
    fn bend(&self, index: usize, links: &[Option<Link>]) -> Vector {
        let (nose, tip) = self.extent();
        let roundness = (index as f32 - nose).min(tip - index as f32).min(1.0);

        if self.corners == Corners::Sharp || roundness <= 0.0 {
            return Vector::ZERO;
        }

        match (links[index], links[index - 1]) {
            (Some(into), Some(out)) => {
                (vector(out.direction) - vector(into.direction)) * (roundness / 2.0)
            }
            _ => Vector::ZERO,
        }
    }

    /// Where the head is drawn, which is at two points as it crosses an edge or a portal.
    /// `face` is handed each point, and the angle of the nose.
    pub fn heads(&self, face: impl Fn(Point, f32) -> Face) -> Vec<Sprite> {
        let (nose, tip) = self.extent();
        let head = |at, angle| {
            Shape::Head(Face { angle, has_stub: tip - nose < STUB, ..face(at, angle) }).at(at)
        };

        let link = self
            .link(0)
            .filter(|_| !matches!(self.snake.stride(), Stride::Still | Stride::Swapped));
        let Some(link) = link else {
            let facing = self.snake.heading().unwrap_or(self.snake.facing());
            return vec![head(center(self.snake.head()), angle(facing))];
        };

        // The head swings round early in the step, and does not snap.
        let before = if self.snake.len() > 1 { self.link(1).unwrap_or(link) } else { link };
        let swing = (angle(before.direction) - angle(link.direction) + PI).rem_euclid(TAU) - PI;
        let angle = angle(link.direction) + swing * (1.0 - self.glide * 1.8).max(0.0).powi(2);

        (link.positions(self.world.board(), self.glide).into_iter().flatten())
            .map(|(at, scale)| head(at, angle).scaled(scale))
            .collect()
    }
}
