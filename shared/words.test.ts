import { expect, test } from 'vitest';
import { itemsIn } from './words';

test.each([
  ['Brawn, , Dodge;', ['Brawn', 'Dodge']],
  ['Brawn %%cursed, and fading%% +4, Dodge', ['Brawn %%cursed, and fading%% +4', 'Dodge']],
  ['Dodge, Brawn %%cursed, and fading', ['Dodge', 'Brawn %%cursed, and fading']],
])('the items of “%s” keep their secrets whole', (text, items) => {
  expect(itemsIn(text)).toEqual(items);
});
