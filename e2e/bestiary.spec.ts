import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { button, drop, paste, queue, region, undoButton } from './console';
import { expect, test } from './fixtures';
import { expectAccessible } from './looks';

const creatures = (page) => page.getByRole('navigation', { name: 'All creatures' }).getByRole('link');
const box = (page, name) => page.getByRole('textbox', { name, exact: true });

test('creatures are dropped, pasted, found, edited and brought on', async ({ app, page }) => {
  await app.startNew('any', 'Tin');
  await page.keyboard.press('Shift+B');
  const file = path.join(app.home, 'Foes.csv');
  writeFileSync(
    file,
    'Name,Type,HP,AC,Attacks\nGoblin,Humanoid,7 (2d6),15,Knife +4 (1d6+2)\nWolf,Beast,11,13,',
  );
  await expect(page.getByText('No creatures yet')).toBeVisible();
  await drop(page, file);
  await expect(region(page, 'What was found')).toContainText('Knife +4 (1d6+2)');
  await button(page, 'Add 2 creatures').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  const search = page.getByLabel('Search the bestiary');
  await paste(search, 'Reed cat\n4 HP, 8 STR, 14 DEX, 6 WIL, bite (d6)\n- Hunts at dusk.');
  await button(page, 'Add 1 creature').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(creatures(page)).toHaveCount(3);
  await expectAccessible(page);
  await search.fill('dusk');
  await expect(creatures(page)).toHaveText([/Reed cat/]);
  await button(page, 'Show all').click();
  await page.getByRole('combobox', { name: 'Type' }).selectOption('Beast');
  await expect(box(page, 'Name')).toHaveValue('Wolf');
  await box(page, 'HP').fill('12');
  await page.keyboard.press('Enter');
  await expect(creatures(page)).toHaveText([/Wolf.*HP 12/]);

  await page.keyboard.press('Shift+R');
  await page.keyboard.press('a');
  await page.getByRole('combobox').fill('3 goblins');
  await page.keyboard.press('Enter');
  await expect(queue(page)).toHaveText([/Goblin 1/, /Goblin 2/, /Goblin 3/]);
  await undoButton(page).click();
  await expect(queue(page)).toHaveCount(0);
});
