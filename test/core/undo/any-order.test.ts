import fc from 'fast-check';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { mergeTables } from '../../../electron/core/config/layers.ts';
import { isFullSize, timeout } from '../../soak/size.ts';
import { editing, launch, server } from './setup.ts';

const TOOLS = ['tool_0', 'tool_1', 'tool_2'];
const START = `# c0\n${server('a')}disabled_tools = [\n  "tool_0", # c1\n]\n\n${server('b')}`;

const often = (weight, kinds) => kinds.map((kind) => ({ weight, arbitrary: fc.constant(kind) }));
const steps = fc.array(
  fc.record({
    kind: fc.oneof(
      ...often(8, ['undo']),
      ...often(4, ['tool', 'limit', 'comment']),
      ...often(1, ['server', 'approval', 'mode', 'add', 'remove', 'rename', 'undo last', 'hand rename', 'hand delete']),
    ),
    pick: fc.nat(99),
    tool: fc.constantFrom(...TOOLS),
    flag: fc.boolean(),
    scope: fc.constantFrom('user', 'user', 'project'),
  }),
  { minLength: 2, maxLength: 24, size: 'max' },
);

/** What Codex makes of these layers. A server goes by its tag, so that a rename changes only its `name`. */
function effectsOf(...texts: string[]) {
  const effects = {};
  for (const [name, entry] of Object.entries(texts.map((text) => parse(text)).reduce(mergeTables).mcp_servers ?? {})) {
    const own = { name, enabled: entry.enabled ?? true };
    for (const tool of [...TOOLS, 'future']) {
      own[`${tool} on`] = (entry.enabled_tools?.includes(tool) ?? true) && !entry.disabled_tools?.includes(tool);
      own[`${tool} approval`] = entry.tools?.[tool]?.approval_mode;
      own[`${tool} limit`] = entry.tools?.[tool]?.output_token_limit;
      own[`${tool} limit works`] = own[`${tool} limit`] && entry.omit_tools_from?.includes('code_mode');
    }
    for (const [key, value] of Object.entries(own)) effects[`${entry.args[2]} ${key}`] = value;
  }
  return effects;
}

const differing = (a, b) => Object.keys({ ...a, ...b }).filter((key) => a[key] !== b[key]);
const tagOf = (key) => key.split(' ')[0];

/** An undo puts back what its entry changed, and nothing else. A project's value may also go back to the inherited one. */
function expectOnlyUndone(entry, was, now) {
  const touched = ['user', 'project'].flatMap((view) => differing(entry.was[view], entry.now[view]));
  for (const view of ['user', 'project']) {
    const isInherited = (key) => view === 'project' && now.project[key] === now.user[key];
    const stayed = (key) => [was, now].every((state) => state[view][`${tagOf(key)} name`]);
    for (const key of differing(was[view], now[view]).filter((one) => !touched.includes(one))) {
      // A limit that comes back, or that never worked, may start to.
      const startsWorking = key.endsWith('works') && (now[view][key] || touched.includes(key.replace(' works', '')));
      const mayInherit = isInherited(key) && !key.endsWith('works');
      expect(startsWorking || mayInherit, `${key} changed in the ${view} view`).toBe(true);
    }
    if (view !== entry.scope) continue;
    for (const key of differing(entry.was[view], entry.now[view]).filter(
      (one) => stayed(one) && !one.endsWith('works'),
    ))
      if (!isInherited(key)) expect(now[view][key], `${key} is back`).toBe(entry.was[view][key]);
  }
}

async function play(script) {
  const { user, app, file, byHand } = editing(START);
  await app.ok('servers.check', {});
  const state = () => ({
    user: effectsOf(user.read()),
    project: effectsOf(user.read(), user.read(file)),
    comments: (user.read() + user.read(file)).match(/# c\d+/g) ?? [],
  });
  const entries = [];
  for (const [index, { kind, pick, tool, flag, scope }] of script.entries()) {
    const among = (items) => items[pick % items.length];
    const was = state();
    const name = among(Object.keys(parse(user.read()).mcp_servers ?? {})) ?? 'none';
    const fresh = `s${index}`;
    const own = scope === 'user' ? user.configFile : file;
    const onLine = (pattern, change) =>
      byHand((text) => {
        const lines = text.split('\n');
        const at = among([...lines.keys()].filter((line) => pattern.test(lines[line])));
        return at === undefined ? text : lines.toSpliced(at, 1, ...change(lines[at])).join('\n');
      }, own);
    const confirmed = ['other-files', 'overlap', 'tracked'];
    const call = (command, input) => app.call(command, { ...input, confirmed });
    const change = (command, input) => call(command, { server: name, scope, ...input });
    const reply = await {
      tool: () => change('tools.switch', { tool, enabled: flag }),
      server: () => change('servers.switch', { enabled: flag }),
      limit: () => change('tools.limit', { tool, limit: pick % 5 ? String(pick) : '', enforce: true }),
      approval: () => change('tools.approval', { tool, mode: among(['approve', 'prompt', null]) }),
      mode: () => change('tools.listMode', { mode: flag ? 'allow' : 'deny' }),
      add: () => call('definitions.add', { name: fresh, settings: launch(fresh) }),
      remove: () => call('definitions.remove', { server: name }),
      rename: () => call('definitions.rename', { server: name, name: fresh }),
      undo: () => call('history.undo', { entry: among(entries)?.id }),
      'undo last': () => call('history.undo', {}),
      comment: () => onLine(/^[^#]*$/, (line) => (flag ? [`${line} # c${index + 2}`] : [`# c${index + 2}`, line])),
      'hand delete': () => onLine(/^(enabled|approval_mode|output_token_limit|disabled_tools) = [^#]*[^[#]$/, () => []),
      'hand rename': () => {
        for (const path of [user.configFile, file])
          byHand((text) => text.replace(new RegExp(`(?<=^\\[mcp_servers\\.)${name}\\b`, 'gm'), fresh), path);
      },
    }[kind]();
    if (typeof reply !== 'object') continue;

    const now = state();
    if (!reply.ok) {
      expect(reply.problem.code).not.toMatch(/internal-error|edit-failed|bad-input/);
      expect(now).toEqual(was);
      continue;
    }
    const lost = was.comments.filter((comment) => !now.comments.includes(comment));
    let undone = null;
    if (kind.startsWith('undo')) {
      const { reverts } = reply.value.entry
        ? JSON.parse(user.read(`../patchbay/history/${reply.value.entry}.json`)).data
        : {};
      undone = entries.find(({ id }) => id === reverts) ?? among(entries);
      expectOnlyUndone(undone, was, now);
      const isBack = Object.keys(now.user).some((key) => !(key in was.user));
      if (isBack) expect(now.comments).toEqual(expect.arrayContaining(undone.lost));
    }
    // A removed server takes its comments along, and its undo brings them back.
    if (kind !== 'remove') expect(lost.filter((comment) => !undone?.brought.includes(comment))).toEqual([]);
    const brought = now.comments.filter((comment) => !was.comments.includes(comment));
    const where = undone?.scope ?? (['add', 'remove', 'rename'].includes(kind) ? 'user' : scope);
    if (reply.value.entry) entries.push({ id: reply.value.entry, scope: where, was, now, lost, brought });
  }
  await app.dispose();
}

test('edits, hand edits and undos in any order lose no comment and no other edit’s effect', { timeout }, async () => {
  await fc.assert(fc.asyncProperty(steps, play), { seed: 12, numRuns: isFullSize ? 1000 : 20 });
});
