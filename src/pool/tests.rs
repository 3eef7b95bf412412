use std::sync::mpsc;

use futures_util::FutureExt;
use futures_util::future::join_all;

use super::*;
use crate::engine::{Cell, Mark, Position, Variant};

/// A pool whose one thread is busy until the sender goes, and the search that keeps it so.
fn held(pool: &Pool) -> (mpsc::Sender<()>, impl Future<Output = Result<(), PoolError>>) {
    let ((release, released), (report, started)) = (mpsc::channel(), mpsc::channel());
    let mut search = Box::pin(pool.run(Purpose::Analysis, move |_, _| {
        report.send(()).unwrap();
        released.recv().unwrap_err();
    }));
    assert!((&mut search).now_or_never().is_none());
    started.recv().unwrap();
    (release, search)
}

fn pool() -> Pool {
    Pool::start(1, &mut Registry::default())
}

#[tokio::test]
async fn games_go_before_analyses_and_a_search_that_nobody_awaits_never_runs() {
    let (pool, (sender, order)) = (pool(), mpsc::channel());
    let (release, _held) = held(&pool);
    let note = |purpose, name| {
        let sender = sender.clone();
        pool.run(purpose, move |_, _| sender.send(name).unwrap())
    };
    assert!(note(Purpose::Game, "abandoned").now_or_never().is_none());
    assert_eq!(pool.shared.waiting.get(), 0);
    let all = join_all([
        note(Purpose::Deep, "deep"),
        note(Purpose::Analysis, "analysis"),
        note(Purpose::Game, "first"),
        note(Purpose::Game, "second"),
    ]);
    tokio::join!(all, async { drop(release) });
    assert_eq!(order.try_iter().collect::<Vec<_>>(), ["first", "second", "analysis", "deep"]);
}

#[tokio::test(start_paused = true)]
async fn a_full_queue_refuses_at_once_and_waiting_ends_but_a_started_search_may_finish() {
    let (pool, started) = (pool(), tokio::time::Instant::now());
    let (release, held) = held(&pool);
    let ask = async |purpose| (pool.run(purpose, |_, _| ()).await.unwrap_err(), started.elapsed());
    let purposes = [Purpose::Analysis; QUEUE_PER_THREAD + 1].into_iter().chain([Purpose::Game]);
    let refusals = join_all(purposes.map(ask)).await;
    let at_once: Vec<_> =
        (0..refusals.len()).filter(|&i| refusals[i] != (PoolError::Busy, MAX_WAIT)).collect();
    assert_eq!(at_once, [QUEUE_PER_THREAD]);
    assert_eq!(refusals[QUEUE_PER_THREAD], (PoolError::Busy, Duration::ZERO));
    assert_eq!(ask(Purpose::Deep).await, (PoolError::Busy, MAX_WAIT + MAX_DEEP_WAIT));
    assert_eq!(tokio::join!(held, async { drop(release) }).0, Ok(()));

    let manual = include_str!("../../docs/operations.md");
    assert!(manual.contains(&format!("in a game | {} s |", MAX_WAIT.as_secs())));
    assert!(manual.contains(&format!("a review | {} s |", MAX_DEEP_WAIT.as_secs())));
    assert!(manual.contains(&format!("up to {QUEUE_PER_THREAD} requests for each thread")));
}

#[tokio::test]
async fn a_running_search_stops_when_its_request_goes() {
    let (pool, (sender, receiver)) = (pool(), mpsc::channel());
    let (go_on, told) = mpsc::channel::<()>();
    let position = Position::empty(Variant::GOMOKU, Mark::X).play(Cell::new(113).unwrap()).unwrap();
    let mut search = Box::pin(pool.run(Purpose::Game, move |searcher, limits| {
        sender.send(None).unwrap();
        told.recv().unwrap_err();
        sender.send(Some(searcher.analyse(&position, limits))).unwrap();
    }));
    assert!((&mut search).now_or_never().is_none());
    receiver.recv().unwrap();
    drop((search, go_on));
    assert_eq!(
        receiver.recv().unwrap(),
        Some(Searcher::new().analyse(&position, Limits::positions(0)))
    );
    let next =
        pool.run(Purpose::Game, move |searcher, limits| searcher.analyse(&position, limits)).await;
    assert!(next.unwrap().best_line.len() > 1);
}

#[tokio::test]
async fn a_panic_fails_its_own_search_alone() {
    let pool = pool();
    assert_eq!(
        pool.run::<()>(Purpose::Game, |_, _| panic!("a bug")).await,
        Err(PoolError::Panicked)
    );
    assert_eq!(pool.run(Purpose::Game, |_, _| 7).await, Ok(7));
}
