//! Which moves are worth trying, and in which order.

use super::board::Board;
use super::network::{Features, offsets_from};
use super::pattern::{Pattern, Threat};
use crate::engine::search::{Node, PLY, Rank, Score, ScoredMove};
use crate::engine::variants::mnk::lines::Square;
use crate::engine::variants::mnk::lines::Squares;

impl Board<'_> {
    /// The legal moves worth trying first, and the rest of those that may avoid a loss.
    pub fn candidates(&self) -> (Squares, Squares) {
        let replies = if self.theirs().has(Threat::Five) {
            self.legal(self.theirs().squares(Threat::Five))
        } else if self.is_threatened() {
            // Where nothing helps, spoiling one threat at least makes the opponent find the other.
            let replies = self.legal(self.defences() | self.own().squares(Threat::Four));
            replies.or(self.legal(self.theirs().squares(Threat::OpenFour)))
        } else {
            let legal = self.legal(self.free);
            let near = self.in_play(legal);
            return (near, legal - near);
        };
        (
            if replies.is_empty() { self.in_play(self.legal(self.free)) } else { replies },
            Squares::EMPTY,
        )
    }

    /// The `legal` squares that are near a stone. A game opens in the middle.
    pub fn in_play(&self, legal: Squares) -> Squares {
        if self.near.is_empty() { self.geometry.middle() } else { (self.near & legal).or(legal) }
    }

    /// Which of the [`THREAT_LEVELS`](super::network::THREAT_LEVELS) the mover is in.
    pub fn threat_level(&self) -> usize {
        if self.is_threatened() { 2 } else { usize::from(self.theirs().has(Threat::Double)) }
    }

    pub fn features(&self) -> impl Fn(Square) -> Features {
        let offsets = self.last.map(offsets_from);
        move |square| Features {
            classes: self.patterns(square).map(Pattern::class),
            offsets: offsets.map(|from_stone| from_stone[usize::from(square)].into()),
        }
    }

    /// Each of `squares` with its policy.
    pub fn rate(&self, squares: Squares) -> impl Iterator<Item = ScoredMove> {
        let (threat_level, features) = (self.threat_level(), self.features());
        squares.map(move |square| {
            let policy_terms = self.network.policy_terms(threat_level, features(square));
            let bias = self.geometry.bias[usize::from(square)];
            ScoredMove::new(square, policy_terms.into_iter().fold(bias, i16::wrapping_add).into())
        })
    }
}

/// The history of a square that has refuted everything of late.
const FULL_HISTORY: i32 = 4096;
/// What a full history adds to a move's policy.
const HISTORY_POLICY: i32 = 200;

/// What the nodes of one search have learned about the order of moves.
pub struct MoveOrder {
    /// The untried moves of every ply, so that no node allocates.
    listed: Vec<ScoredMove>,
    /// For each side, how well each square has done of late.
    history: [[i32; 256]; 2],
}

/// How far one node has come.
pub struct MovePicker {
    /// Where its moves begin in [`MoveOrder::listed`].
    start: usize,
    side: usize,
    /// The table's move. It often ends the node before any other has been rated.
    table_move: Option<Square>,
    unlisted: Squares,
    last_resorts: Squares,
    highest: i32,
    tried: u8,
}

impl MoveOrder {
    pub fn new() -> Self {
        Self { listed: Vec::with_capacity(1024), history: [[0; _]; _] }
    }

    pub fn open(&self, board: &Board<'_>, ply: u8, table_move: Option<Square>) -> MovePicker {
        let (unlisted, last_resorts) = board.candidates();
        let table_move = table_move.filter(|&square| unlisted.contains(square));
        let (start, side) = (self.listed.len(), usize::from(ply % 2));
        MovePicker { start, side, table_move, unlisted, last_resorts, highest: i32::MIN, tried: 0 }
    }

    pub fn close(&mut self, picker: &MovePicker) {
        self.listed.truncate(picker.start);
    }

    /// The next move to try. The last resorts come only if `all_lose` so far.
    pub fn next(
        &mut self,
        picker: &mut MovePicker,
        board: &Board<'_>,
        all_lose: bool,
    ) -> Option<(Square, Rank)> {
        let tried = picker.tried;
        picker.tried += 1;
        if let (0, Some(table_move)) = (tried, picker.table_move) {
            return Some((table_move, Rank { tried, gap: 0 }));
        }
        let unlisted = std::mem::take(&mut picker.unlisted);
        self.list(picker, board, unlisted);
        if all_lose && self.listed.len() == picker.start {
            let last_resorts = std::mem::take(&mut picker.last_resorts);
            self.list(picker, board, last_resorts);
        }
        // Most nodes end after a few moves, so sorting them all would be wasted.
        let left = &self.listed[picker.start..];
        let best = left.iter().copied().max()?;
        self.listed.swap_remove(picker.start + left.iter().position(|&it| it == best)?);
        Some((best.square(), Rank { tried, gap: picker.highest - best.score() }))
    }

    /// A square that refutes a move in one line is likely to in others.
    pub fn learn(&mut self, node: Node, square: Square, score: Score) {
        let history = &mut self.history[usize::from(node.ply % 2)][usize::from(square)];
        let weight = i32::from((node.depth + PLY).min(12 * PLY));
        let (aim, inertia) =
            if score >= node.beta { (FULL_HISTORY, 1024) } else { (-FULL_HISTORY, 2048) };
        *history += (aim - *history) * weight / inertia;
    }

    fn list(&mut self, picker: &mut MovePicker, board: &Board<'_>, squares: Squares) {
        if squares.is_empty() {
            return;
        }
        let history = &self.history[picker.side];
        board.rate(squares).for_each(|rated| {
            let square = rated.square();
            let policy =
                rated.score() + history[usize::from(square)] * HISTORY_POLICY / FULL_HISTORY;
            picker.highest = picker.highest.max(policy);
            if Some(square) != picker.table_move {
                self.listed.push(ScoredMove::new(square, policy));
            }
        });
    }
}
