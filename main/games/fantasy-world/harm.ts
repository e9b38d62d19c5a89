import type { Blows } from '#shared/games/fantasy-world/inputs';
import { npcSheet } from '#shared/games/fantasy-world/sheets';
import { type Box, BOXES, boxName, type Level } from '#shared/games/fantasy-world/terms';
import type { BlowView } from '#shared/games/fantasy-world/views';
import type { CastMember } from '#shared/table/cast';
import { capital } from '#shared/words';
import type { Reader, Writer } from '../../core/context';
import { castOnStage, onStage } from '../../core/stage';
import { tell, type Telling } from '../../core/tell';
import { Refusal } from '../../errors/refusal';
import { enforceRules, setByHand } from '../../table/rules/rulings';
import { asShown } from '../../table/spotlight/in-sight';
import { leave } from '../../table/spotlight/queue';
import type { Handles } from './handles';
import { effectsOf, isHopeless, levelName, marking, rank, sizeGap, soak, weigh } from './harm-rules';
import { heal, withoutHealing } from './healing';
import { addTag, bodyOf, checkOnce, patch, person, say, sheetOf } from './people';
import { actsAt, amendResult, faceOff, groupLedBy, groupsLedBy, situation } from './situation';

type Blow = Blows[number];
const NO_BLOW = { terrible: 0, little: 0, immune: false, ignoreTemp: false, hardiness: 0, boxes: [] };

function weighBlow(ctx: Reader, blow: Blow, level: Level) {
  const theirs = blow.targetSize ?? actsAt(ctx, person(ctx, blow.target));
  const mine = blow.attackerSize ?? (blow.from ? actsAt(ctx, person(ctx, blow.from)) : theirs);
  const gap = sizeGap(mine, theirs);
  return { ...weigh({ ...blow, level, gap }), hopeless: isHopeless(gap) };
}

/** A leader who is hit along with their group is harmed once, by the worse of the two. */
function levelFor(ctx: Reader, blow: Blow, all: Blows) {
  const who = person(ctx, blow.target);
  const group = groupLedBy(ctx, who);
  const onGroup = all.find(({ target }) => target === group?.id);
  const own = blow.level && weighBlow(ctx, blow, blow.level);
  if (group && onGroup?.level) {
    const { level, hopeless } = weighBlow(ctx, onGroup, onGroup.level);
    if (!own || rank(level) > rank(own.level))
      return { level, hopeless, steps: [`${levelName(level)}, shared with ${group.name}`], shares: group.id };
  }
  if (own) return { ...own, shares: onGroup?.target ?? null };
  throw new Refusal('invalid', `Say what level of harm ${who.name} takes: none, temp, serious or deadly.`);
}

/** The blows, each group's followed by one for every Protagonist who shares it. */
function withLeaders(ctx: Reader, blows: Blows): Blows {
  checkOnce(
    ctx,
    blows.map(({ target }) => target),
    'Give each target one level of harm.',
  );
  const unnamed = castOnStage(ctx).filter(({ id }) => !blows.some(({ target }) => target === id));
  return blows.flatMap((blow) => [
    blow,
    ...unnamed
      .filter((who) => groupLedBy(ctx, who)?.id === blow.target)
      .map(({ id }) => ({ ...NO_BLOW, target: id })),
  ]);
}

function viewOf(ctx: Reader, blow: Blow, all: Blows): BlowView {
  const who = person(ctx, blow.target);
  const before = levelFor(ctx, blow, all);
  const spare = who.kind === 'pc' ? Math.min(sheetOf(who).hp, rank(before.level)) : 0;
  const spent = Math.min(blow.hardiness, rank(before.level));
  const level = soak(before.level, spent);
  const effects = effectsOf(level).filter((effect) => !(blow.ignoreTemp && effect === 'temp'));
  const { moved, ...boxes } = marking(effects, bodyOf(who).harm, blow.boxes);
  const steps = [
    ...before.steps,
    ...(spent > 0 ? [`${levelName(level)} (${spent} HP spent)`] : []),
    ...(blow.ignoreTemp && level !== 'none' ? ['Temp effect ignored'] : []),
    ...moved,
    ...(boxes.overflow ? ['No box is left'] : []),
  ];
  return { ...before, ...boxes, target: who.id, level, spare, steps };
}

