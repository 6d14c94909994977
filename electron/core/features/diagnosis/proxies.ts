import { join } from 'node:path';
import { commandOf, homeOf, type LaunchContext, withheld } from './launch-context.ts';
import { shortText } from './paths.ts';
import { fetchesPackage, programName } from './runners.ts';

export const PROXIES =
  'HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY http_proxy https_proxy all_proxy no_proxy npm_config_proxy npm_config_https_proxy';

function namesProxy(variable: string): boolean {
  return /^(?:https?|all|npm_config(?:_https)?)_proxy$/i.test(variable);
}

function knowsProxy(context: LaunchContext): boolean {
  const { command, env } = commandOf(context);
  const npmrc = /^(?:uvx?|pipx)$/.test(programName(command)) ? '' : shortText(join(homeOf(context), '.npmrc'));
  return Object.keys(env).some(namesProxy) || /^\s*(?:https-)?proxy\s*=/m.test(npmrc);
}

/** The proxy variables that a runner lacks. Where only the proxy leads out, it retries in silence for minutes. */
export function withheldProxies(context: LaunchContext): string[] {
  const names = fetchesPackage(context) ? withheld(context, PROXIES.split(' ')) : [];
  return names.some(namesProxy) && !knowsProxy(context) ? names : [];
}
