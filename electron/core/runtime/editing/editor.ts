import { dotenvValues, isDotenv } from '../../config/dotenv-file.ts';
import type { Stack, View } from '../../config/layers.ts';
import { loadable } from '../../config/lookup.ts';
import { folderOf } from '../../config/project.ts';
import { type Server, variablesRead } from '../../config/server.ts';
import { type Draft, draftEdit } from '../../config/writing/draft.ts';
import { type History, isRepair } from '../../config/writing/history.ts';
import type { Plan, Planner } from '../../config/writing/plan.ts';
import { requirePurgedValues } from '../../config/writing/purged.ts';
import { refuseWrite } from '../../config/writing/replace.ts';
import { type Written, writeDraft } from '../../config/writing/writer.ts';
import type { Writing } from '../../contract/commands/inputs.ts';
import type { Outcome } from '../../contract/outcome.ts';
import { ProblemError, refuse } from '../../contract/problem.ts';
import { isAgreed, spellQuestion } from '../../contract/questions.ts';
import type { Variables } from '../../system/environment.ts';
import type { Events } from '../events.ts';
import { type Forgotten, handOver } from '../memory/handover.ts';
import type { Memory } from '../memory/memory.ts';
import { type PreferenceStore, withItems } from '../preferences.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { questionsOf } from './consent.ts';
import { createDeliverer, type Verification } from './deliver.ts';
import { keepDotenvOutOfGit } from './dotenv-in-git.ts';
import { outcomeOf, type Prepared, preview, projectFilesOf } from './outcome.ts';
import type { Arrangement } from './team.ts';
import { confirmTracked } from './tracked.ts';

const MAX_ROUNDS = 10;

/** Writes an edit, or previews it, and reports what happened. */
export type Edit = (input: Request, planner: Planner) => Promise<Outcome>;

/** With `within`, the edit is made for that project and profile instead of those in view. */
type Request = Writing & { readonly within?: Pick<View, 'project' | 'profile'> };

export type Editor = {
  /** The config has to be one that Codex loads. */
  readonly edit: Edit;
  /** For a repair or its undoing, which take the config as they find it. */
  readonly editAsIs: Edit;
  dispose(): void;
};

/** The draft's plan with its new secrets kept out of the config, or nothing if it has none. */
type WithoutSecrets = (
  draft: Draft,
  how: 'dotenv' | 'env-vars',
  known: () => Stack[],
  inherited: Variables,
) => Plan | undefined;

/** The draft's plan with its new secrets in the keychain, as far as they can go there. */
export type Keeping = (draft: Draft, known: () => Stack[]) => Plan;

type Options = {
  readonly workspace: Workspace;
  readonly preferences: PreferenceStore;
  readonly memory: Memory;
  readonly events: Events;
  readonly env: Variables;
  readonly home: string;
  readonly dataFolder: string;
  readonly verification: Verification;
  /** Plugins are not watched, so a process that stays may have read them hours ago. */
  readonly rereadsPlugins: boolean;
  history(): History;
  loadWithoutSecrets(): Promise<WithoutSecrets>;
  loadKeeping(): Promise<Keeping>;
  onKeptInKeychain(values: readonly string[]): Promise<void>;
  onRenamed(from: string, to: string): Promise<void>;
  prepareSandbox(server: Server): Promise<unknown>;
};

/** The files changed before the write, and the edit would now do more than was agreed to and prepared for. */
class Outgrown extends Error {}

function stakesOf(draft: Draft): string {
  return JSON.stringify([
    draft.revisions.map(({ file }) => file),
    questionsOf(draft),
    draft.successions,
    draft.plan.keychain,
  ]);
}

/** Refuses an undo that takes a value out of `.env` while another server has come to rely on it. */
function keepNeededVariables({ revisions, result }: Draft): void {
  const { before, after } = revisions.find(({ file }) => isDotenv(file)) ?? {};
  const kept = dotenvValues(after?.toString() ?? '');
  for (const variable of dotenvValues(before?.toString() ?? '').keys()) {
    const reader =
      !kept.has(variable) &&
      result.servers.find(({ settings }) => !settings.env?.[variable] && variablesRead(settings).includes(variable));
    if (reader) refuse('variable-in-use', { variable, server: reader.name });
  }
}

