import { type Command, InvalidArgumentError } from 'commander';
import type { Choice } from '../../../core/contract/commands/import.ts';
import { describeObjection } from '../../../core/contract/describe-import.ts';
import type { Batch, Candidate, Question } from '../../../core/contract/import.ts';
import { say, t } from '../../../core/contract/messages/index.ts';
import { refuse } from '../../../core/contract/problem.ts';
import { EXIT, type Report, type Session } from '../../action.ts';
import { ask, askLine, hasTerminal } from '../../ask.ts';
import { problemJson } from '../../problems.ts';
import { type Painted, paint, print, remark } from '../../terminal.ts';
import { addWritingCommand, editWith, outcomeReport, type WritingOptions } from '../../writing.ts';

type Pairs = readonly (readonly [string, string])[];

export type ImportOptions = WritingOptions & {
  readonly showSecrets?: boolean;
  readonly answer?: Pairs;
  readonly byName?: readonly string[];
  readonly only?: readonly string[];
  readonly rename?: Pairs;
  /** The name of the only candidate. */
  readonly name?: string;
};

const STYLES = { ready: 'green', 'needs-answer': 'yellow', duplicate: 'dim', skipped: 'dim', declined: 'red' } as const;

export function withWord(word: string, earlier: readonly string[] = []): string[] {
  return [...earlier, word];
}

export function withPair(pair: string, earlier: Pairs = []): Pairs {
  const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (!name) throw new InvalidArgumentError(t('cli.import.bad-pair'));
  return [...earlier, [name, value]];
}

export function addImportingCommand(program: Command, usage: string, description: string): Command {
  return addWritingCommand(program, usage, description)
    .option('--answer <ID=VALUE>', t('cli.import.answer'), withPair)
    .option('--by-name <ID>', t('cli.import.by-name'), withWord)
    .option('--no-dotenv', t('cli.import.no-dotenv'))
    .option('--show-secrets', t('cli.option.show-secrets'));
}

function about({ description, purpose, kind, choices = kind === 'yes-no' ? ['true', 'false'] : [] }: Question): string {
  const among = choices.length > 0 && t('cli.import.choices', { choices: choices.join(', ') });
  return [description?.replace(/[.\s]*$/, '.'), say(purpose), among].filter(Boolean).join(' ');
}

function candidateText(candidate: Candidate): Painted[] {
  const { name, status, origin, target, notes, questions, unanswered } = candidate;
  const isWanted = status === 'ready' || status === 'needs-answer';
  const details = [
    ...notes.map((note) => t(`cli.import.note.${note.kind}`, { note: say(note) })),
    ...questions
      .filter(({ id, required }) => unanswered.includes(id) || !required)
      .map((one) => t(one.required ? 'cli.import.needs' : 'cli.import.takes', { id: one.id, about: about(one) })),
  ];
  const lines = [target, origin.client && origin.file, describeObjection(candidate), ...(isWanted ? details : [])];
  return [
    paint(t('cli.import.head', { server: name, status: t(`import.status.${status}`) }), STYLES[status]),
    ...lines.flatMap((line) => (line ? paint(`  ${line}`) : [])),
  ];
}

function candidateJson(candidate: Candidate): object {
  const { id: _, wanted: __, holdsSecret: ___, reservation: ____, notes, questions, problem, ...rest } = candidate;
  const ids = candidate.unanswered.join(', ');
  return {
    ...rest,
    reason: candidate.status === 'needs-answer' ? t('cli.import.unanswered', { ids }) : describeObjection(candidate),
    notes: notes.map((note) => ({ kind: note.kind, message: say(note) })),
    questions: questions.map((question) => ({ ...question, purpose: say(question.purpose) })),
    problem: problem && problemJson(problem),
  };
}

/** An answer is for every server that asks, or with `SERVER:` before its id for that one. */
function choicesOf(candidates: readonly Candidate[], options: ImportOptions): Choice[] {
  const { only, rename = [], answer = [], byName = [] } = options;
  for (const server of [...(only ?? []), ...rename.map(([old]) => old)]) {
    if (!candidates.some(({ name }) => name === server)) refuse('import-unknown-candidate', { server });
  }
  // A project takes only its own servers, and a wider scope is named to take those of every project.
  const takesAllProjects = options.scope !== undefined && options.scope !== 'project';
  const answers = [...answer, ...byName.map((id) => [id, null] as const)];
  return candidates.map(({ id, name, origin, duplicate }) => ({
    id,
    wanted: only?.includes(name) ?? (takesAllProjects && origin.project !== undefined && !duplicate ? true : undefined),
    name: options.name ?? rename.find(([old]) => old === name)?.[1],
    answers: Object.fromEntries([
      ...answers,
      ...answers.flatMap(([key, value]) => (key.startsWith(`${name}:`) ? [[key.slice(name.length + 1), value]] : [])),
    ]),
  }));
}

