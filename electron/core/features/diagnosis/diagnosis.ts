import { serverNamed } from '../../config/lookup.ts';
import { planSettings } from '../../config/plans/settings.ts';
import type { Server } from '../../config/server.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import { canBeMeasured } from '../../contract/explain.ts';
import type { Problem } from '../../contract/problem.ts';
import { refuse } from '../../contract/problem.ts';
import type { CheckResult } from '../../contract/server-status.ts';
import type { Edit } from '../../runtime/editing/editor.ts';
import type { ProblemOptions } from './problems.ts';
import { checkedServers, measurements, problemsIn, problemsOf, problemsWhileOff } from './problems.ts';

type Options = ProblemOptions & {
  readonly edit: Edit;
};

export type Diagnosis = Feature<'diagnosis'> & {
  /** Why a server failed or is forced off, and the warnings about one that works. */
  problemsOf(server: Server, result: CheckResult | null): Promise<Problem[]>;
};

export function createDiagnosis(options: Options): Diagnosis {
  const { workspace, edit } = options;
  async function explain(server: Server, result: CheckResult | null): Promise<Problem[]> {
    if (!server.enabled) return problemsWhileOff(workspace.config(), server);
    return result ? problemsOf(options, server, result) : [];
  }

  const handlers: Handlers<'diagnosis'> = {
    async 'diagnosis.problems'({ server }) {
      const { status } = await options.supervisor();
      return explain(serverNamed(workspace.config(), server), status(server).result);
    },

    async 'diagnosis.fix'({ server: name, fix, scope = 'effective', ...writing }) {
      const [{ remediesFor }, supervisor, survey] = await Promise.all([
        import('./fixes/remedies.ts'),
        options.supervisor(),
        checkedServers(options),
      ]);
      const { result } = supervisor.status(name);
      return edit({ ...writing, scope }, (config) => {
        const server = serverNamed(config, name);
        const checked = result && survey(config, server, result);
        const fixes = checked ? problemsIn(checked).flatMap((problem) => remediesFor(checked, problem)) : [];
        const { changes, isGlobal } =
          fixes.find(({ id }) => id === fix) ?? refuse('fix-unknown', { server: name, fix });
        return planSettings(config, isGlobal ? undefined : server, changes, scope);
      });
    },

    async 'diagnosis.measure'({ server: name, seconds }) {
      const server = serverNamed(workspace.config(), name);
      if (!server.enabled) refuse('server-is-off', { server: name });
      const [supervisor, { measureStart }] = await Promise.all([options.supervisor(), import('./measure.ts')]);
      const { result } = supervisor.status(name);
      if (!result?.problems.some(canBeMeasured)) refuse('nothing-to-measure', { server: name });
      const measured = await measureStart(supervisor, server, seconds);
      if (measured) measurements.set(result, measured);
      return problemsOf(options, server, measured ? result : await supervisor.check(name));
    },

    'diagnosis.report': async ({ server }) =>
      (await import('./report.ts')).bugReport(options, serverNamed(workspace.config(), server)),
  };

  return { handlers, problemsOf: explain };
}
