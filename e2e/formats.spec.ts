// What commit 39bd6ca wrote is opened by today's page: its storage, configs and results. Nothing reads a downloaded
// run, so today's must have all that one had.

import { readdirSync, readFileSync } from 'node:fs';
import { lostFields, oldJson, oldPath, oldText } from '../test/version-1.ts';
import { expect, test } from './hosts.ts';
import { unfoldSettings } from './site.ts';

const bytesOf = (name) => readFileSync(oldPath(name));
const filesIn = (folder, at = folder) =>
  Object.fromEntries(readdirSync(oldPath(folder)).map((name) => [`/${at}/${name}`, bytesOf(`${folder}/${name}`)]));
const OWN_DATA = { '/config.json': bytesOf('config.json'), '/graph.nt': bytesOf('graph.nt') };

test.describe('with the storage that a visit left', () => {
  test.use({ serviceWorkers: 'allow' });

  /** The site whose visit the fixture records, now with today's code. */
  async function upgraded(page, host) {
    const files = { ...OWN_DATA, ...filesIn('models/old-gru'), ...filesIn('models/selector'), '/blank.html': '' };
    const site = await host(files);
    const stored = Object.entries(oldJson('storage.json')).flatMap(([name, keys]) =>
      keys.map((key) => ({
        name: name.replace('SITE/', site.url),
        key,
        bytes: [...(name.includes('-models-') ? bytesOf(key.split('?')[0]) : Buffer.from('an older release'))],
      })),
    );
    await page.goto(`${site.url}blank.html`);
    await page.evaluate(async (entries) => {
      for (const { name, key, bytes } of entries)
        await (await caches.open(name)).put(key, new Response(new Uint8Array(bytes)));
    }, stored);
    return { files, site, stored };
  }

  test('no weights are fetched again, and the old release makes way for the new', async ({ page, host, summary }) => {
    const { files, site, stored } = await upgraded(page, host);
    const fetched = [];
    for (const path of Object.keys(filesIn('models/old-gru'))) {
      const bytes = files[path];
      files[path] = (response) => fetched.push(path) && response.end(bytes);
    }
    await page.goto(`${site.url}?backend=wasm`);
    await expect(summary).toContainText('Kolín');
    await expect(page.getByTestId('model')).toHaveText('old-gru');
    expect([...new Set(fetched)]).toEqual(['/models/old-gru/manifest.json']);

    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const before = new Set(stored.map(({ name }) => name));
    const names = await page.evaluate(() => caches.keys());
    expect(names.filter((name) => before.has(name))).toEqual(['neural-wikipedian-models-1']);
  });

  test('the stored config, examples and models serve when none can be fetched', async ({ page, host, summary }) => {
    const { files, site } = await upgraded(page, host);
    for (const path of Object.keys(files)) files[path] = (response) => response.destroy();
    await page.goto(`${site.url}?backend=wasm`);
    await expect(summary).toContainText('Kolín');
    await expect(page.getByTestId('model')).toHaveText('old-gru');
  });
});

for (const [name, opening] of [
  ['shipped', 'Constantine the Great'],
  ['manual', 'Blue Vase'],
]) {
  test(`the ${name} config opens the page and offers its models`, async ({ page, host, summary }) => {
    const config = oldText(`configs/${name}.json`);
    const site = await host({
      '/config.json': config,
      '/collection.ttl':
        '<urn:vase> a <https://schema.org/Painting> ; <https://schema.org/name> "Blue Vase" ; <https://schema.org/creator> "Ida Berg" .',
    });
    await page.goto(`${site.url}?backend=wasm`);
    await expect(summary).toContainText(opening);
    await expect(page.getByTestId('model')).toHaveText('writer');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await unfoldSettings(page);
    const options = page.getByRole('combobox', { name: 'Model' }).getByRole('option');
    const offered = await options.evaluateAll((all) => all.map(({ value }) => value).filter(Boolean));
    expect(offered).toEqual(JSON.parse(config).models);
  });
}

test('the Evaluation view shows the figures of every file of results', async ({ page, host }) => {
  const site = await host({ ...OWN_DATA, ...filesIn('results', 'evaluation') });
  await page.goto(`${site.url}?backend=wasm&model=plain&view=evaluation`);
  await page.getByText('The same as a table').click();
  const [results, writer, webnlg, ablation, selector, abstractor] = [
    'results',
    'writer',
    'webnlg',
    'ablation',
    'selector',
    'abstractor',
  ].map((name) => oldJson(`results/${name}.json`));
  for (const [table, figure] of [
    ['DBpedia', results.systems[0].withSupplement.bleu4.value.toFixed(1)],
    ['Test entities', `${writer.rows[0].entailed.toFixed(1)}% of ${writer.rows[0].sentences}`],
    ['WebNLG 2020 test set: BLEU', Object.values(webnlg)[0].all.bleu.toFixed(1)],
    ['Ablation', Object.values(ablation)[0].aside.bleu.toFixed(1)],
    ['ESBM', selector.scores[0].f.value.toFixed(3)],
    ['unseen documents', abstractor.corpora.gum.scores.all.accuracy.toFixed(1)],
  ])
    await expect(page.getByRole('table', { name: table })).toContainText(figure);
  await expect(page.getByRole('tabpanel')).not.toContainText(/NaN|undefined/);
});

for (const model of ['gru', 'writer']) {
  test(`a downloaded run of ${model} has every field that it had, with the same meaning`, async ({ page, host }) => {
    const old = oldJson(`downloads/${model}.json`);
    const { source, off, pin, length, edits } = old.origin;
    const edit = edits.map(({ key, predicate, value }) => `${key} ${predicate} ${value}`);
    const asked = { entity: old.entity, source, off, pin, length, edit, beam: old.beam, penalty: old.lengthPenalty };
    await page.goto(`${(await host(OWN_DATA)).url}?${new URLSearchParams({ ...asked, model, backend: 'wasm' })}`);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Download JSON' }).click(),
    ]);
    const today = JSON.parse(readFileSync(await download.path(), 'utf8'));
    // A substitution's `article` is optional. With it or without, the substitutions must spell the text.
    expect(lostFields(old, today).filter((field) => !field.startsWith('.substitutions[].article'))).toEqual([]);

    const { version, entity, origin, beam, lengthPenalty, opening, nodes } = old;
    const facts = old.facts.map(({ selected: _, ...triple }) => triple);
    expect(today).toMatchObject({ version, entity, model, origin, beam, lengthPenalty, opening, nodes, facts });
    for (const run of [old, today]) {
      expect(run.spans.map(({ text }) => text).join('')).toBe(run.text);
      expect(run.hypotheses[0].text).toBe(run.text);
      const country = run.spans.find(({ text }) => text.includes('Czech Republic'));
      expect(run.facts[country.facts[0]]).toMatchObject({ object: country.entity, selected: true });
      for (const { fact } of run.input.filter((triple) => 'fact' in triple))
        expect(run.facts[fact].selected).toBe(true);
      const pieces = run.substitutions.flatMap(({ article = '', text }) => [article, text]);
      expect(pieces.join('').replaceAll(' ', '')).toBe(run.text.replaceAll(' ', ''));
      for (const { parent, step } of run.trace) expect(step).toBe(parent === null ? 0 : run.trace[parent].step + 1);
    }
  });
}
