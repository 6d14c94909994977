import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import type { ActionName } from '../../../electron/core/contract/actions.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { closeDialog } from '../../store/dialog.ts';
import { Modal } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { scrollIntoView } from '../../ui/roving.ts';
import { type Command, matchingCommands, useCommands, useToolCommands } from './commands.ts';
import './palette.css';

const SHOWN_ROWS = 100;

export function Palette({ perform }: { perform(action: ActionName): unknown }): ReactNode {
  const id = useId();
  const [query, setQuery] = useState('');
  const [place, setPlace] = useState(0);
  // Tools arrive a moment after the commands, and must not take the place of one that Enter is about to run.
  const shown = [...matchingCommands(useCommands(perform), query).slice(0, SHOWN_ROWS), ...useToolCommands(query)];
  const active = Math.min(place, shown.length - 1);

  function choose(command: Command | undefined, from: Element): void {
    if (!command) return;
    // Closing gives the focus back at once, so that the command can move it or a dialog can return to it.
    from.closest('dialog')?.close();
    closeDialog();
    command.run();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') choose(shown[active], event.currentTarget);
    else if (step && shown.length > 0) setPlace((active + step + shown.length) % shown.length);
    else return;
    event.preventDefault();
  }

  return (
    <Modal className="dialog palette" aria-label={t('palette.title')} closedby="any" onCancel={closeDialog}>
      <TextField
        role="combobox"
        aria-label={t('palette.title')}
        aria-expanded={shown.length > 0}
        aria-controls={id}
        aria-activedescendant={shown.length > 0 ? `${id}-${active}` : undefined}
        placeholder={t('palette.prompt')}
        value={query}
        onChange={({ target }) => {
          setQuery(target.value);
          setPlace(0);
        }}
        onKeyDown={onKeyDown}
      />
      <div id={id} role="listbox" aria-label={t('palette.title')} tabIndex={-1} hidden={shown.length === 0}>
        {[...shown.entries()].map(([index, command]) => (
          // biome-ignore lint/a11y: the field keeps the focus and takes the keys.
          <div
            key={index}
            id={`${id}-${index}`}
            ref={index === active ? scrollIntoView : null}
            role="option"
            aria-selected={index === active}
            onClick={({ currentTarget }) => choose(command, currentTarget)}
          >
            <span className="one-line" title={command.label}>
              {command.label}
            </span>
            <small className="one-line muted" title={command.hint}>
              {command.hint}
            </small>
          </div>
        ))}
      </div>
      <p className="muted" aria-live="polite">
        {shown.length === 0 && t('window.no-match')}
      </p>
    </Modal>
  );
}
