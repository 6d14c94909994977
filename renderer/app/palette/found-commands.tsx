import type { KeyboardEvent, ReactNode } from 'react';
import { findable, matcherFor } from '../../../electron/core/contract/matching.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { search } from '../../store/view.ts';
import { rove } from '../../ui/roving.ts';
import { type Command, matchingCommands, useCommands } from './commands.ts';
import '../../ui/list-choice.css';
import './found-commands.css';

const SHOWN_ROWS = 8;

type Props = { query: string; perform: Parameters<typeof useCommands>[0]; otherwise: ReactNode };

/** The list of servers takes the arrow keys for choosing, and here choosing would run a command. */
function moveFocus(event: KeyboardEvent): void {
  event.stopPropagation();
  rove(event, 'column', 'button');
}

function runCommand({ run }: Command): void {
  void search('');
  run();
}

/** The palette's commands that a search asks for. A server's name alone asks for the server, which the list shows. */
export function FoundCommands({ query, perform, otherwise }: Props): ReactNode {
  const fitOf = matcherFor(query);
  const shown = matchingCommands(useCommands(perform), query)
    .filter(({ server }) => server === undefined || fitOf(findable(server)) === undefined)
    .slice(0, SHOWN_ROWS);
  if (shown.length === 0) return otherwise;
  return (
    <>
      <h2>{t('search.commands')}</h2>
      <ul className="found-commands" aria-label={t('search.commands')} onKeyDown={moveFocus}>
        {[...shown.entries()].map(([index, command]) => (
          <li key={index}>
            <button
              type="button"
              className="list-choice"
              title={command.label}
              tabIndex={index === 0 ? 0 : -1}
              onClick={() => runCommand(command)}
            >
              <span className="one-line">{command.label}</span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
