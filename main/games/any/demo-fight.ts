import type { DemoPlayer } from '../../core/game';
import type { prepare } from './demo-prep';

type Prep = ReturnType<typeof prepare>;

const LABELS = ['HP', 'AC', 'STR', 'DEX', 'CON', 'INT', 'WIS', 'CHA', 'Attacks', 'Skills'];
type Figures = (string | number)[];

const PARTY: Record<keyof Prep['party'], Figures> = {
  wren: [18, 14, 9, 17, 12, 13, 11, 14, 'Knife +5 (1d6+3); Sling +5 (1d4+3)', 'Locks +7; Stealth +5'],
  osric: [28, 16, 16, 11, 15, 9, 13, 10, 'Pike +5 (1d10+3); Fist +5 (1d4+3)', 'Athletics +5'],
  mab: [16, 12, 8, 13, 12, 14, 17, 11, 'River lash +5 (2d6)', 'Herbs +5; Omens +5'],
  tobit: [24, 13, 17, 10, 14, 15, 10, 9, 'Bell hammer +5 (1d8+3)', 'Founding +6'],
  ilse: [20, 14, 12, 16, 12, 11, 15, 12, 'Boathook +5 (1d8+1); Crossbow +5 (1d8+3)', 'Piloting +6'],
};

const FOES: [name: string, count: number, figures: Figures, text: string][] = [
  [
    'Chorister',
    7,
    [7, 11, 12, 9, 12, 5, 8, 6, 'Cold hands +3 (1d4+1)'],
    '**Drag.** On a critical, it pulls its target one step nearer the water.',
  ],
  [
    'Great gull',
    4,
    [4, 13, 7, 15, 10, 3, 12, 5, 'Beak +4 (1d4)'],
    '**Greedy.** It leaves the fight for anything that smells of fish.',
  ],
  [
    'The Cantor',
    1,
    [26, 13, 15, 10, 14, 12, 14, 17, 'Bell rope +4 (1d8+2); Low note +5 (2d4)'],
    '**Dirge.** Once in a fight, all who hear it make a WIS check against 12, or are Frightened.',
  ],
];

/** The d20 starter, the party's sheets, and a scene in which twelve creatures from the bestiary wait. */
export function prepareFight(gm: DemoPlayer, { party, clocks }: Prep) {
  gm.play('ruleset.use', { starter: 'd20' });
  const fieldsOf = (figures: Figures) =>
    figures.map((value, at) => ({ label: LABELS[at] ?? '', value: String(value) }));
  for (const [name, figures] of Object.entries(PARTY) as [keyof typeof PARTY, Figures][]) {
    for (const { label, value } of fieldsOf(figures))
      gm.play('sheet.set', { id: party[name].id, field: label, value });
  }
  const scene = gm.play('scenes.add', {
    name: 'The choir climbs the steps',
    readAloud: 'The bell rolls over and rings once. Every step down to the river is suddenly full.',
    party: true,
  }).id;
  gm.play('scenes.include', { id: scene, part: clocks.tide });
  const creatures = FOES.map(([name, count, figures, text]) => {
    const { id } = gm.play('bestiary.add', { name });
    for (const field of fieldsOf(figures)) gm.play('bestiary.setField', { id, ...field });
    gm.play('bestiary.update', { id, text });
    return { id, count };
  });
  return { scene, creatures };
}

/** Opens the fight, and leaves it on the turn of a character. */
export function onTheSteps(gm: DemoPlayer, { party }: Prep, fight: ReturnType<typeof prepareFight>): void {
  gm.play('scenes.stage', { id: fight.scene });
  gm.play('scenes.narrate', {});
  const [choristers = [], gulls = [], cantor = []] = fight.creatures.map(
    (one) => gm.play('bestiary.spawn', one).ids,
  );
  const [wren, osric, mab, tobit, ilse] = [
    party.wren.id,
    party.osric.id,
    party.mab.id,
    party.tobit.id,
    party.ilse.id,
  ];
  const places: [string[], number][] = [
    [[wren], 21],
    [[ilse], 18],
    [cantor, 16],
    [[osric], 14],
    [gulls, 12],
    [[mab], 11],
    [[tobit], 9],
    [choristers, 6],
  ];
  gm.play('fight.start', {
    totals: Object.fromEntries(places.flatMap(([ids, total]) => ids.map((id) => [id, total]))),
  });

  const turns = [
    { actor: wren, target: gulls[0] ?? '', dice: [14, 4] },
    { actor: ilse, target: choristers[0] ?? '', attack: 'Crossbow', dice: [9, 1] },
    { actor: cantor[0] ?? '', target: tobit, dice: [15, 5] },
  ];
  for (const turn of turns) {
    gm.wait(1);
    gm.play('fight.attack', turn);
    if (turn.target === tobit) gm.play('fight.condition', { ids: [tobit], name: 'Frightened' });
    gm.play('spotlight.next', {});
  }
}
