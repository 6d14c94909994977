import type { Command } from 'commander';

export function addToolChanges(_program: Command): void {}
