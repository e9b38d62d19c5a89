import type { playCommands } from '#shared/games/world-vs-hero/index';
import type { ActionScene, Hand } from '#shared/games/world-vs-hero/records';
import { type Impact, IMPACT_NAMES, IMPACTS, toneOf } from '#shared/games/world-vs-hero/terms';
import { cardFace } from '#shared/table/card-faces';
import { castKind } from '#shared/table/cast';
import type { TableDice } from '#shared/table/dice';
import type { Wording } from '#shared/table/log';
import type { Handlers, Writer } from '../../core/context';
import { Refusal } from '../../core/refusal';
import { parseCard } from '../../table/cards/deck';
import { isSecret } from '../../table/cast/roster';
import { parseDice } from '../../table/dice/parse';
import { rollDice } from '../../table/dice/roll';
import { dieWith } from '../../table/dice/format';
import { expandText } from '../../table/lists/draw';
import { entryNumber } from '../../table/lists/rows';
import { tell } from '../../table/log/old-tell';
import { gathering, referee } from '../../table/rules/rulings';
import { onStage } from '../../table/scenes/stage';
import { join } from '../../table/spotlight/queue';
import { type InPlay, inPlay, isOver, savePlay } from './adventure';
import { type Declaration, declare, type Way } from './declaration';
import {
  canRaise,
  checkInTableau,
  counter,
  levelsFrom,
  raised,
  type Result,
  resultOf,
  resultsOf,
  worldFooting,
} from './impact';
import { handOf, poolOf, withMarkers } from './markers';
import { lightUp } from './staging';
import { rulesIn } from './tables';

function rollFor(ctx: Writer, { rules, potential, bonus }: Declaration, { dice, total }: TableDice): Result {
  if (rules.rolling.dice) {
    const die = parseDice(dieWith(rules.dice[potential]));
    return resultOf(rules, rollDice(die, ctx.roll, { dice, total }).total, bonus);
  }
  if (dice === undefined && total === undefined) return { actual: potential, roll: null };
  throw new Refusal(
    'refused',
    'Dice are switched off, so the Potential Impact stands. Switch them on on the Rules screen.',
  );
}

/** A hero who is allowed a scene with no marker takes one from the fullest hand, so that none is made. */
function spend({ play }: InPlay, { way, pool }: Declaration): Hand[] {
  if (!way.hero || pool) return play.hands;
  const own = handOf(play, way.hero.id);
  const hand = own?.markers ? own : play.hands.toSorted((a, b) => b.markers - a.markers)[0];
  return hand ? withMarkers(play.hands, hand, -1) : play.hands;
}

const LONGEST_TITLE = 160;

/** What the scene was made from, with an entry's dice rolled and its calls followed. */
function told(ctx: Writer, { entry, label }: Way): string {
  const text = entry ? expandText(ctx, label) : label;
  return text.length > LONGEST_TITLE ? `${text.slice(0, LONGEST_TITLE).toWellFormed()}…` : text;
}

export function outcomeOf({
  side,
  actual,
  counters,
}: Pick<ActionScene, 'side' | 'actual' | 'counters'>): NonNullable<Wording['outcome']> {
  return {
    text: IMPACT_NAMES[actual] + (counters ? ', counters' : ''),
    tone: toneOf({ side, actual, counters }),
  };
}

function wordingOf(
  declared: Declaration,
  scene: Omit<ActionScene, 'line'>,
  round: number,
  steps: string[],
): Wording {
  const { rules, potential, bonus } = declared;
  const { roll } = scene;
  const reasons = [...(roll ? [`Potential ${IMPACT_NAMES[potential]}`] : []), ...steps, ...declared.house];
  return {
    actor: scene.by,
    title: scene.from,
    cards: [scene.card, ...scene.using],
    ...(roll && {
      dice: [{ sides: rules.dice[potential], face: roll.face }],
      modifiers: bonus ? [{ by: bonus, from: `round ${round}` }] : [],
      total: roll.total,
    }),
    outcome: outcomeOf(scene),
    text: scene.text || undefined,
    // As one step, so that an export keeps it to one line under the story.
    steps: reasons.length > 0 ? [reasons.join(' · ')] : undefined,
  };
}

type Names = `world-vs-hero.${'impact' | 'preview' | 'play'}`;

