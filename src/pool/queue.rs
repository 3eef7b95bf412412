//! A queue in which clients take turns.

use std::collections::VecDeque;
use std::net::IpAddr;

pub struct Queue<T> {
    /// One for each client that has something waiting, in the order of their turns.
    lanes: VecDeque<Lane<T>>,
    /// The lane that was served last. It rejoins the others only at the next turn, so that a client
    /// that comes meanwhile goes before it.
    resting: Option<Lane<T>>,
}

struct Lane<T> {
    client: IpAddr,
    items: VecDeque<T>,
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self { lanes: VecDeque::new(), resting: None }
    }
}

impl<T> Queue<T> {
    pub fn is_empty(&self) -> bool {
        self.all_lanes().all(|lane| lane.items.is_empty())
    }

    /// How many items `client` has waiting.
    pub fn held_by(&self, client: IpAddr) -> usize {
        self.all_lanes().find(|lane| lane.client == client).map_or(0, |lane| lane.items.len())
    }

    /// How many items would be served before a new one of `client`.
    pub fn ahead_of(&self, client: IpAddr) -> usize {
        let turns = self.held_by(client) + 1;
        self.all_lanes().map(|lane| lane.items.len().min(turns)).sum()
    }

    pub fn push(&mut self, client: IpAddr, item: T) {
        match self.lane(client) {
            Some(lane) => lane.items.push_back(item),
            None => self.lanes.push_back(Lane { client, items: VecDeque::from([item]) }),
        }
    }

    pub fn pop(&mut self) -> Option<T> {
        self.lanes.extend(self.resting.take().filter(|lane| !lane.items.is_empty()));
        self.resting.insert(self.lanes.pop_front()?).items.pop_front()
    }

    pub fn remove(&mut self, client: IpAddr, is_it: impl FnMut(&T) -> bool) -> Option<T> {
        let items = &mut self.lane(client)?.items;
        let item = items.remove(items.iter().position(is_it)?);
        self.lanes.retain(|lane| !lane.items.is_empty());
        item
    }

    fn all_lanes(&self) -> impl Iterator<Item = &Lane<T>> {
        self.lanes.iter().chain(&self.resting)
    }

    fn lane(&mut self, client: IpAddr) -> Option<&mut Lane<T>> {
        self.lanes.iter_mut().chain(&mut self.resting).find(|lane| lane.client == client)
    }
}
