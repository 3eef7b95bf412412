//! Applying the rules to stored games, the same way wherever they are.

use std::sync::Arc;
use std::time::Duration;

use super::backend::{Backend, Location, OpenError};
use super::clock;
use super::feeds::Feeds;
use super::id::GameId;
use super::transaction::{Decision, Insertion, StoreError, StoredGame, Verdict};
use crate::game::{Action, AiMoves, Applied, Attempt, Command, Game, Invite, Name, Refusal, Setup};
use crate::game::{Timestamp, Token, TokenHash, Tokens};
use crate::pool::{Pool, Purpose};

pub struct Store {
    backend: Backend,
    pub(super) feeds: Arc<Feeds>,
    pool: Arc<Pool>,
    ttl: Duration,
    on_ending: Box<dyn Fn(&Game) + Send + Sync>,
}

impl Store {
    /// `on_ending` hears once of each round that this process has stored the end of.
    pub fn open(
        location: &Location,
        ttl: Duration,
        max_games: usize,
        pool: Arc<Pool>,
        on_ending: impl Fn(&Game) + Send + Sync + 'static,
    ) -> Result<Self, OpenError> {
        let (backend, feeds) = Backend::open(location, max_games)?;
        Ok(Self { backend, feeds, pool, ttl, on_ending: Box::new(on_ending) })
    }

    /// The store's background work, which never ends.
    pub async fn maintain(&self) {
        self.backend.maintain(self.ttl, &self.feeds).await;
    }

    /// The new game, and its tokens if it is protected.
    pub async fn create(&self, setup: &Setup) -> Result<(StoredGame, Option<Tokens>), StoreError> {
        let attempt = |searched: Option<AiMoves>| async move {
            Game::create(setup, searched.as_ref()).map_err(StoreError::BadSetup)
        };
        let (game, tokens) = self.with_search(attempt).await?;
        let (id, expires_at) = (GameId::random(game.variant()), clock::now() + self.ttl);
        let mut stored = StoredGame { id, game, expires_at };
        while self.backend.insert(&stored).await? == Insertion::InviteTaken {
            stored.game.redraw_invite();
        }
        self.report(&stored.game);
        Ok((stored, tokens))
    }

    /// Gives an open seat to `token`, which comes back under the mark of that seat.
    pub async fn join(
        &self,
        invite: &str,
        name: Option<Name>,
        token: Token,
    ) -> Result<(StoredGame, Tokens), StoreError> {
        let invite = Invite::parse(invite).ok_or(StoreError::UnknownInvite)?;
        let id = self.backend.find(invite).await?.ok_or(StoreError::UnknownInvite)?;
        let hash = Some(token.hash());
        let stored = self
            .apply(id, Command { action: Action::Join { name }, version: None, token: hash })
            .await?;
        let mut tokens = Tokens { x: None, o: None };
        if let Ok(Some(seat)) = stored.game.seat(hash) {
            tokens[seat] = Some(token);
        }
        Ok((stored, tokens))
    }

    pub async fn get(&self, id: GameId) -> Result<StoredGame, StoreError> {
        self.get_as_of(id, clock::now()).await
    }

    /// A timeout that was due by `moment` is stored before it is shown.
    pub(super) async fn get_as_of(
        &self,
        id: GameId,
        moment: Timestamp,
    ) -> Result<StoredGame, StoreError> {
        let stored = self.backend.get(id, clock::now()).await?;
        if !stored.game.is_overdue(moment) {
            return Ok(stored);
        }
        Ok(Box::pin(self.transact(id, moment, |_, _| Ok(Verdict::Keep))).await?.0)
    }

    /// Makes the change and any AI's reply to it as one.
    pub async fn apply(&self, id: GameId, command: Command) -> Result<StoredGame, StoreError> {
        let (command, arrived) = (&command, clock::now());
        let attempt = |searched: Option<AiMoves>| async move {
            let rule = |game: &mut Game, now| {
                Ok(match game.apply(command, searched.as_ref(), now)? {
                    Attempt::Done(Applied::Changed) => Verdict::Replace,
                    Attempt::Done(Applied::Already) => Verdict::Keep,
                    Attempt::NeedsSearch(turn) => Verdict::AwaitSearch(turn),
                })
            };
            Ok(match self.transact(id, arrived, rule).await? {
                (_, Verdict::AwaitSearch(turn)) => Attempt::NeedsSearch(turn),
                (stored, _) => Attempt::Done(stored),
            })
        };
        self.with_search(attempt).await
    }

    pub async fn delete(&self, id: GameId, token: Option<TokenHash>) -> Result<(), StoreError> {
        let rule = |game: &mut Game, _| game.check_deletion(token).map(|()| Verdict::Delete);
        self.transact(id, clock::now(), rule).await.map(drop)
    }

    /// How many games there are, which also shows that the store answers and takes writes.
    pub async fn count(&self) -> Result<usize, StoreError> {
        self.backend.count().await
    }

    /// A search runs between two attempts, so that it holds no lock and the change is still atomic.
    async fn with_search<T, F>(
        &self,
        attempt: impl Fn(Option<AiMoves>) -> F,
    ) -> Result<T, StoreError>
    where
        F: Future<Output = Result<Attempt<T>, StoreError>>,
    {
        let mut searched = None;
        loop {
            let turn = match attempt(searched).await? {
                Attempt::Done(outcome) => return Ok(outcome),
                Attempt::NeedsSearch(turn) => turn,
            };
            let moves = self.pool.run(Purpose::Game, move |searcher| turn.play(searcher)).await;
            searched = Some(moves.map_err(StoreError::Search)?.map_err(StoreError::Ai)?);
        }
    }

    /// Stores any timeout that was due when the request `arrived`, and then applies `rule`.
    async fn transact(
        &self,
        id: GameId,
        arrived: Timestamp,
        rule: impl Fn(&mut Game, Timestamp) -> Result<Verdict, Refusal>,
    ) -> Decision {
        loop {
            let now = clock::now();
            let decide = |mut stored: StoredGame| {
                let game = &mut stored.game;
                match if game.time_out(arrived) { Ok(Verdict::Replace) } else { rule(game, now) } {
                    Ok(Verdict::Replace) => {
                        let renewed = stored.game.renewal(now).map(|from| from + self.ttl);
                        stored.expires_at = renewed.unwrap_or(stored.expires_at);
                        Ok((stored, Verdict::Replace))
                    }
                    Ok(verdict) => Ok((stored, verdict)),
                    Err(refusal) => Err(StoreError::Refused(refusal, Box::new(stored))),
                }
            };
            let (stored, verdict) = self.backend.transact(id, now, decide).await?;
            match verdict {
                Verdict::Keep | Verdict::AwaitSearch(_) => {}
                Verdict::Delete => self.feeds.notify(id),
                Verdict::Replace => {
                    self.feeds.notify(id);
                    self.report(&stored.game);
                    if stored.game.has_just_timed_out() {
                        continue;
                    }
                }
            }
            return Ok((stored, verdict));
        }
    }

    fn report(&self, changed: &Game) {
        if changed.has_just_ended() {
            (self.on_ending)(changed);
        }
    }
}
