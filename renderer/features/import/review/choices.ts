import type { Choice } from '../../../../electron/core/contract/commands/import.ts';
import { type Batch, CONNECTION } from '../../../../electron/core/contract/import.ts';

export function withChoice(choices: readonly Choice[], choice: Choice): Choice[] {
  const earlier = choices.find(({ id }) => id === choice.id);
  const merged = { ...earlier, ...choice, answers: { ...earlier?.answers, ...choice.answers } };
  return [...choices.filter((other) => other !== earlier), merged];
}

/** Where a server is in the edited text: it has kept its name or its settings. A text can show one name many times. */
function placeOf(id: number, { servers: before }: Batch, { servers: after }: Batch): number | undefined {
  const { name, digest } = before[id] ?? {};
  const places = (servers: Batch['servers']): number[] => servers.flatMap((one, at) => (one.name === name ? at : []));
  const [was, is] = [places(before), places(after)];
  const unchanged = is.find((at) => after[at]?.digest === digest);
  const renamed = after.findIndex((one) => one.digest === digest && !before.some((old) => old.name === one.name));
  return unchanged ?? (was.length === is.length ? is[was.indexOf(id)] : renamed < 0 ? undefined : renamed);
}

/** The choices that hold after an edit. An answer is for the server that asked, and never goes to another. */
export function carriedOver(choices: readonly Choice[], before: Batch, after: Batch): Choice[] {
  return choices.flatMap((choice) => {
    const id = placeOf(choice.id, before, after);
    if (id === undefined) return [];
    if (after.servers[id]?.digest === before.servers[choice.id]?.digest) return { ...choice, id };
    // How to connect was found out for the address as it was.
    const { [CONNECTION]: _, ...answers } = choice.answers ?? {};
    return { ...choice, id, answers };
  });
}
