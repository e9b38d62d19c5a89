import type { Game, Stagehand } from '../../core/game';
import { prepare } from './demo-prep';

type Prep = ReturnType<typeof prepare>;

function firstSession(
  hand: Stagehand,
  { odile, bram, tamsin, ysolde, corvin, clerk, yard, opening }: Prep,
): void {
  hand.play('scenes.stage', { id: yard });
  hand.play('scenes.remove', { id: opening });
  hand.play('sessions.start', { title: 'A passenger for the coast' });
  hand.play('scenes.narrate', {});
  const turn = (id: string, minutes: number) => {
    hand.play('spotlight.jump', { id });
    hand.wait(minutes);
  };
  turn(odile, 18);
  hand.play('fantasy-world.makeMove', { actor: odile, move: 'sway', target: clerk, dice: [5, 4] });
  hand.play('log.note', { text: 'Anselm admits that he is running from the Margrave.' });
  turn(ysolde, 22);
  hand.play('fantasy-world.makeMove', { actor: ysolde, move: 'recall-lore', dice: [1, 2] });
  hand.play('fantasy-world.react', {
    reaction: 'truth',
    text: 'Her teacher drew up the plans for the sluices.',
  });
  turn(tamsin, 17);
  hand.play('fantasy-world.makeMove', { actor: tamsin, move: 'restock', options: ['wilds'], dice: [4, 4] });
  turn(bram, 20);
  hand.play('fantasy-world.makeMove', { actor: bram, move: 'take-a-risk', dice: [1, 3] });
  hand.play('fantasy-world.react', {
    reaction: 'stuff',
    target: bram,
    supplies: true,
    text: 'His pack goes into the ditch.',
  });
  turn(corvin, 19);
  const resting = [odile, bram, tamsin, ysolde, corvin];
  hand.play('fantasy-world.longRest', {
    resting,
    utilities: resting.map((id) => ({ id, utility: id === bram || id === tamsin ? 'watch' : 'prepare' })),
    bonds: [odile, bram],
    dice: [3, 3],
  });
  hand.play('fantasy-world.endOfSession', {
    reviews: [
      { id: odile, issue: 'acted', doubt: 'both', bond: true, memorable: true },
      { id: bram, doubt: 'followed', bond: true, memorable: true, bloodOrKin: true },
      { id: tamsin, issue: 'acted', bloodOrKin: true },
      { id: ysolde, issue: 'acted', doubt: 'followed', memorable: true },
      { id: corvin, doubt: 'defied', memorable: true },
    ],
  });
  hand.play('sessions.end', {});
}

function ambush(hand: Stagehand, prep: Prep): void {
  const { odile, bram, tamsin, ysolde, corvin, reavers, voss } = prep;
  hand.play('scenes.stage', { id: prep.bridge });
  hand.play('sessions.start', { title: 'Heron Bridge' });
  hand.play('fantasy-world.setScene', { tags: ['narrow', 'fog'] });
  const turn = (id: string, minutes: number) => {
    hand.play('spotlight.jump', { id });
    hand.wait(minutes);
  };
  turn(tamsin, 4);
  hand.play('fantasy-world.makeMove', { actor: tamsin, move: 'look-around', dice: [2, 4] });
  hand.play('fantasy-world.choose', { choice: 'events' });
  turn(ysolde, 7);
  turn(corvin, 8);
  hand.play('fantasy-world.setScene', { mode: 'hectic' });
  const intents = {
    [reavers]: 'Rush the wagon',
    [voss]: 'Watches from the reeds',
    [odile]: 'Bars the toll gate',
    [bram]: 'Holds the bridge alone',
    [tamsin]: 'Cuts the horses loose',
    [corvin]: 'Rallies the crew',
  };
  for (const [id, intent] of Object.entries(intents)) hand.play('fantasy-world.place', { id, intent });
  hand.play('fantasy-world.pass', { endPhase: true });
  turn(odile, 6);
  hand.play('fantasy-world.makeMove', { actor: odile, move: 'take-a-risk', dice: [6, 4] });
  hand.play('fantasy-world.choose', { choice: 'advantage', who: odile });
  hand.play('clocks.tick', { id: prep.tide, by: 4 });
  hand.play('log.note', { text: 'Voss knows the crest on Odile’s shield.', gmOnly: true });
  turn(bram, 5);
  hand.play('fantasy-world.makeMove', { actor: bram, move: 'brawl', target: reavers, dice: [2, 3, 5] });
  hand.play('fantasy-world.choose', { choice: 'protect' });
  hand.play('fantasy-world.harm', {
    blows: [
      { target: reavers, from: bram, level: 'serious', boxes: ['T3'] },
      { target: bram, from: reavers, level: 'serious', hardiness: 1, boxes: ['T3', 'S1'] },
    ],
  });
  hand.wait(1);
}

const WEEK = 7 * 24 * 60;

/** A campaign of our own invention, left in the middle of its second session's fight. */
export const demo: Game['demo'] = {
  name: 'The Salt Road',
  minutes: WEEK + 96 + 31,
  play(hand) {
    const prep = prepare(hand);
    firstSession(hand, prep);
    hand.wait(WEEK);
    ambush(hand, prep);
  },
};
