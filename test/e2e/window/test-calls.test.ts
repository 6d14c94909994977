import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { callsServer, HOSTILE_MARKUP } from '../../core/test-calls/fixture.ts';
import { openApp } from '../../support/desktop.ts';
import { createScratch } from '../../support/scratch.ts';
import { realServers, serversToml } from '../../support/servers.ts';

// One window serves all these tests, which run in order.
const user = createScratch();
const file = (name: string) => `${user.home}/files/${name}`;
const requested: string[] = [];
let app: Awaited<ReturnType<typeof openApp>>['app'];
let page: Awaited<ReturnType<typeof openApp>>['page'];

const dialog = () => page.getByRole('dialog');
const result = () => page.getByRole('region', { name: 'Result' });
const field = (name: string) => dialog().locator(`.field[aria-label="${name}"]`);
/** Playwright's own click waits for several frames, and these tests make hundreds. */
const press = (name: string) =>
  page.locator(`button[aria-label="${name}"], button:text-is("${name}")`).last().dispatchEvent('click');
const shows = (text: string | RegExp, where = result()) => where.getByText(text).first().waitFor();
const clipboard = () => app.evaluate((electron) => electron.clipboard.readText());

async function show(server: string, tab: string) {
  await page
    .getByRole('navigation')
    .getByRole('button', { name: new RegExp(`^${server}`) })
    .click();
  await page.getByRole('tab', { name: tab }).click();
}

async function showOffers(server: string, kind: string) {
  await show(server, 'Offers');
  await page.getByRole('radio', { name: kind }).check();
}

async function close() {
  if ((await dialog().count()) > 0) await press('Close');
  await page.waitForFunction(() => !document.querySelector('dialog'));
}

async function openTool(tool: string) {
  // The list draws only the rows that are in sight.
  await page.getByRole('searchbox').fill(tool);
  await press(`Test ${tool}`);
}

async function fill(values: object) {
  for (const [name, value] of Object.entries(values)) {
    if (value === 'add') await press(`Add item to ${name}`);
    else if (Array.isArray(value)) await field(name).selectOption({ label: value[0] });
    else await field(name).fill(String(value));
  }
}

beforeAll(async () => {
  user.write(file('a.txt'), 'alpha\n');
  user.write(
    file('dot.png'),
    Buffer.from(
      'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
      'base64',
    ),
  );
  const { everything, filesystem } = realServers(file(''));
  user.write(user.configFile, serversToml({ basic: callsServer(), everything, filesystem }));
  ({ app, page } = await openApp(user));
  page.on('request', (request) => requested.push(request.url()));
});
afterEach(close);
afterAll(async () => {
  await app.close();
  user.remove();
});

test('starts a server for its resources only when asked, and reads one through a template', async () => {
  await showOffers('basic', 'Resources');
  await press('Start the server');
  await press('Read first');
  await shows('Text of note://1');
  await close();
  await press('Read any');
  await fill({ id: 'a b', view: 'full' });
  await page.keyboard.press('Enter');
  await shows('Text of note://a%20b?view=full');
});

test('gets a prompt, and marks the instructions', async () => {
  await showOffers('basic', 'Prompts');
  await press('Get greet');
  await fill({ who: 'Ada' });
  await press('Get');
  await shows('Hello, Ada');
  await close();
  await showOffers('basic', 'Instructions');
  await expect
    .poll(() => page.locator('pre mark').allTextContents())
    .toEqual(['Use me for tests.', '⟨U+001B⟩', '⟨U+0007⟩', '⟨U+001B⟩']);
  expect((await page.locator('pre u').textContent()).replace(/⟨.+?⟩/g, '?')).toHaveLength(512);
});

test('builds nested arguments in the form, in step with the JSON', async () => {
  await show('basic', 'Tools');
  await openTool('form');
  await fill({ title: 'T', 'Kind of target': ['Port'], port: 80 });
  await dialog().getByLabel('b', { exact: true }).check();
  await press('Add tree');
  await fill({ children: 'add' });
  await field('label').last().fill('leaf');
  await dialog().getByRole('tab', { name: 'JSON' }).click();
  const args = {
    title: 'T',
    size: 3,
    target: { kind: 'port', port: 80 },
    tags: ['b'],
    tree: { label: '', children: [{ label: 'leaf' }] },
  };
  expect(JSON.parse(await field('Arguments as JSON').inputValue())).toEqual(args);

  await fill({ 'Arguments as JSON': '{"title":' });
  await shows('This is not valid JSON: ', dialog());
  const edited = JSON.stringify({ ...args, target: { kind: 'file', path: '/x' }, extra: [1] });
  await fill({ 'Arguments as JSON': edited });
  await dialog().getByRole('tab', { name: 'Form' }).click();
  expect(await field('path').inputValue()).toBe('/x');
  await press('Call');
  await shows(edited);
});

test('sets the limit from a result, and weighs the result again', async () => {
  await openTool('large');
  await fill({ mebibytes: 0.1 });
  await press('Call');
  await shows('Codex would cut it.');
  await shows('Part 1 of 6');
  await press('What the model gets');
  await shows(/tokens truncated…/);
  await press('Set limit…');
  await page
    .getByRole('dialog', { name: /limit/i })
    .getByRole('button', { name: /^(Save|Set)/ })
    .click();
  await shows('the tool’s limit. The model gets all of it.');
  expect(user.read()).toMatch(/output_token_limit = 27_?000/);
});

test('shows progress, and cancels', async () => {
  await openTool('stall');
  await press('Call');
  await shows('1 of 4 done. Warming up');
  await press('Cancel');
  await shows('Cancelled');
});

