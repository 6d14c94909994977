import { serverNamed } from '../../config/lookup.ts';
import type { Server } from '../../config/server.ts';
import { idOf } from '../../config/server.ts';
import type { ServerChanges } from '../../contract/commands/changes.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import { refuse } from '../../contract/problem.ts';
import type { Edit } from '../../runtime/editing/editor.ts';
import { storedCatalogue } from '../../runtime/memory/results.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import { accept } from './accepted.ts';
import { differs } from './offer.ts';
import type { ReviewOptions } from './review.ts';
import { review } from './review.ts';

type Options = ReviewOptions & {
  readonly workspace: Workspace;
  readonly edit: Edit;
};

export type Changes = Feature<'changes'> & {
  /** Compares what a server has just offered with what was accepted. */
  review(server: Server): Promise<unknown>;
  /** Whether a process behind the launcher gave Codex other instructions or tools than Patchbay last saw. */
  isNews(server: Server, result: unknown): boolean;
};

export function createChanges(options: Options): Changes {
  const { workspace, memory, edit } = options;
  const handlers: Handlers<'changes'> = {
    'changes.pending': () =>
      workspace.config().servers.flatMap((server) => {
        const count = memory(idOf(server)).read('pending');
        return count ? [[server.name, count] as const] : [];
      }),

    async 'changes.list'({ server: name }) {
      const [config, { reportOf }] = await Promise.all([workspace.loadableConfig(), import('./report.ts')]);
      const reports: ServerChanges[] = [];
      for (const server of name === undefined ? config.servers : [serverNamed(config, name)]) {
        const found = await review(options, server);
        if (found) reports.push(reportOf(server, config, found));
      }
      return reports;
    },

    async 'changes.accept'({ server: name, revision }) {
      const server = serverNamed(workspace.config(), name);
      const found = await review(options, server);
      if (!found) return;
      if (found.latest.revision !== revision) refuse('changed-once-more', { server: name });
      accept(memory, server, found.latest);
      await review(options, server);
    },

    'changes.package': async ({ server }) => (await import('./pin.ts')).pinOffer(workspace, server),

    async 'changes.pin'({ server, version: given, ...writing }) {
      const { onlyVersion, planPin } = await import('./pin.ts');
      const version = given?.trim() ?? (await onlyVersion(workspace, server));
      return edit(writing, (config) => planPin(config, serverNamed(config, server), version, writing.scope));
    },
  };

  return {
    handlers,
    review: (server) => review(options, server),
    isNews(server, result) {
      const known = storedCatalogue(memory, server, workspace.where());
      return known !== undefined && differs(known.catalogue, result);
    },
  };
}
