import { phrase } from '../../contract/messages/index.ts';
import { isToolEnabled, type Server } from '../server.ts';
import type { Edit } from '../toml/edit.ts';
import type { Plan } from '../writing/plan.ts';

export function planServerSwitch({ name, layer, settings }: Server, enabled: boolean): Plan {
  const isSo = (settings.enabled ?? true) === enabled;
  const edits: Edit[] = isSo ? [] : [{ op: 'set', path: ['mcp_servers', name, 'enabled'], value: enabled }];
  return {
    change: phrase(enabled ? 'change.server-on' : 'change.server-off', { server: name }),
    rewrites: [{ file: layer.file, edits }],
  };
}

function withName(names: readonly string[], name: string, present: boolean): string[] {
  if (!present) return names.filter((other) => other !== name);
  return names.includes(name) ? [...names] : [...names, name];
}

export function planToolSwitch({ name, layer, settings }: Server, tool: string, enabled: boolean): Plan {
  const edits: Edit[] = [];
  if (isToolEnabled(settings, tool) !== enabled) {
    const path = ['mcp_servers', name, 'disabled_tools'];
    const denied = withName(settings.disabled_tools ?? [], tool, !enabled);
    if (denied.length > 0) edits.push({ op: 'set', path, value: denied });
    else if (settings.disabled_tools?.length) edits.push({ op: 'remove', path });
    if (settings.enabled_tools) {
      const value = withName(settings.enabled_tools, tool, enabled);
      edits.push({ op: 'set', path: ['mcp_servers', name, 'enabled_tools'], value });
    }
  }
  return {
    change: phrase(enabled ? 'change.tool-on' : 'change.tool-off', { server: name, tool }),
    rewrites: [{ file: layer.file, edits }],
  };
}
