//! A run that counts: it is measured against the best, and reviewed if it is lost.

use super::advice::{self, Hands};
use super::keys::{self, Message, Page};
use super::result::{self, Feat};
use super::standing::Standing;
use super::{cards, details, prize};
use crate::app::art::Symbol;
use crate::app::board::{Look, Occasion};
use crate::app::input::{Keymap, Role};
use crate::app::language::t;
use crate::app::screen::dashboard::Card;
use crate::app::screen::figures::{self, Figure};
use crate::app::screen::route::Recording;
use crate::app::screen::{Context, loading};
use crate::app::theme::{Element, Ink};
use crate::app::widget::Ui;
use crate::app::words;
use crate::coach::{self, Lesson};
use crate::game::{Outcome, Phase};
use crate::platform;
use crate::profile::{Day, Entry, Profile, Scores, Skin};
use crate::replay::{Progress, Run, VerifiedReplay};
use crate::session::{Origin, Session, Status};
use crate::setup::{Chapter, Choice, Plan, Seeding};
use iced::Task;
use jiff::civil::Date;
use std::time::Duration;
use strum::VariantArray;

#[derive(Debug)]
pub struct Attempt {
    /// The best of the other runs under these rules.
    best: Option<Entry>,
    /// It comes a moment after a loss.
    pub lesson: Option<Lesson>,
    /// So does this, if there is a ghost.
    pub ghost_progress: Option<Progress>,
    pub page: Page,
    /// Those that had yet to be earned before this run.
    unearned: Vec<Skin>,
    /// What the daily had brought before this run.
    day_before: Option<Day>,
    /// Once today's daily has been played.
    pub until_next_daily: Option<Duration>,
}

impl Attempt {
    pub fn new(session: &Session, scores: &Scores) -> Self {
        let day_before =
            session.plan().setup().daily_date().and_then(|date| scores.medals().day(date));
        let best = best_other(session, scores).cloned();
        let mut unearned = Vec::new();
        if session.plan().setup().stage().is_some() {
            unearned
                .extend(Skin::VARIANTS.iter().filter(|&&skin| !scores.medals().has_earned(skin)));
        }
        Self {
            best,
            lesson: None,
            ghost_progress: None,
            page: Page::Board,
            unearned,
            day_before,
            until_next_daily: None,
        }
    }

    /// Another window may have set a record.
    pub fn follow_scores(&mut self, session: &Session, scores: &Scores) {
        let best = best_other(session, scores);
        let is_overtaken_stage = best.is_none() && session.plan().setup().stage().is_some();

        // A run that has been overtaken loses its splits, or on a stage its place, so the old copy stays.
        if best.map(|it| it.id) != self.best.as_ref().map(|it| it.id) && !is_overtaken_stage {
            self.best = best.cloned();
        }
    }

    pub fn follow_clock(&mut self, session: &Session, today: Date) {
        let setup = session.plan().setup();
        let has_played = session.game().outcome().is_some() && setup.daily_date() == Some(today);
        self.until_next_daily = has_played.then(platform::until_tomorrow);
    }

    pub fn standing<'a>(&'a self, session: &'a Session) -> Standing<'a> {
        Standing { session, best: self.best.as_ref() }
    }

    /// All of them work after a run, whether or not the details show.
    pub fn keys(&self, session: &Session, profile: &Profile) -> Keymap<Message> {
        let keys = keys::run(session).and(keys::pilot(session));

        if !matches!(session.status(), Status::End { .. }) || session.plan().rules().is_match() {
            return keys;
        }

        let mut keys = keys.with(self.lesson.as_ref().map(keys::rewind));
        let (back, to_board) = (Keymap::new(), Message::Show(Page::Board));
        let back = back.key(Role::Back, t!("back"), to_board.clone());

        match self.page {
            Page::Board => {
                if let Some(skin) = self.prize(session, &profile.scores) {
                    keys.take(Role::Confirm);
                    keys = keys.key(Role::Confirm, t!("next"), Message::Show(Page::Prize(skin)));
                }
                keys.with(Some(keys::details()))
            }
            Page::Details => {
                keys.take(Role::Back);
                keys.and(back).hidden(Role::More, to_board)
            }
            Page::Prize(skin) => prize::keys(skin, &profile.settings).and(back),
        }
    }

