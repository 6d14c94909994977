// Gives each recorded call to the server that its folder had under that name.
import { isAbsolute } from 'node:path';
import { type Reader, readStack } from '../../config/layers.ts';
import { type Config, loadConfig } from '../../config/load.ts';
import { findProject } from '../../config/project.ts';
import { idOf, keyOf, type Server } from '../../config/server.ts';
import { readSource, type Source } from '../../config/source.ts';
import type { Memory } from '../../runtime/memory/memory.ts';
import { distinctCalls } from './call-index.ts';
import type { Call, Thread } from './threads.ts';

export type Entry = { readonly thread: string; readonly call: Call };

/** A server's calls. One that no file defines any more has only its name. */
export type Account = {
  readonly name: string;
  readonly server?: Server;
  readonly inView: boolean;
  readonly entries: Entry[];
};

export type Ledger = {
  readonly config: Config;
  readonly threads: readonly Thread[];
  /** Those of the servers in view come first. */
  readonly accounts: readonly Account[];
  /** The servers that a thread in this folder gets. */
  accountsIn(folder: string): ReadonlyMap<string, Account>;
  /** The main checkout of the folder's repository, or else the folder itself. */
  projectOf(folder: string): string;
};

function remembering<T>(make: (key: string) => T): (key: string) => T {
  const made = new Map<string, T>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as T;
  };
}

/** Most folders have no file of their own, and share one config. */
function configFinder(inView: Config): (folder: string) => Config {
  const read: Reader = remembering<Source>(readSource);
  const byFiles = new Map<string, Config>();
  return remembering((folder) => {
    const view = { ...inView.view, project: isAbsolute(folder) ? folder : undefined };
    const files = JSON.stringify(readStack(view, read).layers.flatMap(({ file, bytes }) => (bytes ? file : [])));
    const config = byFiles.get(files) ?? loadConfig(view, read, inView);
    byFiles.set(files, config);
    return config;
  });
}

export function openLedger(config: Config, threads: readonly Thread[], memory: Memory): Ledger {
  const configIn = configFinder(config);
  const accounts = new Map<string, Account>();
  const byConfig = new Map<Config, Map<string, Account>>();

  function accountOf(name: string, server?: Server, inView = false): Account {
    const key = keyOf(server ? idOf(server) : { file: '', name });
    const account = accounts.get(key) ?? { name, server, inView, entries: [] };
    accounts.set(key, account);
    return account;
  }

  const accountsIn = remembering((folder) => {
    const own = configIn(folder);
    const found = byConfig.get(own) ?? new Map(own.servers.map((one) => [one.name, accountOf(one.name, one)]));
    byConfig.set(own, found);
    return found;
  });

  for (const server of config.servers) accountOf(server.name, server, true);
  const entries = distinctCalls(threads);
  for (const { call } of entries) accountsIn(call.folder);
  const formerNames = [...accounts.values()]
    .flatMap((account) => {
      const names = account.server && memory(idOf(account.server)).read('formerly');
      return names?.map((former) => ({ ...former, account })) ?? [];
    })
    .sort((a, b) => a.until - b.until);

  /** A server that had the name at the time wins over today's, unless a higher layer hid it in that folder. */
  function ownerOf({ folder, server: name, at }: Call): Account {
    const current = accountsIn(folder).get(name);
    const heightOf = (file?: string): number => configIn(folder).layers.findIndex((layer) => layer.file === file);
    const former = formerNames.find(
      (one) =>
        one.name === name &&
        at <= one.until &&
        heightOf(one.file) >= Math.max(0, heightOf(current?.server?.layer.file)),
    );
    return former?.account ?? current ?? accountOf(name);
  }

  for (const entry of entries) ownerOf(entry.call).entries.push(entry);
  return {
    config,
    threads,
    get accounts() {
      return [...accounts.values()];
    },
    accountsIn,
    projectOf: remembering((folder) => (isAbsolute(folder) ? findProject(folder, config.merged).repository : folder)),
  };
}
