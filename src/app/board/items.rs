//! The food and the things of a scene.

use super::effects::light;
use super::scene::SceneBuilder;
use crate::app::art::{Shape, Sprite, center};
use crate::game::{Cell, Extra, Food, FoodKind, Presence, Thing};
use iced::{Point, Vector};
use std::f32::consts::TAU;

const NUMBER_SCALE: f32 = 1.4;

impl SceneBuilder<'_> {
    /// The floor inside a lasso is lit for as long as the loop is closed.
    pub(super) fn add_light(&self, sprites: &mut Vec<Sprite>) {
        if self.world().rules().has(Extra::Lasso) {
            sprites.extend(light(&self.world().cells_in_loops(), 0.45));
        }
        if !self.is_reduced() {
            sprites.extend(self.effects.flash());
        }
    }

    pub(super) fn add_items(&self, sprites: &mut Vec<Sprite>) {
        let (world, size) = (self.world(), self.world().board().size());

        if world.rules().has(Extra::Mirror) {
            sprites.push(
                Shape::Centre.at(Point::new(size.width as f32 / 2.0, size.height as f32 / 2.0)),
            );
        }
        // A dot shows where a winged apple will fly next.
        let landings = world.foods().filter_map(|food| world.after_flight(food));
        sprites.extend(landings.map(|food| Shape::Waypoint.on(food.cell)));

        sprites.extend(world.things().map(|(cell, thing)| self.thing(cell, thing)));
        let foods = world.foods().filter(|food| !matches!(food.kind, FoodKind::Numbered(_)));
        sprites.extend(foods.map(|food| self.gliding(self.food(food), food.cell)));
        if !self.is_reduced() {
            sprites.extend(self.effects.pieces(size));
        }
    }

    /// Chase's numbers are larger than their small cells, and lie over the snake and the monster.
    pub(super) fn add_numbers(&self, sprites: &mut Vec<Sprite>) {
        let numbers =
            self.world().foods().filter(|food| matches!(food.kind, FoodKind::Numbered(_)));
        let numbers = numbers.map(|food| self.appearing(self.food(food), food.cell));
        sprites.extend(numbers.map(|it| it.scaled(it.scale * NUMBER_SCALE)));
    }

    /// A body would hide a mark that it lies on.
    pub(super) fn add_covered_marks(&self, sprites: &mut Vec<Sprite>) {
        let covered = self.world().cells_of(Thing::Mark).filter(|&it| self.world().is_occupied(it));
        sprites.extend(covered.map(|cell| Shape::Mark.on(cell)));
    }

    /// What is being eaten lies in the open mouth, and shrinks as that closes.
    pub(super) fn add_meals(&self, sprites: &mut Vec<Sprite>) {
        let uneaten = (2.2 * (1.0 - self.glide(self.moment))).min(1.0);

        if uneaten > 0.0 {
            let meals = self.effects.meals();
            sprites
                .extend(meals.map(|food| self.gliding(self.food(food), food.cell).scaled(uneaten)));
        }
    }

    fn thing(&self, cell: Cell, thing: Thing) -> Sprite {
        let shape = Shape::of_thing(thing, self.world().board().size());
        let softness = if self.is_reduced() { 0.0 } else { 1.0 - self.effects.hardness() };

        match shape {
            Shape::Stone { is_cracked: true } => {
                shape.at(center(cell) + Vector::new(0.08 * softness * (30.0 * softness).sin(), 0.0))
            }
            Shape::Stone { is_cracked: false } => shape.on(cell).scaled(1.0 - softness * softness),
            _ => self.gliding(shape, cell),
        }
    }

    /// Something that has moved keeps pace with the heads.
    fn gliding(&self, shape: Shape, cell: Cell) -> Sprite {
        let sprite = self.appearing(shape, cell);
        let Some(origin) = self.effects.origin_of(cell) else { return sprite };

        // A crate that goes over an edge or through a portal does not cross the board.
        let is_leap = shape == Shape::Crate && origin.distance(cell) > 1;
        let left = if is_leap { 0.0 } else { 1.0 - self.glide(self.moment) };
        Sprite { at: sprite.at + (center(origin) - sprite.at) * left, ..sprite }
    }

    fn food(&self, food: Food) -> Shape {
        // The blink is slow enough to be safe for the photosensitive.
        let is_dim = self.is_reduced() || self.moment.time.0 % 400 < 200;
        // In a few stages, so that most frames have nothing to paint again.
        let beat = |period: u64| {
            let time = self.moment.time.0 + 170 * food.cell.column as u64;
            let stage = if self.is_reduced() { 2 } else { 8 * (time % period) / period };
            0.5 + 0.5 * (TAU * stage as f32 / 8.0).sin()
        };

        match food.kind {
            FoodKind::Apple => Shape::Apple,
            FoodKind::Numbered(value) => {
                Shape::Number { value, is_fading: food.presence == Presence::Blinking && is_dim }
            }
            FoodKind::Paired(number) => Shape::Paired(number),
            FoodKind::Winged(_) => Shape::Winged(beat(480)),
            FoodKind::Firefly => Shape::Firefly(beat(1120)),
            FoodKind::Crate => Shape::Crate,
        }
    }
}
