/** One line of the table. It holds if `value` is at most `target` times `floor`. */
export type Row = { name: string; unit: string; value: number; floor: number; floorName: string; target: number };

function median(samples: number[]) {
  const sorted = samples.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The median of each probe. They take turns, so that a change in the machine's load hits all alike. */
export async function interleave<K extends string>(
  { rounds, warmUps = 1 }: { rounds: number; warmUps?: number },
  probes: Record<K, () => Promise<number>>,
) {
  const series = Object.entries<() => Promise<number>>(probes).map(([name, probe]) => ({ name, probe, samples: [] }));
  for (let round = -warmUps; round < rounds; round++) {
    for (const { probe, samples } of round % 2 ? series.toReversed() : series) {
      const sample = await probe();
      if (round >= 0) samples.push(sample);
    }
  }
  return Object.fromEntries(series.map(({ name, samples }) => [name, median(samples)])) as Record<K, number>;
}
