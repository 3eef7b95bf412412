//! The requests that are measured. Bare axum gets requests of the same shapes.

use std::collections::HashSet;
use std::io::Write;

use tictactoe::engine::Position;

use crate::load::Workload;

pub type Id = [u8; 36];

fn post(request: &mut Vec<u8>, path: &[&[u8]], body: &[u8]) -> Option<()> {
    request.extend(b"POST ");
    request.extend(path.iter().copied().flatten());
    write!(request, " HTTP/1.1\r\nHost: bench\r\nContent-Length: {}\r\n\r\n", body.len()).ok()?;
    request.write_all(body).ok()
}

fn play(request: &mut Vec<u8>, id: &Id, cell: u8) -> Option<()> {
    let mut body = *br#"{"cell":?}"#;
    body[8] = cell;
    post(request, &[b"/games/", id, b"/moves"], &body)
}

/// What follows `key` in a JSON text. Parsing it all would make the client the slower side.
fn after<'a>(json: &'a [u8], key: &str) -> Option<&'a [u8]> {
    Some(str::from_utf8(json).ok()?.split_once(key)?.1.as_bytes())
}

/// `GET /best-move` on every unfinished position in turn.
pub struct BestMoves {
    requests: Vec<String>,
    left: usize,
}

impl BestMoves {
    pub fn new(passes: usize) -> Self {
        let (mut seen, mut open) = (HashSet::new(), vec![Position::default()]);
        while let Some(position) = open.pop() {
            if position.turn().is_some() && seen.insert(position) {
                open.extend(position.legal_moves().flat_map(|cell| position.play(cell)));
            }
        }
        assert_eq!(seen.len(), 4520);
        let request =
            |board| format!("GET /best-move?board={board} HTTP/1.1\r\nHost: bench\r\n\r\n");
        Self { requests: seen.iter().map(request).collect(), left: passes * seen.len() }
    }
}

impl Workload for BestMoves {
    type Memory = ();

    fn next(&mut self, (): &mut (), _: &[u8], request: &mut Vec<u8>) -> Option<()> {
        self.left = self.left.checked_sub(1)?;
        request.write_all(self.requests[self.left % self.requests.len()].as_bytes()).ok()
    }
}

/// `POST /games`, keeping the ids.
pub struct Creations {
    setup: &'static str,
    left: usize,
    pub ids: Vec<Id>,
}

impl Creations {
    pub fn new(count: usize) -> Self {
        Self::of("{}", count)
    }

    pub fn of(setup: &'static str, count: usize) -> Self {
        Self { setup, left: count, ids: Vec::with_capacity(count) }
    }
}

impl Workload for Creations {
    type Memory = ();

    fn next(&mut self, (): &mut (), reply: &[u8], request: &mut Vec<u8>) -> Option<()> {
        self.ids.extend(reply.strip_prefix(br#"{"id":""#).and_then(<[u8]>::first_chunk));
        self.left = self.left.checked_sub(1)?;
        post(request, &[b"/games"], self.setup.as_bytes())
    }
}

/// Plays these games to their ends with random legal moves.
pub struct WholeGames(pub Vec<Id>);

impl Workload for WholeGames {
    type Memory = Option<Id>;

    fn next(&mut self, game: &mut Option<Id>, reply: &[u8], request: &mut Vec<u8>) -> Option<()> {
        let legal = after(reply, r#""legal_moves":["#).unwrap_or_default();
        let mut legal = legal.split(|&byte| byte == b']').next()?;
        if legal.is_empty() {
            (*game, legal) = (Some(self.0.pop()?), b"1,2,3,4,5,6,7,8,9");
        }
        let cell = legal[2 * rand::random_range(0..legal.len().div_ceil(2))];
        play(request, game.as_ref()?, cell)
    }
}

/// Plays the same cells in each of these games.
pub struct SameMoves(pub Vec<Id>, pub Vec<u16>);

impl Workload for SameMoves {
    type Memory = Vec<(Id, u16)>;

    fn next(&mut self, left: &mut Self::Memory, _: &[u8], request: &mut Vec<u8>) -> Option<()> {
        if left.is_empty() {
            let id = self.0.pop()?;
            left.extend(self.1.iter().rev().map(|&cell| (id, cell)));
        }
        let (id, cell) = left.pop()?;
        post(request, &[b"/games/", &id, b"/moves"], format!(r#"{{"cell":{cell}}}"#).as_bytes())
    }
}

/// So many moves in a game that is not there, for a server that does not look.
pub struct EmptyMoves(pub usize);

impl Workload for EmptyMoves {
    type Memory = ();

    fn next(&mut self, (): &mut (), _: &[u8], request: &mut Vec<u8>) -> Option<()> {
        self.0 = self.0.checked_sub(1)?;
        play(request, &[b'0'; 36], b'5')
    }
}
