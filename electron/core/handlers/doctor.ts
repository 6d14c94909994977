import { type Config, isSameConfig } from '../config/load.ts';
import type { Core } from '../core.ts';
import { consult, type Doctor, type Surroundings } from '../features/doctor/consultation.ts';
import { editAsIs } from '../runtime/editing/edit.ts';
import { homeFolder } from '../system/folders.ts';
import type { Handlers } from './handler.ts';

/** The window previews each fix of the report that it shows, and they all share its examination. */
const latest = new WeakMap<Core, { readonly config: Config; readonly doctor: Doctor }>();

async function surroundingsOf(core: Core): Promise<Surroundings> {
  const { workspace, preferences, dataFolder } = core;
  workspace.reload();
  const [judgement, history, supervisor] = await Promise.all([
    workspace.judgement(),
    core.history(),
    core.supervisor(),
  ]);
  const { servers } = workspace.config();
  const names = new Set(servers.map(({ name }) => name));
  return {
    home: homeFolder(core.host.env),
    dataFolder,
    history,
    remembered: preferences.get().knownFolders,
    offeredBy: (server) => (names.has(server) ? supervisor.status(server).toolNames : null),
    rejection: judgement.kind === 'rejects' ? judgement.problem : undefined,
    isAccepted: judgement.kind === 'loads',
  };
}

export const handlers: Handlers = {
  async 'doctor.examine'(core) {
    const around = await surroundingsOf(core);
    const config = core.workspace.unjudgedConfig();
    const doctor = consult(config, around);
    latest.set(core, { config, doctor });
    return doctor.report();
  },

  async 'doctor.fix'(core, { fix, ...writing }) {
    const around = await surroundingsOf(core);
    return editAsIs(core, writing, (config) => {
      const last = latest.get(core);
      const doctor = last && isSameConfig(last.config, config) ? last.doctor : consult(config, around);
      return fix === undefined ? doctor.planSafe() : doctor.planFix(fix);
    });
  },
};
