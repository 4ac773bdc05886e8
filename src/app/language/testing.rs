//! Each test has a system of its own, which speaks English until it is told otherwise.

use super::{ENGLISH, Language, all, choose};
use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement, Resource};
use fluent_syntax::{parser, serializer};
use std::cell::{Cell, RefCell};
use std::sync::LazyLock;

thread_local! {
    static SYSTEM: Cell<&'static Language> = Cell::new(ENGLISH);
    static CURRENT: RefCell<&'static Language> = RefCell::new(ENGLISH);
}

pub(super) fn system() -> &'static Language {
    SYSTEM.get()
}

pub(super) fn with_current<T>(act: impl FnOnce(&mut &'static Language) -> T) -> T {
    CURRENT.with_borrow_mut(act)
}

/// Makes it the system's language, and the game's.
pub fn speak(language: &'static Language) {
    SYSTEM.set(language);
    choose(None);
}

pub fn language(tag: &'static str, source: impl Into<String>) -> &'static Language {
    Box::leak(Box::new(Language::new(tag, tag, source.into().leak())))
}

/// Every real language, and then the made-up one.
pub fn each() -> impl Iterator<Item = &'static Language> {
    all().iter().chain([made_up()])
}

/// English, with words that are about 35% longer. Each of two letters or more has an accent.
pub fn made_up() -> &'static Language {
    static MADE_UP: LazyLock<&Language> = LazyLock::new(|| {
        let mut resource = parse(ENGLISH);

        for entry in &mut resource.body {
            if let Entry::Message(message) = entry {
                message.value.iter_mut().for_each(lengthen);
            }
        }
        language("made-up", serializer::serialize(&resource))
    });
    &MADE_UP
}

/// The file of the language that is spoken, without its comments.
pub fn source() -> &'static str {
    super::current().source
}

pub(super) fn parse(language: &Language) -> Resource<String> {
    parser::parse(language.source.to_owned()).unwrap()
}

fn lengthen(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => {
                let pieces = value.split_inclusive(|it: char| !it.is_alphabetic());
                *value = pieces.map(longer).collect();
            }
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter_mut().for_each(|variant| lengthen(&mut variant.value));
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

/// A word, and the character that ends it.
fn longer(piece: &str) -> String {
    let (word, end) = piece.split_at(piece.trim_end_matches(|it: char| !it.is_alphabetic()).len());
    let more = (word.len() as f32 * 0.35).round() as usize;
    word.chars().chain("ęñöşá".chars().cycle().take(more)).chain(end.chars()).collect()
}
