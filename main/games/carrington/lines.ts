import type { KeptRoll } from '#shared/games/carrington/records';
import { ASPECTS, rankName } from '#shared/games/carrington/terms';
import type { Named } from '#shared/records';
import type { Wording } from '#shared/table/log';
import { present } from '#shared/words';
import { castLine, doneBy, type Line } from '../../core/tell';
import { houseNote } from '../../rules/tables';
import { mostDread } from './rules/growth';
import { gradeName, houseOf, isExtreme, judge, type Result, type Verdict } from './rules/ladder';
import { type Blow, characterIn, type Event, type State } from './rules/state';

/** As it is said: `Great defeat: 2 Stress each`. */
export const verdictOn = ({ targets }: KeptRoll, { best, stress }: Verdict) =>
  gradeName(best.grade) + (stress > 0 ? `: ${stress} Stress${targets.length > 1 ? ' each' : ''}` : '');

/** Where a target now stands. */
function stepOf({ target: { kind, name, marked, boxes }, stress, effect }: Blow): string {
  const [label, reached] = [kind === 'shield' ? `${name}, shield` : name, marked + stress];
  if (kind === 'goal') return `${name}: ${Math.min(reached, boxes + 1)} of ${boxes + 1}`;
  if (effect === 'holds') return `${label}: ${reached} of ${boxes} Stress`;
  return `${label}: ${reached} Stress, past ${kind === 'character' ? 'their' : 'its'} ${boxes}`;
}

/** A Condition has a line of its own. A character's is told in the recap once the GM has worded it. */
function conditionLines({ target, effect, condition, body }: Blow, gmOnly = false): Line[] {
  if (effect === 'holds') return [];
  const { name, kind } = target;
  const text = {
    achieved: 'Achieved',
    shieldGone: `${name} loses its shield${body ? `, and has ${body} Stress` : ''}`,
    condition,
    takenOut: `${name} Taken Out${kind === 'character' ? ', with no slot left' : ''}`,
  }[effect];
  const outcome = { text, tone: kind === 'character' || kind === 'thing' ? 'bad' : 'good' } as const;
  const [title, notable] = [kind === 'goal' ? 'Goal' : 'Condition', effect !== 'condition' || undefined];
  return [castLine(target, title, { outcome, notable, gmOnly })];
}

function diceWording(state: State, roll: KeptRoll, result: Result): Wording & { steps: string[] } {
  const { aspectBonus, perRank } = state.rules.rolls;
  const { kind, against, thing, difficulty } = roll;
  const { ability, abilityName, aspects, powers, dice, grade } = result;
  const legendary = powers.find(({ effect }) => effect === 'legendary');
  const [{ name, sheet }, [first, second]] = [characterIn(state, result.who), dice];
  const [title, link] = kind === 'action' ? ['Taking Action', ':'] : ['Being Attacked', ' by'];
  const extreme = grade > 0 ? 'The highest dice, with Fair or better' : 'The lowest dice, with Fair or worse';
  return {
    actor: name,
    title: [title, against && `${link} ${against.name}`, thing && `, defending ${thing}`].join(''),
    dice,
    modifiers: [
      { by: ability, from: `${rankName(ability)} ${abilityName}` },
      ...aspects.map((key) => ({ by: aspectBonus, from: sheet[key] || ASPECTS[key] })),
      ...powers.flatMap(({ name: from, effect }) =>
        effect === 'bonus' ? { by: state.rules.growth.powerBonus, from } : [],
      ),
      ...(difficulty === 0
        ? []
        : [{ by: 0 - difficulty * perRank, from: `against ${rankName(difficulty)}` }]),
    ],
    total: result.result,
    steps: [
      ...(first?.sides === 6 && second ? [`The dice are ${first.face} − ${second.face}`] : []),
      ...(isExtreme(grade) ? [legendary ? `By a Power: ${legendary.name}` : extreme] : []),
    ],
  };
}

/** First any roll that is set aside, then the one that counts, then any Conditions. */
function rollLines(state: State, { roll, verdict, blows, replaces }: Event & { kind: 'rolled' }): Line[] {
  const [{ rules }, { best, results }] = [state, verdict];
  const about = [roll.against?.id, ...results.map(({ who }) => who), ...roll.targets];
  const setAside = results
    .filter((one) => one !== best)
    .map((other): Line => {
      const outcome = { text: `${gradeName(other.grade)}, set aside`, tone: 'mixed' } as const;
      return ['roll', { ...diceWording(state, roll, other), about, outcome }];
    });
  const line = diceWording(state, roll, best);
  line.outcome = { text: verdictOn(roll, verdict), tone: best.grade >= 0 ? 'good' : 'bad' };
  if (replaces) {
    const aspectsIn = ({ hands }: KeptRoll) => hands.flatMap(({ aspects }) => aspects).length;
    const what = aspectsIn(roll) > aspectsIn(replaces) ? 'aspect' : 'Power';
    line.steps.push(`Before the ${what}: ${verdictOn(replaces, judge(replaces, rules))}`);
  }
  if (results.length > 1) line.steps.push('Helping: the better result counts');
  if (roll.kind === 'action' && best.grade < 0 && roll.against) line.steps.push('No progress, and no harm');
  const house = [...houseOf(roll, best.grade, rules), ...blows.flatMap((blow) => blow.house)];
  line.steps.push(...blows.map(stepOf), ...houseNote(house));
  // The players can see Stress land on what is in sight, whoever dealt it.
  const seen = blows.filter(({ target }) => !target.concealed);
  const landed = { about: seen.map(({ target }) => target), title: 'Stress', steps: seen.map(stepOf) };
  const counted: Line = ['roll', { ...line, about }, ...(seen.length > 0 ? [landed] : [])];
  return [...setAside, counted, ...blows.flatMap((blow) => conditionLines(blow))];
}

