//! Buttons in rows. After a touch, those that the rows have no room for are behind More.

use super::ui::{ButtonKind, Ui};
use crate::app::theme::{Element, Theme};
use iced::advanced::layout::{Limits, Node};
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, renderer};
use iced::alignment::Horizontal;
use iced::{Event, Fill, Length, Point, Rectangle, Renderer, Shrink, Size, Vector, mouse};
use std::ops::Range;

/// Three dots, which say "More" in any language and in the room of one thumb.
pub const MORE: &str = "\u{2022}\u{2022}\u{2022}";

pub struct Buttons<'a, Message> {
    /// The one that matters most comes first.
    buttons: Vec<Element<'a, Message>>,
    more: Element<'a, ()>,
    rows: usize,
    gap: f32,
    align: Horizontal,
}

/// Which of the buttons show. More turns to the next few, and from the last back to the first.
#[derive(Debug, Clone, Default)]
pub struct Page {
    shown: Range<usize>,
    /// The width of every button. When the widths change, the buttons are taken to be other ones.
    widths: Vec<f32>,
}

impl Page {
    pub fn has_more(&self) -> bool {
        self.shown.len() < self.widths.len()
    }

    pub fn turn(&mut self) {
        self.shown.start = if self.shown.end < self.widths.len() { self.shown.end } else { 0 };
    }
}

/// With keys, each is a hint that has to be seen, so they take as many rows as they need.
pub fn buttons<'a, Message>(
    ui: Ui,
    rows: usize,
    buttons: Vec<Element<'a, Message>>,
) -> Buttons<'a, Message> {
    Buttons {
        buttons,
        more: ui.button(ui.text(MORE, 20.0), ButtonKind::Row).on_press(()).into(),
        rows: if ui.is_touch() { rows } else { usize::MAX },
        gap: ui.button_gap(),
        align: Horizontal::Left,
    }
}

impl<Message> Buttons<'_, Message> {
    pub fn align_x(self, align: impl Into<Horizontal>) -> Self {
        Self { align: align.into(), ..self }
    }

    /// Breaks the nodes at `indices` into rows.
    fn break_up(
        &self,
        nodes: &[Node],
        indices: impl Iterator<Item = usize>,
        width: f32,
    ) -> Vec<Vec<usize>> {
        let (mut rows, mut left) = (Vec::<Vec<usize>>::new(), 0.0);

        for index in indices {
            let needed = nodes[index].size().width;
            match rows.last_mut() {
                Some(row) if needed <= left => row.push(index),
                _ => (_, left) = (rows.push(vec![index]), width),
            }
            left -= needed + self.gap;
        }
        rows
    }
}

