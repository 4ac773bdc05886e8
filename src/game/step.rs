//! The snakes' move. All of them decide, then all are judged, then all move,
//! so that the order of their seats never matters.

use super::{
    Cause, Cell, Crash, Direction, Event, Food, Game, Goal, Hit, Millis, Scoring, Seat, Stride,
    Turns,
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
        let meals_before = self.world.meals;
        self.world.moves += 1;

        self.count_down_comebacks();
        self.move_together(turns);
        self.apply(|rule, game| rule.after_move(game));

        // A crash frees cells too, which may make room for an apple that had none.
        if !self.events.is_empty() {
            self.world.raise_level();
            self.restock();

            for nth in meals_before + 1..=self.world.meals {
                self.apply(|rule, game| rule.after_meal(game, nth));
            }
        }
        self.settle_comebacks();

        self.due.snakes = self.time + self.world.pace();
        self.judge();
    }

    /// Moves the snakes, and lets each eat what its head has found.
    fn move_together(&mut self, turns: Turns) {
        let intents = &mut [Intent::Stay; Seat::MAX][..self.world.snakes.len()];
        for (index, intent) in intents.iter_mut().enumerate() {
            *intent = self.decide(Seat::ALL[index], turns[index]);
        }

        if intents.len() > 1 {
            self.find_head_on_crashes(intents);
        }
        self.find_body_crashes(intents);

        for (index, &intent) in intents.iter().enumerate() {
            self.carry_out(Seat::ALL[index], intent);
        }
        for (index, &intent) in intents.iter().enumerate() {
            if let Intent::Grow(to) = intent {
                self.feed(Seat::ALL[index], to);
                self.world.snakes[index].growth -= 1;
            }
        }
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

        if let Some(rest) = self.world.snake(seat).rest.checked_sub(1) {
            self.world.snakes[seat.index()].rest = rest;
            return Intent::Stay;
        }

        let world = &self.world;
        let snake = world.snake(seat);
        let (Some(heading), true) = (snake.heading, snake.is_alive()) else {
            return Intent::Stay;
        };

        let to = match world.ahead(snake.head(), heading) {
            Ok(to) => to,
            Err(crash) if world.hit(crash.cause) == Hit::Kills => return Intent::Crash(crash),
            Err(_) => return Intent::Stay,
        };
        let grows = snake.growth > 0 || world.meal_at(to).is_some();
        let vacated = || (!grows).then(|| snake.tail());

        match world.rules.each().find_map(|rule| rule.crash(world, to, vacated())) {
            Some(cause) => Intent::Crash(Crash { cause, cell: to }),
            None if grows => Intent::Grow(to),
            None => Intent::Slide(to),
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
                && self.world.is_body_solid_on(to)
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

    /// Lets a snake eat the food on `cell`, if there is any.
    pub(super) fn feed(&mut self, seat: Seat, cell: Cell) {
        if let Some(index) = self.world.meal_at(cell) {
            let food = self.world.foods.remove(index);
            self.eat(seat, food, 1);
        }
    }

    /// Counts a meal, whose points are multiplied by `factor`.
    pub(super) fn eat(&mut self, seat: Seat, food: Food, factor: u32) {
        const POINTS_TIMES_MILLIS: u64 = 2000;

        let Millis(step) = self.world.pace();
        let points = factor
            * match self.world.rules.scoring {
                Scoring::ByValue => food.value(),
                Scoring::ByPace => food.value() * ((POINTS_TIMES_MILLIS + step / 2) / step) as u32,
            };

        let snake = &mut self.world.snakes[seat.index()];
        snake.score += points;
        snake.eaten += 1;
        snake.growth += food.value();
        self.world.meals += 1;
        self.events.push(Event::Ate { seat, food, points });

        // Growing starts on this step even if the head did not find the meal, unless the tail's cell is taken.
        if let Stride::Slid { vacated } = snake.stride
            && self.world.can_hold_food(vacated)
        {
            self.world.snakes[seat.index()].take_back(vacated);
            self.world.occupancy.add(vacated);
        }
    }

    /// The seat of each meal of this step, so far.
    pub(super) fn eaters(&self) -> impl Iterator<Item = Seat> {
        self.events.iter().filter_map(|event| match event {
            Event::Ate { seat, .. } => Some(*seat),
            _ => None,
        })
    }
}
