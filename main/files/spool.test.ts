import { expect, test } from 'vitest';
import { Spool } from './spool';

test('texts come back in any order, and a late read never reaches another file', () => {
  const spool = new Spool();
  const reads = ['Café 狼', '', 'Ash'].map((text) => spool.add(text));
  expect(reads.toReversed().map((read) => read().toString())).toEqual(['Ash', '', 'Café 狼']);
  spool.close();
  const next = new Spool();
  next.add('The secrets of another campaign');
  expect(reads[0]).toThrow();
  next.close();
});
