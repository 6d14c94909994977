import { expect, test } from 'vitest';
import { launch } from '../../support/desktop.ts';
import { scratch } from '../../support/scratch.ts';

test.for([
  ['ru_RU', 'ru', 'Файл'],
  ['de_DE:es_MX', 'es', 'Archivo'],
  ['ja_JP', 'en', 'File'],
])('a system that wants %s gets %s', async ([wanted, language, menu]) => {
  const { app, page } = await launch(scratch(), { env: { LANGUAGE: wanted, LANG: 'en_US.UTF-8' } });
  await page.getByRole('main').waitFor();
  await expect.poll(() => page.locator('html').getAttribute('lang')).toBe(language);
  await expect.poll(() => app.evaluate(({ Menu }) => Menu.getApplicationMenu()?.items[0].label)).toBe(menu);
});
