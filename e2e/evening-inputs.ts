import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { samples } from '../main/testing/samples';

/** Twenty entries that run together and break in mid-line, as they come out of a PDF. */
const SALT_PANS = `1B. Glare off the crust 1R. Brine flies 2B. A boardwalk
with 3 planks gone 2R. RAKERS, sunburnt and unpaid; Long Rakes, Shouting; they
scatter at a whistle. 3B. Thirst 3R. A mirage of the inn 4B. Open slot 4R. Open slot 5B.
The crust gives way 5R. PAN WARDEN, on stilts; Sling, Far Sight; never steps
down. 6B. A sluice opens 6R. Wind pump, running wild 7B. Salt in every
cut 7R. TAX CLERKS, 4 abreast 8B. White squall 8R. Flamingos, all at
once 9B. The evaporating shed is on fire 9R. Night falls in 10 minutes 10B. The sea wall
cracks 10R. THE PICKLED KING, risen`;

const BOATS = 'Boats at the wharf\n\nd100\n01-36 Punt\n37-80 Salt lugger\n81-00 Revenue cutter\n';

/** A conflict list to paste, and a table to import with the row that a roll of 37 picks. */
export const INPUTS = [
  {
    title: 'lists of our own',
    absent: false,
    conflicts: () => SALT_PANS,
    table(folder) {
      const file = path.join(folder, 'boats.txt');
      writeFileSync(file, BOATS);
      return file;
    },
    rows: 3,
    at37: /Salt lugger/,
  },
  {
    title: 'a published conflict list and a GM’s table',
    absent: samples.absent,
    conflicts: () =>
      /1B\. [^]*?10R\.(?: \w+){3}/.exec(
        readFileSync(samples.path('seeds/002_54d8b40f5f343f0c.txt'), 'utf8'),
      )[0],
    table: () => samples.path('samples/text-ship-classes.txt'),
    rows: 14,
    at37: /Gunship/,
  },
];

/** The entries by key, cut apart with no help from the importer. */
export function entriesOf(text) {
  const parts = text.replace(/\s+/g, ' ').split(/(?:^| )(\d{1,2}[BR])\. /);
  return Object.fromEntries(parts.flatMap((key, at) => (at % 2 ? [[key, parts[at + 1]]] : [])));
}

/** Hyphens and spaces are the typesetter's to move. */
export const letters = (text) => text.replace(/[^\p{L}\d]/gu, '');
