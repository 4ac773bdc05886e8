//! A run's times at certain numbers of foods, beside those of the run that it is to beat.

use super::standing::Standing;
use crate::app::board::Look;
use crate::app::language::t;
use crate::app::theme::{Element, Ink};
use crate::app::widget::{Chart, Ui, logo};
use crate::app::words;
use crate::game::{Goal, Millis};
use crate::profile::Entry;
use crate::replay::Progress;
use crate::session::Purpose;
use iced::widget::text::Wrapping;
use iced::widget::{column, container, row};
use iced::{Fill, FillPortion, Right};
use std::cmp::Ordering;

#[derive(Debug, Clone, Copy)]
pub struct Split {
    pub foods: u32,
    /// The run has no time until it has got this far.
    pub time: Option<Millis>,
    pub time_to_beat: Option<Millis>,
}

impl Split {
    /// `-1.30` or `+0.45` seconds, in the ink of being ahead or behind.
    pub fn gap(self) -> Option<(String, Ink)> {
        let (Millis(own), Millis(other)) = self.time.zip(self.time_to_beat)?;
        let (sign, ink) = match own.cmp(&other) {
            Ordering::Less => ("-", Ink::Accent),
            Ordering::Equal => ("", Ink::Plain),
            Ordering::Greater => ("+", Ink::Alarm),
        };
        let gap = own.abs_diff(other);
        Some((words::decimal(format!("{sign}{}.{:02}", gap / 1000, gap % 1000 / 10)), ink))
    }
}

/// All of the game's splits, reached or not.
pub fn of(standing: Standing<'_>) -> Vec<Split> {
    let own = standing.0.run().progress();
    let other = run_to_beat(standing).and_then(|(_, entry)| entry.progress.as_ref());

    let split = |foods| Split {
        foods,
        time: own.time_at(foods),
        time_to_beat: other.and_then(|it| it.time_at(foods)),
    };
    Progress::counts(standing.setup().target).into_iter().map(split).collect()
}

/// What it is called, and its result. With a target, only a finish is worth beating.
fn run_to_beat<'a>(standing: Standing<'a>) -> Option<(&'static str, &'a Entry)> {
    if let Some(ghost) = standing.0.ghost() {
        return Some((t!("figure-ghost"), &ghost.result));
    }
    let best = standing.best().filter(|best| best.won || standing.setup().target.is_none())?;
    Some((if standing.is_record() { t!("details-old-best") } else { t!("figure-best") }, best))
}

/// What the column beside the board shows: the splits round the latest, and the pace once there is a
/// best.
pub fn glance<'a, Message: 'a>(
    ui: Ui,
    standing: Standing<'_>,
    look: Look<'_>,
) -> Option<Element<'a, Message>> {
    const ROWS: usize = 5;

    let (session, rules) = (standing.0, standing.0.plan().rules());
    if rules.is_match()
        || rules.goal == Goal::ClearFood
        || session.purpose() == Purpose::Practice
        || !ui.is_tall()
    {
        return None;
    }

    let splits = of(standing);
    let reached = splits.iter().filter(|split| split.time.is_some()).count();
    let last = (reached + 2).max(ROWS).min(splits.len());
    let table = table(ui, standing, &splits[last.saturating_sub(ROWS)..last], 15.0);
    let pace = chart(ui, standing).map(|chart| container(chart).height(ui.px(150.0)));

    // Until there is a pace to show, the game's name has its place.
    let name = pace.is_none().then(|| container(logo(look.fill())).center_y(Fill));
    let panel = ui.panel(column![table, pace].spacing(ui.px(12.0)), None);
    Some(column![panel.padding(ui.px(10.0)), name].into())
}

/// A split that has not been reached shows the time to beat.
pub fn table<'a, Message: 'a>(
    ui: Ui,
    standing: Standing<'_>,
    splits: &[Split],
    size: f32,
) -> Element<'a, Message> {
    let line = |cells: [(String, Ink); 3]| {
        let cells = cells.into_iter().zip([3, 4, 4]).map(|((words, ink), share)| {
            let words = ui.fit(ui.text(words, size).class(ink).wrapping(Wrapping::None));
            container(words).width(FillPortion(share)).align_x(Right).into()
        });
        row(cells).width(Fill).into()
    };
    let against = run_to_beat(standing).map_or(t!("figure-best"), |(name, _)| name);
    let heading =
        [t!("figure-eaten"), t!("figure-time"), against].map(|it| (it.into(), Ink::Muted));

    let rows = splits.iter().map(|split| {
        let time = |time| words::time_in(standing.setup(), time);
        let cell = |it: Option<Millis>, ink| {
            it.map_or(("\u{2013}".into(), Ink::Muted), |it| (time(it), ink))
        };
        let (own, other) = (cell(split.time, Ink::Plain), cell(split.time_to_beat, Ink::Muted));
        line([(split.foods.to_string(), Ink::Gold), own, split.gap().unwrap_or(other)])
    });
    column([line(heading)].into_iter().chain(rows)).spacing(ui.px(size / 5.0)).into()
}

/// The score over time, beside that of the run to beat, if either has scored.
pub fn chart<'a, Message: 'a>(ui: Ui, standing: Standing<'_>) -> Option<Element<'a, Message>> {
    let curve = |progress: &Progress| {
        Vec::from_iter(progress.curve().iter().map(|&(time, score)| (time.0 as f32, score)))
    };
    let (own, other) = (standing.0.run().progress(), run_to_beat(standing));
    let reference = other.and_then(|(_, entry)| entry.progress.as_ref());

    let longest =
        [Some(own), reference].into_iter().flatten().filter_map(|it| it.curve().last()).max()?.0;
    let chart = Chart {
        line: curve(own),
        reference: reference.map(curve).unwrap_or_default(),
        dots: Vec::new(),
    };
    let legend = [t!("details-this-run"), other.map_or("", |(name, _)| name)];
    Some(chart.view(ui, legend, [Millis::ZERO, longest].map(words::time)))
}
