import { type ChangeEvent, type ReactNode, useId } from 'react';
import type { ChosenStore } from '../../../../electron/core/contract/api-keys.ts';
import { BRIDGE, CONNECTION, isFolderSample, type Question } from '../../../../electron/core/contract/import.ts';
import { say, t } from '../../../../electron/core/contract/messages/index.ts';
import { run } from '../../../store/status.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Button } from '../../../ui/button.tsx';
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

/** It has no name that says more than its sample does. */
function isNameless({ id, name = id, isPart }: Question): boolean {
  return isPart || /[\\/]|^\$\(|\w\.\w/.test(name);
}

function titleOf(question: Question): string {
  const { id, kind, name = id, sample = id } = question;
  if (id === CONNECTION) return t('import.sse.title');
  return isNameless(question) ? t('import.instead-of', { sample: kind === 'secret' ? id : sample }) : inWords(name);
}

export function QuestionField({ question, answer, store, isMissing, onAnswer }: Props): ReactNode {
  const { kind, required, description, purpose, variable, name, sample } = question;
  const id = useId();
  const options = optionsOf(question);
  const isSecret = kind === 'secret';
  const isConnection = question.id === CONNECTION;
  const isInvalid = isMissing && !(isConnection && !answer);
  const control = {
    id,
    required,
    disabled: answer === null,
    'aria-invalid': isInvalid,
    'aria-describedby': `${id}-about`,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      onAnswer(isSecret ? target.value.trim() : target.value),
  };
  const about = description ?? (purpose.key !== 'import.purpose.setting' && say(purpose));
  const hint = isSecret
    ? t('import.sample.secret')
    : isNameless(question)
      ? undefined
      : t('import.sample', { sample: sample ?? '' });

  async function browse(): Promise<void> {
    const reply = await run('projects.browse', {});
    if (reply.ok && reply.value) onAnswer(reply.value);
  }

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
          {isInvalid && !answer && (
            <span className="candidate-remark" data-tone="bad">
              {t('import.missing')}
            </span>
          )}
          {about && <span>{about}</span>}
          {/* Once there is a key, the server's notes say where it really goes. */}
          {isSecret && store && answer !== null && !answer && <span>{t(`import.kept.${store}`)}</span>}
        </small>
        {sample && isFolderSample(sample) && (
          <Button look="link" onClick={browse}>
            {t('project.browse')}
          </Button>
        )}
        {variable && (isSecret || !sample) && !answer && (
          <Checkbox checked={answer === null} onChange={({ target }) => onAnswer(target.checked ? null : '')}>
            {t('import.by-name', { variable })}
          </Checkbox>
        )}
      </div>
    </div>
  );
}
