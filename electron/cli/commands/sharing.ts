import type { Command } from 'commander';

export function addSharing(_program: Command): void {}
