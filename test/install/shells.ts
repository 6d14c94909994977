import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from 'shell-quote';
import { expect, onTestFinished } from 'vitest';
import { cliProgram } from '../support/app.ts';
import { type Scratch, scratch } from '../support/scratch.ts';
import { fixture, serversToml } from '../support/servers.ts';

export const AWKWARD = `w: it's "$(touch ran)" \`touch ran\` * !! \\ é`;
export const config = serversToml({
  docs: { ...fixture(), disabled_tools: [AWKWARD, 'two\nlines', '--all', 'red\u001b[31m'] },
  'other:one': fixture(),
});

const SHELLS = {
  bash: ['bash --norc', 'eval "$(patchbay completion bash)"'],
  zsh: ['zsh -f', 'autoload -U compinit; compinit -Du; eval "$(patchbay completion zsh)"'],
  fish: ['fish --no-config', 'patchbay completion fish | source'],
};

/** Types into the real shell, on a terminal. `patchbay` completes, and otherwise records what it was given. */
async function typeInto(user: Scratch, shell: string, lines: string[]) {
  const real = quote([process.execPath, cliProgram]);
  const record = `printf '%s\\0' "$@" >>given; echo >>given`;
  user.write('bin/patchbay', `#!/bin/sh\ncase $1 in complet*) exec ${real} "$@";; esac\n${record}`, 0o755);
  user.write('given', '');
  // Without this, fish starts indexing the manual pages.
  user.write('.local/share/fish/generated_completions/.keep', '');
  const [program, setUp] = SHELLS[shell];
  const env = { ...user.env, PATH: `${user.home}/bin:${user.env.PATH}`, TERM: 'dumb', LANG: 'C.UTF-8' };
  const terminal = spawn('script', ['-qc', program, '/dev/null'], {
    cwd: user.home,
    env,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  onTestFinished(() => void terminal.kill());
  terminal.stdin.write([setUp, ...lines.map((line) => `patchbay ${line}`), 'exit\n'].join('\n'));
  await once(terminal, 'exit');
  return user
    .read('given')
    .split('\n')
    .slice(0, -1)
    .map((line) => line.split('\0').slice(0, -1));
}

/** The shell completes commands, options, files and names, and the names stay text. */
export async function expectCompletion(shell: keyof typeof SHELLS) {
  const user = scratch(config);
  user.write('mcp-file.json', '');
  const typed = {
    'ena\tother:\t--dry\t': ['enable', 'other:one', '--dry-run'],
    'disable docs w\t': ['disable', 'docs', AWKWARD],
    'disable docs "w\t': ['disable', 'docs', AWKWARD],
    "disable docs 'w\t": ['disable', 'docs', AWKWARD],
    'import mcp-\t': ['import', 'mcp-file.json'],
  };
  expect(await typeInto(user, shell, Object.keys(typed))).toEqual(Object.values(typed));
  expect(existsSync(join(user.home, 'ran'))).toBe(false);
}
