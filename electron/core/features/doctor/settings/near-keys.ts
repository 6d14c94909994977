import { distance } from 'fastest-levenshtein';

/** What other clients, or habit, call Codex's keys. */
const ALIASES = new Map(
  Object.entries({
    cmd: 'command',
    arguments: 'args',
    environment: 'env',
    workingdirectory: 'cwd',
    serverurl: 'url',
    httpurl: 'url',
    headers: 'http_headers',
    timeout: 'tool_timeout_sec',
    includetools: 'enabled_tools',
    allowedtools: 'enabled_tools',
    excludetools: 'disabled_tools',
    approvalmode: 'default_tools_approval_mode',
  }),
);

function letters(key: string): string {
  return key.toLowerCase().replace(/[-_ ]/g, '');
}

/** The key that an unknown one stands for. Stricter than a hint after a typed command, since it leads to an edit. */
export function meantKey(key: string, known: readonly string[]): { key: string; isTypo: boolean } | undefined {
  const typed = letters(key);
  const alias = ALIASES.get(typed);
  if (alias && known.includes(alias)) return { key: alias, isTypo: false };
  const [best] = known
    .map((one) => ({ key: one, apart: distance(typed, letters(one)) }))
    .sort((a, b) => a.apart - b.apart);
  if (!best || best.apart > (typed.length > 10 ? 4 : typed.length > 5 ? 2 : 1)) return undefined;
  // `tool_timeout_ms` is as close to `tool_timeout_sec` as a typo, and means something else.
  return { key: best.key, isTypo: best.apart <= 2 && typed.endsWith('ms') === best.key.endsWith('_ms') };
}
