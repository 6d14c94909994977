import type { Command } from 'commander';
import { describePlacedProblem } from '../../../core/contract/describe.ts';
import { t } from '../../../core/contract/messages/index.ts';
import type { Dependents } from '../../../core/contract/reports.ts';
import { addCommand, type CommonOptions, run } from '../../action.ts';
import { problemJson } from '../../problems.ts';
import { type Painted, paint } from '../../terminal.ts';

function agentLine({ name, file, servers, problem }: Dependents['agents'][number]): Painted {
  if (problem) return paint(t('cli.agent-dropped', { name, reason: describePlacedProblem(problem) }), 'yellow');
  return paint(t('cli.agent', { name, file, servers: servers.join(', ') }));
}

function skillLines({ name, needs }: Dependents['skills'][number]): Painted[] {
  return needs.map(({ name: need, metBy: server, target }) => {
    if (server !== null) return paint(t('cli.skill-met', { name, need, server }));
    return paint(
      target ? t('cli.skill-addable', { name, need, target }) : t('cli.skill-missing', { name, need }),
      'yellow',
    );
  });
}

export function addDependents(program: Command): void {
  addCommand(program, 'dependents', t('cli.dependents')).action((options: CommonOptions) =>
    run(options, async ({ call }) => {
      const { agents, skills } = await call('projects.dependents', {});
      const lines = [...agents.map(agentLine), ...skills.flatMap(skillLines)];
      return {
        json: {
          agents: agents.map((agent) => ({ ...agent, problem: agent.problem && problemJson(agent.problem) })),
          skills,
        },
        text: () => (lines.length > 0 ? lines : [paint(t('cli.no-dependents'))]),
      };
    }),
  );
}
