import { t } from '../../../electron/core/contract/messages/index.ts';
import { channels } from '../../../electron/desktop/channels.ts';
import { offering, tool } from '../../core/context-servers.ts';
import { sample } from '../../core/import/importer.ts';
import { callsServer } from '../../core/test-calls/fixture.ts';
import type { launch } from '../../support/desktop.ts';
import { git, plugin, project, toml, trusting } from '../../support/layers.ts';
import type { Scratch } from '../../support/scratch.ts';
import { fixture, serversToml } from '../../support/servers.ts';
import { stepsIn } from './tour-steps.ts';

/** A user with a server in every state, and with projects, a profile, a plugin, a skill and another client. */
function furnish(user: Scratch, protectedUrl: string) {
  const site = project(user, 'site', serversToml({ local: fixture() }));
  git(site.folder, 'init');
  git(site.folder, 'add', '.');
  const stranger = project(user, 'stranger', serversToml({ crm: { args: ['other.js'] }, extra: { command: 'x' } }));
  user.write('.codex/work.config.toml', '');
  user.write('.copilot/mcp-config.json', sample('vscode'));
  user.write('.agents/skills/triage/SKILL.md', '---\nname: triage\ndescription: Sorts issues\n---\n');
  user.write(
    '.agents/skills/triage/agents/openai.yaml',
    'dependencies:\n  tools:\n    - { type: mcp, value: issues, url: "http://127.0.0.1:0/mcp" }\n',
  );
  user.write('.codex/agents/half.toml', '[mcp_servers.basic]\nenabled = false\n');
  const servers = serversToml({
    basic: callsServer({
      env: { API_KEY: 'hunter2hunter2' },
      disabled_tools: ['crash', 'gone'],
      tools: { form: { output_token_limit: 10_000, approval_mode: 'prompt' } },
    }),
    crm: { ...fixture('needs', 'CRM_TOKEN'), required: true },
    docs: { url: protectedUrl },
    shifty: offering(user, 'shifty', [tool('read')]),
    unpinned: { command: 'uvx', args: ['pkg'], enabled: false, disabled: true },
  });
  const plugins = toml({ plugins: { [plugin(user, 'kit', { finder: fixture() })]: { enabled: true } } });
  return {
    site,
    stranger,
    config: `mcp_oauth_credentials_store = "file"\n${servers}${plugins}${trusting(site.folder)}`,
  };
}