/** Marks boxes, and gives what follows from them. */
export function markBoxes(ctx: Writer, who: CastMember, boxes: Box[], overflow: boolean): string[] {
  const { harm, fate } = bodyOf(who);
  const brink = overflow || boxes.includes('D3');
  patch(ctx, who.id, {
    harm: BOXES.filter((box) => harm.includes(box) || boxes.includes(box)),
    fate: fate ?? (brink ? 'brink' : null),
  });
  return [
    ...(boxes.includes('S4') && who.kind !== 'group' ? [addTag(ctx, who.id, 'ruined eye or ear')] : []),
    ...(brink
      ? [{ pc: 'Time for the Epilogue', npc: 'At death’s door', group: 'Ready to rout' }[who.kind]]
      : []),
  ];
}

function checkPicks(who: CastMember, blow: Blow, { boxes, wanted, level }: BlowView): void {
  const stray = blow.boxes.find((box, index) => !boxes.includes(box) || blow.boxes.indexOf(box) < index);
  if (stray) {
    const why = bodyOf(who).harm.includes(stray)
      ? 'is already marked. Pick another box that fits, or a worse one'
      : `is one box too many, or too mild, for ${level === 'none' ? 'no' : capital(level)} harm. Leave it out`;
    throw new Refusal('refused', `“${boxName(stray, who)}” on ${who.name} ${why}.`);
  }
  if (wanted.length === 0) return;
  const some = wanted.map((one) => `a ${capital(one)} box`).join(' and ');
  throw new Refusal('refused', `${who.name} takes ${capital(level)} harm. Pick ${some} for them, or worse.`);
}

/** `weighed` is the reader that the view was worked out from. */
function suffer(ctx: Writer, weighed: Reader, blow: Blow, view: BlowView): void {
  const who = person(ctx, blow.target);
  const from = blow.from === undefined ? undefined : person(ctx, blow.from);
  const spent = Math.min(blow.hardiness, view.spare);
  if (spent > 0) patch(ctx, who.id, { hp: sheetOf(who).hp - spent });
  if (from && blow.level && !blow.immune) patch(ctx, from.id, { deals: blow.level });
  if (from) faceOff(ctx, who.id, from.id);
  const follows = markBoxes(ctx, who, view.boxes, view.overflow);
  const bare: Telling = {
    about: [who],
    actor: who.name,
    title: 'Harm',
    text: view.boxes.map((box) => `${boxName(box, who)}.`).join(' ') || undefined,
    outcome: {
      text: view.level === 'none' ? 'No harm' : `${capital(view.level)} harm`,
      tone: view.level === 'none' ? 'good' : 'bad',
    },
    steps: follows,
  };
  const full = {
    ...bare,
    about: [who, from, view.shares, ...(from ? groupsLedBy(weighed, who, from) : [])],
    title: from ? `Harm from ${from.name}` : 'Harm',
    steps: [view.steps.join(' → '), ...follows],
  };
  // The players can see harm land on someone in sight, whoever dealt it.
  tell(ctx, 'cast', full, ...(view.level === 'none' ? [] : [bare]));
}

/** Leaders who were not on the screen to pick their boxes share their group's harm with the first free ones. */
function unseenShares(ctx: Reader, views: BlowView[]) {
  return castOnStage(ctx).flatMap((who) => {
    const shared = views.find(({ target }) => target === groupLedBy(ctx, who)?.id);
    if (!shared || views.some(({ target }) => target === who.id)) return [];
    const blow = { ...NO_BLOW, target: who.id, boxes: [...BOXES] };
    return { blow, view: viewOf(ctx, blow, [{ ...NO_BLOW, target: shared.target, level: shared.level }]) };
  });
}

