import type { DemoPlayer, Game } from '../../core/game';
import { hint } from './demo-hint';
import { prepare } from './demo-prep';

type Prep = ReturnType<typeof prepare>;

function turn(gm: DemoPlayer, id: string, minutes: number): void {
  gm.play('spotlight.jump', { id });
  gm.wait(minutes);
}

function firstSession(gm: DemoPlayer, { runa, gethin, sefa, ludo, zuri, nib, market, opening }: Prep): void {
  gm.play('scenes.stage', { id: market });
  gm.play('scenes.remove', { id: opening });
  gm.play('sessions.start', { title: 'Five breaths an hour' });
  gm.play('scenes.narrate', {});
  turn(gm, runa, 18);
  gm.play('fantasy-world.makeMove', { actor: runa, move: 'sway', target: nib, dice: [5, 5] });
  gm.play('log.note', { text: 'For a hot pie, Nib tells where he has been carrying fuses.' });
  turn(gm, ludo, 22);
  gm.play('fantasy-world.makeMove', { actor: ludo, move: 'recall-lore', dice: [1, 2] });
  gm.play('fantasy-world.react', {
    reaction: 'truth',
    text: 'The lullabies do nothing. She sleeps because she chooses to.',
  });
  turn(gm, sefa, 17);
  gm.play('fantasy-world.makeMove', { actor: sefa, move: 'restock', options: ['wilds'], dice: [4, 4] });
  turn(gm, gethin, 20);
  gm.play('fantasy-world.makeMove', { actor: gethin, move: 'take-a-risk', dice: [1, 3] });
  gm.play('fantasy-world.react', {
    reaction: 'stuff',
    target: gethin,
    supplies: true,
    text: 'A shiver in the ground tips his pack down the Armpit.',
  });
  turn(gm, zuri, 19);
  const resting = [runa, gethin, sefa, ludo, zuri];
  gm.play('fantasy-world.longRest', {
    resting,
    utilities: resting.map((id) => ({ id, utility: id === gethin || id === sefa ? 'watch' : 'prepare' })),
    bonds: [runa, gethin],
    dice: [3, 3],
  });
  gm.play('fantasy-world.endOfSession', {
    reviews: [
      { id: runa, issue: 'acted', doubt: 'both', bond: true, memorable: true },
      { id: gethin, doubt: 'followed', bond: true, memorable: true, bloodOrKin: true },
      { id: sefa, issue: 'acted', bloodOrKin: true },
      { id: ludo, issue: 'acted', doubt: 'followed', memorable: true },
      { id: zuri, doubt: 'defied', memorable: true },
    ],
  });
  gm.play('sessions.end', {});
}

function fightInTheJaw(gm: DemoPlayer, prep: Prep): void {
  const { runa, gethin, sefa, ludo, zuri, cutters, thole } = prep;
  gm.play('scenes.stage', { id: prep.jaw });
  gm.play('sessions.start', { title: 'Six kegs' });
  gm.play('fantasy-world.setScene', { tags: ['slippery', 'echoing'] });
  turn(gm, sefa, 4);
  gm.play('fantasy-world.makeMove', { actor: sefa, move: 'look-around', dice: [5, 2] });
  gm.play('fantasy-world.choose', { choice: 'way' });
  turn(gm, ludo, 7);
  turn(gm, zuri, 8);
  gm.play('fantasy-world.setScene', { mode: 'hectic' });
  const intents = {
    [cutters]: 'Get a flame to the fuses',
    [thole]: 'Edges toward the lip',
    [runa]: 'Smothers the alarm gong',
    [gethin]: 'Crawls in after the kegs',
    [sefa]: 'Swings across the tongue',
    [zuri]: 'Lowers a rope for Nib',
  };
  for (const [id, intent] of Object.entries(intents)) gm.play('fantasy-world.place', { id, intent });
  gm.play('fantasy-world.pass', { endPhase: true });
  turn(gm, runa, 6);
  gm.play('fantasy-world.makeMove', { actor: runa, move: 'take-a-risk', dice: [3, 5] });
  gm.play('fantasy-world.choose', { choice: 'advantage', who: zuri });
  gm.play('log.note', { text: 'Thole has a seventh keg, and the only short fuse.', gmOnly: true });
  turn(gm, gethin, 5);
  gm.play('fantasy-world.makeMove', { actor: gethin, move: 'take-a-risk', dice: [1, 2] });
  gm.play('fantasy-world.react', {
    reaction: 'harm',
    target: gethin,
    text: 'A keg clangs on a tooth, and her jaw closes a little.',
  });
  gm.play('fantasy-world.harm', {
    blows: [
      { target: gethin, level: 'deadly', hardiness: 1, boxes: ['T4', 'S3'] },
      { target: cutters, level: 'temp', boxes: ['T2'] },
    ],
  });
  gm.play('clocks.tick', { id: prep.stirring, by: 3 });
  turn(gm, sefa, 1);
}

const WEEK = 7 * 24 * 60;

/** A campaign of our own invention, left in the middle of its second session's fight. */
export const demo: Game['demo'] = {
  name: 'Let Her Sleep',
  minutes: WEEK + 96 + 31,
  hint,
  play(gm) {
    const prep = prepare(gm);
    firstSession(gm, prep);
    gm.wait(WEEK);
    fightInTheJaw(gm, prep);
  },
};
