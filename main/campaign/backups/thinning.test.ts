import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { worthKeeping } from './thinning';

const [HOUR, DAY] = [3_600_000, 86_400_000];

/** Thins after each new backup, as the store does. */
const lived = (moments) =>
  moments.reduce((kept, backup) => {
    const all = [backup, ...kept];
    return all.filter((one) => worthKeeping(all).has(one));
  }, []);

test('two years of daily backups leave the latest ten, then one a week, then one a month', () => {
  const kept = lived(Array.from({ length: 730 }, (_, day) => ({ at: day * DAY, reason: 'opening' })));
  expect(kept.map(({ at }) => 729 - at / DAY)).toEqual([
    ...[0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    ...[10, 16, 23],
    ...[40, 70, 100, 130, 160, 190, 220, 250, 280, 310],
  ]);
});

test('a long evening does not push out the backup from before it', () => {
  const evening = Array.from({ length: 30 }, (_, index) => ({ at: HOUR + index * 600_000, reason: 'play' }));
  const kept = lived([{ at: 0, reason: 'opening' }, ...evening]);
  expect(kept.map(({ reason }) => reason)).toEqual(['play', 'play', 'play', 'opening']);
});

test('the latest is always kept, and never more than 37', async () => {
  const step = fc.record({ gap: fc.nat(40 * DAY), reason: fc.constantFrom('play', 'opening', 'session') });
  await fc.assert(
    fc.property(fc.array(step, { minLength: 1, maxLength: 80, size: 'max' }), (steps) => {
      let at = 0;
      const moments = steps.map(({ gap, reason }) => ({ at: (at += gap), reason }));
      const kept = lived(moments);
      expect(kept[0]).toBe(moments.at(-1));
      expect(kept.length).toBeLessThanOrEqual(37);
    }),
    { numRuns: 20 },
  );
});
