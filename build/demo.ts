import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildCache } from './electron-runtime.ts';
import { runApp } from './run-app.ts';

const quoted = JSON.stringify;

function installed(file: string): string {
  return resolve('node_modules', file);
}

function referenceServer(name: string): string {
  return installed(`@modelcontextprotocol/server-${name}/dist/index.js`);
}

function node(...args: string[]): string {
  return `command = "node"\nargs = [${args.map((arg) => quoted(arg)).join(', ')}]`;
}

const crmServer = `if (!process.env.CRM_API_TOKEN) throw new Error('CRM_API_TOKEN is not set');
await import(${quoted(pathToFileURL(referenceServer('memory')))});
`;

function config(site: string): string {
  return `# A scratch config for trying Patchbay. Edit it freely: it is removed when you quit.
model_reasoning_effort = "high"

# Codex refuses to start without this one.
[mcp_servers.filesystem]
${node(referenceServer('filesystem'), site)}
required = true
disabled_tools = ["move_file"] # git mv does this better

[mcp_servers.filesystem.tools.read_text_file]
output_token_limit = 10_000

# Library documentation
[mcp_servers.context7]
${node(installed('@upstash/context7-mcp/dist/index.js'))}

[mcp_servers.playwright]
${node(installed('@playwright/mcp/cli.js'), '--headless')}
startup_timeout_sec = 60

[mcp_servers.memory]
${node(referenceServer('memory'))}
env = { MEMORY_FILE_PATH = ${quoted(join(site, 'memory.jsonl'))} }

[mcp_servers.everything]
${node(referenceServer('everything'))}

[mcp_servers.sequential-thinking]
${node(referenceServer('sequential-thinking'))}
enabled = false # only for planning

# Fails until it gets its variable: uncomment the last line.
[mcp_servers.crm-sandbox]
${node(join(site, 'crm-server.mjs'))}
# env = { CRM_API_TOKEN = "demo-token" }
`;
}

// Not under the system's temporary folder, where Codex behaves differently.
mkdirSync(buildCache, { recursive: true });
const root = mkdtempSync(join(buildCache, 'demo-'));
try {
  const [codexHome, site] = [join(root, 'codex'), join(root, 'site')];
  for (const folder of [codexHome, site]) mkdirSync(folder);
  writeFileSync(join(site, 'crm-server.mjs'), crmServer);
  writeFileSync(join(codexHome, 'config.toml'), config(site));
  console.log(`The demo’s config is ${join(codexHome, 'config.toml')}`);
  process.exitCode = await runApp({ CODEX_HOME: codexHome, PATCHBAY_HOME: join(root, 'patchbay') });
} finally {
  rmSync(root, { recursive: true, force: true, maxRetries: 3 });
}
