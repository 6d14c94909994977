import fc from 'fast-check';

const SERVER_NAMES = ['files', 'git-hub', 'a.b', '@scope/pkg', 'env', 'tools', '__proto__', 'constructor', '7', 'x:y'];
const TOOL_NAMES = ['read', 'write_file', 'ns.search', 'env', '__proto__', 'delete all'];
const VARIABLES = ['MODE', 'API_KEY', 'PATH_2', 'constructor'];
const WORDS = ['-y', 'srv.js', 'C:\\tools\\x', '# no comment', "it's", 'say "hi"', '', 'é😀', 'a\n[not.a.table]\n# b'];

/** Takes each decision from a list of numbers. Zeros, towards which fast-check shrinks, give the plainest file. */
function createDice(numbers: number[]) {
  let next = 0;
  const below = (limit: number) => numbers[next++ % numbers.length] % limit;
  return {
    below,
    oneIn: (odds: number) => below(odds) === odds - 1,
    pick: <T>(options: T[]) => options[below(options.length)],
    some<T>(options: T[], most: number) {
      const left = [...options];
      return Array.from({ length: below(most + 1) }, () => left.splice(below(left.length), 1)[0]);
    },
  };
}

type Dice = ReturnType<typeof createDice>;

/** Tables are Maps, for the sake of `__proto__`. Nothing named here can be started or reached. */
function inventServer(dice: Dice) {
  const strings = (names: string[]) => new Map(dice.some(names, 3).map((name) => [name, dice.pick(WORDS)]));
  const variable = (name: string) => (dice.oneIn(4) ? name : new Map([['name', name]]));
  const tool = () =>
    new Map(dice.some([['output_token_limit', 6000n] as const, ['approval_mode', 'prompt'] as const], 2));
  const transport = dice.oneIn(3)
    ? { url: 'http://127.0.0.1:0/mcp', http_headers: strings(['X-Team', 'X-Key', 'Accept']) }
    : {
        command: 'no-such-program',
        args: dice.some(WORDS, 4),
        env: strings(VARIABLES),
        env_vars: dice.some(VARIABLES, 3).map(variable),
      };
  const settings = Object.entries({
    ...transport,
    enabled: !dice.oneIn(2),
    startup_timeout_sec: dice.pick([30n, 2.5, 10]),
    disabled_tools: dice.some(TOOL_NAMES, 4),
    tools: new Map(dice.some(TOOL_NAMES, 3).map((name) => [name, tool()])),
  });
  return new Map(settings.filter((_, index) => index === 0 || dice.oneIn(2)));
}

function spellConfig(dice: Dice, root: Map<string, unknown>) {
  const equals = dice.pick([' = ', ' = ', '=', '  =  ']);
  const indent = dice.pick(['', '', '  ', '\t']);
  const lineEnds = dice.pick([['\n'], ['\n'], ['\r\n'], ['\n', '\r\n']]);
  const eol = () => dice.pick(lineEnds);
  let comments = 0;
  const comment = () => `# note ${++comments}${dice.pick(['.', ": it's [x]", ', """ {'])}`;
  const endLine = () => (dice.oneIn(5) ? ` ${comment()}` : '') + eol();
  const above = (lead: string) => (dice.oneIn(5) ? lead + comment() + eol() : '') + lead;

  const quoted = (text: string) => (dice.oneIn(3) && !/['\n]/.test(text) ? `'${text}'` : JSON.stringify(text));
  const key = (path: string[]) =>
    path
      .map((name) => (/^[\w-]+$/.test(name) && !dice.oneIn(8) ? name : quoted(name)))
      .join(dice.oneIn(12) ? ' . ' : '.');

  function list(open: string, items: string[], close: string) {
    if (!dice.oneIn(3)) {
      const pad = dice.pick(open === '{' ? [' ', ''] : ['', ' ']);
      return open + pad + items.join(dice.pick([', ', ', ', ','])) + (items.length > 0 ? pad : '') + close;
    }
    const lastComma = dice.pick([',', '']);
    const lines = items.map(
      (item, i) => above(`${indent}  `) + item + (i < items.length - 1 ? ',' : lastComma) + endLine(),
    );
    return open + endLine() + lines.join('') + indent + close;
  }

  const dotted = (path: string[], item): string[] =>
    item instanceof Map && item.size > 0 && !dice.oneIn(2)
      ? [...item].flatMap(([name, member]) => dotted([...path, name], member))
      : [key(path) + equals + value(item)];

  function value(item): string {
    if (item instanceof Map)
      return list(
        '{',
        [...item].flatMap(([name, member]) => dotted([name], member)),
        '}',
      );
    if (Array.isArray(item)) return list('[', item.map(value), ']');
    if (typeof item === 'number') return item.toFixed(1);
    if (typeof item !== 'string') return item === 6000n ? dice.pick(['6000', '6_000', '0x1770']) : String(item);
    return dice.oneIn(item.includes('\n') ? 2 : 12) ? `'''${dice.pick(['', '\n'])}${item}'''` : quoted(item);
  }

  const header = (spelled: string) =>
    dice.pick([eol(), eol(), '', eol() + eol(), eol() + comment() + eol() + eol()]) + above('') + spelled + endLine();

  /** The table's own lines, then the blocks of its sub-tables. */
  function table(path: string[], members: Map<string, unknown>): string[] {
    const lead = path.length > 0 ? indent : '';
    const blocks: string[] = [];
    let lines = '';
    for (const [name, member] of members) {
      const inner = [...path, name];
      if (member instanceof Map && !dice.oneIn(path.length === 0 ? 6 : 3)) {
        const [own, ...subTables] = table(inner, member);
        if (own || subTables.length === 0 || dice.oneIn(4)) blocks.push(header(`[${key(inner)}]`) + own);
        blocks.push(...subTables);
      } else if (Array.isArray(member) && member.length > 0 && member.every((item) => item instanceof Map)) {
        blocks.push(member.map((item) => header(`[[${key(inner)}]]`) + table(inner, item).join('')).join(''));
      } else {
        for (const pair of dotted([name], member))
          lines += (dice.oneIn(10) ? eol() : '') + above(lead) + pair + endLine();
      }
    }
    return [lines, ...blocks];
  }

  const [top, ...blocks] = table([], root);
  if (dice.oneIn(3)) blocks.push(...blocks.splice(dice.below(blocks.length || 1), 1), ...blocks.splice(0, 1));
  const text =
    (dice.oneIn(3) ? comment() + eol() : '') + top + blocks.join('') + (dice.oneIn(5) ? comment() + eol() : '');
  return (dice.oneIn(6) ? '\uFEFF' : '') + (dice.oneIn(5) ? text.replace(/\r?\n$/, '') : text);
}

/** Whole configs that Codex accepts, with one to four servers, in every spelling that TOML has. */
export const codexConfigs: fc.Arbitrary<{ text: string; servers: string[] }> = fc
  .noBias(fc.array(fc.nat(119), { minLength: 401, maxLength: 401 }))
  .map((numbers) => {
    const dice = createDice(numbers);
    const servers = [...new Set([dice.pick(SERVER_NAMES), ...dice.some(SERVER_NAMES, 3)])];
    const root = new Map<string, unknown>();
    if (dice.oneIn(2)) root.set('model_reasoning_effort', 'high');
    root.set('mcp_servers', new Map(servers.map((name) => [name, inventServer(dice)])));
    if (dice.oneIn(2)) root.set('tui', new Map([['animations', false]]));
    return { text: spellConfig(dice, root), servers };
  });
