//! How keys and the pointer steer.

use crate::app::art::center;
use crate::app::board::Gesture;
use crate::app::input::{Key, Keymap};
use crate::game::{Cell, Direction, Seat, World};
use crate::profile::{Settings, Slot, Steering};
use crate::session::{Session, Steer};
use iced::Point;

/// A lone player has the first two sets of keys, so both the arrows and WASD, and the number pad.
/// With two-key steering, up and down steer nothing, and mean `spare`.
pub fn keys<Message: Clone>(
    players: u8,
    settings: &Settings,
    is_turned: bool,
    steer: fn(Seat, Steer) -> Message,
    spare: Option<Message>,
) -> Keymap<Message> {
    let mut keys = Keymap::new();

    let slots = Slot::all().filter(|slot| slot.seat.number() <= players.max(2));
    let mut sources: Vec<_> = slots.map(|slot| (Key::Steering(slot), slot)).collect();

    if players == 1 {
        sources.extend(
            Direction::ALL
                .map(|direction| (Key::Numpad(direction), Slot { seat: Seat::FIRST, direction })),
        );
    }

    for (key, slot) in sources {
        let seat = if players == 1 { Seat::FIRST } else { slot.seat };

        let message = match (settings.steering, slot.direction, &spare) {
            (Steering::FourKey, direction, _) => steer(seat, toward(direction, is_turned)),
            (Steering::TwoKey, Direction::Left, _) => steer(seat, Steer::TurnLeft),
            (Steering::TwoKey, Direction::Right, _) => steer(seat, Steer::TurnRight),
            (Steering::TwoKey, _, Some(spare)) => spare.clone(),
            (Steering::TwoKey, _, None) => continue,
        };
        keys = keys.hidden(key, message);
    }

    keys
}

/// The turn that goes that way on the screen.
pub fn toward(direction: Direction, is_turned: bool) -> Steer {
    Steer::Toward(if is_turned { direction.clockwise() } else { direction })
}

/// What a tap or a swipe asks of the first snake.
pub fn by_gesture(session: &Session, gesture: Gesture) -> Option<Steer> {
    match gesture {
        Gesture::Tap(point) => turn_toward(session, point).map(Steer::Toward),
        Gesture::Swipe(direction) => Some(Steer::Toward(direction)),
    }
}

/// The turn that takes the first snake toward a point, in cells from the board's corner:
/// to that side of its head. A snake that has yet to move goes the way that is most direct.
fn turn_toward(session: &Session, Point { x, y }: Point) -> Option<Direction> {
    let (head, heading) =
        match session.world().comeback(Seat::FIRST).and_then(|it| it.spot.as_ref()) {
            Some(spot) => (spot.head(), Some(spot.facing)),
            None => (session.world().solo().head(), session.world().solo().heading()),
        };
    let (across, down) = (x - center(head).x, y - center(head).y);

    let turns_vertically = match session.queued_turn(Seat::FIRST).or(heading) {
        Some(heading) => matches!(heading, Direction::Left | Direction::Right),
        None => down.abs() > across.abs(),
    };
    let (offset, before, after) = if turns_vertically {
        (down, Direction::Up, Direction::Down)
    } else {
        (across, Direction::Left, Direction::Right)
    };

    // Straight ahead or behind is no side.
    (offset.abs() > 0.5).then_some(if offset < 0.0 { before } else { after })
}

/// In a puzzle: onto that cell if it is next to the head, even across an edge, and else the most direct way.
pub fn move_toward(world: &World, point: Point) -> Option<Direction> {
    let (board, head) = (world.board(), world.solo().head());
    let cell = Cell::new(point.y.floor() as i32, point.x.floor() as i32);
    let miss = |way: &Direction| center(head.toward(*way)).distance(point);

    let direct = Direction::ALL.into_iter().min_by(|one, other| miss(one).total_cmp(&miss(other)));
    board.direction(head, cell).or(direct).filter(|_| cell != head)
}
