import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../../test/helpers.ts';
import { DEFAULT_CONFIG, readConfig } from './config.ts';

test('the shipped file holds the defaults, and any field may be left out', () => {
  expect(readConfig(readFileSync('public/config.json', 'utf8'))).toMatchObject(DEFAULT_CONFIG);
  expect(readConfig('{"models": ["gru"]}')).toEqual({ ...DEFAULT_CONFIG, models: ['gru'] });
});

test.each([
  ['{"version": 2}', '“version” should be 1'],
  ['{"endpiont": "http://a.example"}', '“endpiont” is none of'],
  ['{"endpoint": "a.example"}', 'should start with http'],
  ['{"models": ["../gru"]}', '“models” should be a list'],
  ['{"examplesFile": "a.ttl"}', 'needs “examples”'],
  ['[]', 'should hold an object'],
])('%s is refused with its cause', (text, message) => {
  expect(() => readConfig(text)).toThrow(message);
});

test('whatever the fields hold, the config is usable or the fault is named', () => {
  const fields = fc.dictionary(fc.constantFrom('endpoint', 'models', 'examples', 'constructor'), fc.jsonValue());
  const property = fc.property(fields, (given) => {
    let config;
    try {
      config = readConfig(JSON.stringify(given));
    } catch (error) {
      return /^“/.test(error.message);
    }
    return URL.canParse(config.endpoint) && typeof config.models[0] === 'string';
  });
  fc.assert(property, SEEDED);
});
