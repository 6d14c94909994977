import { type ActionName, actionNames, actions } from '../../../electron/core/contract/actions.ts';
import { reveal } from '../../../electron/core/contract/invisible.ts';
import { findable, matching } from '../../../electron/core/contract/matching.ts';
import { isMessageKey, say, t } from '../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { folderName } from '../../features/projects/folder-name.ts';
import { browse } from '../../features/projects/project-picker.tsx';
import { restart } from '../../features/servers/restart.ts';
import { applySet, useSets } from '../../features/sets/use-sets.ts';
import { openSignIn } from '../../features/sign-in/open-sign-in.tsx';
import { useReply } from '../../store/reply.ts';
import { useLocked, useSnapshot } from '../../store/snapshot.ts';
import { chooseTab, chooseView, showServer, showTool, tabsOf, useChosenServer } from '../../store/view.ts';
import { edit, inScope } from '../../store/write.ts';
import { spellShortcut } from '../../ui/platform.ts';

export type Command = {
  readonly label: string;
  readonly hint?: string;
  /** Other words by which it is found. */
  readonly also?: string;
  /** The server that it is about. */
  readonly server?: string;
  run(): unknown;
};

function goTo({ name }: ServerSummary): Command {
  return { label: name, hint: t('palette.server'), server: name, run: () => showServer(name) };
}

function goToTabs(server: ServerSummary): Command[] {
  return tabsOf(server).map((tab) => ({
    label: t('palette.tab', { server: server.name, tab: t(`window.tab.${tab}`) }),
    server: server.name,
    run() {
      showServer(server.name);
      chooseTab(tab);
    },
  }));
}

function switchServer({ name: server, enabled }: ServerSummary): Command {
  return {
    label: t(enabled ? 'palette.turn-off' : 'palette.turn-on', { server }),
    also: t(enabled ? 'search.turn-off.also' : 'search.turn-on.also'),
    server,
    run: () => edit('servers.switch', { server, enabled: !enabled, ...inScope() }),
  };
}

function restartServer(summary: ServerSummary): Command {
  const { name: server } = summary;
  return {
    label: t('search.restart', { server }),
    also: t('search.restart.also'),
    server,
    run() {
      showServer(server);
      restart(summary);
    },
  };
}

function signIn({ name: server }: ServerSummary): Command {
  return {
    label: t('search.sign-in', { server }),
    also: t('search.sign-in.also'),
    server,
    run: () => openSignIn(server),
  };
}

function otherWordsFor(action: ActionName): string | undefined {
  const key = `search.${action}.also`;
  return isMessageKey(key) ? say({ key, params: {} }) : undefined;
}

function useViewCommands(): Command[] {
  const { project, profile } = useSnapshot(({ view }) => view);
  const reply = useReply('projects.options', {});
  const { projects, profiles } = reply?.ok ? reply.value : { projects: [], profiles: [] };
  const pickProject = (folder: string | null): Command => ({
    label: t('palette.project', { project: folder === null ? t('project.none') : folderName(folder) }),
    hint: folder ?? undefined,
    run: () => chooseView({ project: folder }),
  });
  const pickProfile = (name: string | null): Command => ({
    label: t('tray.profile', { profile: name ?? t('profile.none') }),
    run: () => chooseView({ profile: name }),
  });
  return [
    ...[...projects.map(({ folder }) => folder), null]
      .filter((one) => one !== (project?.folder ?? null))
      .map(pickProject),
    { label: t('project.browse'), hint: t('project.caption'), run: browse },
    ...[...profiles, null].filter((one) => one !== profile).map(pickProfile),
  ];
}

/** All that can be done now, the likeliest first. */
export function useCommands(perform: (action: ActionName) => unknown): Command[] {
  const chosen = useChosenServer();
  const servers = useSnapshot((snapshot) => snapshot.servers);
  const chosenFirst = servers.toSorted((a, b) => Number(b === chosen) - Number(a === chosen));
  const locked = useLocked();
  const sets = useSets()?.sets ?? [];
  const edits = [
    ...servers.filter(({ blockedBy, ofDesktopApp }) => blockedBy === null && !ofDesktopApp).map(switchServer),
    ...chosenFirst.filter(({ enabled }) => enabled).map(restartServer),
    ...chosenFirst.filter(({ enabled, result }) => enabled && result?.status === 'needs-auth').map(signIn),
    ...sets.map(({ name }) => ({ label: t('palette.apply', { set: name }), run: () => applySet(name) })),
  ];
  return [
    ...actionNames
      .filter((name) => name !== 'palette' && !(locked && name === 'add'))
      .map((name) => ({
        label: t(actions[name].label),
        hint: actions[name].shortcut && spellShortcut(actions[name].shortcut),
        also: otherWordsFor(name),
        run: () => perform(name),
      })),
    ...servers.map(goTo),
    ...(locked ? [] : edits),
    ...useViewCommands(),
    ...chosenFirst.flatMap(goToTabs),
  ];
}

export function matchingCommands(commands: readonly Command[], query: string): Command[] {
  return matching(commands, query, ({ label, also }) => findable(label, also)).map(({ item }) => item);
}

/** The tools that fit best. While the core searches, those of the query before would be wrong, so there are none. */
export function useToolCommands(query: string): Command[] {
  const reply = useReply('servers.search', { query });
  return (reply?.ok && reply.value.query === query ? reply.value.best : []).map(({ server, tool }) => ({
    label: reveal(tool),
    hint: t('search.tool', { server }),
    run: () => showTool(server, tool),
  }));
}
