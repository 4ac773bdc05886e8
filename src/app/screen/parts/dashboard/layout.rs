//! Sharing the window out between the board, its figures and its panel.

use crate::app::widget::Ui;
use crate::game;
use crate::profile::Settings;
use iced::{Point, Rectangle, Size};

const MARGIN: f32 = 6.0;
const PANEL_WIDTH: f32 = 256.0;
/// A phone's panel is wider, since its words cannot shrink.
const WIDER_PANEL: f32 = 300.0;
const FIGURES_WIDTH: f32 = 170.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Layout {
    pub board: Rectangle,
    pub figures: Rectangle,
    pub panel: Rectangle,
    /// A quarter anticlockwise, so that a wide board fills a tall window.
    pub is_turned: bool,
}

impl Layout {
    /// Picks the layout that gives the largest cells.
    pub fn of(ui: Ui, size: game::Size, settings: &Settings) -> Self {
        let (plain, sideways) =
            (Self::unturned(ui, size, settings), game::Size::new(size.height, size.width));
        let turned = Self { is_turned: true, ..Self::upright(ui, sides(sideways), settings) };

        let may_turn = size.width > size.height && ui.window.height > 1.25 * ui.window.width;
        if may_turn && turned.cell(sideways) > 1.05 * plain.cell(size) { turned } else { plain }
    }

    /// The layout of a board that has to be the right way up.
    pub fn unturned(ui: Ui, size: game::Size, settings: &Settings) -> Self {
        let (upright, sideways) =
            (Self::upright(ui, sides(size), settings), Self::sideways(ui, sides(size)));
        if sideways.cell(size) > upright.cell(size) { sideways } else { upright }
    }

    fn cell(self, size: game::Size) -> f32 {
        (self.board.width / size.width as f32).min(self.board.height / size.height as f32)
    }

    /// Whether the figures stand in a column of their own, beside the board.
    pub fn has_side_column(self) -> bool {
        self.figures.height > self.figures.width
    }

    /// The room in which a notice covers none of the board.
    pub fn notice(self) -> Rectangle {
        if self.panel.x > self.board.center_x() {
            Rectangle { y: self.figures.y, ..self.panel }
        } else {
            self.figures
        }
    }

    /// A bar above the board, and the panel below it.
    fn upright(ui: Ui, board: Size, settings: &Settings) -> Self {
        let (window, margin) = (ui.window, ui.px(MARGIN));
        let width = window.width - 2.0 * margin;

        let bar = ui.px(if ui.is_narrow() { 60.0 } else { 48.0 });
        let least = ui.px(match (settings.pad, ui.is_narrow()) {
            (true, _) => 210.0,
            (false, true) => 178.0,
            (false, false) => 108.0,
        });
        let spare = window.height - bar - width * board.height / board.width;
        let dock = spare.clamp(least, ui.px(280.0)).round();

        let room =
            Rectangle::new(Point::new(margin, bar), Size::new(width, window.height - bar - dock));
        let width = (room.height * board.width / board.height).max(ui.px(530.0)).min(width).round();
        let strip =
            |y, height| Rectangle { x: ((window.width - width) / 2.0).round(), y, width, height };

        let panel = strip(window.height - dock, dock - margin);
        Self { board: room, figures: strip(0.0, bar), panel, is_turned: false }
    }

    /// The panel on the right. The figures go on the left if there is room, and else above the panel.
    fn sideways(ui: Ui, board: Size) -> Self {
        let (window, margin) = (ui.window, ui.px(MARGIN));
        let side = ui.px(if ui.is_cramped() { WIDER_PANEL } else { PANEL_WIDTH });
        let (room, height) = (window.width - 3.0 * margin, window.height - 2.0 * margin);
        let width = (height * board.width / board.height).min(room - side).round();
        let column = |x: f32, width| Rectangle { x: x.round(), y: margin, width, height };

        let spare = room - width - side;
        if spare >= ui.px(FIGURES_WIDTH) {
            let left = spare.min(side);
            let x = margin + (spare - left) / 2.0;
            let (board, panel) = (column(x + left, width), column(x + left + width + margin, side));
            return Self { board, figures: column(x, left), panel, is_turned: false };
        }

        // A phone on its side needs all of its room.
        let (x, extra, bar) = if ui.is_cramped() {
            (margin, spare.round(), ui.px(48.0))
        } else {
            (margin + spare / 4.0, (spare / 2.0).round(), ui.px(96.0))
        };
        let right = column(x + width + margin, side + extra);
        let panel = Rectangle { y: margin + bar, height: height - bar, ..right };
        Self {
            board: column(x, width),
            figures: Rectangle { height: bar, ..right },
            panel,
            is_turned: false,
        }
    }
}

fn sides(size: game::Size) -> Size {
    Size::new(size.width as f32, size.height as f32)
}
