import type { Input } from '#shared/contract';
import type { DemoPlayer } from '../../core/game';

const QUAY: [key: string, text: string][] = [
  ['1', 'Fog thickens until the far bollard is gone.'],
  ['2', 'A net of eels splits across the planks.'],
  ['3B', 'A clerk wants to see papers that nobody has.'],
  ['3R', 'A child is selling the very thing you lost.'],
  ['4', 'Rotten boards: the quickest way is the weakest.'],
  ['5B', 'TOLLMEN; cudgels and a chain; they block the steps and name a price.'],
  ['5R', '1d4+1 gulls the size of dogs, bold with hunger.'],
  ['6', 'The crane swings loose, its load still hanging.'],
  ['7', 'A barge drifts in unlit, carrying [[Odd cargo]].'],
  ['8B', 'THE DROWNED CHOIR; a song that loosens knots; they want their bell back.'],
  ['8R', 'Lamp oil spreads over the water towards the fire baskets.'],
  ['9', 'The sluice opens early, and the quay begins to go under.'],
  ['10B', 'THE HARBOUR WYRM; coils, hull-breaker; it follows anything that rings.'],
  ['10R', 'Every lantern on the river goes out at once.'],
];

const CARGO = [
  '2d6 crates of bells, all without clappers',
  'a bishop’s chair, still warm',
  'forty left boots',
  'a beehive under a tarpaulin',
  'salt, and something breathing beneath it',
  'last year’s letters, undelivered',
];

const WEATHER: [from: number, to: number, text: string][] = [
  [2, 3, 'A hard frost; ice at the banks'],
  [4, 6, 'Fog until noon'],
  [7, 9, 'Thin, steady rain'],
  [10, 11, 'Clear, with a wind off the sea'],
  [12, 12, 'A spring tide, 1d4 feet over the mark'],
];

function prepareCast(gm: DemoPlayer) {
  const add = (input: Input<'cast.add'>) => gm.play('cast.add', input).id;
  const character = (name: string, player: string, tags: string[], description: string) => {
    const id = add({ name, kind: 'pc', player, tags, description });
    return { id, wounds: gm.play('cast.addCounter', { id, label: 'Wounds', max: 4 }).id };
  };
  const party = {
    wren: character('Wren', 'Player 1', ['lockpick'], 'Grew up on the barges, and owes most of them money.'),
    osric: character(
      'Osric',
      'Player 2',
      ['old soldier'],
      'Carries a pike that no longer fits through doors.',
    ),
    mab: character('Mab', 'Player 3', ['hedge witch'], 'Talks to the river. It has begun to answer.'),
    tobit: character('Tobit', 'Player 4', ['bell founder'], 'Cast the stolen bell, and knows its flaw.'),
    ilse: character('Ilse', 'Player 5', ['river pilot'], 'Can find any channel by the smell.'),
  };
  const tollmen = add({
    name: 'Tollmen x8',
    kind: 'group',
    tags: ['cudgels', 'underpaid'],
    description: 'Oilskin coats, brass badges, short tempers.',
    secret: 'They have not been paid since autumn, and will take a bribe.',
  });
  gm.play('cast.addMember', { id: tollmen, name: 'Sergeant Pell' });
  const morale = gm.play('cast.addCounter', { id: tollmen, label: 'Morale', value: 3, max: 3 }).id;
  const choir = add({
    name: 'Drowned choir x12',
    kind: 'group',
    tags: ['singing'],
    description: 'Pale faces, just under the water.',
  });
  const crake = add({
    name: 'Harbourmaster Crake',
    kind: 'npc',
    tags: ['smooth'],
    description: 'Never seen without the tide book.',
    secret: 'He sold the bell himself.',
  });
  gm.play('cast.addField', { id: crake, label: 'Wants', value: 'To be gone by the morning tide' });
  const nan = add({
    name: 'Nan Dabchick',
    kind: 'npc',
    tags: ['ferrywoman'],
    description: 'Deaf when it suits her.',
  });
  const lurker = add({
    name: 'The grey passenger',
    kind: 'npc',
    hidden: true,
    secret: 'The buyer. Watches from the crane, and leaves if the bell is rung.',
  });
  return { party, tollmen, morale, choir, crake, nan, lurker };
}

