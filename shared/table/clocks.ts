import { z } from 'zod';
import { type Created, read, write } from '../command';
import { id, name, recordKind } from '../records';

const segments = z.int().min(1).max(24);

export const clockKind = recordKind({
  kind: 'clock',
  noun: 'clock',
  schema: z
    .object({ id, name, segments, filled: z.int().min(0).default(0), hidden: z.boolean().default(false) })
    .refine((clock) => clock.filled <= clock.segments, 'A clock cannot be more than full'),
  searchText: () => [],
});
export type Clock = z.infer<typeof clockKind.schema>;

export const clockCommands = {
  'clocks.all': read('Lists the clocks.', {}).returns<Clock[]>(),
  'clocks.add': write('Makes a clock.', {
    name,
    segments: segments.default(6),
    hidden: z.boolean().optional(),
    scene: id.optional().describe('The scene on stage, unless given'),
  }).returns<Created>(),
  'clocks.update': write('Changes the given fields of a clock.', {
    id,
    name: name.optional(),
    segments: segments.optional(),
    hidden: z.boolean().optional(),
  }).returns<null>(),
  'clocks.tick': write('Moves a clock on, or back.', {
    id,
    by: z.int().min(-24).max(24).default(1),
  }).returns<Clock>(),
  'clocks.remove': write('Removes a clock from every scene.', { id }).returns<null>(),
};
