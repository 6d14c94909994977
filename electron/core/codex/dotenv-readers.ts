import { dotenvValues } from '../config/dotenv-file.ts';
import { variablesRead } from '../config/server.ts';
import { dotenvText } from '../config/variables.ts';
import { writtenSettings } from '../config/written-settings.ts';
import { readCodexLayers } from './app-server.ts';
import type { CodexRpc } from './rpc.ts';

/** The variables of `.env` that a server reads in any of the folders, which may be projects that Patchbay never saw. */
export async function dotenvVariablesRead(
  rpc: CodexRpc,
  codexHome: string,
  folders: readonly string[],
): Promise<string[]> {
  const layers = await Promise.all([...new Set(folders)].map((folder) => readCodexLayers(rpc, folder)));
  const read = layers
    .flat()
    .flatMap(({ config }) => writtenSettings(config))
    .flatMap(([, settings]) => variablesRead(settings));
  return [...dotenvValues(dotenvText(codexHome)).keys()].filter((variable) => read.includes(variable));
}
