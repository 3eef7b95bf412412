// Starts Swagger UI on /docs.

/** @type {(options: object) => void} */
const swaggerUi = Reflect.get(window, "SwaggerUIBundle");

/** The specification's examples, which no game has. */
const [EXAMPLE_ID, EXAMPLE_INVITE] = ["3f0c5a52-8d1b-4e77-b6a9-51c2d4e8f013", "K7QM-2XWD"];

/** @type {Record<string, object>} By the end of a path, a game that its example suits. */
const SETUPS = {
  undo: { moves: [1, 5] },
  rematch: { x: "easy", o: "hard" },
  "board.sgf": { variant: "gomoku", moves: "h8i9" },
};

/** @param {object} setup */
async function createGame(setup) {
  const reply = await fetch("games", { method: "POST", body: JSON.stringify(setup) });
  return reply.json();
}

/**
 * Puts a new game in place of an example's id or invite, so that each example can be tried as it is.
 * @param {{url: string, body?: string}} request
 */
async function requestInterceptor(request) {
  if (request.url.includes(EXAMPLE_ID)) {
    const ending = request.url.match(/([^/?]*)(\?|$)/)?.[1] ?? "";
    const { id = EXAMPLE_ID } = await createGame(SETUPS[ending] ?? {});
    request.url = request.url.replace(EXAMPLE_ID, id);
  }
  if (request.body?.includes(EXAMPLE_INVITE)) {
    const { invite = EXAMPLE_INVITE } = await createGame({ o: "open" });
    request.body = request.body.replace(EXAMPLE_INVITE, invite);
  }
  return request;
}

/** Swagger UI shows a reply when it has ended, and an event stream takes long to. */
const allowTryItOutFor = () => (/** @type {unknown} */ _, /** @type {string} */ path) =>
  !path.endsWith("/events");

swaggerUi({
  url: "openapi.yaml",
  dom_id: "#reference",
  tryItOutEnabled: true,
  validatorUrl: null,
  requestInterceptor,
  plugins: [() => ({ statePlugins: { spec: { wrapSelectors: { allowTryItOutFor } } } })],
});
