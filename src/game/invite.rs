//! The code that gives a stranger an open seat.

use std::fmt;

/// Crockford's base 32, which leaves out the letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// It has no `Display`, and its `Debug` hides it, so that it cannot be logged by accident.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Invite([u8; 8]);

impl Invite {
    pub(super) fn random() -> Self {
        Self(rand::random::<[u8; 8]>().map(|byte| ALPHABET[usize::from(byte) % ALPHABET.len()]))
    }

    /// Reads it as people type it, also after an editor or an input method has had its way.
    pub fn parse(text: &str) -> Option<Self> {
        const FULL_WIDTH_OFFSET: u32 = 'Ａ' as u32 - 'A' as u32;

        // The page shares an invite as a link.
        let text = text.rsplit_once("#join=").map_or(text, |(_, code)| code);
        // It may have been copied with the punctuation of its sentence.
        let text = text.trim_matches(|c: char| !c.is_alphanumeric());
        let is_spacing = |c: char| c.is_whitespace() || matches!(c, '-' | '‐'..='―' | '−' | '－');
        let symbol = |typed: char| {
            let offset = if ('０'..='ｚ').contains(&typed) { FULL_WIDTH_OFFSET } else { 0 };
            match u8::try_from(u32::from(typed) - offset).ok()?.to_ascii_uppercase() {
                b'O' => Some(b'0'),
                b'I' | b'L' => Some(b'1'),
                byte => ALPHABET.contains(&byte).then_some(byte),
            }
        };
        let symbols: Option<Vec<u8>> =
            text.chars().filter(|&c| !is_spacing(c)).map(symbol).collect();
        symbols?.try_into().ok().map(Self)
    }

    /// As in `K7QM-2XWD`.
    pub fn reveal(self) -> String {
        let mut text: String = self.0.map(char::from).into_iter().collect();
        text.insert(self.0.len() / 2, '-');
        text
    }
}

impl fmt::Debug for Invite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Invite(..)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invite_is_read_as_people_type_it() {
        let read = |text| Invite::parse(text).map(Invite::reveal);
        for text in [
            "K0QM-11WD",
            "k0qm11wd",
            " KOQM IlWD\n",
            "koqm–Liwd",
            "(K0QM-11WD).",
            "K0QM-11WD。",
            "Ｋ０ｑｍ－１１ＷＤ",
        ] {
            assert_eq!(read(text).as_deref(), Some("K0QM-11WD"), "{text}");
        }
        for text in ["", "K0QM-11W", "K0QM-11WDD", "K0QM-11WU", "K0QM-11WĄ", "K0QM_11WD"] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
