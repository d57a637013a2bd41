import { describe, expect, it } from 'vitest';
import { useBot } from '../../support/game.js';
import { nextFaces } from '../../support/landing.js';
import { tableWith, withSteps } from './table.js';

const bot = useBot();

const FIRST = withSteps('- pay: spell level mana', 'stats:\n  wits: 2\npools:\n  mana: 5 * wits');
const SECOND = withSteps('- pay: 2 * spell level mana', 'stats:\n  wits: 2\npools:\n  mana: 6 * wits\n  luck: 1d4');
const upload = (source) => ['/system add file:rules.yaml', { 'rules.yaml': source }];

describe('/system add', () => {
  it('is the GM’s, takes one source, and refuses a name that is taken', async () => {
    const { ann, gm } = await bot.server();
    expect(await ann.refused('/system add example:toll')).toContain('for GMs');
    expect(await gm.refused('/system add')).toContain('Give either');
    expect(await gm.refused(...upload(FIRST.replace('trial', 'Vicious')))).toContain('Leyline has already');
    expect(await ann.refused('/caster create name:Mira system:toll')).toContain('/system add example:toll');
    await gm.does(...upload(FIRST));
    expect(await gm.refused(...upload(FIRST))).toContain('already');
  });

  it('names a fault by its line, and changes nothing', async () => {
    const { gm } = await bot.server();
    expect(await gm.refused(...upload(withSteps('- pay: 3 manna')))).toBe(
      'Nothing was added from rules.yaml: line 6: manna is not a pool; did you mean mana?',
    );
    expect(await gm.privately('/system list')).toContain('None yet');
  });

  it('holds a campaign to 15', async () => {
    const { gm } = await bot.server();
    for (let n = 1; n <= 15; n++) await gm.does(...upload(FIRST.replace('trial', `trial ${n}`)));
    expect(await gm.refused(...upload(FIRST))).toContain('at most 15');
  });
});

describe('an update', () => {
  it('shows what changes, keeps what casters have, and is undone', async () => {
    const { ann, gm, pools, offer } = await tableWith(bot, FIRST, 'stats:wits 3');
    await ann.does('/cast level:4');
    const question = await offer(SECOND);
    expect([question.private, question.text]).toEqual([
      true,
      expect.stringContaining('Mira: was Mana 11/15; now Mana 11/18 and Luck'),
    ]);
    expect(await pools()).toEqual({ mana: 11 });
    await ann.clickRefused(question, 'Update');
    await bot.restart();
    nextFaces(bot, 4);
    await gm.click(question, 'Update');
    expect(await pools()).toEqual({ mana: 11, luck: 4 });
    expect(await gm.privately('/history')).not.toContain('text:');
    await gm.does('/undo');
    await ann.does('/cast level:1');
    expect(await pools()).toEqual({ mana: 10 });
  });

  it('does not count an unseen NPC in public', async () => {
    const { gm, offer } = await tableWith(bot, FIRST);
    await gm.succeeds('/caster create name:Vex system:trial npc:True');
    expect((await gm.click(await offer(SECOND), 'Update')).text).toContain('Its 1 caster keeps');
  });

  it('asks again if the system has changed meanwhile', async () => {
    const { gm, offer } = await tableWith(bot, FIRST);
    const [one, other] = [await offer(SECOND), await offer(FIRST.replace('5 *', '7 *'))];
    await gm.click(other, 'Update');
    expect((await gm.click(one, 'Update')).text).toContain('Update trial?');
  });

  it('can be undone after a caster was made under it', async () => {
    const { bob, gm, offer, pools } = await tableWith(bot, FIRST);
    await gm.click(await offer(SECOND), 'Update');
    const entry = /#(\d+)/.exec(await gm.privately('/history'))[1];
    await bob.does('/caster create name:Bran system:trial');
    await gm.does(`/undo entry:${entry}`);
    expect(await pools('Bran')).toEqual({ mana: 10 });
  });
});

describe('a system', () => {
  it('is removed only when nothing uses it, and undo keeps it so', async () => {
    const { ann, gm } = await tableWith(bot, FIRST);
    expect(await gm.refused('/system remove name:trial')).toContain('used by Mira');
    expect(await gm.refused('/undo entry:2')).toContain('Mira is ready');
    await ann.click(await ann('/caster delete'), 'Delete');
    await gm.does('/settings set name:system value:trial');
    expect(await gm.refused('/system remove name:trial')).toContain('usual system');
    await gm.does('/settings set name:system value:default');
    await gm.does('/system remove name:TRIAL');
    await gm.refused('/undo entry:4');
    await gm.refused('/undo entry:6');
    await gm.does('/undo');
    await gm.does('/undo entry:4');
    await ann.does('/cast caster:Mira level:1');
  });

  it('reaches no other campaign or server, whose own may share its name', async () => {
    const { ann, gm } = await tableWith(bot, FIRST);
    const other = await bot.server();
    await gm.at('ship').does('/campaign create name:Voyage');
    for (const who of [other.ann, ann.at('ship')]) await who.refused('/caster create name:Tam system:trial');
    await gm.at('ship').does(...upload(SECOND));
    await ann.at('ship').does('/caster create name:Tam system:trial');
    expect(await ann.at('ship').does('/cast level:1')).toContain('10/12');
    expect(await ann.does('/cast level:1')).toContain('9/10');
    await ann.click(await ann('/privacy erase-me'), 'Erase');
    await gm.does('/system remove name:trial');
  });

  it('is exported as it was written, and an example without being added', async () => {
    const { gm } = await tableWith(bot, FIRST);
    const exported = async (name) => String((await gm(`/system export name:${name}`)).files[0].data);
    expect(await exported('trial')).toBe(FIRST);
    expect(await exported('toll')).toContain('name: toll');
  });

  it('travels with its campaign, its casters’ and places’ pools too', async () => {
    const { ann, gm, pools } = await tableWith(bot, 'lands-mana', 'level:5');
    await gm.does('/settings set name:system value:lands-mana');
    await ann.does('/cast spell:Mage Armor dice:1');
    const file = (await gm('/campaign export')).files[0].data;
    const other = await bot.server();
    await other.gm.privately('/campaign restore file:game.json', { 'game.json': file });
    expect([await pools(), (await other.gm.state('Mira')).pools]).toEqual(Array(2).fill({ strain: 1, mana: 99 }));
    expect(await other.bob.does('/caster create name:Bran')).toContain('lands-mana');
    const broken = String(file).replace('pay: cost mana', 'pay: cost manna');
    const refusal = await (await bot.server()).gm.refused('/campaign restore file:game.json', { 'game.json': broken });
    expect(refusal).toMatch(/for its system lands-mana: line \d+/);
  });

  it('takes a caster’s export wherever it has been added', async () => {
    const { ann } = await tableWith(bot, 'spell-dice');
    await ann.does('/cast spell:Sleep with:spend 2 dice:1 6');
    const exported = await ann.exported();
    const files = { 'mira.json': JSON.stringify(exported) };
    const other = await bot.server();
    expect(await other.ann.refused('/caster import file:mira.json', files)).toContain('/system add example:spell-dice');
    await other.gm.does('/system add example:spell-dice');
    await other.ann.does('/caster import file:mira.json', files);
    const { sheet, state } = await other.ann.exported();
    expect({ sheet, state }).toEqual({ sheet: exported.sheet, state: exported.state });
  });
});
