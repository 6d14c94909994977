import type { Page } from 'playwright-core';
import { t } from '../../../electron/core/contract/messages/index.ts';

/** A stop is a way to get to a screen in whatever language is spoken, and can be taken again. */
export function stepsIn(page: Page) {
  const call = (name: string, input = {}) => page.evaluate((args) => window.patchbay.call(...args), [name, input]);
  const see = (selector: string) => page.locator(selector).first().waitFor();
  const read = (text: string) => page.getByText(text).first().waitFor();
  // Playwright's own click waits for several frames, and the tour makes hundreds.
  async function click(selector: string) {
    const target = page.locator(`${selector} >> visible=true`).last();
    const isClicked = await target.evaluate((element) => {
      const { isConnected } = element;
      if (isConnected) element.click();
      return isConnected;
    });
    // The element was drawn anew between finding it and clicking it.
    if (!isClicked) await click(selector);
  }
  const press = (name: string, within = '') =>
    click(`${within} button:enabled:is([aria-label="${name}"], :text-is("${name}"))`);
  const tab = (name: string) => click(`[role=tab]:text-is("${name}")`);
  const pick = (index: number) => click(`.picker >> nth=${index}`);
  const choose = (name: string) => click(`:popover-open button:has-text("${name}")`);
  const visit = (name: string) => click(`:is(.sidebar-pages, .sidebar-foot) button:has-text("${name}")`);

  async function show(server: string, name = 'tools') {
    await click(`[data-server=${server}] .server-choice`);
    await see(`.server-title h2:text-is("${server}")`);
    await tab(t(`window.tab.${name}`));
  }
  async function type(selector: string, text: string) {
    await page.locator(selector).first().fill(text);
  }
  /** `sign` is a selector for what shows that the stop is fully drawn. */
  const stop = (name: string, sign: string, ...steps: (() => unknown)[]) => ({
    name,
    async go() {
      for (const step of steps) await step();
      await see(sign);
    },
  });

  return { call, see, read, click, press, tab, pick, choose, visit, show, type, stop };
}
