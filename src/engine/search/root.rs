//! Iterative deepening: searching ever deeper until the budget is spent.

use std::cmp::Reverse;

use super::node::{Depth, Node, PLY, Rank};
use super::score::{INFINITY, MAX_UNPROVED, Score, is_loss, is_win, proof};
use crate::engine::analysis::Outcome;
use crate::engine::board::{Cell, CellSet};

/// The most times that a search is deepened.
const MAX_ITERATIONS: Depth = 100;
/// A shorter search than this does not look for a win by threats.
const NODES_BEFORE_THREATS: u32 = 2000;
/// So many moves get a short search for their own values.
const SHORTLISTED: usize = 10;
/// An analysis lists so many of those.
pub const LISTED: usize = 5;

/// One kind of board's search below an unfinished position.
pub trait SearchTree {
    /// A move that wins by a glance at the board, and its score.
    fn sure_win(&self) -> Option<(Cell, Score)>;

    fn root_moves(&mut self) -> RootMoves;

    /// The score of a move at the root, or `None` once the search must end.
    fn try_root_move(&mut self, cell: Cell, node: Node, rank: Rank) -> Option<Score>;

    /// Goes on with a search that asks only for a win by threats, if this kind of board has one. It
    /// gives the first move and its score.
    fn win_by_threats(&mut self) -> Option<(Cell, Score)> {
        None
    }

    /// The play that is expected from `first` on, which has `score`.
    fn principal_variation(&mut self, first: Cell, score: Score) -> Vec<Cell>;

    /// Moves the root on by a legal move that does not end the game. The table keeps what it knows.
    fn play(&mut self, cell: Cell);

    /// Takes back the last [`play`](Self::play).
    fn undo(&mut self);

    /// The positions visited so far.
    fn visited(&self) -> u32;

    /// Lets it visit so many more positions.
    fn allow(&mut self, nodes: u32);
}

/// The legal moves at the root. In each list the most promising is first.
pub struct RootMoves {
    /// The moves that are worth a search.
    pub candidates: Vec<Cell>,
    pub rest: Vec<Cell>,
}

impl RootMoves {
    pub fn all(self) -> impl Iterator<Item = Cell> {
        self.candidates.into_iter().chain(self.rest)
    }
}

#[derive(Clone, Copy)]
pub struct RootMove {
    pub cell: Cell,
    /// Its latest score. Unless it is a proof or exact, it only bounds the move's value from above.
    pub score: Score,
    is_exact: bool,
    /// The positions visited below it. A move that takes long to refute is a good one.
    nodes: u32,
}

impl RootMove {
    const fn new(cell: Cell, score: Score) -> Self {
        Self { cell, score, is_exact: false, nodes: 0 }
    }

    pub fn is_proved(&self) -> bool {
        proof(self.score).is_some()
    }

    fn has_value(&self) -> bool {
        self.is_exact || self.is_proved()
    }
}

/// A search for the best move that is over, and can go on to learn about the others.
pub struct Root<'a> {
    pub tree: &'a mut dyn SearchTree,
    /// The candidates, best first.
    pub moves: Vec<RootMove>,
    /// The other legal moves.
    rest: Vec<Cell>,
    /// The depth of the latest iteration.
    depth: Depth,
    /// The depth of the deepest iteration that was finished.
    finished: Depth,
}

impl<'a> Root<'a> {
    /// Finds the best move but for any `excluded` one, within so many `nodes`.
    pub fn search(tree: &'a mut dyn SearchTree, excluded: Option<Cell>, nodes: u32) -> Self {
        if let Some((cell, score)) = tree.sure_win().filter(|&(cell, _)| Some(cell) != excluded) {
            let moves = vec![RootMove::new(cell, score)];
            let rest = tree.root_moves().all().filter(|&other| other != cell).collect();
            return Self { tree, moves, rest, depth: 0, finished: 0 };
        }
        let RootMoves { mut candidates, mut rest } = tree.root_moves();
        for cells in [&mut candidates, &mut rest] {
            cells.retain(|&cell| Some(cell) != excluded);
        }
        if candidates.is_empty() {
            std::mem::swap(&mut candidates, &mut rest);
        }
        let start = tree.visited();
        tree.allow(nodes);
        let moves = candidates.into_iter().map(|cell| RootMove::new(cell, 0)).collect();
        let mut root = Self { tree, moves, rest, depth: PLY, finished: 0 };
        let mut on_threats = 0;
        while root.deepen().is_some() && root.depth < MAX_ITERATIONS * PLY {
            root.depth += PLY;
            let spent = root.tree.visited() - start;
            if excluded.is_none() && spent >= NODES_BEFORE_THREATS {
                let due = root.due_to_threats(spent - on_threats).saturating_sub(on_threats);
                root.look_for_threats(due.min(nodes.saturating_sub(spent)));
                on_threats += root.tree.visited() - start - spent;
                root.tree.allow(nodes.saturating_sub(root.tree.visited() - start));
            }
        }
        root
    }

    /// The nodes that the search for threats should have had beside so many `others`. The better the
    /// position looks, the more it gets.
    fn due_to_threats(&self, others: u32) -> u32 {
        let open = self.moves.first().filter(|best| !best.is_proved());
        let sixteenths = open.map_or(0, |best| (best.score * 3 / 16 - 16).clamp(1, 128));
        (others / 16).saturating_mul(sixteenths.unsigned_abs())
    }

    fn look_for_threats(&mut self, nodes: u32) {
        self.tree.allow(nodes);
        if nodes > 0
            && let Some((cell, score)) = self.tree.win_by_threats()
        {
            self.moves.retain(|rated| rated.cell != cell);
            self.moves.insert(0, RootMove::new(cell, score));
        }
    }

