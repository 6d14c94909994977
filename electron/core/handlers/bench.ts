import { listPrompts, listResources } from '../bench/listings.ts';
import { started } from '../bench/ready.ts';
import { endRun, resultOf, runsOf, startRun } from '../bench/runs.ts';
import { toolForm } from '../bench/tool-call.ts';
import { serverNamed } from '../config/lookup.ts';
import type { Handlers } from './handler.ts';

export const handlers: Handlers<'bench'> = {
  'bench.form': (core, { server, tool }) => toolForm(core, server, tool),
  'bench.run': (core, { run, server, order }) => startRun(core, run, server, order),
  'bench.answer': (core, { run, question, answer }) => runsOf(core).get(run)?.answer(question, answer),
  'bench.end': (core, { run }) => endRun(core, run),
  'bench.piece': (core, input) => resultOf(core, input.run).piece(core.workspace.config(), input),
  'bench.whole': (core, { run, showSecrets = false }) => resultOf(core, run).whole(showSecrets),
  'bench.weigh': (core, { run }) => resultOf(core, run).predict(core.workspace.config()).weight,

  'bench.resources': listResources,
  'bench.prompts': listPrompts,

  async 'bench.instructions'(core, { server, start }) {
    const catalogue = start ? await started(core, server) : (await core.supervisor()).catalogue(server);
    const { markInstructions } = await import('../bench/instructions.ts');
    const config = core.workspace.config();
    return catalogue && markInstructions(config, serverNamed(config, server), catalogue.instructions ?? '');
  },

  'bench.log': async (core, { server, after }) => (await core.supervisor()).log(server, after),

  async 'bench.payload'(core, { server, line, compact }) {
    return JSON.stringify((await core.supervisor()).payload(server, line), null, compact ? 0 : 2) ?? null;
  },
};
