import type { Measure, TemplateFields } from '#shared/games/action-points/schemas';
import type { Template } from '#shared/games/action-points/views';
import { Refusal } from '../../../errors/refusal';

/** The template with this id, or the shipped one that the record with this id stands in for. */
export function templateIn(templates: Template[], id: string): Template {
  const found = templates.find((one) => one.id === id || one.record === id);
  if (found) return found;
  throw new Refusal('not-found', 'That action template is not in this campaign. Choose another action.');
}

/** A template that has only been given a name. */
export const BLANK: Omit<TemplateFields, 'name'> = {
  skills: [],
  use: 'any',
  difficulty: 10,
  ap: 4,
  measures: [],
  wind: 0,
  stamina: 0,
  encumbrance: 0,
  nature: 'physical',
};

const harderWith = (harder: Measure['harder']) => (name: string, baseline: number, unit: string) =>
  ({ name, baseline, unit, harder }) satisfies Measure;
const [more, less] = [harderWith('more'), harderWith('less')];
const effort = (wind: number, stamina: number, encumbrance: number) => ({ wind, stamina, encumbrance });

/** The values of the first release that have since changed. */
export const FIRST_DEFAULTS: Partial<Record<string, Pick<TemplateFields, 'difficulty' | 'measures' | 'ap'>>> =
  {
    sprint: { difficulty: 10, measures: [more('Distance', 10, 'm')], ap: 4 },
    jump: { difficulty: 10, measures: [more('Gap', 2, 'm')], ap: 2 },
    swim: { difficulty: 10, measures: [more('Distance', 20, 'm')], ap: 60 },
    lift: { difficulty: 10, measures: [more('Weight', 10, 'kg')], ap: 4 },
  };

/** Ours, but for the costs of a jog. Campaigns store these ids, so they stay. */
export const SHIPPED: Record<string, Partial<TemplateFields> & { name: string }> = {
  walk: { name: 'Walk', nature: 'move', ap: 2, ...effort(0, 1, 1) },
  jog: { name: 'Jog', nature: 'move', ap: 2, ...effort(1, 5, 1) },
  run: { name: 'Run', nature: 'move', ap: 2, ...effort(10, 12, 1) },
  sprint: {
    name: 'Sprint',
    nature: 'move',
    skills: ['Movement'],
    difficulty: 5,
    ap: 8,
    measures: [more('Distance', 20, 'm')],
    ...effort(40, 30, 1),
  },
  jump: {
    name: 'Jump',
    nature: 'move',
    skills: ['Acrobatics', 'Movement'],
    ap: 2,
    measures: [more('Gap', 3, 'm')],
    ...effort(30, 30, 1),
  },
  climb: {
    name: 'Climb',
    nature: 'move',
    skills: ['Brawn', 'Acrobatics'],
    use: 'all',
    ap: 24,
    measures: [more('Height', 3, 'm'), less('Holds', 4, 'cm')],
    ...effort(12, 25, 1),
  },
  swim: {
    name: 'Swim',
    nature: 'move',
    skills: ['Fitness'],
    difficulty: 5,
    ap: 60,
    measures: [more('Distance', 20, 'm')],
    ...effort(8, 20, 1),
  },
  lift: { name: 'Lift', skills: ['Brawn'], measures: [more('Weight', 40, 'kg')], ...effort(10, 20, 0.5) },
  throw: {
    name: 'Throw',
    skills: ['Throwing'],
    measures: [more('Distance', 10, 'm'), less('Target size', 1, 'm')],
    ...effort(5, 10, 0.25),
  },
  force: {
    name: 'Force a door',
    skills: ['Brawn'],
    measures: [more('Thickness', 2, 'cm')],
    ...effort(25, 40, 0),
  },
  sneak: {
    name: 'Sneak',
    nature: 'stealth',
    skills: ['Stealth'],
    ap: 8,
    measures: [less('Distance', 10, 'm')],
    ...effort(1, 4, 1),
  },
  listen: {
    name: 'Listen',
    nature: 'mental',
    skills: ['Perception'],
    measures: [more('Distance', 10, 'm')],
  },
  search: {
    name: 'Search',
    nature: 'mental',
    skills: ['Perception', 'Reasoning'],
    ap: 120,
    measures: [more('Area', 10, 'm²')],
  },
  tend: { name: 'Tend wounds', nature: 'tending', skills: ['Medicine'], ap: 1200, ...effort(0, 0.5, 0) },
};