    pub fn feat(&self, session: &Session, scores: &Scores) -> Option<Feat> {
        let prize = self.prize(session, scores).map(Feat::Prize);
        prize.or_else(|| Feat::of(self.standing(session), self.day_before, scores.medals()))
    }

    /// What there is to celebrate, once the run has ended.
    pub fn occasion(&self, session: &Session, scores: &Scores) -> Option<Occasion> {
        let usual = self.standing(session).occasion();

        match self.feat(session, scores) {
            Some(Feat::Prize(skin)) => Some(match skin.chapter() {
                Some(Chapter::Summit) | None => Occasion::Finale,
                Some(chapter) => Occasion::Chapter(chapter),
            }),
            Some(Feat::Medal(_) | Feat::Streak(_) | Feat::GhostBeaten) => {
                usual.or(Some(Occasion::Record))
            }
            _ => usual,
        }
    }

    /// The skin that this run has earned. The journey's end has its finale every time.
    fn prize(&self, session: &Session, scores: &Scores) -> Option<Skin> {
        let stage =
            session.plan().setup().stage().filter(|_| session.is_ranked() && session.is_won())?;
        let is_last = stage.number == Chapter::Summit.last_stage();

        let skins = is_last.then_some(Skin::Frost).into_iter().chain(self.unearned.iter().copied());
        skins.rev().find(|&skin| scores.medals().has_earned(skin))
    }

    pub fn card<'a>(
        &self,
        ui: Ui,
        session: &Session,
        hands: Hands,
        profile: &Profile,
    ) -> Card<'a, Message> {
        let standing = self.standing(session);

        match session.status() {
            Status::Idle => cards::ready(ui, standing, profile),
            Status::Countdown { .. } | Status::InProgress => {
                cards::playing(ui, standing, &profile.settings)
            }
            Status::Paused => cards::paused(session, &profile.settings),
            _ if session.plan().rules().is_match() => result::of_match(session),
            Status::RoundOver { .. } | Status::End { .. } => {
                let lesson = self.lesson.as_ref().map(|lesson| (lesson, hands));
                let (feat, keys) =
                    (self.feat(session, &profile.scores), self.keys(session, profile));
                let mut card = result::of_solo(standing, feat, (keys, lesson), profile);

                if let Some(left) = self.until_next_daily {
                    card = card.line(words::daily::next_in(left), Ink::Muted);
                }
                card
            }
        }
    }

    pub fn details<'a>(
        &self,
        ui: Ui,
        session: &Session,
        hands: Hands,
        profile: &Profile,
    ) -> Element<'a, Message> {
        let verdict = self.lesson.as_ref().map(|lesson| advice::verdict(lesson, hands));
        let found = (verdict, self.ghost_progress.as_ref());
        details::view(ui, self.standing(session), found, profile, self.keys(session, profile))
    }

    pub fn figures(&self, session: &Session, profile: &Profile) -> Vec<Figure> {
        let (standing, setup) = (self.standing(session), session.plan().setup());

        if session.plan().rules().is_match() {
            return figures::of_match(session.game(), |seat| {
                figures::seat_name(setup, seat, profile)
            });
        }

        // A ghost is the run to beat, and a goal has a count of its own.
        let has_goal = setup.target.is_some() || matches!(setup.seeding, Seeding::Daily(_));
        let is_finish = setup.target.is_some() && self.best.as_ref().is_some_and(|best| best.won);
        let best = Figure {
            ink: if standing.is_celebrated() && self.best.is_some() {
                Ink::Gold
            } else {
                Ink::Plain
            },
            is_shown: session.ghost().is_none() && (!has_goal || is_finish),
            ..Figure::new(Symbol::Trophy, t!("figure-best"), standing.best_text())
        };

        let mut figures = figures::of(session.game(), setup, session.time(), Some(best));
        figures.extend(standing.ghost_figure(Look::of(profile)));
        figures
    }

    pub fn title(&self, session: &Session, profile: &Profile) -> Vec<String> {
        let standing = self.standing(session);
        let (setup, eaten) = (session.plan().setup(), session.world().solo().eaten());
        let is_draw = session.game().phase() == Phase::BetweenRounds { winner: None };
        let mut parts = vec![words::kind(standing.kind())];

        if session.plan().rules().is_match() {
            parts.push(t!("title-round", number = session.game().round()));
        }
        parts.extend(is_draw.then(|| t!("title-draw").into()));
        parts.extend(self.figures(session, profile).into_iter().map(|figure| figure.title));
        parts.extend(match (setup.seeding, figures::goal(setup, eaten)) {
            (Seeding::Daily(date), _) => Some(words::dates::numeric(date)),
            (_, goal) => goal.map(|(target, _)| {
                t!("figure", name = t!("figure-eaten"), value = format!("{eaten}/{target}"))
            }),
        });
        parts.extend(session.is_pilot_stuck().then(|| t!("title-stuck").into()));
        parts.extend(session.is_piloted().then(|| t!("autopilot").into()));
        parts
    }
}

