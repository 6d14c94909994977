import { knownProjects } from '../../config/known-views.ts';
import { mergeLayers, profilesOf, readStack, type View } from '../../config/layers.ts';
import { loadConfig } from '../../config/load.ts';
import { readSource } from '../../config/source.ts';
import { type TomlTable, valueAt } from '../../config/toml/values.ts';
import type { Launch } from './identity.ts';

/** A thread launches its servers together, and one reading of the files serves them all. */
const READING_MS = 200;

/**
 * Tells whether Codex may require a launch. The launch does not say which profile is in use, nor which project if the
 * server has a `cwd`, so then any of them counts.
 */
export function requiredTeller(home: () => Pick<View, 'codexHome' | 'systemFolder'>): (launch: Launch) => boolean {
  const readings = new Map<string | undefined, TomlTable[]>();

  function read(folder: string | undefined): TomlTable[] {
    const { codexHome, systemFolder } = home();
    const view = { codexHome, systemFolder };
    const projects = folder === undefined ? [undefined, ...knownProjects(loadConfig(view), [])] : [folder];
    const merged = [undefined, ...profilesOf(codexHome)].flatMap((profile) =>
      projects.map((project) => mergeLayers(readStack({ ...view, project, profile }, readSource).layers)),
    );
    readings.set(folder, merged);
    setTimeout(() => readings.delete(folder), READING_MS).unref();
    return merged;
  }

  return ({ server: { name, settings }, request }) => {
    const folder = settings.cwd === undefined ? request.cwd : undefined;
    return (readings.get(folder) ?? read(folder)).some((table) => valueAt(table, ['mcp_servers', name, 'required']));
  };
}
