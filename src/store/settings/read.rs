//! Reading the settings file, of which as much applies as can be understood.

use super::syntax::{NONE, SYSTEM, VERSION, normalize, scalar, tidy};
use crate::game::Seat;
use crate::profile::{
    Bindings, Conflict, FRAME_RATES, KeyCode, LanguageTag, Settings, Slot, ThemeName, VOLUMES, Zoom,
};
use crate::text;
use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use strum::VariantArray;
use toml_edit::{Document, Item, TableLike};

/// Past this many problems, the file is not one of settings at all.
const MOST_PROBLEMS: usize = 16;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    pub line: usize,
    pub key: Option<String>,
    pub mistake: Mistake,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mistake {
    /// The file is not TOML, and this is why, in the parser's own words.
    Syntax(String),
    NoSuchSetting,
    /// A setting stands below `[keys]`.
    Misplaced,
    NoSuchSlot,
    NoSuchKey(String),
    Conflict(Conflict),
    Newer,
    NotIn(RangeInclusive<u8>),
    NotOneOf(Vec<String>),
    NoSpeed,
    NoLanguage,
}

pub fn parse(source: &str) -> (Settings, Vec<Problem>) {
    let mut reader = Reader { source: tidy(source), problems: Vec::new() };
    let settings =
        reader.document().map(|document| reader.settings(document.as_table())).unwrap_or_default();

    reader.problems.sort_by_key(|problem| problem.line);
    (settings, reader.problems)
}

struct Reader {
    source: String,
    problems: Vec<Problem>,
}

/// The bytes of the source in which something stands.
type Span = Option<Range<usize>>;

impl Reader {
    /// Parses the source, leaving out each line that is not TOML.
    fn document(&mut self) -> Option<Document<String>> {
        while self.problems.len() < MOST_PROBLEMS {
            let error = match Document::parse(self.source.clone()) {
                Ok(document) => return Some(document),
                Err(error) => error,
            };

            let line = self.line(error.span());
            let is_stuck = self.problems.last().is_some_and(|problem| problem.line == line);
            if is_stuck {
                break;
            }

            self.report(error.span(), None, Mistake::Syntax(text::plain(error.message(), 120)));
            let lines = (1..).zip(self.source.split('\n'));
            self.source = lines
                .map(|(number, it)| if number == line { "" } else { it })
                .collect::<Vec<_>>()
                .join("\n");
        }

        None
    }

    fn settings(&mut self, table: &dyn TableLike) -> Settings {
        let mut settings = Settings::default();

        // A theme that is named with no scenery is shown in its own colours.
        if entries(table)
            .any(|(key, item, _)| normalize(key) == "theme" && choice::<ThemeName>(item).is_ok())
        {
            settings.scenery = None;
        }

        for (key, item, span) in entries(table) {
            let result = if normalize(key) == "keys" {
                let players = item.as_table_like().ok_or(Mistake::NoSuchSlot);
                players.map(|players| settings.keys = self.bindings(players))
            } else {
                apply(&mut settings, key, item).unwrap_or(Err(Mistake::NoSuchSetting))
            };

            if let Err(mistake) = result {
                self.report(span, Some(key), mistake);
            }
        }

        settings
    }

    /// Reports a setting that was appended to the file, where TOML makes it part of the last table.
    fn is_misplaced(&mut self, key: &str, item: &Item, span: &Span) -> bool {
        let is_setting = apply(&mut Settings::default(), key, item).is_some();

        if is_setting {
            self.report(span.clone(), Some(key), Mistake::Misplaced);
        }
        is_setting
    }

    fn bindings(&mut self, players: &dyn TableLike) -> Bindings {
        let (mut wanted, mut spans) = (Vec::new(), Vec::new());

        for (player, item, span) in entries(players) {
            if self.is_misplaced(player, item, &span) {
                continue;
            }
            let Some(keys) = item.as_table_like() else {
                self.report(span, None, Mistake::NoSuchSlot);
                continue;
            };

            for (direction, item, span) in entries(keys) {
                if self.is_misplaced(direction, item, &span) {
                    continue;
                }
                let path = [normalize(player), normalize(direction)];

                match (Slot::all().find(|slot| slot.path() == path), KeyCode::named(&scalar(item)))
                {
                    (None, _) => self.report(span, None, Mistake::NoSuchSlot),
                    (_, None) => {
                        self.report(span, None, Mistake::NoSuchKey(text::plain(&scalar(item), 40)))
                    }
                    (Some(slot), Some(key)) => {
                        wanted.push((slot, key));
                        spans.push(span);
                    }
                }
            }
        }

        let (bindings, dropped) = Bindings::with(&wanted);
        for (index, conflict) in dropped {
            self.report(spans[index].clone(), None, Mistake::Conflict(conflict));
        }
        bindings
    }

