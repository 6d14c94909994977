import { type Problem, problem } from '../../../contract/problem.ts';
import { listed, withheld } from '../launch-context.ts';
import { finalComplaints } from '../output.ts';
import { withheldProxies } from '../proxies.ts';
import { INQUIRIES } from './inquiries.ts';
import { KNOWN_MESSAGES, type KnownMessage } from './known-messages.ts';
import type { Failure, Rule } from './rule.ts';

/** What a runner prints while it is still fetching. */
const FETCHING = /^npm |^\s*(?:Downloading|Resolving|Updating|Building|warning:)/;
/** A line of a help text that offers to serve MCP on stdin, by a subcommand or a flag. */
const SERVING = /^\s+(?:-\w, )?(--stdio|stdio|mcp)(?:\s{2,}|\t|$)/;

function ruleFor([code, says, { params, helpedBy = '', atEnd, waits } = {}]: KnownMessage): Rule {
  return {
    after: waits ? ['startup-timeout'] : ['exited', 'killed'],
    find(failure) {
      const read = (line: string): RegExpExecArray[] => [says.exec(line)].filter((match) => match !== null);
      const [match] = waits ? failure.said.flatMap(read) : finalComplaints(failure.said.slice(atEnd ? -2 : 0), read);
      if (!match) return undefined;
      const variables = listed(withheld(failure, helpedBy.split(' ')));
      const found: Problem = { code, severity: 'error', params: { ...params, ...match.groups, ...variables } };
      const inquire = INQUIRIES[code];
      return inquire ? inquire(failure, found) : found;
    },
  };
}

function proxyWithheld(failure: Failure): Problem | false {
  const names = withheldProxies(failure);
  const isFetching = failure.said.every((line) => FETCHING.test(line));
  const hasAnswered = failure.seen.timeline.some(({ answered }) => answered);
  return isFetching && !hasAnswered && names.length > 0 && problem('proxy-not-passed', listed(names));
}

export function printedUsage({ help, settings: { args = [] } }: Failure): Problem {
  const [argument] = help.flatMap((line) => SERVING.exec(line)?.[1] ?? []).filter((word) => !args.includes(word));
  return problem('printed-usage', argument === undefined ? {} : { argument });
}

export const messageRules: readonly Rule[] = [
  ...KNOWN_MESSAGES.map(ruleFor),
  { after: ['startup-timeout'], find: proxyWithheld },
];
