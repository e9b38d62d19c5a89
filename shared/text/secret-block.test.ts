import { expect, test } from 'vitest';
import { secretBlock, unescapeSecretMarks } from './secret-block';
import { publicText } from './secrets';

test.each(['She %%lies%% twice.', '%%%', '50%\\% off\n%%'])('no mark in %j ends its block', (text) => {
  expect(publicText(`Come.\n\n${secretBlock(text)}\n\nEnd.`)).toBe('Come.\n\nEnd.');
  expect(unescapeSecretMarks(secretBlock(text).slice(3, -3))).toBe(text);
});

test('no text makes no block', () => expect(secretBlock('')).toBe(''));
