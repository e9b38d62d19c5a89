import type { Input } from '#shared/contract';
import type { Action } from '#shared/games/fayrewood/terms';
import { setOpeningScene } from '../../core/demo';
import type { Game, DemoPlayer } from '../../core/game';
import { hint } from './hint';

type Levels = [body: number, mind: number, spirit: number];

const TROUPE: [name: string, about: string, pillars: Levels, skills: Record<string, number>][] = [
  ['Hazel', 'A hedge warden, sworn to a boundary that keeps moving.', [4, 2, 2], { Billhook: 3, Bylaws: 2 }],
  ['Corwin', 'Poaches by night, and apologises to what he catches.', [3, 3, 1], { Longbow: 4, Stealth: 3 }],
  ['Maud', 'A midwife who has out-argued two bishops.', [1, 4, 3], { Scolding: 4, 'Herb lore': 3 }],
  ['Pip', 'Swapped at birth, and swapped back by mistake.', [2, 2, 4], { Dodging: 3, Locks: 2 }],
  ['Dunstan', 'A charcoal burner, slow to anger and slower to stop.', [4, 1, 2], { Cudgel: 2, Firecraft: 2 }],
];

/** What each does with their first skill. */
const FORTES: Action[] = ['melee', 'ranged', 'words', 'defend', 'melee'];

function prepare(gm: DemoPlayer) {
  const opening = 'The stepping stones are gone. On the far bank, someone has set out a desk.';
  const scene = setOpeningScene(gm, 'The toll at Withy Ford', opening);
  const [hazel = '', corwin = '', maud = '', pip = '', dunstan = ''] = TROUPE.map(
    ([name, description, [body, mind, spirit], known], seat) => {
      const player = `Player ${seat + 1}`;
      const { id } = gm.play('cast.add', { name, kind: 'pc', player, description, scene });
      const skills = Object.entries(known).map(([skill, level]) => ({ name: skill, level }));
      const usual = { [FORTES[seat] ?? 'melee']: { skill: skills[0]?.name } };
      gm.play('cast.update', { id, sheet: { body, mind, spirit, skills, usual } });
      return id;
    },
  );
  const npc = (input: Input<'fayrewood.quickNpc'>) => gm.play('fayrewood.quickNpc', input).id;
  const hounds = npc({ name: 'Hounds x3', die: 6, kind: 'group' });
  const slingers = npc({ name: 'Slingers x2', die: 4, kind: 'group' });
  const reeve = npc({ name: 'The Reeve', die: 8 });
  const ogre = npc({ name: 'Mossback', die: 10 });
  const thief = npc({ name: 'Nettlejack', die: 8, hidden: true });
  const frail = { criticalCapacity: 0, stressCapacity: 5 };
  for (const id of [hounds, slingers]) gm.play('cast.update', { id, sheet: frail });
  gm.play('cast.update', {
    id: reeve,
    description: 'Collects one memory from each who crosses, and gives a receipt.',
    secret: 'His warrant ran out a hundred years ago.',
  });
  gm.play('cast.update', { id: thief, secret: 'Wants the ledger, and does not care who wins.' });
  return { hazel, corwin, maud, pip, dunstan, hounds, slingers, reeve, ogre, thief };
}

type Cast = ReturnType<typeof prepare>;
type Declared = Omit<Input<'fayrewood.declare'>, 'actor' | 'action' | 'targets'>;

function declarer(gm: DemoPlayer) {
  return (actor: string, action: Action, targets: string[], rest?: Declared) => {
    gm.wait(1);
    gm.play('fayrewood.declare', { actor, action, targets, ...rest });
  };
}

/** Resolves the next clash with these faces, and applies whatever it deals. */
function clash(gm: DemoPlayer, dice: number[], against: number[]): void {
  gm.wait(1);
  gm.play('fayrewood.resolve', { dice, against: { dice: against } });
  if (gm.play('fayrewood.board', {}).conflict?.blows.length) gm.play('fayrewood.apply', {});
}

function firstTurn(gm: DemoPlayer, cast: Cast): void {
  const declare = declarer(gm);
  gm.play('fayrewood.begin', { first: 'foes' });
  declare(cast.hounds, 'melee', [cast.dunstan, cast.pip]);
  declare(cast.slingers, 'ranged', [cast.corwin]);
  declare(cast.reeve, 'words', [cast.maud], { text: 'Reads out her debts' });
  declare(cast.ogre, 'melee', [cast.hazel]);
  gm.play('fayrewood.ready', { id: cast.thief });
  declare(cast.hazel, 'melee', [cast.ogre]);
  declare(cast.corwin, 'ranged', [cast.slingers]);
  declare(cast.maud, 'words', [cast.reeve]);
  declare(cast.pip, 'defend', []);
  declare(cast.dunstan, 'melee', [cast.hounds]);
  clash(gm, [2, 3], [4, 7]);
  clash(gm, [4, 3], [5]);
  clash(gm, [2, 1], [9, 5]);
  clash(gm, [3, 4], [5, 6]);
  clash(gm, [5, 6], [5]);
  clash(gm, [7, 6], [6, 4]);
  clash(gm, [3, 2], [8, 4]);
}

function secondTurn(gm: DemoPlayer, cast: Cast): void {
  const declare = declarer(gm);
  gm.play('fayrewood.nextTurn', {});
  gm.play('fayrewood.ready', { id: cast.hounds });
  declare(cast.slingers, 'ranged', [cast.corwin]);
  declare(cast.reeve, 'words', [cast.maud]);
  declare(cast.thief, 'melee', [cast.reeve]);
  declare(cast.hazel, 'words', [cast.reeve], {
    text: 'Demands his warrant',
    pool: { skill: 'Bylaws' },
    more: true,
  });
  gm.play('fayrewood.ready', { id: cast.hazel });
  declare(cast.corwin, 'ranged', [cast.ogre]);
  declare(cast.maud, 'words', [cast.reeve]);
  declare(cast.pip, 'other', [], { text: 'Snatches the ledger', difficulty: 7, later: true });
  gm.play('fayrewood.ready', { id: cast.pip });
  declare(cast.dunstan, 'melee', [cast.hounds]);
  clash(gm, [4, 4], [2, 3]);
  clash(gm, [3, 2], [6, 1]);
}

/** A fight of our own invention, left in the middle of its second turn. */
export const demo: Game['demo'] = {
  name: 'The Toll at Withy Ford',
  minutes: 30,
  hint,
  play(gm) {
    const cast = prepare(gm);
    gm.play('sessions.start', { title: 'The crossing' });
    gm.play('scenes.narrate', {});
    gm.wait(3);
    gm.play('fayrewood.toss', {
      actor: cast.corwin,
      label: 'Spot the ambush',
      pool: { pillar: 'mind', skill: 'Stealth', banes: 1 },
      difficulty: 9,
      hideDifficulty: true,
      dice: [6, 1, 2],
    });
    firstTurn(gm, cast);
    secondTurn(gm, cast);
  },
};
