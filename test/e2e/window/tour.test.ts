import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { catalogue } from '../../../electron/core/contract/messages/en/index.ts';
import { languages, say, speak, spokenLanguage } from '../../../electron/core/contract/messages/index.ts';
import { fakeBrowser } from '../../core/auth/signing-in.ts';
import { notesEntry, startRegistry } from '../../core/import/registry-server.ts';
import { patchbay } from '../../support/app.ts';
import { codexBinary } from '../../support/codex.ts';
import { launch } from '../../support/desktop.ts';
import { startProvider } from '../../support/provider.ts';
import { scratch } from '../../support/scratch.ts';
import { clipped, unreachable, violations } from './inspection.ts';
import { stops } from './tour-stops.ts';

// TOUR=full takes every stop in every language and look. TOUR_PICTURES names a folder for screenshots.
const { TOUR, TOUR_PICTURES } = process.env;
const isFull = TOUR === 'full';

const smallest = { width: 800, height: 560, zoom: 1 };
const usual = { width: 1180, height: 740, zoom: 1 };
const looks = [
  { look: 'light', theme: 'light', ...smallest },
  { look: 'dark', theme: 'dark', ...smallest },
  { look: 'zoomed', theme: 'light', ...usual, zoom: 2 },
  { look: 'wide', theme: 'dark', ...usual },
];

const fixedMessages = () =>
  Object.entries(catalogue).flatMap(([key, text]) => (text.includes('{') ? [] : say({ key, params: {} })));

/** The short tour takes each stop once, and moves on through the languages and looks as it goes. */
function plan(index: number) {
  if (isFull) return languages.map((language) => ({ language, looks }));
  return [{ language: languages[Math.floor(index / 7) % languages.length], looks: [looks[index % looks.length]] }];
}

test('no screen or dialog fails axe, cuts a label or hides a control', {
  timeout: isFull ? 1_800_000 : 240_000,
}, async () => {
  const user = scratch();
  const [registry, provider] = await Promise.all([startRegistry([notesEntry]), startProvider()]);
  expect((await patchbay(user, ['registry', 'address', registry.address])).code).toBe(0);
  const { app, page } = await launch(user, { env: { ...fakeBrowser(user).env, PATCHBAY_CODEX: codexBinary } });
  onTestFinished(() => speak('en'));
  const found = new Map<string, string[]>();

  async function switchTo(language) {
    if (language === spokenLanguage()) return;
    await speak(language);
    await page.evaluate((language) => window.patchbay.call('language.choose', { language }), language);
    await page.locator(`[lang=${language}] .search-field [aria-label="${say({ key: 'window.search' })}"]`).waitFor();
  }

  async function dress({ theme, ...size }) {
    await page.emulateMedia({ colorScheme: theme });
    await app.evaluate(({ BrowserWindow }, { width, height, zoom }) => {
      const [window] = BrowserWindow.getAllWindows();
      window.setContentSize(width, height);
      window.webContents.setZoomFactor(zoom);
    }, size);
    await page.waitForFunction((width) => innerWidth === width, size.width / size.zoom);
  }

  async function inspect(place: string) {
    await page.waitForFunction(() => !document.querySelector('.placeholder.if-slow'));
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    if (TOUR_PICTURES) {
      const picture = await app.evaluate(async ({ BrowserWindow }) =>
        (await BrowserWindow.getAllWindows()[0].capturePage()).toPNG().toString('base64'),
      );
      user.write(join(TOUR_PICTURES, `${place}.png`), Buffer.from(picture, 'base64'));
    }
    const faults = [
      ...(await violations(page)),
      ...(await clipped(page, fixedMessages())),
      ...(await unreachable(page)),
    ];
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
    for await (const { name, go } of stops({ app, page }, user, provider.url)) {
      for (const { language, looks } of plan(index++)) {
        await switchTo(language);
        await dress(looks[0]);
        await go();
        for (const look of looks) {
          if (look !== looks[0]) await dress(look);
          await inspect(`${name}.${language}.${look.look}`);
        }
        await leave();
      }
    }
  } finally {
    expect.soft([...found].map(([fault, places]) => `${fault} (${places.length}×, first at ${places[0]})`)).toEqual([]);
  }
  expect(registry.requests).not.toEqual([]);
});
