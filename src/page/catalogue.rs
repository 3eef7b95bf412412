//! The files that there are.

use super::file::File;
use super::file::Source::{SwaggerUi, Text};

const HTML: &str = "text/html; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const SVG: &str = "image/svg+xml";

/// Nothing from another host, nothing inline, and no string can become markup.
const PLAY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'";

/// Swagger UI renders Markdown, and has its icons in its style sheet.
const DOCS_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

pub static PLAY: File = File::new(HTML, PLAY_POLICY, Text(include_str!("index.html")));
pub static DOCS: File = File::new(HTML, DOCS_POLICY, Text(include_str!("docs.html")));
pub static SPECIFICATION: File =
    File::new("application/yaml", PLAY_POLICY, Text(include_str!("../../openapi.yaml")));

/// The file at a path under `/assets`.
pub fn asset(path: &str) -> Option<&'static File> {
    macro_rules! file {
        ($media_type:ident, $source:expr) => {{
            static FILE: File = File::new($media_type, PLAY_POLICY, $source);
            &FILE
        }};
    }
    macro_rules! assets {
        ($($media_type:ident: [$($name:literal),+ $(,)?]),+ $(,)?) => {
            match path.strip_prefix("/assets/")? {
                $($($name => file!($media_type, Text(include_str!(concat!("assets/", $name)))),)+)+
                "swagger-ui.css" => file!(CSS, SwaggerUi),
                "swagger-ui-bundle.js" => file!(SCRIPT, SwaggerUi),
                _ => return None,
            }
        };
    }
    Some(assets! {
        SVG: ["icon.svg"],
        CSS: [
            "theme.css", "layout.css", "cards.css", "coach.css", "board.css", "stones.css",
            "ultimate.css", "docs.css",
        ],
        SCRIPT: [
            "main.js", "arrival.js", "docs.js",
            "net/api.js", "net/clock.js", "net/live.js",
            "model/actions.js", "model/cells.js", "model/coach.js", "model/links.js",
            "model/position.js", "model/seats.js", "model/state.js", "model/stones.js",
            "model/storage.js", "model/study.js", "model/table.js", "model/track.js",
            "model/ultimate.js", "model/watch.js",
            "lang/en.js", "lang/en-help.js", "lang/zh.js", "lang/zh-help.js", "lang/numbers.js",
            "views/board.js", "views/calls.js", "views/clipboard.js", "views/controls.js",
            "views/dom.js", "views/estimates.js", "views/focus.js", "views/graph.js",
            "views/grid.js", "views/help.js", "views/input.js", "views/joining.js",
            "views/language.js", "views/leaving.js", "views/offers.js", "views/playback.js",
            "views/question.js", "views/review.js", "views/score.js", "views/setup.js",
            "views/share.js", "views/small-boards.js", "views/status.js", "views/study.js",
            "views/taps.js", "views/trace.js",
        ],
    })
}
