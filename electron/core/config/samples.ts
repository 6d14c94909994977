// What a server's instructions leave for the reader to replace.

/** The rest of a path, up to what separates it from the next in a list or a mount. */
const REST_OF_PATH = /[^\s:,;"']*/.source;

/**
 * These say that they are samples wherever they stand. Of those that start at one place, the first wins.
 * Each needs a cue in `MAY_BE_SAMPLE`.
 */
export const SAMPLE = [
  /<\$?[A-Za-z][\w ./'-]{1,60}>/,
  // Instructions in any language, and whole values that explain themselves at length.
  /<(?=[^<>]{0,60}[\u00c0-\uffff])[^<>"=@]{1,60}>|(?:^|(?<=^Bearer |=))<\w[^<>"=@]{1,100}>$/,
  /(?:^|(?<=[= ]))[你您]的[^\s"'/]{1,40}$|^\[options\]$/,
  /(?<!\$)\{\{ ?[A-Za-z][\w -]{1,60}\}\}/,
  /(?<![$\w{])\{(?:[A-Z][A-Z\d_ -]{2,60}|\/?(?:path|your)[\w ./-]{1,60})\}/,
  /(?<![\w\]])\[(?:[A-Z]+(?:[_ -][A-Z]+)+|your[\w -]{1,60})\]/,
  /\b[a-z+]{2,20}:\/\/(?:user(?:name)?|myuser):(?:pass(?:word)?|mypassword)@[^\s"']+/,
  /(?<![\w.-])(?:(?:your|you\b)[\w.-]{0,60}@[\w.-]+|[\w.-]{1,60}@(?:example\.(?:com|org|net)|[\w-]+\.example))(?![\w.-])/,
  /(?<![\w.@-])(?:[\w-]{1,60}\.){0,4}(?:example\.(?:com|org|net)|[a-z]{1,30}-example(?:\.[\w-]+){2,8})(?![\w.-])/,
  new RegExp(
    `(?<![\\w/\\\\.-])(?:[A-Z]:)?[/\\\\]?(?:(?:absolute|ABSOLUTE|full|your)[/\\\\])?(?:path[/\\\\]to|PATH[/\\\\]TO|Path[/\\\\]To|your[/\\\\]path)\\b${REST_OF_PATH}`,
  ),
  new RegExp(
    `(?<![\\w/\\\\])(?:[A-Z]:)?[/\\\\](?:Users|home)[/\\\\](?:[Uu]ser_?[Nn]ame|USERNAME|you|(?:[Yy]our|YOUR)[\\w-]*)(?![\\w.-])${REST_OF_PATH}`,
  ),
  /(?:^|(?<==))(?:(?:absolute |full )?path to|[Yy]our|YOUR|(?:[Ii]nsert|[Ee]nter|[Pp]aste|[Pp]ut) your)(?: [\w./-]+){1,6}$/,
  /(?<![\w-])(?:(?:[a-z\d]{2,6}[_-]){1,2}(?=YOUR|your[_-](?:[a-z]+[_-]){0,3}(?:api|key|token|bot|secret))|(?:PUT|INSERT|ENTER|PASTE|ADD|put|insert|enter|paste)[_-])?(?:(?:YOUR|[Yy]our)[_-][\w-]+|YOUR[A-Z]{3,}\b|your(?:[A-Z][a-z]+)+\b|your(?:company|domain|org|team|site|name)\b)/,
  /(?<![\w-])[\w-]{1,60}[_-](?:KEY|TOKEN|SECRET|ID|key|token|secret|id)[_-](?:GOES_|goes[_-])?(?:HERE|here)\b/,
  /(?<![\w/-])(?:(?:REPLACE|CHANGE|replace|change)[_-]?(?:ME|me)|(?:REPLACE|replace)[_-](?:WITH|with)[\w-]+|PLACEHOLDER)(?![\w/-])/,
  /(?<![\w-])(?:(?:[a-z\d]{2,8}[_-]){0,2}(?:x{6,}|X{6,})|(?:[a-z\d]{2,8}[_-]){1,2}(?:x{3,}|X{3,}))(?:-[xX]+)*(?![\w-])/,
  /(?<![\w*./-])(?:[A-Za-z][\w-]{0,20}(?:\*{3,}|\.{3}|…)|\*{4,})(?![\w*./])|(?:^|(?<=[= ]))(?:\.{3}|…)$/,
]
  .map(({ source }) => source)
  .join('|');

/** Every sample has one of these. Compiling `SAMPLE` takes longer than all else that `list` does. */
const MAY_BE_SAMPLE =
  /[<{[*…的]|\.{3}|you|example|path.to|user_?name|pass(?:word)?@|here|replace|change|placeholder|xxx/i;
const HOLDS_KEY = /(?:key|token|secret|password|pass|pat|authorization)$/i;
const NAMES_VARIABLE = /^-*e$|env|var/i;
/** The words that describe a key, in the place of one: `TOKEN`, `shop-api-key`, `key123.abc123`. */
const DESCRIBES_KEY =
  /^(?:[A-Z]+[_-])*(?:KEY|TOKEN|SECRET|PASSWORD|PAT)$|^(?:[a-z]+[_-])+(?:key|token|pat)$|^[a-z\d._-]{0,10}abc123$/;
const DESCRIBES_VALUE = /^(?:[A-Z]+_)+(?:ID|URL|PATH|DIR|NAME)$/;

/** Whether a value only says what belongs under this variable, header or flag. */
export function describesItself(value: string, name: string): boolean {
  if (HOLDS_KEY.test(name)) return DESCRIBES_KEY.test(value);
  return name.startsWith('--') && !NAMES_VARIABLE.test(name) && DESCRIBES_VALUE.test(value);
}

/** The samples in a value. `name` is its variable or header, or the flag before it. */
export function samplesIn(text: string, name = ''): string[] {
  const [, flag = name, value = text] = /^(--[\w-]+)=(.*)/s.exec(text) ?? [];
  const bare = value.replace(/^Bearer +/i, '');
  if (describesItself(bare, flag)) return [bare];
  return (MAY_BE_SAMPLE.test(text) && text.match(new RegExp(SAMPLE, 'g'))) || [];
}
