import { VIEWS } from '../src/ui/state/url.ts';
import { faultsOf } from './axe.ts';
import { expect, test } from './site.ts';

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 360],
]) {
  test.describe(`${colorScheme}, ${width} px wide`, () => {
    test.use({ colorScheme, viewport: { width, height: 800 }, contextOptions: { reducedMotion: 'reduce' } });

    test('each view is reached from the keyboard, and has no fault', async ({ page, open, summary }) => {
      test.setTimeout(180_000);
      await open({ entity: 'Ada Lovelace', model: '', versus: 'gru' });
      await expect(summary).toBeVisible();
      await page.getByRole('tab', { selected: true }).focus();
      const ready = {
        attention: 'table',
        influence: 'ol, ul',
        embeddings: 'canvas, svg',
        evaluation: '.tables table',
        compare: '.prose >> nth=1',
      };
      for (const view of VIEWS) {
        await expect(page.getByRole('tab', { selected: true })).toHaveText(
          new RegExp(view.replace('embeddings', 'neighbours'), 'i'),
        );
        await expect(
          page
            .getByRole('tabpanel')
            .locator(ready[view] ?? 'p')
            .first(),
        ).toBeVisible();
        expect.soft(await faultsOf(page), view).toEqual([]);
        await page.keyboard.press('ArrowRight');
      }
      await page.getByRole('button', { name: 'Embed', exact: true }).press('Enter');
      await expect(page.getByRole('dialog')).toBeVisible();
      expect(await faultsOf(page)).toEqual([]);
    });

    test('the other pages and states have no fault', async ({ page, open }) => {
      for (const [parameters, sign] of [
        [{ page: 'playground' }, '[data-testid=summary]'],
        [{ page: 'abstract' }, '[data-testid=abstract]'],
        [{ entity: 'Augustus', view: 'placeholders' }, '.placeholders'],
        [{ entity: 'Newton' }, 'h1'],
        [{ entity: 'Nobody' }, '[role=alert]'],
      ]) {
        await open(parameters);
        await expect(page.locator(sign).first()).toBeVisible();
        expect.soft(await faultsOf(page), JSON.stringify(parameters)).toEqual([]);
      }
    });

    test('the element has no fault', async ({ page, site, summary }) => {
      await page.goto(
        `${site.url}embed.html?entity=Augustus&model=gru&backend=wasm&theme=${colorScheme}&endpoint=${site.endpoint.url}`,
      );
      await expect(summary).toBeVisible();
      expect(await faultsOf(page)).toEqual([]);
    });
  });
}
