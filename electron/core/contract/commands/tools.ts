import * as z from 'zod/mini';
import { approvalModes } from '../keys.ts';
import type { Outcome } from '../outcome.ts';
import type { ToolRow, ToolsOverview } from '../tools.ts';

import { consent, enabled, flag, returns, scoped, server, tool } from './inputs.ts';

/** Unless `enforce` is false, limits are made to work. With `askCost`, a large or unknown cost of that is a question. */
const enforcing = { enforce: flag, askCost: flag };

export const toolsCommands = {
  /** Without a tool, the server's default. Null removes the mode. */
  'tools.approval': returns<Outcome>()({
    server,
    tool: z.optional(tool),
    mode: z.nullable(z.enum(approvalModes)),
    ...scoped,
  }),
  /** With `measure`, it waits for Codex's records, so that each suggested limit is the one that would be saved. */
  'tools.list': returns<ToolRow[]>()({ server, measure: flag }),
  'tools.overview': returns<ToolsOverview>()({ server }),
  /** `read-only` only turns tools off. Where the server gives no hints it asks, unless `kept` names those to stay. */
  'tools.switchAll': returns<Outcome>()({
    server,
    on: z.enum(['all', 'none', 'read-only']),
    kept: z.optional(z.array(tool)),
    ...scoped,
  }),
  /** With `patterns`, a name that holds `*` or `?` stands for the tools that match it now. */
  'tools.switchSeveral': returns<Outcome>()({
    server,
    tools: z.array(tool).check(z.minLength(1)),
    patterns: flag,
    enabled,
    ...scoped,
  }),
  'tools.listMode': returns<Outcome>()({ server, mode: z.enum(['allow', 'deny']), ...scoped }),
  'tools.switch': returns<Outcome>()({ server, tool, enabled, ...scoped }),
  /** `limit` is what the user typed; empty removes the limit. */
  'tools.limit': returns<Outcome>()({ server, tool, limit: z.string(), ...enforcing, ...scoped }),
  'tools.enforceLimits': returns<Outcome>()({ server, enabled, askCost: flag, ...scoped }),
  /** Writes the suggested limit of each tool that has no limit. */
  'tools.suggestLimits': returns<Outcome>()({ server, ...enforcing, ...scoped }),
  /** Whether tools that appear from now on get their suggested limit. */
  'tools.seedLimits': returns<void>()({ server, enabled, ...consent }),
};
