use super::testing::{language, made_up, parse, speak};
use super::*;
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use iced::advanced::graphics::text::{FIRA_SANS_REGULAR, cosmic_text::skrifa};
use intl_pluralrules::{PluralRuleType, PluralRules};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const PLURAL_FORMS: [&str; 5] = ["zero", "one", "two", "few", "many"];

/// What a message or a term is made of.
#[derive(Default)]
struct Parts {
    text: String,
    arguments: BTreeSet<String>,
    /// The named variants of each selector.
    selectors: Vec<Vec<String>>,
}

impl Parts {
    fn add(&mut self, pattern: &Pattern<String>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<String>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;

        match inline {
            InlineExpression::VariableReference { id } => {
                _ = self.arguments.insert(id.name.clone())
            }
            InlineExpression::StringLiteral { value } => {
                self.text += &fluent_syntax::unicode::unescape_unicode_to_string(value);
            }
            _ => {}
        }
        if let Expression::Select { variants, .. } = expression {
            let names = variants.iter().filter_map(|variant| match &variant.key {
                VariantKey::Identifier { name } => Some(name.clone()),
                VariantKey::NumberLiteral { .. } => None,
            });
            self.selectors.push(names.collect());
            variants.iter().for_each(|variant| self.add(&variant.value));
        }
    }
}

/// By their names. A term's begins with a dash.
fn messages(language: &Language) -> BTreeMap<String, Parts> {
    let mut messages = BTreeMap::new();

    for entry in parse(language).body {
        let (name, pattern) = match entry {
            Entry::Message(it) => (it.id.name, it.value.expect("a message has a value")),
            Entry::Term(it) => (format!("-{}", it.id.name), it.value),
            _ => continue,
        };
        let mut parts = Parts::default();
        parts.add(&pattern);
        assert!(messages.insert(name.clone(), parts).is_none(), "{}: two {name}", language.tag);
    }
    messages
}

/// The forms that whole numbers take.
fn plural_forms(language: &Language) -> BTreeSet<String> {
    let base = language.tag.split('-').next().unwrap();
    let mut known = PluralRules::get_locales(PluralRuleType::CARDINAL).into_iter();
    let locale = known
        .find(|it| it.language == base && it.region.is_none())
        .expect("a language with plural rules");
    let rules = PluralRules::create(locale, PluralRuleType::CARDINAL).unwrap();
    (0..200).map(|it| format!("{:?}", rules.select(it).unwrap()).to_lowercase()).collect()
}

fn faults(language: &'static Language) -> Vec<String> {
    let (english, forms, mut faults) = (messages(ENGLISH), plural_forms(language), Vec::new());

    for (name, parts) in messages(language) {
        let mut fault = |what: String| faults.push(format!("{}, {name}: {what}", language.tag));

        if let Some(english) = english.get(&name) {
            let arguments = english.arguments.iter().map(|it| (it, 1)).collect();
            if language.format(&name, Some(&arguments)).is_none()
                || !parts.arguments.is_subset(&english.arguments)
            {
                fault("it has an argument or a reference that is unknown".into());
            }
            for argument in english.arguments.difference(&parts.arguments) {
                fault(format!("it leaves out ${argument}"));
            }
        } else if !name.starts_with('-') {
            fault("English has no such message".into());
        }

        // A selector with `other` alone is for exact numbers, unless English counts there.
        let is_plural = |names: &Vec<String>| names.iter().any(|it| PLURAL_FORMS.contains(&&**it));
        let counts = english.get(&name).is_some_and(|it| it.selectors.iter().any(is_plural));
        for names in parts.selectors.iter().filter(|it| counts || is_plural(it)) {
            for form in forms.iter().filter(|form| !names.contains(form)) {
                fault(format!("it has no [{form}]"));
            }
        }

        for letter in parts.text.chars().filter(|&it| it != '\n' && !is_in_font(it)) {
            fault(format!("the font has no {letter:?}"));
        }
    }
    faults
}

fn is_in_font(letter: char) -> bool {
    use skrifa::MetadataProvider;

    let font = skrifa::FontRef::new(FIRA_SANS_REGULAR).unwrap();
    platform::fonts::is_bundled(letter) && font.charmap().map(letter).is_some()
}

