import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import Ajv from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { EXAMPLES, exampleSource } from '../../../src/files/system-examples.js';
import { FILE_KEYS, readRules } from '../../../src/systems/from-file/reading/file.js';
import { POOL_KEYS } from '../../../src/systems/from-file/reading/pools.js';
import { ACTION_KEYS } from '../../../src/systems/from-file/reading/steps/actions.js';
import { VERBS } from '../../../src/systems/from-file/reading/steps/steps.js';
import { unmarked } from '../../../src/text/marks.js';
import { refusalOf } from '../../../src/text/refusal.js';
import { check } from './checking.js';
import { withSteps } from './table.js';

const faultOf = (source) => unmarked(refusalOf(() => check(source))?.message ?? 'no fault');
const root = new URL('../../../', import.meta.url);

describe('a fault', () => {
  // The first step is on line 6.
  it.each([
    ['- pey: 3 mana', 'line 6: pey is not a step; did you mean pay?'],
    ['- pay: mana', 'line 6: say how much'],
    ['- pay: level mana', 'line 6: level could mean two things'],
    ['- roll: d20 + spel level', 'line 6: spel level is not a name that can be used here; did you mean spell level?'],
    ['- roll: d20 +', 'line 6: At the end of'],
    ['- pay:3 mana', 'line 6: a step is a word, a colon, a space'],
    ['- say: GM: help', 'needs "quotes"'],
    ['- roll: d20\n- against: 10', 'line 7: against goes with roll'],
    ['- roll: d20\n- require: mana > 1', 'line 7: require must come before any roll'],
    ['- if: total > 3\n  end: failed', 'line 6: total is not a name'],
    ['- if: mana > 3', 'line 6: an if needs what it decides'],
    ['- if: d6 > 3\n  end: failed', 'line 6: d6 cannot have dice here'],
    ['- pay: 6 / mana mana', 'line 6: 6 / mana could divide by zero'],
    ['- set: rating to 3', 'line 6: rating is the name of something else'],
    ['- table: mishaps', 'line 6: mishaps is not a table'],
    ['- roll: 4d6kh3\n  count:\n    ones: 1', 'line 7: count needs plain dice'],
    ['- end: success', 'line 6: a spell takes effect only on cast or barely'],
    ['- ask: Well?\n  choices:\n    Yes: Good.', 'line 6: ask needs choices'],
    ['- pay: 1 mana\n  pay: 2 mana', 'line 7: pay is on line 6 already'],
    ['- say: !!js/function x', 'A file has no tags'],
    ['- roll: (100 * caster level)d6', /line 6 .*at most 1000 dice/],
    ['- roll: 60d20\n  count:\n    a: 1\n    b: 2\n- gain: a * b + total mana', 'line 5: cast can go too many ways'],
  ])('in %j is named', (steps, cause) => {
    expect(faultOf(withSteps(steps))).toMatch(cause);
  });

  it.each([
    ['stats:\n  a: b\n  b: a + 1', 'is worked out from itself'],
    ['values:\n  a: a', 'line 3: a is worked out from itself'],
    ['stats:\n  a: spell level', 'line 3: spell level cannot be used here'],
    ['stats:\n  mana: 1\nvalues:\n  Mana: 2', 'line 5: Mana is the name of something else, on line 3'],
    ['stats:\n  constructor: 1', 'line 3: constructor cannot be a name'],
    ['pools:\n  mana:\n    ful: 3', 'line 4: ful is not part of a pool; did you mean full?'],
    ['pools:\n  mana:\n    on: place\n    full: caster level', 'line 5: caster level cannot be used here'],
    ['pools:\n  mana:\n    recover:\n      moon: 1', 'line 5: moon is not a time'],
    ['conditions:\n  dead: caster level > 0', 'line 3: a new caster would be dead'],
    ['tables:\n  t:\n    1-3: A\n    5-6: B', 'line 5: the table has no row for 4'],
    ['tables:\n  t:\n    1-3: A\n    3-6: B', 'line 5: the table has two rows for 3'],
    ['tables:\n  t:\n    roll: d100\n    01-50: A\n    51-90: B', 'line 3: the table has no row for 91 to 100'],
    ['tables:\n  t:\n    1: A\n    2:\n      table: t', 'line 6: the t table cannot call on itself'],
    ['stats:\n\ta: 1', 'line 3: indent with spaces'],
    ['pool:\n  mana: 3', 'line 2: pool is not a part of a system file; did you mean pools?'],
  ])('in %j is named', (head, cause) => {
    expect(faultOf(withSteps('- say: Hello.', head))).toContain(cause);
  });

  it('is listed with the others, by line', () => {
    expect(faultOf(withSteps('- pay: 3 manna\n- say: Fine.\n- gain: x y mana')).match(/^line \d+/gm)).toEqual([
      'line 6',
      'line 8',
    ]);
  });

  it.each([
    ['nothing', '', 'line 1: a system file begins'],
    ['size', `# ${'x'.repeat(65_536)}`, 'at most 64 KB'],
    ['depth', `name: ${'['.repeat(30)}${']'.repeat(30)}`, 'nested more than 24'],
    ['great depth', `name: ${'['.repeat(5000)}${']'.repeat(5000)}`, 'nested more than 24'],
    ['brackets', `name: ${']'.repeat(60_000)}`, 'at most 10000 brackets'],
    ['an alias of itself', 'name: &a [*a]', 'nested more than 24'],
    [
      'aliases',
      ['a0: &a0 [x, x]', ...Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`)].join('\n'),
      'at most 50 aliases',
    ],
    ['steps', withSteps('- say: A\n'.repeat(601)), 'at most 600 steps'],
    [
      'tables that double',
      withSteps(
        '- table: t0',
        `tables:\n${Array.from({ length: 19 }, (_, n) => `  t${n}:\n    1:\n      table: t${n + 1}\n    2:\n      table: t${n + 1}`).join('\n')}\n  t19:\n    1: A`,
      ),
      'at most 600 steps',
    ],
  ])('of %s is refused', (_, source, cause) => {
    expect(faultOf(source)).toContain(cause);
  });
});

describe('a file as people save it', () => {
  const meaning = (source) => {
    const { name, pools, actions } = readRules(source);
    return JSON.stringify([name, [...pools.keys()], actions[0].steps], (key, value) =>
      ['line', 'text'].includes(key) ? undefined : value,
    );
  };

  it.each([
    ['an old Mac’s line ends', (text) => text.replaceAll('\n', '\r')],
    ['a full stop after all, in wide letters', (text) => text.replace(': all', ': ａｌｌ.')],
    ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
    [
      'capitals',
      (text) =>
        text.replace(/^( *(?:- )?)(?!backfire|boon|dice)([a-z])/gm, (_, lead, letter) => lead + letter.toUpperCase()),
    ],
    ['spaces from a web page', (text) => text.replace(/^ +/gm, (spaces) => '\u00A0'.repeat(spaces.length))],
    ['a chat’s fences', (text) => `\`\`\`yaml\n${text}\`\`\`\n`],
    [
      'a word processor’s dashes and quotes',
      (text) =>
        text
          .replace(/^( *)- /gm, '$1– ')
          .replace('1-2', '1–2')
          .replace('spells: d20', 'spells: “d20”'),
    ],
    ['blank lines and wider indents', (text) => text.replaceAll('\n', '  \n\n').replace(/^(?=.)/gm, '  ')],
  ])('reads the same with %s', async (_, change) => {
    const source = await exampleSource('spell-dice');
    expect(meaning(change(source))).toBe(meaning(source));
  });
});

describe('the schema for editors', () => {
  const schema = JSON.parse(readFileSync(new URL('examples/system.schema.json', root), 'utf8'));
  const validate = new Ajv({ allowUnionTypes: true }).compile(schema);

  it('passes the examples and the manual’s files, and fails a misspelt step', async () => {
    const manual = readFileSync(new URL('docs/system-files.md', root), 'utf8');
    const sources = [
      ...(await Promise.all(EXAMPLES.map(exampleSource))),
      ...[...manual.matchAll(/```yaml\n(.*?)```/gs)].map(([, block]) => block),
    ];
    for (const source of sources) expect(validate(parse(source)), JSON.stringify(validate.errors)).toBe(true);
    expect(validate(parse(withSteps('- pey: 3 mana')))).toBe(false);
  });

  it('has the keys that the checker has', () => {
    const keysOf = ({ properties }) => new Set(Object.keys(properties));
    const { step, pool, action } = schema.definitions;
    expect([schema, pool, action].map(keysOf)).toEqual(
      [FILE_KEYS, POOL_KEYS, ACTION_KEYS].map((keys) => new Set(keys)),
    );
    expect(keysOf(step)).toEqual(
      new Set(['if', ...[...VERBS].flatMap(([name, verb]) => [name, ...(verb.with ?? [])])]),
    );
  });
});

describe('leyline check', () => {
  const run = (path) =>
    new Promise((resolve) => {
      const files = ['dist/src/main.js', path].map((file) => fileURLToPath(new URL(file, root)));
      execFile(process.execPath, [files[0], 'check', files[1]], (error, stdout, stderr) =>
        resolve([error?.code ?? 0, stdout + stderr]),
      );
    });

  it('charts the odds of a sound file, and exits with 1 on a fault', async () => {
    expect(await run('examples/overreach.yaml')).toEqual([
      0,
      expect.stringMatching(/has no faults.*Level 4: cast 80%/s),
    ]);
    expect(await run('compose.yaml')).toEqual([
      1,
      expect.stringMatching(/compose.yaml: line \d+: `services` is not a part/),
    ]);
  });
});
