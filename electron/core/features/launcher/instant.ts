import type { ToolList } from '../../runtime/memory/parts.ts';
import { type Client, fail, type Handler, UNKNOWN_METHOD } from './client.ts';
import type { Copy } from './copy.ts';
import { CANCELLED, type Frame, frameOf, replacer } from './frames.ts';
import type { Launch } from './identity.ts';
import type { Lists } from './lists.ts';
import { DISCOVER, INITIALIZED, isCached, isGreeting, keyOf, TOOLS_CHANGED } from './reply-cache.ts';

export type InstantTimings = {
  /** At this age a list is checked in the background. */
  readonly listAgeMs: number;
  /** How long that check waits, so that it does not slow the thread's start. */
  readonly refreshMs: number;
  /** How long a process that has only been asked for its list waits for a call. */
  readonly unusedMs: number;
};

type Options = {
  readonly launch: Launch;
  readonly lists: Lists;
  readonly timings: InstantTimings;
  readonly isRequired: boolean;
  /** Makes a copy that only this client will use. */
  newCopy(onList: (list: ToolList) => void): Copy;
};

function needsProcess(frame: Frame): boolean {
  return !isCached(frame) && ![INITIALIZED, CANCELLED, 'ping', undefined].includes(frame.method);
}

/** Answers a client from what its server last said, and gives it a process of its own when that is not enough. */
export function serveInstantly(client: Client, { launch, lists, timings, isRequired, newCopy }: Options): Handler {
  let copy: Copy | undefined;
  let told: ToolList | undefined;
  let claimed: ToolList | undefined;
  let mustStay = isRequired;
  let timer: NodeJS.Timeout | undefined;

  function start(opening: readonly string[]): Copy {
    clearTimeout(timer);
    copy = newCopy((list) => {
      if (told && JSON.stringify(told.replies) !== JSON.stringify(list.replies))
        client.send(frameOf({ method: TOOLS_CHANGED }).line);
      told = list;
      clearTimeout(timer);
      if (!mustStay) timer = setTimeout(stop, timings.unusedMs);
    });
    copy.join(client, opening);
    return copy;
  }

  function stop(): void {
    clearTimeout(timer);
    if (claimed) lists.releaseRefresh(claimed);
    copy?.leave(client);
    copy = claimed = undefined;
  }

  function recall(greeting: Frame): void {
    const list = lists.find(launch, greeting);
    told = list;
    clearTimeout(timer);
    if (!list || Date.now() - list.at < timings.listAgeMs) return;
    timer = setTimeout(refresh, timings.refreshMs, list);
  }

  function refresh(list: ToolList): void {
    if (!lists.claimRefresh(list)) return;
    claimed = list;
    start(client.opening()).start();
  }

  /** False if only the server can answer. */
  function answer(frame: Frame): boolean {
    const { id, method } = frame;
    if (isGreeting(frame)) recall(frame);
    const reply = told?.replies[keyOf(frame)];
    if (reply) client.reply(id, replacer(reply, 'id')(id));
    else if (method === DISCOVER && lists.isLegacy(launch)) fail(client, id, UNKNOWN_METHOD);
    else if (method === 'ping') client.reply(id, frameOf({ id, result: {} }).line);
    else return !isCached(frame);
    return true;
  }

  return {
    onFrame(frame, opening) {
      if (needsProcess(frame)) {
        mustStay = true;
        clearTimeout(timer);
      }
      if (copy || mustStay || !answer(frame)) (copy ?? start(opening)).take({ client, frame });
    },
    onClose: stop,
  };
}
