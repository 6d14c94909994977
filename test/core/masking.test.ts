import { expect, test } from 'vitest';
import { MASK, maskText } from '../../electron/core/contract/mask.ts';

test('a secret is masked in an object as Node or Python prints it', () => {
  expect(maskText("{ apiKey: 'hunter2', region: 'eu' }")).toBe(`{ apiKey: '${MASK}', region: 'eu' }`);
  expect(maskText("{'password': 'hunter2'}")).toBe(`{'password': '${MASK}'}`);
});
