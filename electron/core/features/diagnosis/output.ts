import type { Evidence } from '../../contract/problem.ts';
import type { ServerLog } from '../../mcp/log.ts';
import { maskKeys } from '../../system/mask-words.ts';

/** What a program printed. A help text names errors and variables without meaning them, so it is kept apart. */
export type Output = {
  /** Stdout and then stderr, masked, without the help text. */
  readonly said: readonly string[];
  readonly help: readonly string[];
};

const QUOTED_LINES = 20;
const LINES_ABOVE = 3;
const LONGEST_STATEMENT = 200;

/** The server says that it carries on. */
const CARRIES_ON = /\bwarn|\bfall(?:ing|s)? back|[,;] using\b|\b(?:disabl|skipp|continu|ignor)(?:ed|ing)\b/i;
const FAILS =
  /error\b|exception\b|\b(?:fatal|panic|fail|cannot|can't|could not|unable|refused|denied|invalid|timed out|out of memory|abort)/i;
const LACKS = /\b(?:missing|required|not (?:found|set|installed)|no such|unknown|unrecognized|expired|locked)\b/i;
/** A line that calls itself an error, by a label or by a log level. */
const LABELLED =
  /(?:^|[\s[])(?:[\w.]*(?:Error|Exception)|error|[Ff]atal|panic)(?: \[\w+\])?[:\]]|\b(?:ERROR|FATAL|CRITICAL)\b/;
const LESSER_LEVEL = /\b(?:WARN(?:ING)?|INFO|DEBUG)\b|[Ww]arning[:\]]|^(?:npm )?\[?(?:warn|info|debug|notice)\b/;
/** Stack frames, what runtimes and runners add below an error, and last lines that give no reason of their own. */
const TRAILERS = [
  /^\s|^npm (?:error|ERR!)|^Emitted 'error' event|^Caused by|\bexit (?:code|status)\b|^Internal error$/i,
  /\bfailed to (?:start|initiali[sz]e)(?: the)?(?: MCP)?(?: server)?\W*(?:exiting\W*)?$/i,
  /^mise ERROR (?:Version:|Run with)|^Error details written to|^(?:hint|help|note):|^(?:See|Run|Try) .*--help/i,
  /^Trust them with|^Node\.js v\d|^Traceback |^During handling of|^The above exception|^goroutine \d|^throw |^\W*$|^Require stack:/,
];
const PROGRESS =
  /\b(?:info|debug|notice)\b|\b(?:start(?:ed|ing)|running|listening|load(?:ed|ing)|install(?:ed|ing)|download(?:ed|ing)|ready)\b/i;
/** npm's own account of an error, without the lines that are mere fields of it. */
const NPM_REASON = /^npm (?:error|ERR!) (?!code |errno |syscall |path |dest |command |A complete log|\s)\S/;
/** Python draws a frame around the errors of a task group, uv a tree of causes, and some loggers indent. */
const FRAME = /^\s*(?:[|×]|[╰├]─▶) (?=\S)|^\s+(?=[\w.]+Error: )/;
/** The end of a line that only announces what the next ones say. */
const ANNOUNCES = /[:[{]$|validation errors? for \w+$/;
const LEAD =
  /^(?:\[?\d{4}[-/]\d\d[-/]\d\d[T ][\d:.,+Z-]+\]?[\s-]*)?(?:npm |mise )?(?:\[?(?:error|err!|fatal)[\]:]*\s+)*/i;

const HELP_BEGINS = /^\W{0,3}(?:usage(?::|$| of )|(?:available )?(?:commands|options|flags):$)/i;
/** Argument parsers print their complaint under the help as often as above it. */
const ENDS_HELP = /^(?:(?:\S+:? )?(?:error|fatal)\b|(?:missing|unknown|invalid|not enough) )/i;

function linesOf(log: ServerLog, stream: 'stdout' | 'stderr'): string[] {
  const lines = log.read();
  const ofLaunch = lines.slice(lines.findLastIndex(({ kind }) => kind === 'launch'));
  return ofLaunch.filter(({ kind, text }) => kind === stream && text.trim()).map(({ text }) => text);
}

/** All that the last launch printed, as far as the log still has it. */
export function outputOf(log: ServerLog): Output {
  const [said, help]: [string[], string[]] = [[], []];
  for (const stream of ['stdout', 'stderr'] as const) {
    let isHelp = false;
    for (const line of linesOf(log, stream)) {
      isHelp = HELP_BEGINS.test(line) || (isHelp && !ENDS_HELP.test(line));
      (isHelp ? help : said).push(line);
    }
  }
  return { said, help };
}

function isTrailer(line: string): boolean {
  return TRAILERS.some((trailer) => trailer.test(line));
}

function isNewFailure(line: string): boolean {
  return FAILS.test(line) && !/\bwarn/i.test(line) && !isTrailer(line);
}

/**
 * What `read` finds in the lines that can be why a server gave up.
 * A complaint is not the reason if the server carried on after it, or went on to fail in another way.
 */
export function finalComplaints<T>(said: readonly string[], read: (line: string, index: number) => readonly T[]): T[] {
  let checked: T[] = [];
  for (const [index, line] of said.entries()) {
    const found = read(line, index);
    if (found.length === 0 && isNewFailure(line)) checked = [];
    else if (!CARRIES_ON.test(line)) checked.push(...found);
  }
  return checked;
}

/** A line of a JSON log as its level and message. */
function plain(line: string): string {
  try {
    const { level = '', msg, message = msg, error, err = error } = line.startsWith('{') ? JSON.parse(line) : {};
    const parts = [message, err?.message ?? err].filter((part) => typeof part === 'string');
    if (parts.length > 0) return `${level >= 50 ? 'ERROR' : String(level).toUpperCase()} ${parts.join(': ')}`.trim();
  } catch {
    // It only looked like JSON.
  }
  return line.replace(FRAME, '');
}

/** A line, with those that it announces. */
export function passageAt(lines: readonly string[], index: number): string {
  const [line = '', ...below] = lines.slice(index, index + QUOTED_LINES);
  const end = below.findIndex((next, at) => (at > 0 && !/^\s|^-|^\w+$/.test(next)) || /^\s+at /.test(next));
  const announced = ANNOUNCES.test(line) ? below.slice(0, end < 0 ? undefined : end) : [];
  return [line, ...announced.map((next) => next.trim())].join(' ');
}

/** Of errors that wrap each other, the innermost comes last. */
function shortened(text: string): string {
  const half = LONGEST_STATEMENT / 2;
  return text.length > LONGEST_STATEMENT ? `${text.slice(0, half)}…${text.slice(-half)}` : text;
}

/** The line that states why a program gave up, and its words without time and label. */
export type Statement = { readonly line: string; readonly text: string };

/** With `orLast`, a last line that reads like no error counts too: a program that fails says why as it goes. */
export function statedError(said: readonly string[], orLast: boolean): Statement | undefined {
  const lines = said.map(plain);
  const last = (isIt: (line: string) => boolean): number =>
    lines.findLastIndex((line) => !isTrailer(line) && !LESSER_LEVEL.test(line) && isIt(line));
  const final = last(() => true);
  const index = [
    last((line) => LABELLED.test(line)),
    lines.findIndex((line) => NPM_REASON.test(line)),
    last((line) => (FAILS.test(line) || LACKS.test(line)) && !CARRIES_ON.test(line)),
    orLast && !PROGRESS.test(lines[final] ?? '') ? final : -1,
  ].find((found) => found >= 0);
  if (index === undefined) return undefined;
  const whole = passageAt(lines, index);
  const text = maskKeys(whole.replace(LEAD, '').trim() || whole);
  return {
    line: said[index] ?? '',
    text: shortened(text),
  };
}

/** The part of each stream that is worth quoting: from just above `line` if its end would leave that out. */
export function quotesOf(log: ServerLog, line: string | undefined): Pick<Evidence, 'stderr' | 'excerpt'> {
  const [stdout = [], stderr = []] = (['stdout', 'stderr'] as const).map((stream) => {
    const lines = linesOf(log, stream);
    const at = line === undefined ? -1 : lines.lastIndexOf(line);
    const from = Math.max(0, Math.min(at < 0 ? lines.length : at - LINES_ABOVE, lines.length - QUOTED_LINES));
    return lines.slice(from, from + QUOTED_LINES);
  });
  return {
    ...(stderr.length > 0 && { stderr }),
    ...(stdout.length > 0 && { excerpt: stdout.map(maskKeys).join('\n') }),
  };
}
