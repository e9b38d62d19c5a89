import { describe, expect, test } from 'vitest';
import { contents } from '../../testing/inspect';
import { enter, logOf, make, passes } from '../../testing/play';
import { newTable } from '../../testing/table';

/** Ash and Birch, who toss d10+d8, begin a conflict with Ogre and Imp, who toss two d8. */
async function skirmish({ foes = ['Ogre', 'Imp'], rules = {} } = {}) {
  const table = newTable({ game: 'fayrewood' });
  const play = (verb, input = {}) => table.call(`fayrewood.${verb}`, input);
  for (const [id, values] of Object.entries(rules)) await table.call('rules.set', { table: id, values });
  for (const name of ['Ash', 'Birch']) {
    const id = await enter(table, { name, kind: 'pc' });
    await table.call('cast.update', {
      id,
      sheet: { body: 4, mind: 4, skills: [{ name: 'Wits', level: 3 }] },
    });
  }
  for (const foe of foes) await play('quickNpc', { die: 8, ...(foe.name ? foe : { name: foe }) });
  await play('begin', { first: 'troupe' });
  const id = async (name) => (await table.call('cast.all')).find((who) => who.name === name).id;
  const input = async (actor, action, target, rest) => ({
    actor: await id(actor),
    action,
    targets: await Promise.all([target ?? []].flat().map(id)),
    ...rest,
  });
  const conflict = async () => (await play('board')).conflict;
  return {
    table,
    play,
    id,
    input,
    conflict,
    /** Out of order too: the order has tests of its own. */
    declare: async (actor, action, target?, rest?) =>
      (await play('declare', await input(actor, action, target, { anyway: true, ...rest }))).ids[0],
    ready: () => play('ready', { anyway: true }),
    clash: (total, against, rest?) => play('resolve', { total, against: { total: against }, ...rest }),
    pools: async (id) => (await play('clashOdds', { id })).pools.map(({ text }) => text),
    sheet: async (name) => (await table.call('cast.get', { id: await id(name) })).sheet,
    set: async (name, sheet) => table.call('cast.update', { id: await id(name), sheet }),
    board: async () =>
      (await conflict()).clashes.map(({ lane, lead, partner }) =>
        [`${lane}:`, lead.actorName, lead.action, lead.targetName, partner?.action].filter(Boolean).join(' '),
      ),
    /** The refusal of a play, which must change nothing. */
    refused: async (verb, input = {}) => {
      const before = contents(table.file);
      const error = await table.refusal(`fayrewood.${verb}`, input);
      expect(contents(table.file)).toEqual(before);
      return error;
    },
  };
}

const allowable = (pattern) => ({ allowable: true, message: expect.stringMatching(pattern) });

