import type { Input } from '#shared/contract';
import { addRandomTable, setOpeningScene } from '../../core/demo';
import type { DemoPlayer, Game, Reader } from '../../core/game';
import { queued } from './rules/state';
import { readState } from './storage';

/** A name, then Abilities from the best down, then the five aspects. */
const HEROES = [
  [
    'Ottoline',
    'Tinkering, Education, Deduction, Courage, Daring',
    'Disgraced telegraph engineer; Hears the wires in her sleep; Must know how it works; A coat full of spanners; Her brother’s letters',
  ],
  [
    'Barnaby',
    'Ferocity, Courage, Daring, Worldly, Charm',
    'Fairground prizefighter; His bruises spell words; Never backs down; Friends in every port; Brass knuckles',
  ],
  [
    'Dr Quill',
    'Education, Deduction, Charm, Tinkering, Worldly',
    'Ship’s surgeon, retired; Casts two shadows; Laudanum; Steady hands; Reads dead languages',
  ],
  [
    'Saffi',
    'Shenanigans, Daring, Charm, Courage, Ferocity',
    'Rooftop courier; Compasses point at her; Light fingers; Knows a short cut; Looks harmless',
  ],
  [
    'Mirembe',
    'Daring, Worldly, Courage, Ferocity, Tinkering',
    'Airship captain; The aurora follows her; Goes down with the ship; A voice for a gale; Owed a favour',
  ],
] as const;
const RANKS = [2, 1, 1, 0, 0];

const MISHAPS = [
  'A ballast tank bursts, and the deck tilts',
  'Every telegraph key taps out one name',
  '1d4+1 rivets shear from the gantry',
  'The aurora flares, and nobody has a shadow',
  'A mooring line parts',
  'The lift starts up from below, empty',
];

function prepareHeroes(gm: DemoPlayer): string[] {
  return HEROES.map(([name, best, aspects], seat) => {
    const { id } = gm.play('cast.add', { name, kind: 'pc', player: `Player ${seat + 1}` });
    const abilities = Object.fromEntries(best.split(', ').map((ability, place) => [ability, RANKS[place]]));
    const [archetype, mystery, flaw, supporting1, supporting2] = aspects.split('; ');
    gm.play('cast.update', {
      id,
      sheet: { abilities, archetype, mystery, flaw, supporting1, supporting2 },
    });
    gm.play('spotlight.join', { id });
    return id;
  });
}

function prepareThreats(gm: DemoPlayer, captain: string) {
  const add = (threat: Input<'carrington.addThreat'>, more: Omit<Input<'cast.update'>, 'id'>) => {
    const { id } = gm.play('carrington.addThreat', threat);
    gm.play('cast.update', { id, ...more });
    return id;
  };
  const widow = add(
    { name: 'The Wire Widow', part: 'monster', rank: 2 },
    {
      description: 'A tall shape of telegraph wire, wearing the aurora as a veil.',
      sheet: {
        powers: 'Travels down any wire. Speaks in the voice of whoever last sent a message.',
        aspects: 'Still waiting for a reply. Hungry for current.',
        weakness: 'Earth her: chain, water, anything that reaches the ground.',
        stake: 'The last telegram from her husband is in the mast office.',
      },
    },
  );
  const linemen = add(
    { name: 'Hollow linemen x6', group: true, rank: 1 },
    { description: 'They climb without looking at their hands.' },
  );
  const moths = add(
    { name: 'Spark moths x40', group: true },
    { description: 'Each one stings like a Leyden jar.' },
  );
  const lacquer = add(
    { name: 'Mr Lacquer', rank: 1, hidden: true },
    { secret: 'The mast keeper. He feeds the Widow, and means to cut the ship loose.' },
  );
  const ship = add(
    { name: 'The Petrel', part: 'thing', rank: 2 },
    { description: 'A mail airship, patched and much loved.', sheet: { defender: captain } },
  );
  return { widow, linemen, moths, lacquer, ship };
}

