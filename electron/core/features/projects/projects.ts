import { existsSync, realpathSync } from 'node:fs';
import { judgeIfTrusted } from '../../codex/judge.ts';
import { knownProjects } from '../../config/known-views.ts';
import { mergeLayers, profilesOf } from '../../config/layers.ts';
import { type Config, loadConfig } from '../../config/load.ts';
import { brokenBySharing } from '../../config/plans/sharing-obstacles.ts';
import { findProject } from '../../config/project.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import { describePlacedProblem } from '../../contract/describe.ts';
import { ProblemError, refuse } from '../../contract/problem.ts';
import { isProfileName, type NamedScope } from '../../contract/scopes.ts';
import type { AutoStart } from '../../runtime/auto-start.ts';
import { withItems } from '../../runtime/preferences.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import { type TeamOptions, teamHandlers } from './team.ts';
import { planTrust, trustKeys } from './trust.ts';
import { reviewTrust } from './trust-review.ts';

type Options = TeamOptions & {
  readonly autoStart: AutoStart;
  readonly home: string;
  chooseFolder?(startIn: string): Promise<string | null>;
};

/** A project's files hold more than MCP settings, and only Codex knows whether it would load the rest. */
async function keepLoadable(workspace: Workspace): Promise<void> {
  const codex = await workspace.codex();
  const judgement = codex && (await judgeIfTrusted(codex, trustKeys(workspace.config())));
  if (judgement?.kind === 'rejects') refuse('would-break-codex', { reason: describePlacedProblem(judgement.problem) });
}

/** A project's `command` or `args` would get mixed with those of the launcher. */
function keepSharedStarting(config: Config): void {
  const trusted = loadConfig({ ...config.view, asIfTrusted: true });
  for (const { name } of config.servers.filter(({ wrappers }) => wrappers?.launcher)) {
    const cause = brokenBySharing(trusted, name);
    if (cause) throw new ProblemError({ ...cause, severity: 'error' });
  }
}

type Chosen = { readonly project?: string; readonly profile?: string; readonly scope?: NamedScope };

/** A scope was chosen for one project or profile, and must not send edits to the next. */
function scopeKept({ scope, ...before }: Chosen = {}, now: Chosen): NamedScope | undefined {
  const [project, profile] = [now.project === before.project, now.profile === before.profile];
  return scope && { project, profile, user: project && profile }[scope] ? scope : undefined;
}

export function createProjects(options: Options): Feature<'projects'> {
  const { workspace, preferences, events, autoStart, home, edit, chooseFolder } = options;
  const handlers: Handlers<'projects'> = {
    ...teamHandlers(options),

    'projects.options'() {
      const config = workspace.config();
      const outer = mergeLayers(config.layers.filter(({ kind }) => kind !== 'project'));
      const folders = knownProjects(config, preferences.get().knownFolders ?? []).filter((folder) =>
        existsSync(folder),
      );
      return {
        projects: folders.sort().map((folder) => ({ folder, trust: findProject(folder, outer).trustOf(folder).level })),
        profiles: profilesOf(config.view.codexHome),
      };
    },

    async 'projects.choose'({ project: folder, profile }) {
      if (folder !== null && !existsSync(`${folder}/`)) refuse('no-such-folder', { folder });
      if (profile !== null && !isProfileName(profile)) refuse('bad-profile', { profile });
      const project = folder === null ? undefined : realpathSync.native(folder);
      const next = { project, profile: profile ?? undefined };
      await preferences.update(({ view, knownFolders }) => ({
        view: { ...next, scope: scopeKept(view, next), held: folder !== null || profile !== null },
        knownFolders: withItems(knownFolders, ...(project ? [project] : [])),
      }));
      if (workspace.reload()) void workspace.judge();
      await events.publish();
    },

    async 'projects.chooseScope'({ scope }) {
      await preferences.update(({ view }) => ({ view: { ...view, scope } }));
      await events.publish();
    },

    'projects.browse': () => chooseFolder?.(workspace.where().folder) ?? null,

    'projects.review'() {
      workspace.reload();
      return reviewTrust(workspace.config());
    },

    async 'projects.trust'({ trusted, ...writing }) {
      if (trusted) await keepLoadable(workspace);
      // Trusting a project is consent for Codex to run its servers, not for Patchbay to start them at once.
      await autoStart.hold();
      return edit(writing, (config) => {
        if (trusted) keepSharedStarting(config);
        return planTrust(config, trusted);
      });
    },

    async 'projects.dependents'() {
      const [{ agentsOf }, { skillsOf }] = await Promise.all([import('./agents.ts'), import('./skills.ts')]);
      return { agents: agentsOf(workspace.config()), skills: skillsOf(workspace.config(), home) };
    },
  };
  return { handlers };
}
