import { expect, test } from 'vitest';
import { approvalEffect } from '../../../electron/core/codex/model/approval.ts';
import { directCall, outputText, script } from '../../support/mock-model.ts';
import { useCodex } from './oracle.ts';

const codex = useCodex();
const MODES = ['auto', 'prompt', 'writes', 'approve'];
const STATES = [undefined, true, false];
const everyHint = STATES.flatMap((readOnlyHint) =>
  STATES.flatMap((destructiveHint) =>
    STATES.map((openWorldHint) => ({ readOnlyHint, destructiveHint, openWorldHint })),
  ),
);
const classes = [{ readOnlyHint: true }, { destructiveHint: false, openWorldHint: false }, undefined];

/** A server with one tool for each mode and each set of hints. Its own mode shows that a tool's replaces it. */
function table(hints: object[], modes = MODES) {
  const cells = modes.flatMap((mode) =>
    hints.map((annotations, index) => ({ name: `${mode}_${index}`, mode, annotations })),
  );
  const server = {
    ...codex.mirror({
      tools: cells.map(({ name, annotations }) => ({ name, description: name, annotations, inputSchema: {} })),
    }),
    default_tools_approval_mode: 'writes',
    tools: Object.fromEntries(
      cells.filter(({ mode }) => mode !== 'writes').map(({ name, mode }) => [name, { approval_mode: mode }]),
    ),
  };
  return { cells, server };
}

async function expectTable({ cells, server }, config: object, trust?: string) {
  const thread = await codex.open({ ...config, mcp_servers: { a: server } }, trust);
  const { policy } = thread;
  const names = cells.map(({ name }) => name);
  const inScript = script(
    `for (const name of ${JSON.stringify(names)}) text(await tools["mcp__a__" + name]({}).catch(String))`,
  );
  const isScript = policy.scripts === 'always';
  const { approvals, outputs } = await thread.turn(isScript ? [inScript] : names.map((name) => directCall('a', name)));
  const texts = isScript ? outputs[0].output.slice(1).map(({ text }) => text) : outputs.map(outputText);
  const asked = approvals.map(({ _meta }) => _meta.tool_description);
  const effectOf = (name, index) => {
    if (texts[index].includes('It ran.')) return asked.includes(name) ? 'asks' : 'runs';
    return texts[index].includes('requires approval') ? 'refuses' : texts[index];
  };
  expect(cells.map(({ name, mode, annotations = {} }) => [name, approvalEffect(mode, annotations, policy)])).toEqual(
    names.map((name, index) => [name, effectOf(name, index)]),
  );
  return thread;
}

test('every combination of hints in every mode, called from a script', () => expectTable(table(everyHint), {}));

const byClass = table(classes);
const granular = (mcp_elicitations) => ({ granular: { sandbox_approval: true, rules: true, mcp_elicitations } });
const SANDBOXES = {
  'read-only': 'readOnly',
  'workspace-write': 'workspaceWrite',
  'danger-full-access': 'dangerFullAccess',
};

test.each([
  ...['on-request', 'never', granular(true), granular(false)].flatMap((approval_policy) =>
    Object.keys(SANDBOXES).map((sandbox_mode) => [{ approval_policy, sandbox_mode }, undefined]),
  ),
  [{ approval_policy: 'on-failure' }, undefined],
  [{}, 'trusted'],
  [{}, 'untrusted'],
  [{ sandbox_mode: 'read-only' }, 'untrusted'],
  [{ sandbox_mode: 'danger-full-access' }, 'untrusted'],
  [{ approval_policy: 'never' }, 'untrusted'],
])('every class of hints in every mode under %j, trust %s', async (config, trust) => {
  const { policy, started } = await expectTable(byClass, { model: 'unknown', ...config }, trust);
  expect(policy.approval).toBe(started.approvalPolicy.granular ? 'granular' : started.approvalPolicy);
  expect(SANDBOXES[policy.sandbox]).toBe(started.sandbox.type);
});

const oneCell = table([undefined], ['auto']);
const custom = (permissions) => ({ default_permissions: 'own', permissions });
const filesystem = { ':root': 'write' };

test.each([
  { sandbox_mode: 'read-only', default_permissions: ':danger-full-access' },
  { sandbox_mode: 'danger-full-access', default_permissions: ':workspace' },
  custom({ own: { filesystem } }),
  custom({ own: { filesystem: { ...filesystem, '/etc': 'read' } } }),
  custom({ own: { extends: 'parent' }, parent: { filesystem } }),
  custom({ own: { extends: ':read-only', filesystem } }),
  custom({ own: { extends: ':workspace', filesystem } }),
])('never asking, with the permissions %j', async (config) => {
  await expectTable(oneCell, { approval_policy: 'never', ...config });
});
