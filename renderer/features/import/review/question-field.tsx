import { type ChangeEvent, type ReactNode, useId } from 'react';
import type { ChosenStore } from '../../../../electron/core/contract/api-keys.ts';
import { BRIDGE, CONNECTION, type Question } from '../../../../electron/core/contract/import.ts';
import { say, t } from '../../../../electron/core/contract/messages/index.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Checkbox, Select, TextField } from '../../../ui/fields.tsx';

type Props = {
  question: Question;
  answer: string | null | undefined;
  store?: ChosenStore;
  isMissing: boolean;
  onAnswer(answer: string | null): void;
};

function optionsOf({ id, kind, choices = [] }: Question): [value: string, label: string][] {
  if (kind === 'yes-no') return (['yes', 'no'] as const).map((word) => [String(word === 'yes'), t(`import.${word}`)]);
  if (id !== CONNECTION || !choices.includes(BRIDGE)) return choices.map((choice) => [choice, choice]);
  return choices.map((choice) => [
    choice,
    t(choice === BRIDGE ? 'import.sse.bridge' : 'import.sse.direct', { bridge: BRIDGE }),
  ]);
}

/** `NOTION_API_KEY`, `--notion-api-key` and `notionApiKey` all read "Notion API key". */
function inWords(name: string): string {
  const words = name
    .replace(/(?<=[a-z])(?=[A-Z][a-z])/g, ' ')
    .replace(/[-_ ]+/g, ' ')
    .trim()
    .toLowerCase()
    .replace(/\b(?:api|url|uri|id|db|mcp|pat|aws)\b/g, (word) => word.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function titleOf({ id, kind, name = id, sample = id, isPart }: Question): string {
  if (id === CONNECTION) return t('import.sse.title');
  return isPart || /[\\/]|^\$\(|\w\.\w/.test(name)
    ? t('import.instead-of', { sample: kind === 'secret' ? id : sample })
    : inWords(name);
}

export function QuestionField({ question, answer, store, isMissing, onAnswer }: Props): ReactNode {
  const { kind, required, description, purpose, variable, name, sample, isPart } = question;
  const id = useId();
  const options = optionsOf(question);
  const isSecret = kind === 'secret';
  const isConnection = question.id === CONNECTION;
  const control = {
    id,
    required,
    disabled: answer === null,
    'aria-invalid': isMissing && !(isConnection && !answer),
    'aria-describedby': `${id}-about`,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      onAnswer(isSecret ? target.value.trim() : target.value),
  };
  const about = description ?? (purpose.key !== 'import.purpose.setting' && say(purpose));
  const hint = isSecret ? t('import.sample.secret') : isPart ? undefined : t('import.sample', { sample: sample ?? '' });
  return (
    <div className="candidate-question">
      <label htmlFor={id}>
        <b>{titleOf(question)}</b> {name && /[_-]|^[A-Z]+$/.test(name) && <code className="muted">{name}</code>}
        {!required && <Badge>{t('import.optional')}</Badge>}
      </label>
      {options.length > 0 ? (
        <Select {...control} value={answer || (question.default ?? '')}>
          {question.default === undefined && (
            <option value="">{t(isConnection ? 'import.sse.find-out' : 'import.choose')}</option>
          )}
          {options.map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      ) : (
        <TextField
          {...control}
          type={isSecret ? 'password' : 'text'}
          value={answer ?? ''}
          placeholder={(isSecret ? undefined : question.default) ?? question.example ?? (sample && hint)}
        />
      )}
      <div>
        <small id={`${id}-about`}>
          {about && <span>{about}</span>}
          {/* Once there is a key, the server's notes say where it really goes. */}
          {isSecret && store && answer !== null && !answer && <span>{t(`import.kept.${store}`)}</span>}
        </small>
        {variable && (isSecret || !sample) && !answer && (
          <Checkbox checked={answer === null} onChange={({ target }) => onAnswer(target.checked ? null : '')}>
            {t('import.by-name', { variable })}
          </Checkbox>
        )}
      </div>
    </div>
  );
}
