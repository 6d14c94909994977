import { existsSync } from 'node:fs';
import { dotenvFile } from '../../config/dotenv-file.ts';
import { storedItems } from '../../config/keychain-folder.ts';
import { type Config, isSameConfig } from '../../config/load.ts';
import { olderCodexWarnings } from '../../config/older-codex.ts';
import { unreadPlugins } from '../../config/plugins.ts';
import { configuredTools, type Server } from '../../config/server.ts';
import { isLarge } from '../../config/source.ts';
import { type CodexVariables, codexVariables } from '../../config/variables.ts';
import { hasLauncher } from '../../config/wrappers/nesting.ts';
import type { History } from '../../config/writing/history.ts';
import type { LastFailure } from '../../contract/commands/doctor.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import { type Problem, warning } from '../../contract/problem.ts';
import type { CheckResult } from '../../contract/server-status.ts';
import type { Edit } from '../../runtime/editing/editor.ts';
import type { Memory } from '../../runtime/memory/memory.ts';
import { lastFailure, lastStart } from '../../runtime/memory/results.ts';
import type { PreferenceStore } from '../../runtime/preferences.ts';
import { readPrivateChoices } from '../../runtime/private-choices.ts';
import type { Supervisor } from '../../runtime/supervision/supervisor.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import type { Variables } from '../../system/environment.ts';
import type { Diagnosis } from '../diagnosis/diagnosis.ts';
import type { Secrets } from '../secrets/secrets.ts';
import type { Review, ReviewOptions } from './review.ts';
import { findMisleading, type OfferedTools } from './settings/misleading.ts';
import { hasEscapedPath } from './syntax/backslashes.ts';

type Options = {
  readonly workspace: Workspace;
  readonly preferences: PreferenceStore;
  readonly memory: Memory;
  readonly env: Variables;
  readonly home: string;
  readonly dataFolder: string;
  readonly editAsIs: Edit;
  history(): History;
  supervisor(): Promise<Supervisor>;
  secrets(): Promise<Secrets>;
  diagnosis(): Promise<Pick<Diagnosis, 'problemsOf'>>;
  projects(): Promise<Feature<'projects'>>;
};

/** False where an examination would find nothing in this view. `list` asks this first, since an examination takes long to load. */
async function mayMislead(config: Config, offeredBy: OfferedTools, variables: CodexVariables): Promise<boolean> {
  const launched = config.servers.filter(({ name }) => hasLauncher(config, name));
  const sharing = launched.length > 0 && (await import('../../config/plans/sharing-obstacles.ts'));
  return (
    config.layers.some(({ text }) => hasEscapedPath(text)) ||
    (sharing && launched.some(({ name }) => sharing.brokenBySharing(config, name))) ||
    findMisleading(config, offeredBy, variables).length > 0
  );
}

export function createDoctor({
  workspace,
  preferences,
  memory,
  env,
  home,
  dataFolder,
  editAsIs,
  history,
  supervisor,
  secrets,
  diagnosis,
  projects,
}: Options): Feature<'doctor'> {
  /** The window previews each fix of the report that it shows, and they all share its examination. */
  let latest: { readonly config: Config; readonly review: Review } | undefined;

  async function variables(): Promise<CodexVariables> {
    return codexVariables((await workspace.environment()).variables, workspace.config().view.codexHome);
  }

  async function background(): Promise<ReviewOptions> {
    workspace.reload();
    const [judgement, { currentTools }] = await Promise.all([workspace.judgement(), supervisor()]);
    return {
      home,
      dataFolder,
      history: history(),
      remembered: preferences.get().knownFolders,
      offeredBy: currentTools,
      variables: await variables(),
      rejection: judgement.kind === 'rejects' ? judgement.problem : undefined,
      isAccepted: judgement.kind === 'loads',
    };
  }

  async function misleading(config: Config): Promise<Problem[]> {
    const known = await variables();
    function offeredBy(name: string): readonly string[] | null {
      const server = config.servers.find((one) => one.name === name);
      const { outline } =
        server && configuredTools(server.settings).length > 0 ? lastStart(memory, server, workspace.where()) : {};
      return outline && !outline.isOutdated ? outline.toolNames : null;
    }
    if (!(await mayMislead(config, offeredBy, known))) return [];
    return (await import('./review.ts')).warningsOf(config, { offeredBy, variables: known });
  }

  /** Which keys are left over is known only of a config that loads. */
  async function aboutKeys(config: Config, loads = true): Promise<Problem[]> {
    const { codexHome } = config.view;
    const file = dotenvFile(codexHome);
    if (!existsSync(file) && storedItems(codexHome).length === 0) return [];
    const { isTracked } = await import('../../runtime/editing/tracked.ts');
    return [
      ...((await isTracked(file, env)) ? [warning('dotenv-tracked', { file })] : []),
      ...(loads ? (await secrets()).leftOver(config) : []),
    ];
  }

  async function describeFailure(server: Server, result: CheckResult, withFixes = false): Promise<LastFailure> {
    const { name, settings } = server;
    const problems = withFixes ? await (await diagnosis()).problemsOf(server, result) : result.problems;
    return { name, status: result.status, at: result.at, required: settings.required ?? false, problems };
  }

  const handlers: Handlers<'doctor'> = {
    async 'doctor.glance'() {
      const config = workspace.unjudgedConfig();
      const large = config.layers.find(isLarge);
      if (large) return [{ ...warning('too-large-for-list'), place: { file: large.file } }];
      const hasProjectFiles = [...config.layers, ...config.ignored].some(
        ({ kind, bytes }) => kind === 'project' && bytes,
      );
      const mayHaveNotices = hasProjectFiles || readPrivateChoices(dataFolder).size > 0;
      const found = await Promise.all([
        misleading(config),
        aboutKeys(config),
        mayHaveNotices ? (await projects()).handlers['projects.notices']({}) : [],
      ]);
      return found.flat();
    },

    'doctor.failures': ({ withFixes }) =>
      Promise.all(
        workspace.config().servers.flatMap((server) => {
          const result = server.enabled && lastFailure(memory, server, workspace.where());
          return result ? describeFailure(server, result, withFixes) : [];
        }),
      ),

    async 'doctor.examine'() {
      const [known, { reviewConfig }] = await Promise.all([background(), import('./review.ts')]);
      const config = workspace.unjudgedConfig();
      latest = { config, review: reviewConfig(config, known) };
      const report = latest.review.report();
      const more = [
        ...olderCodexWarnings(config),
        ...unreadPlugins(config.merged, config.plugins),
        ...(await aboutKeys(config, report.loads)),
      ];
      return { ...report, problems: [...report.problems, ...more.map((one) => ({ ...one, fixes: [] }))] };
    },

    async 'doctor.fix'({ fix, ...writing }) {
      const [known, { reviewConfig }] = await Promise.all([background(), import('./review.ts')]);
      const storeKeys = await (await secrets()).storingStrayKeys();
      return editAsIs(writing, (config, stacks) => {
        const review = latest && isSameConfig(latest.config, config) ? latest.review : reviewConfig(config, known);
        return fix === undefined
          ? review.planSafe()
          : review.planFix(fix, (paths) => storeKeys(config, stacks(), paths));
      });
    },
  };
  return { handlers };
}
