import { childVariables, pickVariables } from '../config/variables.ts';
import { ProblemError, problem, refuse } from '../contract/problem.ts';
import { unlessAborted, within } from '../system/deadline.ts';
import { echoesOf, secretsOf } from '../system/masking.ts';
import { ProcessTree } from '../system/process-tree.ts';
import type { Launch } from './launch.ts';
import { isFields } from './peer.ts';
import { readUpTo } from './streams.ts';

type Header = readonly [name: string, value: string];

const HELPER_TIMEOUT_SEC = 10;
const HELPER_OUTPUT_LIMIT = 64 * 1024;
const NOT_FOR_HELPERS = `accept connection content-encoding content-length content-type host keep-alive last-event-id
  mcp-protocol-version mcp-session-id origin proxy-connection referer te trailer transfer-encoding upgrade`.split(
  /\s+/,
);

function isValid(header: readonly [string, unknown]): header is Header {
  const [name, value] = header;
  return /^[\w!#$%&'*+.^`|~-]+$/.test(name) && typeof value === 'string' && !/(?!\t)\p{Cc}/u.test(value);
}

function parseHelperOutput(output: string): Header[] {
  let printed: unknown;
  try {
    printed = JSON.parse(output);
  } catch {
    // The parser's message would quote the output, which is secret.
  }
  const headers = isFields(printed) ? Object.entries(printed) : refuse('headers-helper-output');
  const names = new Set(headers.map(([name]) => name.toLowerCase()));
  const reserved = NOT_FOR_HELPERS.find((name) => names.has(name));
  if (reserved) refuse('headers-helper-reserved', { header: reserved });
  return headers.every(isValid) && names.size === headers.length
    ? (headers as Header[])
    : refuse('headers-helper-output');
}

/** The helper is a shell line that prints a JSON object. One that is given variables is a program's path instead. */
async function runHelper(command: string, launch: Launch): Promise<Header[]> {
  const { settings, folder, variables, log, timings, signal } = launch;
  const names = settings.http_headers_helper_env_vars ?? [];
  log.hide(echoesOf(secretsOf({}, pickVariables(variables, names))));
  const tree = new ProcessTree({
    command,
    args: [],
    shell: names.length === 0,
    cwd: folder,
    env: childVariables(variables, names),
  });
  tree.stdin.end();
  // Its stderr may hold the very secrets that it failed to print, which nothing could then mask.
  tree.stderr.resume();
  async function finish(): Promise<Header[]> {
    const { bytes, isCut } = await readUpTo(tree.stdout, HELPER_OUTPUT_LIMIT);
    if (isCut) refuse('headers-helper-output');
    const exit = await tree.exited;
    const exitCode = 'code' in exit ? (exit.code ?? undefined) : undefined;
    if (exitCode !== 0) throw new ProblemError({ ...problem('headers-helper-failed'), evidence: { exitCode } });
    return parseHelperOutput(bytes.toString());
  }
  try {
    const late = problem('headers-helper-timeout', { seconds: HELPER_TIMEOUT_SEC });
    return await within(HELPER_TIMEOUT_SEC * 1000, late, signal, (deadline) => unlessAborted(finish(), deadline));
  } finally {
    await tree.stop(timings);
  }
}

function bearerHeader({ settings, variables }: Launch): Header[] {
  const variable = settings.bearer_token_env_var;
  if (variable === undefined) return [];
  const token = variables(variable) ?? refuse('token-unset', { variable });
  if (token === '') refuse('token-empty', { variable });
  const header = ['authorization', `Bearer ${token}`] as const;
  return isValid(header) ? [header] : refuse('token-invalid', { variable });
}

/** The headers of every request, by lower-case name. Like Codex, it leaves out a configured one that is not valid. */
export async function resolveHeaders(launch: Launch): Promise<Map<string, string>> {
  const { settings, variables, log, seen } = launch;
  const { http_headers = {}, env_http_headers = {}, http_headers_helper: helper } = settings;
  log.hide(echoesOf(secretsOf(settings)));
  const bearer = bearerHeader(launch);
  const fromVariables = Object.entries(env_http_headers)
    .map(([name, variable]): Header => [name, variables(variable) ?? ''])
    .filter(([, value]) => value.trim());
  const fromHelper = helper ? await runHelper(helper, launch) : [];
  // A value that is kept out of the config is a secret, whatever its header is called.
  log.hide([...fromVariables, ...fromHelper, ...bearer].flatMap(([, token]) => echoesOf(secretsOf({}, { token }))));
  // The helper's headers override all others except this one.
  const helperToken = fromHelper.filter(([name]) => name.toLowerCase() === 'authorization');
  const helperRest = fromHelper.filter((header) => !helperToken.includes(header));
  const headers = [...helperToken, ...Object.entries(http_headers), ...fromVariables, ...helperRest, ...bearer].filter(
    isValid,
  );
  const sent = new Map(headers.map(([name, value]) => [name.toLowerCase(), Buffer.from(value).toString('latin1')]));
  const leftOut = [
    ...Object.entries(env_http_headers).map(([header, name]) => ({
      header,
      ...(!variables(name)?.trim() && { variable: name }),
    })),
    ...Object.keys(http_headers).map((header) => ({ header })),
  ].filter(({ header }) => !sent.has(header.toLowerCase()));
  if (leftOut.length > 0) seen.headersLeftOut = leftOut;
  return sent;
}
