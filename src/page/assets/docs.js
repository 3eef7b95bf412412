// Starts Swagger UI on /docs.

/** @type {(options: object) => void} */
const swaggerUi = Reflect.get(window, "SwaggerUIBundle");

swaggerUi({ url: "openapi.yaml", dom_id: "#reference", tryItOutEnabled: true, validatorUrl: null });
