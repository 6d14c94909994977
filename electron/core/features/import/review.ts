import { relative } from 'node:path';
import { stringify } from 'smol-toml';
import { literalSecrets } from '../../config/literal-secrets.ts';
import type { Config } from '../../config/load.ts';
import { toToml } from '../../config/plans/typed-values.ts';
import { canStartAs } from '../../config/server.ts';
import { readServer } from '../../config/server-rules.ts';
import type { Fault } from '../../config/shapes.ts';
import { targetOf } from '../../config/target.ts';
import { maskToml } from '../../config/toml/mask.ts';
import type { Choice } from '../../contract/commands/import.ts';
import type { Scope } from '../../contract/commands/inputs.ts';
import type { Candidate, Duplicate, Note } from '../../contract/import.ts';
import type { ServerSettings } from '../../contract/keys.ts';
import { MASK } from '../../contract/mask.ts';
import { type Phrase, phrase } from '../../contract/messages/index.ts';
import { type Problem, ProblemError, problem } from '../../contract/problem.ts';
import { maskSettings } from '../../system/masking.ts';
import { literalArgs } from './launch.ts';
import type { Conversion, Offer, Settings } from './offer.ts';

/** A candidate before it is put into words. `secrets` are the answers that were asked for as such. */
export type Reviewed = Omit<Candidate, 'target' | 'toml'> & {
  readonly settings?: Settings;
  readonly secrets: readonly string[];
};

type Known = { readonly name: string; readonly identity: string; readonly offer?: Offer };

/** What a server runs, without what differs between two people who copied the same README. */
function identityOf({ url, command = '', args = [] }: ServerSettings): string {
  if (url !== undefined) return url.replace(/\/+$/, '');
  const words = args.filter((arg) => arg !== '-y' && arg !== '--yes').map((arg) => arg.replace(/@latest$/, ''));
  return JSON.stringify([command, ...words]);
}

function startableName(name: string): string {
  if (canStartAs(name)) return name;
  const plain = name.normalize('NFD').replace(/\p{M}/gu, '');
  return plain.replace(/[^\w:@/.-]+/g, '-').replace(/^-|-$/g, '') || 'server';
}

/** The servers that an offer could repeat. Of those from one file that run the same, the first stands for all. */
type Register = { readonly byName: Map<string, Known>; readonly byIdentity: Map<string, Known[]> };

function enter({ byName, byIdentity }: Register, one: Known): void {
  if (!byName.has(one.name)) byName.set(one.name, one);
  const twins = byIdentity.get(one.identity) ?? [];
  const isListed = twins.some(({ offer }) => !offer || offer.origin.file === one.offer?.origin.file);
  if (!isListed) byIdentity.set(one.identity, [...twins, one]);
}

function duplicateOf(own: Known, isRemote: boolean, known: Register): Duplicate | undefined {
  const namesake = known.byName.get(own.name);
  // One file that runs a program twice does so on purpose, with other variables.
  const isSibling = ({ offer }: Known): boolean => offer?.origin.file === own.offer?.origin.file && offer !== undefined;
  const twin = namesake ?? known.byIdentity.get(own.identity)?.find((other) => !isSibling(other));
  if (!twin) return undefined;
  const byTarget = isRemote ? 'url' : 'command';
  const by = !namesake ? byTarget : twin.identity === own.identity ? 'everything' : 'name';
  return { by, server: twin.name, inBatch: twin.offer !== undefined };
}

