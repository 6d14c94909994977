// Windows on one display take the focus and the clipboard from each other, so each file of window tests has its own.
import { afterAll, expect } from 'vitest';
import { openDisplay } from '../../build/display.ts';

if (process.platform === 'linux' && expect.getState().testPath?.includes('/test/e2e/')) {
  const display = await openDisplay();
  process.env.DISPLAY = display.name;
  afterAll(display.close);
}
