import type { Command } from 'commander';

export function addFix(_program: Command): void {}
