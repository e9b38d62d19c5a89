import { spokenRow } from '../../table/list-calls';
import { asSecret, bareName, spansOf, withPairedMarks } from '../../text/secrets';
import { setSecretsAside } from '../../text/stand-ins';
import { SLOT } from './terms';

/** An entry is stored as it was typed, and read into parts when shown, so reading it loses nothing. */

export interface Creature {
  name: string;
  description: string;
  physical: string[];
  metaphysical: string[];
  behaviour: string;
}

const LABEL = /\b(physical|meta-?physical) abilit(?:y|ies) ?[-–—−:] ?|\b(behaviou?r) ?[-–—−:] ?/gi;
const SHOUTED = /^(?=.*\p{Lu}{2})\P{Ll}+$/u;

const tidy = (text: string) => text.replace(/^[\s,;.]+|[\s,;]+$/g, '');

/** Cuts at a mark, but not inside brackets. */
function cut(text: string, mark: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const letter of text) {
    if ('(['.includes(letter)) depth++;
    if (')]'.includes(letter)) depth = Math.max(0, depth - 1);
    if (letter === mark && depth === 0) parts.push('');
    else parts.push(`${parts.pop() ?? ''}${letter}`);
  }
  return parts.map(tidy).filter(Boolean);
}

export const isSlot = (text: string) =>
  bareName(text)
    .replace(/[^a-z]/gi, '')
    .toLowerCase() === SLOT.replaceAll(' ', '').toLowerCase();

/** A creature has labelled abilities, or a name in capitals. Anything else is a hazard, and gives null. */
export function readCreature(typed: string): Creature | null {
  if (isSlot(typed)) return null;
  const { text: masked, restore } = setSecretsAside(typed);
  const text = masked.replace(/\s+/g, ' ');
  const labels = [...text.matchAll(LABEL)];
  const [title = '', ...asides] = cut(text.slice(0, labels[0]?.index), ';');
  const [name = '', ...described] = cut(title, ',');
  if (!name || (labels.length === 0 && !SHOUTED.test(name))) return null;

  const abilities = { physical: [] as string[], metaphysical: [] as string[] };
  const behaviour = labels.length === 0 ? asides.splice(0) : [];
  labels.forEach((label, index) => {
    const said = text.slice(label.index + label[0].length, labels[index + 1]?.index);
    const parts = cut(said, ';');
    if (label[1]) {
      const listed = /^\s*;/.test(said) ? '' : (parts.shift() ?? '');
      abilities[/^meta/i.test(label[1]) ? 'metaphysical' : 'physical'].push(
        ...cut(listed.replace(/\.$/, ''), ','),
      );
    }
    behaviour.push(...parts);
  });
  const description = [described.join(', '), ...asides].filter(Boolean).join('; ');
  return {
    name: restore(name),
    description: restore(description),
    physical: abilities.physical.map(restore),
    metaphysical: abilities.metaphysical.map(restore),
    behaviour: restore(behaviour.join('; ')),
  };
}

/** An entry as screen and paper set it out: a creature's name, and then each part after its label. */
export function entryInParts({ text, slot }: { text: string; slot: boolean }) {
  const creature = readCreature(text);
  const parts = creature
    ? [
        ['', creature.description],
        ['Physical', creature.physical.join(', ')],
        ['Metaphysical', creature.metaphysical.join(', ')],
        ['', creature.behaviour],
      ]
    : [['', text]];
  return {
    name: creature?.name,
    parts: parts.flatMap(([label, words]) => (words ? { label, words: spokenRow(words) } : [])),
    emptySlot: slot && !text,
  };
}

const shouted = (name: string) =>
  spansOf(name)
    .map(({ secret, words }) => (secret ? asSecret(words) : words.toUpperCase()))
    .join('');

export function writeCreature(parts: Record<keyof Creature, string>): string {
  // A stray mark in one part must not pair up with one in the next.
  const part = (key: keyof Creature) => withPairedMarks(parts[key]);
  const listed = (label: string, key: keyof Creature) =>
    part(key) && `${label} Abilities – ${part(key).replaceAll(';', ',')}`;
  const abilities = [listed('Physical', 'physical'), listed('Metaphysical', 'metaphysical')].filter(Boolean);
  const behaviour = part('behaviour') && `${abilities.length > 0 ? '' : 'Behaviour – '}${part('behaviour')}`;
  const labelled = [...abilities, behaviour].filter(Boolean);
  const name = labelled.length > 0 ? part('name') : shouted(parts.name);
  return [[name, part('description')].filter(Boolean).join(', '), ...labelled].join('; ');
}
