import { type ReactNode, type SubmitEvent, useEffect, useRef, useState } from 'react';
import type { Input, Reply } from '../../../electron/core/contract/commands/index.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import type { TrialReport } from '../../../electron/core/contract/reports.ts';
import { client } from '../../store/client.ts';
import { closeDialog } from '../../store/dialog.ts';
import { useReply } from '../../store/reply.ts';
import type { NamedScope } from '../../store/scopes.ts';
import { serverNamed, useMirror } from '../../store/snapshot.ts';
import { showIfListed } from '../../store/view.ts';
import { isQuestion, write } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';
import { Preview } from '../../ui/dry-run.tsx';
import { usePending } from '../../ui/pending.ts';
import { Refusal } from '../../ui/problem-details.tsx';
import { Quote } from '../../ui/quote.tsx';
import { ScopeSelect } from '../../ui/scope-select.tsx';
import { keyboardScroller } from '../../ui/scroller.ts';
import { KeepSecrets } from '../secrets/keep-secrets.tsx';
import type { Destination } from './destination.ts';
import { hasFailed, type Trial, Trials } from './trial.tsx';

type Adding = 'import.apply' | 'definitions.add';

/** A server that is about to be added. One that stays off has no `start`. */
export type Newcomer = { readonly name: string; start?(): Promise<Reply<TrialReport>> };

/** What a tab has gathered. */
export type Addition = {
  readonly command: Adding;
  readonly input: Input<Adding>;
  readonly scope: NamedScope;
  /** How many servers are chosen. */
  readonly count: number;
  readonly holdsSecret: boolean;
  /** What to show in the place of the edit, while that lacks something. */
  readonly draft?: string;
  /** The servers to add. If something is missing there are none, and the tab marks it. */
  gather(): Promise<readonly Newcomer[]>;
};

type Props = { addition?: Addition; destination: Destination; children: ReactNode };

/** One press of the main button. It holds only while the form still says what it said then. */
type Attempt = { readonly of: string; readonly trials: readonly Trial[]; readonly refusal?: Problem };

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** Before the first "Check all" no server starts by itself, but the user has just had these started. */
function show(names: readonly string[]): void {
  closeDialog();
  if (names[0]) showIfListed(names[0]);
  const { firstRun, view } = useMirror.getState().snapshot ?? {};
  if (!firstRun && !view?.held) return;
  for (const server of names) if (serverNamed(server)?.enabled) void client.call('servers.restart', { server });
}

function Written({ command, input }: Pick<Addition, 'command' | 'input'>): ReactNode {
  const reply = useReply(command, { ...input, dryRun: true });
  if (reply?.ok === false) return <Refusal title={t('import.failed')} problem={reply.problem} />;
  return (
    reply && (
      <div ref={reveal}>
        <Preview outcome={reply.value} />
      </div>
    )
  );
}

/** A tab's fields above the buttons that try its servers and add them. */
export function AddForm({ addition, destination, children }: Props): ReactNode {
  const { scopes, store, keepsOut } = destination;
  const [showsWritten, setShowsWritten] = useState(false);
  const [attempt, setAttempt] = useState<Attempt>();
  const [isSaving, start] = usePending();
  const [isGathering, setGathering] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const running = useRef<symbol>(undefined);

  const scope = addition?.scope ?? destination.scope ?? 'user';
  const input = addition && { ...addition.input, scope, confirmed: keepsOut && store ? [store] : [] };
  const said = JSON.stringify(input);
  const { trials = [], refusal } = attempt?.of === said ? (attempt ?? {}) : ({} as Partial<Attempt>);
  const isTrying = trials.some(({ reply }) => !reply);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a trial adds nothing once the form has changed or closed.
  useEffect(
    () => () => {
      running.current = undefined;
      setAttempt(undefined);
    },
    [said],
  );

  async function save(names: readonly string[]): Promise<void> {
    running.current = undefined;
    if (!addition || !input) return;
    const reply = await write(addition.command, input);
    if (reply.ok) return show(names);
    setAttempt({ of: said, trials: [], refusal: isQuestion(reply.problem) ? undefined : reply.problem });
  }

  async function tryAndAdd(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!addition || isTrying || isSaving) return;
    const own = Symbol();
    running.current = own;
    setGathering(true);
    const newcomers = await addition.gather().finally(() => setGathering(false));
    if (running.current !== own) return;
    if (newcomers.length === 0) return form.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    const tried = newcomers.filter((one) => one.start);
    let now: readonly Trial[] = tried.map(({ name }) => ({ name }));
    setAttempt({ of: said, trials: now });
    await Promise.all(
      tried.map(async (one, index) => {
        const reply = await one.start?.();
        now = now.with(index, { name: one.name, reply });
        if (running.current === own) setAttempt({ of: said, trials: now });
      }),
    );
    // On another tab, the user has gone on to something else.
    if (running.current === own && !now.some(hasFailed) && form.current?.checkVisibility())
      await start(() => save(newcomers.map(({ name }) => name)));
  }

  return (
    <form className="add-form" ref={form} noValidate onSubmit={tryAndAdd}>
      <div className="add-fields" ref={keyboardScroller}>
        {children}
        {/* By hand, nothing else says where a key goes. */}
        {addition?.holdsSecret && store && (showsWritten || !keepsOut || addition.command === 'definitions.add') && (
          <KeepSecrets store={store} checked={keepsOut} onChange={destination.setKeepsOut} />
        )}
        {showsWritten && addition && input && (
          <section className="add-written" aria-label={t('definitions.preview')} ref={reveal}>
            {addition.draft === undefined ? (
              <Written command={addition.command} input={input} />
            ) : (
              <Quote>{addition.draft || t('definitions.preview.empty')}</Quote>
            )}
          </section>
        )}
        <div aria-live="polite">
          {(trials.length > 0 || refusal) && (
            <div key={trials.filter(({ reply }) => reply).length} className="add-trials" ref={reveal}>
              <Trials trials={trials} />
              {refusal && <Refusal title={t('import.failed')} problem={refusal} />}
            </div>
          )}
        </div>
      </div>
      <div className="add-foot">
        <ScopeSelect label={t('definitions.scope')} scopes={scopes} chosen={scope} onChoose={destination.setScope} />
        {addition && trials.length === 0 && (
          <Button look="link" aria-expanded={showsWritten} onClick={() => setShowsWritten(!showsWritten)}>
            {t(showsWritten ? 'import.written.hide' : 'import.written.show')}
          </Button>
        )}
        <div>
          <Button onClick={closeDialog}>{t('confirm.cancel')}</Button>
          {trials.length > 0 && (
            <Button onClick={() => start(() => save(trials.map(({ name }) => name)))}>
              {t(isTrying ? 'import.add-now' : 'import.add-anyway')}
            </Button>
          )}
          <Button
            type="submit"
            look="primary"
            title={t('import.confirm.hint')}
            disabled={!addition || !store}
            aria-busy={isGathering || isTrying || isSaving}
          >
            {t('import.confirm', { count: addition?.count ?? 0 })}
          </Button>
        </div>
      </div>
    </form>
  );
}
