import type { Caster } from '../../../engine/world/records.js';
import { mapInSlices } from '../../../runtime/breathing.js';
import { bold, code, unmarked } from '../../../text/marks.js';
import { type Lines, type Maybe, present } from '../../../text/maybe.js';
import { nameKey, unusedName } from '../../../text/names.js';
import { refusalOf, refuse, refuseAt } from '../../../text/refusal.js';
import { counted, listedSome } from '../../../text/words.js';
import { makeCurrent } from '../../lookup/casters.js';
import { makeWay } from '../../pipeline/concealing.js';
import type { Button, Reply } from '../../pipeline/reply.js';
import { demandControl, demandRight, owns, SHEETS } from '../../pipeline/rights.js';
import { sceneWithoutSpells } from '../../pipeline/scenes.js';
import type { Table } from '../../pipeline/table.js';
import { demandRoom, newCasterReply } from '../casters/create.js';
import { settleSheet } from '../casters/sheet.js';
import { fileMeant } from './column-question.js';
import { type ImportOptions, type Newcomer, namesakes } from './newcomer.js';
import { adviceButton, applyReading, updateButton, updateCaster } from './update.js';
import { arrivalsOf, failureOf, pasteForm, reportFile } from './uploads.js';

export type Added = Awaited<ReturnType<Newcomer['add']>> & { newcomer: Newcomer };

export const notesOf = ({ notes, defaults = [] }: Pick<Added, 'notes' | 'defaults'>): string[] =>
  present([...notes, defaults.length > 0 && `Given a default: ${defaults.join('; ')}.`]);

/** Puts them on the shelf. A name that is taken gets a number. */
export async function addNewcomers(table: Table, newcomers: readonly Newcomer[]): Promise<Added[]> {
  const { audience, world } = table;
  await demandRoom(table, newcomers.length);
  const others = await table.load('caster', { campaignId: world.campaignId });
  const taken = new Set(others.filter((other) => audience.knowsOf(other)).map(({ key }) => key));
  const secret = new Set(others.filter((other) => !audience.knowsOf(other)).map(({ key }) => key));
  const added = await mapInSlices(newcomers, async (newcomer) => ({
    ...(await newcomer.add(unusedName(newcomer.name, taken))),
    newcomer,
  }));
  for (const { caster } of added) if (secret.has(caster.key)) await makeWay(table, 'caster', caster.key);
  for (const { key, revision } of world.shelves.source.all()) if (!revision) await makeWay(table, 'source', key);
  return added;
}

function renamings(added: readonly Added[]): Maybe<string> {
  const renamed = added.flatMap(({ caster, newcomer }) => (caster.key === nameKey(newcomer.name) ? [] : caster.name));
  return renamed.length > 0 && `A name that was taken got a number: ${listedSome(renamed, 8)}.`;
}

function offerToUpdate(
  table: Table,
  { caster, newcomer }: Added,
  original: Readonly<Caster> | undefined,
): Maybe<Button> {
  const isTheirs = original && !original.retired && (original.npc ? table.gm : owns(table, original));
  return (
    isTheirs &&
    !refusalOf(() => newcomer.readingFor(original)) &&
    updateButton(caster, original, newcomer.readingFor(original))
  );
}

async function replyForOne(
  table: Table,
  added: Added,
  original: Readonly<Caster> | undefined,
  notes: Lines,
): Promise<Reply> {
  const update = offerToUpdate(table, added, original);
  const reply = await newCasterReply(table, added.caster, 'is imported', [
    ...notesOf(added),
    ...notes,
    renamings([added]),
    update && `Update puts this file into ${original?.name} instead, who keeps the state of play.`,
  ]);
  return { ...reply, buttons: [update, ...(reply.buttons ?? []), ...adviceButton(table, added.caster, added.advice)] };
}

/** What is said of each does not fit in a message, so it comes as a file. */
async function replyForMany(
  table: Table,
  added: Added[],
  updated: [Readonly<Caster>, string[]][],
  notes: Lines,
): Promise<Reply> {
  const casters = added.map(({ caster }) => caster);
  const [first] = casters;
  if (first && !first.npc) makeCurrent(table, first);
  await mapInSlices(
    casters.filter((one) => table.systems.of(one).sheet.settle),
    async (caster) => settleSheet(table, await sceneWithoutSpells(table, caster, undefined, caster.npc)),
  );
  const told = [...added.map((one): [Readonly<Caster>, string[]] => [one.caster, notesOf(one)]), ...updated];
  const report = told.flatMap(([{ name }, lines]) => (lines.length ? [name, ...lines, ''] : [])).join('\n');
  const names = (some: readonly Readonly<Caster>[]): string =>
    `${listedSome(
      some.map(({ name }) => name),
      15,
    )}.`;
  return {
    lines: [
      first &&
        bold(
          `${counted(casters.length, first.npc ? 'NPC is' : 'caster is', first.npc ? 'NPCs are' : 'casters are')} imported`,
        ),
      first && names(casters),
      updated.length > 0 &&
        `${bold(`${counted(updated.length, 'is', 'are')} updated`)}: ${names(updated.map(([caster]) => caster))}`,
      ...notes,
      report && 'The attached file tells what became of the numbers of each.',
      renamings(added),
    ],
    files: report ? [{ name: 'import.txt', data: Buffer.from(unmarked(report)) }] : [],
    private: told.some(([caster]) => caster.npc || caster.veiled),
    about: { placeId: table.here?.id ?? null },
  };
}

async function importNewcomers(table: Table, newcomers: Newcomer[], update: boolean, notes: Lines): Promise<Reply> {
  const known = await namesakes(table);
  const originalOf = ({ name }: Newcomer): Readonly<Caster> | undefined => known.get(nameKey(name));
  const [only, second] = newcomers as [Newcomer, ...Newcomer[]];
  if (!second && update) {
    const original =
      originalOf(only) ?? refuse(`There is no caster named ${only.name} to update. Say whom with ${code('name:')}.`);
    demandControl(table, original);
    return updateCaster(table, original, only.readingFor(original), notes);
  }
  const added = await addNewcomers(table, update ? newcomers.filter((one) => !originalOf(one)) : newcomers);
  if (!second) return replyForOne(table, added[0] as Added, originalOf(only), notes);
  const updated = await mapInSlices(
    update ? newcomers.filter(originalOf) : [],
    async (one): Promise<[Readonly<Caster>, string[]]> => {
      const original = originalOf(one) as Caster;
      demandControl(table, original);
      const reading = one.readingFor(original);
      return [original, present([...(await applyReading(table, original, reading)).lines, ...reading.notes])];
    },
  );
  return replyForMany(table, added, updated, notes);
}

export async function importCasters(table: Table, typed: ImportOptions): Promise<Reply> {
  demandRight(table, SHEETS, 'import a sheet');
  const given = { ...typed, file: fileMeant(table, typed) };
  const { file, block, characters, ...options } = given;
  if (!file && block === undefined && characters === undefined) {
    if (table.pressed) refuse('Nothing was pasted.');
    return pasteForm({ command: 'caster import', options });
  }
  const { newcomers, notes = [], report } = await arrivalsOf(table, given);
  const named = newcomers.map((newcomer) => ({ ...newcomer, name: given.name ?? newcomer.name }));
  const reply = await importNewcomers(table, named, given.update ?? false, notes).catch(refuseAt(failureOf(given)));
  return { ...reply, files: [...(reply.files ?? []), ...reportFile(report)] };
}
