import type { DemoPlayer, Game } from '../../core/game';
import { prepare } from './demo-prep';

type Prep = ReturnType<typeof prepare>;

function firstSession(
  hand: DemoPlayer,
  { runa, gethin, sefa, ludo, zuri, nib, market, opening }: Prep,
): void {
  hand.play('scenes.stage', { id: market });
  hand.play('scenes.remove', { id: opening });
  hand.play('sessions.start', { title: 'Five breaths an hour' });
  hand.play('scenes.narrate', {});
  const turn = (id: string, minutes: number) => {
    hand.play('spotlight.jump', { id });
    hand.wait(minutes);
  };
  turn(runa, 18);
  hand.play('fantasy-world.makeMove', { actor: runa, move: 'sway', target: nib, dice: [5, 5] });
  hand.play('log.note', { text: 'For a hot pie, Nib tells where he has been carrying fuses.' });
  turn(ludo, 22);
  hand.play('fantasy-world.makeMove', { actor: ludo, move: 'recall-lore', dice: [1, 2] });
  hand.play('fantasy-world.react', {
    reaction: 'truth',
    text: 'The lullabies do nothing. She sleeps because she chooses to.',
  });
  turn(sefa, 17);
  hand.play('fantasy-world.makeMove', { actor: sefa, move: 'restock', options: ['wilds'], dice: [4, 4] });
  turn(gethin, 20);
  hand.play('fantasy-world.makeMove', { actor: gethin, move: 'take-a-risk', dice: [1, 3] });
  hand.play('fantasy-world.react', {
    reaction: 'stuff',
    target: gethin,
    supplies: true,
    text: 'A shiver in the ground tips his pack down the Armpit.',
  });
  turn(zuri, 19);
  const resting = [runa, gethin, sefa, ludo, zuri];
  hand.play('fantasy-world.longRest', {
    resting,
    utilities: resting.map((id) => ({ id, utility: id === gethin || id === sefa ? 'watch' : 'prepare' })),
    bonds: [runa, gethin],
    dice: [3, 3],
  });
  hand.play('fantasy-world.endOfSession', {
    reviews: [
      { id: runa, issue: 'acted', doubt: 'both', bond: true, memorable: true },
      { id: gethin, doubt: 'followed', bond: true, memorable: true, bloodOrKin: true },
      { id: sefa, issue: 'acted', bloodOrKin: true },
      { id: ludo, issue: 'acted', doubt: 'followed', memorable: true },
      { id: zuri, doubt: 'defied', memorable: true },
    ],
  });
  hand.play('sessions.end', {});
}

function fightInTheJaw(hand: DemoPlayer, prep: Prep): void {
  const { runa, gethin, sefa, ludo, zuri, cutters, thole } = prep;
  hand.play('scenes.stage', { id: prep.jaw });
  hand.play('sessions.start', { title: 'Six kegs' });
  hand.play('fantasy-world.setScene', { tags: ['slippery', 'echoing'] });
  const turn = (id: string, minutes: number) => {
    hand.play('spotlight.jump', { id });
    hand.wait(minutes);
  };
  turn(sefa, 4);
  hand.play('fantasy-world.makeMove', { actor: sefa, move: 'look-around', dice: [5, 2] });
  hand.play('fantasy-world.choose', { choice: 'way' });
  turn(ludo, 7);
  turn(zuri, 8);
  hand.play('fantasy-world.setScene', { mode: 'hectic' });
  const intents = {
    [cutters]: 'Get a flame to the fuses',
    [thole]: 'Edges toward the lip',
    [runa]: 'Smothers the alarm gong',
    [gethin]: 'Wades in to reach the kegs',
    [sefa]: 'Swings across the tongue',
    [zuri]: 'Lowers a rope for Nib',
  };
  for (const [id, intent] of Object.entries(intents)) hand.play('fantasy-world.place', { id, intent });
  hand.play('fantasy-world.pass', { endPhase: true });
  turn(runa, 6);
  hand.play('fantasy-world.makeMove', { actor: runa, move: 'take-a-risk', dice: [3, 5] });
  hand.play('fantasy-world.choose', { choice: 'advantage', who: zuri });
  hand.play('log.note', { text: 'Thole has a seventh keg, and the only short fuse.', gmOnly: true });
  turn(gethin, 5);
  hand.play('fantasy-world.makeMove', { actor: gethin, move: 'brawl', target: cutters, dice: [6, 2, 4] });
  hand.play('fantasy-world.choose', { choice: 'break-in' });
  hand.play('fantasy-world.harm', {
    blows: [
      { target: cutters, from: gethin, level: 'serious', boxes: ['T2'] },
      { target: gethin, from: cutters, level: 'serious', hardiness: 1, boxes: ['T4', 'S1'] },
    ],
  });
  hand.play('clocks.tick', { id: prep.stirring, by: 3 });
  hand.wait(1);
}

const WEEK = 7 * 24 * 60;

/** A campaign of our own invention, left in the middle of its second session's fight. */
export const demo: Game['demo'] = {
  name: 'Let Her Sleep',
  minutes: WEEK + 96 + 31,
  play(hand) {
    const prep = prepare(hand);
    firstSession(hand, prep);
    hand.wait(WEEK);
    fightInTheJaw(hand, prep);
  },
};
