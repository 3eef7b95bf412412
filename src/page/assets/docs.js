// Starts Swagger UI on /docs.

/** @type {(options: object) => void} */
const swaggerUi = Reflect.get(window, "SwaggerUIBundle");

/** Swagger UI shows a reply when it has ended, and an event stream does not end. */
const allowTryItOutFor = () => (/** @type {unknown} */ _, /** @type {string} */ path) =>
  !path.endsWith("/events");

swaggerUi({
  url: "openapi.yaml",
  dom_id: "#reference",
  tryItOutEnabled: true,
  validatorUrl: null,
  plugins: [() => ({ statePlugins: { spec: { wrapSelectors: { allowTryItOutFor } } } })],
});