export function createEditor(options: Options): Editor {
  const { workspace, preferences, memory, events } = options;
  const deliverer = createDeliverer(options);

  function drafting({ scope, within }: Request): (planner: Planner) => Draft {
    const view = { ...workspace.config().view, ...within };
    // An untrusted project can be written to. The edit must be sound for the day when it is trusted.
    const where = scope === 'project' ? { ...view, asIfTrusted: true } : view;
    const recent = options.rereadsPlugins ? undefined : workspace.unjudgedConfig();
    return (planner) => {
      const draft = draftEdit(where, preferences.get().knownFolders ?? [], planner, recent);
      if (draft.plan.reverts) keepNeededVariables(draft);
      requirePurgedValues(draft.revisions);
      return draft;
    };
  }

  async function drafter(input: Request, planner: Planner): Promise<() => Draft> {
    await workspace.codexVersion();
    const draftWith = drafting(input);
    const { confirmed = [] } = input;
    const keep = confirmed.includes('keychain') && (await options.loadKeeping());
    const how = keep ? 'dotenv' : confirmed.find((one) => one === 'dotenv' || one === 'env-vars');
    if (!how) return () => draftWith(planner);
    const [withoutSecrets, { variables }] = await Promise.all([options.loadWithoutSecrets(), workspace.environment()]);
    return () => {
      const asked = draftWith(planner);
      const draft = keep ? draftWith((_config, known) => keep(asked, known)) : asked;
      return draftWith((_config, known) => withoutSecrets(draft, how, known, variables) ?? draft.plan);
    };
  }

  async function prepare(input: Request, redraft: () => Draft): Promise<Prepared> {
    const own = redraft();
    const files = projectFilesOf(own);
    if (files.length === 0) return { own, draft: own, questions: questionsOf(own), redraft };
    const arrange = await (await import('./team.ts')).consultGit(own, files, options);
    const draftWith = drafting({ ...input, within: own.base.view });
    function amended(draft: Draft, { rewrites, notes }: Arrangement = arrange(draft)): Draft {
      const plan: Plan = { ...draft.plan, notes: (result) => [...(draft.plan.notes?.(result) ?? []), ...notes] };
      if (rewrites.length === 0) return { ...draft, plan };
      const whole = draftWith(() => ({ ...plan, isContained: false, rewrites: [...plan.rewrites, ...rewrites] }));
      // The plan rests on the files as they were read before git was asked.
      return { ...whole, isCurrent: () => draft.isCurrent() && whole.isCurrent() };
    }
    const team = arrange(own);
    const draft = amended(own, team);
    const questions = [...questionsOf(own, draft), ...team.questions];
    return { own, team, questions, draft, redraft: () => amended(redraft()) };
  }

  /** Writes the files together with what is remembered of their servers. */
  async function write(first: Draft, redraft: () => Draft): Promise<Written> {
    const history = options.history();
    const { plan, successions } = first;
    const undone = plan.reverts && successions.length > 0 ? history.get(plan.reverts) : undefined;
    const restored = plan.reverts || isRepair(plan) ? ((undone?.forgotten ?? []) as Forgotten) : undefined;
    const { forgotten, finish, cancel } = await handOver(memory, successions, restored).catch((error) =>
      refuseWrite(error.path, error),
    );
    function redraftAsAgreed(): Draft {
      const draft = redraft();
      if (stakesOf(draft) !== stakesOf(first)) throw new Outgrown();
      return draft;
    }
    let written: Written | undefined;
    try {
      const announce: History['announce'] = (entry) => history.announce({ ...entry, forgotten });
      written = await writeDraft(first, redraftAsAgreed, { ...history, announce });
      return written;
    } finally {
      await (written?.entry ? finish() : cancel());
    }
  }

  async function withKeychain({ plan: { keychain }, base }: Draft, save: () => Promise<Written>): Promise<Written> {
    if (!keychain) return save();
    const [{ changingKeychain }, { variables }] = await Promise.all([import('./keychain.ts'), workspace.environment()]);
    const written = await changingKeychain(keychain, base.view.codexHome, variables, save);
    await options.onKeptInKeychain(keychain.secrets ?? []);
    return written;
  }

  async function writeAgreed(input: Request, redraft: () => Draft, round = 1): Promise<[Written, Prepared]> {
    const prepared = await prepare(input, redraft);
    const { own, draft, questions, team } = prepared;
    const files = own.revisions.map(({ file }) => file);
    const open = questions.find((question) => !isAgreed(question, input));
    if (open) throw new ProblemError(open);
    await keepDotenvOutOfGit(draft.revisions, options.env);
    // The question about a whole entry has already said that git takes the file.
    await confirmTracked(options, files, team?.questions.length ? { confirmed: ['tracked'] } : input);
    const save = (): Promise<Written> => withKeychain(draft, () => write(draft, prepared.redraft));
    try {
      return [await (team ? team.around(save) : save()), prepared];
    } catch (error) {
      if (!(error instanceof Outgrown)) throw error;
      if (round === MAX_ROUNDS) refuse('file-busy', { file: files[0] ?? '' });
      const asked = [...(input.asked ?? []), ...questions.map(spellQuestion)];
      return writeAgreed({ ...input, asked }, redraft, round + 1);
    }
  }

  async function rememberProjects(draft: Draft): Promise<void> {
    const folders = projectFilesOf(draft).map(folderOf);
    if (folders.every((folder) => preferences.get().knownFolders?.includes(folder))) return;
    await preferences.update(({ knownFolders }) => ({ knownFolders: withItems(knownFolders, ...folders) }));
  }

  /** Sets and private choices name servers, so they are not part of any one server's memory. */
  async function followRenames({ successions, result }: Draft): Promise<void> {
    for (const { from, to, isCopy } of successions) {
      if (!from || !to || isCopy || from.name === to.name) continue;
      await options.onRenamed(from.name, to.name);
      await (await import('../private-choices.ts')).renameInChoices(options.dataFolder, from, to, result.view);
    }
  }

  /** A confined server cannot fetch another version of its package by itself. */
  async function prepareSandboxes({ base, result }: Draft): Promise<void> {
    const wordsOf = ({ settings, wrappers }: Server): string => JSON.stringify([settings.args, wrappers?.sandbox]);
    const confinedIn = ({ servers }: Draft['base']): Server[] => servers.filter(({ wrappers }) => wrappers?.sandbox);
    const before = confinedIn(base).map(wordsOf);
    const changed = confinedIn(result).filter((server) => !before.includes(wordsOf(server)));
    await Promise.allSettled(changed.map(options.prepareSandbox));
  }

  async function editAsIs(input: Request, planner: Planner): Promise<Outcome> {
    const redraft = await drafter(input, planner);
    if (input.dryRun) return preview(workspace, await prepare(input, redraft), input);
    const [written, prepared] = await writeAgreed(input, redraft);
    const { draft, entry } = written;
    deliverer.supersede();
    await rememberProjects(prepared.own);
    workspace.reload(draft.result);
    if (entry) await Promise.all([followRenames(draft), prepareSandboxes(draft)]);
    // Codex's verdict on the old text would stand until it is asked again.
    if (entry && isRepair(draft.plan)) await workspace.judgement();
    // Codex is not asked while it has no folder, which the first edit makes.
    else if (entry && !workspace.config().isAnswered) void workspace.judge();
    const outcome = outcomeOf(workspace, written, prepared);
    await events.publish();
    events.emit({ type: 'outcome', outcome });
    // Codex has nothing to take up from a config that it cannot load.
    const isLoadable = outcome.notes.every(({ code }) => code !== 'left-unloadable');
    return entry && 'delivery' in outcome && isLoadable ? deliverer.deliver(draft, outcome) : outcome;
  }

  return {
    editAsIs,
    async edit(input, planner) {
      if (workspace.config().problems.length > 0) workspace.reload();
      const settled = await workspace.settledConfig();
      loadable(settled);
      const isExcused = settled.warnings.some(({ code }) => code === 'codex-disagrees');
      return editAsIs(input, (config, known) => planner(isExcused ? config : loadable(config), known));
    },
    dispose: deliverer.supersede,
  };
}
