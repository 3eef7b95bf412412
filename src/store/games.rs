//! Applying the rules to stored games, the same way wherever they are.

use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::backend::{Backend, Location, OpenError};
use super::clock;
use super::feeds::Feeds;
use super::id::GameId;
use super::room::Room;
use super::transaction::{Decision, Insertion, StoreError, StoredGame, Verdict};
use super::uptime::{BEAT_EVERY, Pulse};
use crate::engine::Mark;
use crate::game::{
    Action, AiMoves, AiTurn, Applied, Attempt, Command, Game, Invite, Name, Refusal, Setup,
};
use crate::game::{Outage, Timestamp, Token, TokenHash, Tokens};
use crate::pool::{Pool, Purpose};

/// How far ahead the deadline is put while a timely move awaits the AI's reply.
const EXTENSION: Duration = Duration::from_secs(10);
const EXTEND_EVERY: Duration = Duration::from_secs(4);

pub struct Store {
    backend: Backend,
    pub(super) feeds: Arc<Feeds>,
    pool: Arc<Pool>,
    ttl: Duration,
    pulse: Pulse,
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
        Ok(Self {
            backend,
            feeds,
            pool,
            ttl,
            pulse: Pulse::default(),
            on_ending: Box::new(on_ending),
        })
    }

    /// The store's background work, which never ends.
    pub async fn maintain(&self) {
        self.backend.maintain(self.ttl, &self.feeds).await;
    }

    /// Where the games are kept, and what they survive.
    pub async fn describe(&self) -> String {
        self.backend.describe().await
    }

    /// Notes each second that this replica takes moves, and logs any change of the store's room. It
    /// never ends.
    pub async fn keep_watch(&self) {
        let mut logged = Room::Plenty;
        loop {
            // The backend logs a failure.
            _ = self.beat().await;
            let room = self.room();
            if std::mem::replace(&mut logged, room) != room {
                room.log();
            }
            sleep(BEAT_EVERY).await;
        }
    }

    pub fn room(&self) -> Room {
        self.backend.room()
    }

    /// The new game, and its tokens if it is protected. `client` waits its turn for any search.
    pub async fn create(
        &self,
        setup: &Setup,
        client: IpAddr,
    ) -> Result<(StoredGame, Option<Tokens>), StoreError> {
        let mut searched = None;
        let (game, tokens) = loop {
            match Game::create(setup, searched.as_ref(), clock::now())
                .map_err(StoreError::BadSetup)?
            {
                Attempt::Done(created) => break created,
                Attempt::NeedsSearch(turn) => searched = Some(self.search(turn, client).await?),
            }
        };
        let lasts_from = game.extras().deadline.unwrap_or_else(clock::now);
        let (id, expires_at) = (GameId::random(), lasts_from + self.ttl);
        let mut stored = StoredGame { id, game, expires_at };
        while self.backend.insert(&stored).await? == Insertion::InviteTaken {
            stored.game.redraw_invite();
        }
        self.report(&stored.game);
        Ok((stored, tokens))
    }

    /// Gives an open seat to `token`, which comes back under the mark of that seat.
    pub async fn join(
        self: &Arc<Self>,
        invite: &str,
        name: Option<Name>,
        token: Token,
        client: IpAddr,
    ) -> Result<(StoredGame, Tokens), StoreError> {
        let (id, hash) = (self.find(invite).await?, Some(token.hash()));
        let stored =
            self.apply(id, Command::new(Action::Join { name }, None, hash), client).await?;
        let mut tokens = Tokens { x: None, o: None };
        if let Ok(Some(seat)) = stored.game.seat(hash) {
            tokens[seat] = Some(token);
        }
        Ok((stored, tokens))
    }

    /// The game that `invite` is for.
    pub async fn find(&self, invite: &str) -> Result<GameId, StoreError> {
        let invite = Invite::parse(invite).ok_or(StoreError::UnknownInvite)?;
        self.backend.find(invite).await?.ok_or(StoreError::UnknownInvite)
    }

    /// The seat of `token`, if the game is protected.
    pub async fn seat(
        &self,
        id: GameId,
        token: Option<TokenHash>,
    ) -> Result<Option<Mark>, StoreError> {
        let stored = self.get(id).await?;
        stored.game.seat(token).map_err(|refusal| StoreError::Refused(refusal, Box::new(stored)))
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
        let mut stored = self.noting_failure(self.backend.get(id, clock::now()).await)?;
        if stored.game.is_overdue(moment) {
            // If an outage has put the deadline off, storing that puts the expiry off too.
            let rule = |game: &mut Game, _| {
                Ok(if game.extras().deadline.is_some() { Verdict::Replace } else { Verdict::Keep })
            };
            return Ok(Box::pin(self.transact(id, moment, rule)).await?.0);
        }
        if stored.game.extras().deadline.is_some() {
            stored.game.allow_for(&self.outages().await?);
        }
        Ok(stored)
    }

    /// Makes the change and any AI's reply to it as one. A search runs between two attempts, so
    /// that it holds no lock.
    pub async fn apply(
        self: &Arc<Self>,
        id: GameId,
        command: Command,
        client: IpAddr,
    ) -> Result<StoredGame, StoreError> {
        let arrived = clock::now();
        let (stored, verdict) = self.attempt(id, &command, arrived, None).await?;
        let Verdict::AwaitSearch(turn) = verdict else { return Ok(stored) };

        let (store, version) = (Arc::clone(self), stored.game.version());
        let is_timed = stored.game.extras().deadline.is_some();
        let finish = async move {
            let moves = if is_timed {
                store.search_off_the_clock(id, version, arrived, turn, client).await?
            } else {
                store.search(turn, client).await?
            };
            Ok(store.attempt(id, &command, arrived, Some(&moves)).await?.0)
        };
        if is_timed {
            // The move is played even if its client leaves, who would otherwise have gained time.
            tokio::spawn(finish).await.map_err(|_| StoreError::Panicked)?
        } else {
            Box::pin(finish).await
        }
    }

    pub async fn delete(&self, id: GameId, token: Option<TokenHash>) -> Result<(), StoreError> {
        let rule = |game: &mut Game, _| game.check_deletion(token).map(|()| Verdict::Delete);
        self.transact(id, clock::now(), rule).await.map(drop)
    }

    /// It succeeds if the store takes changes, or has merely reached its limit of games.
    pub async fn check_ready(&self) -> Result<(), StoreError> {
        self.backend.check_ready().await
    }

    pub async fn count(&self) -> Result<usize, StoreError> {
        self.backend.count().await
    }

    async fn attempt(
        &self,
        id: GameId,
        command: &Command,
        arrived: Timestamp,
        searched: Option<&AiMoves>,
    ) -> Decision {
        let rule = |game: &mut Game, now| {
            Ok(match game.apply(command, searched, now)? {
                Attempt::Done(Applied::Changed) => Verdict::Replace,
                Attempt::Done(Applied::Already) => Verdict::Keep,
                Attempt::NeedsSearch(turn) => Verdict::AwaitSearch(turn),
            })
        };
        self.transact(id, arrived, rule).await
    }

    async fn search(&self, turn: Box<AiTurn>, client: IpAddr) -> Result<AiMoves, StoreError> {
        let moves = self
            .pool
            .run(Purpose::Game, client, move |searcher, limits| turn.play(searcher, limits))
            .await;
        moves.map_err(StoreError::Search)?.map_err(StoreError::Ai)
    }

    /// Keeps the stored deadline of `version` ahead for as long as the search takes, so that no
    /// reader on any replica times out a move that `arrived` in time.
    async fn search_off_the_clock(
        &self,
        id: GameId,
        version: u32,
        arrived: Timestamp,
        turn: Box<AiTurn>,
        client: IpAddr,
    ) -> Result<AiMoves, StoreError> {
        let extend = |game: &mut Game, now| {
            let is_extended = game.version() == version && game.extend_deadline(now + EXTENSION);
            Ok(if is_extended { Verdict::Replace } else { Verdict::Keep })
        };
        let mut search = pin!(self.search(turn, client));
        loop {
            self.transact(id, arrived, extend).await?;
            if let Ok(moves) = timeout(EXTEND_EVERY, &mut search).await {
                return moves;
            }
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
            let (outages, now) = (self.outages().await?, clock::now());
            let decide = |mut stored: StoredGame| {
                let game = &mut stored.game;
                game.allow_for(&outages);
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
            let decision = self.backend.transact(id, now, decide).await;
            let (stored, verdict) = self.noting_failure(decision)?;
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

    async fn outages(&self) -> Result<Arc<[Outage]>, StoreError> {
        match self.pulse.outages(clock::now()) {
            Some(outages) => Ok(outages),
            None => Box::pin(self.beat()).await,
        }
    }

    async fn beat(&self) -> Result<Arc<[Outage]>, StoreError> {
        let (span, uptime) = self.noting_failure(self.backend.beat(&self.pulse, self.ttl).await)?;
        Ok(self.pulse.note_beat(span, &uptime))
    }

    fn noting_failure<T>(&self, outcome: Result<T, StoreError>) -> Result<T, StoreError> {
        if matches!(outcome, Err(StoreError::Unavailable)) {
            self.pulse.note_failure();
        }
        outcome
    }

    fn report(&self, changed: &Game) {
        if changed.has_just_ended() {
            (self.on_ending)(changed);
        }
    }
}