function checkAnswers(first: readonly Candidate[], now: readonly Candidate[], options: ImportOptions): void {
  const asked = now.flatMap(({ id: index, questions }) =>
    questions.flatMap(({ id }) => [id, `${first[index]?.name}:${id}`]),
  );
  for (const id of [...(options.answer ?? []).map(([key]) => key), ...(options.byName ?? [])]) {
    if (!asked.includes(id)) refuse('import-unknown-question', { id });
  }
}

async function interview({ name, status, questions, unanswered }: Candidate, choice: Choice): Promise<Choice> {
  if (status !== 'needs-answer') return choice;
  let { answers } = choice;
  for (const question of questions.filter(({ id }) => unanswered.includes(id))) {
    const { id, kind } = question;
    remark(t('cli.import.ask', { server: name, id, about: about(question) }));
    const answer = await askLine(t('cli.import.prompt', { id }), kind === 'secret');
    if (!answer) break;
    answers = { ...answers, [id]: answer };
  }
  return { ...choice, answers };
}

/** Shows a batch, asks what there is to ask, and imports it. */
export async function importBatch(session: Session, found: Batch, options: ImportOptions): Promise<Report> {
  const batch = found.id;
  const { yes, dryRun, showSecrets, keychain, scope = found.scope, dotenv = !options.envVars } = options;
  const preview = (choices?: Choice[]): Promise<Candidate[]> =>
    session.call('import.preview', { batch, choices, scope, showSecrets, dotenv, keychain });
  const first = await preview();
  const choices = choicesOf(first, options);
  let candidates = await preview(choices);
  checkAnswers(first, candidates, options);
  const canAsk = !yes && !dryRun && !options.json && hasTerminal();
  if (canAsk) {
    for (const one of candidates) choices[one.id] = await interview(one, choices[one.id] ?? { id: one.id });
    candidates = await preview(choices);
  }

  const named = (wanted: Candidate['status']): string[] =>
    candidates.flatMap(({ name, status }) => (status === wanted ? name : []));
  const isKeptBack = candidates.some(({ status, origin }) => status === 'skipped' && origin.project !== undefined);
  const [ready, waiting] = [named('ready'), named('needs-answer')];
  const servers = candidates.map(candidateJson);
  const list = [
    ...candidates.flatMap(candidateText),
    paint(''),
    ...(isKeptBack && !options.only ? [paint(t('cli.import.of-projects'), 'yellow')] : []),
    ...(waiting.length > 0 ? [paint(t('cli.import.skipped', { servers: waiting.join(', ') }), 'yellow')] : []),
  ];
  if (ready.length === 0) {
    const message = t('cli.import.nothing');
    const exitCode = named('duplicate').length > 0 ? EXIT.ok : EXIT.failed;
    return { json: { outcome: 'unchanged', message, servers }, text: () => [...list, paint(message)], exitCode };
  }

  async function apply(isDry: boolean): Promise<Report> {
    const outcome = await editWith({ ...options, scope, dotenv, dryRun: isDry }, session, (call, writing) =>
      call('import.apply', { batch, choices, ...writing }),
    );
    const { json, text } = outcomeReport(outcome);
    const warning = isDry ? [paint(t('import.will-start'))] : [];
    return {
      json: { ...(json as object), servers },
      text: () => [...(canAsk && !isDry ? [] : list), ...text(), ...warning],
    };
  }
  if (yes || dryRun) return apply(dryRun === true);
  const shown = await apply(true);
  if (!canAsk) {
    return { ...shown, text: () => [...shown.text(), paint(t('cli.import.unconfirmed'))], exitCode: EXIT.failed };
  }
  print(shown.text());
  if ((await ask(t('cli.import.confirm', { count: ready.length }))) === 'y') return apply(false);
  return { ...shown, text: () => [paint(t('cli.import.nothing'))], exitCode: EXIT.failed };
}
