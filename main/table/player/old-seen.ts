import type { RecordKind } from '#shared/records';
import type { CastMember } from '#shared/table/cast';
import type { Reader } from '../../core/context';
import type { Game } from '../../core/game';
import { disclose } from '../../core/gate/disclosure';
import { castOnStage } from '../scenes/stage';

/** For the games that do not yet say what the players may know. Their own views still choose. */
export const undeclared = (kinds: RecordKind[]): Pick<Game, 'disclosures' | 'publicSheet'> => ({
  disclosures: kinds.map((kind) => disclose(kind, { fields: (_, record) => record })),
  publicSheet: (_, who) => who.sheet,
});
export const seenCast = (ctx: Reader): CastMember[] => castOnStage(ctx);
export const placesIn = (ctx: Reader) => (id: string) => seenCast(ctx).findIndex((who) => who.id === id);
