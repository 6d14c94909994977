import { type ActionName, actionNames, actions } from '../../../electron/core/contract/actions.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { folderName } from '../../features/projects/folder-name.ts';
import { browse } from '../../features/projects/project-picker.tsx';
import { applySet, useSets } from '../../features/sets/use-sets.ts';
import { useReply } from '../../store/reply.ts';
import { useLocked, useSnapshot } from '../../store/snapshot.ts';
import { chooseTab, chooseView, showServer, tabsOf, useChosenServer } from '../../store/view.ts';
import { edit, inScope } from '../../store/write.ts';
import { spellShortcut } from '../../ui/platform.ts';

export type Command = { readonly label: string; readonly hint?: string; run(): unknown };

function goTo({ name }: ServerSummary): Command {
  return { label: name, hint: t('palette.server'), run: () => showServer(name) };
}

function goToTabs(server: ServerSummary): Command[] {
  return tabsOf(server).map((tab) => ({
    label: t('palette.tab', { server: server.name, tab: t(`window.tab.${tab}`) }),
    run() {
      showServer(server.name);
      chooseTab(tab);
    },
  }));
}

function switchServer({ name: server, enabled }: ServerSummary): Command {
  return {
    label: t(enabled ? 'palette.turn-off' : 'palette.turn-on', { server }),
    run: () => edit('servers.switch', { server, enabled: !enabled, ...inScope() }),
  };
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
  const servers = useSnapshot((snapshot) => snapshot.servers);
  const chosen = useChosenServer();
  const locked = useLocked();
  const sets = useSets()?.sets ?? [];
  const edits = [
    ...servers.filter(({ blockedBy, ofDesktopApp }) => blockedBy === null && !ofDesktopApp).map(switchServer),
    ...sets.map(({ name }) => ({ label: t('palette.apply', { set: name }), run: () => applySet(name) })),
  ];
  return [
    ...actionNames
      .filter((name) => name !== 'palette' && !(locked && name === 'add'))
      .map((name) => ({
        label: t(actions[name].label),
        hint: actions[name].shortcut && spellShortcut(actions[name].shortcut),
        run: () => perform(name),
      })),
    ...servers.map(goTo),
    ...(locked ? [] : edits),
    ...useViewCommands(),
    ...servers.toSorted((a, b) => Number(b === chosen) - Number(a === chosen)).flatMap(goToTabs),
  ];
}

/** The commands that hold every word. A whole label comes first, then one whose words start that way. */
export function matching(commands: readonly Command[], query: string): Command[] {
  const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const wanted = plain(query).trim();
  const words = wanted.split(/\s+/);
  function rank({ label }: Command): number {
    const text = plain(label);
    if (text === wanted) return 0;
    if (words.every((word) => ` ${text}`.includes(` ${word}`))) return 1;
    return words.every((word) => text.includes(word)) ? 2 : -1;
  }
  const ranks = commands.map(rank);
  return [0, 1, 2].flatMap((place) => commands.filter((_, index) => ranks[index] === place));
}