impl<Message> Widget<Message, Theme, Renderer> for Buttons<'_, Message> {
    fn size(&self) -> Size<Length> {
        Size::new(Fill, Shrink)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Page>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Page::default())
    }

    /// The More button is the last child.
    fn children(&self) -> Vec<Tree> {
        self.buttons.iter().map(Tree::new).chain([Tree::new(&self.more)]).collect()
    }

    fn diff(&self, tree: &mut Tree) {
        let more = tree.children.pop().unwrap_or_else(|| Tree::new(&self.more));
        tree.diff_children(&self.buttons);
        tree.children.push(more);
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &Limits) -> Node {
        let (width, count) = (limits.max().width, self.buttons.len());
        let more =
            self.more.as_widget_mut().layout(&mut tree.children[count], renderer, &Limits::NONE);

        // Any of them has to fit in a row with More.
        let beside = if count > self.rows { more.size().width + self.gap } else { 0.0 };
        let room = Limits::new(Size::ZERO, Size::new(width - beside, f32::INFINITY));
        let nodes = self.buttons.iter_mut().zip(&mut tree.children);
        let mut nodes = Vec::from_iter(
            nodes.map(|(it, tree)| it.as_widget_mut().layout(tree, renderer, &room)),
        );

        let page = tree.state.downcast_mut::<Page>();
        let widths = Vec::from_iter(nodes.iter().map(|node| node.size().width));
        let mut rows = self.break_up(&nodes, 0..count, width);
        let first =
            if rows.len() > self.rows && widths == page.widths { page.shown.start } else { 0 };
        *page = Page { shown: first..count, widths };
        nodes.push(more);

        if rows.len() > self.rows {
            let with_more = |end| self.break_up(&nodes, (first..end).chain([count]), width);
            page.shown.end = (first + 2..=count)
                .rfind(|&end| with_more(end).len() <= self.rows)
                .unwrap_or(first + 1);
            rows = with_more(page.shown.end);
        }

        let mut y = 0.0;
        for row in rows {
            let size = |index: &usize| nodes[*index].size();
            let height = row.iter().map(|it| size(it).height).fold(0.0, f32::max);
            let spare =
                width + self.gap - row.iter().map(|it| size(it).width + self.gap).sum::<f32>();
            let mut x = match self.align {
                Horizontal::Left => 0.0,
                Horizontal::Center => spare / 2.0,
                Horizontal::Right => spare,
            };

            for index in row {
                let (node, size) = (nodes[index].clone(), nodes[index].size());
                // More stays under the finger from page to page.
                let left = if index == count { width - size.width } else { x };
                nodes[index] = node
                    .move_to(Point::new(left, y) + Vector::new(0.0, (height - size.height) / 2.0));
                x += size.width + self.gap;
            }
            y += height + self.gap;
        }
        Node::with_children(Size::new(width, (y - self.gap).max(0.0)), nodes)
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
        let (page, count) = (tree.state.downcast_mut::<Page>(), self.buttons.len());

        for index in page.shown.clone() {
            let (button, tree) = (self.buttons[index].as_widget_mut(), &mut tree.children[index]);
            button.update(
                tree,
                event,
                layout.child(index),
                cursor,
                renderer,
                clipboard,
                shell,
                viewport,
            );
        }

        if page.has_more() {
            let (more, tree, mut presses) =
                (self.more.as_widget_mut(), &mut tree.children[count], Vec::new());
            let own = &mut Shell::new(&mut presses);
            more.update(
                tree,
                event,
                layout.child(count),
                cursor,
                renderer,
                clipboard,
                own,
                viewport,
            );

            if !presses.is_empty() {
                page.turn();
                shell.invalidate_layout();
                shell.request_redraw();
            }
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
        let (page, count) = (tree.state.downcast_ref::<Page>(), self.buttons.len());

        for index in page.shown.clone() {
            let (button, tree) = (self.buttons[index].as_widget(), &tree.children[index]);
            button.draw(tree, renderer, theme, style, layout.child(index), cursor, viewport);
        }
        if page.has_more() {
            let (more, tree) = (self.more.as_widget(), &tree.children[count]);
            more.draw(tree, renderer, theme, style, layout.child(count), cursor, viewport);
        }
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        let (page, count) = (tree.state.downcast_mut::<Page>(), self.buttons.len());

        for index in page.shown.clone() {
            let (button, tree) = (self.buttons[index].as_widget_mut(), &mut tree.children[index]);
            button.operate(tree, layout.child(index), renderer, operation);
        }
        if page.has_more() {
            let (more, tree) = (self.more.as_widget_mut(), &mut tree.children[count]);
            more.operate(tree, layout.child(count), renderer, operation);
            operation.custom(None, layout.bounds(), page);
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
        let each = tree.state.downcast_ref::<Page>().shown.clone().map(|index| {
            let (button, tree) = (self.buttons[index].as_widget(), &tree.children[index]);
            button.mouse_interaction(tree, layout.child(index), cursor, viewport, renderer)
        });
        each.max().unwrap_or_default()
    }
}

impl<'a, Message: 'a> From<Buttons<'a, Message>> for Element<'a, Message> {
    fn from(buttons: Buttons<'a, Message>) -> Self {
        Self::new(buttons)
    }
}
