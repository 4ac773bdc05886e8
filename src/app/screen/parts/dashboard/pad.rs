//! Four arrows to steer by.

use crate::app::art::Shape;
use crate::app::theme::Element;
use crate::app::widget::{ButtonKind, Ui, icon};
use crate::game::Direction;
use iced::widget::{column, container, mouse_area, row};
use iced::{Center, Fill};

/// An arrow steers as it goes down, where a button would wait to be let go.
pub fn pad<'a, Message: Clone + 'a>(
    ui: Ui,
    on_press: fn(Direction) -> Message,
) -> Element<'a, Message> {
    let [up, down, left, right] = Direction::ALL.map(|direction| {
        let arrow = container(icon(ui, Shape::Arrow(direction), 44.0)).center(Fill);
        let button = ui
            .button(arrow, ButtonKind::Chosen)
            .width(ui.px(if ui.is_narrow() { 84.0 } else { 56.0 }))
            .height(ui.px(56.0));
        mouse_area(button).on_press(on_press(direction))
    });

    let gap = ui.px(4.0);
    row![left, column![up, down].spacing(gap), right].spacing(gap).align_y(Center).into()
}
