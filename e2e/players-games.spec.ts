import { MARKER, plantSecrets, playOn } from '../main/testing/secrets';
import { button, logLines, queue, region } from './console';
import { expect } from './fixtures';
import { expectAccessible } from './looks';
import { expectToFit, openTv, tab, test, turnPhonesOn } from './players';

/** Words that only each game's own board puts on the TV, in its demo. */
const BOARDS = {
  any: /Round 1.*lockpick/,
  'fantasy-world': /Hectic.*slippery.*Hardiness.*Held.*Crawls in after the kegs/,
  'world-vs-hero': /round 3 of 8.*markers 4.*World \+2.*3 of diamonds\s*World\s*Hero.*Markers/,
  fayrewood: /Conflict · turn 2.*Ongoing close.*Mossback fights Hazel.*Stress/,
  carrington: /Turn 2.*Still to act.*Shield.*Goal · 3 of 4/,
  'action-points': /Fight · round 2.*Stamina.*AP.*Notch: unconscious/,
};

for (const [game, board] of Object.entries(BOARDS)) {
  test(`${game} has its board, curtain and hands, and no secret is in all that the TV and a phone receive`, async ({
    app,
    page,
    context,
    newPhone,
    ask,
  }) => {
    test.slow();
    // The console is opened afterwards, since to draw it again for each secret takes longer than all the rest.
    await app.start(undefined, { visit: false });
    await ask('campaign.create', { game, demo: true });
    const handout = await plantSecrets(ask, game);
    await page.goto(app.url);
    await expect(logLines(page)).toContainText(MARKER);

    const received = [];
    const record = (answer) => {
      if (answer.url().includes('/player/'))
        received.push(
          answer.text().catch(() => ''),
          JSON.stringify(answer.headers()),
        );
    };
    context.on('response', record);
    const tv = await openTv(page);
    const phone = await newPhone(await turnPhonesOn(page), (own) => own.on('response', record));
    await expect(tv.getByRole('main')).toContainText(board);
    await expectToFit(tv);
    await expectAccessible(tv, 'The TV');

    // A game's own keys take over the table's.
    await page.keyboard.press('.');
    await expect(region(tv, 'Curtain')).toBeVisible();
    await page.keyboard.press('.');
    await expect(region(tv, 'Curtain')).toBeHidden();

    await phone.getByRole('button').first().click();
    await button(phone, 'Raise your hand').click();
    await expect(button(queue(page), /has a hand up/)).toBeVisible();
    for (const name of ['Sheet', 'Table', 'Handouts', 'Log']) {
      await tab(phone, name);
      await expectToFit(phone, { down: false });
      if (game === 'any' || name === 'Table') await expectAccessible(phone, `A phone’s ${name}`);
    }

    await page.evaluate(() => (location.hash = '#/rules'));
    await playOn(ask, game, 3, () => Promise.resolve());
    await ask('players.show', { id: handout });
    await expect(tv.getByText('Come at dusk')).toBeVisible();
    await ask('log.note', { text: 'That is all' });
    await expect(phone.getByRole('listitem').first()).toContainText('That is all');

    const all = await Promise.all(received);
    expect(all.filter((text) => text.includes('Come at dusk')).length).toBeGreaterThan(1);
    expect(all.filter((text) => text.includes(MARKER))).toEqual([]);
  });
}
