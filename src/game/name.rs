//! What a human calls themselves.

use super::players::BySide;

const MAX_CHARACTERS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(Box<str>);

pub type Names = BySide<Option<Name>>;

/// Each message goes after the name of the field.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum BadName {
    #[error("has {0} characters; send at most {MAX_CHARACTERS}")]
    TooLong(usize),
    #[error("holds the control character U+{:04X}; leave it out", u32::from(*.0))]
    Control(char),
}

impl Name {
    /// A blank text is no name.
    pub fn parse(text: &str) -> Result<Option<Self>, BadName> {
        // Beside the usual ones, those that would turn the text after a name around.
        let is_control = |c: &char| {
            c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
        };
        let text = text.trim();
        match (text.chars().find(is_control), text.chars().count()) {
            (Some(control), _) => Err(BadName::Control(control)),
            (None, 0) => Ok(None),
            (None, ..=MAX_CHARACTERS) => Ok(Some(Self(text.into()))),
            (None, count) => Err(BadName::TooLong(count)),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
