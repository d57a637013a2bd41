import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { SqliteFile } from '../../src/store/sql/sqlite-file.js';

const require = createRequire(import.meta.url);

it('admits only the versions of Node that Prisma does', () => {
  expect(require('../../package.json').engines.node).toBe(require('prisma/package.json').engines.node);
});

it('asks SQLite for the sync that reaches the disk on macOS', ({ onTestFinished }) => {
  const file = new SqliteFile(':memory:');
  onTestFinished(() => file.close());
  expect(file.all({ text: 'PRAGMA fullfsync', values: [] })).toEqual([{ fullfsync: 1 }]);
});
