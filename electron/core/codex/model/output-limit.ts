import { stringifyExact } from '../../contract/exact-json.ts';
import type { ServerSettings } from '../../contract/keys.ts';
import { isScriptable, type Policy } from './policy.ts';
import { printed, textParts } from './result-text.ts';
import { BYTES_PER_TOKEN, tokensIn } from './tokens.ts';
import { type Budget, cutMiddle, cutParts, endsOf } from './truncation.ts';

type Result = Readonly<Record<string, unknown>>;
type Limit = Budget & { readonly source: 'global' | 'model' | 'script' };

type Prediction = {
  /** The size of the whole result, as it would be passed on with no limit. */
  readonly tokens: number;
  /** The limit that applies, in tokens, without the allowance. */
  readonly limit: number;
  readonly source: Limit['source'] | 'tool';
  readonly truncated: boolean;
  /** The text that the model receives, with Codex's header, each part on a new line. */
  readonly seen: string;
};

/** Codex grants every limit a fifth more, from which it pays for its header. */
const ALLOWANCE = 1.2;
/** What a script may print unless it asks for more. This one gets no allowance. */
const SCRIPT_LIMIT = { amount: 10_000, unit: 'tokens' } as const;
/** What a script prints beyond this is dropped before it is counted. */
const SCRIPT_BUFFER_BYTES = 1024 * 1024;

/** A tool's `output_token_limit` holds only where no script can call it: a script gets the whole result. */
export function limitBinds(settings: ServerSettings, policy: Policy): boolean {
  return !isScriptable(settings, policy);
}

function isCalledFromScript(settings: ServerSettings, policy: Policy): boolean {
  return policy.scripts === 'always' && isScriptable(settings, policy);
}

export function inTokens({ amount, unit }: Budget): Budget {
  return { amount: unit === 'tokens' ? amount : Math.ceil(amount / BYTES_PER_TOKEN), unit: 'tokens' };
}

function withAllowance({ amount, unit }: Budget): Budget {
  return { amount: Math.ceil(amount * ALLOWANCE), unit };
}

/** The limit on the output of any tool, the script tool included. It is kept in the model's own unit. */
function generalLimit({ globalLimit, modelLimit: { mode: unit, limit } }: Policy): Budget {
  if (globalLimit === null) return { amount: limit, unit };
  return { amount: unit === 'tokens' ? globalLimit : globalLimit * BYTES_PER_TOKEN, unit };
}

/** The limit of a tool that has none of its own, or whose own does not bind. */
export function defaultLimit(settings: ServerSettings, policy: Policy): Limit {
  const general = generalLimit(policy);
  if (isCalledFromScript(settings, policy) && withAllowance(inTokens(general)).amount > SCRIPT_LIMIT.amount) {
    return { ...SCRIPT_LIMIT, source: 'script' };
  }
  return policy.globalLimit === null ? { ...general, source: 'model' } : { ...inTokens(general), source: 'global' };
}

function cutByScript(whole: string): string[] {
  const size = Buffer.byteLength(whole);
  const buffered = size > SCRIPT_BUFFER_BYTES ? endsOf(whole, SCRIPT_BUFFER_BYTES).join('') : whole;
  const dropped = size - Buffer.byteLength(buffered);
  const warning = `Warning: truncated output (original token count: ${tokensIn(buffered)})\nTotal output lines: 1\n\n`;
  const cut = warning + cutMiddle(buffered, SCRIPT_LIMIT);
  if (dropped === 0) return [cut];
  const [, tail] = endsOf(buffered, SCRIPT_LIMIT.amount * BYTES_PER_TOKEN);
  const note = `[Code Mode session output limit reached: omitted ${dropped} text bytes; discarded 0 text segments, 0 images, 0 audio items]`;
  return [cut.slice(0, -tail.length), note, tail];
}

function fromScript(result: Result, settings: ServerSettings, policy: Policy, seconds: number): Prediction {
  const whole = printed(result);
  const tokens = tokensIn(whole);
  const header = `Script completed\nWall time ${seconds.toFixed(1)} seconds\nOutput:\n`;
  const output = tokens > SCRIPT_LIMIT.amount ? cutByScript(whole) : [whole];
  const parts = cutParts([header, ...output], withAllowance(inTokens(generalLimit(policy))));
  const limit = defaultLimit(settings, policy);
  return {
    tokens,
    limit: inTokens(limit).amount,
    source: limit.source,
    truncated: parts[1] !== whole,
    seen: parts.join('\n'),
  };
}

function fromDirectCall(result: Result, limit: Budget, seconds: number): Omit<Prediction, 'source'> {
  const header = `Wall time: ${seconds.toFixed(4)} seconds\nOutput:`;
  const isStructured = result.structuredContent != null;
  const texts = isStructured ? [stringifyExact(result.structuredContent)] : textParts(result);
  const whole = [header, ...texts].join('\n');
  // Codex cuts once as the call ends and again as it records the output, so the marker counts only the second cut.
  const budgets = [limit, inTokens(limit)].map(withAllowance);
  const seen = isStructured
    ? budgets.reduce((text, budget) => cutMiddle(text, budget), whole)
    : budgets.reduce(cutParts, [header, ...texts]).join('\n');
  const tokens = texts.reduce((sum, text) => sum + tokensIn(text), 0);
  return { tokens, limit: inTokens(limit).amount, truncated: seen !== whole, seen };
}

/** What the model gets of a result that took `ms`. In script mode, that is if the script prints all of it. */
export function predictOutput(
  result: Result,
  tool: string,
  settings: ServerSettings,
  policy: Policy,
  ms = 0,
): Prediction {
  if (isCalledFromScript(settings, policy)) return fromScript(result, settings, policy, ms / 1000);
  const amount = settings.tools?.[tool]?.output_token_limit;
  if (amount !== undefined) return { ...fromDirectCall(result, { amount, unit: 'tokens' }, ms / 1000), source: 'tool' };
  return { ...fromDirectCall(result, generalLimit(policy), ms / 1000), source: defaultLimit(settings, policy).source };
}
