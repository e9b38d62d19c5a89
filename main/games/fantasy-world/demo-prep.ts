import type { Input } from '#shared/contract';
import type { Stagehand } from '../../core/game';

const PARTY = {
  odile: {
    name: 'Odile',
    class: 'knight',
    stats: { daring: 1, intense: 2, knowing: -1, vigilant: 0 },
    look: 'Grey braid, a dented shield, a voice that carries over water.',
    blood: 'human',
    kin: 'fen gentry',
    issue: 'My Order sold the road that it swore to keep.',
    doubt: 'Is an oath still good when the other side has broken it?',
    gear: ['Longsword [close]', 'Heron shield [heavy]'],
    tracks: { Order: 'The Grey Heron, sworn to travellers', 'Absolute value': 'No lies' },
  },
  bram: {
    name: 'Bram',
    class: 'veteran',
    stats: { daring: 2, intense: 1, knowing: -1, vigilant: 0 },
    look: 'Broad, slow to speak, and always facing the door.',
    blood: 'half-giant',
    kin: 'salt miners',
    issue: 'I left my company to drown at Eel Ford.',
    doubt: 'Am I good for anything but holding a line?',
    gear: ['Last Word, a boat hook [reach] [vicious] [reinforced]', 'Quilted jack'],
    tracks: { 'Weapon and its two qualities': 'Last Word: reinforced and vicious' },
  },
  tamsin: {
    name: 'Tamsin',
    class: 'wayfarer',
    stats: { daring: 0, intense: -1, knowing: 1, vigilant: 2 },
    look: 'Mud to the knee, with an otter round her shoulders.',
    blood: 'human',
    kin: 'reed cutters',
    issue: 'The marsh that raised me is turning to salt.',
    doubt: 'Do I guide people, or only lead them into harm?',
    gear: ['Short bow [far] [silent]', 'Reed knife [hand] [sharp]'],
    tracks: { 'Companion: species and size': 'Pike, a small otter' },
  },
  ysolde: {
    name: 'Ysolde',
    class: 'occultist',
    stats: { daring: -1, intense: 0, knowing: 2, vigilant: 1 },
    look: 'Ink on her cuffs, and hair that never quite dries.',
    blood: 'tide-born',
    kin: 'lighthouse scholars',
    issue: 'My teacher’s notes are in the Margrave’s library.',
    doubt: 'Was I taught, or was I being prepared?',
    gear: ['Tide almanac [ornate]', 'Ghost salt [blinding]: Few'],
    tracks: { 'Lore and teacher': 'The Low Water rites, from Mother Cockle' },
  },
  corvin: {
    name: 'Corvin',
    class: 'captain',
    stats: { daring: 1, intense: 2, knowing: 0, vigilant: -1 },
    look: 'A fine coat, much mended.',
    blood: 'human',
    kin: 'carters',
    issue: 'I owe my crew a season’s pay.',
    doubt: 'Would they follow me if they knew the books?',
    gear: ['Carter’s whip [reach] [loud]'],
    tracks: {
      'Crew upgrades': 'Disciplined',
      Mates: 'Hob, the right hand',
      'Nexus and its features': 'The great wagon: armored, with a store',
    },
  },
} satisfies Record<string, Input<'fantasy-world.create'>>;

function makeParty(hand: Stagehand) {
  const make = (who: Input<'fantasy-world.create'>, seat: number) =>
    hand.play('fantasy-world.create', { ...who, player: `Player ${seat}` }).id;
  const party = {
    odile: make(PARTY.odile, 1),
    bram: make(PARTY.bram, 2),
    tamsin: make(PARTY.tamsin, 3),
    ysolde: make(PARTY.ysolde, 4),
    corvin: make(PARTY.corvin, 5),
  };
  const crew = hand.play('cast.all', {}).find(({ kind }) => kind === 'group')?.id ?? '';
  hand.play('cast.update', { id: crew, name: 'Carters', count: 8, tags: ['loyal', 'disciplined'] });
  hand.play('fantasy-world.setFellowship', {
    name: 'The Salt Road Company',
    archetype: 'hearts',
    concept: 'Guardians',
    scope: 'Carters, cutters and other common folk of the marsh.',
    knownFor: 'Never having lost a passenger.',
  });
  return { ...party, crew };
}

function makeWorld(hand: Stagehand) {
  const npc = (who: Omit<Input<'cast.add'>, 'kind'>) => hand.play('cast.add', { kind: 'npc', ...who }).id;
  const reavers = hand.play('cast.add', {
    name: 'Marsh reavers',
    kind: 'group',
    count: 9,
    tags: ['nets', 'hungry'],
    description: 'Salt-burnt farmers in flat boats.',
    secret: 'They were promised their fields back for one wagon.',
  }).id;
  const voss = npc({
    name: 'Sergeant Voss',
    hidden: true,
    tags: ['patient'],
    secret: 'Pays the reavers for the Margrave. He once served with Odile.',
  });
  const keeper = npc({
    name: 'Old Sedge',
    tags: ['toll keeper'],
    description: 'Has kept the bridge for forty years.',
  });
  const clerk = npc({
    name: 'Clerk Anselm',
    tags: ['nervous'],
    secret: 'The true tide tables are sewn into his hat.',
  });
  hand.play('fantasy-world.addAgent', {
    name: 'The Salt Margrave',
    type: 'power',
    subtype: 'Collector',
    description: 'Floods the fields with seawater, and buys them as salt pans.',
    cast: [voss, reavers],
    connections: 'Bought the road from Odile’s Order. Holds the notes of Ysolde’s teacher.',
    questions: 'Will Voss turn on him? Who opened the first sluice?',
    ring: 'closer',
    direction: 'east',
    motion: 'nearing',
    hourglass: {
      step: 1,
      revealed: false,
      notes: [
        'The tolls double.',
        'He learns that the clerk has fled.',
        '',
        'The road is closed.',
        '',
        'The great sluice is opened.',
      ],
    },
  });
  return { reavers, voss, keeper, clerk };
}

export function prepare(hand: Stagehand) {
  const opening = hand.play('scenes.get', {}).id;
  const party = makeParty(hand);
  const world = makeWorld(hand);
  const yard = hand.play('scenes.add', {
    name: 'The yard at Brinewick',
    party: true,
    readAloud: 'The wagon is loaded, and one passenger has paid twice the fare.',
  }).id;
  const bridge = hand.play('scenes.add', {
    name: 'Ambush at Heron Bridge',
    party: true,
    notes: 'The reavers want the clerk alive. Voss stays in the reeds unless they break.',
  }).id;
  hand.play('scenes.include', { id: yard, part: world.clerk });
  for (const part of [party.crew, world.reavers, world.keeper, world.clerk, world.voss])
    hand.play('scenes.include', { id: bridge, part });
  const tide = hand.play('clocks.add', { name: 'The tide comes in', segments: 6, scene: bridge }).id;
  const fog = hand.play('lists.add', { name: 'Out of the fog', dice: 'd4', scene: bridge }).id;
  const SIGHTS = [
    'A second boat, poled by children',
    'A drowned horse, still in harness',
    'The toll bell, ringing by itself',
    'A heron that will not move',
  ];
  hand
    .play('lists.get', { id: fog })
    .rows.forEach((row, index) => hand.play('lists.setRow', { id: fog, row: row.id, text: SIGHTS[index] }));
  return { ...party, ...world, opening, yard, bridge, tide };
}
