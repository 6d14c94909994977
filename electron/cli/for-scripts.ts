/** What scripts may rely on, beside the options and the problem codes. Help and the reference both print it. */

export const EXIT_CODES = {
  0: 'All is well. An edit that is saved but overridden also ends so: read its `outcome`',
  1: 'The operation failed, an edit could change nothing, or Codex would not start',
  2: 'Wrong usage',
  3: 'Codex would start, but an optional server failed or needs a sign-in',
} as const;

/** The JSON that many commands have in common. */
export const SHARED_JSON = {
  'An edit':
    '`{ outcome, message, notes }`. `outcome` is `applied`, `overridden`, `not-applied`, `unchanged` or `preview`. A saved edit adds `entry`, `layers`, `delivery` and `verified`; a preview adds `diff`. `audience` is `user`, `profile`, `project`, `private` or `team`.',
  'A refusal': '`{ error }`, a problem. Its message also goes to stderr.',
  'A problem':
    '`{ code, message, severity }`, with `advice`, `fixes: [{ id, message }]`, its place (`file`, `line`) and its evidence (`exitCode`, `signal`, `stderr`, `httpStatus`, `excerpt`) where it has them. Codes are stable; messages are not.',
} as const;

/** By command, what it prints with `--json`, and when it fails if that needs saying. */
export const COMMAND_JSON: Readonly<Record<string, string>> = {
  list: 'An array. Each item has the fields of `codex mcp get --json`, and `required`, `layer`, `plugin`, `instant`, `shared` and `target`. Only `transport` shows what Patchbay has wrapped around the command. With `--ignored`, an untrusted project’s servers follow, marked `ignored`.',
  check:
    '`{ codexWillStart, confirmed, codexVersion, blockedBy, folder, problems, changed, servers: [{ name, status, required, startupMs, tools: [{ name, enabled }], problems }] }`. `status` is `ready`, `failed`, `needs-auth`, `unchecked` or `disabled`. `codexWillStart` is null if a required server was left out and has no earlier result, or cannot be judged from here. `confirmed` is false if Codex gave no answer about its config. `changed` names the servers with changes that wait to be accepted.',
  history: '`[{ id, at, message, files, reverted }]`, newest first.',
  activity:
    '`{ totals, servers, days, projects, records, advice }`. A server has `name`, `file` (null if it was renamed by hand) and `tools`, called or not. Totals, servers and tools have `calls`, `failures`, `declines`, `totalTokens` (the results’ text), `modelTokens` (what direct calls gave the model), `cutCalls` (results that Codex cut) and `scriptCalls`. Tools also have `typicalTokens` and `typicalMs` (medians), `largestTokens`, `slowestMs`, `lastCalled` (epoch milliseconds, or null) and `limit` (or null).',
  audit:
    '`{ approvals, servers: [{ name, enabled, tools, package, reportedVersion, reach }] }`. `approvals` says who decides a call that needs approval: `user`, `model`, or nobody, so that it is `refused` or the question is `skipped`. `tools` has `list` (`current`, `outdated` or `unknown`), `callable` (a count), `runsAnything` (also a tool that is not listed) and `unasked: [{ name, summary, does, because }]`. `does` is `destroys`, `changes`, `unsaid` or `reads`; `because` is `claim`, `tool`, `server` or `policy`. `package` is `{ name, pinned, changeable }` or null. `reach` is `{ sandbox, files, read, write, network, proven, obstacle, warnings }`: `files` is `all`, `home-closed`, `container` or `remote`, and `network` is `on`, `off`, `remote` or a list of hosts.',
  sandbox:
    'An edit. With `on` it adds `access: { read, write, network }`, and in `needs` what the server may read in order to run.',
  outdated:
    '`[{ server, package, pinned, status, newest }]`. `status` is `outdated`, `current`, `unpinned`, or `unknown` with a `problem` in place of `newest`. A local server that Patchbay cannot update is `skipped`, and has a `problem` but no package. The exit code is 1 if one is `unknown`, or was named and is `skipped`.',
  update:
    'An edit, which is a `preview` unless it was agreed to, with `update`: `{ server, package, from, to, isConfined, changes, tokens: { before, after }, newlyUnasked, canAsk }`, or null if there is nothing to update. The exit code is 1 if the version does not start.',
  call: '`{ result, ms, tokens, truncated, limit, limitBinds }`, and `seen` with `--as-model`. `result` is exactly what the server sent. The exit code is 1 if it has `isError`.',
  resources: '`[{ name, description, uri, isTemplate, mimeType }]`, or with a URI `{ result, ms }`.',
  prompts: '`[{ name, description, arguments: [{ name, description, required }] }]`, or with a name `{ result, ms }`.',
  instructions: '`{ instructions, upFront, opening }`.',
  doctor:
    '`{ loads, problems, lastGood, servers }`, and `fixed` after `--fix`. `servers` are those whose last start failed, as `{ name, status, required, at, problems }`. Each of a problem’s `fixes` also has `safe`. The exit code is 1 if Codex would not load the config, else 0.',
  fix: 'An edit, with the new result in `check`. The exit code is that of `check`.',
  import:
    'An edit, with `servers`. Each has a `status` (`ready`, `needs-answer`, `duplicate`, `skipped` or `declined`) and a `reason`. The exit code is 1 if the import was not confirmed, or if no server was either imported or a duplicate.',
  auth: 'An array. `kind` is `signed-in` (with `scopes`, `expiresAt` and `store`), `refreshable` (at its next use), `refused` (by the provider, at the last refresh), `expired`, `signed-out`, `unreadable` (with `problem`), `unasked` or `encrypted` (that store was left alone), `bearer` (with `state`: `set`, `unset` or `empty`), `header` or `not-applicable`.',
  secrets: 'An array of the keys that stand in the config, or with `--all` of every key.',
  'purge-secrets': '`entries` counts the entries of history that were cleared. `deleted` is always 0.',
  serve: '`standingBy` is true while the background process serves instead. A signal ends it with exit code 0.',
  lint: '`{ files, skipped, problems }`. The exit code is 1 if a file would not load alone or holds a secret.',
};
