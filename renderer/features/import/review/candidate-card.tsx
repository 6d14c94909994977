import type { ReactNode } from 'react';
import { describeObjection } from '../../../../electron/core/contract/describe-import.ts';
import type { Candidate, Question } from '../../../../electron/core/contract/import.ts';
import { say, t } from '../../../../electron/core/contract/messages/index.ts';
import { Checkbox, TextField } from '../../../ui/fields.tsx';
import { SecretsToggle } from '../../../ui/secrets-toggle.tsx';
import { QuestionField } from './question-field.tsx';
import { leavesKey, type Review } from './review.ts';

type Props = { candidate: Candidate; review: Review };

function Questions({ candidate: { id, questions, unanswered }, review }: Props): ReactNode {
  const { answers = {} } = review.choices.find((choice) => choice.id === id) ?? {};
  const fieldOf = (question: Question): ReactNode => (
    <QuestionField
      key={question.id}
      question={question}
      store={review.store}
      isMissing={review.showsGaps && unanswered.includes(question.id)}
      answer={Object.hasOwn(answers, question.id) ? answers[question.id] : undefined}
      onAnswer={(answer) => review.change({ id, answers: { [question.id]: answer } })}
    />
  );
  const isAsked = ({ required, kind, sample, default: preset }: Question): boolean =>
    required || kind === 'secret' || sample !== undefined || preset !== undefined;
  const optional = questions.filter((question) => !isAsked(question));
  return (
    <>
      {questions.filter(isAsked).map(fieldOf)}
      {optional.length > 0 && (
        <details>
          <summary>{t('import.optional-settings', { count: optional.length })}</summary>
          {optional.map(fieldOf)}
        </details>
      )}
    </>
  );
}

/** One server: what it runs, what it still needs, and what became of the rest of its settings. */
export function CandidateCard({ candidate, review }: Props): ReactNode {
  const { id, name, status, problem, duplicate, reservation, target } = candidate;
  // That a key has another name in Codex changes nothing for the user.
  const notes = candidate.notes.filter(({ key }) => key !== 'import.note.key');
  const choice = review.choices.find((one) => one.id === id);
  const isNameTaken = duplicate?.by === 'name' || duplicate?.by === 'everything';
  const isWanted = choice?.wanted ?? candidate.wanted;
  const isOpen = status === 'declined' || isWanted;
  const objection = problem || duplicate || !isWanted || candidate.origin.project ? describeObjection(candidate) : '';
  const isKeyAllowed = review.keysAllowed.includes(id);
  const hasTick = review.candidates.length > 1 || duplicate !== undefined || reservation !== undefined;

  /** Of the ways that a text shows for one server, one is taken. */
  function tick(wanted: boolean): void {
    const rivals = review.candidates.filter((other) => other.id !== id && other.name === name);
    for (const rival of wanted ? rivals : []) review.change({ id: rival.id, wanted: false });
    review.change({ id, wanted });
  }

  return (
    <fieldset className="candidate" aria-label={name} data-open={isOpen}>
      <div className="candidate-head">
        {hasTick && (
          <input
            type="checkbox"
            aria-label={t('import.include', { server: name })}
            checked={isWanted && !problem}
            disabled={!!problem}
            onChange={({ target }) => tick(target.checked)}
          />
        )}
        <TextField
          aria-label={t('definitions.name')}
          title={t('definitions.name')}
          aria-invalid={(isNameTaken && isWanted) || problem?.code === 'bad-name'}
          value={choice?.name ?? name}
          onChange={(event) => review.change({ id, name: event.target.value.trim() })}
        />
        {target && (
          <p>
            <span className="muted">{t(/^https?:/.test(target) ? 'import.is-at' : 'import.runs')}</span>{' '}
            <code>{target}</code>
          </p>
        )}
        <SecretsToggle key={name} text={target} shown={review.showSecrets} onToggle={review.setShowSecrets} />
      </div>
      {objection && (
        <p className="candidate-remark" data-tone={problem ? 'bad' : isWanted && isNameTaken ? 'warning' : undefined}>
          {objection}
        </p>
      )}
      {isOpen && <Questions candidate={candidate} review={review} />}
      {isOpen && notes.length > 0 && (
        <ul>
          {notes.map((note) => (
            <li key={say(note)} className="candidate-remark">
              {note.kind === 'left-out' ? t('import.left-out', { note: say(note) }) : say(note)}
            </li>
          ))}
        </ul>
      )}
      {isOpen && leavesKey(candidate) && (
        <Checkbox
          checked={isKeyAllowed}
          aria-invalid={review.showsGaps && !isKeyAllowed}
          onChange={({ target }) => review.allowKey(id, target.checked)}
        >
          {t('import.allow-key')}
        </Checkbox>
      )}
    </fieldset>
  );
}