#[test]
fn every_file_agrees_with_english_and_has_its_plural_forms_and_its_letters() {
    let faults: Vec<_> = all().iter().flat_map(faults).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_kind_of_fault_in_a_file_is_found() {
    let source = "bakc = Назад\nstage = Этап { $n }\nback = 戻\n\
        detail-apples = { $count ->\n [one] яблоко\n *[other] яблок\n}";

    assert_eq!(
        faults(language("ru", source)),
        [
            "ru, back: the font has no '戻'",
            "ru, bakc: English has no such message",
            "ru, detail-apples: it has no [few]",
            "ru, detail-apples: it has no [many]",
            "ru, stage: it has an argument or a reference that is unknown",
            "ru, stage: it leaves out $number",
        ]
    );
}

#[test]
fn every_language_has_every_message() {
    let lacks = |language: &Language| {
        let has = messages(language);
        let missing = messages(ENGLISH).into_keys().filter(|name| !has.contains_key(name));
        Vec::from_iter(missing.map(|name| format!("{} lacks {name}", language.tag)))
    };
    let missing: Vec<_> = all().iter().flat_map(lacks).collect();
    assert!(missing.is_empty(), "{}", missing.join("\n"));
}

/// All that is in a folder, but for tests and pictures.
fn read_all(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: &Path| {
        if path.is_dir() { read_all(path) } else { fs::read_to_string(path).unwrap() }
    };
    let paths = paths.filter(|it| it.extension().is_none_or(|it| it != "png"));
    paths.filter(|it| it.file_stem().is_some_and(|it| it != "tests")).map(|it| read(&it)).collect()
}

#[test]
fn every_english_message_is_used() {
    // `words/tests.rs` holds these to the values that they name.
    const LOOKED_UP: [&str; 3] = ["language-name", "stage-", "maze-"];

    let read = |folder| read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    let (app, page) = (
        (read("src/app") + include_str!("../../app.rs")).replace([' ', '\n'], ""),
        read("resources/web"),
    );

    let is_used = |name: &String| {
        app.contains(&format!("t!(\"{name}\""))
            || (name.starts_with("page-") && page.contains(&format!("\"{name}\"")))
            || name.strip_prefix("puzzle-").is_some_and(|it| it.starts_with(char::is_numeric))
            || LOOKED_UP.iter().any(|prefix| name.starts_with(prefix))
    };
    let unused: Vec<_> = messages(ENGLISH).into_keys().filter(|name| !is_used(name)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn a_message_that_is_missing_or_broken_is_in_english() {
    speak(language("de", "back = Zurück\nstage = Etappe { $nummer }\nquit = { back }!"));

    assert_eq!([t!("back"), t!("cancel"), t!("quit")], ["Zurück", "Cancel", "Zurück!"]);
    assert_eq!(t!("stage", number = 3), "Stage 3");
    assert!(std::ptr::eq(t!("quit"), t!("quit")));
}

#[test]
fn a_count_takes_the_form_of_its_language() {
    let source = "detail-apples = { $count ->\n [one] { $count } jabłko\n \
        [few] { $count } jabłka\n *[many] { $count } jabłek\n}";
    speak(language("pl", source));

    let counts = [1, 2, 5, 12, 22].map(|count| t!("detail-apples", count = count));
    assert_eq!(counts, ["1 jabłko", "2 jabłka", "5 jabłek", "12 jabłek", "22 jabłka"]);
    assert_eq!(t!("detail-players", count = 1), "1 player");
}

#[test]
fn the_nearest_language_is_taken_in_the_player_s_order() {
    let languages = ["en", "de", "es-MX", "es", "pt-BR", "ru"].map(|it| Language::new(it, it, ""));
    let nearest = |wanted: &str| nearest(wanted.split(' '), &languages).map(|it| it.tag);

    for (wanted, tag) in [
        ("de_AT", "de"),
        ("DE", "de"),
        ("pt-PT", "pt-BR"),
        ("pt", "pt-BR"),
        ("es-mx", "es-MX"),
        ("es-419", "es"),
        ("ja ru-Cyrl-RU de", "ru"),
        ("de-CH ru", "de"),
        ("en-GB de", "en"),
        ("C de", "en"),
    ] {
        assert_eq!(nearest(wanted), Some(tag), "{wanted}");
    }
    assert_eq!([nearest("ja-JP"), nearest("deu"), nearest(""), nearest("-")], [None; 4]);
}

#[test]
fn a_chosen_language_overrides_the_system_s() {
    speak(made_up());

    for (tag, back) in [(Some("en_GB"), "Back"), (None, "Backę"), (Some("tlh"), "Backę")] {
        choose(tag);
        assert_eq!(t!("back"), back);
    }
}

#[test]
fn capitals_follow_the_language() {
    assert_eq!(capitals("kilit ılık Straße"), "KILIT ILIK STRASSE");
    assert_eq!([capitalized("élan vital"), capitalized("")], ["Élan vital", ""]);

    speak(language("tr", ""));
    assert_eq!([capitals("kilit ılık"), capitalized("iki")], ["KİLİT ILIK", "İki"]);
}
