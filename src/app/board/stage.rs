//! The board of a game being played: it takes gestures, and may have a card on it.

use super::gesture::{Gesture, Tracker};
use super::grid::Grid;
use crate::app::theme::{Element, Theme};
use crate::app::widget::Ui;
use crate::game::{self, Cell};
use iced::advanced::layout::{Limits, Node};
use iced::advanced::widget::{Id, Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, renderer};
use iced::{Event, Fill, Length, Point, Rectangle, Renderer, Size, mouse};

pub struct Stage<'a, Message> {
    /// The board, and then any card.
    children: Vec<Element<'a, Message>>,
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

/// Tells a stage from other widgets.
pub fn stage_tag() -> tree::Tag {
    tree::Tag::of::<Tracker>()
}

impl<'a, Message> Stage<'a, Message> {
    /// A tap's place is given in cells, from the corner of the board.
    pub fn new(
        ui: Ui,
        board: Element<'a, Message>,
        size: game::Size,
        on_gesture: fn(Gesture) -> Message,
    ) -> Self {
        let when_crowded = WhenCrowded::Overlap;
        Self { children: vec![board], size, ui, keep_clear: Vec::new(), when_crowded, on_gesture }
    }

    pub fn card(mut self, card: Option<Card<'a, Message>>) -> Self {
        if let Some(Card { content, keep_clear, when_crowded }) = card {
            self.children.push(content);
            (self.keep_clear, self.when_crowded) = (keep_clear, when_crowded);
        }
        self
    }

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

impl<Message> Widget<Message, Theme, Renderer> for Stage<'_, Message> {
    fn size(&self) -> Size<Length> {
        Size::new(Fill, Fill)
    }

    fn tag(&self) -> tree::Tag {
        stage_tag()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Tracker::default())
    }

    fn children(&self) -> Vec<Tree> {
        self.children.iter().map(Tree::new).collect()
    }

    fn diff(&self, tree: &mut Tree) {
        tree.diff_children(&self.children);
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &Limits) -> Node {
        let room = limits.max();
        let mut board_room = room;
        let mut nodes = Vec::new();

        if let Some(card) = self.children.get_mut(1) {
            let limits = Limits::new(Size::ZERO, room).shrink(Size::new(self.ui.px(20.0), 0.0));
            let card = card.as_widget_mut().layout(&mut tree.children[1], renderer, &limits);
            let (mut place, covered) = self.best_place(room, card.size());

            if covered > 0 && self.when_crowded == WhenCrowded::MoveOff {
                (board_room, place) = self.split(room, card.size());
            }
            nodes.push(card.move_to(place));
        }

        let limits = Limits::new(Size::ZERO, board_room);
        nodes.insert(
            0,
            self.children[0].as_widget_mut().layout(&mut tree.children[0], renderer, &limits),
        );
        Node::with_children(room, nodes)
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        viewport: &Rectangle,
    ) {
        if let Some(card) = self.children.get_mut(1) {
            let (tree, layout) = (&mut tree.children[1], layout.child(1));
            card.as_widget_mut()
                .update(tree, event, layout, cursor, renderer, clipboard, shell, viewport);
        }

        let cursor =
            if shell.is_event_captured() { None } else { cursor.position_over(layout.bounds()) };

        if let Some(mut gesture) = tree.state.downcast_mut::<Tracker>().update(event, cursor) {
            if let Gesture::Tap(place) = &mut gesture {
                let bounds = layout.child(0).bounds();
                *place = Grid::fit(self.size, self.ui, bounds)
                    .to_cells(*place - (bounds.position() - Point::ORIGIN));
            }
            shell.publish((self.on_gesture)(gesture));
        }
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let draw = |index: usize, renderer: &mut Renderer| {
            let (tree, layout) = (&tree.children[index], layout.child(index));
            self.children[index]
                .as_widget()
                .draw(tree, renderer, theme, style, layout, cursor, viewport);
        };

        draw(0, renderer);
        if self.children.len() > 1 {
            // Within one layer, every canvas lies above every panel.
            renderer.with_layer(layout.child(1).bounds(), |renderer| draw(1, renderer));
        }
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        operation.container(Some(&Id::new("board")), layout.child(0).bounds());

        if let Some(card) = self.children.get_mut(1) {
            operation.container(Some(&Id::new("card")), layout.child(1).bounds());
            card.as_widget_mut().operate(
                &mut tree.children[1],
                layout.child(1),
                renderer,
                operation,
            );
        }
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.children.get(1).map_or(mouse::Interaction::None, |card| {
            card.as_widget().mouse_interaction(
                &tree.children[1],
                layout.child(1),
                cursor,
                viewport,
                renderer,
            )
        })
    }
}

impl<'a, Message: 'a> From<Stage<'a, Message>> for Element<'a, Message> {
    fn from(stage: Stage<'a, Message>) -> Self {
        Self::new(stage)
    }
}
