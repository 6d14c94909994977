import type { ServerChanges } from './commands/changes.ts';
import type { UpdateTrial } from './commands/updates.ts';
import { reveal } from './invisible.ts';
import { t } from './messages/index.ts';
import { changesThings, describeEffect, type UnaskedTool } from './safety.ts';
import { someNames } from './some-names.ts';
import type { Cost } from './tools.ts';

export type Fact = { readonly label: string; readonly lines: readonly string[]; readonly isWorrying?: boolean };

/** Which tools are new, changed and gone. Empty if nothing differs. */
export function describeChanges({ tools, instructions }: ServerChanges): string[] {
  const lists = (['added', 'changed', 'removed'] as const).flatMap((kind) => {
    const names = tools.filter((tool) => tool.kind === kind).map(({ name }) => name);
    return names.length > 0 ? t(`changes.${kind}.list`, { tools: someNames(names) }) : [];
  });
  return [...lists, ...(instructions ? [t('changes.instructions.changed')] : [])];
}

export function describeStart({ package: name, to, isConfined }: UpdateTrial): string {
  return t(isConfined ? 'updates.started.confined' : 'updates.started', { name, to });
}

function describeTokens({ tokens }: UpdateTrial, part: keyof Cost): string {
  const [before, after] = [tokens.before?.[part], tokens.after[part]];
  if (before === undefined) return t('updates.tokens', { after });
  if (before === after) return t('updates.tokens.same', { after });
  return t('updates.tokens.changed', { before, after, by: after - before });
}

/** A line for each thing that these tools do, the gravest first. */
function describeByEffect(tools: readonly UnaskedTool[]): string[] {
  return [...new Set(tools.map(describeEffect))].map((label) => {
    const names = tools.filter((tool) => describeEffect(tool) === label).map(({ name }) => reveal(name));
    return t('updates.unasked.some', { tools: names.join(', '), effect: label });
  });
}

/** What taking an update would change. */
export function factsOf(trial: UpdateTrial): Fact[] {
  const { changes, tokens, newlyUnasked } = trial;
  const changed = describeChanges(changes);
  const counted = (['upFront', 'whenLoaded'] as const).filter((part) => tokens.after[part] || tokens.before?.[part]);
  return [
    { label: t('updates.tools'), lines: changed.length > 0 ? changed : [t('updates.same')] },
    ...counted.map((part) => ({ label: t(`updates.tokens.${part}`), lines: [describeTokens(trial, part)] })),
    {
      label: t('updates.unasked'),
      lines: newlyUnasked.length > 0 ? describeByEffect(newlyUnasked) : [t('updates.unasked.none')],
      isWorrying: newlyUnasked.some(changesThings),
    },
  ];
}
