import { execFile } from 'node:child_process';
import type { Variables } from '../../system/environment.ts';

type Item = { readonly service: string; readonly account: string };
type Reading = { readonly changedAt: number; readonly text: Promise<string | null> };

/** An item's time counts whole seconds, so one that has only just changed may do so again unseen. */
const SETTLED_MS = 2000;
const TIMEOUT_MS = 5000;

const readings = new Map<string, Reading>();

/** When the item last changed, if that can be told. `security` prints an item's attributes without a prompt. */
function changeTime(security: string, env: Variables, { service, account }: Item): Promise<number | undefined> {
  const args = ['find-generic-password', '-s', service, '-a', account];
  return new Promise((resolve) =>
    execFile(security, args, { env, timeout: TIMEOUT_MS }, (_error, printed) => {
      const [, year, month, day, ...time] = /"mdat".*"(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)Z/.exec(printed) ?? [];
      resolve(year ? Date.parse(`${year}-${month}-${day}T${time.join(':')}Z`) : undefined);
    }),
  );
}

/** macOS asks the user at each read of another program's item, so one that has not changed is read only once. */
export async function readOnce(
  env: Variables,
  item: Item,
  read: () => Promise<string | null>,
  security = '/usr/bin/security',
): Promise<string | null> {
  const key = JSON.stringify([env.HOME, item.service, item.account]);
  const changedAt = await changeTime(security, env, item);
  const known = readings.get(key);
  if (known && known.changedAt === changedAt) return known.text;
  readings.delete(key);
  const text = read();
  if (changedAt !== undefined && Date.now() - changedAt > SETTLED_MS) readings.set(key, { changedAt, text });
  text.catch(() => readings.delete(key));
  return text;
}
