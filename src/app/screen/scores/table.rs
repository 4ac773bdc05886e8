//! One score table: a podium, the other runs, and how the best has risen.

use crate::app::art::Symbol;
use crate::app::language::t;
use crate::app::theme::{Element, Ink};
use crate::app::widget::{ButtonKind, Chart, Ui, icon, lettering};
use crate::app::words::{self, dates};
use crate::profile::{Entry, Measure, Table};
use iced::widget::{column, container, row, space};
use iced::{Bottom, Center, Fill};

const PODIUM: usize = 3;

pub fn view<'a, Message: Clone + 'a>(
    ui: Ui,
    table: &Table,
    focus: Option<usize>,
    on_watch: fn(usize) -> Message,
) -> Element<'a, Message> {
    let button = |index: usize, content: Element<'a, Message>| {
        let on_press = (index < table.entries.len()).then(|| on_watch(index));
        ui.button(content, ButtonKind::row(focus == Some(index)))
            .width(Fill)
            .on_press_maybe(on_press)
    };

    // Second, first and third, each with the height of its figures and of its block.
    let steps = [(1, 30.0, 66.0), (0, 48.0, 86.0), (2, 26.0, 58.0)].map(|(index, size, height)| {
        let entry = table.entries.get(index);
        let ink = if index == 0 { Ink::Gold } else { Ink::Plain };
        let score = entry.map(|it| lettering(ui, words::figure(it, &table.setup), size).class(ink));

        let rank: Element<'a, Message> = if index == 0 {
            icon(ui, Symbol::Trophy, 34.0)
        } else {
            lettering(ui, index + 1, 13.0).class(Ink::Muted).into()
        };
        let block = column![
            rank,
            entry.map(|it| ui.small(words::time(it.ms)).line_height(1.1)),
            entry.map(|it| ui.small(dates::numeric(it.day())).line_height(1.1))
        ];
        let block = container(block.spacing(ui.px(1.0)).align_x(Center))
            .center_x(Fill)
            .center_y(ui.px(height));

        column![score, button(index, block.into())]
            .spacing(ui.px(5.0))
            .align_x(Center)
            .width(Fill)
            .into()
    });

    let others = (PODIUM..table.entries.len()).map(|index| {
        let entry = table.entries.get(index);
        let line = row![
            ui.small((index + 1).to_string()).width(ui.px(22.0)),
            entry.map(|it| lettering(ui, words::figure(it, &table.setup), 16.0)),
            space::horizontal(),
            entry.map(|it| ui.small(format!(
                "{} \u{b7} {}",
                words::result(it),
                dates::numeric(it.day())
            ))),
        ];
        button(index, container(line.align_y(Center)).center_y(ui.px(30.0)).into())
            .padding([0.0, ui.px(10.0)])
            .into()
    });

    let missing = if ui.is_tall() { 10 - table.entries.len().clamp(PODIUM, 10) } else { 0 };
    column![
        row(steps).spacing(ui.px(4.0)).align_y(Bottom),
        // The chart takes the room of the runs that a short table lacks.
        container(progress(ui, table)).height(ui.px(130.0 + 33.0 * missing as f32)),
        column(others).spacing(ui.px(3.0)),
    ]
    .spacing(ui.px(10.0))
    .into()
}

/// The table's runs in the order in which they were played, and the best so far as a line.
fn progress<'a, Message: 'a>(ui: Ui, table: &Table) -> Element<'a, Message> {
    let mut runs: Vec<&Entry> = table.entries.iter().collect();
    runs.sort_by_key(|entry| entry.date);

    // Once a run has been won, only the wins are shown, by their seconds.
    let is_timed = runs.iter().any(|run| run.won);
    runs.retain(|run| run.won == is_timed);
    let height = |run: &Entry| match run.measure(&table.setup) {
        Measure::Time(time) => u32::try_from(time.seconds()).unwrap_or(u32::MAX),
        Measure::Score(count) | Measure::Foods(count) => count,
    };

    let dots: Vec<(f32, u32)> =
        (1u8..).zip(&runs).map(|(nth, run)| (nth.into(), height(run))).collect();
    let line = dots.iter().scan(dots.first().map_or(0, |dot| dot.1), |best, &(nth, height)| {
        *best = if is_timed { height.min(*best) } else { height.max(*best) };
        Some((nth, *best))
    });
    // A time does not rise from zero.
    let start = dots.first().filter(|_| is_timed).map(|&(_, height)| (0.0, height));
    let line = start.into_iter().chain(line);

    let day = |run: Option<&&Entry>| run.map(|run| dates::numeric(run.day())).unwrap_or_default();
    let span =
        [day(runs.first()), t!("scores-attempts", date = day(runs.last()), count = table.attempts)];

    Chart { line: line.collect(), reference: Vec::new(), dots }.view(
        ui,
        [if is_timed { t!("scores-chart-seconds") } else { t!("scores-chart") }, ""],
        span,
    )
}
