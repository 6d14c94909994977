import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect } from 'vitest';
import { browse } from '../support/provider.ts';
import type { Scratch } from '../support/scratch.ts';

/** `patchbay login`, with the browser step done. */
export async function signIn(user: Scratch, program: string, server: string) {
  const child = spawn(program, ['login', server, '--no-browser'], { cwd: user.home, env: user.env });
  const closed = once(child, 'close');
  const [link] = await once(createInterface({ input: child.stdout }), 'line');
  await browse(link);
  expect(await closed).toEqual([0, null]);
}
