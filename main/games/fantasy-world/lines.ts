import type { GrowthOption } from '#shared/games/fantasy-world/inputs';
import * as terms from '#shared/games/fantasy-world/terms';
import type { Rolled } from '#shared/games/fantasy-world/views';
import { describeMark, optionLabel, signOf } from '#shared/games/fantasy-world/wording';
import type { Modifier } from '#shared/table/dice';
import { around, isAllSecret, publicText, withPairedMarks } from '#shared/text/secrets';
import { capital, present } from '#shared/words';
import { cutSecrets } from '../../core/gate/cut';
import { castLine, doneBy, type Line, type Telling } from '../../core/tell';
import { moveIn } from './rules/attempt';
import { publicMark } from './rules/dice';
import type { Event, Person, State, Steps } from './rules/state';

/** Puts what happened into words. Where a line may be the GM's alone, plainer ones for the players follow it. */

type Happened<Kind> = Extract<Event, { kind: Kind }>;

const BRINK = { pc: 'Time for the Epilogue', npc: 'At death’s door', group: 'Ready to rout' };
const DEEDS = {
  heal: 'tends a wound',
  hardiness: 'regains 1 HP',
  watch: 'keeps Watch',
  prepare: 'makes, mends or prepares',
};
const LEGS = {
  safe: 'A safe road, and an easy arrival.',
  perilous: 'By a perilous route.',
  vague: 'On vague directions.',
  roll: 'All go on.',
  arrival: 'They arrive.',
  reaction: 'All stay.',
  rest: 'The vote is split, so they stop to rest.',
};

function changesBetween(was: Person, now: Person): string[] {
  const [before, after] = [was.sheet, now.sheet];
  const amounts = (name: string, from?: terms.Amount | null, to?: terms.Amount | null) =>
    !!from && !!to && from !== to && `${name}: ${terms.AMOUNT_NAMES[from]} → ${terms.AMOUNT_NAMES[to]}`;
  return present([
    after.xp !== before.xp &&
      (after.xp > before.xp ? `+${after.xp - before.xp} XP` : `${before.xp - after.xp} XP spent`),
    after.hp < before.hp && `${before.hp - after.hp} HP spent`,
    after.growth > before.growth && `+${after.growth - before.growth} Growth`,
    after.taint > before.taint && `Now [${terms.TAINTS[after.taint] ?? ''}]`,
    amounts('Supplies', before.supplies, after.supplies),
    ...after.gear.map(({ name, amount }, place) => amounts(name, before.gear[place]?.amount, amount)),
    ...after.marks.filter(({ id }) => !before.marks.some((mark) => mark.id === id)).map(describeMark),
    ...after.harm.filter((box) => !before.harm.includes(box)).map((box) => terms.boxName(box, now)),
    ...now.tags.filter((tag) => !was.tags.includes(tag)).map((tag) => around('Tagged [', tag, ']')),
    ...was.tags.filter((tag) => !now.tags.includes(tag)).map((tag) => around('No longer [', tag, ']')),
    after.fate === 'brink' && before.fate === null && BRINK[now.kind],
  ]);
}

/** What each step did to someone's sheet and Tags. */
const changes = (steps: Steps) => steps.flatMap((now, place) => changesBetween(steps[place - 1] ?? now, now));

/** Of something that is the GM's, the players are told only what it did to the sheet in front of them. */
const onSheet = (steps: Steps): Telling[] =>
  changes(steps).length > 0 ? [{ ...doneBy(steps[0]), title: changes(steps).join('. ') }] : [];

function rollOf(title: string, { dice, edge, total, tier }: Rolled, modifiers: Modifier[]) {
  if (total === null) return { title };
  const outcome = { text: terms.TIER_NAMES[tier], tone: terms.TIER_TONES[tier] };
  const edged = edge ? `${title}, ${edge === 'advantage' ? 'with' : 'at'} ${capital(edge)}` : title;
  return { title: edged, dice, modifiers, total, outcome };
}

/** What was done to others than `who` goes under their names. */
const changesTo = (who: Person, affected: Steps[]) =>
  affected.flatMap((one) =>
    changes(one).map((change) => (one[0].id === who.id ? change : `${one[0].name}: ${change}`)),
  );

