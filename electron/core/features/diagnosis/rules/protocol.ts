import { type Problem, problem, warning } from '../../../contract/problem.ts';
import type { Observations } from '../../../mcp/observations.ts';
import type { Rule, Start } from './rule.ts';

const GARBLINGS = {
  prefixed: 'stdout-noise',
  bom: 'stdout-noise',
  'multi-line': 'multi-line-json',
  'content-length': 'content-length-framing',
} as const;
const LISTENING =
  /\b(?:listening|running|serving|started)\b.* (?:on|at):? +(https?:\/\/(?:localhost|127\.0\.0\.1|0\.0\.0\.0):\d+[\w/-]*|port \d+)/i;

function garbling({ garbled }: Observations): Problem | undefined {
  return garbled && { ...problem(GARBLINGS[garbled.how], { how: garbled.how }), evidence: { excerpt: garbled.line } };
}

export const protocolRules: readonly Rule[] = [
  {
    after: ['startup-timeout', 'list-timeout'],
    find: ({ seen: { droppedLineMib: mebibytes } }) =>
      mebibytes !== undefined && problem('message-too-large', { mebibytes }),
  },
  { after: ['startup-timeout', 'list-timeout'], find: ({ seen }) => seen.unreadableReply },
  {
    // A server that copies its replies to stdout as a log garbles only the copies, and gets as far as its tool list.
    after: ['startup-timeout'],
    find: ({ seen }) => garbling(seen),
  },
  {
    after: ['list-timeout'],
    find: ({ seen }) => seen.garbled?.line.includes('"tools":[') && garbling(seen),
  },
  {
    after: ['startup-timeout'],
    find({ said }) {
      const [address] = said.flatMap((line) => (!/callback/i.test(line) && LISTENING.exec(line)?.[1]) || []);
      return address !== undefined && problem('listens-on-port', { address });
    },
  },
  {
    // A broken pipe ends a program by its signal, or as an error that it has nowhere to report.
    after: ['exited', 'killed', 'output-closed'],
    find: ({ seen }) => seen.binaryStderr && problem('stderr-not-utf8'),
  },
  {
    after: ['server-error'],
    find: ({ cause: { params } }) =>
      params.method === 'tools/list' && params.code === -32601 && problem('no-tool-list'),
  },
];

/** Why the first request got no answer from a server that then started. */
function lateStart({ seen }: Start): Problem | undefined {
  const { timeline, firstCrash, answeredDiscovery } = seen;
  const [first, second] = timeline;
  if (firstCrash) return { ...warning('first-launch-exits'), evidence: { stderr: firstCrash } };
  if (first?.name !== 'discover' || first.answered || answeredDiscovery || !second) return undefined;
  const seconds = Math.round(first.ms / 100) / 10;
  const lost = garbling(seen);
  if (lost) return { ...lost, severity: 'warning', evidence: { ...lost.evidence, timeline } };
  const needsLonger = second.name === 'relaunch' && second.ms >= first.ms;
  return { ...warning(needsLonger ? 'launched-twice' : 'discovery-ignored', { seconds }), evidence: { timeline } };
}

/** What a server that started did wrong on the way. */
export function protocolWarnings(start: Start): Problem[] {
  const { binaryStderr, duplicateTools } = start.seen;
  return [
    lateStart(start) ?? [],
    binaryStderr ? warning('stderr-not-utf8') : [],
    duplicateTools
      ? {
          ...warning('tools-duplicate', { count: duplicateTools.length }),
          evidence: { excerpt: start.log.clean(duplicateTools.join('\n')) },
        }
      : [],
  ].flat();
}
