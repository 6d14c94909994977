import { useState } from 'react';

export type Selection = {
  /** In the order of the rows. A row that a search hides is not selected. */
  readonly names: ReadonlySet<string>;
  /** With `isRange`, the rows from the one that was chosen last follow suit. */
  choose(name: string, isSelected: boolean, isRange: boolean): void;
  chooseAll(isSelected: boolean): void;
  chooseOnly(names: readonly string[]): void;
};

export function useSelection(shown: readonly string[]): Selection {
  const [{ chosen, last }, setState] = useState<{ chosen: ReadonlySet<string>; last?: string }>({ chosen: new Set() });
  return {
    names: new Set(shown.filter((name) => chosen.has(name))),
    choose(name, isSelected, isRange) {
      const ends = [name, isRange && last !== undefined && shown.includes(last) ? last : name].map((end) =>
        shown.indexOf(end),
      );
      const range = new Set(shown.slice(Math.min(...ends), Math.max(...ends) + 1));
      setState({ chosen: new Set(shown.filter((row) => (range.has(row) ? isSelected : chosen.has(row)))), last: name });
    },
    chooseAll: (isSelected) => setState({ chosen: new Set(isSelected ? shown : []) }),
    chooseOnly: (names) => setState({ chosen: new Set(names) }),
  };
}
