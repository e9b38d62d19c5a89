import type { Input } from '#shared/contract';
import { addRandomTable } from '../../core/demo';
import type { DemoPlayer } from '../../core/game';

const PARTY = {
  runa: {
    name: 'Runa',
    class: 'knight',
    stats: { daring: 2, intense: 1, knowing: 0, vigilant: -1 },
    look: 'Plate armour wrapped in felt. She has not raised her voice in years.',
    blood: 'human',
    kin: 'Brow nobility',
    issue: 'My Order hangs people for making a noise.',
    doubt: 'What right have we to keep her asleep?',
    gear: ['Padded mace [close] [silent]', 'Felted plate [heavy]'],
    tracks: { Order: 'The Hush, who guard the sleep', 'Absolute value': 'Mercy' },
  },
  gethin: {
    name: 'Gethin',
    class: 'veteran',
    stats: { daring: 2, intense: 0, knowing: -1, vigilant: 1 },
    look: 'Deaf on one side, with powder burns up to the elbows.',
    blood: 'troll',
    kin: 'sappers',
    issue: 'I taught the cutters how to lay a charge.',
    doubt: 'Could I build anything that I would not want to blow up?',
    gear: ['Good Morning, a pick [close] [vicious] [reinforced]', 'Leather apron'],
    tracks: { 'Weapon and its two qualities': 'Good Morning: reinforced and vicious' },
  },
  sefa: {
    name: 'Sefa',
    class: 'wayfarer',
    stats: { daring: 1, intense: -1, knowing: 0, vigilant: 2 },
    look: 'Barefoot, so as to feel the pulse in the ground.',
    blood: 'human',
    kin: 'goatherds of the Knees',
    issue: 'If she turns over, my village is underneath.',
    doubt: 'Is it home, if I have never been anywhere else?',
    gear: ['Sling [far] [silent]', 'Rope of giant’s hair [light]'],
    tracks: { 'Companion: species and size': 'Deacon, a small goat' },
  },
  ludo: {
    name: 'Ludo',
    class: 'occultist',
    stats: { daring: -1, intense: 1, knowing: 2, vigilant: 0 },
    look: 'A nightshirt under his gown, and eyes that open a little late.',
    blood: 'changeling',
    kin: 'dream readers',
    issue: 'She has begun to dream about me.',
    doubt: 'Which of my thoughts are my own?',
    gear: ['Dream diary [ornate]', 'Poppy smoke [drowsy]: Few'],
    tracks: { 'Lore and teacher': 'The Nine Lullabies, from Aunt Vesper' },
  },
  zuri: {
    name: 'Zuri',
    class: 'captain',
    stats: { daring: 0, intense: 2, knowing: 1, vigilant: -1 },
    look: 'Gives her orders in hand signs, and swears in them too.',
    blood: 'human',
    kin: 'steeplejacks',
    issue: 'Our hoist was bought with ivory money.',
    doubt: 'How many may I send up a rope that I would not climb?',
    gear: ['Grapnel [reach] [sharp]'],
    tracks: {
      'Crew upgrades': 'Disciplined',
      Mates: 'Little Oake, first on the rope',
      'Nexus and its features': 'The hoist house: armored, with a store',
    },
  },
} satisfies Record<string, Input<'fantasy-world.create'>>;

function makeParty(gm: DemoPlayer) {
  const make = (who: Input<'fantasy-world.create'>, seat: number) =>
    gm.play('fantasy-world.create', { ...who, player: `Player ${seat}` }).id;
  const party = {
    runa: make(PARTY.runa, 1),
    gethin: make(PARTY.gethin, 2),
    sefa: make(PARTY.sefa, 3),
    ludo: make(PARTY.ludo, 4),
    zuri: make(PARTY.zuri, 5),
  };
  const crew = gm.play('cast.all', {}).find(({ kind }) => kind === 'group')?.id ?? '';
  gm.play('cast.update', { id: crew, name: 'Riggers', count: 6, tags: ['nimble', 'disciplined'] });
  gm.play('fantasy-world.setFellowship', {
    name: 'The Night Nurses',
    archetype: 'shields',
    concept: 'Vigilantes',
    scope: 'The seven towns that are built on a sleeping giant, from Heel to Brow.',
    knownFor: 'Stopping the sneeze of ten winters ago.',
  });
  return { ...party, crew };
}

function makeWorld(gm: DemoPlayer) {
  const npc = (who: Omit<Input<'cast.add'>, 'kind'>) => gm.play('cast.add', { kind: 'npc', ...who }).id;
  const cutters = gm.play('cast.add', {
    name: 'Ivory cutters',
    kind: 'group',
    count: 12,
    tags: ['saws', 'in debt'],
    description: 'Lowland quarrymen, white with tooth dust.',
    secret: 'They have been told that she is dead, and that the wind is only wind.',
  }).id;
  const thole = npc({
    name: 'Assayer Thole',
    hidden: true,
    tags: ['exact'],
    secret: 'Knows that she will wake. He has sold his house, and bought a balloon.',
  });
  const sweeper = npc({
    name: 'Widow Ansa',
    tags: ['tooth sweeper'],
    description: 'Knows every gap and hollow in the Jaw.',
  });
  const nib = npc({
    name: 'Nib',
    tags: ['fuse boy', 'eleven'],
    secret: 'He cut the fuses long, to give somebody time to come.',
  });
  gm.play('fantasy-world.addAgent', {
    name: 'The Ivory Exchange',
    type: 'power',
    subtype: 'Collector',
    description: 'Has sold all thirty-two of her teeth in advance, and must now deliver.',
    cast: [thole, cutters],
    connections: 'Holds the loan on Zuri’s hoist. Once had Gethin on its payroll.',
    questions: 'Who in the Hush is paid to hear nothing? What will she want when she wakes?',
    ring: 'closer',
    direction: 'north',
    motion: 'nearing',
    hourglass: {
      step: 1,
      revealed: false,
      notes: [
        'Chips of ivory turn up at market.',
        'The first molar is carted away.',
        '',
        'A toothache shakes down Collarbone.',
        '',
        'She opens one eye.',
      ],
    },
  });
  return { cutters, thole, sweeper, nib };
}

export function prepare(gm: DemoPlayer) {
  const opening = gm.play('scenes.get', {}).id;
  const party = makeParty(gm);
  const world = makeWorld(gm);
  const market = gm.play('scenes.add', {
    name: 'Market day in Collarbone',
    party: true,
    readAloud: 'All your lives the street has risen and fallen four times an hour. Today it is five.',
  }).id;
  const jaw = gm.play('scenes.add', {
    name: 'Powder in the Giant’s Jaw',
    party: true,
    notes: 'Six kegs are packed under a molar. Any loud noise ticks the clock, whoever makes it.',
  }).id;
  gm.play('scenes.include', { id: market, part: world.nib });
  for (const part of [party.crew, world.cutters, world.sweeper, world.nib, world.thole])
    gm.play('scenes.include', { id: jaw, part });
  const stirring = gm.play('clocks.add', { name: 'She stirs', segments: 8, scene: jaw }).id;
  addRandomTable(gm, jaw, 'In her sleep', [
    'She swallows, and the floor tilts',
    'A sigh puts out every lamp',
    'She grinds her teeth',
    'She murmurs somebody’s name',
  ]);
  return { ...party, ...world, opening, market, jaw, stirring };
}
