import { rm } from 'node:fs/promises';
import type { Config } from '../../config/load.ts';
import { serverNamed } from '../../config/lookup.ts';
import { planSettings } from '../../config/plans/settings.ts';
import { idOf, keyOf, type Server } from '../../config/server.ts';
import { refuseWrite } from '../../config/writing/replace.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import { canBeMeasured } from '../../contract/explain.ts';
import { phrase } from '../../contract/messages/index.ts';
import type { Outcome } from '../../contract/outcome.ts';
import type { Problem } from '../../contract/problem.ts';
import { refuse } from '../../contract/problem.ts';
import type { CheckResult } from '../../contract/server-status.ts';
import type { Edit } from '../../runtime/editing/editor.ts';
import type { Events } from '../../runtime/events.ts';
import type { Fix } from './fixes/remedy.ts';
import type { ProblemOptions } from './problems.ts';
import { checkedServers, measurementKey, problemsIn, problemsOf, problemsWhileOff } from './problems.ts';

type Options = Omit<ProblemOptions, 'measurements'> & {
  readonly events: Events;
  readonly edit: Edit;
};

export type Diagnosis = Feature<'diagnosis'> & {
  /** Why a server failed or is forced off, and the warnings about one that works. */
  problemsOf(server: Server, result: CheckResult | null): Promise<Problem[]>;
};

export function createDiagnosis(given: Options): Diagnosis {
  const { workspace, edit, events } = given;
  const options: ProblemOptions = { ...given, measurements: new Map() };
  /** The measurements under way, by server. */
  const measuring = new Map<string, { readonly stop: AbortController; readonly done: Promise<void> }>();

  async function explain(server: Server, result: CheckResult | null): Promise<Problem[]> {
    return server.enabled ? problemsOf(options, server, result) : problemsWhileOff(workspace.config(), server);
  }

  async function clear(folder: string, dryRun = false): Promise<Outcome> {
    const change = phrase('change.cache-cleared', { folder });
    if (dryRun) return { kind: 'preview', change, notes: [], diff: [] };
    await rm(folder, { recursive: true, force: true }).catch((error) => refuseWrite(folder, error));
    const outcome: Outcome = { kind: 'done', change, notes: [] };
    events.emit({ type: 'outcome', outcome });
    return outcome;
  }

  async function measure(server: Server, signal: AbortSignal, seconds?: number): Promise<void> {
    const key = measurementKey(options, server);
    const [supervisor, { measureStart }] = await Promise.all([options.supervisor(), import('./measure.ts')]);
    if (!supervisor.status(server.name).result?.problems.some(canBeMeasured))
      refuse('nothing-to-measure', { server: server.name });
    try {
      const problem = await measureStart(supervisor, server, signal, seconds);
      if (problem) options.measurements.set(key, { problem, at: Date.now() });
      else await supervisor.check(server.name);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  const handlers: Handlers<'diagnosis'> = {
    async 'diagnosis.problems'({ server }) {
      const { status } = await options.supervisor();
      return explain(serverNamed(workspace.config(), server), status(server).result);
    },

    async 'diagnosis.waiting'() {
      const { status } = await options.supervisor();
      const starting = workspace.config().servers.filter(({ name }) => status(name).state === 'starting');
      return Promise.all(
        starting.map(async (server) => ({ name: server.name, problems: await explain(server, null) })),
      );
    },

    async 'diagnosis.fix'({ server: name, fix, scope = 'effective', ...writing }) {
      const [{ remediesFor }, supervisor, survey] = await Promise.all([
        import('./fixes/remedies.ts'),
        options.supervisor(),
        checkedServers(options),
      ]);
      const { result } = supervisor.status(name);
      function fixIn(config: Config): Fix {
        const checked = survey(config, serverNamed(config, name), result);
        const fixes = problemsIn(options, checked).flatMap((problem) => remediesFor(checked, problem));
        return fixes.find(({ id }) => id === fix) ?? refuse('fix-unknown', { server: name, fix });
      }
      const { clears } = fixIn(workspace.config());
      if (clears !== undefined) return clear(clears, writing.dryRun);
      return edit({ ...writing, scope }, (config) => {
        const { changes, isGlobal } = fixIn(config);
        return planSettings(config, isGlobal ? undefined : serverNamed(config, name), changes, scope);
      });
    },

    async 'diagnosis.measure'({ server: name, seconds }) {
      const server = serverNamed(workspace.config(), name);
      if (!server.enabled) refuse('server-is-off', { server: name });
      const id = keyOf(idOf(server));
      if (!measuring.has(id)) {
        const stop = new AbortController();
        measuring.set(id, { stop, done: measure(server, stop.signal, seconds).finally(() => measuring.delete(id)) });
      }
      await measuring.get(id)?.done;
      const isInView = workspace.config().servers.some((other) => other.name === name);
      return isInView ? handlers['diagnosis.problems']({ server: name }) : [];
    },

    async 'diagnosis.stopMeasuring'({ server }) {
      const running = measuring.get(keyOf(idOf(serverNamed(workspace.config(), server))));
      running?.stop.abort();
      await running?.done;
    },

    'diagnosis.report': async ({ server }) =>
      (await import('./report.ts')).bugReport(options, serverNamed(workspace.config(), server)),
  };

  return { handlers, problemsOf: explain };
}