export const harmHandlers: Handles<'harmLevel' | 'previewHarm' | 'harm' | 'setBox' | 'heal' | 'settle'> = {
  'fantasy-world.harmLevel': (_, { attacker, target, hardiness, ...blow }) => {
    const gap = sizeGap(attacker, target);
    return { level: soak(weigh({ ...blow, gap }).level, hardiness), hopeless: isHopeless(gap) };
  },
  'fantasy-world.previewHarm': (ctx, { blows }) =>
    withLeaders(ctx, blows).map((blow) => viewOf(ctx, blow, blows)),
  'fantasy-world.harm': (ctx, { blows, anyway }) => {
    const [forbid, shown] = [enforceRules(ctx, anyway), asShown(ctx)];
    const all = withLeaders(shown, blows).map((blow) => ({ blow, view: viewOf(shown, blow, blows) }));
    const views = all.map(({ view }) => view);
    for (const { blow, view } of all) {
      const who = person(ctx, blow.target);
      if (blow.hardiness > 0 && who.kind !== 'pc')
        throw new Refusal(
          'refused',
          `Only Protagonists have Hardiness. Give ${who.name} a lower level instead.`,
        );
      if (blow.hardiness > sheetOf(who).hp)
        forbid(`${who.name} has ${sheetOf(who).hp} HP, and cannot spend ${blow.hardiness}. Spend fewer.`);
      checkPicks(who, blow, view);
      if (who.kind === 'npc' && npcSheet.parse(who.sheet).closure && rank(view.level) > 1)
        forbid(`${who.name} is a retired Protagonist. Lasting harm needs their player’s consent.`);
    }
    ctx.action('harm');
    for (const { blow, view } of [...all, ...unseenShares(ctx, views)]) suffer(ctx, shown, blow, view);
    const { last } = situation(asShown(ctx));
    const touched = all.some(({ blow }) => [last?.actor, last?.target].includes(blow.target));
    if (last?.harm === 'owed' && touched) amendResult(ctx, { harm: 'made' });
    return views;
  },
  'fantasy-world.setBox': (ctx, { id, box, marked }) => {
    const who = person(ctx, id);
    const { harm, healing, fate } = bodyOf(who);
    if (harm.includes(box) === marked) return;
    ctx.action(`${boxName(box, who)} on ${who.name}`);
    const follows = marked ? markBoxes(ctx, who, [box], false) : [];
    if (!marked) {
      patch(ctx, id, {
        harm: harm.filter((other) => other !== box),
        healing: withoutHealing(healing, box),
        fate: box === 'D3' ? null : fate,
      });
    }
    const text = [`${boxName(box, who)}: ${marked ? 'marked' : 'cleared'}`, ...follows].join('. ');
    setByHand(ctx, { about: [who], actor: who.name, text });
  },
  'fantasy-world.heal': (ctx, { id, box, units }) => {
    const who = person(ctx, id);
    if (units === 0) throw new Refusal('invalid', 'Give at least one Healing Unit.');
    ctx.action(`healing of ${who.name}`);
    say(ctx, who, { title: `Healing, ${units} HU`, text: heal(ctx, id, box, units) });
  },
  'fantasy-world.settle': (ctx, { id, falls }) => {
    const who = person(ctx, id);
    if (falls && who.kind === 'pc')
      throw new Refusal(
        'refused',
        `${who.name} is a Protagonist, whose death is up to the Epilogue. Make that move.`,
      );
    ctx.action(`fate of ${who.name}`);
    patch(ctx, id, { fate: falls ? 'fallen' : null });
    say(ctx, who, { title: falls ? (who.kind === 'group' ? 'Routed' : 'Dies') : 'Holds on' });
    if (falls) leave(ctx, onStage(ctx).id, who);
  },
};
