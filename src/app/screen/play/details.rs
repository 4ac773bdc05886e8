//! All that there is to say of a run that has ended, and all that can be done with it.

use super::keys::Message;
use super::result;
use super::standing::Standing;
use crate::app::input::Keymap;
use crate::app::language::t;
use crate::app::screen::medals;
use crate::app::theme::{Element, Ink};
use crate::app::widget::scroll::{FOCUSED, scroll};
use crate::app::widget::{Chart, Ui, page};
use crate::app::words;
use crate::game::{Goal, Millis};
use crate::profile::Profile;
use crate::replay::Progress;
use iced::widget::{column, container};
use iced::{Center, Fill};

/// `ghost` is how the score of the ghost's run rose.
pub fn view<'a>(
    ui: Ui,
    standing: Standing<'_>,
    (verdict, ghost): (Option<String>, Option<&Progress>),
    profile: &Profile,
    keys: Keymap<Message>,
) -> Element<'a, Message> {
    let (session, won) = (standing.session, profile.scores.medals());
    let setup = session.plan().setup();

    let mut facts = vec![t!(
        "details-score",
        score = session.score(),
        time = words::time(session.game().time())
    )];
    if let Some(table) = profile.scores.table(setup).filter(|_| session.is_ranked()) {
        facts.push(t!("details-attempt", number = table.attempts));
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
        container(chart(ui, standing, ghost)).height(height)
    ]
    .extend(lines.into_iter().map(|(words, ink)| ui.text(words, 16.0).class(ink).center().into()))
    .push(medals);

    let content = content.spacing(ui.px(8.0)).align_x(Center).width(Fill);
    page::view(ui, t!("details"), scroll(ui, FOCUSED, content), keys)
}

fn chart<'a>(ui: Ui, standing: Standing<'_>, ghost: Option<&Progress>) -> Element<'a, Message> {
    let (session, run) = (standing.session, standing.session.run());
    let curve = |rise: Option<&Progress>, end: (Millis, u32)| -> Vec<_> {
        let points = rise.map_or(&[][..], Progress::curve).iter().copied().chain([end]);
        points.map(|(time, score)| (time.0 as f32, score)).collect()
    };

    let (name, other) = match (session.ghost().map(|it| it.replay().result), standing.best) {
        (Some(result), _) => (t!("figure-ghost"), Some((ghost, (result.ms, result.score)))),
        (None, best) => {
            let name =
                if standing.is_record() { t!("details-old-best") } else { t!("figure-best") };
            (name, best.map(|best| (best.progress.as_ref(), (best.ms, best.score))))
        }
    };

    let line = curve(Some(run.progress()), (run.game().time(), session.score()));
    let reference = other.map_or_else(Vec::new, |(rise, end)| curve(rise, end));
    let longest = other.map_or(Millis::ZERO, |(_, end)| end.0).max(run.game().time());

    let span = [Millis::ZERO, longest].map(words::time);
    Chart { line, reference, dots: Vec::new() }.view(ui, [t!("details-this-run"), name], span)
}
