// Installs the package outside the checkout, both ways, and runs the manual's examples there.

import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchOptions } from '../e2e/launch.ts';
import { listen } from '../src/cli/listen.ts';
import { folder, saved } from './cli.ts';
import { EXAMPLES, endpointOf, onDisk } from './helpers.ts';

const [source, packed, cloned] = ['source', 'packed', 'cloned'].map((name) => join(folder, name));
const endpoint = await endpointOf(onDisk(EXAMPLES));
afterAll(endpoint.close);

// An example that named a public service would fail here, and not reach it.
const guard = saved(
  'loopback.mjs',
  `const real = fetch;
  globalThis.fetch = (url, ...rest) => new URL(url).hostname === '127.0.0.1' ? real(url, ...rest) : process.exit(9);`,
);
const outside = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_registry)|NODE_ENV|VITEST)/.test(name)),
);
const shell = async (command, cwd, env = {}) =>
  (await promisify(exec)(command, { cwd, env: { ...outside, ...env }, maxBuffer: 1e8 })).stdout;
const example = (command, cwd) =>
  shell(command, cwd, {
    NODE_OPTIONS: `--import=${pathToFileURL(guard)}`,
    PATH: `${cwd}/node_modules/.bin:${process.env.PATH}`,
  });

const blocks = (path, language) =>
  [...readFileSync(path, 'utf8').matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(([, code]) =>
    code.replaceAll('https://data.example/sparql', endpoint.url),
  );

async function install(project, what) {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{"type": "module"}');
  await shell(`npm install --prefer-offline --no-audit --no-fund ${what}`, project);
  cpSync(EXAMPLES, join(project, 'graph.ttl'));
  cpSync('src/ui/abstract/example.md', join(project, 'essay.md'));
  writeFileSync(join(project, 'names.txt'), 'Kyoto\nAlan Turing\n');
}

beforeAll(async () => {
  const isSource = (path) => !/^(node_modules|work|dist|lib|training|test-results|\.git)$/.test(relative('.', path));
  cpSync('.', source, { recursive: true, filter: isSource });
  await shell(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@localhost commit -qm test',
    source,
  );
  await Promise.all([
    shell(`npm pack --json --pack-destination ${folder}`, '.').then((json) =>
      install(packed, join(folder, JSON.parse(json)[0].filename)),
    ),
    install(cloned, `git+${pathToFileURL(source)}`),
  ]);
});

describe.each([
  ['npm pack', packed],
  ['a git URL', cloned],
])('installed from %s', (_, project) => {
  test('summarise works, and React is not installed', async () => {
    expect(await example('neural-wikipedian summarise Kyoto --file graph.ttl', project)).toMatch(/^Kyoto is .*Japan/);
    expect(existsSync(join(project, 'node_modules/react'))).toBe(false);
  });

  test('serve gives the page, the element and the models', async () => {
    const url = await served(project);
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect(await textIn(`${url}?backend=wasm`, '[data-testid=summary]')).toMatch(/^Constantine the Great/);
    expect((await fetch(`${url}embed.js`)).ok).toBe(true);
    expect((await fetch(`${url}lexicon.schema.json`)).ok).toBe(true);
  });
});

async function served(project, ...site) {
  const command = join(project, 'node_modules/.bin/neural-wikipedian');
  const server = spawn(command, ['serve', ...site, '--port', '0'], { cwd: project });
  onTestFinished(() => server.kill());
  return String(await once(server.stdout, 'data')).trim();
}

async function textIn(url, selector) {
  const browser = await chromium.launch(launchOptions());
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  return page.locator(selector).textContent({ timeout: 90_000 });
}

const commands = ['README.md', 'docs/cli.md']
  .flatMap((path) => blocks(path, 'sh'))
  .flatMap((block) => block.split('\n'))
  .filter((line) => /^(npx )?neural-wikipedian (?!serve|endpoint)/.test(line));

test.each(commands)('%s', async (command) => {
  const printed = await example(command.replace(/^npx /, ''), packed);
  const [, out] = /--out (\S+)/.exec(command) ?? [];
  expect(out ? readFileSync(join(packed, out), 'utf8') : printed).toMatch(/\w{4}/);
});

// A block with a file's name after its language is saved, and a text is what the commands before it print.
test('the guide takes a collection from a file to its own site', async () => {
  const steps = readFileSync('docs/collection.md', 'utf8').matchAll(/^```(\w+) ?(.*)\n([^`]*)```/gm);
  let printed = '';
  let url;
  for (const [, language, file, code] of steps) {
    if (file) writeFileSync(join(cloned, file), code);
    else if (language === 'text') expect(printed).toContain(code);
    else {
      printed = '';
      for (const line of code.trim().split('\n')) {
        const site = / serve (\S+)/.exec(line)?.[1];
        if (site) url = await served(cloned, site);
        else printed += await example(line.replace(/^npx /, ''), cloned);
      }
    }
  }
  const wording = /^Harbour at Dusk .*was given by Lars Berg/;
  expect(readFileSync(join(cloned, 'leads.csv'), 'utf8')).toContain('given by Lars Berg');
  expect(await textIn(`${url}object.html`, '[data-testid=summary]')).toMatch(wording);
  expect(await textIn(`${url}?entity=Harbour+at+Dusk&model=plain`, '[data-testid=summary]')).toMatch(wording);
});

const programs = ['README.md', 'docs/api.md'].flatMap((path) => blocks(path, 'js'));
const isForBrowser = (code) => code.includes('document.');

test("the manual's programs run in Node, and their types check", async () => {
  const own = programs.filter((code) => !isForBrowser(code));
  expect(own.length).toBeGreaterThan(1);
  for (const [at, code] of own.entries()) {
    writeFileSync(join(packed, `example${at}.js`), code);
    expect(await example(`node example${at}.js`, packed)).toMatch(/\w{4}/);
  }
  const typed = `import { type Summary, summarise } from 'neural-wikipedian';
    export const summary: Summary = await summarise('Kyoto', { beam: 2 });
    // @ts-expect-error
    summary.spans[0].support = 'other';`;
  writeFileSync(join(packed, 'typed.ts'), typed);
  const options = '--noEmit --strict --skipLibCheck --module nodenext --target es2023';
  expect(await shell(`${resolve('node_modules/.bin/tsc')} ${options} typed.ts`, packed)).toBe('');
});

test("the manual's program for a browser runs once it is bundled", async () => {
  writeFileSync(join(packed, 'main.js'), programs.find(isForBrowser).replace('models:', "backend: 'wasm', models:"));
  writeFileSync(join(packed, 'index.html'), '<meta charset="utf-8"><script type="module" src="main.js"></script>');
  await build({
    root: packed,
    configFile: false,
    logLevel: 'error',
    publicDir: 'node_modules/neural-wikipedian/dist/models',
  });
  const serve = sirv(join(packed, 'dist'), { dev: true });
  const site = createServer((request, response) =>
    serve(Object.assign(request, { url: request.url.replace('/models', '') }), response),
  );
  const { url, server } = await listen(site, 0, '/');
  onTestFinished(() => server.close().closeAllConnections());
  expect(await textIn(url, 'body:has-text("Ada")')).toMatch(/^Ada Lovelace .*1815/);
});
