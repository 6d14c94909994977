import fc from 'fast-check';
import { expect, test } from 'vitest';
import { behaviours, commonBehaviours } from './behaviours.ts';
import { judgeBoth } from './both-judges.ts';

const isLong = process.env.PATCHBAY_SOAK === 'full';
const [seeds, numRuns] = isLong ? [[2, 3, 4], 400] : [[1], 80];

test.for(seeds)('Codex and Patchbay agree on the generated servers of seed %i', { timeout: 180_000 }, async (seed) => {
  const sample = [...commonBehaviours, ...fc.sample(behaviours, { seed, numRuns, unbiased: true })];
  const { started, disagreements } = await judgeBoth(sample);
  expect(disagreements).toEqual([]);
  // Agreement means little if nearly all of them start, or nearly none.
  expect(started / sample.length).toBeGreaterThan(0.2);
  expect(started / sample.length).toBeLessThan(0.8);
});
