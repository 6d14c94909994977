import { codexBinary } from '../../support/codex.ts';
import { frameOf, launch } from '../../support/desktop.ts';
import type { Scratch } from '../../support/scratch.ts';

/** The window, with a project in view if one is given, and the ways around its forms. */
export async function openWindow(user: Scratch, project: string | null = null, env = {}) {
  const { app, page } = await launch(user, { env: { PATCHBAY_CODEX: codexBinary, ...env } });
  const call = (name: string, input = {}) => page.evaluate((args) => window.patchbay.call(...args), [name, input]);
  await call('projects.choose', { project, profile: null });
  const dialog = page.getByRole('dialog').first();
  const heading = (name: string) => page.getByRole('heading', { name, exact: true, level: 2 });
  return {
    app,
    page,
    dialog,
    heading,
    button: frameOf(page).button,
    field: (name: string) => page.getByRole('textbox', { name, exact: true }),
    row: (name: string) =>
      page.getByRole('group').filter({ has: page.locator('> .setting-name').getByText(name, { exact: true }) }),
    history: async () => (await call('history.list')).value,
    /** Presses a dialog's main button, and waits for the dialog to close. */
    async save(name: string) {
      await dialog.getByRole('button', { name, exact: true }).click();
      await dialog.waitFor({ state: 'detached' });
    },
    async show(server: string) {
      await page.getByRole('button', { name: new RegExp(`^${server}(?![\\w-])`) }).click();
      await heading(server).waitFor();
    },
  };
}
