import { expect, test } from 'vitest';
import { fieldsOf } from '../../../testing/creatures';
import { file, read } from '../../../testing/import';

const SHARED =
  'name: Mire Eel\ntier: 2\ntype: Skulk\ndifficulty: 13\nthresholds: 8/16\nhp: 4\nstress: 3\nrange: Very Close\ndamage: 2d6+3 phy';
const MARKDOWN = `# MIRE EEL

***Tier 2 Skulk***
*Long and cold.*

> **Difficulty:** 13 | **Thresholds:** 8/16 | **HP:** 4 | **Stress:** 3
> **ATK:** -1 | **Teeth and Tail:** Very Close | 2d6+3 phy
> **Experience:** Keen Senses +2

## FEATURES

***Coil (2) - Action:*** It squeezes.`;

async function eel(text) {
  const { found, warnings } = await read('auto', file('Vault/Eel.md', text));
  expect(found.creatures).toMatchObject([{ name: 'Mire Eel' }]);
  return { fields: fieldsOf(found.creatures[0]), text: found.creatures[0].text, warnings };
}

test.each([
  ['Markdown', MARKDOWN],
  [
    'text from a PDF',
    MARKDOWN.replace(/[*>#]+ ?(?<=[>#] |\*)/g, '')
      .replace(/:(?=\S)/g, ': ')
      .replace('-1', '−1'),
  ],
  [
    'Fantasy Statblocks',
    `\`\`\`statblock\n${SHARED}\natk: "-1"\nattack: Teeth and Tail\nexperience: Keen Senses +2\nfeats:\n  - name: Coil (2) - Action\n    text: It squeezes.\n\`\`\``,
  ],
  [
    'a daggerheart fence',
    `\`\`\`daggerheart\n${SHARED}\nattack: -1\nweapon: Teeth and Tail\nxp: Keen Senses +2\nfeatures:\n  - name: Coil (2)\n    type: Action\n    desc: It squeezes.\n\`\`\``,
  ],
])('an adversary in %s has every figure in its own field', async (_, page) => {
  const { fields, text, warnings } = await eel(page);
  expect(fields).toEqual({
    Tier: '2',
    Type: 'Skulk',
    Difficulty: '13',
    Thresholds: '8/16',
    HP: '4',
    Stress: '3',
    Attacks: 'Teeth and Tail -1 (2d6+3)',
    Range: 'Very Close',
    'Damage type': 'phy',
    Experiences: 'Keen Senses +2',
  });
  expect(text).toMatch(/Coil \(2\) - Action\W+It squeezes\./);
  expect(warnings).toEqual([]);
});

test('a minion has no thresholds and flat damage, and dice are no fixed modifier', async () => {
  const { fields } = await eel(MARKDOWN.replace('8/16', 'None').replace('2d6+3', '4').replace('-1', '+2d4'));
  expect(fields).toMatchObject({ Attacks: 'Teeth and Tail (4)', 'ATK roll': '+2d4' });
  expect(fields).not.toHaveProperty('Thresholds');
});

test('an environment is no creature', async () => {
  const ford = '```daggerheart\nname: Ford\ndifficulty: 11\nimpulses: Sweep away\n```';
  await eel(`${MARKDOWN}\n\n${ford}`);
});
