//! Reading the settings file, of which as much applies as can be understood.

use super::{Bindings, FRAME_RATES, Key, Settings, Slot, VERSION, VOLUMES, normal, tidy, word};
use crate::text;
use clap::ValueEnum;
use std::ops::{Range, RangeInclusive};
use toml_edit::{Document, Item, TableLike, Value};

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

            self.complain(error.span(), error.message());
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
            let result = match normal(key).as_str() {
                "version" => version(item),
                "theme" => choice(item).map(|it| settings.theme = it),
                "volume" => number(item, VOLUMES).map(|it| settings.volume = it),
                "muted" => switch(item).map(|it| settings.muted = it),
                "speed" => {
                    scalar(item).parse().map(|it| settings.speed = it).map_err(|it| it.to_string())
                }
                "reducedmotion" => switch(item).map(|it| settings.reduced_motion = it),
                "framerate" => number(item, FRAME_RATES).map(|it| settings.frame_rate = it),
                "grid" => switch(item).map(|it| settings.grid = it),
                "steering" => choice(item).map(|it| settings.steering = it),
                "keys" => table_of(item).map(|players| settings.keys = self.bindings(players)),
                _ => Err("there is no such setting".into()),
            };

            if let Err(cause) = result {
                self.complain(span, &format!("{}: {cause}", text::plain(key, 40)));
            }
        }

        settings
    }

    fn bindings(&mut self, players: &dyn TableLike) -> Bindings {
        let (mut wishes, mut spans) = (Vec::new(), Vec::new());

        for (player, item, span) in entries(players) {
            let Ok(keys) = table_of(item) else {
                self.complain(span, "expected a table with up, down, left and right");
                continue;
            };

            for (direction, item, span) in entries(keys) {
                let path = [normal(player), normal(direction)];

                match (Slot::all().find(|slot| slot.path() == path), Key::named(&scalar(item))) {
                    (None, _) => self.complain(
                        span,
                        "expected player1 to player4, with up, down, left and right",
                    ),
                    (_, None) => {
                        self.complain(span, &format!("there is no key called {:?}", scalar(item)))
                    }
                    (Some(slot), Some(key)) => {
                        wishes.push((slot, key));
                        spans.push(span);
                    }
                }
            }
        }

        let (bindings, dropped) = Bindings::with(&wishes);
        for (index, clash) in dropped {
            self.complain(spans[index].clone(), &clash.to_string());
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

    fn complain(&mut self, span: Span, cause: &str) {
        if self.problems.len() < MOST_PROBLEMS {
            self.problems.push(Problem { line: self.line(span), cause: text::plain(cause, 120) });
        }
    }
}

fn entries(table: &dyn TableLike) -> impl Iterator<Item = (&str, &Item, Span)> {
    table.iter().map(|(key, item)| (key, item, table.key(key).and_then(toml_edit::Key::span)))
}

fn table_of(item: &Item) -> Result<&dyn TableLike, String> {
    item.as_table_like().ok_or_else(|| "expected a table".into())
}

/// A value as text, so that `80` and `"80"` read alike.
pub(super) fn scalar(item: &Item) -> String {
    match item.as_value() {
        Some(Value::String(value)) => value.value().trim().to_owned(),
        Some(Value::Integer(value)) => value.value().to_string(),
        Some(Value::Float(value)) => value.value().to_string(),
        Some(Value::Boolean(value)) => value.value().to_string(),
        _ => String::new(),
    }
}

pub(super) fn version(item: &Item) -> Result<(), String> {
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

fn choice<T: ValueEnum>(item: &Item) -> Result<T, String> {
    let wanted = normal(&scalar(item));

    T::value_variants().iter().find(|&it| normal(&word(it)) == wanted).cloned().ok_or_else(|| {
        let words: Vec<String> = T::value_variants().iter().map(word).collect();
        format!("expected one of {}", words.join(", "))
    })
}
