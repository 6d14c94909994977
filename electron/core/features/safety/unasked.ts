import { approvalEffect, modeOf } from '../../codex/model/approval.ts';
import { modelTools } from '../../codex/model/definitions.ts';
import { type Policy, routeOf } from '../../codex/model/policy.ts';
import { isToolEnabled, type Server } from '../../config/server.ts';
import { reveal } from '../../contract/invisible.ts';
import { byGravity, type ToolsAudit, type UnaskedTool } from '../../contract/safety.ts';
import type { ToolHints } from '../../contract/server-status.ts';
import type { Tool } from '../../mcp/catalogue.ts';

const SUMMARY_LENGTH = 200;

/** All that an audit needs of a tool. */
export type Claim = { readonly name: string; readonly summary: string; readonly hints: ToolHints };

/** The tools that Codex shows the model when they are on. */
export function claimsOf({ name: server, settings }: Server, tools: readonly Tool[]): Claim[] {
  const modelled = modelTools(server, tools, settings);
  return tools
    .filter((_, index) => modelled[index]?.fate === 'shown')
    .map(({ name, description, annotations }) => ({
      name,
      summary: reveal(description?.trimStart().split('\n', 1)[0]?.slice(0, SUMMARY_LENGTH).trimEnd() ?? ''),
      hints: annotations ?? {},
    }));
}

function effectOf({ readOnlyHint, destructiveHint }: ToolHints): UnaskedTool['does'] {
  if (readOnlyHint === true) return 'reads';
  if (destructiveHint === true) return 'destroys';
  return readOnlyHint === false || destructiveHint === false ? 'changes' : 'unsaid';
}

function reasonFor({ settings }: Server, { name, hints }: Claim, policy: Policy): UnaskedTool['because'] {
  const mode = modeOf(settings, name);
  if (mode === 'approve') return settings.tools?.[name]?.approval_mode ? 'tool' : 'server';
  return approvalEffect(mode, hints, { ...policy, approval: 'on-request' }) === 'runs' ? 'claim' : 'policy';
}

/** What Codex would run without asking if the server were on and offered these tools. */
export function auditTools(server: Server, claims: readonly Claim[], policy: Policy): Omit<ToolsAudit, 'list'> {
  const { settings } = server;
  const isHidden = routeOf(settings, policy) === 'hidden';
  const callable = isHidden ? [] : claims.filter(({ name }) => isToolEnabled(settings, name));
  const unasked = callable
    .filter(({ name, hints }) => approvalEffect(modeOf(settings, name), hints, policy) === 'runs')
    .map((claim) => ({
      name: claim.name,
      summary: claim.summary,
      does: effectOf(claim.hints),
      because: reasonFor(server, claim, policy),
    }));
  const runsAnything =
    !isHidden && approvalEffect(settings.default_tools_approval_mode ?? 'auto', {}, policy) === 'runs';
  return { callable: callable.length, unasked: unasked.sort(byGravity), runsAnything };
}
