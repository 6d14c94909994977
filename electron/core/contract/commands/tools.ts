import * as z from 'zod/mini';
import { approvalModes } from '../keys.ts';
import type { Outcome } from '../outcome.ts';
import type { ToolRow, ToolsOverview } from '../tools.ts';

import { consent, enabled, flag, returns, scoped, server, tool } from './inputs.ts';

export const toolsCommands = {
  /** Without a tool, the server's default. Null removes the mode. */
  'tools.approval': returns<Outcome>()({
    server,
    tool: z.optional(tool),
    mode: z.nullable(z.enum(approvalModes)),
    ...scoped,
  }),
  'tools.list': returns<ToolRow[]>()({ server }),
  'tools.overview': returns<ToolsOverview>()({ server }),
  'tools.switchAll': returns<Outcome>()({ server, on: z.enum(['all', 'none', 'read-only']), ...scoped }),
  'tools.listMode': returns<Outcome>()({ server, mode: z.enum(['allow', 'deny']), ...scoped }),
  'tools.switch': returns<Outcome>()({ server, tool, enabled, ...scoped }),
  /** `limit` is what the user typed; empty removes the limit. Unless `enforce` is false, it is made to bind. */
  'tools.limit': returns<Outcome>()({ server, tool, limit: z.string(), enforce: flag, ...scoped }),
  'tools.enforceLimits': returns<Outcome>()({ server, enabled, ...scoped }),
  /** Writes the suggested limit of each tool that has no limit. */
  'tools.suggestLimits': returns<Outcome>()({ server, enforce: flag, ...scoped }),
  /** Whether tools that appear from now on get their suggested limit. */
  'tools.seedLimits': returns<void>()({ server, enabled, ...consent }),
};