    fn line(&self, span: Span) -> usize {
        1 + self
            .source
            .bytes()
            .take(span.map_or(0, |span| span.start))
            .filter(|&it| it == b'\n')
            .count()
    }

    fn report(&mut self, span: Span, key: Option<&str>, mistake: Mistake) {
        if self.problems.len() < MOST_PROBLEMS {
            let key = key.map(|key| text::plain(key, 40));
            self.problems.push(Problem { line: self.line(span), key, mistake });
        }
    }
}

/// Takes the value of one of the plain settings, if `key` names one.
fn apply(settings: &mut Settings, key: &str, item: &Item) -> Option<Result<(), Mistake>> {
    Some(match normalize(key).as_str() {
        "version" => version(item),
        "language" => language(item).map(|it| settings.language = it),
        "theme" => choice(item).map(|it| settings.theme = it),
        "colours" => number(item, 1..=Seat::MAX as u8)
            .map(|it| settings.colors = Seat::ALL[usize::from(it) - 1]),
        "pattern" => choice(item).map(|it| settings.pattern = it),
        "skin" => choice_or_none(item).map(|it| settings.skin = it),
        "scenery" => choice_or_none(item).map(|it| settings.scenery = it),
        "volume" => number(item, VOLUMES).map(|it| settings.volume = it),
        "muted" => switch(item).map(|it| settings.muted = it),
        "speed" => scalar(item).parse().map(|it| settings.speed = it).or(Err(Mistake::NoSpeed)),
        "reducedmotion" => switch_or_system(item).map(|it| settings.reduced_motion = it),
        "zoom" => zoom(item).map(|it| settings.zoom = it),
        "framerate" => number(item, FRAME_RATES).map(|it| settings.frame_rate = it),
        "grid" => switch(item).map(|it| settings.grid = it),
        "pad" => switch(item).map(|it| settings.pad = it),
        "steering" => choice(item).map(|it| settings.steering = it),
        _ => return None,
    })
}

fn entries(table: &dyn TableLike) -> impl Iterator<Item = (&str, &Item, Span)> {
    table.iter().map(|(key, item)| (key, item, table.key(key).and_then(toml_edit::Key::span)))
}

fn version(item: &Item) -> Result<(), Mistake> {
    match scalar(item).parse::<i64>() {
        Ok(1..=VERSION) => Ok(()),
        Ok(1..) => Err(Mistake::Newer),
        _ => Err(Mistake::NotOneOf(vec![VERSION.to_string()])),
    }
}

fn language(item: &Item) -> Result<Option<LanguageTag>, Mistake> {
    if [SYSTEM, "auto"].contains(&&*normalize(&scalar(item))) {
        return Ok(None);
    }
    scalar(item).parse().map(Some).or(Err(Mistake::NoLanguage))
}

fn number(item: &Item, range: RangeInclusive<u8>) -> Result<u8, Mistake> {
    let number = scalar(item).trim_end_matches('%').trim().parse().ok();
    number.filter(|it| range.contains(it)).ok_or(Mistake::NotIn(range))
}

fn switch(item: &Item) -> Result<bool, Mistake> {
    match scalar(item).to_lowercase().as_str() {
        "true" | "on" | "yes" | "1" => Ok(true),
        "false" | "off" | "no" | "0" => Ok(false),
        _ => Err(Mistake::NotOneOf(vec!["true".into(), "false".into()])),
    }
}

fn switch_or_system(item: &Item) -> Result<Option<bool>, Mistake> {
    if normalize(&scalar(item)) == SYSTEM {
        return Ok(None);
    }
    switch(item)
        .map(Some)
        .or(Err(Mistake::NotOneOf([SYSTEM, "true", "false"].map(String::from).into())))
}

fn zoom(item: &Item) -> Result<Zoom, Mistake> {
    let found = Zoom::VARIANTS.iter().find(|it| number(item, 0..=u8::MAX) == Ok(it.percent()));
    let names = || Zoom::VARIANTS.iter().map(|it| it.percent().to_string()).collect();
    found.copied().ok_or_else(|| Mistake::NotOneOf(names()))
}

fn choice<T: VariantArray + Display + Copy>(item: &Item) -> Result<T, Mistake> {
    let wanted = normalize(&scalar(item));
    let found = T::VARIANTS.iter().find(|&it| normalize(&it.to_string()) == wanted).copied();
    found.ok_or_else(|| Mistake::NotOneOf(T::VARIANTS.iter().map(T::to_string).collect()))
}

fn choice_or_none<T: VariantArray + Display + Copy>(item: &Item) -> Result<Option<T>, Mistake> {
    if normalize(&scalar(item)) == NONE {
        return Ok(None);
    }
    let names = T::VARIANTS.iter().map(T::to_string);
    choice(item)
        .map(Some)
        .or(Err(Mistake::NotOneOf([NONE.into()].into_iter().chain(names).collect())))
}
