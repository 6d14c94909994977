import { type ReactNode, useId } from 'react';
import { describeObjection } from '../../../../electron/core/contract/describe-import.ts';
import type { Candidate, Note } from '../../../../electron/core/contract/import.ts';
import { say, t } from '../../../../electron/core/contract/messages/index.ts';
import { Card } from '../../../ui/card.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { Quote } from '../../../ui/quote.tsx';
import { SecretsToggle } from '../../../ui/secrets-toggle.tsx';
import { QuestionField } from './question-field.tsx';
import type { Review } from './review.ts';

type Props = { candidate: Candidate; review: Review };

function Notes({ notes, kind }: { notes: readonly Note[]; kind: Note['kind'] }): ReactNode {
  const texts = notes.filter((note) => note.kind === kind).map(say);
  if (texts.length === 0) return null;
  return (
    <section className="import-part">
      <h4>{t(`import.${kind}`)}</h4>
      <ul className="panes-notes">
        {texts.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </section>
  );
}

function CandidateHead({ candidate: { name, origin } }: Pick<Props, 'candidate'>): ReactNode {
  return (
    <header className="import-part">
      <h3>{name}</h3>
      {origin.file && <code className="muted">{origin.file}</code>}
      {origin.project && <p className="muted">{t('import.only-in-project', { project: origin.project })}</p>}
    </header>
  );
}

/** What a candidate would become, and the fields that decide it. */
export function CandidateDetails({ candidate, review }: Props): ReactNode {
  const { id, name, problem, questions, notes, target, toml } = candidate;
  const { name: typed, answers = {} } = review.choices.find((choice) => choice.id === id) ?? {};
  const nameField = useId();
  const objection = describeObjection(candidate);
  const card = objection && (
    <Card tone={problem ? 'bad' : 'neutral'} title={t(problem ? 'import.status.declined' : 'import.status.duplicate')}>
      <p>{objection}</p>
    </Card>
  );
  if (!toml && questions.length === 0) return card;
  return (
    <>
      {target && <Quote>{target}</Quote>}
      <div className="panes-field">
        <label htmlFor={nameField}>{t('import.name')}</label>
        <TextField
          id={nameField}
          value={typed ?? name}
          onChange={(event) => review.change({ id, name: event.target.value })}
        />
      </div>
      {card}
      {questions.map((question) => (
        <QuestionField
          key={question.id}
          question={question}
          answer={Object.hasOwn(answers, question.id) ? answers[question.id] : undefined}
          onAnswer={(answer) => review.change({ id, answers: { [question.id]: answer } })}
        />
      ))}
      <Notes notes={notes} kind="secrets" />
      <Notes notes={notes} kind="converted" />
      <Notes notes={notes} kind="left-out" />
      {toml && (
        <section className="import-part">
          <header>
            <h4>{t('import.result')}</h4>
            <SecretsToggle text={toml} shown={review.showSecrets} onToggle={review.setShowSecrets} />
          </header>
          <Quote>{toml}</Quote>
        </section>
      )}
    </>
  );
}

export function CurrentCandidate({ review }: Pick<Props, 'review'>): ReactNode {
  const { current } = review;
  if (!current) return null;
  return (
    <>
      <CandidateHead candidate={current} />
      <CandidateDetails key={current.id} candidate={current} review={review} />
    </>
  );
}
