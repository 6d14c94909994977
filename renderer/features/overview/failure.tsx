import type { ReactNode } from 'react';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { say, t } from '../../../electron/core/contract/messages/index.ts';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { showServer } from '../../store/view.ts';
import { Button } from '../../ui/button.tsx';
import { NextStep } from '../diagnosis/next-step.tsx';
import { useProblems } from '../diagnosis/problems.ts';
import type { Item } from './item.ts';
import { Words } from './section.tsx';

type Failure = { readonly server: ServerSummary; readonly cause: Problem; readonly blocks: boolean };

function wordsFor({ server: { name }, cause, blocks }: Failure): Pick<Item, 'title' | 'subject' | 'reason'> {
  const title =
    cause.code === 'sign-in-needed'
      ? t('overview.sign-in', { server: name })
      : t('overview.fails', { server: name, cause: describeProblem(cause) });
  const [fix, ...others] = cause.fixes ?? [];
  const consequence = t(blocks ? 'window.blocks-codex' : 'overview.fails.why');
  const reason = fix && others.length === 0 ? t('overview.fix', { fix: say(fix.label) }) : consequence;
  return { title, subject: name, reason };
}

/** The snapshot has the cause, but not its fixes. No button shows before the right one is known. */
function Diagnosed(failure: Failure): ReactNode {
  const { server } = failure;
  const [cause] = useProblems(server);
  return (
    <>
      <Words {...wordsFor(cause ? { ...failure, cause } : failure)} />
      <span className="overview-step">
        {cause && (
          <NextStep server={server} problem={cause}>
            <Button aria-description={server.name} onClick={() => showServer(server.name)}>
              {t('overview.show-why')}
            </Button>
          </NextStep>
        )}
      </span>
    </>
  );
}

export function failureItem(failure: Failure): Item {
  const { id, state, result } = failure.server;
  const tone = result?.status === 'needs-auth' && !failure.blocks ? 'warning' : 'bad';
  return {
    id: `failure ${id}`,
    tone: state === 'starting' ? 'busy' : tone,
    ...wordsFor(failure),
    body: <Diagnosed {...failure} />,
  };
}
