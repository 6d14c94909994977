import type { AppEvent } from '../../../electron/core/contract/client.ts';
import { channels } from '../../../electron/desktop/channels.ts';
import { codexBinary } from '../../support/codex.ts';
import { launch } from '../../support/desktop.ts';
import { scratch } from '../../support/scratch.ts';
import { fixtureToml } from '../../support/servers.ts';
import { dress, smallest } from './looks.ts';

/**
 * The smallest window, told what to show by the test instead of by the core. It is for tests of how a state is drawn,
 * which need more states than real servers can reach quickly, and need each to stay.
 */
export async function stage() {
  const { app, page } = await launch(scratch(fixtureToml('kit')), { env: { PATCHBAY_CODEX: codexBinary } });
  await page.locator('.server-head').waitFor();
  await dress({ app, page }, smallest);
  await app.evaluate(({ BrowserWindow }, channel) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    globalThis.tell = webContents.send.bind(webContents, channel);
    webContents.send = (_, lines) => {
      for (const line of lines.split('\n')) if (JSON.parse(line).type === 'language') globalThis.tell(line);
    };
  }, channels.event);
  const { value: snapshot } = await page.evaluate(() => window.patchbay.call('snapshot', {}));

  /** Resolves once the event has been drawn. */
  async function tell(event: AppEvent) {
    await page.evaluate(() => {
      window.drawn = new Promise((drawn) => {
        const stop = window.patchbay.subscribe(() => {
          stop();
          requestAnimationFrame(() => requestAnimationFrame(drawn));
        });
      });
    });
    await app.evaluate((_, json) => globalThis.tell(json), JSON.stringify(event));
    await page.evaluate(() => window.drawn);
  }
  const show = (changes: object) => tell({ type: 'snapshot', snapshot: { ...snapshot, ...changes } });
  const restyle = (rules: string) =>
    page.evaluate((rules) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(rules);
      document.adoptedStyleSheets.push(sheet);
    }, rules);
  return { page, snapshot, tell, show, restyle };
}

export const resultOf = (status: string, ...problems: object[]) => ({
  status,
  at: Date.now(),
  startupMs: 1200,
  problems,
  dependsOnProject: false,
});
