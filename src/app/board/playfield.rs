//! The board of a game being played: it takes gestures, and may have a card on it.

use super::gesture::{Gesture, Tracker};
use super::grid::Grid;
use super::picture;
use super::scene::Scene;
use crate::app::theme::Element;
use crate::app::widget::{Input, Ui, Wrapper};
use crate::game::{self, Cell};
use iced::advanced::Shell;
use iced::advanced::layout::Node;
use iced::widget::{container, stack};
use iced::{Point, Rectangle, Size};

struct Playfield<Message> {
    size: game::Size,
    ui: Ui,
    keep_clear: Vec<Cell>,
    when_crowded: WhenCrowded,
    on_gesture: fn(Gesture) -> Message,
}

pub struct Card<'a, Message> {
    pub content: Element<'a, Message>,
    /// What the player must be able to see.
    pub keep_clear: Vec<Cell>,
    pub when_crowded: WhenCrowded,
}

/// What a card does if there is no place on the board where it covers nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WhenCrowded {
    /// It lies where it covers least.
    Overlap,
    /// It stands beside or below the board, which shrinks to make room.
    MoveOff,
}

/// A tap's place is given in cells, from the corner of the board.
pub fn playfield<'a, Message: 'a>(
    ui: Ui,
    scene: Scene,
    card: Option<Card<'a, Message>>,
    on_gesture: fn(Gesture) -> Message,
) -> Element<'a, Message> {
    let (size, when_crowded) = (scene.ground.size, WhenCrowded::Overlap);
    let mut field = Playfield { size, ui, keep_clear: Vec::new(), when_crowded, on_gesture };

    let card = card.map(|card| {
        (field.keep_clear, field.when_crowded) = (card.keep_clear, card.when_crowded);
        container(card.content)
            .id("card")
            .max_width(ui.window.width - 2.0 * ui.px(6.0) - ui.px(20.0))
    });
    field.around(stack![container(picture::view(ui, scene)).id("board"), card])
}

impl<Message> Playfield<Message> {
    /// The place nearest the middle among those where a card covers least, and how many cells that is.
    fn best_place(&self, room: Size, card: Size) -> (Point, usize) {
        const STEPS: u8 = 16;

        let grid = Grid::fit(self.size, self.ui, Rectangle::with_size(room));
        let margin = self.ui.px(10.0);
        let slack = Size::new(room.width - card.width, room.height - card.height);

        let along = |slack: f32, step: u8| {
            let reach = (slack / 2.0 - margin).max(0.0);
            (slack / 2.0 + reach * (2.0 * f32::from(step) / f32::from(STEPS) - 1.0)).round()
        };
        let covered = |place: Point| {
            let card = Rectangle::new(place, card).expand(grid.cell * 0.3);
            self.keep_clear.iter().filter(|&&cell| grid.bounds_of(cell).intersects(&card)).count()
        };

        // A card looks misplaced off the middle sooner sideways than up or down.
        let places = (0..=STEPS).flat_map(|x| (0..=STEPS).map(move |y| (x, y))).map(|(x, y)| {
            let place = Point::new(along(slack.width, x), along(slack.height, y));
            (
                covered(place),
                20 * u32::from(x.abs_diff(STEPS / 2)) + u32::from(y.abs_diff(STEPS / 2)),
                place,
            )
        });

        places
            .min_by_key(|&(covered, distance, _)| (covered, distance))
            .map_or((Point::ORIGIN, 0), |(covered, _, place)| (place, covered))
    }

    /// The room for the board, and the place of a card that is beside it or below it.
    fn split(&self, room: Size, card: Size) -> (Size, Point) {
        let gap = self.ui.px(6.0);
        let beside = Size::new(room.width - card.width - gap, room.height);
        let above = Size::new(room.width, room.height - card.height - gap);
        let cell =
            |it: Size| (it.width / self.size.width as f32).min(it.height / self.size.height as f32);

        if cell(beside) > cell(above) {
            (beside, Point::new(beside.width + gap, ((room.height - card.height) / 2.0).round()))
        } else {
            (
                above.max(Size::ZERO),
                Point::new(((room.width - card.width) / 2.0).round(), above.height + gap),
            )
        }
    }
}

impl<Message> Wrapper<Message> for Playfield<Message> {
    type State = Tracker;
    const IS_SECOND: bool = true;

    fn arrange(&self, content: Node) -> Node {
        let (room, [_, card]) = (content.size(), content.children()) else { return content };
        let card = Node::with_children(card.children()[0].size(), card.children().to_vec());
        let (mut board, (mut place, covered)) = (room, self.best_place(room, card.size()));

        if covered > 0 && self.when_crowded == WhenCrowded::MoveOff {
            (board, place) = self.split(room, card.size());
        }
        let board = Node::with_children(board, vec![Node::new(board)]);
        Node::with_children(room, vec![board, card.move_to(place)])
    }

    fn update(
        &self,
        tracker: &mut Tracker,
        input: Input,
        bounds: Rectangle,
        shell: &mut Shell<'_, Message>,
    ) -> Option<Input> {
        let cursor =
            if shell.is_event_captured() { None } else { input.cursor.position_over(bounds) };

        match tracker.update(&input.event, cursor) {
            Some(Gesture::Tap(place)) => {
                let place = Grid::place_in(self.size, self.ui, bounds, place);
                shell.publish((self.on_gesture)(Gesture::Tap(place)));
            }
            gesture => gesture.into_iter().for_each(|it| shell.publish((self.on_gesture)(it))),
        }
        Some(input)
    }
}
