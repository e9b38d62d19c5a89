import { personFields, type Sheet } from '#shared/games/fayrewood/sheet';
import { type Side, type Track, TRACKS } from '#shared/games/fayrewood/terms';
import { sheetOf } from '#shared/sheets/fields';
import type { CastMember } from '#shared/table/cast';
import { withPairedMarks } from '#shared/text/secrets';
import { sameName } from '../../../text/names';
import type { Rulebook } from './tables';

/** As much of a cast member as the rules need. */
export type Someone = Pick<CastMember, 'id' | 'name' | 'kind' | 'group' | 'count' | 'hidden' | 'sheet'>;

/** Someone whose sheet has what they take from their group filled in. */
export interface Person extends Omit<Someone, 'sheet'> {
  sheet: Sheet;
  side: Side;
  concealed: boolean;
}

function inherit(own: Sheet, group: Sheet): Sheet {
  // A quick die of their own comes before the group's pillars.
  const base = own.quick === null ? group : { ...group, body: null, mind: null, spirit: null };
  const written = Object.entries(own).filter(([, value]) => value !== null);
  const shared = group.skills.filter(({ name }) => !own.skills.some((skill) => sameName(skill.name, name)));
  return {
    ...base,
    ...Object.fromEntries(written),
    skills: [...own.skills, ...shared],
    usual: { ...group.usual, ...own.usual },
  };
}

export function personFrom(who: Someone, group?: Someone): Person {
  const own = sheetOf(personFields, who);
  const sheet = group ? inherit(own, sheetOf(personFields, group)) : own;
  const side = sheet.side ?? (who.kind === 'pc' ? 'troupe' : 'foes');
  // A name goes into sentences, where a stray mark would hide all that follows it.
  return {
    ...who,
    name: withPairedMarks(who.name),
    sheet,
    side,
    concealed: who.hidden || (group?.hidden ?? false),
  };
}

export const byTrack = <Value>(value: (track: Track) => Value) =>
  Object.fromEntries(TRACKS.map((track) => [track, value(track)])) as Record<Track, Value>;

export function capacitiesOf(sheet: Sheet, rules: Rulebook): Record<Track, number> {
  const usual = rules.damage;
  return {
    stress: sheet.stressCapacity ?? usual.stress,
    minor: sheet.minorCapacity ?? usual.minor,
    major: sheet.majorCapacity ?? usual.major,
    critical: sheet.criticalCapacity ?? usual.critical,
  };
}

/** What is still free. */
export type Room = Record<Track, number>;

export function roomOf(sheet: Sheet, rules: Rulebook): Room {
  const { stress, minor, major, critical } = capacitiesOf(sheet, rules);
  return {
    stress: Math.max(0, stress - sheet.stress),
    minor: Math.max(0, minor - sheet.minor),
    major: Math.max(0, major - sheet.major),
    critical: Math.max(0, critical - sheet.critical),
  };
}
