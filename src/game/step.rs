//! The snakes' move. All of them decide, then all are judged, then all move,
//! so that the order of their seats never matters.

use super::{
    Cause, Cell, Crash, Critter, Direction, Event, Food, Game, Goal, Hit, Millis, Scoring, Seat,
    SelfHit, Stride, Turns,
};

/// What a snake is about to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Intent {
    Stay,
    /// The head moves to the cell, and the tail stays.
    Grow(Cell),
    /// The head moves to the cell, and the tail follows.
    Slide(Cell),
    Crash(Crash),
}

impl Intent {
    fn target(self) -> Option<Cell> {
        match self {
            Self::Grow(to) | Self::Slide(to) => Some(to),
            Self::Stay | Self::Crash(_) => None,
        }
    }
}

impl Game {
    pub(super) fn move_snakes(&mut self, turns: Turns) {
        self.count_down_comebacks();
        let meals = self.move_together(turns);
        self.restock(meals);
        self.settle_comebacks();

        self.due.snakes = self.time + self.world.pace();
        self.judge();
    }

    /// Moves and feeds the snakes, and counts the foods eaten.
    fn move_together(&mut self, turns: Turns) -> u32 {
        let intents = &mut [Intent::Stay; Seat::MAX][..self.world.snakes.len()];
        for (index, intent) in intents.iter_mut().enumerate() {
            *intent = self.decide(Seat::ALL[index], turns[index]);
        }

        if intents.len() > 1 {
            self.find_head_on_crashes(intents);
        }
        if self.world.rules.self_hit == SelfHit::Kills {
            self.find_body_crashes(intents);
        }

        for (index, &intent) in intents.iter().enumerate() {
            self.carry_out(Seat::ALL[index], intent);
        }

        let has_grown = intents.iter().any(|intent| matches!(intent, Intent::Grow(_)));
        if has_grown || self.world.critter.is_some() { self.feed() } else { 0 }
    }

    /// Takes a snake out of play, and leaves its body where it was.
    pub(super) fn kill(&mut self, seat: Seat, crash: Crash) {
        let snake = &mut self.world.snakes[seat.index()];
        snake.crash = Some(crash);

        if self.world.rules.goal == Goal::Race {
            snake.sit_out();
        }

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
        let (Some(heading), true) = (snake.heading, snake.is_alive()) else {
            return Intent::Stay;
        };

        match world.ahead(snake.head(), heading) {
            Ok(to) if snake.growth > 0 || world.food_at(to).is_some() => Intent::Grow(to),
            Ok(to) => Intent::Slide(to),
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
            intents[index] = Intent::Crash(self.world.snakes[index].crash_into_body(cell));
        }
    }

    fn next_body_crash(&self, intents: &[Intent]) -> Option<(usize, Cell)> {
        for (index, intent) in intents.iter().enumerate() {
            if let Some(to) = intent.target()
                && self.world.is_occupied(to)
                && !self.is_vacated(to, intents)
            {
                return Some((index, to));
            }
        }

        None
    }

    /// Whether a tail is about to leave `cell`.
    fn is_vacated(&self, cell: Cell, intents: &[Intent]) -> bool {
        let mut snakes = intents.iter().zip(&self.world.snakes);
        snakes.any(|(intent, snake)| matches!(intent, Intent::Slide(_)) && snake.tail() == cell)
    }

    fn carry_out(&mut self, seat: Seat, intent: Intent) {
        let snake = &mut self.world.snakes[seat.index()];
        snake.stride = Stride::Still;

        match intent {
            Intent::Stay => {}
            Intent::Crash(crash) => self.kill(seat, crash),
            Intent::Grow(to) => {
                snake.grow(to);
                self.world.occupancy.add(to);
            }
            Intent::Slide(to) => {
                let vacated = snake.slide(to);
                self.world.occupancy.remove(vacated);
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
        self.world.meals += 1;
        self.world.level = self.world.level.max(snake.eaten + 1);
        self.events.push(Event::Ate { seat, food, points });
    }
}
