import type { CastMember } from '#shared/table/cast';
import type { Clock } from '#shared/table/clocks';
import type { Reading } from '#shared/table/recap';
import type { Reader } from '../../core/context';
import { sheetRole } from '../../core/game';
import { seenCount } from '../cast/roster';

/** The values on a card that are not blank. The players get what the player view and their log would show. */
export function sheetReadings(ctx: Reader, who: CastMember, players: boolean): Reading[] {
  const common = (label: string, value: string) => ({ key: `card ${label}`, label, value });
  const heads = players ? seenCount(ctx, who) : who.count;
  return [
    common('Head count', who.kind === 'group' ? String(heads) : ''),
    ...ctx.game.fields
      .filter((field) => field.roles.includes(sheetRole(who)) && (field.public || !players))
      .map((field) => ({ key: field.label, label: field.label, value: field.read(who.sheet) })),
    ...(players && who.kind !== 'pc' ? [] : who.counters).map(({ id, label, value, max }) => ({
      key: id,
      label,
      value: max === null ? String(value) : `${value} of ${max}`,
    })),
    ...(players ? [] : who.fields).map(({ id, label, value }) => ({ key: id, label, value })),
    common('Tags', players && who.group ? '' : who.tags.join('; ')),
  ].filter(({ value }) => value !== '');
}

export function clockReadings({ filled, segments }: Clock): Reading[] {
  return Object.entries({ filled, segments }).map(([key, value]) => ({
    key,
    label: key,
    value: String(value),
  }));
}

export function dialOf([filled, segments]: Reading[]): Pick<Clock, 'filled' | 'segments'> {
  return { filled: Number(filled?.value), segments: Number(segments?.value) };
}
