import { ELLIPSIS, upFrontInstructions } from '../../codex/model/definitions.ts';
import { type Route, routeOf } from '../../codex/model/policy.ts';
import { policyIn } from '../../codex/model/policy-in-view.ts';
import type { Config } from '../../config/load.ts';
import type { Server } from '../../config/server.ts';
import type { Instructions } from '../../contract/test-calls.ts';

/** The guides for server authors advise that this many characters should stand alone. */
const OPENING = 512;

function upFront(text: string, route: Route): Instructions['upFront'] {
  if (route === 'hidden') return { extent: 'hidden', text: '', start: 0, end: 0 };
  if (route === 'up-front' || route === 'script-up-front') return { extent: 'all', text, start: 0, end: text.length };
  const line = upFrontInstructions(text);
  const start = text.length - text.trimStart().length;
  const { length } = text.startsWith(line, start) ? line : line.slice(0, -ELLIPSIS.length);
  return { extent: 'line', text: line, start, end: start + length };
}

export function markInstructions(config: Config, { settings }: Server, text: string): Instructions {
  const characters = [...text];
  return {
    text,
    characters: characters.length,
    upFront: upFront(text, routeOf(settings, policyIn(config))),
    openingEnd: characters.slice(0, OPENING).join('').length,
  };
}
