import type { Tool } from '../../mcp/catalogue.ts';
import type { Policy } from './policy.ts';

const STRUCTURED_LIMIT = 10_000;
const USUAL_LIMIT = 6000;

/** Tools that fetch a page, a document or an answer, which is of no use with its middle cut out. */
const UNLIMITED = {
  general: 'web_search web_fetch research research_verify ai_ask ai_export fetch search_web fetch_url fetch_content',
  context7: 'query_docs get_library_docs',
  deepwiki: 'ask_question read_wiki_contents',
  documentation: 'read_documentation microsoft_docs_fetch fetch_openai_doc',
  brave: 'brave_web_search',
  exa: 'web_search_exa web_fetch_exa crawling_exa get_code_context_exa',
  firecrawl: 'firecrawl_scrape firecrawl_search firecrawl_extract',
  perplexity: 'perplexity_ask perplexity_search perplexity_research perplexity_reason',
  tavily: 'tavily_search tavily_extract tavily_research',
  notion: 'notion_fetch',
  figma: 'get_design_context get_figma_data',
};

/** Tools that return files, trees, diffs, rows or logs, which need room to stay readable. */
const STRUCTURED = {
  general:
    'bridge_command browser_audit browser_shot dev_repo dev_git file_read json_query plan_read log_grep session_messages',
  everything: 'get_structured_content',
  filesystem: 'read_file read_text_file read_media_file read_multiple_files directory_tree',
  memory: 'read_graph search_nodes open_nodes',
  playwright:
    'browser_snapshot browser_take_screenshot browser_evaluate browser_console_messages browser_network_requests browser_network_request',
  chromeDevtools:
    'take_snapshot take_screenshot evaluate_script list_console_messages list_network_requests get_network_request lighthouse_audit',
  git: 'git_diff git_diff_staged git_diff_unstaged git_log git_show',
  github:
    'get_file_contents get_commit get_job_logs get_pull_request_diff get_repository_tree pull_request_read issue_read',
  databases: 'query read_query run_sql execute_sql get_logs',
  serena: 'find_symbol find_referencing_symbols get_symbols_overview search_for_pattern',
};

function namesIn(byServer: Record<string, string>): Set<string> {
  return new Set(Object.values(byServer).flatMap((names) => names.split(' ')));
}

const unlimited = namesIn(UNLIMITED);
const structured = namesIn(STRUCTURED);

/** Null where no limit is best. Only a whole name counts, though with hyphens or underscores alike, as in Codex. */
export function suggestLimit({ name }: Pick<Tool, 'name'>): number | null {
  const spelled = name.replaceAll('-', '_');
  if (unlimited.has(spelled)) return null;
  return structured.has(spelled) ? STRUCTURED_LIMIT : USUAL_LIMIT;
}

/** Limits that come from the tools' own results, with null where none is best. */
export type MeasuredLimits = ReadonlyMap<string, number | null>;

/** A tool's limit replaces the user's `tool_output_token_limit`, so a higher one would let more through. */
export function suggestionFor(
  tool: Pick<Tool, 'name'>,
  { globalLimit }: Policy,
  measured?: MeasuredLimits,
): number | null {
  const own = measured?.get(tool.name);
  const limit = own === undefined ? suggestLimit(tool) : own;
  return limit !== null && limit > (globalLimit ?? limit) ? null : limit;
}