function moved({ rules }: State, event: Happened<'moved'>): Line {
  const { steps, affected, rolled, preview, taken, aside, target, drawsOn } = event;
  const [who, paid = who] = steps;
  const { move, marks, modifiers, sizes } = preview;
  const isFull = rolled.tier === 'snag' && paid.sheet.xp + rules.xp.snag > rules.xp.cap;
  const line = (worded: (source: string) => string) => ({
    ...doneBy(who, target, move.record, ...drawsOn),
    ...rollOf(target ? `${move.name} against ${target.name}` : move.name, rolled, modifiers),
    ...(sizes?.won && { text: 'It needs no roll: they cannot stand against such numbers.', notable: true }),
    steps: present([
      ...taken.flatMap(({ edge, bonus, text }) => (edge || bonus ? [] : text)),
      marks
        .flatMap(({ kind, source }) => (worded(source) ? `${signOf(kind)} ${worded(source)}` : []))
        .join(', '),
      ...changes(steps),
      ...changesTo(who, affected),
      isFull && 'XP is full',
      !!move.hold && !aside && `Hold ${move.hold[rolled.tier]}`,
    ]),
  });
  return [
    'roll',
    { ...line(withPairedMarks), gmOnly: true },
    line(publicText),
    ...[steps, ...affected].flatMap(onSheet),
  ];
}

function harmed({ steps, from, view, drawsOn }: Happened<'harmed'>): Line {
  const [who, { level, boxes, shares }] = [steps[0], view];
  const names = boxes.map((box) => terms.boxName(box, who));
  const follows = changes(steps).filter((change) => !names.includes(change) && !change.endsWith('HP spent'));
  // Harm is a turning point if it is Deadly, or leaves a mark for good. For a group, that box is a retreat.
  const notable = boxes.some((box) => box === 'S4' || terms.levelOfBox(box) === 'deadly') || undefined;
  const bare: Telling = {
    ...doneBy(who),
    notable,
    title: 'Harm',
    text: names.map((name) => `${name}.`).join(' ') || undefined,
    outcome:
      level === 'none'
        ? { text: 'No harm', tone: 'good' }
        : { text: `${terms.levelName(level)} harm`, tone: 'bad' },
    steps: follows,
  };
  const title = from ? `Harm from ${from.name}` : 'Harm';
  const full = {
    ...bare,
    ...doneBy(who, from, shares, ...drawsOn),
    title,
    steps: [view.steps.join(' → '), ...follows],
  };
  // The players can see harm land on someone in sight, whoever dealt it.
  return level === 'none' ? ['cast', full] : ['cast', full, bare];
}

function epilogue({ moves }: State, { steps, rolled, prices, paid, priest }: Happened<'epilogue'>): Line {
  const [who, { shift, loseOption = -1 }] = [steps[0], prices];
  const lost = who.sheet.options[loseOption];
  const fate = {
    ...doneBy(who),
    notable: true,
    title: 'Epilogue',
    text: rolled.tier === 'snag' ? 'Dies.' : 'Lives.',
    steps: present([
      lost && around('Loses ', optionLabel(lost, moves)),
      shift && `A point of ${capital(shift.from)} goes to ${capital(shift.to)}`,
      ...changes(steps),
    ]),
  };
  return [
    'roll',
    { ...fate, ...doneBy(who, priest), ...rollOf(fate.title, rolled, [{ by: paid, from: 'prices paid' }]) },
    fate,
  ];
}

/** The record of the move that an option gives, if it has one. */
const recordOf = (state: State, option?: GrowthOption) => option?.move && moveIn(state, option.move).record;

function reviewed(state: State, { was, now, review }: Happened<'reviewed'>): Line {
  const { issue, doubt, buyMarks, option } = review;
  const account = (before: Person['sheet'], after: Person['sheet']) => {
    const parts = present([
      issue !== 'none' && `Issue ${terms.AWARDS.issue[issue].name}`,
      doubt !== 'none' && `Doubt ${terms.AWARDS.doubt[doubt].name}`,
      review.memorable && 'a memorable moment',
      review.bond && 'a Bond scene',
      review.bloodOrKin && 'Blood or Kin',
      buyMarks > 0 && `${buyMarks} Growth bought with XP`,
      ...(['issue', 'doubt'] as const).map((key) => {
        const [old, fresh] = [withPairedMarks(before[key]), withPairedMarks(after[key])];
        return fresh !== old && `${capital(key)} was “${old}”, and is now “${fresh}”`;
      }),
    ]);
    return present([parts.join('; ')]);
  };
  const figures = `XP ${was.sheet.xp} → ${now.sheet.xp}. Growth ${was.sheet.growth} → ${now.sheet.growth}.`;
  const text = option ? `${figures} Takes ${optionLabel(option, state.moves)}.` : figures;
  // To the players, an Issue whose secret alone has changed is the same Issue.
  const seen = {
    ...doneBy(was),
    title: 'End of Session',
    steps: account(cutSecrets(was.sheet), cutSecrets(now.sheet)),
  };
  const notable = option && true;
  const whole = { ...seen, notable, text, steps: account(was.sheet, now.sheet), gmOnly: true };
  return [
    'cast',
    whole,
    { ...seen, ...doneBy(was, recordOf(state, option)), notable, text },
    { ...seen, text: figures },
  ];
}

