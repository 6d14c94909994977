import { approvalEffect } from '../../codex/model/approval.ts';
import { policyIn } from '../../codex/model/policy-in-view.ts';
import { serverNamed, unknownTool } from '../../config/lookup.ts';
import { idOf, isToolEnabled, type Server, toolTimeoutSec } from '../../config/server.ts';
import type { Order } from '../../contract/commands/test-calls.ts';
import { stringifyExact } from '../../contract/exact-json.ts';
import { type Problem, ProblemError, problem, problemOf, refuse, warning } from '../../contract/problem.ts';
import type { ToolForm } from '../../contract/test-calls.ts';
import type { ApprovalEffect } from '../../contract/tools.ts';
import type { Catalogue, Tool } from '../../mcp/catalogue.ts';
import { cleanText } from '../../mcp/log.ts';
import { type Fields, isFields } from '../../mcp/peer.ts';
import type { RequestOptions } from '../../mcp/request.ts';
import type { Supervisor } from '../../runtime/supervision/supervisor.ts';
import { asCallFault, rejectedField } from './faults.ts';
import type { Options } from './ready.ts';
import { enabledServer, started } from './ready.ts';
import { rememberArguments, rememberedArguments } from './remembered.ts';

/** A request that has been cleared to go out. */
export type Prepared = { readonly warnings: readonly Problem[]; send(request: RequestOptions): Promise<Fields> };

function toolNamed({ tools }: Catalogue, server: string, tool: string): Tool {
  const found = tools.find(({ name }) => name === tool);
  if (found) return found;
  const offered = tools.map(({ name }) => name);
  throw new ProblemError(unknownTool(server, tool, offered));
}

function effectOf({ workspace }: Options, { settings }: Server, { name, annotations = {} }: Tool): ApprovalEffect {
  const mode = settings.tools?.[name]?.approval_mode ?? settings.default_tools_approval_mode ?? 'auto';
  return approvalEffect(mode, annotations, policyIn(workspace.config()));
}

export async function toolForm(options: Options, name: string, toolName: string): Promise<ToolForm> {
  const server = serverNamed(options.workspace.config(), name);
  const catalogue = (await options.supervisor()).catalogue(name) ?? refuse('no-catalogue', { server: name });
  const tool = toolNamed(catalogue, name, toolName);
  return {
    description: tool.description ?? '',
    schema: tool.inputSchema,
    timeoutSec: toolTimeoutSec(server),
    remembered: rememberedArguments(options.memory(idOf(server)), toolName),
  };
}

async function callAsTask(
  supervisor: Supervisor,
  server: string,
  call: Fields,
  request: RequestOptions,
): Promise<Fields> {
  const created = await supervisor.request(server, 'tools/call', { ...call, task: {} }, request);
  if (!isFields(created.task)) return created;
  const { taskId } = created.task;
  try {
    return await supervisor.request(server, 'tasks/result', { taskId }, request);
  } catch (error) {
    const isAbandoned = ['request-cancelled', 'request-timeout'].includes(problemOf(error).code);
    if (isAbandoned) supervisor.request(server, 'tasks/cancel', { taskId }).catch(() => {});
    throw error;
  }
}

export async function prepareCall(options: Options, name: string, order: Order & { kind: 'tool' }): Promise<Prepared> {
  const server = await enabledServer(options, name);
  if (!isToolEnabled(server.settings, order.name)) refuse('tool-is-off', { server: name, tool: order.name });
  const tool = toolNamed(await started(options, name), name, order.name);
  const effect = order.approved ? 'runs' : effectOf(options, server, tool);
  if (effect !== 'runs') refuse(effect === 'asks' ? 'call-asks' : 'call-refused', { tool: tool.name });

  const supervisor = await options.supervisor();
  const isTask = isFields(tool.execution) && tool.execution.taskSupport === 'required';
  const call = { name: tool.name, arguments: order.args };

  function remember(): void {
    try {
      rememberArguments(options.memory(idOf(server)), { tool: tool.name, args: order.args }, supervisor.secrets(name));
    } catch {
      // The call is under way, and a form that opens empty next time is no reason to fail it.
    }
  }

  async function send(request: RequestOptions): Promise<Fields> {
    if (options.remembersArguments) setImmediate(remember);
    const sent = isTask
      ? callAsTask(supervisor, name, call, request)
      : supervisor.request(name, 'tools/call', call, request);
    const result = await sent.catch((error) => {
      throw new ProblemError(asCallFault(problemOf(error), server.settings.url === undefined));
    });
    const field = rejectedField(result);
    if (field === undefined) return result;
    const excerpt = cleanText(stringifyExact(result), supervisor.secrets(name));
    throw new ProblemError({ ...problem('result-invalid', { field }), evidence: { excerpt } });
  }

  return { warnings: isTask ? [warning('task-only')] : [], send };
}
