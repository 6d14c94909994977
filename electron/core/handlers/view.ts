import { existsSync, realpathSync } from 'node:fs';
import { knownProjects } from '../config/known-views.ts';
import { mergeLayers, profilesOf } from '../config/layers.ts';
import { findProject } from '../config/project.ts';
import { refuse } from '../contract/problem.ts';
import { isProfileName } from '../contract/scopes.ts';
import { withItems } from '../runtime/preferences.ts';
import type { Handlers } from './handler.ts';

export const handlers: Handlers = {
  'projects.options'({ workspace, preferences }) {
    const config = workspace.config();
    const outer = mergeLayers(config.layers.filter(({ kind }) => kind !== 'project'));
    const folders = knownProjects(config, preferences.get().knownFolders ?? []).filter((folder) => existsSync(folder));
    return {
      projects: folders.sort().map((folder) => ({ folder, trust: findProject(folder, outer).trustOf(folder).level })),
      profiles: profilesOf(config.view.codexHome),
    };
  },

  async 'projects.choose'({ workspace, preferences, publish }, { project: folder, profile }) {
    if (folder !== null && !existsSync(`${folder}/`)) refuse('no-such-folder', { folder });
    if (profile !== null && !isProfileName(profile)) refuse('bad-profile', { profile });
    const project = folder === null ? undefined : realpathSync.native(folder);
    preferences.update(({ knownFolders }) => ({
      view: { project, profile: profile ?? undefined, held: folder !== null || profile !== null },
      knownFolders: withItems(knownFolders, ...(project ? [project] : [])),
    }));
    if (workspace.reload()) void workspace.judge();
    await publish();
  },

  'projects.browse': ({ host }) => host.desktop?.chooseFolder() ?? null,
};
