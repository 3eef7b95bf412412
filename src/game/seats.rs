//! The secrets that give a protected game's seats to their players.

use std::fmt;

use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use super::players::{BySide, Players};
use crate::engine::Mark;

const SECRET_BYTES: usize = 16;

/// A seat's secret. It is shown only to whoever takes the seat, and has no `Debug`.
pub struct Token(String);

impl Token {
    /// One that a client drew itself. It is taken on trust to be random, if it is long enough.
    pub fn parse(text: &str) -> Option<Self> {
        let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"_-".contains(&byte);
        ((22..=128).contains(&text.len()) && text.bytes().all(is_allowed))
            .then(|| Self(text.into()))
    }

    pub fn hash(&self) -> TokenHash {
        TokenHash::of(self.0.as_bytes())
    }

    pub fn random() -> Self {
        Self(hex::encode(rand::random::<[u8; SECRET_BYTES]>()))
    }

    pub fn reveal(self) -> String {
        self.0
    }
}

/// The tokens of the human seats.
pub type Tokens = BySide<Option<Token>>;

/// All that is kept of a token. Tokens are random, so a fast hash with no salt is enough.
#[derive(Clone, Copy, Eq)]
pub struct TokenHash(pub [u8; SECRET_BYTES]);

impl TokenHash {
    pub fn of(token: &[u8]) -> Self {
        let digest = Sha256::digest(token);
        Self(std::array::from_fn(|i| digest[i]))
    }
}

impl PartialEq for TokenHash {
    fn eq(&self, other: &Self) -> bool {
        self.0.ct_eq(&other.0).into()
    }
}

impl fmt::Debug for TokenHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("TokenHash(..)")
    }
}

/// The hash of each human seat's token.
pub type Seats = BySide<Option<TokenHash>>;

impl Seats {
    pub(super) fn issue(players: Players) -> (Self, Tokens) {
        let tokens = Tokens::from_fn(|mark| players.is_human(mark).then(Token::random));
        (Self::from_fn(|mark| tokens[mark].as_ref().map(Token::hash)), tokens)
    }

    /// The seat that `token` is for.
    pub(super) fn find(&self, token: TokenHash) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self[mark] == Some(token))
    }
}
