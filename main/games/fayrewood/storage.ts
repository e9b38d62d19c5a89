import { type Conflict, conflictKind } from '#shared/games/fayrewood/conflict';
import { MOST_HEADS } from '#shared/games/fayrewood/terms';
import { castKind, type CastMember } from '#shared/table/cast';
import { withPairedMarks } from '#shared/text/secrets';
import type { Reader, Writer } from '../../core/context';
import { membersOf, withFamilies } from '../../core/roster';
import { ruleEdits } from '../../core/rule-table';
import { onStage } from '../../core/stage';
import { tellAll } from '../../core/tell';
import { Refusal } from '../../errors/refusal';
import type { StateAccess } from '../../table/rules/playing';
import { storeChanges, storeSheets } from '../../table/rules/storing';
import { sameName } from '../../text/names';
import { textsIn } from '../../text/texts-in';
import { linesOf } from './lines';
import { type Person, personFrom } from './rules/people';
import type { Played, State } from './rules/state';
import { type Rulebook, rulebook } from './rules/tables';

/** How the state that the rules work on is read from the campaign, and written back. */

export const rulesIn = (ctx: Reader): Rulebook => rulebook(ruleEdits(ctx));

export const asPerson = (ctx: Reader, who: CastMember): Person =>
  personFrom(who, who.group === null ? undefined : ctx.records.get(castKind, who.group));

export const personOf = (ctx: Reader, id: string): Person => asPerson(ctx, ctx.records.get(castKind, id));

export const conflictsOnStage = (ctx: Reader): Conflict[] =>
  ctx.records.referring(conflictKind, onStage(ctx).id);

/** Whoever `input` names is read too. */
export function readState(ctx: Reader & Pick<Writer, 'secretsHidden'>, input?: object): State {
  const [scene, conflicts] = [onStage(ctx), conflictsOnStage(ctx)];
  const involved = conflicts.flatMap(({ commitments }) =>
    commitments.flatMap(({ actor, target, outcome }) => [actor, target, outcome?.blow?.victim]),
  );
  const cast = withFamilies(ctx, [...scene.cast, ...involved, ...textsIn(input)]);
  const { secretsHidden } = ctx;
  return { rules: rulesIn(ctx), scene: scene.id, queue: scene.cast, cast, conflicts, secretsHidden };
}

export const storage: StateAccess<State, Played> = {
  read: readState,
  write(ctx, was, now) {
    storeSheets(ctx, was.cast, now.cast);
    storeChanges(ctx, conflictKind, was.conflicts, now.conflicts);
  },
  tell: (ctx, { events }, was) => events.forEach((event) => tellAll(ctx, linesOf(was, event))),
};

/** Numbers a group's unnamed heads, so that each has a sheet to be wounded on. */
export function muster(ctx: Writer, group: CastMember): void {
  if (group.kind !== 'group') return;
  const names = membersOf(ctx, group).map(({ name }) => name);
  if (names.length < group.count && group.count > MOST_HEADS) {
    throw new Refusal(
      'too-large',
      `${withPairedMarks(group.name)} has ${group.count} heads, and a group can keep wounds for ${MOST_HEADS}. Split off those who fight.`,
    );
  }
  for (let number = 1; names.length < group.count; number++) {
    const name = `${withPairedMarks(group.name.slice(0, 190))} #${number}`;
    if (names.some((other) => sameName(other, name))) continue;
    names.push(name);
    ctx.records.add(castKind, { name, kind: 'npc', group: group.id, archived: group.archived });
  }
}
