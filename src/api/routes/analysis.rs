//! The routes that answer questions about the game itself, and need no store.

use std::sync::Arc;

use axum::extract::State;
use axum::routing::get;
use axum::{Extension, Router};
use axum_extra::either::Either;

use crate::api::app::{App, AppState};
use crate::api::client::Client;
use crate::api::extract::Query;
use crate::api::kept::{Kept, KeptByPosition};
use crate::api::problem::{Problem, Result};
use crate::api::reply::{Cached, Json};
use crate::api::request::{BestMoveQuery, GameTreeQuery, LevelsQuery};
use crate::api::wire::{AnalysisView, LevelsView, TreeView};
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
    static KEPT: KeptByPosition<AnalysisView> = KeptByPosition::new();

    let (level, position) = (query.level()?, query.position()?);
    let analyse =
        move |searcher: &mut Searcher| AnalysisView::of(&position, searcher.analyse(&position));
    if level.is_none()
        && let Some(kept) = KEPT.at(&position)
    {
        return kept.get_or(|| analyse(&mut Searcher::new())).map(Either::E1);
    }
    if !position.variant().is_solved() && position.turn().is_some() {
        app.charge(client.as_deref().copied())?;
    }
    let Some(level) = level else {
        let view = app.analyse(&position, analyse).await?;
        return Cached::new(&view).map(Either::E1).map_err(Problem::internal);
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
    Ok(Either::E2(Json(AnalysisView::of(&position, analysis).with_ai_move(played, seed))))
}

async fn game_tree(Query(query): Query<GameTreeQuery>) -> Result<Cached<TreeView>> {
    static KEPT: KeptByPosition<TreeView> = KeptByPosition::new();

    let root = query.root()?;
    let (kept, small) = KEPT.at(&root).zip(root.as_3x3()).ok_or_else(|| {
        Problem::invalid_field("variant", "only a 3×3 tree can be counted; send classic or misere")
    })?;
    kept.get_or_slowly(move || TreeView::of(root.variant(), small.tree())).await
}

async fn levels(Query(query): Query<LevelsQuery>) -> Result<Cached<LevelsView>> {
    static CLASSIC: Kept<LevelsView> = Kept::new();
    static MISERE: Kept<LevelsView> = Kept::new();

    let variant = query.variant.unwrap_or_default();
    let view = move || LevelsView::of(variant);
    match variant {
        Variant::CLASSIC => CLASSIC.get_or_slowly(view).await,
        Variant::MISERE => MISERE.get_or_slowly(view).await,
        _ => Cached::new(&view()).map_err(Problem::internal),
    }
}
