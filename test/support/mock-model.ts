import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/** The model calls a tool directly. */
export const directCall = (server: string, name: string, args: object = {}) => ({
  type: 'function_call',
  namespace: `mcp__${server}`,
  name,
  arguments: JSON.stringify(args),
});

/** The model runs JavaScript, in script mode. */
export const script = (input: string) => ({ type: 'custom_tool_call', name: 'exec', input });

/** The model calls a tool from a script, and prints the result. */
export const scriptCall = (server: string, name: string, args: object = {}) =>
  script(`text(await tools.mcp__${server}__${name}(${JSON.stringify(args)}))`);

/** The model looks for deferred tools. */
export const toolSearch = (query: string, limit = 100) => ({
  type: 'tool_search_call',
  execution: 'client',
  arguments: { query, limit },
});

/** The text of a call's output, which is a string or a list of parts. */
export const outputText = ({ output }) =>
  typeof output === 'string' ? output : output.flatMap(({ text }) => text ?? []).join('\n');

/** A model on loopback. It answers a thread's next request with the calls planned for it, and then ends the turn. */
export async function startMockModel() {
  const turns = new Map();
  const server = createServer(async (request, response) => {
    const turn = turns.get(request.headers['thread-id']);
    if (!turn || !request.url.endsWith('/responses')) return response.writeHead(404).end();
    turn.requests.push(await json(request));
    turn.headers = request.headers;
    const farewell = { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Done.' }] };
    const items = turn.requests.length === 1 && turn.calls.length > 0 ? turn.calls : [farewell];
    const events = [
      { type: 'response.created', response: { id: 'response' } },
      ...items.map((item) => ({ type: 'response.output_item.done', item })),
      { type: 'response.completed', response: { id: 'response' } },
    ];
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  let callCount = 0;
  return {
    /** The arguments that point Codex at this model, so that the config under test need not. */
    args: [
      'model_provider="mock"',
      `model_providers.mock={name="mock",base_url="http://127.0.0.1:${server.address().port}/v1",wire_api="responses"}`,
    ].flatMap((setting) => ['-c', setting]),
    /** Plans a thread's next turn. The record that it returns fills as Codex asks. */
    plan(thread: string, calls: object[]) {
      const turn = {
        calls: calls.map((call) => ({ call_id: `call_${callCount++}`, ...call })),
        requests: [],
        headers: {},
      };
      turns.set(thread, turn);
      return turn;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