export const sceneHandlers: Pick<Handlers<typeof playCommands>, Names> = {
  'world-vs-hero.impact': (ctx, input) => {
    const [card, using, tableau] = [
      parseCard(input.card),
      input.using.map(parseCard),
      input.tableau.map(parseCard),
    ];
    checkInTableau(tableau, card, using);
    const split = input.split.includes(entryNumber(card));
    const footing = worldFooting(rulesIn(ctx), [...new Set(tableau)], card, split);
    const impact = raised(footing, card, using, (why) => {
      throw new Refusal('refused', why);
    });
    const half = cardFace(card).colour === 'red' ? 'R' : 'B';
    return { entry: `${entryNumber(card)}${split ? half : ''}`, impact, canRaise: canRaise(footing) };
  },

  'world-vs-hero.preview': (ctx, input) => {
    const adventure = inPlay(ctx);
    const { play } = adventure;
    const { hero } = declare(ctx, adventure, input, () => undefined).way;
    const own = hero ? (handOf(play, hero.id)?.markers ?? 0) : 0;
    const { problems: objections, forbid } = gathering();
    // The screen asks for the table's agreement on the button that rolls.
    const pool = own === 0 || (input.pool === true && poolOf(play) > 0);
    const declared = declare(ctx, adventure, { ...input, pool }, forbid);
    const { rules, ways, way, potential, bonus, against } = declared;
    const results = resultsOf(rules, potential, bonus);
    const share = (counts: (result: Result) => boolean) => results.filter(counts).length / results.length;
    return {
      side: declared.side,
      openings: ways.map(({ hero, index, ability, label, footing }) => ({
        hero: hero ? { id: hero.id, name: hero.name } : null,
        ability: index,
        label,
        wild: ability?.suit === 'X',
        levels: levelsFrom(footing),
      })),
      chosen: ways.indexOf(way),
      entry: way.entry ?? null,
      canRaise: canRaise(way.footing),
      potential,
      die: rules.rolling.dice ? `d${rules.dice[potential]}${bonus ? `+${bonus}` : ''}` : null,
      odds: Object.fromEntries(
        IMPACTS.map((level) => [level, share(({ actual }) => actual === level)]),
      ) as Record<Impact, number>,
      counter: against ? share((result) => counter(rules, result, against).counters) : null,
      pool: declared.pool,
      eitherMarker: own > 0 && poolOf(play) > 0,
      objections,
      house: declared.house,
    };
  },

  'world-vs-hero.play': (ctx, input) => {
    const adventure = inPlay(ctx);
    const { play } = adventure;
    const forbid = referee(ctx, input.anyway);
    const declared = declare(ctx, adventure, input, forbid);
    const { rules, side, card, using, by, way, potential, against } = declared;
    const wild = way.ability?.suit === 'X';
    if (wild && !input.justification)
      forbid(
        `${way.label} is a Wildsuit, and each use must be justified. Give a line that says why it applies.`,
      );

    const result = rollFor(ctx, declared, input);
    const clash = against && counter(rules, result, against);
    const made = {
      side,
      card,
      using,
      hero: way.hero?.id ?? null,
      by,
      from: told(ctx, way),
      potential,
      ...result,
      counters: clash?.counters ?? false,
      text: input.text ?? '',
      disputes: [],
    };
    const steps = [
      wild && input.justification && `Wildsuit: ${input.justification}`,
      declared.pool && 'A marker from the pool, by agreement',
      clash?.why,
    ].filter((step): step is string => Boolean(step));
    const wording = wordingOf(declared, made, play.round, steps);

    const linked = way.entry?.cast && ctx.records.get(castKind, way.entry.cast.id);
    const unseen = linked && isSecret(ctx, linked);
    const audience =
      way.hero && isSecret(ctx, way.hero)
        ? 'gm'
        : unseen
          ? { ...wording, title: way.entry?.key ?? '' }
          : 'everyone';
    ctx.action('Action Scene');
    const scene = { ...made, line: tell(ctx, 'roll', wording, audience) };
    const scenes = [...play.scenes, scene];
    savePlay(ctx, adventure, { scenes, hands: spend(adventure, declared) });
    join(
      ctx,
      onStage(ctx).id,
      [linked, way.hero].flatMap((who) => (who && !who.archived ? who : [])),
    );
    lightUp(ctx, play.round, scene.hero);
    if (isOver({ ...adventure, play: { ...play, scenes } }))
      tell(ctx, 'round', { title: `The end of ${adventure.name}` }, 'everyone');
    return scene;
  },
};
