import { type ReactNode, type SubmitEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Reply } from '../../../electron/core/contract/commands/index.ts';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import type { TrialReport } from '../../../electron/core/contract/reports.ts';
import { client } from '../../store/client.ts';
import { closeDialog, openDialog } from '../../store/dialog.ts';
import { isEqual } from '../../store/identity.ts';
import { useReply } from '../../store/reply.ts';
import { scopesIn } from '../../store/scopes.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { showIfListed } from '../../store/view.ts';
import { inChosenScope, isQuestion, write } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { Preview } from '../../ui/dry-run.tsx';
import { usePending } from '../../ui/pending.ts';
import { Refusal } from '../../ui/problem-details.tsx';
import { ScopeSelect } from '../../ui/scope-select.tsx';
import { keyboardScroller } from '../../ui/scroller.ts';
import { Row, Text } from '../../ui/setting-row.tsx';
import { KeepSecrets } from '../secrets/keep-secrets.tsx';
import { useStoreChoice } from '../secrets/store-choice.tsx';
import { faultsOf } from '../settings/draft.ts';
import { faultIn } from '../settings/form.ts';
import { focusFault, SettingsForm } from '../settings/settings-form.tsx';
import { ImportDialog } from './import-dialog.tsx';
import { blankServer, draftOf, type Settings, settingsOf, withPasted } from './new-server.ts';
import { PasteRow } from './paste-row.tsx';
import { Trial } from './trial.tsx';
import './add-dialog.css';

type Props = { name?: string; settings?: Readonly<Settings> };

/** What came of some input. It is shown only while the form still holds that input. */
type ResultFor<T> = { readonly input: unknown; readonly value?: T };

export function AddDialog({ tab, ...given }: Props & { tab?: 'paste' | 'apps' | 'registry' | 'manual' }): ReactNode {
  return tab && tab !== 'manual' ? <ImportDialog tab={tab === 'apps' ? 'clients' : tab} /> : <ByHand {...given} />;
}

function ByHand(given: Props): ReactNode {
  const scopes = scopesIn(useSnapshot((snapshot) => snapshot.view));
  const [scope, setScope] = useState(scopes.find((one) => one === inChosenScope().scope) ?? 'user');
  const [pasted, setPasted] = useState({ name: '', settings: {} });
  const [typedName, setTypedName] = useState(given.name);
  const [draft, setDraft] = useState(() => draftOf(given.settings ?? {}));
  const { store = 'dotenv' } = useStoreChoice();
  const [keepsOut = store === 'keychain', setKeepsOut] = useState<boolean>();
  const [showsGaps, setShowsGaps] = useState(false);
  const [trial, setTrial] = useState<ResultFor<Reply<TrialReport>>>();
  const [refusal, setRefusal] = useState<ResultFor<Problem>>();
  const [, start] = usePending();
  const element = useRef<HTMLFormElement>(null);

  const name = typedName ?? pasted.name;
  const settings = settingsOf(draft);
  const input = { name, settings, scope, confirmed: keepsOut ? [store] : [] };
  const secrets = useReply('secrets.among', { settings });
  const preview = useReply('definitions.add', { ...input, dryRun: true });
  const gaps = [...faultsOf(blankServer, draft)];
  const objection = preview?.ok === false ? preview.problem : undefined;
  const isAboutName = objection?.code === 'name-taken' || objection?.code === 'bad-name';
  const nameFault = name ? isAboutName && describeProblem(objection) : showsGaps && t('definitions.name.needed');
  const fault = objection && gaps.length === 0 ? faultIn(objection, blankServer, draft) : undefined;
  const faults = fault ? [fault] : showsGaps ? gaps : [];
  const problem = isEqual(refusal?.input, input) ? refusal?.value : !isAboutName && !fault && !gaps[0] && objection;
  const isTried = isEqual(trial?.input, settings);

  /** What is still missing is pointed out only once the user wants to go on. */
  function isComplete(): boolean {
    flushSync(() => setShowsGaps(true));
    focusFault(element.current);
    return name !== '' && gaps.length === 0;
  }

  async function tryOut(): Promise<void> {
    if (!isComplete() || (isTried && !trial?.value)) return;
    const running = { input: settings };
    setTrial(running);
    const value = await client.call('definitions.try', { name, settings });
    setTrial((latest) => (latest === running ? { ...running, value } : latest));
  }

  async function add(): Promise<void> {
    const reply = await write('definitions.add', input);
    if (reply.ok) {
      closeDialog();
      showIfListed(name);
    } else if (!isQuestion(reply.problem) && !nameFault && !fault) setRefusal({ input, value: reply.problem });
  }

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (isComplete()) void start(add);
  }

  return (
    <Dialog title={t('definitions.add.title')} size="large">
      <form className="add-server" ref={element} onSubmit={onSubmit}>
        <div className="settings">
          {!given.settings && (
            <PasteRow
              onParsed={(next) => {
                setDraft((current) => withPasted(current, pasted.settings, next.settings));
                setPasted(next);
              }}
            />
          )}
          <Row label={t('definitions.name')} help={t('definitions.name.help')} fault={nameFault || undefined}>
            {(described) => (
              <Text
                label={t('definitions.name')}
                value={name}
                onText={(text) => setTypedName(text.trim())}
                {...described}
              />
            )}
          </Row>
          {scopes.length > 1 && (
            <Row label={t('definitions.scope')} help={t(`scope.${scope}.hint`)}>
              {() => <ScopeSelect label={t('definitions.scope')} scopes={scopes} chosen={scope} onChoose={setScope} />}
            </Row>
          )}
          <SettingsForm form={{ ...blankServer, draft, changes: [], faults, onChange: setDraft }} />
        </div>
        <aside ref={keyboardScroller} aria-label={t('definitions.preview')}>
          <div aria-live="polite">{isTried && <Trial reply={trial?.value} />}</div>
          {problem && <Refusal title={t('definitions.failed')} problem={problem} />}
          {secrets?.ok && secrets.value > 0 && <KeepSecrets store={store} checked={keepsOut} onChange={setKeepsOut} />}
          <h3>{t('definitions.preview')}</h3>
          {preview?.ok ? (
            <Preview outcome={preview.value} />
          ) : (
            <p className="muted">{t('definitions.preview.empty')}</p>
          )}
        </aside>
        <DialogActions>
          <div className="add-elsewhere">
            <Button look="link" onClick={() => openDialog(<ImportDialog />)}>
              {t('import.open')}
            </Button>
            <Button look="link" onClick={() => openDialog(<ImportDialog tab="registry" />)}>
              {t('import.open.registry')}
            </Button>
          </div>
          <Button onClick={closeDialog}>{t('confirm.cancel')}</Button>
          <Button title={t('definitions.try.hint')} onClick={tryOut}>
            {t('definitions.try')}
          </Button>
          <Button type="submit" look="primary">
            {t('settings.add')}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
