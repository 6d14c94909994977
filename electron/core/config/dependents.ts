import type { Dependents } from '../contract/reports.ts';
import { agentsOf } from '../features/projects/agents.ts';
import { skillsOf } from '../features/projects/skills.ts';
import type { Config } from './load.ts';

/** The custom agents and the skills that name MCP servers. */
export function dependentsOf(config: Config, home: string): Dependents {
  return { agents: agentsOf(config), skills: skillsOf(config, home) };
}
