import { serverNamed } from '../../config/lookup.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import { stringifyExact } from '../../contract/exact-json.ts';
import { listPrompts, listResources } from './listings.ts';
import { type Options, started } from './ready.ts';
import { createRuns } from './runs.ts';
import { toolForm } from './tool-call.ts';

export function createTestCalls(options: Options): Feature<'test-calls'> {
  const { workspace, supervisor } = options;
  const runs = createRuns(options);
  const handlers: Handlers<'test-calls'> = {
    'test-calls.form': ({ server, tool }) => toolForm(options, server, tool),
    'test-calls.run': ({ run, server, order }) => runs.start(run, server, order),
    'test-calls.answer': ({ run, question, answer }) => runs.answer(run, question, answer),
    'test-calls.end': ({ run }) => runs.end(run),
    'test-calls.piece': (input) => runs.resultOf(input.run).piece(workspace.config(), input),
    'test-calls.whole': ({ run, showSecrets = false }) => runs.resultOf(run).whole(showSecrets),
    'test-calls.weigh': ({ run }) => runs.resultOf(run).predict(workspace.config()).weight,

    'test-calls.resources': (asked) => listResources(options, asked),
    'test-calls.prompts': (asked) => listPrompts(options, asked),

    async 'test-calls.instructions'({ server, start }) {
      const catalogue = start ? await started(options, server) : (await supervisor()).catalogue(server);
      const { markInstructions } = await import('./instructions.ts');
      const config = workspace.config();
      return catalogue && markInstructions(config, serverNamed(config, server), catalogue.instructions ?? '');
    },

    'test-calls.log': async ({ server, after }) => (await supervisor()).log(server, after),

    async 'test-calls.payload'({ server, line, compact }) {
      return stringifyExact((await supervisor()).payload(server, line), compact ? 0 : 2) || null;
    },
  };
  return { handlers };
}
