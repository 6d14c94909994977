import { join } from 'node:path';
import type { Scratch } from '../support/scratch.ts';

export const mirror = join(import.meta.dirname, '../fixtures/model/mirror.js');

export const tool = (name: string, rest: object = {}) => ({
  name,
  description: `Does ${name}.`,
  inputSchema: { type: 'object' },
  ...rest,
});

/** The settings of a server that offers these tools. Calling it again changes what its next start offers. */
export const offering = (user: Scratch, id: string, tools: object[], instructions?: string) => ({
  command: process.execPath,
  args: [mirror, user.write(`${id}.json`, JSON.stringify({ tools, instructions }))],
});

/** Text in Unicode's tag characters, which no font draws. */
export const inTags = (text: string) => String.fromCodePoint(...[...text].map((one) => 0xe0000 + one.charCodeAt(0)));
