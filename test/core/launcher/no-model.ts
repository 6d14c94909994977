/** With its own provider, a Codex that has opened a thread tries its vendor's hosts, and takes 5 s to exit. */
export const NO_MODEL = `model_provider = "none"
model_providers.none = { name = "none", base_url = "http://127.0.0.1:9/v1", wire_api = "responses" }
`;
