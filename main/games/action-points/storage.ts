import { fightKind, timeKind } from '#shared/games/action-points/schemas';
import { creatureFields } from '#shared/games/action-points/sheet';
import type { Creature } from '#shared/games/action-points/views';
import { castKind, type CastMember } from '#shared/table/cast';
import type { Reader, Writer } from '../../core/context';
import { headsOf, someoneCalled, withRecord } from '../../core/heads';
import { knownTurn } from '../../core/known-turn';
import { ruleEdits } from '../../core/rule-table';
import { onStage } from '../../core/stage';
import { tell, tellAll } from '../../core/tell';
import { collectObjections } from '../../rules/forbid';
import { writeSheet } from '../../table/cast/sheets';
import { playWith } from '../../table/rules/playing';
import { asShown } from '../../table/spotlight/in-sight';
import { restartRounds } from '../../table/spotlight/queue';
import { fightBegins, linesOf } from './lines';
import { creatureFrom } from './rules/creature';
import { Encounter } from './rules/encounter';
import { AP_PER_SECOND } from './rules/fighter';
import { Rulebook } from './rules/rulebook';
import type { State } from './rules/state';
import { allTemplates } from './templates';

/** How the state that the rules work on is read from the campaign, and written back. */

/** The fields of a command's input that name creatures or packs, who may be off stage. */
type Naming = Partial<Record<'id' | 'target', string> & Record<'ids' | 'actors' | 'attackers', string[]>>;

const namedIn = ({ id, target, ids = [], actors = [], attackers = [] }: Naming) =>
  [id, target, ...ids, ...actors, ...attackers].filter((one) => one !== undefined);

export const rulesIn = (ctx: Reader) => new Rulebook(ruleEdits(ctx));

/** Someone as a creature, apart from any scene or fight. */
export const asCreature = (ctx: Reader, who: CastMember, rules = rulesIn(ctx)) =>
  creatureFrom(rules, who, who.group ? ctx.records.get(castKind, who.group) : undefined);

const fightOnStage = (ctx: Reader) => ctx.records.referring(fightKind, onStage(ctx).id).at(0);

/** One creature, or all of the pack that it is in. A member acts in its pack's place, unless it has its own. */
function familyOf(ctx: Reader, rules: Rulebook, id: string): Creature[] {
  const [who, queue] = [someoneCalled(ctx, id), onStage(ctx).cast];
  const pack = who.kind === 'group' ? who : who.group ? ctx.records.get(castKind, who.group) : undefined;
  return (pack ? headsOf(ctx, pack) : [who]).map((head, at) => ({
    ...creatureFrom(rules, head, pack),
    slot: [head.id, pack?.id].find((one) => one && queue.includes(one)) ?? null,
    place: pack ? `${pack.id}.${at + 1}` : null,
  }));
}

export function readState(ctx: Reader & Pick<Writer, 'secretsHidden'>, named: string[]): State {
  const [scene, fight, edits] = [onStage(ctx), fightOnStage(ctx), ruleEdits(ctx)];
  const rules = new Rulebook(edits);
  const involved = [
    ...(fight?.blows ?? []).flatMap(({ attacker, target }) => [attacker, target]),
    ...Object.values(fight?.fighters ?? {}).flatMap((one) => [
      one.deferred?.target,
      one.focus?.target,
      ...one.watching,
    ]),
  ];
  const creatures = scene.cast.flatMap((id) => familyOf(ctx, rules, id).filter(({ slot }) => slot === id));
  const isKnown = (id: string) => creatures.some((who) => who.id === id);
  for (const who of creatures) who.fighter = fight?.fighters[who.id] ?? who.fighter;
  for (const id of [...named, ...involved, ...creatures.map(({ sheet }) => sheet.subduer)])
    if (id && !isKnown(id)) creatures.push(...familyOf(ctx, rules, id).filter((who) => !isKnown(who.id)));
  return {
    edits,
    templates: allTemplates(ctx),
    creatures,
    current: onStage(asShown(ctx)).turn.current,
    round: scene.turn.round,
    // A creature can be made into a group, which has no pools to take a hit.
    fight: fight ? { round: fight.round, blows: fight.blows.filter(({ target }) => isKnown(target)) } : null,
    seconds: ctx.records.all(timeKind)[0]?.seconds ?? 0,
    secretsHidden: ctx.secretsHidden,
  };
}

function writeState(ctx: Writer, was: State, { creatures, fight, seconds, current, edits }: State): void {
  const [scene, stored, [clock]] = [onStage(ctx), fightOnStage(ctx), ctx.records.all(timeKind)];
  const fighters = { ...stored?.fighters };
  for (const [at, who] of creatures.entries()) {
    const { sheet, fighter } = was.creatures[at] ?? who;
    if (who.sheet !== sheet) writeSheet(ctx, creatureFields, withRecord(ctx, who.id).id, who.sheet);
    if (who.fighter !== fighter && who.slot !== null) fighters[withRecord(ctx, who.id).id] = who.fighter;
  }
  if (clock && seconds > was.seconds) ctx.records.update(timeKind, clock.id, { seconds });
  else if (seconds > was.seconds) ctx.records.add(timeKind, { seconds });

  if (stored && fight) ctx.records.update(fightKind, stored.id, { ...fight, fighters });
  else if (stored) ctx.records.remove(stored.id);
  else if (fight && current) {
    ctx.records.add(fightKind, { ...fight, fighters, scene: scene.id });
    tell(ctx, ...fightBegins(new Rulebook(edits).peek('time').perTurn));
    restartRounds(ctx, scene, current, [current, ...scene.cast.filter((id) => id !== current)]);
  }
}

/** The house defaults are noted on each roll that has a result or, if there is none, on the last line. */
function tellEvents(ctx: Writer, { events, rules }: Pick<Encounter, 'state' | 'events' | 'rules'>): void {
  const house = rules.house();
  const knownAp = knownTurn(ctx, onStage(ctx)).round * rules.peek('time').perTurn;
  const lines = events.flatMap((event) => linesOf(event, knownAp / AP_PER_SECOND));
  const results = lines.filter(([kind, { dice, outcome }]) => kind === 'roll' && dice && outcome);
  for (const [, gm] of house.length === 0 ? [] : results.length > 0 ? results : lines.slice(-1))
    gm.steps = [...(gm.steps ?? []), ...house];
  tellAll(ctx, lines);
}

export const { play, playing } = playWith({
  read(ctx, input) {
    // Whoever is named may come to be referred to, and so needs a record first.
    for (const id of namedIn(input))
      for (const who of familyOf(ctx, new Rulebook(), id)) withRecord(ctx, who.id);
    return readState(ctx, namedIn(input));
  },
  write: writeState,
  tell: tellEvents,
});

/** A copy of the state for a read to work on. What the rules forbid is listed in `problems`, and stops nothing. */
export function trial(ctx: Reader, input: Naming = {}): { play: Encounter; problems: string[] } {
  const { problems, forbid } = collectObjections();
  const unused = (): never => {
    throw new Error('A read cannot roll dice or make an id.');
  };
  return {
    play: new Encounter(readState(ctx, namedIn(input)), { forbid, roll: unused, newId: unused }),
    problems,
  };
}
