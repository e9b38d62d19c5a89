import type { z } from 'zod';
import type { Description } from '#shared/sheets/description';
import { type Fields, type SheetOf, sheetOf, storedFields, type Visibility } from '#shared/sheets/fields';
import type { CastMember } from '#shared/table/cast';
import type { GameSheet, Reader, SheetColumn, Writer } from '../game';
import { schemaOf } from './schema';
import { type Spelling, spellingOf } from './spelling';

/** A column that stands for several fields at once. */
interface JointColumn<Sheet> {
  label: string;
  public?: Visibility;
  write(sheet: Sheet): string;
  read(text: string, ctx: Reader): { [Key in keyof Sheet]?: unknown };
}

/** What a game adds in code to a sheet that it has declared as data. */
export interface SheetParts<F extends Fields> {
  /** One for each `kept` field that is more than a yes or a no. */
  schemas?: { [Key in keyof F]?: z.ZodType<F[Key]['initial']> };
  /** Why values that each pass cannot be stored together. */
  faultOf?(sheet: SheetOf<F>): string | false | undefined;
  /** In place of the way that a field's kind is written as text. */
  spellings?: { [Key in keyof F]?: Spelling<NonNullable<F[Key]['initial']>> };
  columns?: JointColumn<SheetOf<F>>[];
  /** It may be handed a `PublicReader`, or someone who has no record. */
  describe?(ctx: Reader, sheet: SheetOf<F>, who: CastMember): Description<F>;
  /** What the players know besides the public fields, or in place of one. */
  disclose?(gm: Reader, sheet: SheetOf<F>, who: CastMember): Partial<SheetOf<F>>;
  /** Runs once the GM or a script has changed the sheet by hand, inside that action. */
  changed?(ctx: Writer, sheet: SheetOf<F>, was: SheetOf<F>, who: CastMember): void;
  /** Takes over `sheet.adjust` for a label that the game has a rule for, such as damage. It says whether it did. */
  adjust?: GameSheet['adjust'];
}

function ownColumns(fields: Fields, own: Partial<Record<string, Spelling>>): SheetColumn[] {
  return storedFields(fields).flatMap(([key, field]): SheetColumn | [] => {
    const spelling = spellingOf(field, own[key]);
    if (!spelling) return [];
    return {
      key,
      label: field.label,
      public: field.public,
      // What a track has lost is not what its label stands for.
      listed: !field.noColumn && !(field.kind === 'track' && field.storesLoss),
      write: (sheet) => spelling.write(sheet[key] ?? field.initial),
      read: (text, ctx) => ({ [key]: spelling.read(text, ctx) }),
    };
  });
}

/** Joins a declaration to the game's code for it, and lets go of the types that tied the two together. */
export function gameSheet<F extends Fields>(fields: F, parts: SheetParts<F> = {}): GameSheet {
  const typed = (sheet: object) => sheetOf(fields, { sheet });
  const joint = (parts.columns ?? []).map((column): SheetColumn => ({
    ...column,
    listed: true,
    write: (sheet) => column.write(typed(sheet)),
  }));
  return {
    fields,
    schema: schemaOf(fields, parts.schemas).superRefine((sheet, issues) => {
      const fault = parts.faultOf?.(typed(sheet));
      if (fault) issues.addIssue(fault);
    }),
    columns: [...ownColumns(fields, parts.spellings ?? {}), ...joint],
    describe: (ctx, who) => parts.describe?.(ctx, typed(who.sheet), who) ?? {},
    disclose: (gm, who) => parts.disclose?.(gm, typed(who.sheet), who) ?? {},
    changed: (ctx, who, was) => parts.changed?.(ctx, typed(who.sheet), typed(was.sheet), who),
    adjust: parts.adjust,
  };
}
