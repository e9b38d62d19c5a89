import type { DemoPlayer, Game, Reader } from '../../core/game';
import { boardOf } from './board';
import { onTheSteps, prepareFight } from './demo-fight';
import { prepare } from './demo-prep';

type Prep = ReturnType<typeof prepare>;

function passAfter(gm: DemoPlayer, minutes: number): void {
  gm.wait(minutes);
  gm.play('spotlight.next', {});
}

function star(gm: DemoPlayer, text: string): void {
  gm.play('log.mark', gm.play('log.note', { text }));
}

function atTheInn(gm: DemoPlayer, { party, scenes, lists }: Prep): void {
  gm.play('scenes.stage', { id: scenes.inn });
  gm.play('scenes.remove', { id: scenes.opening });
  gm.play('sessions.start', { title: 'Old Patience' });
  gm.play('scenes.narrate', {});
  gm.play('lists.draw', { id: lists.weather, dice: [2, 3] });
  gm.wait(4);
  gm.play('dice.roll', { expression: '2d6+1', label: 'Ask around', actor: party.wren.id, dice: [5, 4] });
  star(gm, 'Nan rowed something heavy to Tallow Quay on Tuesday, and was paid in church silver.');
  for (const minutes of [5, 6, 9, 3]) passAfter(gm, minutes);
  gm.wait(4);
  star(gm, 'Ilse knows a way in by the old sluice.');
}

function onTheQuay(gm: DemoPlayer, { party, scenes, lists, clocks, tollmen, morale }: Prep): void {
  gm.play('scenes.stage', { id: scenes.quay });
  gm.play('scenes.narrate', {});
  gm.play('cards.deal', { cards: ['2D', '5C', '7H', '8S', 'QH'] });
  gm.play('lists.draw', { id: lists.quay, card: '5C' });
  gm.wait(5);
  gm.play('dice.roll', { expression: '3d6kh2', label: 'Slip past', actor: party.wren.id, dice: [6, 2, 4] });
  gm.play('clocks.tick', { id: clocks.tide, by: 2 });
  passAfter(gm, 3);
  gm.wait(4);
  gm.play('dice.roll', {
    expression: '2d6+2',
    label: 'Hold the steps',
    actor: party.osric.id,
    dice: [1, 3],
  });
  for (const { id } of gm.play('log.page', { limit: 1 }).lines) gm.play('log.mark', { id });
  gm.play('cast.setCounter', { id: party.osric.id, counter: party.osric.wounds, by: 1 });
  gm.play('cast.setCounter', { id: tollmen, counter: morale, by: -1 });
  const secret = gm.play('log.note', { text: 'The grey passenger has recognised Tobit.', gmOnly: true });
  gm.play('log.mark', { id: secret.id, mark: 'thread' });
  gm.play('clocks.tick', { id: clocks.buyer });
  passAfter(gm, 2);
  gm.wait(1);
  gm.play('clocks.tick', { id: clocks.tide });
}

function hint(ctx: Reader): string {
  const { order, waiting, winner, fighters } = boardOf(ctx);
  const [last] = ctx.log.lines({ limit: 1 });
  if (waiting)
    return `Press [Enter] ${waiting.kind === 'blow' ? 'to apply the damage' : 'to roll to stay up'}.`;
  if (winner) return 'The fight is decided. Press [Shift F] to end it, and [Z] to rest.';
  if (order && (last?.kind === 'roll' || last?.kind === 'cast'))
    return 'Press [N] for the next turn. Or type [-] and a number for damage, or [Q] for a condition.';
  if (order) return 'Press [T] to pick a target, and [Enter] to attack. [W] takes another weapon.';
  if (last?.kind === 'roll')
    return 'Press [*] to star that roll for the recap, or [N] to pass the spotlight.';
  return fighters.length > 0
    ? 'Press [K] to pick a roll and [Enter] to make it, or [F] to start a fight.'
    : 'Press [/], type 2d6+1 and press [Enter] to roll for whoever is on.';
}

/** An evening of our own invention, left in the first round of a fight of five against twelve. */
export const demo: Game['demo'] = {
  name: 'The Bell of Tallow Quay',
  minutes: 49,
  play(gm) {
    const prep = prepare(gm);
    const fight = prepareFight(gm, prep);
    atTheInn(gm, prep);
    onTheQuay(gm, prep);
    onTheSteps(gm, prep, fight);
  },
  hint,
};
