import { type Fields, isFields } from '../contract/test-calls.ts';
import { type Quirks, quirksIn, quirksUnder, REPEATED } from '../system/json-quirks.ts';

// Codex skips a plugin whose manifest has a key that it knows twice, or with a value of another type.

/** What each key may hold, if it is there. */
type Keys = Readonly<Record<string, (value: unknown, quirks?: Quirks) => boolean>>;

const isAnything = (): boolean => true;
const isText = (value: unknown): boolean => typeof value === 'string';
const isTextOrNull = (value: unknown): boolean => value === null || isText(value);
const isTextList = (value: unknown): boolean => Array.isArray(value) && value.every(isText);

function each(names: string, isValid: Keys[string]): Keys {
  return Object.fromEntries(names.split(' ').map((name) => [name, isValid]));
}

const INTERFACE: Keys = {
  ...each('displayName shortDescription longDescription developerName category', isTextOrNull),
  ...each('capabilities screenshots', isTextList),
  ...each('websiteUrl websiteURL privacyPolicyUrl privacyPolicyURL termsOfServiceUrl termsOfServiceURL', isTextOrNull),
  ...each('brandColor composerIcon logo logoDark', isTextOrNull),
  defaultPrompt: isAnything,
};
const CODEX_MANIFEST: Keys = {
  name: isText,
  ...each('version description apps', isTextOrNull),
  ...each('skills hooks mcpServers', isAnything),
  keywords: isTextList,
  interface: (value, quirks) => value === null || fits(value, INTERFACE, quirks),
};

const AGENT_NAME = /^(?!.*(?:--|\.\.))[a-z\d](?:[a-z\d.-]{0,62}[a-z\d])?$/;
const AUTHOR = each('name email url', isText);
const AGENT_MANIFEST: Keys = {
  ...each('version description homepage license repository', isText),
  keywords: isTextList,
  author: (value) =>
    fits(value, AUTHOR) && (!isFields(value) || Object.keys(value).every((key) => Object.hasOwn(AUTHOR, key))),
};

function faultyKeyIn(fields: Fields, keys: Keys, quirks?: Quirks): string | undefined {
  return Object.keys(keys).find(
    (key) => key in fields && (quirks?.get(key) === REPEATED || !keys[key]?.(fields[key], quirksUnder(quirks, key))),
  );
}

/** Codex also takes a list for an object, with the values in the order of the keys. */
function fits(value: unknown, keys: Keys, quirks?: Quirks): boolean {
  if (Array.isArray(value)) return value.every((item, index) => Object.values(keys)[index]?.(item));
  return isFields(value) && faultyKeyIn(value, keys, quirks) === undefined;
}

/** The key for which Codex skips the plugin. `text` is what the manifest was parsed from. */
export function faultInCodexManifest(manifest: Fields, text: string): string | undefined {
  const quirks = quirksIn(text);
  return faultyKeyIn(manifest, CODEX_MANIFEST, quirks === 'too-deep' ? undefined : quirks);
}

/** The same for the format of agent-plugins.org, where the last of a repeated key counts. */
export function faultInAgentManifest(manifest: Fields): string | undefined {
  const isNamed = typeof manifest.name === 'string' && AGENT_NAME.test(manifest.name);
  return isNamed ? faultyKeyIn(manifest, AGENT_MANIFEST) : 'name';
}
