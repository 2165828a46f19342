import { expect, test } from '@igroteka/dev-kit/fixtures';
import { linkForFriend } from '@igroteka/dev-kit/messages';
import { pick, puzzleInputs, runMonkey } from '@igroteka/dev-kit/monkey';
import { unpackLayout } from '../src/rules/deal.ts';
import { around, sum } from '../src/solver/testing/boards.ts';
import {
  BOARDS, digAll, play, SAVE, seedChance, visit,
} from './testing/field.ts';
import { dropFiles, SEVERAL } from './testing/recordings.ts';

/** The save and the screen, read in one task so that they belong together. */
async function snapshot(page) {
  const shown = await page.evaluate((key) => ({
    deal: JSON.parse(localStorage[key]).data.log.deal,
    looks: [...document.querySelectorAll('[data-index]')].map(({ dataset }) => dataset.cell),
    tabStops: document.querySelectorAll('[data-index][tabindex="0"]').length,
    minesLeft: Number(document.querySelector('.counter b')?.textContent),
    cards: document.querySelectorAll('.result').length,
    isPast: document.querySelector('.player, .lesson, .challenge') !== null,
  }), SAVE);
  return { ...shown, layout: [...unpackLayout(shown.deal, shown.deal.layout ?? '')] };
}

/** Gives the game's ending, if it has one. */
function expectSound({
  deal, layout, looks, minesLeft,
}) {
  const count = (look) => looks.filter((each) => each === look).length;
  const isLost = looks.includes('exploded');
  const isWon = looks.filter((look) => /\d/.test(look)).length + deal.mines === looks.length;
  const lies = [...looks.keys()].filter((cell) => {
    const look = looks[cell];
    if (/\d/.test(look)) return layout[cell] || Number(look) !== sum(around(deal, cell).map((near) => layout[near]));
    if (look === 'wrong-flag') return !isLost || layout[cell];
    if (look === 'mine' || look === 'exploded') return !isLost || !layout[cell];
    return isLost && Boolean(layout[cell]) !== (look === 'flag');
  });
  expect({ cells: looks.length, lies, minesLeft }).toEqual({
    cells: deal.width * deal.height,
    lies: [],
    minesLeft: deal.mines - count('flag') - count('wrong-flag'),
  });
  if (deal.layout) expect(sum(layout)).toBe(deal.mines);
  if (isLost) return 'lost';
  return isWon ? 'won' : undefined;
}

test('2,000 random inputs raise no error, and the field never lies', async ({ page }) => {
  const endings = new Set();
  const onField = (button) => async (random) => {
    const box = await page.locator('.field-frame').boundingBox();
    const [x, y] = [box.x + random.next() * box.width, box.y + random.next() * box.height];
    await page.mouse.click(x, y, { button });
  };

  // A paused game opens covered, with no grid to wait for.
  async function open(query) {
    await page.goto(`/minesweeper/${query}`);
    await page.locator('.field-frame').waitFor();
  }

  // The boards are seeded too, and their sequence goes on across reloads.
  await seedChance(page);
  await play(page, BOARDS.corner, 24, 0);
  const challenge = await linkForFriend(page, 'Бросить вызов');
  await visit(page, '?level=easy');
  await runMonkey(page, {
    seed: 'minesweeper',
    antics: {
      dig: { weight: 12, act: onField('left') },
      mark: { weight: 5, act: onField('right') },
      chord: { weight: 3, act: onField('middle') },
      shortcut: { weight: 6, act: (random) => page.keyboard.press(pick(['h', 'o', 'F2', 'F2'], random)) },
      school: { weight: 1, act: () => open('?mode=school') },
      classic: { weight: 1, act: () => open('?skin=classic') },
      files: { weight: 1, act: (random) => dropFiles(page, SEVERAL.slice(random.below(4))) },
      ...puzzleInputs(page, challenge),
      // Chance alone would never get far into a game.
      luck: {
        weight: 8,
        async act(random) {
          const { deal, layout } = await snapshot(page);
          const share = pick([0.1, 0.3, 1], random);
          const safe = [...layout.keys()].filter((cell) => deal.layout && !layout[cell]);
          await digAll(page, safe.slice(0, safe.length * share));
        },
      },
    },
    async check() {
      const shown = await snapshot(page);
      expect(shown.tabStops).toBe(1);
      if (shown.isPast) return;
      const ending = expectSound(shown);
      // The card's code may still be on its way, and so may the review's, which replaces the card.
      await expect.poll(async () => {
        const now = await snapshot(page);
        return now.isPast || now.cards === (expectSound(now) ? 1 : 0);
      }).toBe(true);
      if (ending) endings.add(ending);
    },
  });
  expect([...endings].sort()).toEqual(['lost', 'won']);
});