    /// The depth of the deepest iteration that was finished, in whole plies.
    pub fn finished_plies(&self) -> u8 {
        (self.finished / PLY).try_into().unwrap_or(u8::MAX)
    }

    /// The score of `cell`, if it has been searched for its own value.
    pub fn score_of(&self, cell: Cell) -> Option<Score> {
        self.moves.iter().find(|it| it.cell == cell && it.has_value()).map(|rated| rated.score)
    }

    /// The play that is expected from `cell` on.
    pub fn line_from(&mut self, cell: Cell) -> Vec<Cell> {
        self.tree.principal_variation(cell, self.score_of(cell).unwrap_or(0))
    }

    /// Tries to prove within so many `nodes` that every move loses. It gives the score of the
    /// position, or else a move that has not been refuted.
    pub fn prove_loss(&mut self, nodes: u32) -> Result<Score, Cell> {
        self.tree.allow(nodes);
        let mut slowest = -INFINITY;
        for candidate in &mut self.moves {
            if !is_loss(candidate.score) {
                candidate.score = refute(self.tree, candidate.cell)?;
            }
            slowest = slowest.max(candidate.score);
        }
        self.rest
            .iter()
            .try_fold(slowest, |slowest, &cell| Ok(slowest.max(refute(self.tree, cell)?)))
    }

    /// The most promising moves, sorted by the rough values that so many `nodes` give them. The best
    /// move keeps the value that it has. Where candidates are few, other `playable` moves fill the list.
    pub fn shortlist(&mut self, playable: CellSet, nodes: u32) -> Vec<RootMove> {
        let mut moves = self.moves.clone();
        let spare = self.rest.iter().filter(|&&cell| playable.contains(cell));
        let lacking = LISTED.saturating_sub(moves.len());
        moves.extend(spare.take(lacking).map(|&cell| RootMove::new(cell, 0)));

        let settled = usize::from(moves.first().is_some_and(RootMove::has_value));
        let others = &mut moves[settled..];
        // Their scores date from before the best move overtook them.
        for other in &mut *others {
            other.is_exact = false;
        }
        self.tree.allow(nodes);
        (1..MAX_ITERATIONS).try_for_each(|plies| rate_each(self.tree, others, plies * PLY));

        moves.retain(RootMove::has_value);
        moves.sort_by_key(|rated| Reverse(rated.score));
        moves
    }

    /// Puts the moves in order by one iteration. Gives `None` if that is the last.
    fn deepen(&mut self) -> Option<()> {
        let mut best = 0;
        let finished = self.compare(&mut best);
        let chosen = self.moves.get(best)?.cell;
        self.moves.sort_by_key(|it| {
            Reverse((if it.is_proved() { it.score } else { 0 }, it.cell == chosen, it.nodes))
        });
        finished?;
        self.finished = self.finished.max(self.depth);
        match proof(self.moves.first()?.score) {
            None => Some(()),
            // A quicker win may yet be found, and a game that is won should be ended.
            Some((Outcome::Win, plies)) => (self.depth < PLY * Depth::from(plies)).then_some(()),
            Some(_) => None,
        }
    }

    fn compare(&mut self, best: &mut usize) -> Option<()> {
        let won = self.moves.first().map(|first| first.score).filter(|&score| is_win(score));
        let alpha = won.unwrap_or(-INFINITY);
        let mut node = Node { ply: 0, depth: self.depth, alpha, beta: INFINITY };
        let open = self.moves.iter_mut().enumerate().filter(|(_, it)| !is_loss(it.score));
        for ((index, candidate), tried) in open.zip(0_u16..) {
            let before = self.tree.visited();
            // They are ordered by the nodes spent and not by policy, so their number stands in for the gap.
            let rank = Rank { tried, gap: 16 * i32::from(tried.min(3)) };
            let score = self.tree.try_root_move(candidate.cell, node, rank)?;
            candidate.nodes += self.tree.visited() - before;
            if !is_win(candidate.score) || score > candidate.score {
                (candidate.score, candidate.is_exact) = (score, score > node.alpha);
            }
            if score > node.alpha && !is_loss(score) {
                (node.alpha, *best) = (score, index);
            }
            // With the favourite refuted there is no bound, and a deep search of each other move
            // would cost as much as that did. Most lose to the same idea, which a shallow one finds.
            if node.alpha == -INFINITY {
                self.depth = PLY.max(self.depth / PLY / 2 * PLY);
                node.depth = self.depth;
            }
        }
        Some(())
    }
}

/// Searches the first few `moves` that are not proved, with no window.
fn rate_each(tree: &mut dyn SearchTree, moves: &mut [RootMove], depth: Depth) -> Option<()> {
    let node = Node { ply: 0, depth, alpha: -INFINITY, beta: INFINITY };
    for rated in moves.iter_mut().filter(|it| !it.is_proved()).take(SHORTLISTED) {
        (rated.score, rated.is_exact) = (tree.try_root_move(rated.cell, node, Rank::FIRST)?, true);
    }
    Some(())
}

/// The score of a move that is proved to lose, by ever deeper searches that ask nothing else.
fn refute(tree: &mut dyn SearchTree, cell: Cell) -> Result<Score, Cell> {
    let at = |depth| Node { ply: 0, depth, alpha: -MAX_UNPROVED - 1, beta: -MAX_UNPROVED };
    let depths = (1..MAX_ITERATIONS).map(|plies| at(plies * PLY));
    let mut scores = depths.map_while(|node| tree.try_root_move(cell, node, Rank::FIRST));
    scores.find(|&score| is_loss(score)).ok_or(cell)
}
