import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newTable } from '../../testing/table';

const TABLEAU = ['2D', '5C', '5H', '9C', '9S'];
const HEROES = {
  Ash: 'Climber C[2]\nCharmer H[3]',
  Birch: 'Scholar D[1]\nOdd coin X[4]',
  Elm: 'Brawler S[5]',
};

/** An adventure with a Marsh, whose entry 3 is a slot, and a Keep. */
async function adventure({ rounds = 8, heroes = ['Ash', 'Birch'], owners = ['', ''], open = true } = {}) {
  const table = newTable({ game: 'world-vs-hero' });
  const call = (name, input) => table.call(`world-vs-hero.${name}`, input);
  const { id } = await call('addAdventure', { name: 'Salt', rounds });
  const ids = {};
  for (const name of heroes) {
    ids[name] = (await call('addHero', { id, name })).id;
    await call('addAbilities', { id: ids[name], text: HEROES[name] });
  }
  for (const [at, name] of ['Marsh', 'Keep'].entries()) {
    ids[name] = (await call('addLocation', { id, name, owner: owners[at] })).id;
    const [row] = (await table.call('lists.get', { id: ids[name] })).rows;
    const lines = Array.from({ length: 10 }, (_, at) =>
      at === 2 ? 'Adventure Conflict Element' : `Peril ${at + 1}`,
    );
    await table.call('lists.fill', { id: ids[name], row: row.id, text: lines.join('\n') });
  }
  const game = {
    table,
    id,
    ids,
    call,
    now: async () => (await call('table')).adventure,
    play: (card, more) => call('play', { card, ...more }),
    open: (more) => call('openRound', { location: ids.Marsh, ...more }),
    lines: async () => (await table.call('log.page', { limit: 500 })).lines,
    /** Checks that it changed nothing, and gives the error. */
    async refusal(name, input) {
      const state = async () => [await game.now(), await game.lines()];
      const before = await state();
      const error = await table.refusal(`world-vs-hero.${name}`, input);
      expect(await state()).toEqual(before);
      return error;
    },
    async skipTo(round) {
      await table.call('rules.set', { table: 'round', values: { reshuffle: true } });
      while ((await game.now()).round < round) await game.open({ anyway: true, cards: TABLEAU });
    },
  };
  if (open) await game.open({ cards: TABLEAU });
  return game;
}

const forbidden = (message) => ({ message: expect.stringMatching(message), allowable: true });

describe('impact and countering', () => {
  test('in round 3 the World’s 4 is 6, so the Hero’s 5 is High too, and does not counter', async () => {
    const game = await adventure();
    await game.skipTo(3);
    expect(await game.play('5C', { dice: [4] })).toMatchObject({ roll: { total: 6 }, actual: 'high' });
    expect(await game.play('5C', { total: 5 })).toMatchObject({
      roll: { total: 5 },
      actual: 'high',
      counters: false,
    });
  });

  test('in round 5 the Hero’s 4 is 6, which counters the World’s 6, unless bonuses are left out', async () => {
    const game = await adventure();
    await game.skipTo(5);
    await game.play('5C', { dice: [6] });
    expect(await game.play('5C', { dice: [4] })).toMatchObject({ roll: { total: 6 }, counters: true });
    await game.table.call('history.undo');
    await game.table.call('rules.set', { table: 'countering', values: { withBonus: false } });
    expect(await game.play('5C', { dice: [4] })).toMatchObject({ counters: false });
  });

  test.each([
    [8, 'first first second:world second:world third:hero third:hero fourth fourth'],
    [4, 'first second:world third:hero fourth'],
  ])('the guidelines and bonuses of %i rounds', async (rounds, expected) => {
    const game = await adventure({ rounds, open: false });
    const values = { first: 'first', second: 'second', third: 'third', fourth: 'fourth' };
    await game.table.call('rules.set', { table: 'guidelines', values });
    const seen = [];
    while (seen.length < rounds) {
      await game.open({ anyway: true });
      const { guideline, bonus } = await game.now();
      seen.push(guideline + (bonus ? `:${bonus.side}` : ''));
    }
    expect(seen.join(' ')).toBe(expected);
    expect((await game.refusal('openRound', { location: game.ids.Marsh, anyway: true })).message).toMatch(
      /has only/,
    );
  });

  test('the preview gives the die, the odds and the chance to counter', async () => {
    const game = await adventure();
    await game.skipTo(3);
    expect(await game.call('preview', { card: '9C', using: ['9S'] })).toMatchObject({
      die: 'd12+2',
      odds: { low: 0, moderate: 2 / 12, high: 3 / 12, extreme: 7 / 12 },
      counter: null,
    });
    await game.play('2D', { dice: [3] });
    const preview = await game.call('preview', { card: '5C' });
    expect(preview).toMatchObject({ die: 'd6', counter: 2 / 6, canRaise: ['9C'] });
    expect(
      preview.openings.map(({ label, levels }) => [label, ...levels.map(({ potential }) => potential)]),
    ).toEqual([
      ['Climber ♣[2]', 'moderate', 'high'],
      ['Odd coin X[4]', 'extreme'],
    ]);
  });

  test('without dice the Potential Impact stands, and a tie counters', async () => {
    const game = await adventure();
    await game.table.call('rules.set', { table: 'rolling', values: { dice: false } });
    expect((await game.refusal('play', { card: '5C', dice: [3] })).message).toMatch(/switched off/);
    expect(await game.play('5C')).toMatchObject({ actual: 'moderate', roll: null });
    expect(await game.play('5C')).toMatchObject({ actual: 'moderate', counters: true });
    await game.play('9C');
    expect(await game.play('2D')).toMatchObject({ actual: 'low', counters: false });
  });

  test('on the other reading, an ability’s level is its cards, up to its rank', async () => {
    const game = await adventure({ open: false });
    await game.table.call('rules.set', { table: 'raising', values: { reading: 'count' } });
    await game.open({ cards: ['2C', '3C', '4C', '5C', '6C'] });
    await game.play('2C');
    expect(await game.refusal('play', { card: '2C', using: ['3C', '4C'] })).toMatchObject(
      forbidden(/rank of 2/),
    );
    expect(await game.play('2C', { using: ['3C'] })).toMatchObject({ potential: 'moderate' });
  });

  test('a result owns up to house defaults until the book’s values are typed in', async () => {
    const game = await adventure();
    const steps = async (card) => {
      await game.play(card, { side: 'world', anyway: true });
      return (await game.lines()).at(-1).gm.steps.join();
    };
    expect(await steps('2D')).toContain('House defaults: dice, bands');
    for (const { id, values } of await game.table.call('rules.tables')) {
      await game.table.call('rules.set', {
        table: id,
        values: Object.fromEntries(values.map(({ key, value }) => [key, value])),
      });
    }
    expect(await steps('5C')).not.toContain('House');
  });
});