test('what a server says stays text, and the log filters, opens and copies it', async () => {
  await openTool('hostile');
  await press('Call');
  await expect
    .poll(() =>
      result()
        .locator('img')
        .evaluate((image: HTMLImageElement) => image.naturalWidth),
    )
    .toBe(40);
  const count = async () => (await page.locator('body').textContent()).split(HOSTILE_MARKUP).length - 1;
  await expect.poll(count).toBeGreaterThanOrEqual(6);
  expect(await page.locator('a, img[src="x"], script:not([src]), iframe').count()).toBe(0);
  await close();

  await page.getByRole('tab', { name: 'Log' }).click();
  await page.getByLabel('Filter the log').fill('hostile');
  await page.getByRole('log').getByRole('button').click();
  await shows('"name": "hostile"', page.getByRole('region', { name: 'Message' }));
  await page.getByLabel('Filter the log').fill('');
  await page.getByLabel('Lines to show').selectOption('output');
  await page.getByRole('button', { name: 'Copy' }).first().click();
  await expect.poll(async () => (await clipboard()).replace(/^\S+ +/, '')).toBe(`stderr  ${HOSTILE_MARKUP}`);
  expect(await page.evaluate('window.ran')).toBeUndefined();
  expect(requested.filter((url) => !/^(data:|patchbay-page:\/\/app\/assets\/)/.test(url))).toEqual([]);
});

type Step = [values: object, expected: string | RegExp, meanwhile?: () => Promise<unknown>];

const approve = () => press('Run it');
const path = (name: string) => ({ path: file(name) });

const everything: Record<string, Step> = {
  echo: [{ message: 'hi' }, 'Echo: hi'],
  'get-annotated-message': [{ messageType: ['success'], includeImage: ['true'] }, 'image/png'],
  'get-env': [{}, '"HOME"'],
  'get-resource-links': [{ count: 2 }, 'Link to a resource'],
  'get-resource-reference': [{ resourceId: 2 }, 'Resource 2'],
  'get-structured-content': [{ location: ['Chicago'] }, 'Structured content'],
  'get-sum': [{ a: 1.5, b: -4 }, '-2.5'],
  'get-tiny-image': [{}, 'image/png'],
  'gzip-file-as-resource': [{ data: 'data:text/plain,hello', outputType: ['resource'] }, 'application/gzip', approve],
  'toggle-simulated-logging': [{}, 'Started'],
  'toggle-subscriber-updates': [{}, 'Started'],
  'trigger-long-running-operation': [{ duration: 0.1, steps: 2 }, 'completed'],
  'trigger-elicitation-request': [
    {},
    /Name: Ada.*"fish-1",\s+"fish-3"/s,
    async () => {
      await fill({ name: 'Ada' });
      await result().getByLabel('Trout').check();
      await press('Send answer');
    },
  ],
  'trigger-url-elicitation': [
    { url: 'https://example.test/in' },
    'User completed',
    async () => {
      await approve();
      await shows('https://example.test/in');
      await press('Go on');
    },
  ],
  'simulate-research-query': [{ topic: 'bees' }, 'Research Report: bees'],
};

const filesystem: Record<string, Step> = {
  read_file: [path('a.txt'), 'alpha'],
  read_text_file: [{ ...path('a.txt'), head: 1 }, 'alpha'],
  read_media_file: [path('dot.png'), 'image/png'],
  read_multiple_files: [{ paths: 'add', 'paths 1': file('a.txt') }, 'alpha'],
  write_file: [{ ...path('b.txt'), content: 'one\ntwo' }, 'Successfully wrote', approve],
  edit_file: [{ ...path('b.txt'), edits: 'add', oldText: 'two', newText: 'three' }, '+three', approve],
  create_directory: [path('inner'), 'Successfully created'],
  list_directory: [path(''), '[DIR] inner'],
  list_directory_with_sizes: [{ ...path(''), sortBy: ['size'] }, 'Total: 3 files'],
  directory_tree: [path(''), '"inner"'],
  move_file: [{ source: file('b.txt'), destination: file('inner/c.txt') }, 'Successfully moved', approve],
  search_files: [{ ...path(''), pattern: '**/c.txt' }, 'inner/c.txt'],
  get_file_info: [path('inner/c.txt'), 'size: 9'],
  list_allowed_directories: [{}, 'Allowed directories'],
};

test.for(Object.entries({ everything, filesystem }))(
  'calls every tool of server-%s from its form',
  async ([server, steps]) => {
    const { value } = await page.evaluate((name) => patchbay.call('servers.check', { names: [name] }), server);
    expect(value.servers[0].tools.map(({ name }) => name)).toEqual(Object.keys(steps));
    await page.getByRole('searchbox').fill('');
    await show(server, 'Tools');
    for (const [tool, [values, expected, meanwhile]] of Object.entries(steps)) {
      await openTool(tool);
      await fill(values);
      await press('Call');
      await meanwhile?.();
      await shows(/^Answered in/);
      await shows(expected);
      await close();
    }
  },
);

test('a long number reaches the server and comes back as it was typed', async () => {
  await page.evaluate(() => patchbay.call('servers.restart', { server: 'basic' }));
  await page.getByRole('searchbox').fill('');
  await show('basic', 'Tools');
  await openTool('form');
  await press('Reset');
  await fill({ size: '1234567890123456789' });
  await dialog().getByRole('tab', { name: 'JSON' }).first().click();
  const raw = dialog().getByRole('textbox').first();
  await raw.fill((await raw.inputValue()).replace('{', '{"rawEcho":true,'));
  await press('Call');
  await shows(/"size": 1234567890123456789\b/);
});
