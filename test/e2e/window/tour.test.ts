import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { languages, speak } from '../../../electron/core/contract/messages/index.ts';
import { notesEntry, startRegistry } from '../../core/import/registry-server.ts';
import { fakeBrowser } from '../../core/sign-in/signing-in.ts';
import { patchbay } from '../../support/app.ts';
import { codexBinary } from '../../support/codex.ts';
import { launch } from '../../support/desktop.ts';
import { startBus } from '../../support/keychain.ts';
import { startProvider } from '../../support/provider.ts';
import { type Scratch, scratch } from '../../support/scratch.ts';
import { clipped, unreachable, violations } from './inspection.ts';
import { dress, smallest, switchTo } from './looks.ts';
import { runningStops, signInStops, stopsWithoutCodex, updateStops } from './tour-live-stops.ts';
import { stops } from './tour-stops.ts';

// TOUR=full takes every stop in every language and look. TOUR_PICTURES names a folder for screenshots.
const { TOUR, TOUR_PICTURES } = process.env;
const isFull = TOUR === 'full';

const usual = { width: 1180, height: 740, zoom: 1 };
const looks = [
  { look: 'light', theme: 'light', ...smallest },
  { look: 'dark', theme: 'dark', ...smallest },
  { look: 'zoomed', theme: 'light', ...usual, zoom: 2 },
  { look: 'wide', theme: 'dark', ...usual },
];

/** The short tour takes each stop once, and moves on through the languages and looks as it goes. */
const inTurn = (index: number) => ({
  language: languages[Math.floor(index / 7) % languages.length],
  looks: [looks[index % looks.length]],
});

/** Stops that are slow to reach are few, and each is seen light and dark. */
const inBothThemes = (index: number) => ({ language: languages[index % languages.length], looks: looks.slice(0, 2) });

async function tour(user: Scratch, stops, { plan = inBothThemes, codex = codexBinary } = {}) {
  const { app, page } = await launch(user, { env: { ...fakeBrowser(user).env, PATCHBAY_CODEX: codex } });
  onTestFinished(() => speak('en'));
  const found = new Map<string, string[]>();

  async function inspect(place: string) {
    await page.waitForFunction(() => !document.querySelector('.placeholder.if-slow'));
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    if (TOUR_PICTURES) {
      const picture = await app.evaluate(async ({ BrowserWindow }) =>
        (await BrowserWindow.getAllWindows()[0].capturePage()).toPNG().toString('base64'),
      );
      user.write(join(TOUR_PICTURES, `${place}.png`), Buffer.from(picture, 'base64'));
    }
    const faults = [...(await violations(page)), ...(await clipped(page)), ...(await unreachable(page))];
    for (const fault of faults) found.set(fault, [...(found.get(fault) ?? []), place]);
  }

  async function leave() {
    await page.evaluate(() => {
      document.querySelector(':popover-open')?.hidePopover();
      document.querySelector('dialog')?.requestClose();
    });
    await page.waitForFunction(() => !document.querySelector('dialog'));
  }

  let index = 0;
  try {
    for await (const { name, go } of stops({ app, page }, user)) {
      const rounds = isFull ? languages.map((language) => ({ language, looks })) : [plan(index++)];
      for (const { language, looks } of rounds) {
        await switchTo(page, language);
        await dress({ app, page }, looks[0]);
        await go();
        for (const look of looks) {
          if (look !== looks[0]) await dress({ app, page }, look);
          await inspect(`${name}.${language}.${look.look}`);
        }
        await leave();
      }
    }
  } finally {
    expect.soft([...found].map(([fault, places]) => `${fault} (${places.length}×, first at ${places[0]})`)).toEqual([]);
  }
}

async function userWithoutKeychain() {
  const user = scratch();
  await startBus(user);
  return user;
}

describe('no screen or dialog fails axe, cuts its own words or hides a control', {
  timeout: isFull ? 1_800_000 : 240_000,
}, () => {
  test('from an empty home to a broken config', async () => {
    const user = scratch();
    const [registry, provider] = await Promise.all([startRegistry([notesEntry]), startProvider()]);
    expect((await patchbay(user, ['registry', 'address', registry.address])).code).toBe(0);
    await tour(user, (opened) => stops(opened, user, provider.url), { plan: inTurn });
    expect(registry.requests).not.toEqual([]);
  });

  test('through a sign-in', async () => tour(await userWithoutKeychain(), signInStops));

  test('beside a running Codex and clients of a shared server', () => tour(scratch(), runningStops));

  test('through an update', () => tour(scratch(), updateStops));

  test('without Codex', async () => tour(await userWithoutKeychain(), stopsWithoutCodex, { codex: 'no-such-codex' }));
});
