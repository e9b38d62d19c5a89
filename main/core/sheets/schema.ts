import { z } from 'zod';
import { MAX_DETAIL } from '#shared/limits';
import { label, name, ref } from '#shared/records';
import { type Field, type FieldOf, type Fields, storedFields } from '#shared/sheets/fields';
import { withMinus } from '#shared/words';
import { parseDice } from '../../dice/parse';
import { Refusal } from '../../errors/refusal';

/** The schemas of a sheet's `kept` fields, by key. */
export type KeptSchemas = Partial<Record<string, z.ZodType>>;

function wholeNumber(min: number, max: number): z.ZodType {
  const way = `Use a number from ${withMinus(min)} to ${max.toLocaleString('en')}`;
  return z.int().min(min, way).max(max, way);
}

const diceNotation = label.superRefine((text, issues) => {
  try {
    if (text) parseDice(text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    issues.addIssue(error.message.replace(/\.$/, ''));
  }
});

function itemsSchema({ fields, most, unique }: FieldOf<'items'>): z.ZodType {
  const list = z.array(z.strictObject({ name, ...shapeOf(fields) })).max(most);
  if (!unique) return list;
  return list.superRefine((all, issues) => {
    const names = all.map((item) => item.name.toLowerCase());
    const twice = all.find((item, place) => names.indexOf(item.name.toLowerCase()) < place);
    if (twice) issues.addIssue(`“${twice.name}” is there twice. Give each its own name`);
  });
}

function valueSchema(field: Field, given?: z.ZodType): z.ZodType {
  if (given) return given;
  switch (field.kind) {
    case 'number':
      return wholeNumber(field.min, field.max);
    case 'track':
      return wholeNumber(0, field.max);
    case 'dice':
      return diceNotation;
    case 'choice':
      return z.literal(field.options.map(([value]) => value));
    case 'switch':
      return z.boolean();
    case 'text':
      return field.long ? z.string().max(MAX_DETAIL) : label;
    case 'boxes':
      return z.array(z.enum(field.options.map(([value]) => value))).max(field.options.length);
    case 'words':
      return z.array(name).max(field.most);
    case 'items':
      return itemsSchema(field);
    case 'keyed':
      return z.record(name, valueSchema(field.each));
    case 'person':
      return ref('cast');
    case 'kept':
    case 'derived':
      if (typeof field.initial === 'boolean') return z.boolean();
      throw new Error(`${field.label} needs a schema from its game.`);
  }
}

function shapeOf(fields: Fields, given: KeptSchemas = {}): Record<string, z.ZodType> {
  return Object.fromEntries(
    storedFields(fields).map(([key, field]) => {
      const schema = valueSchema(field, given[key]);
      return [key, (field.initial === null ? schema.nullable() : schema).default(field.initial)];
    }),
  );
}

/** Every field has a default, since anyone can be made from just a name. */
export const schemaOf = (fields: Fields, given?: KeptSchemas): z.ZodObject =>
  z.object(shapeOf(fields, given));
