// `add-folders DATA_FOLDER NAME COUNT` adds to the preferences one at a time, and prints each number once it is saved.
import { writeSync } from 'node:fs';
import { openPreferences, withItems } from '../../../electron/core/runtime/preferences.ts';

const [dataFolder, name, count] = process.argv.slice(2);
const preferences = openPreferences(dataFolder);
for (let index = 0; index < Number(count); index++) {
  await preferences.update(({ knownFolders }) => ({ knownFolders: withItems(knownFolders, `${name}${index}`) }));
  writeSync(1, `${name}${index}\n`);
}
