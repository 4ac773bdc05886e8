//! Merging another machine's runs with ours.
//!
//! A saved run keeps its id wherever it is resumed, so one id can come to stand for several runs.
//! Runs are therefore told apart by their turns. An unfinished run that is the beginning of another
//! is that run, and any other is a run of its own, with an id from [`RunId::branches`].

use crate::game::Millis;
use crate::profile::{Change, Entry, Scores};
use crate::replay::{Replay, RunId, VerifiedReplay};
use crate::session::Save;
use crate::store::error::Error;
use crate::store::home::Home;
use crate::store::saves::{self, Claim, SaveFile};
use crate::store::{document, replays};
use jiff::Timestamp;
use std::collections::{BTreeMap, BTreeSet};

/// All that one machine has of one run.
#[derive(Default)]
struct Parts {
    replay: Option<Replay>,
    /// The save, which only an unfinished run has.
    save: Option<Save>,
    /// The score and the time of its entry.
    entry: Option<(u32, Millis)>,
}

/// What has to be written, once the scores are.
pub struct Merge<'a> {
    home: &'a Home,
    /// Our runs that may be related to theirs, as they will be, by [family](RunId::family).
    families: BTreeMap<RunId, BTreeMap<RunId, Parts>>,
    changed_replays: BTreeSet<RunId>,
    /// The saves that have changed, oldest first.
    changed_saves: Vec<RunId>,
}

impl Parts {
    /// The furthest that it is known to have got.
    fn turns(&self) -> Option<&Replay> {
        self.save.as_ref().map(|save| &save.run).or(self.replay.as_ref())
    }

    fn result(&self) -> Option<(u32, Millis)> {
        self.entry.or(self.replay.as_ref().map(result))
    }

    /// Whether `other` is the same run, at the same point or a later one.
    fn leads_to(&self, other: &Self) -> bool {
        match (self.turns(), other.turns()) {
            (Some(own), Some(later)) => {
                let ends_alike = other.save.is_none() && own.result == later.result;
                own.is_beginning_of(later) && (self.save.is_some() || ends_alike)
            }
            // A replay that no table needs may have been pruned.
            _ => self.result().is_some() && self.result() == other.result(),
        }
    }
}

impl<'a> Merge<'a> {
    /// Gives the runs in `scores` the ids and the results that they have after the merge.
    pub fn new(
        home: &'a Home,
        scores: &mut Scores,
        replays: Vec<Replay>,
        saves: Vec<Save>,
    ) -> Self {
        let theirs = gather(scores, replays, saves);
        let dates = theirs.iter().map(|(id, date, _)| (id.family(), *date)).collect();
        let families = read_own(home, &dates);
        let mut merge =
            Self { home, families, changed_replays: BTreeSet::new(), changed_saves: Vec::new() };
        let (mut ids, mut outdated) = (BTreeMap::new(), Vec::new());

        for (their_id, _, parts) in theirs {
            let has_entry = parts.entry.is_some();
            let id = merge.add(their_id, parts, &mut outdated);

            if has_entry || !ids.contains_key(&their_id) {
                ids.insert(their_id, id);
            }
        }

        scores.change_ids(|id| ids.get(&id).copied().unwrap_or(id));
        for replay in outdated.into_iter().filter_map(|it| VerifiedReplay::new(it).ok()) {
            scores.apply(&Change::Score(replay.plan().setup().clone(), Entry::of_replay(&replay)));
        }
        merge
    }

    /// Returns the id of their run here. If either side's entry is of an earlier point than
    /// the replay that is kept, that replay is added to `outdated`.
    fn add(&mut self, their_id: RunId, theirs: Parts, outdated: &mut Vec<Replay>) -> RunId {
        let family = self.families.entry(their_id.family()).or_default();
        // A window that has a run open would write over whatever was made of it.
        let is_free = |id| {
            Claim::of(self.home, &SaveFile::of(self.home, id)).is_ok()
                || !self.home.disk().has(&self.home.save(id))
        };

        let same = family.iter().find(|(_, own)| theirs.leads_to(own));
        let same =
            same.or_else(|| family.iter().find(|&(&id, own)| own.leads_to(&theirs) && is_free(id)));
        let unused = || {
            [their_id].into_iter().chain(their_id.branches()).find(|id| !family.contains_key(id))
        };
        let id = same.map(|(&id, _)| id).or_else(unused).unwrap_or_else(RunId::random);
        let own = family.entry(id).or_default();

        let time = |parts: &Parts| parts.save.as_ref().map_or(Millis::NEVER, |save| save.ms);
        if own.turns().is_none()
            || (own.leads_to(&theirs) && theirs.turns().is_some() && time(own) < time(&theirs))
        {
            self.changed_saves.extend((own.save.is_some() || theirs.save.is_some()).then_some(id));
            own.save = theirs.save.map(|save| Save { run: Replay { id, ..save.run }, ..save });
        }

        let steps = |replay: &Option<Replay>| replay.as_ref().map(|it| it.result.steps);
        if steps(&own.replay) < steps(&theirs.replay) {
            own.replay = theirs.replay.map(|replay| Replay { id, ..replay });
            self.changed_replays.insert(id);
        }

        let is_outdated = |replay: &&Replay| {
            [own.entry, theirs.entry].into_iter().flatten().any(|it| it.1 < result(replay).1)
        };
        outdated.extend(own.replay.as_ref().filter(is_outdated).cloned());
        own.entry = own.entry.max(theirs.entry);
        id
    }

