// Plays generated behaviours to Codex and to Patchbay. Their texts are Latin-1, so that they can hold any byte.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { expect } from 'vitest';
import { createSupervisor } from '../../../electron/core/runtime/supervision/supervisor.ts';
import { startAppServer } from '../../support/codex.ts';
import { createScratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';
import { supervision } from '../../support/supervision.ts';
import { ID } from './behaviours.ts';
import { asServers } from './supervise.ts';

const TIMEOUT_SEC = 6;

const quoted = (text) => `'${text.replaceAll("'", `'\\''`).replaceAll(ID, `'"$id"'`)}'`;

/** A shell script starts far quicker than Node, so that hundreds of them can run at once. */
function shellServer(script) {
  const cases = Object.entries(script).map(([method, { first = ':', before, text, end = '\n', after }]) => {
    const output = [before === undefined ? '' : `${before}\n`, text, end, after ? `${after}\n` : ''].join('');
    return `*'"method":"${method}"'*) ${first}; printf %s ${quoted(output)};;`;
  });
  const findId = `id=\${line#*'"id":'}; id=\${id%%[!0-9]*}`;
  const loop = `while read -r line; do ${findId}; case $line in\n${cases.join('\n')}\nesac; done`;
  const { wrapperEnd } = Object.values(script).find((step) => step.wrapperEnd) ?? {};
  return Buffer.from(wrapperEnd ? `exec 3<&0; (${loop}) <&3 & ${wrapperEnd}` : loop, 'latin1');
}

function respond(response, step, id) {
  const { status = 200, events, lead = '', before, end = '\n\n', session, chunked, staysOpen } = step;
  const { type = events ? 'text/event-stream' : 'application/json' } = step;
  const data = (text) => text.replace(/^/gm, 'data: ');
  const text = events
    ? `${before === undefined ? '' : `${data(before)}\n\n`}${lead}${data(step.text)}${end}`
    : step.text;
  const body = Buffer.from(text.replaceAll(ID, id), 'latin1');
  response.statusCode = status;
  if (type) response.setHeader('content-type', type);
  if (session !== undefined) response.setHeader('mcp-session-id', session);
  if (!chunked && !staysOpen) return response.end(body);
  response.flushHeaders();
  response.write(body);
  if (!staysOpen) response.end();
}

async function serveOverHttp(behaviours) {
  const server = createServer(async (request, response) => {
    const { method, id } = JSON.parse((await readText(request)) || '{}');
    const step = behaviours[request.url.slice(1)]?.script[method];
    if (step) respond(response, step, id);
    else response.writeHead(request.method === 'POST' ? 202 : 405).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

async function askCodex(user, names, program) {
  const codex = await startAppServer(user, { program });
  const outcomes = () =>
    new Map(
      codex.notifications
        .filter(({ method, params }) => method === 'mcpServer/startupStatus/updated' && params.status !== 'starting')
        .map(({ params }) => [params.name, params]),
    );
  try {
    await codex.request('thread/start', { cwd: user.home });
    await expect.poll(() => outcomes().size, { timeout: 60_000, interval: 250 }).toBe(names.length);
    return outcomes();
  } finally {
    await codex.close();
  }
}

async function judgeOnce(behaviours, { program, version }) {
  const user = createScratch();
  const web = await serveOverHttp(behaviours);
  const servers = Object.fromEntries(
    behaviours.map(({ transport, script }, index) => {
      const settings = transport.includes('stdio')
        ? { command: 'sh', args: [user.write(`${index}.sh`, shellServer(script))] }
        : { url: `http://127.0.0.1:${web.address().port}/${index}` };
      return [`s${index}`, { ...settings, startup_timeout_sec: TIMEOUT_SEC }];
    }),
  );
  user.write(user.configFile, serversToml(servers));
  const names = Object.keys(servers);
  const supervisor = createSupervisor({
    ...supervision(user.env.PATCHBAY_HOME),
    resident: false,
    timings: { parallelStarts: names.length },
    codexHome: () => user.codexHome,
    codexVersion: async () => version,
    environment: async () => ({ source: 'process', variables: user.env }),
  });
  try {
    supervisor.sync(asServers(servers), { folder: user.home, isProject: false }, () => false);
    const [theirs, ...ours] = await Promise.all([askCodex(user, names, program), ...names.map(supervisor.check)]);
    return behaviours.map((behaviour, index) => {
      const [{ status, error }, result] = [theirs.get(names[index]), ours[index]];
      const said = `Codex: ${error ?? status}. Patchbay: ${result.status} ${result.problems.map(({ code }) => code)}`;
      return {
        ...behaviour,
        starts: status === 'ready',
        agreed: (status === 'ready') === (result.status === 'ready'),
        said,
      };
    });
  } finally {
    await supervisor.dispose();
    web.close();
    web.closeAllConnections();
    user.remove();
  }
}

/** A busy machine can make either judge time out, so a disagreement counts only if it comes again. */
export async function judgeBoth(behaviours, codex = {}) {
  const judged = await judgeOnce(behaviours, codex);
  const disputed = judged.filter(({ agreed }) => !agreed);
  const again = disputed.length > 0 ? await judgeOnce(disputed, codex) : [];
  return {
    started: judged.filter(({ starts }) => starts).length,
    disagreements: again.filter(({ agreed }) => !agreed).map(({ label, said }) => `${label} → ${said}`),
  };
}
