import type { Command } from 'commander';

export function addContext(_program: Command): void {}
