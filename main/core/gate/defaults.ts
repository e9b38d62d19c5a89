import { z } from 'zod';
import { rememberedFor } from '#shared/remember';

type Schema = z.core.$ZodType;
type Filler = (given: unknown) => unknown;

/** Asking Zod about a schema costs more than filling a value, and every view fills many. */
const fillerOf = rememberedFor((schema: Schema): Filler => {
  const inner = schema instanceof z.ZodPrefault ? schema.unwrap() : schema;
  if (!(inner instanceof z.ZodObject)) return (given) => given ?? z.parse(schema, undefined);
  const shape = Object.entries<Schema>(inner.shape);
  // A sheet that the campaign declares has fields that its stored schema does not name.
  const keepsOthers = inner.def.catchall instanceof z.ZodUnknown;
  return (given) => {
    if (given === undefined) return z.parse(schema, undefined);
    const fields = given as Record<string, unknown>;
    const filled = keepsOthers ? { ...fields } : {};
    for (const [key, field] of shape)
      filled[key] = fields[key] === null ? null : withDefaults(field, fields[key]);
    return filled;
  };
});

/** Fills in the fields that were not disclosed. It checks nothing, since a public copy may lack what a stored record needs. */
export function withDefaults(schema: Schema, given: unknown): unknown {
  return fillerOf(schema)(given);
}