function faultOf(name: string, settings: Settings): Problem | undefined {
  const faults: Fault[] = [];
  readServer(name, toToml(settings), faults);
  if (!canStartAs(name)) return problem('bad-name', { server: name });
  for (const [key, value] of Object.entries(settings)) {
    const json = JSON.stringify(value);
    const literal = key === 'args' ? JSON.stringify(literalArgs(settings)) : json;
    if (/\$\{[^"]*\}/.test(literal)) return problem('import-placeholder', { key });
    // JSON can hold half of a surrogate pair, and TOML cannot.
    if (/(?<!\\)\\ud[89a-f]/.test(json)) return problem('import-bad-field', { key });
  }
  return faults[0]?.problem;
}

function attempt(offer: Offer, name: string, choice?: Choice): Partial<Conversion> & { problem?: Problem } {
  let conversion: Conversion | undefined;
  try {
    conversion = offer.convert(choice?.answers ?? {});
    return { ...conversion, problem: faultOf(name, conversion.settings) };
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    return { questions: conversion?.questions, problem: error.problem };
  }
}

function statusOf({ problem, duplicate, wanted, unanswered }: Omit<Reviewed, 'status'>): Candidate['status'] {
  if (problem) return 'declined';
  if (duplicate && (!wanted || duplicate.by === 'name' || duplicate.by === 'everything')) return 'duplicate';
  if (!wanted) return 'skipped';
  return unanswered.length > 0 ? 'needs-answer' : 'ready';
}

export function isInView({ view }: Config, project: string | undefined): boolean {
  return project !== undefined && view.project !== undefined && relative(project, view.project) === '';
}

function reservationAbout(config: Config, { origin, isAlternative }: Offer, scope?: Scope): Phrase | undefined {
  const { project } = origin;
  if (project !== undefined && !(scope === 'project' && isInView(config, project)))
    return phrase('import.only-in-project', { project });
  return isAlternative ? phrase('import.alternative') : undefined;
}

/** What would become of each offer. A duplicate is left out, unless the user asks for it or gives it a name. */
export function review(
  config: Config,
  offers: readonly Offer[],
  choices: readonly Choice[] = [],
  scope?: Scope,
): Reviewed[] {
  const known: Register = { byName: new Map(), byIdentity: new Map() };
  for (const { name, settings } of config.servers) enter(known, { name, identity: identityOf(settings) });
  const chosen = new Map(choices.toReversed().map((choice) => [choice.id, choice]));
  return offers.map((offer, id) => {
    const choice = chosen.get(id);
    const name = choice?.name ?? startableName(offer.name);
    const { settings, problem, notes = [], questions = [], unanswered = [] } = attempt(offer, name, choice);
    const own = settings && !problem && { name, identity: identityOf(settings), offer };
    const duplicate = own ? duplicateOf(own, 'url' in settings, known) : undefined;
    const renamed: Note[] =
      choice?.name === undefined && name !== offer.name
        ? [{ kind: 'converted', ...phrase('import.note.name', { from: offer.name, to: name }) }]
        : [];
    const secrets = questions.flatMap(
      (question) => (question.kind === 'secret' && choice?.answers?.[question.id]) || [],
    );
    const reservation = reservationAbout(config, offer, scope);
    const reviewed = {
      id,
      name,
      origin: offer.origin,
      settings,
      secrets,
      holdsSecret: !!own && (secrets.length > 0 || literalSecrets(settings).length > 0),
      wanted: choice?.wanted ?? (choice?.name !== undefined || !(duplicate || reservation)),
      reservation,
      notes: [...renamed, ...notes],
      questions,
      unanswered,
      duplicate,
      problem,
    };
    const status = statusOf(reviewed);
    if (own && status === 'ready') enter(known, own);
    return { ...reviewed, status };
  });
}

export function candidateOf({ settings, secrets, ...rest }: Reviewed, showSecrets = false): Candidate {
  if (!settings) return { ...rest, target: '', toml: '' };
  // An answer that is still being typed would mask its letters everywhere.
  const telling = secrets.filter(({ length }) => length > 3);
  const hide = (text: string): string => telling.reduce((shown, secret) => shown.replaceAll(secret, MASK), text);
  const shown = JSON.parse(JSON.stringify(settings), (_, value) =>
    typeof value === 'string' && !showSecrets ? hide(value) : value,
  );
  const toml = stringify({ mcp_servers: { [rest.name]: shown } }).trimEnd();
  const target = rest.problem ? '' : targetOf(showSecrets ? shown : maskSettings(shown));
  return { ...rest, target, toml: showSecrets ? toml : maskToml(toml) };
}
