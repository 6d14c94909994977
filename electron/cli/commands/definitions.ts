import { existsSync } from 'node:fs';
import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { say, t } from '../../core/contract/messages/index.ts';
import { ProblemError } from '../../core/contract/problem.ts';
import type { Json } from '../../core/contract/reports.ts';
import { scopes } from '../../core/contract/scopes.ts';
import { mayBeStored } from '../../core/contract/sign-in.ts';
import { type Report, run, type Session } from '../action.ts';
import { misuse } from '../arguments.ts';
import { ask } from '../ask.ts';
import { problemText } from '../problems.ts';
import { remark } from '../terminal.ts';
import { addWritingCommand, editWith, outcomeReport, runEdit, type WritingOptions } from '../writing.ts';
import { offeringKeys } from './secrets/entering.ts';

type Settings = Record<string, Json>;

type RemoveOptions = WritingOptions & { readonly signOut?: boolean; readonly removeSecrets?: boolean };

type AddOptions = WritingOptions & {
  readonly try?: boolean;
  readonly url?: string;
  readonly env?: Settings;
  readonly bearerTokenEnvVar?: string;
  readonly oauthClientId?: string;
  readonly oauthClientSecret?: string;
  readonly oauthResource?: string;
};

function withVariable(pair: string, earlier: Settings = {}): Settings {
  const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (!name) throw new InvalidArgumentError(t('cli.bad-variable'));
  return { ...earlier, [name]: value };
}

/** A table of what was given, or nothing if nothing was. */
function given(table: Record<string, Json | undefined>): Settings | undefined {
  const entries = Object.entries(table).filter((entry): entry is [string, Json] => entry[1] !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

async function pastedSettings(text: string, { call }: Session): Promise<Settings> {
  const { settings, notes, problems } = await call('import.one', { text });
  for (const note of notes) remark(t(`cli.import.note.${note.kind}`, { note: say(note) }), 'dim');
  for (const unread of problems) remark(problemText(unread), 'yellow');
  return settings;
}

async function settingsOf(words: string[], options: AddOptions, session: Session): Promise<Settings> {
  const [command, ...args] = words;
  // A URL, JSON, or one word with blanks in it, was pasted whole, unless it is the path of a program.
  const isPasted =
    command !== undefined && args.length === 0 && /\s|^\{|^[a-z-]+:\/\/|^vscode:/.test(command) && !existsSync(command);
  const launch = isPasted
    ? await pastedSettings(command, session)
    : given({ command, args: args.length > 0 ? args : undefined });
  return {
    ...launch,
    ...given({
      env: given({ ...(launch?.env as Settings | undefined), ...options.env }),
      url: options.url,
      bearer_token_env_var: options.bearerTokenEnvVar,
      oauth_resource: options.oauthResource,
      oauth: given({ client_id: options.oauthClientId, client_secret: options.oauthClientSecret }),
    }),
  };
}

async function tryOut(name: string, settings: Settings, { call }: Session): Promise<void> {
  const { result, tools } = await call('definitions.try', { name, settings });
  if (result.status === 'failed' && result.problems[0]) throw new ProblemError(result.problems[0]);
  if (result.status !== 'ready') return;
  remark(t('cli.trial-ready', { server: name, seconds: (result.startupMs ?? 0) / 1000, count: tools.length }));
}

function addAdd(program: Command): void {
  addWritingCommand(program, 'add <name> [command...]', t('cli.add'))
    .option('--env <KEY=VALUE>', t('cli.option.env'), withVariable)
    .option('--url <url>', t('cli.option.url'))
    .option('--bearer-token-env-var <name>', t('cli.option.bearer'))
    .option('--oauth-client-id <id>', t('cli.option.client-id'))
    .option('--oauth-client-secret <secret>', t('cli.option.client-secret'))
    .option('--oauth-resource <resource>', t('cli.option.resource'))
    .addOption(
      new Option('--oauth-client-registration <method>', t('cli.option.registration')).choices(['auto', 'cimd', 'dcr']),
    )
    .option('--try', t('cli.option.try'))
    .action((name: string, words: string[], options: AddOptions, command: Command) => {
      if (!words[0] === !options.url) misuse(command, t('cli.command-or-url'));
      return run(options, async (session) => {
        const settings = await settingsOf(words, options, session);
        if (options.try) await tryOut(name, settings, session);
        return outcomeReport(
          await editWith(options, session, (call, writing) => call('definitions.add', { name, settings, ...writing })),
        );
      });
    });
}

async function remove(server: string, options: RemoveOptions, session: Session): Promise<Report> {
  const { call } = session;
  const { signOut, dryRun } = options;
  const hasSignIn = !dryRun && mayBeStored(await call('sign-in.status', { server, thorough: signOut }));
  const outcome = await offeringKeys(server, options, session, () =>
    editWith(options, session, (_, writing) => call('definitions.remove', { server, ...writing })),
  );
  if (hasSignIn && (signOut || (await ask(t('cli.sign-in.ask-sign-out', { server }))) === 'y')) {
    await call('sign-in.signOut', { server, removed: true });
    remark(t('sign-in.done.sign-out', { server }));
  } else if (hasSignIn) remark(t('cli.sign-in.kept'), 'yellow');
  return outcomeReport(outcome);
}

export function addDefinitions(program: Command): void {
  addAdd(program);

  addWritingCommand(program, 'remove <server>', t('cli.remove'))
    .option('--sign-out', t('cli.option.sign-out'))
    .option('--remove-secrets', t('keys.cli.option.remove-secrets'))
    .action((server: string, options: RemoveOptions) => run(options, (session) => remove(server, options, session)));

  addWritingCommand(program, 'rename <server> <name>', t('cli.rename')).action(
    (server: string, name: string, options: WritingOptions) =>
      runEdit(options, (call, { scope: _, ...writing }) => call('definitions.rename', { server, name, ...writing })),
  );

  addWritingCommand(program, 'duplicate <server> <name>', t('cli.duplicate')).action(
    (server: string, name: string, options: WritingOptions) =>
      runEdit(options, (call, writing) => call('definitions.duplicate', { server, name, ...writing })),
  );

  addWritingCommand(program, 'move <server>', t('cli.move'))
    .addArgument(new Argument('<scope>').choices(scopes))
    .action((server: string, to: (typeof scopes)[number], options: WritingOptions) =>
      runEdit(options, (call, { scope: _, ...writing }) => call('definitions.move', { server, to, ...writing })),
    );
}
