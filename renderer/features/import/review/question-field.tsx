import { type ChangeEvent, type ReactNode, useId } from 'react';
import type { Question } from '../../../../electron/core/contract/import.ts';
import { say, t } from '../../../../electron/core/contract/messages/index.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Checkbox, Select, TextField } from '../../../ui/fields.tsx';

type Props = { question: Question; answer: string | null | undefined; onAnswer(answer: string | null): void };

function optionsOf({ kind, choices = [] }: Question): [value: string, label: string][] {
  if (kind !== 'yes-no') return choices.map((choice) => [choice, choice]);
  return [
    ['true', t('import.yes')],
    ['false', t('import.no')],
  ];
}

export function QuestionField({ question, answer, onAnswer }: Props): ReactNode {
  const { kind, required, description, purpose, variable } = question;
  const id = useId();
  const options = optionsOf(question);
  const control = {
    id,
    required,
    disabled: answer === null,
    'aria-describedby': `${id}-about`,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) => onAnswer(target.value),
  };
  return (
    <div className="panes-field">
      <label htmlFor={id}>
        {question.id}
        {!required && <Badge>{t('import.optional')}</Badge>}
      </label>
      {options.length > 0 ? (
        <Select {...control} value={answer || (question.default ?? '')}>
          {question.default === undefined && <option value="">{t('import.choose')}</option>}
          {options.map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      ) : (
        <TextField
          {...control}
          type={kind === 'secret' ? 'password' : 'text'}
          value={answer ?? ''}
          placeholder={kind === 'secret' ? question.example : (question.default ?? question.example)}
        />
      )}
      <small id={`${id}-about`}>{description ?? say(purpose)}</small>
      {variable && (
        <Checkbox checked={answer === null} onChange={({ target }) => onAnswer(target.checked ? null : '')}>
          {t('import.by-name', { variable })}
        </Checkbox>
      )}
    </div>
  );
}
