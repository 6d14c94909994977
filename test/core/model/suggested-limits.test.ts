import { expect, test } from 'vitest';
import { suggestLimit } from '../../../electron/core/codex/model/suggested-limits.ts';

test.each([
  [null, 'web_search web_fetch research research_verify ai_ask ai_export'],
  [null, 'query-docs fetch brave_web_search'],
  [
    10_000,
    'bridge_command browser_audit browser_shot dev_repo dev_git file_read json_query plan_read log_grep session_messages',
  ],
  [10_000, 'read_text_file read_graph browser_snapshot get-structured-content'],
  [6000, 'echo write_file browser_click simulate-research-query web_search_settings constructor __proto__'],
])('suggests %s for %s', (limit, names) => {
  for (const name of names.split(' ')) expect(suggestLimit({ name }), name).toBe(limit);
});
