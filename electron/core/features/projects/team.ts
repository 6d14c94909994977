import { existsSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { knownProjects } from '../../config/known-views.ts';
import { serverNamed } from '../../config/lookup.ts';
import { planServerSwitch } from '../../config/plans/switches.ts';
import { folderOf, inEachCheckout, projectFile } from '../../config/project.ts';
import { readSource } from '../../config/source.ts';
import { editsOf } from '../../config/team/choices.ts';
import { isExcluded, setExcluded, siblingsOf, standingsOf } from '../../config/team/standing.ts';
import { askToMakeWhole, makeWhole } from '../../config/team/whole.ts';
import type { Handlers } from '../../contract/commands/index.ts';
import { spellPath } from '../../contract/key-path.ts';
import { phrase } from '../../contract/messages/index.ts';
import { ProblemError, refuse, warning } from '../../contract/problem.ts';
import { isAgreed } from '../../contract/questions.ts';
import { isProfileName } from '../../contract/scopes.ts';
import type { Edit } from '../../runtime/editing/editor.ts';
import type { Events } from '../../runtime/events.ts';
import type { PreferenceStore } from '../../runtime/preferences.ts';
import { readPrivateChoices, updatePrivateChoices } from '../../runtime/private-choices.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import type { Variables } from '../../system/environment.ts';
import { gridOf, planFollow } from './grid.ts';
import { lint, secretsInFile } from './lint.ts';
import { missingChoices, noticesOf, partialForOthers } from './notices.ts';

export type TeamOptions = {
  readonly workspace: Workspace;
  readonly preferences: PreferenceStore;
  readonly events: Events;
  readonly env: Variables;
  readonly dataFolder: string;
  readonly edit: Edit;
};

type Name = `projects.${'grid' | 'switch' | 'notices' | 'share' | 'reapply' | 'forget' | 'lint'}`;

/** Sharing is all about git, about the worktrees' files and about a second definition of the user's server. */
const IMPLIED = ['tracked', 'other-files', 'overlap'] as const;

/** An edit of a project's file, whichever project is in view. */
function within(file: string): Pick<Parameters<Edit>[0], 'scope' | 'within'> {
  return { scope: 'project', within: { project: folderOf(file) } };
}

/** The commands about what each project's files hold, for the user alone or for the team. */
export function teamHandlers(options: TeamOptions): Pick<Handlers<'projects'>, Name> {
  const { workspace, preferences, events, env, dataFolder, edit } = options;
  const surroundings = (): Parameters<typeof noticesOf>[1] => ({
    view: workspace.config().view,
    env,
    remembered: readPrivateChoices(dataFolder),
  });

  /** Each is followed by its worktrees. */
  function knownFolders(): string[] {
    const config = workspace.config();
    const folders = knownProjects(config, preferences.get().knownFolders ?? []).filter(
      (folder) => existsSync(folder) && dirname(projectFile(folder)) !== config.view.codexHome,
    );
    return [...new Set(folders.sort().flatMap(inEachCheckout))];
  }

  function filesInView(): string[] {
    const { layers, ignored } = workspace.config();
    return [...layers, ...ignored].flatMap(({ kind, file }) => (kind === 'project' ? file : []));
  }

  /** The named file, or else those in view, the nearest first. */
  function filesFor(file: string | undefined): string[] {
    if (file === undefined) return filesInView().length > 0 ? filesInView().reverse() : refuse('no-project');
    const isKnown = filesInView().includes(file) || knownFolders().map(projectFile).includes(file);
    return isKnown ? [file] : refuse('not-a-config-file', { file });
  }

  return {
    'projects.grid': () => gridOf(workspace.config(), knownFolders(), env),

    'projects.switch'({ project, profile, server: name, enabled, ...writing }) {
      if (project !== null && !existsSync(`${project}/`)) refuse('no-such-folder', { folder: project });
      if (profile !== null && !isProfileName(profile)) refuse('bad-profile', { profile });
      const scope = project !== null ? 'project' : profile !== null ? 'profile' : 'user';
      const place = { project: project ?? undefined, profile: profile ?? undefined };
      return edit({ ...writing, scope, within: place }, (config) => {
        const server = serverNamed(config, name);
        return enabled === null ? planFollow(config, server, scope) : planServerSwitch(config, server, enabled, scope);
      });
    },

    async 'projects.notices'({ all }) {
      const known = surroundings();
      const files = new Set([...filesInView(), ...(all ? knownFolders().map(projectFile) : [])]);
      const ignored = (all ? [] : workspace.config().ignored)
        .filter(({ bytes }) => bytes)
        .map(({ file }) => warning('project-file-ignored', { file, folder: folderOf(file) }));
      return [...ignored, ...(await Promise.all(Array.from(files, (file) => noticesOf(file, known)))).flat()];
    },

    async 'projects.share'({ file: named, ...writing }) {
      const file = filesFor(named).find((one) => existsSync(one)) ?? refuse('nothing-to-share');
      const standings = await standingsOf([file, ...siblingsOf(file).filter((one) => existsSync(one))], env);
      const isPrivate = standings.get(file) === 'ignored';
      if (isPrivate && !isExcluded(file)) refuse('ignored-by-own-rule', { file });
      // One exclusion covers every checkout, so git comes to see all their copies at once.
      const files = isPrivate ? [...standings.keys()].filter((one) => standings.get(one) === 'ignored') : [file];
      const [secret] = isPrivate ? files.flatMap((one) => secretsInFile(readSource(one))) : [];
      if (secret) throw new ProblemError(secret);

      const partial = await Promise.all(files.map((one) => partialForOthers(one, env)));
      const outcome = await edit(
        { ...writing, ...within(file), confirmed: [...(writing.confirmed ?? []), ...IMPLIED] },
        ({ view }) => {
          const wholes = files.flatMap((one, index) => makeWhole(one, partial[index] ?? [], view, readSource));
          const question = askToMakeWhole(wholes);
          if (wholes.length > 0 && !writing.dryRun && !isAgreed(question, writing)) throw new ProblemError(question);
          return {
            change: phrase(isPrivate ? 'change.shared-with-team' : 'change.made-whole'),
            rewrites: wholes.map(({ file, edits }) => ({ file, edits })),
            notes: () => [...wholes.flatMap(({ notes }) => notes), warning('commit-to-share', { file })],
          };
        },
      );
      if (outcome.kind !== 'unchanged' || !isPrivate) return outcome;

      // The file loads by itself as it is, so only the exclusion has to go.
      const common = {
        change: outcome.change,
        audience: 'team',
        notes: [warning('commit-to-share', { file })],
      } as const;
      if (writing.dryRun) return { ...common, kind: 'preview', diff: [] };
      setExcluded(file, false);
      const layers = [{ kind: 'project', file }] as const;
      const shared = { ...common, kind: 'applied', entry: null, layers, delivery: 'pending', verified: false } as const;
      events.emit({ type: 'outcome', outcome: shared });
      return shared;
    },

    async 'projects.reapply'({ file: named, ...writing }) {
      const known = surroundings();
      const files = filesFor(named);
      const missing = await Promise.all(files.map((file) => missingChoices(file, known)));
      return edit({ ...writing, ...within(files[0] ?? '') }, () => ({
        change: phrase('change.choices-reapplied'),
        rewrites: files.map((file, index) => ({ file, edits: editsOf(readSource(file), missing[index] ?? []) })),
      }));
    },

    async 'projects.forget'({ file: named }) {
      const known = surroundings();
      for (const file of filesFor(named)) {
        const missing = (await missingChoices(file, known)).map(({ path }) => spellPath(path));
        if (missing.length === 0) continue;
        await updatePrivateChoices(dataFolder, (all) =>
          all.set(
            file,
            (all.get(file) ?? []).filter(({ path }) => !missing.includes(spellPath(path))),
          ),
        );
      }
    },

    'projects.lint'({ folder }) {
      if (!existsSync(`${folder}/`)) refuse('no-such-folder', { folder });
      return lint(realpathSync.native(folder), workspace.config().view.codexHome, env);
    },
  };
}
