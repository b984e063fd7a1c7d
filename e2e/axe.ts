// What keeps a reader from using the page as it stands.

import { expect } from '@playwright/test';
import axe from 'axe-core';

/** What axe finds, and whether the page is wider than the window. */
export async function faultsOf(page) {
  await expect(page.getByText(/^(Loading|Writing|Reading|Measuring).*…$/)).toHaveCount(0);
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run();
    const found = violations.map(
      ({ id, nodes }) => `${id}: ${nodes.slice(0, 3).map(({ html }) => html.slice(0, 150))}`,
    );
    const moving = document.getAnimations().length > 0 ? ['it moves'] : [];
    return [...found, ...moving, ...(document.documentElement.scrollWidth > innerWidth ? ['it scrolls sideways'] : [])];
  });
}
