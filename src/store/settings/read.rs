//! Reading the settings file, of which as much applies as can be understood.

use super::syntax::{VERSION, normalize, scalar, tidy};
use crate::game::Seat;
use crate::profile::{Bindings, FRAME_RATES, KeyCode, Settings, Slot, VOLUMES};
use crate::text;
use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use strum::VariantArray;
use toml_edit::{Document, Item, TableLike};

/// Past this many problems, the file is not one of settings at all.
const MOST_PROBLEMS: usize = 16;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("settings.toml, line {line}: {cause}.")]
pub struct Problem {
    pub line: usize,
    pub cause: String,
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

/// Where something stands in the source.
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

            self.report(error.span(), error.message());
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

        for (key, item, span) in entries(table) {
            let result = if normalize(key) == "keys" {
                table_of(item).map(|players| settings.keys = self.bindings(players))
            } else {
                apply(&mut settings, key, item).unwrap_or(Err("there is no such setting".into()))
            };

            if let Err(cause) = result {
                self.report(span, &format!("{}: {cause}", text::plain(key, 40)));
            }
        }

        settings
    }

    /// Reports a setting that was appended to the file, where TOML makes it part of the last table.
    fn is_misplaced(&mut self, key: &str, item: &Item, span: &Span) -> bool {
        let is_setting = apply(&mut Settings::default(), key, item).is_some();

        if is_setting {
            let key = text::plain(key, 40);
            self.report(span.clone(), &format!("{key}: move this line up, above [keys]"));
        }
        is_setting
    }

    fn bindings(&mut self, players: &dyn TableLike) -> Bindings {
        let (mut wanted, mut spans) = (Vec::new(), Vec::new());

        for (player, item, span) in entries(players) {
            if self.is_misplaced(player, item, &span) {
                continue;
            }
            let Ok(keys) = table_of(item) else {
                self.report(span, "expected a table with up, down, left and right");
                continue;
            };

            for (direction, item, span) in entries(keys) {
                if self.is_misplaced(direction, item, &span) {
                    continue;
                }
                let path = [normalize(player), normalize(direction)];

                match (Slot::all().find(|slot| slot.path() == path), KeyCode::named(&scalar(item)))
                {
                    (None, _) => self
                        .report(span, "expected player1 to player4, with up, down, left and right"),
                    (_, None) => {
                        self.report(span, &format!("there is no key called {:?}", scalar(item)))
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
            self.report(spans[index].clone(), &conflict.to_string());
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

    fn report(&mut self, span: Span, cause: &str) {
        if self.problems.len() < MOST_PROBLEMS {
            self.problems.push(Problem { line: self.line(span), cause: text::plain(cause, 120) });
        }
    }
}

/// Takes the value of one of the plain settings, if `key` names one.
fn apply(settings: &mut Settings, key: &str, item: &Item) -> Option<Result<(), String>> {
    Some(match normalize(key).as_str() {
        "version" => version(item),
        "theme" => choice(item).map(|it| settings.theme = it),
        "colours" => number(item, 1..=Seat::MAX as u8)
            .and_then(Seat::try_from)
            .map(|it| settings.colors = it),
        "pattern" => choice(item).map(|it| settings.pattern = it),
        "volume" => number(item, VOLUMES).map(|it| settings.volume = it),
        "muted" => switch(item).map(|it| settings.muted = it),
        "speed" => scalar(item).parse().map(|it| settings.speed = it).map_err(|it| it.to_string()),
        "reducedmotion" => switch(item).map(|it| settings.reduced_motion = it),
        "framerate" => number(item, FRAME_RATES).map(|it| settings.frame_rate = it),
        "grid" => switch(item).map(|it| settings.grid = it),
        "steering" => choice(item).map(|it| settings.steering = it),
        _ => return None,
    })
}

fn entries(table: &dyn TableLike) -> impl Iterator<Item = (&str, &Item, Span)> {
    table.iter().map(|(key, item)| (key, item, table.key(key).and_then(toml_edit::Key::span)))
}

fn table_of(item: &Item) -> Result<&dyn TableLike, String> {
    item.as_table_like().ok_or_else(|| "expected a table".into())
}

fn version(item: &Item) -> Result<(), String> {
    match scalar(item).parse::<i64>() {
        Ok(1..=VERSION) => Ok(()),
        Ok(1..) => {
            Err("the file is from a newer version of the game, so it is left as it is".into())
        }
        _ => Err(format!("expected {VERSION}")),
    }
}

fn number(item: &Item, range: RangeInclusive<u8>) -> Result<u8, String> {
    let number =
        scalar(item).trim_end_matches('%').trim().parse().ok().filter(|it| range.contains(it));
    number
        .ok_or_else(|| format!("expected a whole number from {} to {}", range.start(), range.end()))
}

fn switch(item: &Item) -> Result<bool, String> {
    match scalar(item).to_lowercase().as_str() {
        "true" | "on" | "yes" | "1" => Ok(true),
        "false" | "off" | "no" | "0" => Ok(false),
        _ => Err("expected true or false".into()),
    }
}

fn choice<T: VariantArray + Display + Copy>(item: &Item) -> Result<T, String> {
    let wanted = normalize(&scalar(item));

    T::VARIANTS.iter().find(|&it| normalize(&it.to_string()) == wanted).copied().ok_or_else(|| {
        let words: Vec<String> = T::VARIANTS.iter().map(T::to_string).collect();
        format!("expected one of {}", words.join(", "))
    })
}