function hint(ctx: Reader): string {
  const state = readState(ctx);
  const on = state.cast.get(state.turn.current ?? '');
  if (queued(state).some((who) => who.type === 'character' && who.sheet.reeling))
    return 'That is a Condition. Press [O] if it takes them out, or [F] if they fight on.';
  if (!on || on.out) return 'Press [N], then the number of whoever goes next.';
  if (state.spent)
    return 'Press [S] to improve that roll with an aspect. Or press [N], then the number of whoever goes next.';
  if (on.type === 'threat')
    return 'A Threat is on. Pick whom its attack falls on, then press [Enter] to roll their defence.';
  return `${on.name} is on. Press [Enter] to roll for their action. [W] changes the target, and [Q] the Ability.`;
}

/** A conflict of our own invention, left part of the way through its second turn. */
export const demo: Game['demo'] = {
  name: 'The Widow in the Wires',
  minutes: 30,
  hint,
  play(gm) {
    const opening = 'Green fire crawls along the cables, and something is climbing towards the ship.';
    const scene = setOpeningScene(gm, 'Atop the Mooring Mast', opening);
    const [ottoline = '', barnaby = '', quill = '', saffi = '', mirembe = ''] = prepareHeroes(gm);
    const eldritchPowers = [{ name: 'Speak down the wire', effect: 'bonus' }, { name: 'Stop every clock' }];
    const veteran = { xp: 3, abilityRank: 1, eldritchRank: 0, dread: 4, eldritchPowers };
    gm.play('cast.update', { id: ottoline, sheet: veteran });
    const { widow, linemen, moths, lacquer, ship } = prepareThreats(gm, mirembe);
    addRandomTable(gm, scene, 'Mast mishaps', MISHAPS);
    gm.play('notes.add', {
      name: 'The last telegram',
      text: 'DETAINED AT VALENTIA STOP KEEP THE LINE OPEN STOP',
      handout: true,
    });
    const dawn = gm.play('clocks.add', { name: 'The storm breaks', segments: 4 }).id;

    gm.play('sessions.start', { title: 'Keep the Line Open' });
    gm.play('scenes.narrate', {});
    const castOff = gm.play('carrington.addGoal', {
      name: 'Cast off the Petrel',
      stress: 3,
      difficulty: 1,
    }).id;
    const turnOf = (id: string, minutes: number) => {
      gm.play('carrington.pick', { id });
      gm.wait(minutes);
    };
    const act = (actor: string, minutes: number, action: Omit<Input<'carrington.act'>, 'actor'>) => {
      turnOf(actor, minutes);
      gm.play('carrington.act', { actor, ...action });
    };
    const attack = (attacker: string, defence: Omit<Input<'carrington.defend'>, 'attacker'>) => {
      turnOf(attacker, 2);
      gm.play('carrington.defend', { attacker, ...defence });
    };

    attack(linemen, { ability: 'Daring', defenders: [{ id: barnaby }, { id: quill }], totals: [1, 0] });
    act(barnaby, 3, { ability: 'Ferocity', target: linemen, dice: [1, 0, -1, 0] });
    act(mirembe, 4, { ability: 'Daring', target: castOff, dice: [1, 1, -1, 0] });
    attack(moths, { ability: 'Daring', thing: ship, dice: [-1, -1, -1, 0] });
    act(quill, 3, { ability: 'Deduction', dice: [0, 1, 0, 0] });
    gm.play('log.note', { text: 'Dr Quill sees that the Widow never touches the wet rail.' });
    const office = gm.play('carrington.addGoal', { name: 'Force the mast office', stress: 2 }).id;
    act(saffi, 3, { ability: 'Shenanigans', target: office, dice: [-1, 0, 0, 0] });
    turnOf(lacquer, 1);
    gm.play('log.note', { text: 'Mr Lacquer starts sawing at the stern line.', gmOnly: true });
    act(ottoline, 4, { ability: 'Tinkering', aspects: ['supporting1'], target: widow, dice: [1, 0, 0, 0] });
    attack(widow, { ability: 'Courage', defenders: [{ id: saffi }], dice: [1, -1, 0, 0] });
    gm.play('clocks.tick', { id: dawn });

    attack(linemen, { ability: 'Ferocity', defenders: [{ id: mirembe }], dice: [0, 0, 1, -1] });
    act(mirembe, 3, { ability: 'Daring', target: castOff, dice: [-1, 0, 0, 0] });
    turnOf(ottoline, 1);
  },
};
