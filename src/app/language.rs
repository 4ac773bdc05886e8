//! The player's language. Every word in the window comes through [`t!`] from `resources/languages`.

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use fluent_bundle::FluentValue as Argument;

use crate::platform;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use std::borrow::Cow;
use std::sync::{Mutex, OnceLock, PoisonError};
#[cfg(test)]
use testing::{system, with_current};

// `LANGUAGES`, with English first, and `check!`.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// A message in the player's language. Its name and its arguments are checked against the English file.
///
/// `t!("back")` is a `&'static str`, as a literal is, and `t!("attempts", count = 3)` a `String`.
/// Neither follows a later change of language, so state keeps values and views word them.
macro_rules! t {
    ($name:tt) => {{
        $crate::app::language::check!($name);
        $crate::app::language::plain($name)
    }};
    ($name:tt, $($argument:ident = $value:expr),+ $(,)?) => {{
        $crate::app::language::check!($name $($argument)+);
        $crate::app::language::filled(
            $name,
            &[$((stringify!($argument), $crate::app::language::Argument::from($value))),+],
        )
    }};
}

pub(crate) use {check, t};

pub struct Language {
    /// The language's tag, such as `pt-BR`, which is also the name of its file.
    pub tag: &'static str,
    /// What it calls itself.
    pub name: &'static str,
    source: &'static str,
    /// The messages, which are parsed when one is first asked for.
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

static ENGLISH: &Language = &LANGUAGES[0];

/// Lists English, and then the other languages by their tags.
pub fn all() -> &'static [Language] {
    &LANGUAGES
}

pub fn current() -> &'static Language {
    with_current(|current| *current)
}

/// Speaks the language nearest to `tag` from now on. With none, or none that is near, the system's.
pub fn choose(tag: Option<&str>) {
    let chosen = nearest(tag, all()).unwrap_or_else(system);
    with_current(|current| *current = chosen);
    platform::declare_language(chosen.tag);
}

/// All threads share the current language, since tasks make words too.
#[cfg(not(test))]
fn with_current<T>(act: impl FnOnce(&mut &'static Language) -> T) -> T {
    static CURRENT: Mutex<&Language> = Mutex::new(ENGLISH);
    act(&mut CURRENT.lock().unwrap_or_else(PoisonError::into_inner))
}

#[cfg(not(test))]
fn system() -> &'static Language {
    static SYSTEM: OnceLock<&Language> = OnceLock::new();
    SYSTEM.get_or_init(|| nearest(platform::languages(), all()).unwrap_or(ENGLISH))
}

/// The language nearest to the first of `wanted` that has any: the one of its region, or else of any
/// region.
fn nearest(
    wanted: impl IntoIterator<Item = impl AsRef<str>>,
    languages: &[Language],
) -> Option<&Language> {
    let base = |tag: &str| tag.split('-').next().map(str::to_ascii_lowercase);

    wanted.into_iter().find_map(|tag| {
        let tag = match tag.as_ref() {
            "C" | "POSIX" => ENGLISH.tag.into(),
            tag => tag.replace('_', "-"),
        };
        let related = languages.iter().filter(|it| base(it.tag) == base(&tag));
        related.min_by_key(|it| (!it.tag.eq_ignore_ascii_case(&tag), it.tag.contains('-')))
    })
}

/// Puts text in capitals, as the current language writes them.
pub fn capitals(text: &str) -> String {
    let keeps_the_dot = matches!(current().tag, "tr" | "az");
    if keeps_the_dot { text.replace('i', "\u{130}").to_uppercase() } else { text.to_uppercase() }
}

/// Gives text a capital first letter.
pub fn capitalized(text: &str) -> String {
    let (first, rest) = text.split_at(text.ceil_char_boundary(1));
    capitals(first) + rest
}

/// A message whose name is made at run time, as a stage's is. A test has to check that it exists.
pub fn find(name: &str) -> Option<&'static str> {
    /// The few that Fluent has to put together, each kept once.
    static JOINED: Mutex<Vec<&str>> = Mutex::new(Vec::new());

    Some(match translate(name, None)? {
        Cow::Borrowed(text) => text,
        Cow::Owned(text) => {
            let mut joined = JOINED.lock().unwrap_or_else(PoisonError::into_inner);
            joined.iter().copied().find(|it| *it == text).unwrap_or_else(|| {
                let text = text.leak();
                joined.push(text);
                text
            })
        }
    })
}

/// A message with no arguments. Only [`t!`] should call this.
pub fn plain(name: &'static str) -> &'static str {
    find(name).unwrap_or(name)
}

/// A message with its arguments filled in. Only [`t!`] should call this.
pub fn filled(name: &'static str, arguments: &[(&str, Argument<'_>)]) -> String {
    let arguments = arguments.iter().cloned().collect();
    translate(name, Some(&arguments)).unwrap_or(name.into()).into_owned()
}

fn translate(name: &str, arguments: Option<&FluentArgs<'_>>) -> Option<Cow<'static, str>> {
    current().format(name, arguments).or_else(|| ENGLISH.format(name, arguments))
}

impl Language {
    const fn new(tag: &'static str, name: &'static str, source: &'static str) -> Self {
        Self { tag, name, source, bundle: OnceLock::new() }
    }

    /// Words a message, or returns `None` if it is missing or has a fault.
    fn format(&self, name: &str, arguments: Option<&FluentArgs<'_>>) -> Option<Cow<'_, str>> {
        let bundle = self.bundle.get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(vec![self.tag.parse().unwrap_or_default()]);
            // The font has no isolation marks, and every language runs from left to right.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.source.into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            bundle
        });

        let mut errors = Vec::new();
        let text =
            bundle.format_pattern(bundle.get_message(name)?.value()?, arguments, &mut errors);
        errors.is_empty().then_some(text)
    }
}