/// A daily or a stage is raced against its best run, unless the player picked another.
pub fn load_ghost(session: &Session, context: Context<'_>) -> Task<Message> {
    let wants_ghost =
        matches!(session.plan().setup().seeding, Seeding::Daily(_) | Seeding::Stage(_))
            && !matches!(session.origin(), Origin::Race | Origin::Demonstration)
            && session.game().steps() == 0;

    match best_other(session, &context.profile.scores) {
        Some(best) if wants_ghost => {
            let ghost = loading::verify(Recording::Of(best.clone()), context.store.clone(), |_| {});
            Task::perform(ghost, Result::ok).and_then(Task::done).map(Message::GhostLoaded)
        }
        _ => Task::none(),
    }
}

/// Has the coach look at a run, if it was lost.
pub fn review(session: &Session) -> Task<Message> {
    let Some(Outcome::Lost(_)) = session.game().outcome() else { return Task::none() };
    let replay = session.run().replay();

    let lesson = async {
        let replay = VerifiedReplay::verify(replay, |_| {}).await.ok()?;
        Some(Lesson { review: coach::review(&replay).await.ok()?, replay })
    };
    Task::future(lesson).and_then(Task::done).map(Message::Reviewed)
}

/// Plays the ghost's run through, for the chart.
pub fn chart_ghost(session: &Session) -> Task<Message> {
    let Some(ghost) = session.ghost() else { return Task::none() };
    let run = Task::perform(Run::restore(ghost.replay().clone(), |_| {}), Result::ok);
    run.and_then(|run| Task::done(Message::GhostCharted(run.progress().clone())))
}

/// A plain mode follows the speed in the settings, and the game of the day follows the date.
pub fn changed_plan(session: &Session, context: Context<'_>) -> Option<Plan> {
    let setup = session.plan().setup();

    let choice = match (session.origin(), setup.seeding) {
        (Origin::Menu(choice @ (Choice::Mode(_) | Choice::Daily)), _) => choice,
        (Origin::Menu(_) | Origin::Race, _) => return None,
        (_, Seeding::Daily(date)) if Entry::of(session.run()).day() == date => Choice::Daily,
        _ => return None,
    };

    let next = context.profile.setup(choice, context.today);
    if next.normalized() == setup.normalized() { None } else { next.validate().ok() }
}

fn best_other<'a>(session: &Session, scores: &'a Scores) -> Option<&'a Entry> {
    scores.best_besides(session.plan().setup(), session.run().id())
}
