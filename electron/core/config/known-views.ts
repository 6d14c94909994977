import { isAbsolute } from 'node:path';
import { profilesOf, type Reader, readStack, type Stack } from './layers.ts';
import type { Config } from './load.ts';
import { nestedProjects } from './nested-projects.ts';
import { worktreesOf } from './project.ts';
import { isTable } from './toml/values.ts';

/** The folders under Codex's `projects`, and those that Patchbay has been pointed at. */
export function knownProjects({ merged }: Config, remembered: readonly string[]): string[] {
  const listed = Object.keys(isTable(merged.projects) ? merged.projects : {});
  return [...new Set([...listed, ...remembered])].filter((folder) => isAbsolute(folder));
}

/** Every way in which Codex is known to read this home: with each profile or none, in each project or none. */
export function knownStacks(config: Config, remembered: readonly string[], read: Reader): Stack[] {
  const { codexHome, systemFolder, project: current, profile: chosen } = config.view;
  const folders = knownProjects(config, current ? [current, ...remembered] : remembered);
  const nested = [...nestedProjects(folders), ...(current ? nestedProjects([current]) : [])];
  const projects = [...new Set([...folders, ...folders.flatMap(worktreesOf), ...nested])].filter((project) =>
    readStack({ codexHome, systemFolder, project, asIfTrusted: true }, read).layers.some(
      ({ kind, bytes }) => kind === 'project' && bytes,
    ),
  );
  return [...new Set([undefined, chosen, ...profilesOf(codexHome)])].flatMap((profile) =>
    [undefined, ...projects].map((project) => readStack({ codexHome, systemFolder, project, profile }, read)),
  );
}