    /// A replay that is written here is never pruned. A save goes only once its replay is there.
    pub fn write(self) -> Vec<Result<(), Error>> {
        let parts = |id: &RunId| self.families.get(&id.family())?.get(id);
        let replays = self.changed_replays.iter().filter_map(|id| parts(id)?.replay.as_ref());
        let mut results: Vec<_> = replays.map(|replay| replays::write(self.home, replay)).collect();
        let has_replays = results.iter().all(Result::is_ok);

        for id in &self.changed_saves {
            let mut claim = Claim::of_new(self.home, *id);
            match parts(id).and_then(|it| it.save.as_ref()) {
                Some(save) => results.push(claim.write(save)),
                None => results.extend(has_replays.then(|| claim.delete())),
            }
        }
        // A window that has the run open saves it itself.
        results.retain(|result| !matches!(result, Err(Error::Taken)));
        results
    }
}

fn result(replay: &Replay) -> (u32, Millis) {
    (replay.result.score, replay.result.ms)
}

/// Sorts the parts of a backup into runs, each with its id and date. The unfinished ones come last.
fn gather(
    scores: &Scores,
    replays: Vec<Replay>,
    saves: Vec<Save>,
) -> Vec<(RunId, Timestamp, Parts)> {
    let mut entries: BTreeMap<RunId, &Entry> = scores.entries().map(|it| (it.id, it)).collect();
    let mut finished: BTreeMap<RunId, Vec<Parts>> = BTreeMap::new();

    for replay in replays {
        let entry = Some(result(&replay)).filter(|&it| {
            entries.get(&replay.id).is_some_and(|entry| (entry.score, entry.ms) == it)
        });
        entry.and_then(|_| entries.remove(&replay.id));
        finished.entry(replay.id).or_default().push(Parts {
            replay: Some(replay),
            save: None,
            entry,
        });
    }

    let mut unfinished = Vec::new();
    for save in saves {
        let others = finished.entry(save.run.id).or_default();
        let is_earlier =
            |it: &mut Parts| it.turns().is_some_and(|it| it.is_beginning_of(&save.run));
        let earlier = others.extract_if(.., is_earlier).next().unwrap_or_default();
        unfinished.push(Parts { save: Some(save), ..earlier });
    }

    let bare = entries
        .into_values()
        .map(|it| (it.id, it.date, Parts { entry: Some((it.score, it.ms)), ..Parts::default() }));
    let runs = finished.into_values().flatten().chain(unfinished);
    bare.chain(runs.filter_map(|it| Some((it.turns()?.id, it.turns()?.date, it)))).collect()
}

/// Our runs of these families, which began at these times.
fn read_own(
    home: &Home,
    dates: &BTreeMap<RunId, Timestamp>,
) -> BTreeMap<RunId, BTreeMap<RunId, Parts>> {
    let (disk, mut families) = (home.disk(), BTreeMap::<_, BTreeMap<_, Parts>>::new());
    let scores: Scores = document::read_or_empty(disk, &home.scores()).unwrap_or_default();

    for entry in scores.entries().filter(|entry| dates.contains_key(&entry.id.family())) {
        let parts = families.entry(entry.id.family()).or_default().entry(entry.id).or_default();
        parts.entry = Some((entry.score, entry.ms));
    }

    // A file that cannot be read keeps its id, and so is not written over.
    for (path, _) in disk.list(&home.replays()).into_iter().chain(saves::files(home)) {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let Some(Ok(id)) = stem.rsplit('-').next().map(str::parse::<RunId>) else { continue };
        let Some(&date) = dates.get(&id.family()) else { continue };
        let parts = families.entry(id.family()).or_default().entry(id).or_default();

        if path == home.replay(id, date) {
            parts.replay = replays::read(disk, &path).ok();
        } else if path == home.save(id) {
            parts.save = document::read(disk, &path).ok();
        }
    }
    families
}