describe('illegal plays', () => {
  test('each is refused with its rule', async () => {
    const game = await adventure({ owners: ['North', 'South'] });
    const { Ash, Birch, Keep } = game.ids;
    const refused = async (input, message) =>
      expect(await game.refusal('play', input)).toMatchObject(forbidden(message));
    await refused({ card: '5C', hero: Ash }, /take turns, and it is the World’s/);
    await refused({ card: '5C', by: 'South' }, /Only North/);
    expect((await game.refusal('play', { card: '2D', dice: [5] })).message).toMatch(/d4 cannot show 5/);
    await game.play('9C', { using: ['9S'] });

    await refused({ card: '2D', hero: Ash, ability: 0 }, /needs a card of Clubs/);
    await refused({ card: '5C', hero: Ash, using: ['5H'] }, /same suit/);
    await refused({ card: '9S', hero: Ash, ability: null }, /can still use an ability on 5♣/);
    await refused({ card: '9S', hero: Birch, ability: 1 }, /must be justified/);
    await game.play('9S', { hero: Birch, ability: 1, justification: 'It lands on its edge' });
    expect((await game.lines()).at(-1).players.steps[0]).toContain('Wildsuit: It lands on its edge');

    await refused({ card: '9C' }, /accesses each card once/);
    await game.play('9S');
    await game.play('2D', { hero: Birch });
    await game.play('2D');
    await refused({ card: '5H', hero: Birch, ability: null }, /needs every Hero Player to agree/);
    expect(await game.play('5H', { hero: Birch, ability: null, pool: true })).toMatchObject({
      potential: 'low',
    });
    await game.play('5C');
    await refused({ card: '5C', hero: Birch, ability: null, pool: true }, /the pool is empty/);
    expect(await game.refusal('openRound', { location: Keep })).toMatchObject(
      forbidden(/Every marker must be used/),
    );
  });

  test('one that is allowed anyway is logged as a ruling, and makes no marker', async () => {
    const game = await adventure();
    for (let made = 0; made < 5; made++)
      await game.play('5C', { hero: game.ids.Ash, pool: made === 2, anyway: true });
    expect((await game.now()).heroes.map(({ markers }) => markers)).toEqual([0, 0]);
    expect((await game.lines()).filter(({ kind }) => kind === 'ruling').length).toBeGreaterThan(4);
    const sixth = await game.refusal('play', { card: '5H', hero: game.ids.Ash, anyway: true });
    expect(sixth).toEqual({
      code: 'refused',
      message: 'The Hero has made all five Action Scenes of this round.',
    });
  });

  test('real cards are held against what the deck can still have', async () => {
    const game = await adventure({ rounds: 4, open: false });
    const open = (cards) => game.refusal('openRound', { location: game.ids.Marsh, cards: cards.split(' ') });
    expect(await open('JS QS KS 2S 3S')).toMatchObject(forbidden(/2 face cards/));
    expect((await open('2S 2S 3S 4S 5S')).message).toMatch(/named twice/);
    expect((await open('2S 3S')).message).toMatch(/has 5 cards/);
    await game.open({ cards: ['JS', 'QS', '2S', '3S', '4S'] });
    for (let made = 0; made < 10; made++) await game.play('2S', { anyway: true });
    expect(await open('2S 5S 6S 7S 8S')).toMatchObject(forbidden(/no card is dealt twice/));
    for (let round = 2; round <= 4; round++)
      expect((await game.open({ anyway: true })).tableau.join()).not.toMatch(/[JQK]/);
  });
});

