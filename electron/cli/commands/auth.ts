import type { Command } from 'commander';

export function addAuth(_program: Command): void {}