const LAST_WORDS = {
  retired: 'retires, with nothing left to master',
  apotheosis: 'undergoes Apotheosis',
  monster: 'becomes a Monster',
};

/** A turning point, which the recap tells in these words after their name. */
const news = ({ name }: Named, words: string, tone: 'good' | 'mixed' | 'bad') => ({
  outcome: { text: `${name} ${words}`, tone },
  notable: true,
});

function growthLines({ rules }: State, { who, how, by }: Event & { kind: 'grew' }): Line[] {
  const { sheet } = who;
  const told = (title: string, more?: Partial<Wording>) => [castLine(who, title, more)];
  const paid = { steps: [`${by} XP spent, and ${sheet.xp} left`] };
  switch (how) {
    case 'xp':
      return by > 0 ? told(`Earns ${by} XP, and has ${sheet.xp}`) : [];
    case 'advance':
      return told('Buys an Advance', paid);
    case 'rank':
      return told('Buys an Advance', {
        ...paid,
        ...news(who, `rises to ${rankName(sheet.abilityRank)}`, 'good'),
      });
    case 'dread':
      if (by === 0) return [];
      if (sheet.dread < mostDread(sheet, rules)) return told(`Dread rises to ${sheet.dread}`);
      return told(`Dread rises to ${sheet.dread}`, news(who, 'is full of Dread', 'bad'));
    case 'manifestation': {
      const words = `has a Manifestation, and rises to ${rankName(sheet.eldritchRank)} Eldritch Rank`;
      const steps = houseNote(rules.growth.house('needsFullDread', 'dreadLeft'));
      return told('Manifestation', { ...news(who, words, 'mixed'), steps });
    }
    case 'ending':
      if (!sheet.ending) return [];
      return told('Ending', news(who, LAST_WORDS[sheet.ending], sheet.ending === 'monster' ? 'bad' : 'good'));
  }
}

/** What the log says of something that happened. The table itself tells whose turn it is. */
export function linesOf(state: State, event: Event): Line[] {
  if (event.kind === 'rolled') return rollLines(state, event);
  if (event.kind === 'inflicted') {
    const { target, stress, house } = event.blow;
    const gmOnly = target.kind === 'goal' ? target.concealed : !state.queue.includes(target.id);
    const steps = [stepOf(event.blow), ...houseNote(house)];
    const line = { ...doneBy(target), title: `${stress} Stress, with no roll`, steps };
    return [['ruling', { ...line, gmOnly }], ...conditionLines(event.blow, gmOnly)];
  }
  switch (event.kind) {
    case 'picked':
    case 'acted':
      return [];
    case 'helped': {
      const steps = houseNote(state.rules.conflicts.house('helpingIsTurn'));
      return [castLine(event.who, 'Helps, as their turn', { steps })];
    }
    case 'grew':
      return growthLines(state, event);
    case 'settled': {
      const { takenOut, conditions } = event.who.sheet;
      const words = `${takenOut ? 'is Taken Out' : 'fights on'}: ${conditions.at(-1) ?? 'Hurt'}`;
      return [castLine(event.who, 'Condition', news(event.who, words, takenOut ? 'bad' : 'mixed'))];
    }
    case 'recovered': {
      const { stress, takenOut } = event.who.sheet;
      const changes = present([stress > 0 && `Stress: ${stress} → 0`, takenOut && 'No longer Taken Out']);
      return [castLine(event.who, 'Recovers', { text: changes.join('. ') })];
    }
    case 'fled': {
      const gmOnly = !state.queue.includes(event.who.id);
      return [castLine(event.who, 'Monster', { ...news(event.who, 'flees', 'mixed'), gmOnly })];
    }
    case 'returned': {
      const [{ who, renewed, onStage }, { monsters }] = [event, state.rules];
      const words = `returns ${who.sheet.shieldGone ? 'without' : 'with'} its shield`;
      const line = { ...doneBy(who), title: 'Monster', ...news(who, words, 'bad') };
      const used = [
        `Recovery ${who.sheet.recoveries} of ${monsters.recoveries}`,
        ...houseNote(monsters.house('recoveries', 'heals')),
      ];
      return [['cast', { ...line, steps: renewed ? used : [], gmOnly: true }, { ...line, gmOnly: !onStage }]];
    }
  }
}
