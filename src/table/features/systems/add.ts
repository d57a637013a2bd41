import { TableDice } from '../../../dice/dice.js';
import type { MagicSystem } from '../../../engine/system.js';
import { Audience } from '../../../engine/world/audience.js';
import { demandWithinLimit } from '../../../engine/world/kinds.js';
import type { Caster, SystemFile } from '../../../engine/world/records.js';
import { exampleSource } from '../../../files/system-examples.js';
import { textOf, type Upload } from '../../../files/upload.js';
import { inSteps, mapInSlices } from '../../../runtime/breathing.js';
import { bold, code } from '../../../text/marks.js';
import { type Lines, present } from '../../../text/maybe.js';
import { nameKey, newName } from '../../../text/names.js';
import { refuse, refuseAt, refusedAt } from '../../../text/refusal.js';
import { counted, listedSome } from '../../../text/words.js';
import { briefGauges } from '../../pipeline/closing.js';
import { landAll } from '../../pipeline/consequences.js';
import type { Reply } from '../../pipeline/reply.js';
import { sceneWithoutSpells } from '../../pipeline/scenes.js';
import type { Table } from '../../pipeline/table.js';
import { settleSheet, sheetLines, without } from '../casters/sheet.js';
import { castersOf, fileNamed } from './files.js';

// /system add: a new system, or a new edition of one.

interface AddOptions {
  file?: Upload;
  example?: string;
  /** Of the Update button: the file, and the revision that it replaces. */
  text?: string;
  over?: number;
}

async function sourceOf({ file, example, text }: AddOptions): Promise<{ source: string; failed: string }> {
  if (text !== undefined) return { source: text, failed: 'Nothing was updated' };
  if (example && !file) return { source: await exampleSource(example), failed: 'Nothing was added' };
  if (!file || example)
    refuse(`Give either a ${code('file')} or an ${code('example')}, such as ${code('example:spell-points')}.`);
  const failed = `Nothing was added from ${file.name}`;
  return { source: refusedAt(failed, () => textOf(file, 'Save it as plain text, in UTF-8.')), failed };
}

/** Checks a file, and puts it on the shelf over any of its name. */
export async function shelveSystemFile(table: Table, source: string, failed: string): Promise<MagicSystem> {
  const { world, ledger } = table;
  const { check } = await table.systems.reader();
  const system = await inSteps(check(source)).catch(refuseAt(failed));
  const naming = newName(system.id);
  if (ledger.systems.withShell.some(({ id }) => nameKey(id) === naming.key) || naming.key === 'default') {
    refuse(`${failed}: ${code(system.id)} is a name that Leyline has already. Change the file’s ${code('name')}.`);
  }
  const old = fileNamed(table, system.id);
  if (old && old.name !== system.id) refuse(`${failed}: its name is too like ${code(old.name)}. Use that, or another.`);
  if (old?.source === source) refuse(`${failed}: ${code(system.id)} is in this campaign already, just as it is there.`);
  if (!old)
    demandWithinLimit('systemFile', world.shelves.systemFile.all().length + 1, `${code('/system remove')} makes room.`);
  world.shelves.systemFile.put({ ...(old ?? { ...world.fresh(), ...naming }), source });
  await table.openSystemFiles();
  return system;
}

/** How a caster reads, in pieces that can be compared. */
async function readingsOf(table: Table, caster: Readonly<Caster>): Promise<string[]> {
  const scene = await sceneWithoutSpells(table, caster, undefined, 'blind');
  return present([
    ...briefGauges(table, scene),
    ...present(sheetLines(table, scene)).flatMap((line) => line.split(' · ')),
    ...scene.effects.map(({ name }) => name),
  ]);
}

const MOST_READINGS = 8;

