import { timeoutSec } from '../../../config/server.ts';
import { PROTOCOL_VARIABLE } from '../../../config/variables.ts';
import type { SettingChange } from '../../../contract/commands/inputs.ts';
import { stringifyExact } from '../../../contract/exact-json.ts';
import { serverKeys } from '../../../contract/keys.ts';
import { phrase } from '../../../contract/messages/index.ts';
import { LEGACY_VERSION } from '../../../mcp/handshake.ts';
import { TIMEOUT_MARGIN } from '../measure.ts';
import type { CheckedServer } from '../ready-warnings.ts';
import { type Fix, type Remedy, setting } from './remedy.ts';

const WAIT_MARGIN = 1.5;

function roundUp(value: number, step: number): number {
  return Math.ceil(value / step) * step;
}

function timeoutOf(seconds: number): Fix {
  const changes = setting({ startup_timeout_sec: seconds, startup_timeout_ms: undefined });
  return { label: phrase('fix.raise-timeout', { seconds }), changes };
}

function skipsDiscovery({ settings }: CheckedServer): boolean {
  return settings.env?.[PROTOCOL_VARIABLE] !== undefined;
}

export const protocolRemedies: readonly Remedy[] = [
  {
    id: 'raise-timeout',
    mends: ['slow-start', 'launched-twice'],
    plan(checked, { code, evidence }) {
      const steps = (evidence?.timeline ?? []).filter(({ answered }) => answered || code === 'slow-start');
      const seconds = steps.reduce((sum, { ms }) => sum + ms, 0) / 1000;
      return timeoutOf(roundUp(Math.max(TIMEOUT_MARGIN * seconds, timeoutSec(checked) + 1), 5));
    },
  },
  {
    // With the default timeout Codex asks the same process again, and only the first reply is lost.
    id: 'raise-timeout',
    mends: ['stdout-noise'],
    plan: (checked, { severity }) =>
      severity === 'error' &&
      !skipsDiscovery(checked) &&
      timeoutSec(checked) <= 20 &&
      timeoutOf(serverKeys.startup_timeout_sec.default),
  },
  {
    id: 'use-stdio',
    mends: ['listens-on-port'],
    plan({ settings: { args = [] } }) {
      const isTransport = (arg: string, index: number): boolean =>
        /^(?:--transport[ =]|-t )(?:sse|http|streamable[-_]?http)$/i.test(
          arg.includes('=') ? arg : `${args[index - 1]} ${arg}`,
        );
      const revised = args.map((arg, index) => (isTransport(arg, index) ? arg.replace(/[^=]+$/, 'stdio') : arg));
      return args.some(isTransport) && { label: phrase('fix.use-stdio'), changes: setting({ args: revised }) };
    },
  },
  {
    id: 'skip-discovery',
    mends: ['discovery-ignored', 'first-launch-exits', 'discovery-refused', 'reply-invalid'],
    plan(_standing, { code, params }) {
      const changes: SettingChange[] = [{ path: ['env', PROTOCOL_VARIABLE], value: LEGACY_VERSION }];
      return (
        (code !== 'reply-invalid' || params.method === 'server/discover') && {
          label: phrase('fix.skip-discovery'),
          changes,
        }
      );
    },
  },
  {
    id: 'wait-longer',
    mends: ['misses-first-turn'],
    plan(_standing, { params }) {
      const seconds = Math.ceil(Number(params.seconds) * WAIT_MARGIN);
      const changes = setting({ mcp_optional_startup_grace_ms: seconds * 1000 });
      return { label: phrase('fix.wait-longer', { seconds }), changes, isGlobal: true };
    },
  },
  {
    id: 'keep-descriptions',
    mends: ['tools-stripped'],
    plan({ tools }) {
      const largest = Math.max(...tools.map(({ inputSchema }) => Buffer.byteLength(stringifyExact(inputSchema))));
      const bytes = roundUp(largest * 1.1, 1000);
      return {
        label: phrase('fix.keep-descriptions', { bytes }),
        changes: setting({ tool_input_schema_max_bytes: bytes }),
      };
    },
  },
];