describe('the players', () => {
  test('a hero who leaves gives their markers to the pool, and can neither play nor dispute', async () => {
    const game = await adventure();
    const { Ash, Birch } = game.ids;
    await game.play('2D');
    await game.call('setActive', { hero: Ash, active: false });
    expect(await game.now()).toMatchObject({ pool: 3, heroes: [{ markers: 0 }, { markers: 2 }] });
    expect(await game.refusal('play', { card: '5C', hero: Ash })).toMatchObject(
      forbidden(/out of the story/),
    );
    expect(await game.refusal('dispute', { hero: Ash, outcome: 'Stands' })).toMatchObject(
      forbidden(/cannot dispute/),
    );
    await game.call('dispute', { hero: Birch, about: 'Too dry', outcome: 'Changed' });
    expect((await game.lines()).at(-1).players).toMatchObject({
      actor: 'Birch',
      text: 'Too dry',
      outcome: { text: 'Changed' },
    });
    await game.call('setActive', { hero: Ash, active: true });
    expect(await game.now()).toMatchObject({ pool: 3 });
  });

  test('one Hero Player with two heroes holds all five markers', async () => {
    const game = await adventure({ open: false });
    await game.call('updateAdventure', { id: game.id, oneHeroPlayer: true });
    await game.open({ cards: TABLEAU });
    await game.play('2D');
    await game.play('2D', { hero: game.ids.Birch });
    expect(await game.now()).toMatchObject({ pool: 0, heroes: [{ markers: 4 }, { markers: 4 }] });
  });

  test('only a location’s owner disputes there, and the rounds left must cover every location', async () => {
    const game = await adventure({ rounds: 4, owners: ['North', 'South'] });
    await game.play('2D');
    await game.play('2D');
    expect(await game.refusal('dispute', { by: 'South', outcome: 'Stands' })).toMatchObject(
      forbidden(/Only North/),
    );
    await game.open({ anyway: true });
    expect((await game.now()).next.risky).toEqual([]);
    await game.open({ anyway: true });
    expect(await game.now()).toMatchObject({ warnings: [], next: { risky: [game.ids.Marsh] } });
    await game.open({ anyway: true });
    expect((await game.now()).warnings).toEqual([
      'Every location must be visited, but 0 rounds are left for Keep.',
    ]);
  });

  test('the time goes to whoever made the last scene', async () => {
    const game = await adventure({ owners: ['North', 'South'] });
    await game.table.call('sessions.start');
    await game.play('2D');
    game.table.wait(3);
    await game.play('5C');
    game.table.wait(2);
    const { shares } = await game.table.call('spotlight.timing');
    expect(shares.map(({ name, time }) => `${name} ${time / 60_000}`)).toEqual([
      'North 3',
      'South 0',
      'Ash 2',
      'Birch 0',
    ]);
  });

  test('they see the Tableau, and no entry that has not been played or that is someone hidden', async () => {
    const game = await adventure();
    const { id: cast } = await game.table.call('cast.add', { name: 'Lurker', kind: 'npc', hidden: true });
    const { rows } = await game.table.call('lists.get', { id: game.ids.Marsh });
    await game.table.call('lists.setRow', {
      id: game.ids.Marsh,
      row: rows[1].id,
      text: 'LURKER, waiting',
      cast,
    });
    await game.play('2D');
    const view = await game.table.call('player.view');
    expect(view.game.tableau[0]).toEqual({ card: '2D', world: true, hero: false });
    expect(JSON.stringify(view)).not.toMatch(/Lurker|Peril|Keep/i);
    expect((await game.table.call('spotlight.show')).order).toContain(cast);
  });
});

