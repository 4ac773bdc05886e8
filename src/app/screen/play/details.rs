//! All that there is to say of a run that has ended, and all that can be done with it.

use super::standing::Standing;
use super::{Message, result, splits};
use crate::app::board::{Framing, Look, Scene, thumbnail};
use crate::app::input::Keymap;
use crate::app::language::t;
use crate::app::screen::parts::medals;
use crate::app::theme::{Element, Ink};
use crate::app::widget::scroll::{FOCUSED, scroll};
use crate::app::widget::{Ui, page};
use crate::app::words;
use crate::game::Goal;
use crate::profile::{Profile, Table};
use iced::widget::{column, container, row};
use iced::{Center, Fill, FillPortion};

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
        time = words::time_in(setup, session.game().time())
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
    lines.extend(result::challenge_result(standing).map(|words| (words, Ink::Plain)));

    lines.extend(setup.daily_date().map(|date| (words::daily::standing(won, date), Ink::Gold)));
    let medals = standing.course().map(|it| medals::ladder(ui, it, standing.best_medal(won)));

    let text = |(words, ink): (String, Ink)| ui.text(words, 16.0).class(ink).center().into();
    let verdict = column(lines.into_iter().map(text)).push(ui.muted(words::facts(facts)).center());

    let mut splits = splits::of(standing);
    splits.retain(|split| split.time.is_some() || split.time_to_beat.is_some());
    let sum = profile.scores.table(setup).and_then(Table::sum_of_best);
    let sum = sum.map(|it| {
        ui.text(t!("details-sum-of-best", time = words::time_in(setup, it)), 16.0).class(Ink::Gold)
    });
    let table = (!splits.is_empty()).then(|| {
        let table = column![splits::table(ui, standing, &splits, 17.0), sum].spacing(ui.px(8.0));
        ui.panel(table.align_x(Center), None).max_width(ui.px(380.0))
    });

    let words = column![verdict.spacing(ui.px(6.0)).align_x(Center), table, medals];
    let words = words.spacing(ui.px(12.0)).align_x(Center).width(Fill);
    // A run with nothing to chart shows how its board ended, if there is room.
    let chart = splits::chart(ui, standing).or_else(|| {
        let scene = Scene::still(session.game(), Look::of(profile).on(setup));
        ui.is_tall().then(|| thumbnail(scene, Framing::Whole))
    });

    // In a wide window the chart has all the height beside the words.
    if ui.window.width > 1.35 * ui.window.height && ui.is_tall() {
        let words = container(scroll(ui, FOCUSED, words)).center_y(Fill).width(FillPortion(2));
        let content = row![words, container(chart).width(FillPortion(3))].spacing(ui.px(24.0));
        return page::wide_view(ui, t!("details"), content, keys);
    }
    let chart = chart.map(|it| {
        container(it).height(ui.px(if ui.is_tall() {
            (390.0 - 22.0 * splits.len() as f32).max(220.0)
        } else {
            130.0
        }))
    });
    page::view(ui, t!("details"), scroll(ui, FOCUSED, words.push(chart)), keys)
}