describe('declaring', () => {
  test('the side that began declares everything first, and nobody tosses until all have', async () => {
    const s = await skirmish();
    const declare = async (...what) => s.play('declare', await s.input(...what));
    await declare('Ash', 'melee', 'Ogre');
    expect(await s.refused('declare', await s.input('Ogre', 'melee', 'Ash'))).toMatchObject(
      allowable(/troupe began.*Birch before Ogre/),
    );
    await s.play('ready', { id: await s.id('Birch') });
    await declare('Ogre', 'melee', 'Ash');
    expect(await s.refused('declare', await s.input('Ash', 'words', 'Imp'))).toMatchObject(
      allowable(/next turn/),
    );
    for (const [verb, input] of [
      ['resolve'],
      ['ready'],
      ['nextTurn'],
      ['toss', { actor: await s.id('Ash') }],
    ]) {
      expect(await s.refused(verb, input)).toMatchObject(allowable(/until all have declared.*Imp/));
    }
    await declare('Imp', 'ranged', 'Ash');
    expect((await s.conflict()).phase).toBe('resolve');
    expect(await s.refused('nextTurn')).toMatchObject(allowable(/until everyone has acted/));
    await s.clash(5, 5);
    expect(await s.refused('declare', await s.input('Imp', 'defend'))).toMatchObject(
      allowable(/tossing has begun/),
    );
    await s.declare('Imp', 'defend');
    expect((await logOf(s.table)).at(-2)).toMatch(/^Allowed anyway/);
  });

  test('the spotlight goes down the sides, and stays with someone who declares more', async () => {
    const s = await skirmish();
    const on = async () => (await s.table.call('spotlight.show')).current;
    await s.play('setFirst', { first: 'foes' });
    expect(await on()).toBe(await s.id('Ogre'));
    await s.declare('Ogre', 'defend', undefined, { more: true });
    expect(await on()).toBe(await s.id('Ogre'));
    await s.declare('Ogre', 'melee', 'Ash');
    expect(await on()).toBe(await s.id('Imp'));
  });

  test('a commitment that makes no sense cannot be allowed', async () => {
    const s = await skirmish();
    await s.set('Imp', { dead: true });
    for (const [why, ...what] of [
      [/needs a target/, 'Ash', 'melee'],
      [/themselves/, 'Ash', 'melee', 'Ash'],
      [/Imp is dead/, 'Ash', 'melee', 'Imp'],
      [/harms nobody/, 'Ash', 'defend', undefined, { harm: 'physical' }],
    ]) {
      expect((await s.refused('declare', { ...(await s.input(...what)), anyway: true })).message).toMatch(
        why,
      );
    }
  });

  test('what depends on an outcome waits, costs no dice, and is there next turn', async () => {
    const s = await skirmish();
    await s.declare('Ash', 'ranged', 'Imp', { later: true });
    expect(await s.pools(await s.declare('Ash', 'words', 'Ogre'))).toEqual(['d10+d8', 'd8+d4']);
    await s.ready();
    await s.clash(4, 4);
    await s.play('nextTurn');
    expect(await s.board()).toEqual(['ranged: Ash ranged Imp']);
  });
});

