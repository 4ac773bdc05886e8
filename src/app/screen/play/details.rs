//! All that there is to say of a run that has ended, and all that can be done with it.

use super::standing::Standing;
use super::{Message, result};
use crate::app::input::Keymap;
use crate::app::language::t;
use crate::app::screen::parts::medals;
use crate::app::theme::{Element, Ink};
use crate::app::widget::scroll::{FOCUSED, scroll};
use crate::app::widget::{Chart, Ui, page};
use crate::app::words;
use crate::game::{Goal, Millis};
use crate::profile::{Entry, Profile};
use iced::widget::{column, container};
use iced::{Center, Fill};

pub fn view<'a>(
    ui: Ui,
    standing: Standing<'_>,
    verdict: Option<String>,
    profile: &Profile,
    keys: Keymap<Message>,
) -> Element<'a, Message> {
    let (session, won) = (standing.0, profile.scores.medals());
    let setup = session.plan().setup();

    let mut facts = vec![t!(
        "details-score",
        score = session.score(),
        time = words::time(session.game().time())
    )];
    if let Some(baseline) =
        session.baseline().filter(|_| session.is_ranked() && setup.stage().is_none())
    {
        facts.push(t!("details-attempt", number = baseline.attempt));
    }
    if session.plan().rules().goal == Goal::ClearFood {
        facts.push(t!("detail-contacts", count = session.world().contacts()));
    }

    let mut lines = vec![(words::ending(session).to_owned(), Ink::Plain)];
    lines.extend(verdict.map(|words| (words, Ink::Accent)));
    lines.extend(result::race_result(standing).map(|words| (words, Ink::Plain)));
    lines.extend(standing.splits().into_iter().map(|split| split.text()));

    let medals = match (standing.stage(), setup.daily_date()) {
        (Some(stage), _) => Some(medals::of_stage(ui, stage, won.of_stage(stage.number))),
        (_, Some(date)) => {
            lines.extend(won.tries(date).map(|tries| (words::daily::tries(tries), Ink::Plain)));
            if won.day(date).is_some_and(|day| day.on_time) {
                lines.push((medals::streak(won.streak(date)), Ink::Gold));
            }
            Some(medals::of_daily(ui, won.of_day(date)))
        }
        _ => None,
    };

    let height = ui.px(if ui.is_tall() { 260.0 } else { 130.0 });
    let content = column![
        ui.text(words::facts(facts), 20.0).center(),
        container(chart(ui, standing)).height(height)
    ]
    .extend(lines.into_iter().map(|(words, ink)| ui.text(words, 16.0).class(ink).center().into()))
    .push(medals);

    let content = content.spacing(ui.px(8.0)).align_x(Center).width(Fill);
    page::view(ui, t!("details"), scroll(ui, FOCUSED, content), keys)
}

fn chart<'a>(ui: Ui, standing: Standing<'_>) -> Element<'a, Message> {
    let curve = |entry: &Entry| -> Vec<_> {
        let points = entry.progress.iter().flat_map(|it| it.curve()).copied();
        points
            .chain([(entry.ms, entry.score)])
            .map(|(time, score)| (time.0 as f32, score))
            .collect()
    };
    let (name, other) = match standing.0.ghost() {
        Some(ghost) => (t!("figure-ghost"), Some(&ghost.result)),
        None if standing.is_record() => (t!("details-old-best"), standing.best()),
        None => (t!("figure-best"), standing.best()),
    };

    let own = standing.entry();
    let (line, reference) = (curve(&own), other.map(curve).unwrap_or_default());
    let longest = other.map_or(own.ms, |other| other.ms.max(own.ms));

    let span = [Millis::ZERO, longest].map(words::time);
    Chart { line, reference, dots: Vec::new() }.view(ui, [t!("details-this-run"), name], span)
}
