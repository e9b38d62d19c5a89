import { expect, test } from 'vitest';
import { headed, unheaded } from './gms-copy';

test.each([
  ['Come. %%She lies.%%', '---\naudience: GM’s copy\n---\nCome. %%She lies.%%'],
  ['---\ntags: [a]\n---\n<!-- x -->', '---\naudience: GM’s copy\ntags: [a]\n---\n<!-- x -->'],
  ['---\ntags: [a]\n---\nCome.', '---\ntags: [a]\n---\nCome.'],
])('%j is exported as %j, and comes back as it was', (typed, page) => {
  expect([headed(typed), unheaded(page)]).toEqual([page, typed]);
});
