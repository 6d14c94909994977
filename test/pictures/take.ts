// Takes the manual's pictures of the real window, into docs/pictures or the folder given.
import { join } from 'node:path';
import { t } from '../../electron/core/contract/messages/index.ts';
import { dress } from '../e2e/window/looks.ts';
import { stepsIn } from '../e2e/window/tour-steps.ts';
import { codexBinary } from '../support/codex.ts';
import { openApp } from '../support/desktop.ts';
import { checkout, createDeveloper } from './developer.ts';

const [folder = join(checkout, 'docs/pictures')] = process.argv.slice(2);

const README_SNIPPET = `{ "mcpServers": { "notion": {
    "command": "npx", "args": ["-y", "@notionhq/notion-mcp-server"],
    "env": { "NOTION_TOKEN": "YOUR_NOTION_TOKEN" } } } }`;

const user = createDeveloper();
const { app, page } = await openApp(user, { env: { PATCHBAY_CODEX: codexBinary }, onOverview: true });
const { read, press, visit, show, type } = stepsIn(page);

/** Runs in the page. */
function renameHome(home: string) {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) texts.currentNode.nodeValue = texts.currentNode.nodeValue.replaceAll(home, '/home/you');
}

async function take(name: string, part = 'body') {
  await page.locator('.spinner').waitFor({ state: 'detached' });
  await page.evaluate(renameHome, user.home);
  const text = await page.locator(part).innerText();
  if ([user.root, checkout].some((path) => text.includes(path))) throw new Error(`${name} would show a path:\n${text}`);
  await page.locator(part).screenshot({ path: join(folder, `${name}.png`), animations: 'disabled' });
}

try {
  page.setDefaultTimeout(120_000);
  await dress({ app, page }, { width: 1040, height: 680, zoom: 1 });
  await press(t('window.check-all'));
  await read(t('verdict.without', { count: 1, total: 5 }));
  await page.waitForTimeout(15000);
  await take('overview');

  await show('crm');
  await page.waitForTimeout(2000);
  await take('cause');

  await visit(t('window.page.activity'));
  await read('browser_snapshot');
  await take('activity');

  await visit(t('window.page.safety'));
  await page.waitForTimeout(3000);
  await take('safety');

  await press(t('definitions.add'));
  await type('dialog textarea', README_SNIPPET);
  await page.waitForTimeout(3000);
  await take('add', 'dialog');
} finally {
  await app.close();
  user.remove();
}
