import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/launch.ts';

export default defineConfig({
  testDir: 'e2e',
  // No more, since a software GPU takes every core there is.
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  // A service worker would answer before a test's routes.
  use: { launchOptions: launchOptions(), serviceWorkers: 'block' },
});
