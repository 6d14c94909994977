import { fork } from 'node:child_process';
import { ProblemError, problem } from '../../contract/problem.ts';
import type { Variables } from '../../system/environment.ts';
import type { Answer, Question } from './keychain-process.ts';

/** Time enough to answer an unlock prompt. */
const PROMPT_MS = 120_000;

// The tests run this file unbundled.
const program = new URL(
  import.meta.url.endsWith('.ts') ? '../../../../dist/node/keychain.cjs' : 'keychain.cjs',
  import.meta.url,
);

/** The library's errors differ only in their text. Only Linux can lack a keychain. */
function codeOf(failure: string): 'keychain-locked' | 'keychain-missing' | 'sign-in-damaged' {
  if (failure.startsWith('Platform failure'))
    return process.platform === 'linux' ? 'keychain-missing' : 'keychain-locked';
  return failure.startsWith("Couldn't access") ? 'keychain-locked' : 'sign-in-damaged';
}

/** Asks the keychain that a Codex with these variables would reach. */
export function askKeychain(env: Variables, question: Question): Promise<string | null> {
  const child = fork(program, {
    env: { ...env, ELECTRON_RUN_AS_NODE: '1' },
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    timeout: PROMPT_MS,
  });
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', (code) => reject(new ProblemError(problem(code ? 'keychain-missing' : 'keychain-locked'))));
    child.on('message', (answer: Answer) => {
      child.disconnect();
      if ('text' in answer) resolve(answer.text);
      else reject(new ProblemError({ ...problem(codeOf(answer.failure)), evidence: { excerpt: answer.failure } }));
    });
    child.send(question);
  });
}

/** Rejects unless the keychain takes a new item. */
export async function probeKeychain(env: Variables): Promise<void> {
  await askKeychain(env, { action: 'probe', service: 'Patchbay', account: `probe-${process.pid}` });
}
