import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { checkout } from '../testing/installation';

test('the preload is built as one CommonJS file that requires only electron', () => {
  const folder = path.join(checkout, 'out/preload');
  expect(readdirSync(folder)).toEqual(['index.cjs']);
  const code = readFileSync(path.join(folder, 'index.cjs'), 'utf8');
  expect(code.match(/\brequire\(.*?\)|\bimport\b/g)).toEqual(['require("electron")']);
});
