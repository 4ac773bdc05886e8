use std::fmt;
use std::str::FromStr;

/// A language as the settings name it, such as `pt-BR`. The game need not have it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LanguageTag(String);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NoTag;

impl LanguageTag {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for LanguageTag {
    type Err = NoTag;

    /// Reads a tag, or a locale's name such as `de_AT.UTF-8`.
    fn from_str(text: &str) -> Result<Self, NoTag> {
        let tag = text.split('.').next().unwrap_or_default().replace('_', "-");
        let is_tag =
            tag.split('-').next().is_some_and(|language| (2..=3).contains(&language.len()))
                && tag.chars().all(|it| it.is_ascii_alphanumeric() || it == '-');

        if is_tag { Ok(Self(tag)) } else { Err(NoTag) }
    }
}

impl fmt::Display for LanguageTag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
