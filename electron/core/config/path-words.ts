import { isAbsolute } from 'node:path';

const SCRIPT = /\.(?:[cm]?[jt]s|py|rb|php|sh|ps1|jar|dll|csproj)$/i;
const DATA_FILE = /\.(?:json|ya?ml|toml|env)$/i;

export function isScript(path: string): boolean {
  return SCRIPT.test(path);
}

/** `~` and `$VAR` are not relative to anything: Codex leaves them as they are, so they fail in every folder. */
export function isRelative(path: string): boolean {
  return path !== '' && !isAbsolute(path) && !/^[~$%]/.test(path);
}

/** A package or an image also has a slash in its name, so a slash alone does not make a path. */
export function looksLikePath(word: string): boolean {
  return isAbsolute(word) || /^\.\.?[\\/]/.test(word) || isScript(word) || DATA_FILE.test(word);
}
