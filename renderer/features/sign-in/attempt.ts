import { useEffect, useState } from 'react';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import type { Callback, SignInChange } from '../../../electron/core/contract/sign-in.ts';
import { client } from '../../store/client.ts';

type Step =
  | { readonly kind: 'preparing' }
  /** A client that was registered beforehand has to allow the callback, so the user sees that first. */
  | { readonly kind: 'register'; readonly callback: Callback }
  | { readonly kind: 'waiting'; readonly link: string; readonly browserProblem?: Problem }
  | { readonly kind: 'failed'; readonly problem: Problem; readonly callback?: Callback | null }
  | { readonly kind: 'done'; readonly change: SignInChange };

type Choices = { readonly hasSeenCallback?: boolean; readonly useFile?: boolean };

async function* stepsOf(server: string, { hasSeenCallback, useFile }: Choices): AsyncGenerator<Step> {
  yield { kind: 'preparing' };
  if (!hasSeenCallback) {
    const asked = await client.call('sign-in.callback', { server });
    if (!asked.ok) return yield { kind: 'failed', problem: asked.problem };
    yield asked.value ? { kind: 'register', callback: asked.value } : { kind: 'preparing' };
    if (asked.value) return;
  }
  const begun = await client.call('sign-in.begin', { server, useFile });
  if (!begun.ok) {
    const { problem } = begun;
    if (problem.code !== 'sign-in-no-registration') return yield { kind: 'failed', problem };
    const asked = await client.call('sign-in.callback', { server, always: true });
    return yield { kind: 'failed', problem, callback: asked.ok ? asked.value : null };
  }
  const { link } = begun.value;
  yield { kind: 'waiting', link };
  const opened = await client.call('sign-in.openBrowser', { server });
  if (!opened.ok) yield { kind: 'waiting', link, browserProblem: opened.problem };
  const ended = await client.call('sign-in.wait', { server });
  yield ended.ok ? { kind: 'done', change: ended.value } : { kind: 'failed', problem: ended.problem };
}

/** Runs a sign-in for as long as the caller is shown. `restart` begins it anew with further choices. */
export function useAttempt(server: string): [step: Step, restart: (choices?: Choices) => void] {
  const [choices, setChoices] = useState<Choices>({});
  const [step, setStep] = useState<Step>({ kind: 'preparing' });
  useEffect(() => {
    let isCurrent = true;
    async function follow(): Promise<void> {
      for await (const next of stepsOf(server, choices)) {
        if (!isCurrent) return;
        setStep(next);
      }
    }
    void follow();
    return () => {
      isCurrent = false;
      void client.call('sign-in.cancel', { server });
    };
  }, [server, choices]);
  return [step, (more) => setChoices({ ...choices, ...more })];
}
