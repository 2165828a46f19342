import type { Page } from '@playwright/test';
import { SECOND } from '../../src/rules/pet.ts';
import { expect, type StillPig } from './pig.ts';

/** From birth, through a meal, a talk and a sleep, to death and the next birth. */
export async function liveFullLife(page: Page, pig: StillPig): Promise<void> {
  await pig.open(undefined, '?pace=fast');
  await pig.wait(60 * SECOND);
  await pig.shows(50, 70, 60);
  await pig.button('Покормить').click();
  await pig.is('eating');
  await pig.wait(15 * SECOND);
  await pig.body.click();
  await pig.type('Привет');
  await expect(pig.bubble).toContainText('Привет-привет! Хрю!');
  await pig.wait(6 * SECOND);
  await pig.shows(95, 59.5, 76);
  await pig.button('Погасить лампу').click();
  await pig.is('sleeping');
  await pig.wait(120 * SECOND);
  await pig.is('dead');
  await pig.button('Новая игра').click();
  await pig.is('idle');
  await pig.openPanel('Альбом');
  await expect(page.getByRole('listitem')).toHaveText([/Взрослый · 3 минуты/]);
  await page.keyboard.press('Escape');
}
