import { Plus } from '@lucide/vue';
import type { AdventureView } from '#shared/games/world-vs-hero/views';
import { act } from '../../../app/client';
import { castChoices } from '../../../table/cast/find';
import { listChoices } from '../../../table/lists/find';
import type { Choice } from '../../../ui/menu';

const orNew = (known: Choice[], label: string, name: string, run: () => unknown): Choice[] =>
  name ? [...known, { label, hint: name, icon: Plus, run }] : known;

export async function heroChoices({ id, heroes }: AdventureView, name: string): Promise<Choice[]> {
  const except = heroes.map(({ who }) => who.id);
  const known = await castChoices(name, (who) => act('world-vs-hero.addHero', { id, hero: who.id }), {
    except,
    kind: 'pc',
  });
  return orNew(known, 'New hero', name, () => act('world-vs-hero.addHero', { id, name }));
}

export async function locationChoices({ id, locations }: AdventureView, name: string): Promise<Choice[]> {
  const except = locations.map((location) => location.id);
  const known = await listChoices(name, (list) => act('world-vs-hero.addLocation', { id, list: list.id }), {
    except,
    conflict: true,
  });
  return orNew(known, 'New location', name, () => act('world-vs-hero.addLocation', { id, name }));
}
