import type { Config } from '../../config/load.ts';
import { serverNamed } from '../../config/lookup.ts';
import { combine, type Step } from '../../config/plans/combine.ts';
import { type Assignment, destinationOf, planAssignments } from '../../config/plans/destination.ts';
import { grantQuestions, withOtherProfiles } from '../../config/plans/grants.ts';
import { planToolSwitches } from '../../config/plans/switches.ts';
import type { Server } from '../../config/server.ts';
import type { Plan } from '../../config/writing/plan.ts';
import type { Input } from '../../contract/commands/index.ts';
import { phrase } from '../../contract/messages/index.ts';
import { someNames } from '../../contract/some-names.ts';

export function alwaysAsk(tools: readonly string[]): Assignment[] {
  return tools.map((tool) => [['tools', tool, 'approval_mode'], 'prompt']);
}

export function planRestriction(config: Config, { tools, to, scope }: Input<'safety.restrict'>): Plan {
  const chosen = [...new Set(tools.map(({ server }) => server))].map((name): [Server, string[]] => [
    serverNamed(config, name),
    [...new Set(tools.filter(({ server }) => server === name).map(({ tool }) => tool))],
  ]);
  const names = chosen.flatMap(([, own]) => own);
  const servers = someNames(chosen.map(([{ name }]) => name));
  const change = phrase(`change.restricted-${to}`, { count: names.length, tools: someNames(names), servers });
  const allOff = (own: readonly string[]): Map<string, boolean> => new Map(own.map((tool) => [tool, false]));

  const steps = chosen.map(
    ([server, own]): Step => ({
      server,
      plan(now) {
        if (to === 'off') return planToolSwitches(now, server, { wanted: allOff(own), change }, scope);
        const assignments = alwaysAsk(own);
        const keys = assignments.map(([path]) => path);
        return planAssignments(destinationOf(now, server, scope, keys), change, assignments);
      },
    }),
  );
  const plan = combine(config, change, steps);
  if (to === 'ask') return plan;
  // A project's new list hides a profile's, which may be all that keeps another tool off.
  const others = withOtherProfiles(config);
  return {
    ...plan,
    questions: (result) => chosen.flatMap(([server, own]) => grantQuestions(server, allOff(own), others, result)),
  };
}
