import { serverNamed } from '../config/lookup.ts';
import { planSettings } from '../config/plans/settings.ts';
import { canBeMeasured } from '../contract/explain.ts';
import { refuse } from '../contract/problem.ts';
import { measurements, problemsIn, problemsOf, problemsWhileOff, surveyor } from '../features/diagnosis/problems.ts';
import type { Handlers } from './handler.ts';

export const handlers: Handlers = {
  async 'diagnosis.problems'(core, { server: name }) {
    const config = core.workspace.config();
    const server = serverNamed(config, name);
    if (!server.enabled) return problemsWhileOff(config, server);
    const { result } = (await core.supervisor()).status(name);
    return result ? problemsOf(core, server, result) : [];
  },

  async 'diagnosis.fix'(core, { server: name, fix, scope = 'effective', ...writing }) {
    const [{ edit }, { remediesFor }, supervisor, survey] = await Promise.all([
      import('../runtime/editing/edit.ts'),
      import('../features/diagnosis/fixes/remedies.ts'),
      core.supervisor(),
      surveyor(core),
    ]);
    const { result } = supervisor.status(name);
    return edit(core, { ...writing, scope }, (config) => {
      const server = serverNamed(config, name);
      const standing = result && survey(config, server, result);
      const repairs = standing ? problemsIn(standing).flatMap((problem) => remediesFor(standing, problem)) : [];
      const { changes, isGlobal } =
        repairs.find(({ id }) => id === fix) ?? refuse('fix-unknown', { server: name, fix });
      return planSettings(config, isGlobal ? undefined : server, changes, scope);
    });
  },

  async 'diagnosis.measure'(core, { server: name, seconds }) {
    const server = serverNamed(core.workspace.config(), name);
    if (!server.enabled) refuse('server-is-off', { server: name });
    const [supervisor, { measureStart }] = await Promise.all([
      core.supervisor(),
      import('../features/diagnosis/measure.ts'),
    ]);
    const { result } = supervisor.status(name);
    if (!result?.problems.some(canBeMeasured)) refuse('nothing-to-measure', { server: name });
    const measured = await measureStart(supervisor, server, seconds);
    if (measured) measurements.set(result, measured);
    return problemsOf(core, server, measured ? result : await supervisor.check(name));
  },

  'diagnosis.report': async (core, { server }) =>
    (await import('../features/diagnosis/report.ts')).bugReport(core, serverNamed(core.workspace.config(), server)),
};
