import { lookupOf } from '../../config/keychain-folder.ts';
import type { Server } from '../../config/server.ts';
import { isMarker, nameOf } from '../../config/wrappers/keychain.ts';
import { BUS_VARIABLE } from '../../system/keychain-tool.ts';
import { variableNamed } from './offer.ts';

/**
 * A server's settings for someone who lacks this keychain: each key that it fetches becomes a variable. Codex fills no
 * variable into an argument, so a key there becomes a stand-in, which an import asks about.
 */
export function withKeysByName(codexHome: string, server: Server): Server['settings'] {
  const lookup = lookupOf(codexHome, server);
  if (!lookup) return server.settings;
  const { http_headers_helper: _helper, http_headers_helper_env_vars: _given, ...settings } = server.settings;
  const targets = lookup.keys.map(({ target }) => target);
  if (settings.url === undefined) {
    const own = (settings.env_vars ?? []).filter((name) => name !== BUS_VARIABLE || !lookup.added);
    const markers = targets.filter(isMarker);
    const byName = (arg: string): string =>
      markers.reduce((text, one) => text.replace(one, `<YOUR_${nameOf(one)}>`), arg);
    const env_vars = [...own, ...targets.filter((target) => !isMarker(target))];
    return { ...settings, args: settings.args?.map(byName), env_vars };
  }
  const headers = targets.filter((header) => !/^authorization$/i.test(header));
  const named = Object.fromEntries(headers.map((header) => [header, variableNamed(server.name, header)]));
  return {
    ...settings,
    ...(headers.length < targets.length && { bearer_token_env_var: variableNamed(server.name, 'token') }),
    env_http_headers: { ...named, ...settings.env_http_headers },
  };
}
