import { loadable, serverNamed } from '../config/lookup.ts';
import { isToolEnabled, type Server } from '../config/server.ts';
import { diffLines } from '../config/toml/diff.ts';
import type { PartDiff, ServerChanges, ToolChange } from '../contract/commands/tool-changes.ts';
import { reveal } from '../contract/invisible.ts';
import type { Core } from '../core.ts';
import { approvalEffect } from '../model/approval.ts';
import type { Policy } from '../model/policy.ts';
import { policyIn } from '../model/policy-in-view.ts';
import { hintsOf, PARTS, type ToolPair } from './offer.ts';
import { type Review, review } from './review.ts';

/** Prose gets a line for each sentence, so that one new sentence stands out of a long paragraph. */
function laidOut(part: PartDiff['part'], text = ''): string {
  if (text === '') return '';
  const isProse = part === 'title' || part === 'description';
  const lines = isProse
    ? text.replace(/(?<=\p{Ll}{2}[.!?]) (?=\S)/gu, '\n')
    : JSON.stringify(JSON.parse(text), null, 2);
  return `${reveal(lines)}\n`;
}

function diffOf(part: PartDiff['part'], before?: string, after?: string): string[] {
  const lines = diffLines(laidOut(part, before), laidOut(part, after), { showSecrets: true });
  // These line numbers are in no file, so only the gaps between hunks are kept.
  return lines.slice(1).map((line) => (line.startsWith('@@') ? '@@' : line));
}

function changeOf({ enabled, settings }: Server, policy: Policy, { name, kind, before, after }: ToolPair): ToolChange {
  const mode = settings.tools?.[name]?.approval_mode ?? settings.default_tools_approval_mode ?? 'auto';
  const isCallable = after !== undefined && enabled && isToolEnabled(settings, name);
  return {
    name,
    kind,
    diffs: PARTS.filter((part) => (before?.[part] ?? '') !== (after?.[part] ?? '')).map((part) => ({
      part,
      lines: diffOf(part, before?.[part], after?.[part]),
    })),
    unattended: isCallable && approvalEffect(mode, hintsOf(after), policy) === 'runs',
    canAsk: approvalEffect('prompt', {}, policy) === 'asks',
  };
}

function reportOf(server: Server, policy: Policy, { accepted, latest, tools }: Review): ServerChanges {
  const [before, after] = [accepted.instructions, latest.instructions];
  return {
    server: server.name,
    revision: latest.revision,
    tools: tools.map((pair) => changeOf(server, policy, pair)),
    instructions: before === after ? null : diffOf('description', before, after),
  };
}

export async function listChanges(core: Core, name: string | undefined): Promise<ServerChanges[]> {
  const config = loadable(await core.workspace.settledConfig());
  const policy = policyIn(config);
  const reports: ServerChanges[] = [];
  for (const server of name === undefined ? config.servers : [serverNamed(config, name)]) {
    const found = await review(core, server.name);
    if (found) reports.push(reportOf(server, policy, found));
  }
  return reports;
}
