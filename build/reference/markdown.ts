export function code(text: string | number | boolean): string {
  return `\`${text}\``;
}

export function codes(names: readonly string[]): string {
  return names.map(code).join(', ');
}

/** A message as Markdown. What would read as markup, or is the name of a key or an option, is set as code. */
export function prose(message: string): string {
  return message.replace(/\w+ = "\w+"|--\w[\w-]*|[\w.$]*\w_\w+|\$\w+|<[^\s>]+>|[~*]|(?<= )\?(?=$| )/g, code);
}

export function table(heads: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`;
  return [line(heads), `|${'---|'.repeat(heads.length)}`, ...rows.map(line)].join('\n');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
