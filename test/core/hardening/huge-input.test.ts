import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isFullSize, timeout } from '../../soak/size.ts';
import { patchbay } from '../../support/app.ts';
import { scratch } from '../../support/scratch.ts';

const mebibytes = (count: number, part: string) => part.repeat(Math.floor((count * 2 ** 20) / part.length));
const argument = (spelled: string) => ({ config: `args = [${spelled}]\n` });

/** Each is within the limits, and too much for a recursion, a spread or a backtracking pattern. */
const INPUTS = {
  'a comment of one word': () => ({ config: `# ${mebibytes(8, 'x')}\n` }),
  'an argument of one word': () => argument(`"${mebibytes(15, 'x')}"`),
  'a comment of many words': () => ({ config: `# ${mebibytes(8, 'some words ')}\n# more\n` }),
  'a comment of dotted words': () => ({ config: `# ${mebibytes(8, 'a.')}\n` }),
  'many comments': () => ({ config: mebibytes(8, '#\n') }),
  'many blank lines': () => ({ config: mebibytes(15, '\n') }),
  'an argument of escapes': () => argument(`"${mebibytes(15, '\\"')}"`),
  'an argument of many lines': () => argument(`"""${mebibytes(15, '"\n')}x"""`),
  'an argument like a key': () => argument(`'sk-1${mebibytes(15, 'a1')}'`),
  'an argument of assignments': () => argument(`"${mebibytes(0.1, 'a=')}b"`),
  'many arguments': () => argument(mebibytes(1, '"a",')),
  'a list with many blanks': () => ({ config: `disabled_tools = ["t"${mebibytes(15, ' ')}]\n` }),
  'a long key': () => ({ config: `"${mebibytes(15, 'k')}" = 1\n` }),
  'a long header': () => ({ config: `[${mebibytes(15, 'k')}]\n` }),
  'a long number': () => ({ config: `tool_timeout_sec = 1.${mebibytes(15, '0')}\n` }),
  'a long secret': () => ({ config: `env = { TOKEN = "${mebibytes(15, 'a1')}" }\n` }),
  'a long broken line': () => ({ config: `args = ["${mebibytes(15, 'x')}\n`, isBroken: true }),
  'many broken lines': () => ({ config: mebibytes(0.3, 'x\n'), isBroken: true }),
  'a long variable in .env': () => ({ config: '', dotenv: `A=${mebibytes(15, 'x')}\n` }),
  'a long quoted variable in .env': () => ({ config: '', dotenv: `A="${mebibytes(15, '\\n')}"\n` }),
};
const USUAL = ['list', 'disable big', 'history 1'];
const READING = ['get big', 'check', 'doctor', 'secrets', 'export'];
const WRITING = ['enable big t', 'add new -- x', 'rename big huge', 'undo', 'remove big', 'undo 1'];

test.for(Object.keys(INPUTS).slice(0, isFullSize ? undefined : 2))(
  'no command fails on %s',
  { timeout },
  async (name) => {
    const { config, dotenv = '', isBroken } = INPUTS[name]();
    const user = scratch(`[mcp_servers.big]\ncommand = "no-such-program"\n${config}`);
    user.write('.codex/.env', dotenv);
    for (const line of isFullSize ? [...READING, ...USUAL, ...WRITING] : USUAL) {
      const { code, stdout, stderr } = await patchbay(user, line.split(' '), {
        env: { PATCHBAY_CODEX: join(user.root, 'no-codex') },
      });
      expect
        .soft(
          /.{0,99}(call stack|unexpected error|cannot be edited).*/.exec((stderr + stdout).slice(0, 9999))?.[0],
          line,
        )
        .toBeUndefined();
      if (!isBroken && USUAL.includes(line)) expect.soft(code, line).toBe(0);
    }
  },
);
