import { commandsPage } from './commands.ts';
import { keysPage } from './keys.ts';
import { problemsPage } from './problems.ts';

const NOTICE = '<!-- Generated from the code by `npm run docs:reference`. -->';

/** The text of each reference page, by its path in the project. */
export async function referencePages(): Promise<[path: string, text: string][]> {
  const pages = { commands: await commandsPage(), keys: keysPage(), problems: await problemsPage() };
  return Object.entries(pages).map(([name, blocks]) => [
    `docs/reference/${name}.md`,
    `${[NOTICE, ...blocks].join('\n\n')}\n`,
  ]);
}
