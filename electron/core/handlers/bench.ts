import { serverNamed } from '../config/lookup.ts';
import { listPrompts, listResources } from '../features/test-calls/listings.ts';
import { started } from '../features/test-calls/ready.ts';
import { endRun, resultOf, runsOf, startRun } from '../features/test-calls/runs.ts';
import { toolForm } from '../features/test-calls/tool-call.ts';
import type { Handlers } from './handler.ts';

export const handlers: Handlers = {
  'test-calls.form': (core, { server, tool }) => toolForm(core, server, tool),
  'test-calls.run': (core, { run, server, order }) => startRun(core, run, server, order),
  'test-calls.answer': (core, { run, question, answer }) => runsOf(core).get(run)?.answer(question, answer),
  'test-calls.end': (core, { run }) => endRun(core, run),
  'test-calls.piece': (core, input) => resultOf(core, input.run).piece(core.workspace.config(), input),
  'test-calls.whole': (core, { run, showSecrets = false }) => resultOf(core, run).whole(showSecrets),
  'test-calls.weigh': (core, { run }) => resultOf(core, run).predict(core.workspace.config()).weight,

  'test-calls.resources': listResources,
  'test-calls.prompts': listPrompts,

  async 'test-calls.instructions'(core, { server, start }) {
    const catalogue = start ? await started(core, server) : (await core.supervisor()).catalogue(server);
    const { markInstructions } = await import('../features/test-calls/instructions.ts');
    const config = core.workspace.config();
    return catalogue && markInstructions(config, serverNamed(config, server), catalogue.instructions ?? '');
  },

  'test-calls.log': async (core, { server, after }) => (await core.supervisor()).log(server, after),

  async 'test-calls.payload'(core, { server, line, compact }) {
    return JSON.stringify((await core.supervisor()).payload(server, line), null, compact ? 0 : 2) ?? null;
  },
};
