import { limitBinds, predictOutput } from '../../codex/model/output-limit.ts';
import { policyIn } from '../../codex/model/policy-in-view.ts';
import type { Config } from '../../config/load.ts';
import { serverNamed } from '../../config/lookup.ts';
import type { Input } from '../../contract/commands/index.ts';
import type { Order, Part } from '../../contract/commands/test-calls.ts';
import { stringifyExact } from '../../contract/exact-json.ts';
import { MASK } from '../../contract/mask.ts';
import { refuse } from '../../contract/problem.ts';
import type { Block, Piece, RunReport, Weight, WholeResult } from '../../contract/test-calls.ts';
import type { Fields } from '../../mcp/peer.ts';
import { blocksIn, isEncoded, type LazyBlock } from './blocks.ts';

type Received = {
  readonly server: string;
  readonly order: Order;
  readonly result: Fields;
  readonly ms: number;
  readonly secrets: readonly string[];
};
type Predicted = { readonly weight: Weight; readonly seen: string };

const LISTED_BLOCKS = 50;
const PAGE_LENGTH = 20_000;
/** Holds all that the model gets under the usual limits. */
const MODEL_PAGE_LENGTH = 50_000;
const BULK_LENGTH = 500_000;
/** A shorter value in a result is more likely a word of its own than an echoed secret. */
const SHORTEST_ECHO = 8;
const SHORT_LENGTH = 500;
const LIMIT_STEP = 500;

/** Moves a cut that would fall inside a character. */
function boundary(text: string, index: number): number {
  return (text.codePointAt(index - 1) ?? 0) > 0xffff ? index + 1 : index;
}

/** A result that stays in this process, and is handed out in parts. */
export class KeptResult {
  readonly #received: Received;
  readonly #blocks: readonly LazyBlock[];
  readonly #echoes: readonly string[];
  /** The part that was asked for last, since its other pages are likely to follow. */
  #open: { readonly key: string; readonly text: string } | undefined;
  #predicted: (Predicted & { readonly on: Config['servers'] }) | undefined;

  constructor(received: Received) {
    this.#received = received;
    this.#blocks = blocksIn(received.order.kind, received.result);
    this.#echoes = received.secrets
      .filter(({ length }) => length >= SHORTEST_ECHO)
      .flatMap((secret) => [...new Set([JSON.stringify(secret).slice(1, -1), secret])]);
  }

  outline(): Omit<RunReport, 'warnings'> {
    const { ms, result } = this.#received;
    const blocks = this.#blocks.slice(0, LISTED_BLOCKS).map((block) => this.#described(block, false));
    return { ms, isError: result.isError === true, blocks, moreBlocks: this.#blocks.length - blocks.length };
  }

  /** The texts that may tell of a failure. Many servers report one as a short result like any other. */
  complaints(): string[] {
    const texts = this.#blocks
      .slice(0, LISTED_BLOCKS)
      .flatMap((block) => (block.kind === 'text' ? block.content() : []));
    const isError = this.#received.result.isError === true;
    return texts.filter(({ length }) => isError || length <= SHORT_LENGTH).map((text) => this.#mask(text));
  }

  whole(showSecrets: boolean): WholeResult {
    let isMasked = false;
    const blocks = this.#blocks.map((block) => {
      const plain = block.content();
      const content = showSecrets || isEncoded(block) ? plain : this.#mask(plain);
      isMasked ||= content !== plain;
      return { ...this.#described(block, showSecrets), content };
    });
    return { result: this.#received.result, blocks, isMasked };
  }

  piece(config: Config, { part, page, bulk, showSecrets }: Input<'test-calls.piece'>): Piece {
    const key = `${part} ${showSecrets}`;
    // What the model receives depends on the config, and is short anyway.
    if (this.#open?.key !== key || part === 'model') this.#open = { key, text: this.#text(config, part, showSecrets) };
    const { text } = this.#open;
    const length = bulk ? BULK_LENGTH : part === 'model' ? MODEL_PAGE_LENGTH : PAGE_LENGTH;
    return {
      text: text.slice(boundary(text, page * length), boundary(text, (page + 1) * length)),
      pages: Math.max(1, Math.ceil(text.length / length)),
    };
  }

  predict(config: Config): Predicted {
    if (this.#predicted?.on === config.servers) return this.#predicted;
    const { server, order, result, ms } = this.#received;
    if (order.kind !== 'tool') refuse('bad-input', { detail: order.kind });
    const { settings } = serverNamed(config, server);
    const policy = policyIn(config);
    const { seen, ...sizes } = predictOutput(result, order.name, settings, policy, ms);
    const weight = {
      ...sizes,
      toolLimit: settings.tools?.[order.name]?.output_token_limit ?? null,
      limitBinds: limitBinds(settings, policy),
      proposed: Math.max(1, Math.ceil(sizes.tokens / LIMIT_STEP)) * LIMIT_STEP,
    };
    this.#predicted = { on: config.servers, weight, seen };
    return this.#predicted;
  }

  #text(config: Config, part: Part, showSecrets = false): string {
    const block = typeof part === 'number' ? (this.#blocks[part] ?? refuse('result-gone')) : undefined;
    const text =
      block?.content() ?? (part === 'json' ? stringifyExact(this.#received.result, 2) : this.predict(config).seen);
    return showSecrets || (block && isEncoded(block)) ? text : this.#mask(text);
  }

  #described({ content, ...block }: LazyBlock, showSecrets: boolean): Block {
    const { uri, name } = block;
    return {
      ...block,
      ...(!showSecrets && { uri: uri && this.#mask(uri), name: name && this.#mask(name) }),
      ...(isEncoded(block) && { bytes: Buffer.byteLength(content(), 'base64') }),
    };
  }

  #mask(text: string): string {
    return this.#echoes.reduce((masked, secret) => masked.replaceAll(secret, MASK), text);
  }
}
