import { test } from 'vitest';
import { expectCompletion } from './shells.ts';

test.each(['zsh', 'fish'] as const)('%s completes names as text', expectCompletion);
