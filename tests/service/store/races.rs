//! Joins, rematches and moves at the deadline that race, each of which must come out one way.
//!
//! A request that gets no reply is sent to the next replica, so a replica may die meanwhile.

use std::time::{Duration, SystemTime};

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::support::{Client, Reply, Store, assert_has, moment, on_every_store};

on_every_store!(races_for_seats_rounds_and_the_deadline_come_out_one_way);

async fn races_for_seats_rounds_and_the_deadline_come_out_one_way(store: Store) {
    let server = store.serve(&[]).await;
    check(&[&server], 60).await;
}

pub async fn check(replicas: &[&Client], games: u32) {
    let game = async |number| {
        sleep(Duration::from_millis(20) * number).await;
        Race { replicas, number }.run().await
    };
    let in_time = join_all((0..games).map(game)).await;
    assert!(in_time.contains(&true) && in_time.contains(&false), "no move came near the deadline");
}

struct Race<'a> {
    replicas: &'a [&'a Client],
    number: u32,
}

impl Race<'_> {
    /// Whether its last move was in time.
    async fn run(&self) -> bool {
        let setup = json!({"x": "open", "o": "open", "move_seconds": 2});
        let created = self.send(0, "/games", "", Some(setup)).await.ok();
        let path = format!("/games/{}", created["id"].as_str().unwrap());
        let seats = self.join(&created["invite"]).await;
        let change = async |side: usize, action: &str, body: Value| {
            self.send(side, &format!("{path}/{action}"), &seats[side], Some(body)).await
        };

        change(0, "resign", json!({"version": 2})).await.ok();
        let asks =
            join_all([0, 1].map(|side| change(side, "rematch", json!({"version": 3})))).await;
        // An offer whose reply was lost may be stale by the time that it is sent again.
        assert!(asks.iter().any(|reply| reply.json()["round"] == 2));
        change(1, "moves", json!({"cell": 1, "version": 5})).await.ok();
        let timed = change(0, "moves", json!({"cell": 2, "version": 6})).await.ok();
        assert_has(&timed, &json!({"round": 2, "tally": {"x": 0, "o": 1, "draws": 0}}));

        let early = Duration::from_millis([0, 1, 2, 4, 8, 400][self.number as usize % 6]);
        let until = |moment: SystemTime| {
            sleep(moment.duration_since(SystemTime::now()).unwrap_or_default())
        };
        let deadline = moment(&timed["deadline"]);
        let read = async |reader| {
            until(deadline).await;
            self.send(reader, &path, "", None).await.ok()
        };
        let last_move = async {
            until(deadline - early).await;
            change(1, "moves", json!({"cell": 3, "version": 7})).await
        };
        let wait = format!("{path}?after=7");
        let (reply, waited, mut seen) =
            tokio::join!(last_move, self.send(0, &wait, "", None), join_all([0, 1, 2].map(read)));
        let is_played = reply.status == 200;
        seen.push(if is_played {
            reply.ok()
        } else {
            reply.problem(409, "stale_version")["game"].clone()
        });
        seen.push(waited.ok());
        let board = if is_played { "OXO......" } else { "OX......." };
        for game in seen.iter().filter(|game| game["version"] != 7) {
            assert_eq!(game["board"], board, "{game}");
            assert!(is_played || game["status"] == "timeout" && game["version"] == 8, "{game}");
        }
        is_played
    }

    /// Five race for two seats. Returns the tokens of X and O.
    async fn join(&self, invite: &Value) -> [String; 2] {
        let join = |racer| {
            let request = json!({"invite": invite, "token": format!("{racer:022}")});
            self.send(racer, "/join", "", Some(request))
        };
        let (seated, refused): (Vec<_>, Vec<_>) =
            join_all((0..5).map(join)).await.into_iter().partition(|reply| reply.status == 200);
        assert_eq!(seated.len(), 2);
        for reply in refused {
            reply.problem(409, "game_full");
        }
        let token = |side| {
            seated.iter().find_map(|it| Some(it.json()["tokens"][side].as_str()?.to_owned()))
        };
        ["x", "o"].map(|side| token(side).unwrap())
    }

    async fn send(
        &self,
        first_replica: usize,
        target: &str,
        token: &str,
        body: Option<Value>,
    ) -> Reply {
        let method = if body.is_some() { Method::POST } else { Method::GET };
        let body = body.map(|body| body.to_string()).unwrap_or_default();
        for replica in self.replicas.iter().cycle().skip(first_replica).take(self.replicas.len()) {
            let request =
                replica.request(method.clone(), target).bearer_auth(token).body(body.clone());
            if let Ok(response) = request.send().await {
                return Reply::read(response).await;
            }
        }
        panic!("no replica answers");
    }
}
