import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { problem } from '../../../electron/core/contract/problem.ts';
import { resultOf, stage } from './staging.ts';

/** Leaves text, icons and borders, all in one ink. Forced colours alone would still tell grey text from black. */
const ONE_INK = `
  *, ::before, ::after {
    color: black !important;
    border-color: black !important;
    outline-color: black !important;
    background: none !important;
    box-shadow: none !important;
    opacity: 1 !important;
    filter: none !important;
    forced-color-adjust: none !important;
  }
  html { background: white !important }
`;

/** Puts a part of the window in each state in turn, and names the states that look exactly like an earlier one. */
async function lookAlikes(part: Locator, states: Record<string, () => Promise<unknown>>) {
  const pictures = new Map<string, string>();
  const found = [];
  for (const [state, enter] of Object.entries(states)) {
    await enter();
    await part.page().evaluate(() => document.activeElement.blur());
    const picture = (await part.page().screenshot({ clip: await part.boundingBox() })).toString('base64');
    if (pictures.has(picture)) found.push(`${state} looks like ${pictures.get(picture)}`);
    pictures.set(picture, state);
  }
  return found;
}

const each = (states: object, enter: (state) => Promise<unknown>) =>
  Object.fromEntries(Object.entries(states).map(([name, state]) => [name, () => enter(state)]));

test('with one ink and no fills, every state still looks unlike the others', async () => {
  const { page, snapshot, tell, show, restyle } = await stage();
  await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });
  await restyle(ONE_INK);
  const allDiffer = async (part: Locator, states) => expect.soft(await lookAlikes(part, states)).toEqual([]);
  const [kit] = snapshot.servers;
  const row = page.locator('.server-row');
  const showKit = (changes: object) => show({ servers: [{ ...kit, ...changes }] });

  const tint = (colour: string) =>
    row.locator('strong').evaluate((name, colour) => (name.style.color = colour), colour);
  expect(await lookAlikes(row, each({ red: 'red', green: 'green' }, tint))).toEqual(['green looks like red']);

  const failed = resultOf('failed', problem('no-display'));
  const byTone = {
    'not checked': {},
    starting: { state: 'starting' },
    ready: { state: 'ready', result: resultOf('ready') },
    'needs a sign-in': { result: resultOf('needs-auth', problem('sign-in-needed')) },
    failed: { result: failed },
  };
  const others = {
    stopping: { state: 'stopping' },
    worked: { result: resultOf('ready') },
    unchecked: { result: resultOf('unchecked') },
    'depends on the project': { result: { ...failed, dependsOnProject: true } },
    off: { enabled: false },
    blocked: { enabled: false, blockedBy: 'requirements.toml' },
  };
  await allDiffer(row, each({ ...byTone, ...others }, showKit));
  await allDiffer(row.locator('.tone-mark'), each(byTone, showKit));
  await allDiffer(row.getByRole('switch'), each({ on: {}, off: others.off, blocked: others.blocked }, showKit));

  const verdicts = ['will-start', 'will-not-start', 'checking', 'not-checked'].map((kind) => [kind, kind]);
  const showVerdict = (kind: string) => show({ verdict: { ...snapshot.verdict, kind } });
  await allDiffer(page.locator('.verdict'), each(Object.fromEntries(verdicts), showVerdict));

  const change = { key: 'change.restored', params: {} };
  const saved = { kind: 'applied', change, notes: [], entry: 'one', layers: [kit.layer] };
  await allDiffer(page.locator('.status-strip > .tone-mark'), {
    saved: () => tell({ type: 'outcome', outcome: { ...saved, delivery: 'pending' } }),
    'fell short': () => tell({ type: 'outcome', outcome: { ...saved, delivery: 'reload-failed' } }),
    refused: () => tell({ type: 'open', server: 'unknown' }),
  });

  async function choose(control: Locator) {
    await control.click();
    await control.and(page.locator('[aria-selected=true], [aria-current=true], [aria-current=page]')).waitFor();
  }
  const tab = (name: string) => page.getByRole('tab', { name });
  const activity = page.getByRole('button', { name: 'Activity' });
  const server = row.getByRole('button');
  await allDiffer(tab('Log'), each({ 'chosen tab': tab('Log'), 'other tab': tab('Tools') }, choose));
  await allDiffer(activity, each({ 'chosen page': activity, 'other page': server }, choose));
  await allDiffer(server, each({ 'chosen server': server, 'other server': activity }, choose));
});
