//! Applying the rules to stored games, the same way wherever they are.

use std::sync::Arc;
use std::time::Duration;

use super::backend::{Backend, Location, OpenError};
use super::clock;
use super::id::GameId;
use super::snapshot::{Decision, Insertion, Snapshot, StoreError, Verdict};
use super::watchers::Watchers;
use crate::game::{Answer, Applied, Command, Game, Invite, Refusal, Timestamp, TokenHash};

pub struct Store {
    backend: Backend,
    pub(super) watchers: Arc<Watchers>,
    ttl: Duration,
    on_ending: Box<dyn Fn(&Game) + Send + Sync>,
}

impl Store {
    /// `on_ending` hears once of each round that this process has stored the end of.
    pub fn open(
        location: &Location,
        ttl: Duration,
        max_games: usize,
        on_ending: impl Fn(&Game) + Send + Sync + 'static,
    ) -> Result<Self, OpenError> {
        let (backend, watchers) = Backend::open(location, max_games)?;
        Ok(Self { backend, watchers, ttl, on_ending: Box::new(on_ending) })
    }

    /// The store's background work, which never ends.
    pub async fn maintain(&self) {
        self.backend.maintain(self.ttl, &self.watchers).await;
    }

    pub async fn create(&self, game: Game) -> Result<Snapshot, StoreError> {
        let (id, expires_at) = (GameId::random(game.variant()), clock::now() + self.ttl);
        let mut snapshot = Snapshot { id, game, expires_at };
        while self.backend.insert(&snapshot).await? == Insertion::InviteTaken {
            snapshot.game.redraw_invite();
        }
        self.report(&snapshot.game);
        Ok(snapshot)
    }

    pub async fn find(&self, invite: Invite) -> Result<GameId, StoreError> {
        self.backend.find(invite).await
    }

    pub async fn get(&self, id: GameId) -> Result<Snapshot, StoreError> {
        self.get_as_of(id, clock::now()).await
    }

    /// A timeout that was due by `moment` is stored before it is shown.
    pub(super) async fn get_as_of(
        &self,
        id: GameId,
        moment: Timestamp,
    ) -> Result<Snapshot, StoreError> {
        let snapshot = self.backend.get(id, clock::now()).await?;
        if !snapshot.game.is_overdue(moment) {
            return Ok(snapshot);
        }
        let look = self.transact(id, moment, |_, _| Ok(Verdict::Keep(Applied::Already)));
        Ok(Box::pin(look).await?.0)
    }

    /// The command is in time if it `arrived` before the deadline.
    pub async fn apply(
        &self,
        id: GameId,
        command: &Command,
        arrived: Timestamp,
        answer: Option<&Answer>,
    ) -> Result<(Snapshot, Applied), StoreError> {
        let rule = |game: &mut Game, now| match game.apply(command, answer, now)? {
            Applied::Changed => Ok(Verdict::Replace),
            unchanged => Ok(Verdict::Keep(unchanged)),
        };
        Ok(match self.transact(id, arrived, rule).await? {
            (snapshot, Verdict::Keep(why)) => (snapshot, why),
            (snapshot, _) => (snapshot, Applied::Changed),
        })
    }

    pub async fn delete(&self, id: GameId, token: Option<TokenHash>) -> Result<(), StoreError> {
        let rule = |game: &mut Game, _| game.check_deletion(token).map(|()| Verdict::Delete);
        self.transact(id, clock::now(), rule).await.map(drop)
    }

    /// How many games there are, which also shows that the store answers and takes writes.
    pub async fn count(&self) -> Result<usize, StoreError> {
        self.backend.count().await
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
            let decide = |mut snapshot: Snapshot| {
                let game = &mut snapshot.game;
                match if game.time_out(arrived) { Ok(Verdict::Replace) } else { rule(game, now) } {
                    Ok(Verdict::Replace) => {
                        let renewed = snapshot.game.renewal(now).map(|from| from + self.ttl);
                        snapshot.expires_at = renewed.unwrap_or(snapshot.expires_at);
                        Ok((snapshot, Verdict::Replace))
                    }
                    Ok(verdict) => Ok((snapshot, verdict)),
                    Err(refusal) => Err(StoreError::Refused(refusal, snapshot)),
                }
            };
            let (snapshot, verdict) = self.backend.transact(id, now, decide).await?;
            match verdict {
                Verdict::Keep(_) => {}
                Verdict::Delete => self.watchers.nudge(id),
                Verdict::Replace => {
                    self.watchers.nudge(id);
                    self.report(&snapshot.game);
                    if snapshot.game.has_just_timed_out() {
                        continue;
                    }
                }
            }
            return Ok((snapshot, verdict));
        }
    }

    fn report(&self, changed: &Game) {
        if changed.has_just_ended() {
            (self.on_ending)(changed);
        }
    }
}
