import { approvalEffect, modeOf } from '../../codex/model/approval.ts';
import type { Policy } from '../../codex/model/policy.ts';
import { policyIn } from '../../codex/model/policy-in-view.ts';
import type { Config } from '../../config/load.ts';
import { isToolEnabled, type Server } from '../../config/server.ts';
import { diffLines } from '../../config/toml/diff.ts';
import type { PartDiff, ServerChanges, ToolChange } from '../../contract/commands/changes.ts';
import { reveal } from '../../contract/invisible.ts';
import { hintsOf, PARTS, type ToolPair } from './offer.ts';
import type { Review } from './review.ts';

/** One new sentence then stands out of a long paragraph. */
function bySentence(text: string): string {
  return text.replace(/(?<=\p{Ll}{2}[.!?]) (?=\S)/gu, '\n');
}

function indented(json: string): string {
  return json && JSON.stringify(JSON.parse(json), null, 2);
}

function linesBetween(...texts: [before: string, after: string]): string[] {
  const [before = '', after = ''] = texts.map((text) => text && `${reveal(text)}\n`);
  // These line numbers are in no file, so only the gaps between hunks are kept.
  return diffLines(before, after, { showSecrets: true })
    .slice(1)
    .map((line) => (line.startsWith('@@') ? '@@' : line));
}

function diffOf(part: PartDiff['part'], before = '', after = ''): string[] {
  const layOut = part === 'title' || part === 'description' ? bySentence : indented;
  const lines = linesBetween(layOut(before), layOut(after));
  // The layout can hide a change that is only one of spacing.
  return lines.length > 0 ? lines : linesBetween(before, after);
}

function changeOf({ enabled, settings }: Server, policy: Policy, { name, kind, before, after }: ToolPair): ToolChange {
  const mode = modeOf(settings, name);
  const isOn = isToolEnabled(settings, name);
  const hints = after && hintsOf(after);
  return {
    name,
    kind,
    diffs: PARTS.filter((part) => (before?.[part] ?? '') !== (after?.[part] ?? '')).map((part) => ({
      part,
      lines: diffOf(part, before?.[part], after?.[part]),
    })),
    enabled: isOn,
    destructive: hints?.destructiveHint === true && hints.readOnlyHint !== true,
    unattended: hints !== undefined && enabled && isOn && approvalEffect(mode, hints, policy) === 'runs',
    canAsk: approvalEffect('prompt', {}, policy) === 'asks',
  };
}

export function reportOf(server: Server, config: Config, { accepted, latest, tools }: Review): ServerChanges {
  const policy = policyIn(config);
  const [before, after] = [accepted.instructions, latest.instructions];
  return {
    server: server.name,
    revision: latest.revision,
    tools: tools.map((pair) => changeOf(server, policy, pair)),
    instructions: before === after ? null : diffOf('description', before, after),
  };
}
