import { setImmediate } from 'node:timers/promises';
import { approvalEffect } from '../../codex/model/approval.ts';
import type { Policy } from '../../codex/model/policy.ts';
import { policyIn } from '../../codex/model/policy-in-view.ts';
import type { Server } from '../../config/server.ts';
import { ownPackageOf, packageOf } from '../../config/unpinned.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import { reveal } from '../../contract/invisible.ts';
import { type Audit, type Concern, changesThings, type ServerAudit } from '../../contract/safety.ts';
import type { Edit } from '../../runtime/editing/editor.ts';
import type { Supervisor } from '../../runtime/supervision/supervisor.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import { auditTools, type Claim, claimsOf } from './unasked.ts';

type Options = {
  readonly workspace: Workspace;
  readonly edit: Edit;
  supervisor(): Promise<Supervisor>;
};

const VERSION_LENGTH = 40;

/** All that is kept of a catalogue. `basis` is what it was read from. */
type Digest = { readonly basis: string; readonly claims: readonly Claim[] | null; readonly version: string | null };

function approvalsUnder(policy: Policy): Audit['approvals'] {
  const effect = approvalEffect('prompt', {}, policy);
  return effect === 'asks' ? policy.reviewer : effect === 'refuses' ? 'refused' : 'skipped';
}

function concernOf({ name, enabled, tools, package: found }: ServerAudit): Concern[] {
  const changing = tools.unasked.filter(changesThings).length;
  const unpinned = found?.changeable && found.pinned === null ? found.name : null;
  return enabled && (changing > 0 || unpinned !== null) ? [{ server: name, changing, unpinned }] : [];
}

export function createSafety({ workspace, supervisor, edit }: Options): Feature<'safety'> {
  const digests = new Map<string, Digest>();

  /** The sidebar asks after every edit, so a catalogue is read only when it has changed. */
  async function digestOf(server: Server, supervised: Supervisor): Promise<Digest> {
    const { name, settings } = server;
    const basis = `${supervised.status(name).catalogueRevision} ${settings.tool_input_schema_max_bytes}`;
    const known = digests.get(name);
    if (known?.basis === basis) return known;
    const catalogue = supervised.catalogue(name);
    const version = catalogue?.serverInfo?.version;
    const digest = {
      basis,
      claims: catalogue && claimsOf(server, catalogue.tools),
      version: version ? reveal(version.slice(0, VERSION_LENGTH)) : null,
    };
    digests.set(name, digest);
    return setImmediate(digest);
  }

  async function auditServer(server: Server, policy: Policy, supervised: Supervisor): Promise<ServerAudit> {
    const { name, enabled } = server;
    const { isOutdated } = supervised.status(name);
    const { claims, version } = await digestOf(server, supervised);
    const found = packageOf(server);
    return {
      name,
      enabled,
      tools: {
        list: claims ? (isOutdated ? 'outdated' : 'current') : 'unknown',
        ...auditTools(server, claims ?? [], policy),
      },
      package: found && { name: found.name, pinned: found.version, changeable: ownPackageOf(server) !== null },
      reportedVersion: isOutdated ? null : version,
    };
  }

  async function audit(): Promise<Audit> {
    const [config, supervised] = await Promise.all([workspace.loadableConfig(), supervisor()]);
    const policy = policyIn(config);
    const servers: ServerAudit[] = [];
    for (const server of config.servers) servers.push(await auditServer(server, policy, supervised));
    return { approvals: approvalsUnder(policy), servers };
  }

  const handlers: Handlers<'safety'> = {
    'safety.audit': audit,
    'safety.concerns': async () => (await audit()).servers.flatMap(concernOf),
    async 'safety.restrict'(input) {
      const { planRestriction } = await import('./restrict.ts');
      return edit(input, (config) => planRestriction(config, input));
    },
  };
  return { handlers };
}
