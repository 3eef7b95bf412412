use std::net::Ipv4Addr;
use std::sync::mpsc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::join_all;

use super::queue::Queue;
use super::schedule::{MAX_DEEP_WAIT, MAX_WAIT, QUEUE_PER_THREAD, Schedule};
use super::*;
use crate::engine::{Cell, Mark, Position, Variant};

const ONE: IpAddr = IpAddr::V4(Ipv4Addr::new(192, 0, 2, 1));
const TWO: IpAddr = IpAddr::V4(Ipv4Addr::new(192, 0, 2, 2));

/// A pool whose one thread is busy until the sender goes, and the search that keeps it so.
fn held(pool: &Pool) -> (mpsc::Sender<()>, impl Future<Output = Result<(), PoolError>>) {
    let ((release, released), (report, started)) = (mpsc::channel(), mpsc::channel());
    let mut search = Box::pin(pool.run(Purpose::Analysis, ONE, move |_, _| {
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
        pool.run(purpose, ONE, move |_, _| sender.send(name).unwrap())
    };
    assert!(note(Purpose::Game, "abandoned").now_or_never().is_none());
    assert_eq!(pool.shared.waiting.get(), 0);
    let all = join_all([
        note(Purpose::Analysis, "analysis"),
        note(Purpose::Game, "first"),
        note(Purpose::Game, "second"),
    ]);
    tokio::join!(all, async { drop(release) });
    assert_eq!(order.try_iter().collect::<Vec<_>>(), ["first", "second", "analysis"]);
}

#[tokio::test(start_paused = true)]
async fn a_full_queue_refuses_at_once_and_waiting_ends_but_a_started_search_may_finish() {
    let (pool, started) = (pool(), tokio::time::Instant::now());
    let (release, held) = held(&pool);
    let ask =
        async |purpose| (pool.run(purpose, ONE, |_, _| ()).await.unwrap_err(), started.elapsed());
    let purposes = [Purpose::Analysis; QUEUE_PER_THREAD + 1].into_iter().chain([Purpose::Game]);
    let refusals = join_all(purposes.map(ask)).await;
    let at_once: Vec<_> = (0..refusals.len()).filter(|&i| refusals[i].1 != MAX_WAIT).collect();
    assert_eq!(at_once, [QUEUE_PER_THREAD]);
    assert_eq!(refusals[QUEUE_PER_THREAD], (PoolError::Busy, Duration::ZERO));
    assert_eq!(ask(Purpose::Deep).await, (PoolError::Busy, MAX_WAIT + MAX_DEEP_WAIT));
    assert_eq!(tokio::join!(held, async { drop(release) }).0, Ok(()));

    let manual = include_str!("../../docs/operations.md");
    assert!(manual.contains(&format!("in a game | {} s |", MAX_WAIT.as_secs())));
    assert!(manual.contains(&format!("a review | {} s |", MAX_DEEP_WAIT.as_secs())));
    assert!(manual.contains(&format!("up to {QUEUE_PER_THREAD} requests in each queue")));
}

#[tokio::test]
async fn a_running_search_stops_when_its_request_goes() {
    let (pool, (sender, receiver)) = (pool(), mpsc::channel());
    let (go_on, told) = mpsc::channel::<()>();
    let position = Position::empty(Variant::GOMOKU, Mark::X).play(Cell::new(113).unwrap()).unwrap();
    let mut search = Box::pin(pool.run(Purpose::Game, ONE, move |searcher, limits| {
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
    let next = pool
        .run(Purpose::Game, ONE, move |searcher, limits| searcher.analyse(&position, limits))
        .await;
    assert!(next.unwrap().best_line.len() > 1);
}

#[tokio::test]
async fn a_panic_fails_its_own_search_alone() {
    let pool = pool();
    assert_eq!(
        pool.run::<()>(Purpose::Game, ONE, |_, _| panic!("a bug")).await,
        Err(PoolError::Panicked)
    );
    assert_eq!(pool.run(Purpose::Game, ONE, |_, _| 7).await, Ok(7));
}

#[test]
fn clients_take_turns_and_a_newcomer_goes_before_the_one_that_is_being_served() {
    let mut queue = Queue::default();
    (1..=4).for_each(|item| queue.push(ONE, item));
    assert_eq!(queue.pop(), Some(1));
    queue.push(TWO, 10);
    queue.push(TWO, 20);
    assert_eq!(queue.remove(ONE, |&item| item == 3), Some(3));
    assert_eq!(std::iter::from_fn(|| queue.pop()).collect::<Vec<_>>(), [10, 2, 20, 4]);
    assert!(queue.is_empty());
}

#[test]
fn analyses_get_a_quarter_of_the_time_while_moves_wait() {
    let mut schedule = Schedule::new(1);
    for purpose in [Purpose::Game, Purpose::Analysis].repeat(100) {
        schedule.queue(purpose).push(ONE, purpose);
    }
    let serve = |_| {
        let purpose = schedule.next().unwrap();
        schedule.note_end(purpose, Duration::from_millis(100));
        purpose
    };
    assert_eq!((0..40).map(serve).filter(|&purpose| purpose == Purpose::Analysis).count(), 10);
}

#[test]
fn a_deep_search_that_could_not_start_in_time_is_refused_but_not_another_clients() {
    let (mut schedule, mut admitted) = (Schedule::new(1), 0);
    while schedule.admits(Purpose::Deep, ONE) {
        schedule.queue(Purpose::Deep).push(ONE, ());
        admitted += 1;
    }
    assert_eq!(admitted, 13);
    assert!(schedule.admits(Purpose::Deep, TWO));
}

#[test]
fn a_long_search_gives_way_to_every_more_urgent_kind_and_not_to_its_own() {
    use Purpose::{Analysis, Deep, Game, LongStream, Stream};

    let before = |running| {
        let mut schedule = Schedule::new(1);
        for purpose in [LongStream, Stream, Deep, Analysis, Game] {
            schedule.queue(purpose).push(ONE, purpose);
        }
        std::iter::from_fn(|| schedule.next_before(running)).collect::<Vec<_>>()
    };
    assert_eq!(before(Deep), [Analysis, Game]);
    assert_eq!(before(Stream), [Deep, Analysis, Game]);
    assert_eq!(before(LongStream), [Deep, Analysis, Game, Stream]);
}
