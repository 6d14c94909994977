import { type ReactNode, useState } from 'react';
import { actions } from '../../../electron/core/contract/actions.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { CopyDiagnostics } from '../../features/support/copy-diagnostics.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { spellShortcut } from '../../ui/platform.ts';
import { keyboardScroller } from '../../ui/scroller.ts';
import { Tabs } from '../../ui/tabs.tsx';
import './help.css';

const topics = {
  servers: ['overview', 'add', 'check', 'doctor', 'start'],
  tools: ['switches', 'approvals', 'limits', 'test', 'activity'],
  safety: ['reach', 'sandbox', 'updates', 'keys', 'sign-in'],
  changes: ['history', 'projects', 'sets', 'elsewhere'],
} as const;

type Group = keyof typeof topics;

const tabs = [...(Object.keys(topics) as Group[]), 'shortcuts' as const];

export function HelpDialog(): ReactNode {
  const [chosen, choose] = useState<Group | 'shortcuts'>('servers');
  return (
    <Dialog title={t('window.help')} size="large">
      <div className="help">
        <Tabs
          tabs={tabs.map((id) => ({ id, label: t(`help.group.${id}`) }))}
          chosen={chosen}
          onChoose={(id) => choose(id)}
        >
          <div key={chosen} className="help-page" ref={keyboardScroller}>
            {chosen === 'shortcuts' ? <Shortcuts /> : <Topics group={chosen} />}
          </div>
        </Tabs>
        <footer>
          <p className="muted">{t('help.support.text')}</p>
          <CopyDiagnostics />
        </footer>
      </div>
    </Dialog>
  );
}

function Topics({ group }: { group: Group }): ReactNode {
  return (
    <dl className="help-topics">
      {topics[group].map((topic) => (
        <div key={topic}>
          <dt>{t(`help.${topic}`)}</dt>
          <dd>{withCode(t(`help.${topic}.text`))}</dd>
        </div>
      ))}
    </dl>
  );
}

function Shortcuts(): ReactNode {
  return (
    <>
      <p className="muted">{t('help.shortcuts.text')}</p>
      <dl className="help-shortcuts">
        {Object.values(actions).map(
          ({ label, shortcut }) =>
            shortcut && (
              <div key={label}>
                <dt>{t(label)}</dt>
                <dd>
                  <kbd>{spellShortcut(shortcut)}</kbd>
                </dd>
              </div>
            ),
        )}
      </dl>
    </>
  );
}

/** Sets what stands between backticks as code. */
function withCode(text: string): ReactNode {
  return text.split('`').map((part, index) => (index % 2 === 1 ? <code key={part}>{part}</code> : part));
}
