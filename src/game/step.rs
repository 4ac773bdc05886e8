//! The snakes' move. All of them decide, then all are judged, then all move,
//! so that the order of their seats never matters.

use super::{
    Cause, Cell, Crash, Critter, Direction, Event, Food, Game, Hit, Millis, Scoring, Seat, SelfHit,
    Stride, Turns,
};

/// What a snake is about to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Intent {
    Stay,
    Move { to: Cell, stride: Stride },
    Crash(Crash),
}

impl Intent {
    fn target(self) -> Option<Cell> {
        match self {
            Self::Move { to, .. } => Some(to),
            Self::Stay | Self::Crash(_) => None,
        }
    }

    fn vacates(self, cell: Cell) -> bool {
        matches!(self, Self::Move { stride: Stride::Slid { vacated }, .. } if vacated == cell)
    }
}

impl Game {
    pub(super) fn move_snakes(&mut self, turns: Turns) {
        let mut intents = [Intent::Stay; Seat::MAX];
        let intents = &mut intents[..self.world.snakes.len()];

        for (seat, intent) in Seat::ALL.into_iter().zip(intents.iter_mut()) {
            *intent = self.decide(seat, turns[seat.index()]);
        }

        if intents.len() > 1 {
            self.find_head_on_crashes(intents);
        }
        if self.world.rules.self_hit == SelfHit::Kills {
            self.find_body_crashes(intents);
        }

        for (seat, &intent) in Seat::ALL.into_iter().zip(intents.iter()) {
            self.carry_out(seat, intent);
        }

        let meals = self.feed();
        self.restock(meals);
        self.due.snakes = self.time + self.world.pace();
        self.judge();
    }

    /// Takes a snake out of play, and leaves its body where it was.
    pub(super) fn kill(&mut self, seat: Seat, crash: Crash) {
        let snake = &mut self.world.snakes[seat.index()];
        snake.crash = Some(crash);

        for &cell in &snake.body {
            self.world.occupancy.remove(cell);
        }

        self.events.push(Event::Crashed { seat, crash });
    }

    fn decide(&mut self, seat: Seat, turn: Option<Direction>) -> Intent {
        if turn.is_some_and(|turn| self.world.accepts(seat, turn)) {
            self.world.snakes[seat.index()].heading = turn;
        }

        let world = &self.world;
        let snake = world.snake(seat);
        let Some(heading) = snake.heading.filter(|_| snake.is_alive()) else {
            return Intent::Stay;
        };

        match world.ahead(snake.head(), heading) {
            Ok(to) if snake.growth > 0 || world.food_at(to).is_some() => {
                Intent::Move { to, stride: Stride::Grew }
            }
            Ok(to) => Intent::Move { to, stride: Stride::Slid { vacated: snake.tail() } },
            Err(crash) => match world.hit(crash.cause) {
                Hit::Kills => Intent::Crash(crash),
                Hit::Blocks => Intent::Stay,
            },
        }
    }

    /// Heads that meet on a cell, or swap cells, both die.
    fn find_head_on_crashes(&self, intents: &mut [Intent]) {
        let mut moves = [None; Seat::MAX];
        for (seat, snake) in self.world.snakes() {
            moves[seat.index()] = intents[seat.index()].target().map(|to| (snake.head(), to));
        }

        for (intent, own) in intents.iter_mut().zip(moves) {
            let Some((from, to)) = own else { continue };
            let mut others = moves.into_iter().flatten().filter(|&other| other != (from, to));

            if others.any(|other| other.1 == to || other == (to, from)) {
                *intent = Intent::Crash(Crash { cause: Cause::HeadOn, cell: to });
            }
        }
    }

    fn find_body_crashes(&self, intents: &mut [Intent]) {
        // A snake that crashes keeps its tail where it is, which may doom
        // another that was following that tail. So look again after each.
        while let Some((index, cell)) = self.next_body_crash(intents) {
            let is_own = self.world.snakes[index].body.contains(&cell);
            let cause = if is_own { Cause::OwnBody } else { Cause::OtherBody };
            intents[index] = Intent::Crash(Crash { cause, cell });
        }
    }

    fn next_body_crash(&self, intents: &[Intent]) -> Option<(usize, Cell)> {
        intents.iter().enumerate().find_map(|(index, intent)| {
            let to = intent.target()?;
            let is_taken = self.world.is_occupied(to) && !intents.iter().any(|any| any.vacates(to));
            is_taken.then_some((index, to))
        })
    }

    fn carry_out(&mut self, seat: Seat, intent: Intent) {
        let snake = &mut self.world.snakes[seat.index()];
        snake.stride = Stride::Still;

        match intent {
            Intent::Stay => {}
            Intent::Crash(crash) => self.kill(seat, crash),
            Intent::Move { to, stride } => {
                if let Stride::Slid { vacated } = stride {
                    snake.body.pop_back();
                    self.world.occupancy.remove(vacated);
                }

                snake.body.push_front(to);
                snake.stride = stride;
                snake.facing = snake.heading.unwrap_or(snake.facing);
                self.world.occupancy.add(to);
            }
        }
    }

    /// Lets each snake that moved eat what it found, and counts the foods eaten.
    fn feed(&mut self) -> u32 {
        // Taken first, since a meal quickens it.
        let pace = self.world.pace();
        let mut meals = 0;

        for seat in Seat::ALL.into_iter().take(self.world.snakes.len()) {
            let snake = self.world.snake(seat);
            let (cell, stride) = (snake.head(), snake.stride);

            if stride == Stride::Grew {
                if let Some(index) = self.world.food_at(cell) {
                    let food = self.world.foods.remove(index);
                    self.eat(seat, food, pace);
                    meals += 1;
                }

                self.world.snakes[seat.index()].growth -= 1;
            }

            if stride != Stride::Still && self.world.critter.take_if(|it| it.cell == cell).is_some()
            {
                let points = Critter::POINTS;
                self.world.snakes[seat.index()].score += points;
                self.events.push(Event::CaughtCritter { seat, cell, points });
            }
        }

        meals
    }

    fn eat(&mut self, seat: Seat, food: Food, pace: Millis) {
        const POINTS_TIMES_MILLIS: u64 = 2000;

        let points = match self.world.rules.scoring {
            Scoring::ByValue => food.value(),
            Scoring::ByPace => {
                let Millis(step) = pace;
                food.value() * ((POINTS_TIMES_MILLIS + step / 2) / step) as u32
            }
        };

        let snake = &mut self.world.snakes[seat.index()];
        snake.score += points;
        snake.eaten += 1;
        snake.growth += food.value();
        self.events.push(Event::Ate { seat, food, points });
    }
}
