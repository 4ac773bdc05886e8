//! The figures of a game, in a bar, a column or a corner.

use super::layout::Layout;
use crate::app::input::Shortcut;
use crate::app::screen::parts::figures::Figure;
use crate::app::theme::Element;
use crate::app::widget::{Ui, hint, icon, lettering};
use iced::widget::text::Wrapping;
use iced::widget::{column, container, row};
use iced::{Bottom, Center, Fill};

pub fn view<'a, Message: Clone + 'a>(
    ui: Ui,
    layout: Layout,
    mut figures: Vec<Figure>,
    glance: Option<Element<'a, Message>>,
    back: Option<Shortcut<Message>>,
) -> Element<'a, Message> {
    let (room, back) = (layout.figures, back.map(|back| hint::button(ui, back)));
    figures.retain(|figure| figure.is_shown);

    if layout.has_side_column() {
        let figures = figures.into_iter().map(|figure| {
            let (picture, height) = if figure.is_main { (44.0, 48.0) } else { (30.0, 24.0) };
            let picture = container(icon(ui, figure.icon, picture)).center_x(ui.px(52.0));
            let figure = row![picture, labelled(ui, figure, height, Some(Wrapping::Word))];
            figure.spacing(ui.px(4.0)).align_y(Bottom).into()
        });
        let figures = column(figures).push(glance).spacing(ui.px(14.0)).height(Fill);
        return column![figures, back]
            .spacing(ui.px(6.0))
            .padding([ui.px(10.0), ui.px(6.0)])
            .into();
    }

    // Labels and pictures are the first to go, but not the pictures that tell snakes apart.
    let is_match = figures.iter().all(|figure| !figure.is_main);
    let has_two_lines = room.height > ui.px(80.0);
    let width = if has_two_lines { 1.7 * room.width } else { room.width };
    let is_long = |it: &Figure| it.value.len() > 5 || (is_match && it.label.chars().count() > 12);
    let width_of = |it: &Figure| match it {
        _ if it.is_main && it.value.len() > 3 => 160.0,
        _ if is_long(it) => 140.0,
        _ => 108.0,
    };
    let needed: f32 = figures.iter().map(width_of).sum();
    let is_crowded = width < ui.px(if ui.is_touch() { 120.0 } else { 90.0 } + needed);

    let has_long_one = figures.iter().any(is_long);

    let figures = figures.into_iter().map(|figure| {
        let (size, height) = match (figure.is_main, is_crowded) {
            (true, false) => (36.0, 32.0),
            (true, true) => (28.0, 24.0),
            (false, false) => (26.0, 17.0),
            (false, true) => (22.0, 14.0),
        };
        // After a touch, a label cannot shrink.
        let has_label =
            !figure.is_main && !(is_crowded && (is_match || has_long_one || ui.is_touch()));
        let has_picture = !is_crowded || !has_label;
        let picture = if is_match && is_crowded { figure.icon.head() } else { figure.icon };
        let picture = has_picture.then(|| icon(ui, picture, size));

        row![picture, labelled(ui, figure, height, has_label.then_some(Wrapping::None))]
            .spacing(ui.px(4.0))
            .align_y(Center)
            .into()
    });

    let gap = ui.px(if is_crowded { 8.0 } else { 18.0 });
    let figures = row(figures).spacing(gap).align_y(Center);
    let figures: Element<'a, Message> = if has_two_lines || is_crowded {
        figures.wrap().vertical_spacing(if has_two_lines { gap } else { 0.0 }).into()
    } else {
        figures.into()
    };
    row![container(figures).width(Fill), back]
        .padding([0.0, ui.px(4.0)])
        .height(Fill)
        .align_y(Center)
        .into()
}

fn labelled<'a, Message: 'a>(
    ui: Ui,
    figure: Figure,
    height: f32,
    label: Option<Wrapping>,
) -> Element<'a, Message> {
    let label = label.map(|it| ui.fit(ui.small(figure.label).line_height(1.1).wrapping(it)));
    column![label, lettering(ui, figure.value, height).class(figure.ink)]
        .spacing(ui.px(height / 12.0))
        .into()
}