/** Brings a caster up to the new edition, and gives what that changes. */
async function renew(
  table: Table,
  caster: Readonly<Caster>,
  before: string[],
  dice: TableDice,
  isFinal: boolean,
): Promise<string> {
  const rolledBefore = dice.rolled.length;
  const scene = await sceneWithoutSpells(table, caster, dice, caster.npc);
  refusedAt(`Nothing was updated, because of ${caster.name}`, () => settleSheet(table, scene));
  const after = await readingsOf(table, scene.caster);
  const [lost, gained] = [without(before, after), without(after, before)];
  const isRolled = !isFinal && dice.rolled.length > rolledBefore;
  return present([
    lost.length > 0 && `was ${listedSome(lost, MOST_READINGS)}`,
    gained.length > 0 && `now ${listedSome(gained, MOST_READINGS)}`,
    isRolled && 'those are average dice, and the real ones are rolled with the update',
  ]).join('; ');
}

const MOST_CASTERS_SHOWN = 10;

function shownChanges(changes: readonly string[], casters: number): Lines {
  if (!changes.length) return [`No number changes for its ${counted(casters, 'caster')}.`];
  const more = changes.length - MOST_CASTERS_SHOWN;
  return [...changes.slice(0, MOST_CASTERS_SHOWN), more > 0 && `And ${counted(more, 'other')}.`];
}

const howToPlay = ({ id }: MagicSystem): string =>
  `Make a caster with ${code(`/caster create system:${id}`)}, and read its rules with ${code(`/rules system:${id}`)}.`;

export async function addSystem(table: Table, given: AddOptions): Promise<Reply> {
  const { source, failed } = await sourceOf(given);
  const earlier = table.systems;
  const files = table.world.shelves.systemFile.all();
  const system = await shelveSystemFile(table, source, failed);
  const old: Readonly<SystemFile> | undefined = files.find(({ name }) => name === system.id);
  if (!old) return { lines: [`${bold(`${system.id} is added`)}: ${system.about}`, howToPlay(system)] };

  const casters = await castersOf(table, old);
  const isFinal = !casters.length || given.over === old.revision;
  const dice = new TableDice(isFinal ? table.random : (sides) => Math.ceil(sides / 2));
  const later = table.systems;
  const changes: { caster: Readonly<Caster>; text: string }[] = [];
  table.systems = earlier;
  const waiting = casters.filter((caster) => earlier.of(caster).effects?.unlanded?.of(caster)).map(({ name }) => name);
  const readings = await mapInSlices(casters, (caster) => readingsOf(table, caster));
  // A choice belongs to the edition that offered it.
  const landed = await landAll(table, casters, dice);
  table.systems = later;
  for (const [at, caster] of casters.entries()) {
    const text = await renew(table, caster, readings[at] as string[], dice, isFinal);
    if (text) changes.push({ caster, text: `${bold(caster.name)}: ${text}.` });
  }
  const shown = shownChanges(
    changes.map(({ text }) => text),
    casters.length,
  );
  if (isFinal) {
    const known = casters.filter((caster) => Audience.public(table.world).knowsOf(caster)).length;
    const kept = known > 0 && `Its ${counted(known, 'caster keeps', 'casters keep')} their values.`;
    if (changes.length) table.asides.push(...present(shown).map((text) => ({ casterId: null, text })));
    return {
      lines: [`${bold(`${system.id} is updated`)}: ${system.about}`, kept, ...landed],
      about: { dice: dice.rolled },
    };
  }
  table.world.discard();
  table.asides.length = 0;
  const press = {
    command: 'system add',
    options: { text: source, over: old.revision },
    once: true,
  };
  return {
    lines: [
      bold(`Update ${system.id}?`),
      ...shown,
      waiting.length > 0 &&
        `${bold('A choice is still to be made')} by ${listedSome(waiting, 8)}. Updating now takes the last one for them.`,
      `Casters keep what they typed and what they have left. ${code('/undo')} takes an update back.`,
    ],
    private: true,
    buttons: [{ label: 'Update', press }],
  };
}
