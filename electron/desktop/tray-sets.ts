import type { MenuItemConstructorOptions } from 'electron';
import type { Client } from '../core/contract/client.ts';
import type { Scope } from '../core/contract/commands/inputs.ts';
import { describeOutcome, describePlacedProblem, describeProblem } from '../core/contract/describe.ts';
import { t } from '../core/contract/messages/index.ts';
import { isQuestion, withConsent } from '../core/contract/questions.ts';
import { askNatively } from './ask.ts';
import { menuText } from './one-line.ts';

type Tell = (title: string, detail: string) => void;

async function apply(client: Client, set: string, scope: Scope, tell: Tell): Promise<void> {
  const reply = await withConsent(
    (consent) => client.call('sets.apply', { name: set, scope, ...consent }),
    askNatively,
  );
  const failure = t('tray.set-not-applied', { set });
  if (!reply.ok) {
    if (!isQuestion(reply.problem)) tell(failure, describePlacedProblem(reply.problem));
  } else if ('obstacle' in reply.value) {
    tell(failure, describeOutcome(reply.value));
  } else if (reply.value.notes.length > 0) {
    tell(t('tray.set-applied', { set }), reply.value.notes.map(describeProblem).join(' '));
  }
}

/** A submenu of the sets, if there are any. */
export async function setItems(
  client: Client,
  scope: () => Scope,
  tell: Tell,
  onDone: () => void,
): Promise<MenuItemConstructorOptions[]> {
  const reply = await client.call('sets.list', {});
  if (!reply.ok || reply.value.sets.length === 0) return [];
  const { sets } = reply.value;
  const current = sets.find(({ name }) => name === reply.value.current);
  const label = current ? t(current.drift ? 'tray.set-drifted' : 'tray.set', { set: current.name }) : t('tray.sets');
  const submenu = sets.map(
    (set): MenuItemConstructorOptions => ({
      type: 'checkbox',
      label: menuText(set.name),
      checked: set === current && set.drift === 0,
      click: () => apply(client, set.name, scope(), tell).then(onDone),
    }),
  );
  return [{ label: menuText(label), submenu }];
}
