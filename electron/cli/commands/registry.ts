import type { Command } from 'commander';

export function addRegistry(_program: Command): void {}
