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
const { see, read, press, visit, show, type } = stepsIn(page);

/** Runs in the page. */
function renameHome(home: string) {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) texts.currentNode.nodeValue = texts.currentNode.nodeValue.replaceAll(home, '/home/you');
}

/** Saves a part of the window, or its top down to `height`. */
async function take(name: string, part: string, height?: number) {
  await page.waitForFunction(() => !document.querySelector('.spinner'));
  await page.evaluate(renameHome, user.home);
  const text = await page.locator(part).innerText();
  if ([user.root, checkout].some((path) => text.includes(path))) throw new Error(`${name} would show a path:\n${text}`);
  const box = await page.locator(part).boundingBox();
  const clip = { ...box, height: height ?? box.height };
  await page.screenshot({ path: join(folder, `${name}.png`), clip, animations: 'disabled' });
}

try {
  page.setDefaultTimeout(120_000);
  await dress({ app, page }, { width: 1180, height: 760, zoom: 1 });
  // Rows stay as they are under the pointer.
  await page.mouse.move(0, 0);
  await press(t('window.check-all'));
  await read(t('verdict.without', { count: 1, total: 5 }));

  await show('crm');
  await read(t('diagnosis.apply-and-retry'));
  await see('.diff');
  await take('cause', 'main', 420);

  await visit(t('window.page.activity'));
  await read('browser_snapshot');
  await take('activity', 'main', 575);

  await visit(t('window.page.safety'));
  await read(t('sandbox.files.all'));
  await take('safety', 'main', 550);

  await visit(t('window.page.overview'));
  await read(t('overview.instant.on'));
  await read(t('overview.activity.all'));
  await take('overview', 'body');

  await press(t('definitions.add'));
  await type('dialog textarea', README_SNIPPET);
  await read('Notion token');
  await take('add', 'dialog');
} finally {
  await app.close();
  user.remove();
}
