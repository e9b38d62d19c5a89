import { isSlot } from '#shared/games/world-vs-hero/creature';
import type { Given, prepCommands } from '#shared/games/world-vs-hero/index';
import { type Adventure, adventureKind, type Location } from '#shared/games/world-vs-hero/records';
import { castKind } from '#shared/table/cast';
import { type List, listKind } from '#shared/table/lists';
import type { Handlers, Reader, Writer } from '../../core/context';
import { party } from '../../core/roster';
import { Refusal } from '../../errors/refusal';
import { houseNote } from '../../rules/tables';
import { nameEdit } from '../../table/edits';
import { addList, blankList } from '../../table/lists/editing';
import { keyOf } from '../../table/lists/rows';
import { isOver } from './rules/state';
import { entriesOf, fillFor, findOnTable, rulesIn, stateOf, writeState } from './storage';
import { viewAdventure } from './view';

const get = (ctx: Reader, id: string) => ctx.records.get(adventureKind, id);

function conflictList(ctx: Reader, id: string): List {
  const list = ctx.records.get(listKind, id);
  if (list.dice === null) return list;
  const way = 'A location needs a Conflict List, picked by card.';
  throw new Refusal('refused', `“${list.name}” is rolled on ${list.dice}. ${way}`);
}

/** The id that is given, or that of a record made from a name. */
function givenOrMade(
  id: string | undefined,
  name: string | undefined,
  make: (name: string) => { id: string },
) {
  if (id !== undefined && name === undefined) return id;
  if (name !== undefined && id === undefined) return make(name).id;
  throw new Refusal('invalid', 'Give either the id of one that exists, or a name for a new one.');
}

function storedLocation({ name, locations }: Adventure, list: string): Location {
  const location = locations.find((one) => one.list === list);
  if (location) return location;
  throw new Refusal('refused', `That is not a location of “${name}”. Add it first.`);
}

function editLocation(ctx: Writer, id: string, list: string, changes: Partial<Location>): void {
  const adventure = get(ctx, id);
  const was = storedLocation(adventure, list);
  const locations = adventure.locations.map((one) => (one === was ? { ...one, ...changes } : one));
  ctx.records.update(adventureKind, id, { locations });
}

export function slotOf(ctx: Reader, { id, list, entry }: Given<'fillSlot'>) {
  const [{ fills }, { name, rows }] = [storedLocation(get(ctx, id), list), conflictList(ctx, list)];
  const key = entry.trim().toUpperCase();
  const row = rows.find((one) => keyOf(one) === key && isSlot(one.text));
  if (row) return { key, row, fills, fill: fillFor(fills, row) };
  throw new Refusal('refused', `“${name}” has no slot ${key}. Change its own entries on the Lists screen.`);
}

export const prepHandlers: Handlers<typeof prepCommands> = {
  'world-vs-hero.entries': (ctx, { list, rounds }) => {
    const { entries, round } = rulesIn(ctx);
    return {
      entries: entriesOf(ctx, conflictList(ctx, list).rows, rounds),
      house: houseNote([...entries.house(), ...(rounds === 8 ? round.house('deck', 'cards') : [])]),
    };
  },
  'world-vs-hero.adventures': (ctx) =>
    ctx.records.all(adventureKind).map(({ id, name, onTable, rounds, play }) => ({
      id,
      name,
      onTable,
      rounds,
      round: play?.round ?? 0,
      over: isOver({ play, rounds }),
    })),
  'world-vs-hero.adventure': (ctx, { id }) => viewAdventure(stateOf(ctx, get(ctx, id)), ctx.forPlayers),
  'world-vs-hero.addAdventure': (ctx, fields) => {
    ctx.action('new adventure');
    const heroes = party(ctx).map(({ id }) => ({ hero: id, active: true }));
    const made = { ...fields, heroes: heroes.slice(0, 20), onTable: !findOnTable(ctx) };
    return { id: ctx.records.add(adventureKind, made).id };
  },
  'world-vs-hero.updateAdventure': (ctx, { id, ...changes }) => {
    const { name, play, rounds } = get(ctx, id);
    if (play && (changes.rounds ?? rounds) !== rounds) {
      const way = 'Start it afresh to change that.';
      throw new Refusal('refused', `“${name}” is being played from the ${rounds}-round deck. ${way}`);
    }
    nameEdit(ctx, `edit ${name}`, id, changes);
    ctx.records.update(adventureKind, id, changes);
  },
  'world-vs-hero.removeAdventure': (ctx, { id }) => {
    ctx.action(`remove ${get(ctx, id).name}`);
    ctx.records.remove(id);
  },
  'world-vs-hero.addHero': (ctx, { id, ...input }) => {
    const hero = givenOrMade(input.hero, input.name, (name) =>
      ctx.records.add(castKind, { name, kind: 'pc' }),
    );
    const [{ name, kind }, { heroes }] = [ctx.records.get(castKind, hero), get(ctx, id)];
    if (kind !== 'pc')
      throw new Refusal(
        'refused',
        `${name} is not a player character, so cannot be a hero. Make them one first.`,
      );
    ctx.action(`add ${name}`);
    if (heroes.some((one) => one.hero === hero)) return { id: hero };
    // The markers of a hero who was taken out stay in the pool when they come back.
    writeState(ctx, stateOf(ctx, get(ctx, id)));
    ctx.records.update(adventureKind, id, { heroes: [...heroes, { hero, active: true }] });
    return { id: hero };
  },
  'world-vs-hero.addLocation': (ctx, { id, owner = '', ...input }) => {
    const list = givenOrMade(input.list, input.name, (name) => addList(ctx, blankList(name, undefined)));
    const { locations } = get(ctx, id);
    ctx.action(`add ${conflictList(ctx, list).name}`);
    if (!locations.some((one) => one.list === list))
      ctx.records.update(adventureKind, id, { locations: [...locations, { list, owner, fills: [] }] });
    return { id: list };
  },
  'world-vs-hero.setOwner': (ctx, { id, list, owner }) => {
    nameEdit(ctx, 'owner', list, { owner });
    editLocation(ctx, id, list, { owner });
  },
  'world-vs-hero.fillSlot': (ctx, input) => {
    const { key, row, fills, fill } = slotOf(ctx, input);
    const { id, list, text = fill?.text ?? '', cast = fill?.cast ?? null } = input;
    nameEdit(ctx, `fill slot ${key}`, `${id} ${row.id}`, { text: input.text, cast: input.cast });
    editLocation(ctx, id, list, { fills: [...fills.filter((one) => one !== fill), { key, text, cast }] });
  },
  'world-vs-hero.exclude': (ctx, { id, part }) => {
    const { heroes, locations } = get(ctx, id);
    ctx.action('take out of adventure');
    ctx.records.update(adventureKind, id, {
      heroes: heroes.filter(({ hero }) => hero !== part),
      locations: locations.filter(({ list }) => list !== part),
    });
  },
};
