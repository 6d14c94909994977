import { describe, expect, test } from 'vitest';
import { describeStanding } from '../../electron/core/contract/standing.ts';
import { openApp } from '../support/app.ts';
import { scratch } from '../support/scratch.ts';
import { fixture, fixtureToml, serversToml } from '../support/servers.ts';

describe('the verdict of the window and the tray', () => {
  const nothing = { hasChanged: () => false, notices: 0, isKnown: true };
  const standing = async (app) => Object.values(describeStanding(await app.ok('snapshot'), nothing));

  test('is green only once Codex has confirmed the config and every server works', async () => {
    const app = openApp(
      scratch(serversToml({ a: fixture(), b: fixture('exit'), off: { command: 'x', enabled: false } })),
    );
    await app.ok('servers.check', { names: [] });
    expect(await standing(app)).toEqual(['Codex will start; 2 servers are not checked', 'neutral']);
    await app.ok('servers.check');
    expect(await standing(app)).toEqual(['Codex will start, without 1 of 2 servers', 'warning']);
    await app.ok('settings.change', { server: 'b', changes: [{ path: ['required'], value: true }] });
    await app.ok('servers.check');
    expect(await standing(app)).toEqual(['Codex will not start', 'bad']);
    await app.ok('servers.switch', { server: 'b', enabled: false });
    await app.ok('servers.check');
    expect(await standing(app)).toEqual(['Codex will start', 'good']);
    expect(describeStanding(await app.ok('snapshot'), { ...nothing, isKnown: false }).tone).toBe('busy');
  });

  test.for([
    ['healthy', ['Should start (unconfirmed)', 'neutral']],
    ['exit', ['Should start, without 1 of 1 server', 'warning']],
  ])('promises nothing without Codex: %s', async ([behaviour, expected]) => {
    const app = openApp(scratch(fixtureToml('a', [behaviour])), { env: { PATCHBAY_CODEX: 'no-such-codex' } });
    await app.ok('servers.check');
    expect(await standing(app)).toEqual(expected);
  });
});

test('the gain of instant start is measured on the servers that would have it, and outlives their processes', async () => {
  const user = scratch(
    serversToml({
      quick: fixture(),
      slow: fixture('slow', 600),
      required: { ...fixture(), required: true },
      broken: fixture('exit'),
    }),
  );
  const app = openApp(user, { desktop: true });
  expect(await app.ok('overview.startCost')).toBeNull();
  const { servers } = await app.ok('servers.check');
  const cost = await app.ok('overview.startCost');
  const times = servers.filter(({ name }) => name === 'quick' || name === 'slow').map(({ startupMs }) => startupMs);
  expect(cost).toMatchObject({ servers: ['quick', 'slow'], waitMs: Math.max(...times) });
  // Two Node processes.
  expect(cost.memoryBytes).toBeGreaterThan(40e6);
  expect(cost.memoryBytes).toBeLessThan(300e6);
  await app.dispose();

  const later = openApp(user);
  expect(await later.ok('overview.startCost')).toEqual(cost);
  await later.ok('settings.change', { server: 'quick', changes: [{ path: ['args'], value: fixture('slow', 1).args }] });
  await later.ok('servers.check', { names: ['quick'] });
  await later.dispose();
  expect(await openApp(user).ok('overview.startCost')).toMatchObject({ servers: ['quick', 'slow'], memoryBytes: null });
});

test('dismissed advice is remembered, follows its server, and is brought back', async () => {
  const user = scratch(fixtureToml('a'));
  const first = openApp(user);
  await first.ok('overview.dismiss', { advice: 'instant', dismissed: true });
  await first.ok('overview.dismiss', { advice: 'unused-tools', server: 'a', dismissed: true });
  expect(user.read()).toBe(fixtureToml('a'));
  await first.ok('definitions.rename', { server: 'a', name: 'b' });

  const next = openApp(user);
  expect(await next.ok('overview.dismissed')).toEqual([{ advice: 'instant' }, { advice: 'unused-tools', server: 'b' }]);
  await next.ok('overview.dismiss', { advice: 'unused-tools', server: 'b', dismissed: false });
  expect(await openApp(user).ok('overview.dismissed')).toEqual([{ advice: 'instant' }]);
  expect((await next.refused('overview.dismiss', { advice: 'pin', server: 'elsewhere', dismissed: true })).code).toBe(
    'unknown-server',
  );
});
