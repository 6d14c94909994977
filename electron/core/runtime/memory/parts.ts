import * as z from 'zod/mini';
import type { PartDiff } from '../../contract/commands/changes.ts';
import type { Told } from '../../contract/commands/servers.ts';
import type { Problem } from '../../contract/problem.ts';
import type { CheckResult } from '../../contract/server-status.ts';
import type { Catalogue } from '../../mcp/catalogue.ts';
import type { Fields } from '../../mcp/peer.ts';
import { type Format, format } from '../../system/stored.ts';

/** The little that the server list needs of a catalogue. The revision changes when the catalogue does. */
export type Outline = {
  readonly toolNames: readonly string[];
  readonly revision: string;
  /** The fingerprint of the server that offered it. */
  readonly offeredBy: string;
};

/** A tool's parts as text, in which equal meaning is equal spelling. */
export type ToolText = { readonly name: string } & Readonly<Record<PartDiff['part'], string>>;

/** A catalogue in the form in which two are compared. */
export type Offer = { readonly revision: string; readonly tools: readonly ToolText[]; readonly instructions: string };

/** What a server said to Codex's handshake and tool list, as lines by request. The other texts are fingerprints. */
export type ToolList = {
  readonly definition: string;
  /** The client's protocol and capabilities. */
  readonly terms: string;
  /** The folders and variables with which it said so. */
  readonly launches: readonly string[];
  readonly replies: Readonly<Record<string, string>>;
  readonly at: number;
};

/** The files that are kept for each server. */
export type Parts = {
  /** How its last starts ended, the latest first, by the fingerprints of each launch: with its folder and without. */
  results: {
    readonly outline: Outline | null;
    /** That of `formerCatalogue`. */
    readonly formerOutline?: Outline;
    readonly results: readonly { readonly launch: string; readonly anywhere?: string; readonly result: CheckResult }[];
  };
  catalogue: { readonly offeredBy: string; readonly catalogue: Catalogue };
  /** What it offered as it was defined before, which holds again after an undo. */
  formerCatalogue: Parts['catalogue'];
  /** When Patchbay first saw each of the tools that it offers. */
  firstSeen: readonly { readonly tool: string; readonly at: number }[];
  /** What it was before each rename or move. Codex's records of calls keep the name of their time. */
  formerly: readonly { readonly file: string; readonly name: string; readonly until: number }[];
  /** The memory that its processes held when last measured, and the fingerprint of that launch. */
  footprint: { readonly launch: string; readonly bytes: number };
  /** The tools that the user has accepted. */
  accepted: Offer;
  /** The same for each version of its package, the latest first. */
  acceptedVersions: readonly { readonly spec: string; readonly accepted: Offer }[];
  /** How many changes wait to be accepted, so that a badge costs no catalogue. */
  pending: number;
  told: Told;
  /** What is known from its starts through the launcher. */
  launches: {
    /** The latest first. */
    readonly lists: readonly ToolList[];
    /** Why it did not start for a thread that had been told of its tools. */
    readonly failure?: Problem;
    /** While shared, it asked a question that could not be given to any thread. */
    readonly asks?: true;
  };
  /** The arguments of the tools that were tested last, newest first. */
  arguments: readonly { readonly tool: string; readonly args: Fields }[];
};

export type Part = keyof Parts;

export function catalogueShape(): z.ZodMiniType {
  return z.object({
    tools: z.array(z.object({ name: z.string(), inputSchema: z.object({}) })),
    capabilities: z.object({}),
  });
}

function offerShape(): z.ZodMiniType {
  return z.object({ revision: z.string(), instructions: z.string(), tools: z.array(z.record(z.string(), z.string())) });
}

const catalogueFormat: Format<Parts['catalogue']> = format(1, 'cache', () =>
  z.object({ offeredBy: z.string(), catalogue: catalogueShape() }),
);

export const formats: { readonly [P in Part]: Format<Parts[P]> } = {
  results: format(1, 'cache', () => {
    const problems = z.array(z.object({ code: z.string(), params: z.object({}) }));
    const outline = z.object({ toolNames: z.array(z.string()), revision: z.string() });
    return z.object({
      outline: z.nullable(outline),
      formerOutline: z.optional(outline),
      results: z.array(z.object({ launch: z.string(), result: z.object({ status: z.string(), problems }) })),
    });
  }),
  catalogue: catalogueFormat,
  formerCatalogue: catalogueFormat,
  firstSeen: format(1, 'cache', () => z.array(z.object({ tool: z.string(), at: z.number() }))),
  formerly: format(1, 'record', () => z.array(z.object({ file: z.string(), name: z.string(), until: z.number() }))),
  footprint: format(1, 'cache', () => z.object({ launch: z.string(), bytes: z.number() })),
  accepted: format(1, 'record', offerShape),
  acceptedVersions: format(1, 'record', () => z.array(z.object({ spec: z.string(), accepted: offerShape() }))),
  pending: format(1, 'cache', () => z.number()),
  launches: format(1, 'cache', () =>
    z.object({
      lists: z.array(z.object({ launches: z.array(z.string()), replies: z.record(z.string(), z.string()) })),
    }),
  ),
  told: format(1, 'cache', () => z.record(z.string(), z.array(z.string()))),
  arguments: format(1, 'cache', () => z.array(z.object({ tool: z.string(), args: z.object({}) }))),
};

export const partNames = Object.keys(formats) as Part[];

/** Any text is a name, so files go by its FNV-1a hash, which needs no crypto module. */
export function fileNameFor(text: string): string {
  const step = (sum: bigint, byte: number): bigint => BigInt.asUintN(64, (sum ^ BigInt(byte)) * 0x100000001b3n);
  return Buffer.from(text).reduce(step, 0xcbf29ce484222325n).toString(16);
}
