import type { Input } from '#shared/contract';
import type { Game, DemoPlayer } from '../../core/game';

const skills = (all: Record<string, number>) =>
  Object.entries(all).map(([name, modifier]) => ({ name, modifier }));

const FOOTING = [
  'A slab tips: jump 2 m, or fall Prone.',
  'Spilt salt, as loose as sand: −3 to the next Dodge.',
  'A wheel of the cart, 30 kg, lies in the way.',
  'Bare rock, and firm.',
];

function prepare(hand: DemoPlayer) {
  const add = (card: Input<'cast.add'>, sheet: Omit<Input<'action-points.set'>, 'id'>) => {
    const { id } = hand.play('cast.add', card);
    hand.play('action-points.set', { id, ...sheet });
    return id;
  };
  const maren = add(
    { name: 'Maren', kind: 'pc', player: 'Player 1', description: 'A salt carrier who shoots for the pot.' },
    {
      skills: skills({ Archery: 8, Dodge: 4, Perception: 5, Stealth: 4, Mettle: 1, Medicine: 3, Melee: 1 }),
      weapons: [
        { name: 'Horn bow', class: 'bow', damage: 6, hit: 1 },
        { name: 'Skinning knife', damage: -2, parry: -2, brawn: -6, ap: 2 },
      ],
      maxBlood: 18_000,
      encumbrance: 2,
    },
  );
  const dov = add(
    { name: 'Dov', kind: 'pc', player: 'Player 2', description: 'A mule driver, lately without a mule.' },
    {
      skills: skills({ Brawn: 9, Melee: 5, Dodge: 1, Unarmed: 4, Hardiness: 5, Mettle: 4 }),
      weapons: [{ name: 'Iron-shod staff', damage: 3, parry: 2, brawn: 3 }],
      maxWind: 3000,
      maxStamina: 48_000,
      maxBlood: 26_000,
      encumbrance: 4,
      armoured: true,
    },
  );
  const pack = add(
    {
      name: 'Scree hounds x4',
      kind: 'group',
      description: 'Grey, long in the leg, and quiet.',
      secret: 'They want the salt pork, and will break off if it is thrown to them.',
    },
    {
      skills: skills({ Bite: 6, Dodge: 3, Movement: 8, Perception: 6, Unarmed: 3 }),
      weapons: [{ name: 'Bite', skill: 'Bite', damage: 2, parry: -10 }],
      maxWind: 3200,
      maxBlood: 9000,
    },
  );
  const hounds = ['Notch', 'Ash', 'Sock', 'Runt'].map(
    (name) => hand.play('cast.addMember', { id: pack, name }).id,
  ) as [string, string, string, string];
  hand.play('action-points.set', { id: hounds[3], maxBlood: 6000 });
  hand.play('action-points.addTemplate', {
    name: 'Ford a river',
    skills: ['Brawn', 'Acrobatics'],
    ap: 40,
    measures: [{ name: 'Depth', baseline: 50, unit: 'cm' }],
    wind: 4,
    stamina: 12,
    encumbrance: 1,
    nature: 'move',
  });
  return { maren, dov, pack, hounds };
}

type Prep = ReturnType<typeof prepare>;

function onTheRoad(hand: DemoPlayer, { maren, dov }: Prep): void {
  const { id } = hand.play('scenes.get', {});
  hand.play('scenes.update', {
    id,
    name: 'Dusk at Cairn Gap',
    readAloud: 'The cart lies on its side across the pass. Above it, the scree has begun to move.',
  });
  hand.play('scenes.includeParty', { id });
  const rows = FOOTING.map((text, at) => ({ from: at + 1, to: at + 1, text }));
  const { lists } = hand.play('import.commit', {
    lists: [{ name: 'Footing on the scree', dice: 'd4', rows }],
  });
  for (const list of lists) hand.play('scenes.include', { id, part: list.id });
  hand.play('sessions.start', { title: 'Salt for Highmere' });
  hand.play('scenes.narrate', {});
  hand.wait(6);
  const lift = { action: 'lift', measures: { Weight: '45 kg' }, ap: 8, together: 'combined' as const };
  hand.play('action-points.check', { ...lift, actors: [dov, maren], dice: [5, 4, 5] });
  hand.wait(4);
  const listen = { action: 'listen', measures: { Distance: '15 m' }, together: 'one' as const };
  hand.play('action-points.check', { ...listen, actors: [maren, dov], dice: [6, 3, 4, 2, 2, 5] });
  hand.play('clocks.add', { name: 'The light goes', segments: 6, scene: id });
}

function theFight(hand: DemoPlayer, { maren, dov, pack, hounds: [notch, ash, sock, runt] }: Prep): void {
  const strike = (input: Input<'action-points.attack'>) =>
    hand.play('action-points.attack', { ...input, apply: 'blood' });
  const pass = (minutes: number) => {
    hand.wait(minutes);
    hand.play('spotlight.next', {});
  };
  hand.play('spotlight.join', { id: pack });
  hand.play('action-points.startFight', {});
  strike({ actors: [maren], target: notch, range: '12 m', dice: [5, 3, 6], opposing: { dice: [2, 4, 3] } });
  pass(4);
  strike({ actors: [dov], target: ash, dice: [4, 4, 3], opposing: { dice: [5, 2, 3] } });
  pass(5);
  hand.play('action-points.check', { actors: [sock, runt], action: 'jog', ap: 4 });
  hand.play('action-points.set', { id: dov, flanked: 135 });
  strike({ actors: [notch, ash], target: dov, dice: [13, 16], opposing: { dice: [11, 8] } });
  pass(4);
  const defer = { kind: 'held', facing: 'north', trigger: 'it comes over the cart' } as const;
  hand.play('action-points.attack', { actors: [maren], target: sock, defer });
  pass(3);
  strike({ actors: [dov], target: notch, dice: [6, 2, 4], opposing: { dice: [3, 3, 4] } });
  hand.wait(1);
}

/** Two travellers and a pack, of our own invention, left in the second round. */
export const demo: Game['demo'] = {
  name: 'The Hounds of Cairn Gap',
  minutes: 27,
  play(hand) {
    const prep = prepare(hand);
    onTheRoad(hand, prep);
    theFight(hand, prep);
  },
};
