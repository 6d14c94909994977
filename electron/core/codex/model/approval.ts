import type { ServerSettings } from '../../contract/keys.ts';
import type { ToolHints } from '../../contract/server-status.ts';
import type { Policy } from './policy.ts';

type Mode = 'auto' | 'prompt' | 'writes' | 'approve';

/** A tool's own mode replaces the server's, in either direction. */
export function modeOf({ tools, default_tools_approval_mode }: ServerSettings, tool: string): Mode {
  return tools?.[tool]?.approval_mode ?? default_tools_approval_mode ?? 'auto';
}

function needsApproval(mode: Mode, { readOnlyHint, destructiveHint, openWorldHint }: ToolHints): boolean {
  if (mode === 'approve') return false;
  if (mode === 'prompt') return true;
  if (readOnlyHint === true) return false;
  return mode === 'writes' || destructiveHint !== false || openWorldHint !== false;
}

/**
 * What Codex does when the model calls a tool, directly or from a script. A granular policy asks even with
 * `mcp_elicitations = false`, which concerns a server's own questions.
 */
export function approvalEffect(mode: Mode, hints: ToolHints, policy: Policy): 'runs' | 'asks' | 'refuses' {
  if (!needsApproval(mode, hints)) return 'runs';
  if (policy.approval !== 'never') return 'asks';
  return policy.sandbox === 'danger-full-access' ? 'runs' : 'refuses';
}
