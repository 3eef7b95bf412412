//! The routes that show a position: as text, as a picture, as an SGF file, or as JSON.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header::{CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use tokio::task::spawn_blocking;

use super::analysis::CACHEABLE;
use crate::api::app::App;
use crate::api::client::Client;
use crate::api::extract::{GamePath, JsonBody, QueryOnly};
use crate::api::problem::{Problem, Result};
use crate::api::reply::{BoardView, PositionView};
use crate::api::request::{BoardQuery, Form, GameBoardQuery, PositionQuery, Rendering};

pub fn routes() -> Router<Arc<App>> {
    let forms = [("", Form::Text), (".svg", Form::Svg), (".png", Form::Png), (".sgf", Form::Sgf)];
    let json = Router::new().route("/board.json", get(as_json).post(body_as_json));
    forms.into_iter().fold(json, |router, (extension, form)| {
        router
            .route(&format!("/board{extension}"), get(of_position).layer(Extension(form)))
            .route(&format!("/games/{{id}}/board{extension}"), get(of_game).layer(Extension(form)))
    })
}

async fn as_json(QueryOnly(query): QueryOnly<PositionQuery>) -> Result<impl IntoResponse> {
    Ok((CACHEABLE, Json(PositionView::of(&query.history()?))))
}

async fn body_as_json(JsonBody(query): JsonBody<PositionQuery>) -> Result<Json<PositionView>> {
    Ok(Json(PositionView::of(&query.history()?)))
}

async fn of_position(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    Extension(form): Extension<Form>,
    QueryOnly(query): QueryOnly<BoardQuery>,
) -> Result<impl IntoResponse> {
    let (game, rendering) = query.parse(form)?;
    Ok((CACHEABLE, render(&app, client, BoardView::of_moves(game), rendering).await?))
}

async fn of_game(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    Extension(form): Extension<Form>,
    path: GamePath,
    QueryOnly(query): QueryOnly<GameBoardQuery>,
) -> Result<Response> {
    let rendering = query.parse(form)?;
    let view = BoardView::of_game(&app.store.get(path.id()?).await?.game);
    render(&app, client, view, rendering).await
}

async fn render(
    app: &App,
    client: Client,
    view: BoardView,
    Rendering { form, numbers, size }: Rendering,
) -> Result<Response> {
    let (media_type, body) = match form {
        Form::Text => ("text/plain; charset=utf-8", view.text().into_bytes()),
        Form::Svg => ("image/svg+xml", view.picture(numbers).svg().into_bytes()),
        Form::Png => {
            app.charge(client, 1)?;
            let turn = Arc::clone(&app.painters).acquire_owned().await;
            let png = spawn_blocking(move || (view.picture(numbers).png(size), turn).0).await;
            let png = png.map_err(Problem::internal)?;
            ("image/png", png.ok_or_else(|| Problem::internal("a picture has no pixels"))?)
        }
        Form::Sgf => {
            let no_sgf =
                "SGF is written only for games that a line of five wins; ask for board.svg";
            let sgf = view.sgf().ok_or_else(|| Problem::invalid_field("variant", no_sgf))?;
            ("application/x-go-sgf", sgf.into_bytes())
        }
    };
    // Names are users' text, which no browser may take for markup.
    Ok(([(CONTENT_TYPE, media_type), (X_CONTENT_TYPE_OPTIONS, "nosniff")], body).into_response())
}