describe('the order of resolution', () => {
  async function fourLanes(rules = {}) {
    const s = await skirmish({ rules });
    await s.declare('Ogre', 'melee', 'Birch');
    await s.ready();
    await s.clash(4, 4);
    await s.play('nextTurn');
    await s.declare('Ash', 'other', undefined, { text: 'Shout', toss: false });
    await s.declare('Birch', 'melee', 'Imp');
    await s.declare('Imp', 'ranged', 'Ash');
    await s.declare('Ogre', 'melee', 'Birch');
    return s;
  }

  test('a shout, a new melee, a bow shot and an ongoing melee resolve in reverse', async () => {
    const s = await fourLanes();
    expect(await s.board()).toEqual([
      'ongoing: Ogre melee Birch',
      'ranged: Imp ranged Ash',
      'close: Birch melee Imp',
      'other: Ash other',
    ]);
    const { clashes } = await s.conflict();
    expect(await s.refused('resolve', { id: clashes[2].id })).toMatchObject(
      allowable(/lanes resolve in order/),
    );
    for (let left = 3; left > 0; left--) await s.clash(4, 4);
    await s.play('resolve');
    const told = (await logOf(s.table)).filter((line) => /against.*\(|Done/.test(line)).slice(1);
    expect(told.map((line) => line.split(':')[0])).toEqual(['Ogre', 'Imp', 'Birch', 'Ash']);
  });

  test('the Storyteller can say what is ongoing, and chooses within a lane', async () => {
    const s = await fourLanes();
    const { id } = (await s.conflict()).clashes[2];
    await s.play('amend', { id, ongoing: true });
    expect((await s.board()).slice(0, 2)).toEqual(['ongoing: Birch melee Imp', 'ongoing: Ogre melee Birch']);
    const second = (await s.conflict()).clashes[1].id;
    await s.table.call('rules.set', { table: 'turns', values: { withinLane: 'declared' } });
    expect(await s.refused('resolve', { id: second })).toMatchObject(allowable(/order declared/));
    await s.table.call('rules.reset', { table: 'turns' });
    expect(await s.clash(4, 4, { id: second })).toHaveLength(1);
  });

  test('a table can leave every close clash new', async () => {
    const s = await fourLanes({ turns: { carry: false } });
    expect(await s.board()).toContain('close: Ogre melee Birch');
  });

  test('a steady melee carries over with nothing typed, and gives way to a new commitment', async () => {
    const s = await skirmish();
    await s.declare('Ash', 'melee', 'Ogre', { pool: { boons: 1 } });
    await s.declare('Birch', 'defend');
    await s.declare('Ogre', 'melee', 'Ash');
    await s.declare('Imp', 'melee', 'Birch');
    for (let turn = 1; turn < 3; turn++) {
      await s.play('ready');
      await s.clash(5, 5);
      await s.clash(5, 5);
      await s.play('nextTurn');
      expect(await s.board()).toEqual(['ongoing: Ash melee Ogre melee', 'ongoing: Imp melee Birch defend']);
    }
    expect(await s.pools((await s.conflict()).clashes[0].id)).toEqual(['d10+d8', 'd8+d8']);
    await s.declare('Ash', 'words', 'Imp', { more: true });
    await s.declare('Birch', 'ranged', 'Ogre');
    expect(await s.board()).toEqual([
      'ongoing: Ash melee Ogre melee',
      'ongoing: Imp melee Birch',
      'ranged: Birch ranged Ogre',
      'other: Ash words Imp',
    ]);
  });
});

describe('stepping down', () => {
  async function busy(rules = {}) {
    const s = await skirmish({ rules });
    const first = await s.declare('Ash', 'melee', 'Ogre');
    await s.declare('Ash', 'other', undefined, { toss: false });
    const second = await s.declare('Ash', 'words', 'Imp');
    const ours = async () => [(await s.pools(first))[0], (await s.pools(second))[0]];
    return { ...s, ours };
  }

  test('three commitments of which two are tossed make d10+d8 into d8+d6 on both', async () => {
    expect(await (await busy()).ours()).toEqual(['d8+d6', 'd8+d6']);
  });

  test('or, by the other reading, only the second', async () => {
    expect(await (await busy({ turns: { stepDown: 'each' } })).ours()).toEqual(['d10+d8', 'd8+d6']);
  });

  test('a defence counts only once something meets it', async () => {
    const s = await busy();
    await s.declare('Ash', 'defend');
    expect(await s.ours()).toEqual(['d8+d6', 'd8+d6']);
    await s.declare('Ogre', 'ranged', 'Ash');
    expect(await s.ours()).toEqual(['d6+d4', 'd6+d4']);
  });

  test('a Resist Toss is the pillar and a d4, and steps down only if the table says so', async () => {
    const s = await busy();
    const shot = await s.declare('Ogre', 'ranged', 'Ash');
    expect((await s.pools(shot))[1]).toBe('d10+d4');
    await s.table.call('rules.set', { table: 'defence', values: { stepsDown: true } });
    expect((await s.pools(shot))[1]).toBe('d8+d4');
  });
});

describe('defence and damage', () => {
  test('a parry of 15 against a blow of 6 harms nobody', async () => {
    const s = await skirmish();
    await s.declare('Ash', 'defend');
    await s.declare('Ogre', 'melee', 'Ash');
    await s.ready();
    expect(await s.clash(6, 15)).toMatchObject([{ result: 'lose', margin: 9 }]);
    expect(await s.conflict()).toMatchObject({ blows: [], clashes: [{ state: 'done' }] });
  });

  test('a blow of 9 against a blow of 14 gives the first attacker a major wound, once applied', async () => {
    const s = await skirmish();
    await s.declare('Ash', 'melee', 'Ogre');
    await s.declare('Ogre', 'melee', 'Ash');
    await s.declare('Imp', 'words', 'Ash');
    await s.ready();
    await s.clash(9, 14);
    expect((await s.conflict()).blows).toMatchObject([{ text: 'Ash takes a major wound' }]);
    expect((await s.sheet('Ash')).major).toBe(0);
    expect((await s.refused('resolve')).message).toMatch(/Apply it or waive it/);
    expect(await s.refused('end')).toMatchObject(allowable(/Damage to Ash/));
    await s.play('apply');
    expect(await s.sheet('Ash')).toMatchObject({ minor: 0, major: 1 });
    await s.clash(12, 2);
    await s.play('apply', { waive: true });
    expect((await s.sheet('Ash')).stress).toBe(0);
  });

  test('stress 8 of 10 and a mental margin of 7 is stress 10 and a major wound', async () => {
    const s = await skirmish();
    await s.set('Ogre', { stress: 8 });
    await s.declare('Ash', 'words', 'Ogre');
    await s.ready();
    await s.clash(10, 3);
    await s.play('apply');
    expect(await s.sheet('Ogre')).toMatchObject({ stress: 10, major: 1 });
  });

  test('one defence meets one attack, and the Storyteller can say which', async () => {
    const s = await skirmish();
    const defence = await s.declare('Ash', 'defend');
    await s.declare('Ogre', 'melee', 'Ash');
    const second = await s.declare('Imp', 'melee', 'Ash');
    expect(await s.board()).toEqual(['close: Ogre melee Ash defend', 'close: Imp melee Ash']);
    await s.play('amend', { id: second, meets: defence });
    expect(await s.board()).toEqual(['close: Ogre melee Ash', 'close: Imp melee Ash defend']);
    await s.table.call('rules.set', { table: 'defence', values: { meetsOne: false } });
    expect(await s.board()).toEqual(['close: Ogre melee Ash defend', 'close: Imp melee Ash defend']);
  });

  test('a tie harms nobody, unless the table gives it to the attacker', async () => {
    for (const [tie, blows] of [
      ['nobody', []],
      ['attacker', [{ text: 'Ogre takes a minor wound' }]],
    ]) {
      const s = await skirmish({ rules: { turns: { tie } } });
      await s.declare('Ash', 'melee', 'Ogre');
      await s.ready();
      await s.clash(7, 7);
      expect((await s.conflict()).blows).toMatchObject(blows);
    }
  });

  test('the odds give each wound, death included', async () => {
    const s = await skirmish();
    await s.set('Ogre', { majorCapacity: 0, criticalCapacity: 0 });
    const id = await s.declare('Ash', 'melee', 'Ogre', { pool: { skill: null } });
    await s.play('amend', { id, resist: { pillar: null } });
    // A d10 against a d4 falls 40 ways: 4 tie, 6 lose, 16 win by 1 to 4, and 14 by more.
    const { chances, risks } = await s.play('clashOdds', { id });
    const ways = (shares) => Object.values(shares).map((share) => Math.round(share * 4000) / 100);
    expect(ways(chances)).toEqual([30, 4, 6]);
    expect(risks.map(ways)).toEqual([
      [0, 0, 0, 0, 0],
      [0, 16, 0, 0, 14],
    ]);
  });

  test('the dead act no more, take no turn, and are not carried over', async () => {
    const s = await skirmish();
    await s.set('Ogre', { critical: 1 });
    await s.declare('Ash', 'ranged', 'Ogre');
    await s.declare('Ogre', 'melee', 'Birch');
    await s.ready();
    await s.clash(12, 2);
    await s.play('apply');
    expect(await s.sheet('Ogre')).toMatchObject({ dead: true, minor: 0, major: 0 });
    expect((await s.conflict()).clashes.map(({ state }) => state)).toEqual(['done', 'lapsed']);
    await s.play('nextTurn');
    expect(await s.board()).toEqual([]);
    await s.play('end');
    expect(await passes(s.table, 4)).toEqual(['1 Birch', '1 Imp', '2 Ash', '2 Birch']);
  });
});

describe('groups, secrets and changes of cast', () => {
  const WOLVES = { name: 'Wolves x3', kind: 'group' };

  test('a group declares for all at once, answering its attackers and spreading over the rest', async () => {
    const s = await skirmish({ foes: [WOLVES] });
    await s.declare('Birch', 'melee', 'Wolves');
    await s.declare('Wolves', 'melee', ['Ash', 'Birch']);
    expect(await s.board()).toEqual([
      'close: Birch melee Wolves #1 melee',
      'close: Wolves #2 melee Ash',
      'close: Wolves #3 melee Ash',
    ]);
  });

  test('a group tosses for all at once, each blow counts those before it, and nobody strikes the dead', async () => {
    const s = await skirmish({ foes: [WOLVES] });
    await s.set('Ash', { minorCapacity: 0, majorCapacity: 0 });
    for (const id of (await s.play('declare', await s.input('Wolves', 'melee', 'Ash', { anyway: true })))
      .ids) {
      await s.play('amend', { id, resist: { pillar: null, extra: [] } });
    }
    await s.ready();
    expect(await s.play('resolve', { group: true })).toHaveLength(2);
    expect((await s.play('apply')).map(({ wound }) => wound)).toEqual(['critical', 'dead']);
  });

  test('members keep wounds of their own, share the group’s sheet, and a copy comes in fresh', async () => {
    const s = await skirmish({ foes: [WOLVES] });
    await s.set('Wolves', { minorCapacity: 0 });
    await s.play('harm', { id: await s.id('Wolves #2'), kind: 'physical', margin: 1 });
    const majors = async (id) =>
      (await s.play('sheet', { id })).rows.map(({ tracks }) => tracks.major.marked);
    expect(await majors(await s.id('Wolves'))).toEqual([0, 1, 0]);
    expect(await majors(await make(s.table, 'cast.duplicate', { id: await s.id('Wolves') }))).toEqual([
      0, 0, 0,
    ]);
  });

  test('a split in mid-turn leaves the board as it was, and a crowd is refused', async () => {
    const s = await skirmish({ foes: [WOLVES] });
    await s.declare('Wolves', 'melee', 'Ash');
    await s.ready();
    const before = await s.board();
    await s.table.call('cast.split', {
      id: await s.id('Wolves'),
      count: 1,
      members: [await s.id('Wolves #3')],
    });
    expect([await s.board(), (await s.conflict()).phase]).toEqual([before, 'resolve']);
    await enter(s.table, { name: 'Army', kind: 'group', count: 5000 });
    expect((await s.refused('declare', await s.input('Army', 'defend'))).code).toBe('too-large');
  });

  test('a conflict waits in its scene, and a removed target lapses until Undo', async () => {
    const s = await skirmish();
    await s.declare('Ash', 'melee', 'Ogre');
    const [{ id }, before] = [await s.table.call('scenes.get'), await s.conflict()];
    await s.table.call('scenes.add', { name: 'Elsewhere', party: true, stage: true });
    expect(await s.conflict()).toBeNull();
    await s.table.call('scenes.stage', { id });
    await s.table.call('cast.remove', { id: await s.id('Ogre') });
    expect((await s.conflict()).clashes[0].state).toBe('lapsed');
    await s.table.call('history.undo');
    expect(await s.conflict()).toEqual(before);
  });

  test('someone hidden is in nothing that the players get, as actor or as target', async () => {
    const s = await skirmish({ foes: ['Ogre', { name: 'MARKER', hidden: true }, WOLVES] });
    await s.table.call('cast.update', { id: await s.id('Wolves #1'), name: 'MARKER wolf', hidden: true });
    await s.table.call('fayrewood.addSkills', { id: await s.id('Ogre'), text: 'MARKER lore 5' });
    const seen = [];
    const look = async () => seen.push(JSON.stringify(await s.table.call('player.view')));
    await s.declare('Ash', 'defend');
    await s.declare('Birch', 'melee', 'MARKER');
    await s.declare('Ogre', 'words', 'Birch', { pool: { skill: 'MARKER lore' } });
    await s.declare('Wolves #2', 'defend');
    seen.push((await s.refused('resolve')).message);
    await look();
    await s.declare('MARKER', 'melee', 'Ash', { more: true });
    await s.declare('MARKER wolf', 'ranged', 'Ash', { later: true });
    await s.declare('Wolves', 'ranged', 'Birch');
    await s.ready();
    while ((await s.conflict()).clashes.some(({ state }) => state === 'open')) {
      await s.play('resolve');
      if ((await s.conflict()).blows.length > 0) await s.play('apply');
      await look();
    }
    await s.play('toss', { actor: await s.id('Ash'), opponent: await s.id('MARKER') });
    await s.play('nextTurn');
    await look();
    seen.push((await s.table.call('print.document', { what: 'sheets', players: true })).text);
    expect(seen.join()).toContain('Wolves #2');
    expect(seen.join()).not.toContain('MARKER');
  });
});