test('each adventure fills a Recurring Location for itself, and the check says what is missing', async () => {
  const game = await adventure({ heroes: ['Ash'], open: false });
  const { id, ids, call } = game;
  await call('addAbilities', { id: ids.Ash, text: 'Extra S[1]' });
  const other = (await call('addAdventure', { name: 'Pepper' })).id;
  await call('addLocation', { id: other, list: ids.Marsh });
  await call('fillSlot', { id, list: ids.Marsh, entry: '3', text: '1d1+1 eels' });
  expect((await call('adventure', { id })).check).toEqual([
    'The ranks of Ash add up to 6, not the agreed 5.',
    'Keep has nothing in slot 3.',
  ]);
  expect((await call('adventure', { id: other })).check).toContain('Marsh has nothing in slot 3.');
  expect((await game.table.call('lists.get', { id: ids.Marsh })).rows[2].text).toBe(
    'Adventure Conflict Element',
  );
  await game.open({ cards: ['3D', ...TABLEAU.slice(1)] });
  expect(await game.play('3D')).toMatchObject({ from: '3: 2 (1d1+1) eels' });
});

test('a game goes on, and checks clean, when its hero and its location are removed', async () => {
  const game = await adventure();
  await game.play('2D');
  await game.play('5C');
  for (const [name, id] of [
    ['cast.remove', game.ids.Ash],
    ['lists.remove', game.ids.Marsh],
  ])
    await game.table.call(name, { id });
  expect(await game.now()).toMatchObject({ pool: 2, location: null });
  expect((await game.refusal('play', { card: '5C' })).message).toMatch(/location has gone/);
  await game.call('setLocation', { location: game.ids.Keep });
  expect(await game.play('5C')).toMatchObject({ from: '5: Peril 5' });
  expect((await game.table.call('campaign.check')).problems).toEqual([]);
});

test(
  'whatever is tried, no marker is made or lost, and no card comes twice',
  { timeout: 120_000 },
  async () => {
    const move = fc.record({
      what: fc.nat(11),
      hero: fc.nat(2),
      card: fc.nat(4),
      flag: fc.boolean(),
      anyway: fc.boolean(),
    });
    const property = fc.asyncProperty(fc.array(move, { minLength: 60, maxLength: 90 }), async (moves) => {
      const game = await adventure({ rounds: 4, heroes: ['Ash', 'Birch', 'Elm'] });
      const tableaus = [];
      for (const { what, flag, anyway, ...picks } of moves) {
        const before = await game.now();
        const [hero, { card }] = [before.heroes[picks.hero].who.id, before.tableau[picks.card]];
        const [name, input] = [
          ['world-vs-hero.setActive', { hero, active: flag }],
          ['world-vs-hero.moveMarker', { hero, by: flag ? 1 : -1 }],
          ['cast.update', { id: hero, archived: flag && anyway }],
          ['world-vs-hero.openRound', { location: game.ids.Keep, anyway: flag && anyway }],
          ['world-vs-hero.play', { card, hero, pool: flag, anyway }],
        ][what] ?? ['world-vs-hero.play', { card, pool: flag, anyway, justification: 'Why not' }];
        const reply = await game.table.reply(name, input);
        expect(reply.error?.code).not.toBe('internal');

        const { heroes, pool, scenes, worldMarkers, tableau, round } = await game.now();
        const placed = (side) => scenes.filter((scene) => scene.side === side).length;
        const held = heroes.map(({ markers }) => markers);
        expect(Math.min(pool, worldMarkers, ...held)).toBeGreaterThanOrEqual(0);
        expect([
          worldMarkers + placed('world'),
          held.reduce((a, b) => a + b) + pool + placed('hero'),
        ]).toEqual([5, 5]);
        tableaus[round - 1] = tableau.map((laid) => laid.card);
        expect(new Set(tableaus.flat()).size).toBe(5 * round);
      }
    });
    await fc.assert(property, { numRuns: 8 });
  },
);

test('the demo opens in round 3, and exports as a story with each Tableau', async () => {
  const table = newTable({ game: 'world-vs-hero', demo: true });
  const { adventure } = await table.call('world-vs-hero.table');
  expect(adventure).toMatchObject({ round: 3, check: [], heroes: { length: 2 } });
  expect(adventure.locations.map(({ recurring }) => recurring)).toEqual([true, false, false]);
  await table.call('world-vs-hero.write', { text: 'A later wording.' });
  const { text } = await table.call('export.log', { players: true });
  expect(text).toMatch(
    /### Gallows Sidings[^]*round 1 of 8[^]*2♦ 4♠ 5♣ 6♥ 9♣[^]*### The Dining Car[^]*Round 2 of 8[^]*Disputes[^]*Round 3 of 8[^]*A later wording/,
  );
  expect(text).not.toMatch(/Allowed anyway|times the run/);
});
