//! The routes that answer questions about the game itself, and need no store.

use std::sync::{Arc, OnceLock};

use axum::extract::State;
use axum::routing::get;
use axum::{Extension, Router};
use axum_extra::either::Either;

use crate::api::app::{App, AppState};
use crate::api::client::Client;
use crate::api::extract::Query;
use crate::api::kept::{KeptByPosition, get_or_slowly};
use crate::api::problem::{Problem, Result};
use crate::api::reply::{Cached, Json};
use crate::api::request::{BestMoveQuery, GameTreeQuery, LevelsQuery};
use crate::api::wire::{AnalysisView, LevelsView, TreeView};
use crate::engine::GameTree;
use crate::engine::variants::{Move, Searcher, Variant};

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/best-move", get(best_move))
        .route("/game-tree", get(game_tree))
        .route("/levels", get(levels))
}

async fn best_move(
    State(app): AppState,
    client: Option<Extension<Client>>,
    Query(query): Query<BestMoveQuery>,
) -> Result<Either<Cached<AnalysisView>, Json<AnalysisView>>> {
    static KEPT: KeptByPosition<Result<Cached<AnalysisView>>> = KeptByPosition::new();

    let (level, position) = (query.level()?, query.position()?);
    let analyse =
        move |searcher: &mut Searcher| AnalysisView::of(&position, searcher.analyse(&position));
    if level.is_none()
        && let Some(kept) = KEPT.at(&position)
    {
        let render = || cached(&analyse(&mut Searcher::new())).map(Cached::leak);
        return kept.get_or_init(render).clone().map(Either::E1);
    }
    if !position.variant().is_solved() && position.turn().is_some() {
        app.charge(client.as_deref().copied())?;
    }
    let Some(level) = level else {
        return cached(&app.analyse(&position, analyse).await?).map(Either::E1);
    };

    let seed = query.seed.unwrap_or_else(rand::random);
    let (analysis, cell) =
        app.analyse(&position, move |searcher| searcher.advise(&position, level, seed)).await?;
    let played =
        position.turn().map(|mark| cell.map(|cell| Move { mark, cell }).ok_or(())).transpose();
    let played = played.map_err(|()| {
        let detail = format!("the script of {level} never leads here; choose another level");
        Problem::invalid_field("level", detail)
    })?;
    let policy = position.as_3x3().map(|small| small.policy(level));
    Ok(Either::E2(Json(AnalysisView::of(&position, analysis).with_ai(played, seed, policy))))
}

async fn game_tree(Query(query): Query<GameTreeQuery>) -> Result<Cached<TreeView>> {
    static KEPT: KeptByPosition<GameTree> = KeptByPosition::new();

    let root = query.root()?;
    let (kept, small) = KEPT.at(&root).zip(root.as_3x3()).ok_or_else(|| {
        Problem::invalid_field("variant", "only a 3×3 tree can be counted; send classic or misere")
    })?;
    let counts = *get_or_slowly(kept, move || small.tree()).await?;
    cached(&TreeView::of(root.variant(), counts, query.depth.map(|depth| small.trace(depth))))
}

async fn levels(Query(query): Query<LevelsQuery>) -> Result<Cached<LevelsView>> {
    static CLASSIC: OnceLock<LevelsView> = OnceLock::new();
    static MISERE: OnceLock<LevelsView> = OnceLock::new();

    let variant = query.variant.unwrap_or_default();
    let view = move || LevelsView::of(variant);
    match variant {
        Variant::CLASSIC => cached(get_or_slowly(&CLASSIC, view).await?),
        Variant::MISERE => cached(get_or_slowly(&MISERE, view).await?),
        _ => cached(&view()),
    }
}

fn cached<T: serde::Serialize>(view: &T) -> Result<Cached<T>> {
    Cached::new(view).map_err(Problem::internal)
}
