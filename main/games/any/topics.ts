import type { Band, Condition, Rest, RuleRoll, Ruleset } from '#shared/games/any/ruleset';
import { ENDINGS, ORDERS, wordsFor } from '#shared/games/any/terms';
import type { RuleTopic } from '#shared/table/topics';
import { capital, counted, listed, withMinus } from '#shared/words';
import { effectInWords } from './lines';
import { hasRange } from './rules/rolls';

/** A ruleset in words, for the search of the rules and for paper. */

const paragraphs = (...lines: (string | false)[]) => lines.filter(Boolean).join('\n');

function rangeOf({ from, to }: Band): string {
  if (from === null) return to === null ? 'anything' : `${withMinus(to)} or less`;
  if (to === null) return `${withMinus(from)} or more`;
  return from === to ? withMinus(from) : `${withMinus(from)} to ${withMinus(to)}`;
}

function bandInWords(band: Band): string {
  const face =
    band.face !== null &&
    `${band.times > 1 ? `${band.times} dice show` : 'a die shows'} ${withMinus(band.face)}`;
  return `${capital(band.name)}: ${[hasRange(band) && rangeOf(band), face].filter(Boolean).join(', or ')}.`;
}

function rollTopic({ name, text, dice, whenNone, reads, target, bands, ways }: RuleRoll): RuleTopic {
  const reading = { total: '', margin: `, less ${target || 0}`, highest: ', and take the highest die' }[
    reads
  ];
  return {
    title: capital(name),
    text: paragraphs(
      `Roll ${dice}${reading}.${whenNone && ` With no dice, roll ${whenNone}.`}`,
      text,
      ...bands.map(bandInWords),
      ...ways.map((way) => `${capital(way.name)}: ${way.dice}.`),
    ),
  };
}

function conditionTopic({ rolls }: Ruleset, { name, text, effects, ends, rounds }: Condition): RuleTopic {
  const changes = effects
    .filter(({ by, way }) => by || way)
    .map((effect) => {
      const roll = rolls.find(({ key }) => key === effect.roll)?.name;
      return `${effect.against ? 'Attacks on them' : roll ? `Their ${roll}` : 'Every roll of theirs'}: ${effectInWords(effect)}.`;
    });
  const end = ends === 'rounds' ? `after ${counted(rounds, 'round')}` : wordsFor(ENDINGS, ends).toLowerCase();
  return { title: name, text: paragraphs(text, ...changes, `It ends ${end}.`) };
}

const fieldName = ({ fields }: Ruleset, key: string) => fields.find((one) => one.key === key)?.name ?? '';

function restTopic(ruleset: Ruleset, { name, refills, endsConditions }: Rest): RuleTopic {
  const parts = refills.map(({ field, by }) => `${by || 'all'} of ${fieldName(ruleset, field)}`);
  return {
    title: name,
    text: paragraphs(
      parts.length > 0 && `It gives back ${listed(parts)}.`,
      endsConditions && 'It ends all conditions.',
    ),
  };
}

function fightTopic(ruleset: Ruleset): RuleTopic {
  const { attack, order, rolls } = ruleset;
  const rollName = (key: string | null) => rolls.find((one) => one.key === key)?.name;
  const rolled = `${order.dice || 'd20'}, ${order.lowestFirst ? 'lowest' : 'highest'} first${order.eachRound ? ', each round' : ''}`;
  const tracks = attack.tracks.map(({ field, out, save }) => {
    const notes = [
      save !== null && `roll ${rollName(save)} to stay up`,
      out !== 'up' && `${out} at its end`,
    ].filter(Boolean);
    return fieldName(ruleset, field) + (notes.length > 0 ? ` (${notes.join('; ')})` : '');
  });
  return {
    title: 'Fights',
    text: paragraphs(
      `Order: ${order.kind === 'initiative' ? rolled : wordsFor(ORDERS, order.kind).toLowerCase()}.`,
      `To hit: ${attack.roll === null ? 'no roll' : `roll ${rollName(attack.roll)}${attack.defence && ` against ${attack.defence}`}`}.`,
      tracks.length > 0 &&
        `Damage: ${attack.addsMargin ? 'with the margin added, ' : ''}${attack.soak && `less ${attack.soak}, `}it comes off ${tracks.join(', then ')}.`,
    ),
  };
}

export const topicsOf = (ruleset: Ruleset): RuleTopic[] => [
  ...ruleset.rolls.map(rollTopic),
  fightTopic(ruleset),
  ...ruleset.conditions.map((condition) => conditionTopic(ruleset, condition)),
  ...ruleset.rests.map((rest) => restTopic(ruleset, rest)),
];