/** The screens and dialogs in an order that a new user could meet them. What stands between two stops happens once. */
export async function* stops({ app, page }: Awaited<ReturnType<typeof launch>>, user: Scratch, protectedUrl: string) {
  const { call, see, read, click, press, tab, pick, choose, visit, show, type, stop } = stepsIn(page);

  async function inMenu(item?: string) {
    await show('basic');
    await press(t('window.more'));
    if (item) await press(item);
  }
  async function inOffers(kind: string) {
    await show('basic', 'offers');
    await click(`.offers-kinds label:text-is("${t(`window.tab.${kind}`)}")`);
  }
  async function inSets(item?: string) {
    await pick(-1);
    await choose(t('sets.manage'));
    await see('.sets li');
    if (!item) return;
    await press(t('sets.actions', { set: 'Daily' }));
    await press(item);
  }
  async function inAdd(name: string, pasted?: string) {
    await press(t('definitions.add'), 'header');
    await tab(t(`import.tab.${name}`));
    if (pasted) await type('.add-paste textarea', pasted);
  }
  async function inTestDialog(name: string, send = true) {
    await show('basic');
    await page.getByRole('searchbox').fill(name);
    await press(t('test-calls.test-tool', { tool: name }));
    await see('.test-call');
    if (send) await press(t('test-calls.send.tool'), 'dialog');
  }

  yield stop('no config', '.overview-rows');
  yield stop('add', '.add-server', () => press(t('definitions.add')));
  yield stop('empty history', 'dialog .placeholder h2', () => press(t('window.history')));
  const help = () => visit(t('window.help'));
  yield stop('help', '.help-topics', help);
  yield stop('shortcuts', '.help-shortcuts', help, () => tab(t('help.group.shortcuts')));

  const { site, stranger, config } = furnish(user, protectedUrl);
  user.write(user.configFile, config);
  yield stop(
    'first run',
    '.overview-rows',
    () => visit(t('window.page.overview')),
    () => read(t('overview.consent')),
  );

  await call('servers.check');
  offering(user, 'shifty', [tool('read', { description: 'Lists\u200B all.' }), tool('fresh')]);
  await call('servers.restart', { server: 'shifty' });
  await call('sets.save', { name: 'Daily' });
  await call('tools.switch', { server: 'basic', tool: 'write', enabled: false });

  yield stop('overview', '[aria-label] + .overview-section .overview-rows', () => visit(t('window.page.overview')));
  await press(t('overview.dismiss'));
  yield stop(
    'dismissed advice',
    '[aria-expanded=true]',
    () => visit(t('window.page.activity')),
    () => see('.activity'),
    () => visit(t('window.page.overview')),
    () => press(t('overview.dismissed.count', { count: 1 })),
  );
  yield stop('tools', '.tool-text', () => show('basic'));
  yield stop('palette', '.palette [role=option]', () => page.keyboard.press('ControlOrMeta+Shift+P'));
  yield stop('tools menu', ':popover-open', () => press(t('tools.menu')));
  yield stop('limit', 'dialog .limits-preview', () => press(t('limit.options', { tool: 'mirror' })));
  yield stop('suggestions', 'dialog .diff', () => press(t('suggest.open')));
  yield stop('diff', 'dialog .diff', () => press(t('window.show-diff')));
  yield stop('history', 'dialog .diff', () => press(t('window.history')));
  yield stop('server settings', '.setting', () => show('basic', 'settings'));
  yield stop(
    'review of settings',
    'dialog .diff',
    () => type('[aria-label=cwd]', user.home),
    () => press(t('settings.review')),
  );
  yield stop('sandbox', '.sandbox-form', () => press(t('sandbox.set-up')));
  yield stop('resources', '.offers li', () => inOffers('resources'));
  yield stop('prompts', '.offers li', () => inOffers('prompts'));
  yield stop('prompt', '.test-call', () => press(t('test-calls.open.prompt', { name: 'greet' })));
  yield stop('instructions', '.instructions', () => inOffers('instructions'));
  yield stop('log', '[role=log] code', () => show('basic', 'log'));
  yield stop('test form', '.test-call', () => inTestDialog('form', false));
  yield stop('test result', '.test-call [role=tab]', () => inTestDialog('environment'));
  yield stop('question from a server', '.question', () => inTestDialog('ask'));
  await type('[type=search]', 'nothing like it');
  yield stop('no match', 'nav .placeholder');
  await type('[type=search]', '');

  yield stop('server menu', ':popover-open', () => inMenu());
  for (const item of ['duplicate', 'rename', 'remove']) {
    yield stop(item, '.edit-preview > *', () => inMenu(t(`definitions.${item}`)));
  }
  yield stop('export', 'dialog .quote', () => inMenu(t('export.open')));
  yield stop('failure', 'main .card .quote', () => show('crm'));
  yield stop('sign-in needed', 'main .card .button', () => show('docs'));
  yield stop('sign-in', 'dialog .field', () => press(t('sign-in.sign-in'), '.card'));
  yield stop('changed tools', 'main .card .button', () => show('shifty'));
  yield stop('review of tools', 'dialog .revealed', () => press(t('changes.review')));
  yield stop('switched off', '.server-head', () => show('unpinned'));
  yield stop('pin', '.dialog-form', () => press(t('pin.open')));

  yield stop(
    'doctor',
    'main .diff',
    () => visit(t('window.page.overview')),
    () => press(t('window.page.doctor')),
  );
  yield stop('activity', '.activity', () => visit(t('window.page.activity')));
  yield stop('context', 'main li strong', () => tab(t('window.page.context')));
  yield stop(
    'agents and skills',
    'main li',
    () => visit(t('window.page.projects')),
    () => tab(t('dependents.title')),
  );
  yield stop('safety', '.safety-table', () => visit(t('window.page.safety')));
  yield stop('tools that run unasked', '.unasked-table', () => tab(t('safety.tab.unasked')));
  yield stop('keys', '.key-table', () => tab(t('keys.title')));
  yield stop('replace a key', '.key-stores :checked', () => press(`${t('keys.replace')}: API_KEY`));
  yield stop('settings', 'main form .setting', () => visit(t('window.page.settings')));
  const readme =
    '{ "mcpServers": { "notes": {\n  "command": "notes-mcp",\n  "env": { "NOTES_TOKEN": "nts_****" } } } }';
  yield stop('add by pasting', '.candidate-question', () => inAdd('paste', readme));
  yield stop(
    'add that fails',
    '.add-trials .card',
    () => inAdd('paste', 'no-such-mcp --stdio'),
    () => click('.add-foot [type=submit]:enabled'),
  );
  yield stop('add from apps', '.candidate-question', () => inAdd('apps'));
  yield stop('add by hand', '.add-form .setting', () => inAdd('manual'));
  yield stop('registry', '.registry-results button', () => inAdd('registry'));
  yield stop(
    'registry entry',
    '.candidate',
    () => inAdd('registry'),
    () => click('dialog button:has-text("notes-mcp")'),
  );

  yield stop('set picker', ':popover-open .badge', () => pick(-1));
  yield stop(
    'new set',
    'dialog .field',
    () => pick(-1),
    () => choose(t('sets.save-as')),
  );
  yield stop('sets', '.sets details', () => inSets());
  for (const item of ['profile', 'rename', 'remove']) {
    yield stop(`set ${item}`, '.dialog-form', () => inSets(t(`sets.${item}`)));
  }

  const stray = [channels.event, JSON.stringify({ type: 'open', server: 'unheard-of-'.repeat(20) })];
  await app.evaluate(({ BrowserWindow }, event) => BrowserWindow.getAllWindows()[0].webContents.send(...event), stray);
  yield stop('refusal', 'dialog :text("unheard-of")', () => press(t('window.read-all')));

  user.write('.codex/plugins/cache/market/kit/1.0.0/.mcp.json', '{');
  user.write(user.configFile, config);
  yield stop('warnings', 'dialog p', () => click('.status-strip button[data-tone=warning]'));

  await call('projects.choose', { project: stranger.folder, profile: null });
  await call('servers.check');
  yield stop('untrusted project', '.ignored', () => show('basic'));
  yield stop('trust', 'dialog .card', () => press(t('projects.review')));
  await call('projects.choose', { project: site.folder, profile: 'work' });
  await see('[data-server=local]');
  for (const [index, name] of ['project', 'profile', 'scope'].entries()) {
    yield stop(`${name} picker`, ':popover-open button', () => pick(index));
  }
  yield stop(
    'projects',
    '.project-cell',
    () => visit(t('window.page.projects')),
    () => tab(t('projects.tab.servers')),
  );
  await show('local');
  yield stop('move', '.edit-preview > *', () => inMenu(t('definitions.move')));
  yield stop('confirmation', 'dialog .dialog-actions', () => click('[data-server=local] [role=switch]'));
  await call('projects.choose', { project: null, profile: null });

  user.write(user.configFile, `${config}cwd = “x”\n`);
  yield stop('broken config', 'main .diff', () => see('[role=switch]:disabled'));
  yield stop('locked', '.server-head', () => show('basic'));
}
