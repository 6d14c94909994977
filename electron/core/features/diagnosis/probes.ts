import { createParser } from 'eventsource-parser';
import { connect } from '../../mcp/connection.ts';
import { createDispatcher, exchange } from '../../mcp/http-client.ts';
import { resolveHeaders } from '../../mcp/http-headers.ts';
import type { Launch } from '../../mcp/launch.ts';

const PROBE_SEC = 3;

/** The transport of 2024 answers a GET with a stream whose first event says where to post. */
export async function speaksOldSse(launch: Launch, url: URL): Promise<boolean> {
  const signal = AbortSignal.any([launch.signal, AbortSignal.timeout(PROBE_SEC * 1000)]);
  const dispatcher = await createDispatcher(url, launch.variables);
  const events: (string | undefined)[] = [];
  const parser = createParser({ onEvent: ({ event }) => events.push(event) });
  try {
    const headers = (await resolveHeaders({ ...launch, signal })).set('accept', 'text/event-stream');
    const { body, headers: received } = await exchange(dispatcher, url, { method: 'GET', headers, signal });
    if (!String(received['content-type']).startsWith('text/event-stream')) return false;
    for await (const chunk of body) {
      parser.feed(chunk.toString());
      if (events.length > 0) break;
    }
    return events[0] === 'endpoint';
  } catch {
    return false;
  } finally {
    await dispatcher.destroy();
  }
}

/** Whether the server starts at another address of the same origin, which a redirect could have led to as well. */
export async function startsAt(launch: Launch, url: string): Promise<boolean> {
  const settings = { ...launch.settings, command: undefined, url, startup_timeout_sec: PROBE_SEC };
  try {
    await (await connect({ ...launch, settings, seen: { timeline: [] } })).close();
    return true;
  } catch {
    return false;
  }
}