function prepareLists(gm: DemoPlayer, tollmen: string) {
  const row = (from: number, to: number, text: string) => ({ from, to, text });
  const { lists } = gm.play('import.commit', {
    lists: [
      {
        name: 'Trouble on the quay',
        dice: null,
        rows: QUAY.map(([key, text]) => ({
          ...row(parseInt(key), parseInt(key), text),
          colour: key.endsWith('B') ? 'black' : key.endsWith('R') ? 'red' : null,
        })),
      },
      { name: 'Odd cargo', dice: 'd6', rows: CARGO.map((text, index) => row(index + 1, index + 1, text)) },
      { name: 'River weather', dice: '2d6', rows: WEATHER.map((one) => row(...one)) },
    ],
  });
  const [quay = '', cargo = '', weather = ''] = lists.map(({ id }) => id);
  const entry = gm.play('lists.get', { id: quay }).rows.find(({ key }) => key === '5B');
  gm.play('lists.setRow', { id: quay, row: entry?.id ?? '', cast: tollmen });
  gm.play('lists.update', { id: weather, public: true });
  return { quay, cargo, weather };
}

/** What the GM made at home. */
export function prepare(gm: DemoPlayer) {
  const cast = prepareCast(gm);
  const lists = prepareLists(gm, cast.tollmen);
  const include = (id: string, parts: string[]) => {
    for (const part of parts) gm.play('scenes.include', { id, part });
  };

  const opening = gm.play('scenes.get', {}).id;
  const inn = gm.play('scenes.add', {
    name: 'The Eel and Lantern',
    readAloud: 'The fire is low and the floor is wet. Nobody has rung the hour since Tuesday.',
    party: true,
  }).id;
  include(inn, [cast.nan, lists.weather]);
  const quay = gm.play('scenes.add', {
    name: 'Midnight on Tallow Quay',
    readAloud: 'Fog sits on the water. Under the crane, something large waits beneath a tarpaulin, humming.',
    notes: 'The bell is under the tarpaulin. Crake stalls until the tide turns.',
    party: true,
  }).id;
  include(quay, [cast.choir, cast.crake, cast.nan, cast.lurker, lists.quay, lists.cargo]);
  const tide = gm.play('clocks.add', { name: 'The tide turns', segments: 6, scene: quay }).id;
  const buyer = gm.play('clocks.add', {
    name: 'The buyer bolts',
    segments: 4,
    hidden: true,
    scene: quay,
  }).id;
  gm.play('scenes.add', {
    name: 'The sunken belfry',
    notes: 'Only if the bell goes into the river.',
    party: true,
  });

  const notice = gm.play('notes.add', {
    name: 'Notice of reward',
    handout: true,
    text: '**Stolen**, on Tuesday night, from the tower of the River Gate:\n\n## One bell\n\nBronze, the weight of a cow, and answering to the name of *Old Patience*.\n\n- Twenty crowns for the bell\n- Five for the thief\n- No questions for either\n\n> Do not, on any account, ring it over water.\n\n%%Crake wrote this himself.%%',
  }).id;
  gm.play('notes.update', { id: notice, style: 'poster' });
  gm.play('notes.add', {
    name: 'What really happened',
    scene: quay,
    text: '1. [[Harbourmaster Crake]] sold the bell to clear a debt, and put up the [[Notice of reward]].\n2. The [[Drowned choir]] kept still only while it rang the hours.\n3. [[The grey passenger|The buyer]] does not know that.\n\nIf the bell is rung, 2d6 of the choir climb the steps.',
  });
  return { ...cast, lists, scenes: { opening, inn, quay }, clocks: { tide, buyer } };
}
