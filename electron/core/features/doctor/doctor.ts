import { dotenvFile } from '../../config/dotenv-file.ts';
import { type Config, isSameConfig } from '../../config/load.ts';
import { olderCodexWarnings } from '../../config/older-codex.ts';
import type { History } from '../../config/writing/history.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import { warning } from '../../contract/problem.ts';
import type { Edit } from '../../runtime/editing/editor.ts';
import { isTracked } from '../../runtime/editing/tracked.ts';
import type { PreferenceStore } from '../../runtime/preferences.ts';
import type { Supervisor } from '../../runtime/supervision/supervisor.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import type { Variables } from '../../system/environment.ts';
import type { Secrets } from '../secrets/secrets.ts';
import type { Review, ReviewOptions } from './review.ts';
import { reviewConfig } from './review.ts';

type Options = {
  readonly workspace: Workspace;
  readonly preferences: PreferenceStore;
  readonly env: Variables;
  readonly home: string;
  readonly dataFolder: string;
  readonly editAsIs: Edit;
  history(): History;
  supervisor(): Promise<Supervisor>;
  secrets(): Promise<Secrets>;
};

export function createDoctor({
  workspace,
  preferences,
  env,
  home,
  dataFolder,
  editAsIs,
  history,
  supervisor,
  secrets,
}: Options): Feature<'doctor'> {
  /** The window previews each fix of the report that it shows, and they all share its examination. */
  let latest: { readonly config: Config; readonly review: Review } | undefined;

  async function background(): Promise<ReviewOptions> {
    workspace.reload();
    const [judgement, { currentTools }] = await Promise.all([workspace.judgement(), supervisor()]);
    return {
      home,
      dataFolder,
      history: history(),
      remembered: preferences.get().knownFolders,
      offeredBy: currentTools,
      rejection: judgement.kind === 'rejects' ? judgement.problem : undefined,
      isAccepted: judgement.kind === 'loads',
    };
  }

  const handlers: Handlers<'doctor'> = {
    async 'doctor.examine'() {
      const known = await background();
      const config = workspace.unjudgedConfig();
      latest = { config, review: reviewConfig(config, known) };
      const report = latest.review.report();
      const file = dotenvFile(config.view.codexHome);
      const more = [
        ...olderCodexWarnings(config),
        ...((await isTracked(file, env)) ? [warning('dotenv-tracked', { file })] : []),
        ...(report.loads ? (await secrets()).leftOver(config) : []),
      ];
      return { ...report, problems: [...report.problems, ...more.map((one) => ({ ...one, fixes: [] }))] };
    },

    async 'doctor.fix'({ fix, ...writing }) {
      const known = await background();
      return editAsIs(writing, (config) => {
        const review = latest && isSameConfig(latest.config, config) ? latest.review : reviewConfig(config, known);
        return fix === undefined ? review.planSafe() : review.planFix(fix);
      });
    },
  };
  return { handlers };
}
