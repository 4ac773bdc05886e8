//! Four arrows to steer by.

use crate::app::art::Shape;
use crate::app::theme::Element;
use crate::app::widget::{ButtonKind, Ui, icon};
use crate::game::Direction;
use iced::widget::{column, container, mouse_area, row};
use iced::{Center, Fill, Rectangle};

/// An arrow steers as it goes down, where a button would wait to be let go.
pub fn pad<'a, Message: Clone + 'a>(
    ui: Ui,
    room: Rectangle,
    on_press: fn(Direction) -> Message,
) -> Element<'a, Message> {
    let width = if ui.is_touch() { (room.width / 3.6).min(ui.px(84.0)) } else { ui.px(56.0) };
    let height = (room.height / 4.6).clamp(ui.px(44.0), ui.px(56.0)).round();

    let [up, down, left, right] = Direction::ALL.map(|direction| {
        let arrow = container(icon(ui, Shape::Arrow(direction), 44.0)).center(Fill);
        let button = ui.button(arrow, ButtonKind::Chosen).width(width.round()).height(height);
        mouse_area(button).on_press(on_press(direction))
    });

    let gap = ui.px(4.0);
    row![left, column![up, down].spacing(gap), right].spacing(gap).align_y(Center).into()
}
