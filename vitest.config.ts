import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'unit',
          globalSetup: 'test/compile-cli.ts',
          include: ['{src,test}/**/*.test.ts'],
          exclude: ['test/{firefox,package,virtuoso}.test.ts'],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      { test: { name: 'firefox', include: ['test/firefox.test.ts'], testTimeout: 60_000, hookTimeout: 60_000 } },
      { test: { name: 'package', include: ['test/package.test.ts'], testTimeout: 180_000, hookTimeout: 400_000 } },
      { test: { name: 'virtuoso', include: ['test/virtuoso.test.ts'], testTimeout: 60_000, hookTimeout: 180_000 } },
    ],
  },
});
