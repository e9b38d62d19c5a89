import type { ActionScene } from '#shared/games/world-vs-hero/records';
import { IMPACT_NAMES, SIDE_NAMES, toneOf } from '#shared/games/world-vs-hero/terms';
import type { Wording } from '#shared/table/log';
import { asSecret, publicText, spansOf, withPairedMarks } from '#shared/text/secrets';
import { castLine, doneBy, type Line } from '../../core/tell';
import { byHand } from '../../table/rules/rulings';
import type { Declaration } from './rules/declaring';
import { counter, roundFacts, short } from './rules/impact';
import { houseDefaults } from './rules/scenes';
import { type Event, locationNow, type State } from './rules/state';

/** How what happened is worded in the log. */

const LONGEST_TITLE = 160;

/** It never cuts through a mark. */
export function shortened(text: string): string {
  let [title, room] = ['', LONGEST_TITLE];
  for (const { secret, words } of spansOf(text)) {
    const kept = words.slice(0, room).toWellFormed();
    title += secret ? asSecret(kept) : kept;
    if (words.length > room) return `${title}…`;
    room -= words.length;
  }
  return title;
}

const outcomeOf = (scene: ActionScene) => IMPACT_NAMES[scene.actual] + (scene.counters ? ', counters' : '');
/** The parts of a scene's line that can change after its roll. An Extreme scene is a turning point. */
export const resultWording = (scene: ActionScene, text: string) => ({
  outcome: { text: outcomeOf(scene), tone: toneOf(scene) } as const,
  text: text || undefined,
  notable: scene.actual === 'extreme' || undefined,
});

const called = ({ by, card }: ActionScene) => `${withPairedMarks(by)}’s scene on ${short(card)}`;

/**
 * `label` is what the scene was made from, at full length. An entry that is all secret, or that stands for
 * someone hidden, is told as an empty one would be.
 */
export function sceneLine(
  state: State,
  declared: Declaration,
  scene: ActionScene,
  { label, justification }: { label: string; justification?: string },
): Line {
  const [{ hero, entry, ability, bonus, against }, { roll, potential }] = [declared, scene];
  const compared = against && counter(state.rules, scene, against);
  const reasons = [
    roll && `Potential ${IMPACT_NAMES[potential]}`,
    ability?.suit === 'X' && justification && `Wildsuit: ${withPairedMarks(justification)}`,
    declared.pool && 'A marker from the pool, by agreement',
    compared && `${compared.own} against the World’s ${compared.theirs}`,
  ];
  // The reasons are one step, so that an export keeps them to one line under the story.
  const steps = [reasons.filter(Boolean).join(' · '), ...houseDefaults(state, declared)].filter(Boolean);
  const wording: Wording = {
    actor: scene.by,
    title: shortened(label),
    cards: [scene.card, ...scene.using],
    ...(roll && {
      dice: [{ sides: state.rules.dice[potential], face: roll.face }],
      modifiers: bonus ? [{ by: bonus, from: `round ${state.play.round}` }] : [],
      total: roll.total,
    }),
    steps,
  };
  const seen = { ...wording, ...resultWording(scene, publicText(scene.text)) };
  const title = shortened(publicText(label));
  return [
    'roll',
    { ...wording, ...resultWording(scene, scene.text), about: [], gmOnly: true },
    { ...seen, title, about: [hero, entry?.cast], gmOnly: title === (entry ? `${entry.key}:` : '') },
    { ...seen, title: entry ? `Entry ${entry.key}` : 'Action Scene', about: [hero] },
  ];
}

export const END = 'The end of';
export const endLine = (state: State): Line => [
  'round',
  { about: [state], title: `${END} ${state.name}`, notable: true },
];

/** The players are told a location's name when they get there, though its list stays the GM's. */
function placeName(state: State): string {
  const name = withPairedMarks(locationNow(state)?.name ?? '');
  return publicText(name) ? name : `a place ${name}`;
}

function openingLines(state: State, { hero, text }: Extract<Event, { kind: 'opened' }>): Line[] {
  const [{ name, rules, rounds }, { round, tableau }, about] = [state, state.play, [state]];
  const { bonus } = roundFacts(rules, rounds, round);
  const opening = { actor: hero?.name ?? 'Hero', title: `Sets the scene at ${placeName(state)}` };
  // Text that is all secret would take the whole line from the players.
  const seen = { ...opening, text: publicText(text ?? '') || undefined };
  const steps = bonus ? [`The ${SIDE_NAMES[bonus.side]} adds ${bonus.by} to each roll`] : undefined;
  return [
    ['round', { about, title: `${round === 1 ? `${name}: round` : 'Round'} ${round} of ${rounds}` }],
    [
      'narration',
      { ...opening, text, about: [], gmOnly: true },
      { ...seen, about: [state, hero] },
      { ...seen, actor: 'Hero', about },
    ],
    ['cards', { about, title: 'Tableau', cards: tableau, steps }],
  ];
}

/** `state` is as the event left it. A line that speaks of a scene has the audience that the scene had. */
export function linesOf(state: State, event: Event, wasTold: (scene: ActionScene) => boolean): Line[] {
  switch (event.kind) {
    case 'opened':
      return openingLines(state, event);
    case 'moved':
      return [byHand({ about: [state], text: `Round ${state.play.round} moves to ${placeName(state)}.` })];
    case 'left':
    case 'returned': {
      const title = event.kind === 'left' ? 'Leaves the story' : 'Is back in the story';
      return [castLine(event.hero, title, { notable: true })];
    }
    case 'markers':
      return [byHand({ ...doneBy(event.hero), text: `Markers: ${event.from} → ${event.to}` })];
    case 'disputed': {
      const { scene, hero, actor, about: text } = event;
      const [title, outcome] = [`Disputes ${called(scene)}`, { text: event.outcome, tone: 'mixed' } as const];
      return [
        ['ruling', { about: [scene.hero, hero], gmOnly: !wasTold(scene), actor, title, text, outcome }],
      ];
    }
    case 'ruled': {
      const text = `${called(event.scene)}: ${outcomeOf(event.scene)} → ${outcomeOf(event.now)}`;
      return [byHand({ about: [event.scene.hero], gmOnly: !wasTold(event.scene), text })];
    }
  }
}
