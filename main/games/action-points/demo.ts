import type { Input } from '#shared/contract';
import { addRandomTable, setOpeningScene } from '../../core/demo';
import type { DemoPlayer, Game, Reader } from '../../core/game';
import { isUp } from './rules/body';
import { freeAp } from './rules/fighter';
import { trial } from './storage';

const FOOTING = [
  'A slab tips: jump 2 m, or fall Prone.',
  'Spilt salt, as loose as sand: −3 to the next Dodge.',
  'A wheel of the cart, 30 kg, lies in the way.',
  'Bare rock, and firm.',
];

function prepare(gm: DemoPlayer) {
  const add = (card: Input<'cast.add'>, sheet: Record<string, string>) => {
    const { id } = gm.play('cast.add', card);
    for (const [field, value] of Object.entries(sheet)) gm.play('sheet.set', { id, field, value });
    return id;
  };
  const maren = add(
    { name: 'Maren', kind: 'pc', player: 'Player 1', description: 'A salt carrier who shoots for the pot.' },
    {
      Skills: 'Archery 8, Dodge 4, Perception 5, Stealth 4, Mettle 1, Medicine 3, Melee 1',
      Weapons: 'Horn bow (ID 6, IH 1); Skinning knife (ID -2, IP -2, BR -6, AP 2)',
      Maxima: 'Blood 18,000',
      Encumbrance: '2',
    },
  );
  const dov = add(
    { name: 'Dov', kind: 'pc', player: 'Player 2', description: 'A mule driver, lately without a mule.' },
    {
      Skills: 'Brawn 9, Melee 5, Dodge 1, Unarmed 4, Hardiness 5, Mettle 4',
      Weapons: 'Iron-shod staff (ID 3, IP 2, BR 3)',
      Maxima: 'Wind 3,000, Stamina 48,000, Blood 26,000',
      Encumbrance: '4',
      Armour: 'worn',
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
      Skills: 'Bite 6, Dodge 3, Movement 8, Perception 6, Unarmed 3',
      Weapons: 'Bite (skill Bite, ID 2, IP -10)',
      Maxima: 'Wind 3,200, Blood 9,000',
      Size: 'Small',
    },
  );
  const hounds = ['Notch', 'Ash', 'Sock', 'Runt'].map(
    (name) => gm.play('cast.addMember', { id: pack, name }).id,
  ) as [string, string, string, string];
  gm.play('sheet.set', { id: hounds[3], field: 'Maximum Blood', value: '6,000' });
  gm.play('action-points.addTemplate', {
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

function onTheRoad(gm: DemoPlayer, { maren, dov }: Prep): void {
  const opening = 'The cart lies on its side across the pass. Above it, the scree has begun to move.';
  const id = setOpeningScene(gm, 'Dusk at Cairn Gap', opening);
  gm.play('scenes.includeParty', { id });
  addRandomTable(gm, id, 'Footing on the scree', FOOTING);
  gm.play('sessions.start', { title: 'Salt for Highmere' });
  gm.play('scenes.narrate', {});
  gm.wait(6);
  const lift = { action: 'lift', measures: { Weight: '180 kg' }, ap: 8, together: 'combined' as const };
  gm.play('action-points.check', { ...lift, actors: [dov, maren], dice: [5, 4, 5] });
  gm.wait(4);
  const listen = { action: 'listen', measures: { Distance: '15 m' }, together: 'one' as const };
  gm.play('action-points.check', { ...listen, actors: [maren, dov], dice: [6, 3, 4, 2, 2, 5] });
  gm.play('clocks.add', { name: 'The light goes', segments: 6, scene: id });
}

function theFight(gm: DemoPlayer, { maren, dov, pack, hounds: [notch, ash, sock, runt] }: Prep): void {
  const strike = (input: Input<'action-points.attack'>) =>
    gm.play('action-points.attack', { ...input, apply: 'blood' });
  const pass = (minutes: number) => {
    gm.wait(minutes);
    gm.play('spotlight.next', {});
  };
  gm.play('spotlight.join', { id: pack });
  gm.play('action-points.startFight', {});
  strike({ actors: [maren], target: notch, range: '25 m', dice: [5, 3, 6], opposing: { dice: [2, 4, 3] } });
  pass(4);
  strike({ actors: [dov], target: ash, dice: [4, 4, 3], opposing: { dice: [5, 2, 3] } });
  pass(5);
  gm.play('action-points.check', { actors: [sock, runt], action: 'jog', ap: 4 });
  gm.play('sheet.set', { id: dov, field: 'Flanked', value: '135' });
  strike({ actors: [notch, ash], target: dov, dice: [13, 16], opposing: { dice: [11, 8] } });
  pass(4);
  const defer = { kind: 'held', facing: 'north', trigger: 'it comes over the cart' } as const;
  gm.play('action-points.attack', { actors: [maren], target: sock, defer });
  pass(3);
  strike({ actors: [dov], target: notch, dice: [6, 2, 4], opposing: { dice: [3, 3, 4] } });
  gm.wait(1);
}

/** The next step of an exchange, from where the fight stands. */
function hint(ctx: Reader): string {
  const { play } = trial(ctx);
  const on = play.onStage.filter((who) => play.isOn(who) && isUp(who));
  const shaken = play.onStage.find(({ fighter }) => fighter.mettle > 0);
  const sides = new Set(play.onStage.filter(isUp).map(({ pc }) => pc));
  if (!play.state.fight) return 'Press [Z] to rest, [K] to pick a check, or [F] to start a fight.';
  if (play.state.fight.blows.length > 0) return 'That hit waits for its damage. Press [D] to deal it.';
  if (shaken) return `${shaken.name} was hurt while Focusing. Press [X] to roll Mettle.`;
  if (sides.size < 2) return 'One side is down. Press [F] to end the fight.';
  const able = on.find(
    (who) => freeAp(who.fighter) >= (who.build.weapons[0]?.ap ?? play.rules.peek('costs').attackAp),
  );
  // While secrets are hidden, a foe's AP are not known.
  if (able && !able.pc && ctx.forPlayers) return 'Press [Enter] to attack, or [N] to pass the spotlight.';
  if (able)
    return `${able.name} has ${freeAp(able.fighter)} AP. Press [Enter] to attack, or [N] to keep them for defence.`;
  return 'There are too few AP left to attack. Press [N] to pass the spotlight.';
}

/** Two travellers and a pack, of our own invention, left in the second round. */
export const demo: Game['demo'] = {
  name: 'The Hounds of Cairn Gap',
  minutes: 27,
  hint,
  play(gm) {
    const prep = prepare(gm);
    onTheRoad(gm, prep);
    theFight(gm, prep);
  },
};
