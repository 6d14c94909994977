import type { KeyPath } from '../../contract/problem.ts';
import { type Document, type List, linesOf, type Section } from './document.ts';
import { indentOf } from './lists.ts';
import { type Form, formOf } from './places.ts';
import { eolAt } from './sections.ts';
import type { ValueStyle } from './spelling.ts';
import { isTable, type TomlTable, type TomlValue, valueAt } from './values.ts';

/** A document that is being edited, and the values that it had before the current edit. */
export type Draft = { readonly document: Document; readonly values: TomlTable };

export type ChooseForm = (path: KeyPath, table: TomlTable, parentForm: Form) => Form;

export type Style = ValueStyle & { readonly indent: string; readonly eol: string };

/** The style is read from this many of the last keys, so that adding to a huge table stays fast. */
const SAMPLED_KEYS = 100;

/** Single quotes around a backslash or a double quote avoid escapes, and say nothing of the file's style. */
function quoteOf({ items }: List): string {
  const latest = items.slice(-SAMPLED_KEYS);
  const telling = latest.findLast(({ value }) => typeof value === 'string' && /^(?:"|'[^\\"']*'$)/.test(value));
  return String(telling?.value ?? '"').charAt(0);
}

export function valueStyleOf(list: List, fallback = ' = '): ValueStyle {
  return { equals: list.items.at(-1)?.equals || fallback, quote: quoteOf(list) };
}

/** How the keys of `section` are written, or those of the nearest section that has some. */
export function styleAt(document: Document, section: Section): Style {
  const { sections } = document;
  const hasKeys = (other: Section): boolean => linesOf(other).items.length > 0;
  const model = hasKeys(section)
    ? section
    : (sections.slice(0, sections.indexOf(section)).findLast(hasKeys) ?? sections.find(hasKeys) ?? section);
  const list = linesOf(model);
  return { ...valueStyleOf(list), indent: indentOf(list, list.items.length - 1), eol: eolAt(document, section) };
}

/** Holds named tables and nothing else, as `mcp_servers` and `tools` do. */
function isCollection(value: TomlValue | undefined): value is TomlTable {
  const members = isTable(value) ? Object.values(value) : [];
  return members.length > 0 && members.every(isTable);
}

/** The tables that play the same part as the one at `path`: itself first, then the same in other servers. */
function* counterparts(values: TomlTable, path: KeyPath): Generator<KeyPath> {
  const name = path.at(-1);
  if (name === undefined) return yield [];
  for (const parent of counterparts(values, path.slice(0, -1))) {
    const table = valueAt(values, parent);
    if (isTable(valueAt(table, [name]))) yield [...parent, name];
    if (parent.length === 0 || !isCollection(table)) continue;
    for (const other of Object.keys(table).reverse()) if (other !== name) yield [...parent, other];
  }
}

function explicit(form: Form | undefined): Form | undefined {
  return form === 'implicit' ? 'header' : form;
}

/** The form that the file gives to tables like the new one at `path`, under parents written like its own. */
export function customaryForm({ document, values }: Draft, path: KeyPath, table: TomlTable, parentForm: Form): Form {
  if (path.length === 1) return 'header';
  for (const parent of counterparts(values, path.slice(0, -1))) {
    const members = Object.entries(valueAt(values, parent) ?? {}).filter(([, member]) => isTable(member));
    const [example] =
      members.find(([name]) => name === path.at(-1)) ??
      members.findLast(([, member]) => isCollection(member) === isCollection(table)) ??
      [];
    if (example === undefined || explicit(formOf(document, parent)) !== explicit(parentForm)) continue;
    const form = formOf(document, [...parent, example]);
    if (form) return form;
  }
  return parentForm;
}

/** `customaryForm` within servers that the draft lacks. Their names make no difference, so they share the answers. */
export function formForNewServers(draft: Draft): ChooseForm {
  const forms = new Map<string, Form>();
  return (path, table, parentForm) => {
    const role = JSON.stringify([path.slice(2), isCollection(table), parentForm]);
    const form = forms.get(role) ?? customaryForm(draft, path, table, parentForm);
    forms.set(role, form);
    return form;
  };
}
