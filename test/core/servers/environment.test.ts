import { delimiter } from 'node:path';
import { describe } from 'vitest';
import { loginEnvironment } from '../../../electron/core/system/environment.ts';
import { startAppServer } from '../../support/codex.ts';
import { processesOf } from '../../support/processes.ts';
import { serversToml } from '../../support/servers.ts';
import { test } from './supervise.ts';

const DOTENV = String.raw`# it's a comment
PLAIN=plain
export EXPORTED=two
  SPACED = spaced
DOUBLE="$PLAIN @{EXPORTED}x \$PLAIN \n\" # end" # it's a comment
SINGLE='$PLAIN \n'
BARE=$PLAIN-@{EXPORTED}.$PLAIN_x$UNSET
TWO_WORDS=a b
HASH=a#b
COMMENTED=a #b
ONLY_COMMENT=#x
MULTI="multi
line"
CRLF=crlf@r
CODEX_X=withheld
codex_y=withheld
FROM_WITHHELD=@{CODEX_X}
BEFORE=$OUTER
OUTER=new
AFTER=$OUTER
ESCAPED=a\ b
BAD_ESCAPE="a\t"
EMPTY=
JOINED=a"b c"'d e'
DOT.TED=dot
1DIGIT=no
PLAIN=again
DOLLAR=$
DEFAULTED=@{UNSET:-z}
ADJACENT=$EXPORTED$EXPORTED
OPEN_BRACE=@{PLAIN
__proto__=value
TZ=Asia/Tokyo
OPEN="never closed
LAST=lost
`
  .replaceAll('@{', '${')
  .replace('@r', '\r');

describe.concurrent('the environment', () => {
  test.for([
    ['a .env file', DOTENV],
    ['a .env file from Windows', "\ufeffFIRST=1\r\nSECOND='C:\\a'\r\nTHIRD='C:\\a\\'\r\nFOURTH=4"],
  ])('of a server is the one that Codex gives it, with %s', async ([, dotenv], { harness, expect }) => {
    const { user } = harness;
    user.write('.codex/.env', dotenv);
    user.write('sub/file', '');
    const env = { OUTER: 'old', LANG: 'C', LC_CTYPE: 'C', DISPLAY: ':9', BLANK: '', BEATEN: 'x', PIP_CERT: '/pip.pem' };
    const names = [...dotenv.matchAll(/([\w.]+) ?=/g)].map(([, name]) => name);
    const settings = (record) => {
      const { env: recording, ...command } = harness.recorded(record, 'healthy', '~ $HOME *');
      const env_vars = [...names, 'UNSET', 'BLANK', { name: 'BEATEN', source: 'local' }];
      return { ...command, cwd: 'sub', env_vars, env: { ...recording, BEATEN: '$HOME', LANG: 'en' }, required: true };
    };
    user.write(user.configFile, serversToml({ a: settings('codex') }));
    const codex = await startAppServer(user, { env });
    await codex.request('thread/start', { cwd: user.home });
    await codex.close();
    await harness.supervise({ a: settings('ours') }, { env }).check('a');

    const [theirs, ours] = ['codex', 'ours'].map((record) => harness.launches(record)[0]);
    const comparable = ({ cwd, args, env: { PATH, FIXTURE_RECORD, PATCHBAY_RUN, ...rest } }) => ({ cwd, args, rest });
    expect(comparable(ours)).toEqual(comparable(theirs));
    expect(theirs.env.PATH.split(delimiter).slice(2)).toEqual(ours.env.PATH.split(delimiter));
  });

  test('has nothing of Electron', async ({ harness, expect }) => {
    const a = { ...harness.recorded('a'), env_vars: ['ELECTRON_RUN_AS_NODE'] };
    await harness.supervise({ a }, { env: { ELECTRON_RUN_AS_NODE: '1' } }).check('a');
    expect(harness.launches('a')[0].env).not.toHaveProperty('ELECTRON_RUN_AS_NODE');
  });

  test('comes from the login shell, whatever that prints', async ({ harness: { user }, expect }) => {
    user.write('.profile', 'echo Welcome=home; export FROM_PROFILE="a=b\nc"');
    const { source, variables } = await loginEnvironment(user.env);
    expect(source).toBe('login-shell');
    expect(variables).toMatchObject({ FROM_PROFILE: 'a=b\nc', CODEX_HOME: user.codexHome });
    expect(variables).not.toHaveProperty('Welcome');
  });

  test('is the process’s own if the shell is missing or hangs', async ({ harness: { user }, expect }) => {
    user.write('.profile', 'sleep 600');
    expect(await loginEnvironment(user.env, 300)).toEqual({ source: 'process', variables: user.env });
    expect((await loginEnvironment({ ...user.env, SHELL: '/no/shell' })).source).toBe('process');
    await expect.poll(() => processesOf(user)).toEqual([]);
  });
});
