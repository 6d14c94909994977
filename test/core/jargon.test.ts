import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { en } from '../../electron/core/contract/messages/en/index.ts';

/** Words that mean something only to those who know Codex's insides, each with what to write instead. */
const JARGON: [RegExp, string][] = [
  [/edits go to|where it is set/i, '“For all projects” or “For this project”'],
  [/\bto (?:approve|prompt)\b|\b(?:auto|ask|writes): /i, 'the menu’s words: “Always run”, “Always ask”'],
  [/\bbind(?:s|ing)?\b|\benforc|\b(?:from|via) (?:a )?scripts?\b/i, '“has no effect”, “make it work”'],
  [/\bup[ -]front\b|\bon demand\b/i, '“in every thread”, “when needed”'],
  [/\b(?:own|one|its|warm) copy\b|\bcopies\b/i, '“process”, “tested”'],
  [/login shell/i, 'nothing, or “your terminal”'],
  [/\btransports?\b|\bSTDIO\b/i, '“runs on this computer”, “remote address”'],
  [/\bbearer\b/i, '“access token”'],
  [/\bhints?\b|\bclaims?\b|open[ -]world|config only/i, '“Reads”, “Changes things”, “No longer offered”'],
  [/\bdaemon|\bclients\b|\battach/i, '“Codex’s open threads”, “other apps”'],
  [/\blayers?\b|\bscopes?\b/i, 'the file’s name, or “permissions” for a sign-in'],
  [/\brevert|\bundid\b/i, '“undo”, “undone”'],
  [/\bswitch(?:ed|es|ing)? (?:it |them )?(?:on|off)\b/i, '“turn on”, “turn off”'],
  [/\b(?:un)?pin(?:ned)?\b.*\bfolder/i, '“pin” for a version only'],
];

/** What the user has to type, or will find in another program's output, keeps its spelling. */
const VERBATIM = /`[^`]*`|--[\w-]+|\w+_\w+|\bpatchbay [a-z-]+|codex app-server daemon \w+|“Transport closed”|“Bearer”/g;

function wordsOf(message: string): string {
  const within = (parts) =>
    parts
      .map((part) => {
        if (part.type === 0) return part.value;
        return (
          Object.values(part.options ?? {})
            .map(({ value }) => within(value))
            .join(' ') || '…'
        );
      })
      .join('');
  return within(new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true }).getAst()).replace(VERBATIM, '…');
}

function jargonIn(message: string): string[] {
  const words = wordsOf(message);
  return JARGON.flatMap(([pattern, better]) => words.match(pattern)?.map((word) => `“${word}”: write ${better}`) ?? []);
}

test('no English message uses Codex’s internal terms', () => {
  // These are not shown: they are other words by which Search finds a command.
  const shown = Object.entries(en).filter(([key]) => !/^search\..*\.also$/.test(key));
  const found = shown.flatMap(([key, message]) => jargonIn(message).map((fault) => `${key}: ${fault}`));
  expect(found).toEqual([]);
});

test('such a term is found inside a plural, and not in a placeholder, a flag or a command', () => {
  expect(jargonIn('{count, plural, one {# layer} other {# files}}')).toHaveLength(1);
  expect(jargonIn('Moved to {scope}. Use --scope, bearer_token or: patchbay enforce {server} on')).toEqual([]);
});