export function linesOf(state: State, event: Event): Line {
  switch (event.kind) {
    case 'moved':
      return moved(state, event);
    case 'harmed':
      return harmed(event);
    case 'epilogue':
      return epilogue(state, event);
    case 'reviewed':
      return reviewed(state, event);
    case 'chose': {
      const { who, move, choice, last, affected } = event;
      const subjects = [last.target, move.record, ...(last.drawsOn ?? []), ...affected.map(([one]) => one)];
      const foe = state.cast.get(last.target ?? '');
      const won = choice.won && { text: `${choice.won}${foe ? ` against ${foe.name}` : ''}.`, notable: true };
      const steps = changesTo(who, affected);
      return [
        'cast',
        { ...doneBy(who, ...subjects), title: `${move.name}: ${choice.text}`, steps, ...won },
        ...affected.flatMap(onSheet),
      ];
    }
    case 'marked':
    case 'unmarked': {
      const [{ who, mark }, seen] = [event, publicMark(event.mark)];
      const worded = (text: string) =>
        event.kind === 'marked'
          ? { ...doneBy(who), title: text }
          : { ...doneBy(who), title: 'Set by hand', text: `${text} ends` };
      const plainer = seen ? [worded(describeMark(cutSecrets(seen)))] : [];
      return [
        event.kind === 'marked' ? 'cast' : 'ruling',
        { ...worded(describeMark(mark)), gmOnly: true },
        ...plainer,
      ];
    }
    case 'changed': {
      const [[was, now], text] = [event.steps, changes(event.steps).join('. ')];
      const gmOnly = now?.sheet.gear.some((item) => !was.sheet.gear.includes(item) && isAllSecret(item.name));
      return castLine(was, event.cause ?? text, { gmOnly, text: event.cause && text });
    }
    case 'spentHold': {
      const { who, move, left } = event;
      return ['cast', { ...doneBy(who, move.record), title: `Spends a hold of ${move.name}: ${left} left` }];
    }
    case 'acted': {
      const title = event.edge ? `Acts with ${capital(event.edge)}` : 'Acts: the marks cancel out';
      const gmOnly = !event.who.sheet.marks.some(publicMark);
      return ['cast', { ...doneBy(event.who, ...event.drawsOn), gmOnly, title }];
    }
    case 'healed': {
      const [{ name, had, needs }, { steps, units }] = [event.ailment, event];
      const text = `${name}: ${had + units < needs ? `${had + units} of ${needs} HU` : 'healed'}`;
      return castLine(steps[0], `Healing, ${units} HU`, { text, steps: changes(steps) });
    }
    case 'settled': {
      const fall = event.who.kind === 'group' ? 'Routed' : 'Dies';
      return castLine(event.who, event.falls ? fall : 'Holds on', { notable: true });
    }
    case 'rested': {
      const deeds = present([
        ...event.utilities.map(({ utility }) => DEEDS[utility]),
        event.bond && 'plays a Bond scene',
      ]);
      const title = present(['Rests', deeds.join(', ')]).join(': ');
      return castLine(event.steps[0], title, { steps: changes(event.steps) });
    }
    case 'watched':
      return [
        'roll',
        { about: event.resting, ...rollOf('Long Rest', event.rolled, [{ by: event.watch, from: 'Watch' }]) },
      ];
    case 'journey':
      return ['round', { about: [], title: 'Journey', text: LEGS[event.leg] }];
    case 'grew': {
      const { who, option } = event;
      const text = optionLabel(option, state.moves);
      return ['cast', { ...doneBy(who, recordOf(state, option)), title: 'Growth', notable: true, text }];
    }
  }
}
