import type { Command } from 'commander';

export function addSets(_program: Command): void {}
