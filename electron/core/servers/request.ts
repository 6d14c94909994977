import { problem } from '../contract/problem.ts';
import type { Connection } from './connection.ts';
import { within } from './deadline.ts';
import { withMeta } from './handshake.ts';
import type { Fields } from './peer.ts';

/** Asks a server that is ready, and tells it when the answer is no longer wanted. */
export function request(
  { peer, version }: Connection,
  method: string,
  params: object,
  seconds: number,
  cancel?: AbortSignal,
): Promise<Fields> {
  return within(seconds * 1000, problem('request-timeout', { method, seconds }), cancel, (deadline) =>
    peer.request(method, withMeta(version, params), deadline, (requestId) => {
      peer.notify('notifications/cancelled', { requestId }).catch(() => {});
    }),
  );
}
