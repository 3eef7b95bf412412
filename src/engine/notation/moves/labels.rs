//! The numbers and colours that a list puts before its points. They must agree with the order of the moves.

/// The choices of the opening rule Swap2, and what stands for a turn that placed no stone.
const CHOICES: [&str; 5] = ["swap", "swap2", "black", "white", "--"];

#[derive(Clone, Copy)]
pub enum Token<'a> {
    Move(&'a str),
    Number(u32),
    /// 黑 or 白.
    Colour {
        is_black: bool,
    },
    /// A word that is either a colour or a choice in Swap2.
    Choice(&'a str),
}

impl<'a> Token<'a> {
    pub const fn as_move(&self) -> Option<&'a str> {
        if let Self::Move(entry) = *self { Some(entry) } else { None }
    }

    fn is_word(self, word: &str) -> bool {
        matches!(self, Self::Choice(choice) if choice.eq_ignore_ascii_case(word))
    }
}

pub fn is_choice(word: &str) -> bool {
    CHOICES.iter().any(|choice| choice.eq_ignore_ascii_case(word))
}

/// Cuts a word such as `1.h8i9` or `黑1:H8` before each label and each point.
pub fn tokens(word: &str) -> impl Iterator<Item = Token<'_>> {
    let (mut rest, mut previous) = (word, None);
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(['_', '-', '#', '、']);
        let (number, after_number) = rest.split_at(leading_digits(rest));
        let is_label = after_number.starts_with(['.', ')', '、'])
            || matches!(previous, Some(Token::Colour { .. }));
        let token;
        (token, rest) = if let Some(after) = rest.strip_prefix(['黑', '白']) {
            let is_black = rest.starts_with('黑');
            (Token::Colour { is_black }, after.trim_start_matches([':', '.']))
        } else if !number.is_empty() && is_label {
            let number = number.parse().unwrap_or(u32::MAX);
            (Token::Number(number), after_number.trim_start_matches([':', '.', ')']))
        } else if is_choice(rest) {
            (Token::Choice(rest), "")
        } else {
            let digits = rest.get(1..).map_or(0, leading_digits);
            let is_point = digits > 0 && rest.starts_with(|it: char| it.is_ascii_alphabetic());
            let (entry, after) = rest.split_at(if is_point { 1 + digits } else { rest.len() });
            (Token::Move(Some(entry).filter(|entry| !entry.is_empty())?), after)
        };
        previous = Some(token);
        previous
    })
}

fn leading_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// What the labels so far say of the next move.
#[derive(Default)]
pub struct Labels {
    /// In Swap2 only one colour is chosen, so a list with both words names the colours of its moves.
    has_colour_words: bool,
    is_black: Option<bool>,
    /// The latest number, and the moves since.
    count: Option<(u32, u32)>,
    fault: Option<String>,
}

impl Labels {
    pub fn among(tokens: &[Token<'_>]) -> Self {
        let has = |word| tokens.iter().any(|token| token.is_word(word));
        Self { has_colour_words: has("black") && has("white"), ..Self::default() }
    }

    /// For a move it gives the entry, and either whether it is said to be Black's or what is wrong
    /// with its number.
    pub fn read<'a>(
        &mut self,
        token: Token<'a>,
    ) -> Option<(&'a str, Result<Option<bool>, String>)> {
        match token {
            Token::Move(entry) => {
                self.count = self.count.map(|(number, moves)| (number, moves + 1));
                return Some((entry, self.fault.take().map_or(Ok(self.is_black.take()), Err)));
            }
            Token::Number(number) => self.check(number),
            Token::Colour { is_black } => self.is_black = Some(is_black),
            Token::Choice(_) => {
                let is_black = token.is_word("black");
                if self.has_colour_words && (is_black || token.is_word("white")) {
                    self.is_black = Some(is_black);
                }
            }
        }
        None
    }

    /// A list counts either moves or pairs of moves, and then may give both moves the pair's number.
    fn check(&mut self, number: u32) {
        if let Some((latest, moves)) = self.count.replace((number, 0))
            && !number.checked_sub(latest).is_some_and(|step| step <= 1 || step == moves)
        {
            self.fault = Some(format!(
                "it has the number {number}, but follows number {latest}; send every move, in order"
            ));
        }
    }
}
