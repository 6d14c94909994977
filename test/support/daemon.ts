import { spawn } from 'node:child_process';
import { EventEmitter, on, once } from 'node:events';
import { existsSync, realpathSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { controlSocket } from '../../electron/core/codex/daemon.ts';
import { codexBinary } from './codex.ts';
import { startMockModel } from './mock-model.ts';
import type { Scratch } from './scratch.ts';

/** A client in the place of the user's terminal. It emits each message from Codex under its method or its id. */
async function connectTerminal(socket: string) {
  const webSocket = new WebSocket('ws://localhost/', {
    createConnection: () => connect(socket),
    perMessageDeflate: false,
  });
  const events = new EventEmitter().setMaxListeners(0);
  await once(webSocket, 'open');
  webSocket.on('error', () => {});
  webSocket.on('message', (data) => {
    const message = JSON.parse(data);
    events.emit(message.method ? 'call' : `reply ${message.id}`, message);
  });
  const send = (message: object) => webSocket.send(JSON.stringify(message));
  let nextId = 0;
  async function request(method: string, params?: object) {
    const id = nextId++;
    send({ id, method, params });
    const [{ result, error }] = await once(events, `reply ${id}`);
    if (error) throw new Error(error.message);
    return result;
  }
  await request('initialize', { clientInfo: { name: 'terminal', version: '0' } });
  send({ method: 'initialized' });
  return { request, send, events };
}

/**
 * The real Codex on the user's control socket, with a mock model and a terminal connected. It is the process that
 * `codex app-server daemon start` runs, without the 400 MB copy. Call `stop` before the user is removed.
 */
export async function startDaemon(user: Scratch, { plugins = false, beforeTerminal = async () => {} } = {}) {
  const model = await startMockModel();
  const args = ['app-server', '--listen', 'unix://', plugins ? '--enable' : '--disable', 'plugins', ...model.args];
  const child = spawn(codexBinary, [...args, '--disable', 'shell_snapshot'], {
    cwd: user.home,
    env: user.env,
    stdio: 'ignore',
  });
  const exited = once(child, 'exit');
  while (!existsSync(controlSocket(user.codexHome))) {
    if (child.exitCode !== null) throw new Error(`Codex exited with ${child.exitCode}`);
    await sleep(10);
  }
  const socket = realpathSync(controlSocket(user.codexHome));
  await beforeTerminal();
  const { request, send, events } = await connectTerminal(socket);

  /** Takes the parameters of `thread/start`, such as `cwd`, `model` and `config`, or of a fork or a resumption. */
  async function openThread(params: object = {}, method = 'thread/start') {
    // A turn waits only a second for an optional server, which a loaded machine can miss.
    const config = { mcp_optional_startup_grace_ms: 0, ...params.config };
    const started = await request(method, { cwd: user.home, ephemeral: true, ...params, config });
    const threadId = started.thread.id;
    return {
      id: threadId,
      /** Codex's answer, with the model, approval policy and sandbox that it settled on. */
      started,
      /** Calls a tool on the thread's own copy of a server, with no model and no approval. */
      call: (server: string, tool: string, args: object = {}) =>
        request('mcpServer/tool/call', { threadId, server, tool, arguments: args }),
      /** What Codex says of the thread's copy of a server. Asking wakes a copy that has put off starting. */
      async status(serverName: string) {
        const { data } = await request('mcpServerStatus/list', { threadId, serverName, detail: 'toolsAndAuthOnly' });
        return data[0]?.runtimeStatus;
      },
      /**
       * Runs a turn in which the model makes `calls`. Returns the bodies of Codex's requests to the model, each call's
       * output item, and the approval requests, to each of which `answer` gives `accept` or `decline`.
       */
      async turn(calls: object[] = [], answer = async (_approval) => 'accept') {
        const planned = model.plan(threadId, calls);
        const approvals = [];
        const messages = on(events, 'call');
        await request('turn/start', { threadId, input: [{ type: 'text', text: 'Go.' }] });
        for await (const [{ id, method, params }] of messages) {
          if (params?.threadId !== threadId) continue;
          if (method === 'turn/completed') {
            if (params.turn.error) throw new Error(params.turn.error.message);
            break;
          }
          if (method !== 'mcpServer/elicitation/request') continue;
          approvals.push(params);
          send({ id, result: { action: await answer(params), content: {} } });
        }
        const { requests, headers } = planned;
        const outputs = planned.calls.map(({ call_id }) =>
          requests.at(-1).input.find((item) => item.call_id === call_id && item.type.endsWith('_output')),
        );
        return { requests, headers, outputs, approvals };
      },
    };
  }

  return {
    pid: child.pid,
    request,
    openThread,
    /** `SIGKILL` leaves a stale socket behind until `stop` is called. */
    async kill(signal: NodeJS.Signals) {
      child.kill(signal);
      await exited;
    },
    async stop() {
      child.kill('SIGKILL');
      await exited;
      model.close();
      // The socket itself lies outside the user's folder.
      for (const file of [socket, `${socket}.lock`]) rmSync(file, { force: true });
    },
  };
}
