import type { Page } from 'playwright-core';
import { type Language, speak, spokenLanguage, t } from '../../../electron/core/contract/messages/index.ts';

export const smallest = { width: 800, height: 560, zoom: 1 };

/** Has the window speak a language, and this process with it. */
export async function switchTo(page: Page, language: Language) {
  if (language === spokenLanguage()) return;
  await speak(language);
  await page.evaluate((language) => window.patchbay.call('preferences.setLanguage', { language }), language);
  await page.locator(`[lang=${language}] .search-field [aria-label="${t('window.search')}"]`).waitFor();
}

export async function dress({ app, page }, { theme = 'light', ...size }) {
  await page.emulateMedia({ colorScheme: theme });
  await app.evaluate(({ BrowserWindow }, { width, height, zoom }) => {
    const [window] = BrowserWindow.getAllWindows();
    window.setContentSize(width, height);
    window.webContents.setZoomFactor(zoom);
  }, size);
  await page.waitForFunction((width) => innerWidth === width, size.width / size.zoom);
}
