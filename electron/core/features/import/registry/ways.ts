import { problemOf, refuse } from '../../../contract/problem.ts';
import type { RegistryEntry, RegistryWay } from '../../../contract/registry.ts';
import { convert } from '../convert.ts';
import { suggestName } from '../document.ts';
import type { Folders, Offer, Settings } from '../offer.ts';
import type { Package, Published, Remote } from './entry.ts';
import { createForm, type Form } from './form.ts';

type Way = RegistryWay & { fields(form: Form): Settings };

/** The indexes that `npx`, `uvx` and `dnx` use. The same name there could be a stranger's package. */
const PUBLIC_INDEX = /^https:\/\/(?:[\w-]+\.)?(?:npmjs|pypi|nuget)\.org(?:\/|$)/;
const PACKAGE_NAME = /^(?:@\w[\w.-]*\/)?\w[\w.-]*(?:\[[\w,-]+\])?$/;
const EXACT_VERSION = /^v?\d+(?!.*\.[xX](?:\.|$))[\w.+!-]*$/;

function pinnedImage({ identifier, registryBaseUrl }: Package, version: string): string {
  if (!/^\w[\w./:@-]*$/.test(identifier)) refuse('registry-bad-package', { identifier });
  const host = /^[^/]*\.[^/]*\//.test(identifier) ? undefined : registryBaseUrl?.replace(/^\w+:\/\/|\/+$/g, '');
  const image = [host, /:[^/]+$/.test(identifier) ? identifier : `${identifier}:${version}`].filter(Boolean).join('/');
  return image.endsWith(':latest') ? refuse('registry-unpinned', { identifier }) : image;
}

/** After `--from`, `uvx` takes a program's name: the package's, unless the entry's arguments go on with one. */
function programOf({ identifier, runtimeArguments, packageArguments }: Package): string[] {
  const stemOf = (name: string): string => name.toLowerCase().replace(/^mcp[-_](?:server[-_])?|[-_[].*/g, '');
  const [first] = packageArguments ?? [];
  const isNamed =
    runtimeArguments?.at(-1)?.type === 'positional' ||
    (first?.type === 'positional' && stemOf(first.value ?? '') === stemOf(identifier));
  return isNamed ? [] : [identifier.replace(/\[.*/, '')];
}

function packageFields(pack: Package, entryVersion: string, form: Form): Settings {
  const { registryType: kind, identifier, registryBaseUrl: index, transport } = pack;
  if (!['npm', 'pypi', 'oci', 'nuget'].includes(kind)) refuse('registry-package-kind', { kind });
  if (transport && transport.type !== 'stdio') refuse('registry-package-transport');
  const version = pack.version || entryVersion;
  const env = form.table(pack.environmentVariables, 'env');
  // Entries often repeat the words that are always there.
  const isUsual = (word: string | null | undefined): boolean => /^(?:run|-i|--rm|-y|--yes)$/.test(word ?? '');
  const source = pack.runtimeArguments?.find(({ name }) => kind === 'pypi' && name === '--from');
  const before = form.words(pack.runtimeArguments?.filter((one) => one !== source && !isUsual(one.name || one.value)));
  const after = form.words(pack.packageArguments);
  if (kind === 'oci') {
    // A container sees only the variables that are named to Docker.
    const passed = Object.keys(env).flatMap((name) => ['-e', name]);
    const args = ['run', '-i', '--rm', ...before, ...passed, pinnedImage(pack, version), ...after];
    return { command: 'docker', args, env };
  }
  if (!PACKAGE_NAME.test(identifier)) refuse('registry-bad-package', { identifier });
  if (!EXACT_VERSION.test(version) || (kind === 'npm' && !/^v?\d+\.\d+\.\d/.test(version))) {
    refuse('registry-unpinned', { identifier });
  }
  if (index && !PUBLIC_INDEX.test(index)) refuse('registry-other-index', { index });
  if (kind === 'npm') return { command: 'npx', args: ['-y', ...before, `${identifier}@${version}`, ...after], env };
  if (source) {
    const from = source.value || source.default || identifier;
    const pinned = PACKAGE_NAME.test(from) ? `${from}==${version}` : from;
    return { command: 'uvx', args: ['--from', pinned, ...before, ...programOf(pack), ...after], env };
  }
  if (kind === 'pypi') return { command: 'uvx', args: [...before, `${identifier}==${version}`, ...after], env };
  const rest = after.length > 0 ? ['--', ...after] : [];
  return { command: 'dnx', args: [...before, `${identifier}@${version}`, '--yes', ...rest], env };
}

function remoteFields({ type, url, headers, variables }: Remote, form: Form): Settings {
  const address = form.text({ value: url, variables, isRequired: true }, 'url', 'url') ?? url;
  return { type, url: address, http_headers: form.table(headers, 'http_headers') };
}

function checked(way: Way): Way {
  try {
    way.fields(createForm({}));
    return way;
  } catch (error) {
    return { ...way, problem: problemOf(error) };
  }
}

function waysOf({ packages, remotes, version }: Published): Way[] {
  const local = (packages ?? []).map(
    (pack): Way => ({
      kind: pack.registryType,
      identifier: pack.identifier,
      fields: (form) => packageFields(pack, version, form),
    }),
  );
  // An address for SSE is the last resort.
  const remote = (remotes ?? [])
    .toSorted((one, other) => Number(one.type === 'sse') - Number(other.type === 'sse'))
    .map((one): Way => ({ kind: 'remote', identifier: one.url, fields: (form) => remoteFields(one, form) }));
  return [...local, ...remote].map(checked);
}

export function describeEntry(entry: Published): RegistryEntry {
  const { name, version, title, description, repository, websiteUrl, status } = entry;
  return {
    name,
    version,
    title: title || undefined,
    description: description ?? '',
    source: repository?.url || websiteUrl || undefined,
    deprecated: status === 'deprecated',
    ways: waysOf(entry).map(({ fields: _, ...way }) => way),
  };
}

/** `wanted` is the index or the kind of a way. */
export function offerOfEntry(entry: Published, wanted: string | number | undefined, folders: Folders): Offer {
  const ways = waysOf(entry).filter(({ kind }, index) => wanted === undefined || wanted === index || wanted === kind);
  const way = ways.find(({ problem }) => !problem) ?? ways[0] ?? refuse('registry-no-way', { name: entry.name });
  // `com.example/mcp` says more in its namespace than in its name.
  const name = suggestName({ command: entry.name.replaceAll('.', '/') });
  return {
    name,
    origin: {},
    convert(answers) {
      const form = createForm(answers);
      const conversion = convert({ name, fields: way.fields(form), inputs: form.questions }, folders, answers);
      const asked = conversion.questions.map((question) => [question.id, question] as const);
      return { ...conversion, questions: [...new Map([...form.questions, ...asked]).values()] };
    },
  };
}
