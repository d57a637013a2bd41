import type { Action, Request } from '../../../engine/action.js';
import { encounterAt } from '../../../engine/encounter/members.js';
import type { Scene } from '../../../engine/scene.js';
import { extended } from '../../../engine/world/plain-data.js';
import type { Caster } from '../../../engine/world/records.js';
import { code } from '../../../text/marks.js';
import { type Maybe, present } from '../../../text/maybe.js';
import { possibleNames } from '../../../text/names.js';
import type { Options } from '../../../text/offers.js';
import { parsePhrases } from '../../../text/phrases.js';
import { refuse } from '../../../text/refusal.js';
import { listed } from '../../../text/words.js';
import { casterNamed } from '../../lookup/casters.js';
import { membersOf } from '../../lookup/encounters.js';
import { DICE, hasRight } from '../../pipeline/rights.js';
import { castersAt, loadChanneling } from '../../pipeline/scenes.js';
import type { Table } from '../../pipeline/table.js';

function demandTaken(caster: Readonly<Caster>, action: Action, options: Options): void {
  const takes: readonly string[] = action.phrases ? [...action.takes, 'with'] : action.takes;
  const [extra] = Object.entries(options).find(([name, value]) => value !== undefined && !takes.includes(name)) ?? [];
  if (!extra) return;
  // Only buttons give a `choice`.
  const typeable = takes.filter((name) => name !== 'choice').map(code);
  const instead = typeable.length ? ` It takes ${listed(typeable)}.` : '';
  refuse(`For ${caster.name}’s ${caster.system} system this takes no ${code(extra)}.${instead}`);
}

/** Loads the casters that an action can reach. */
async function loadOthers(table: Table, caster: Readonly<Caster>, action: Action, target?: string): Promise<void> {
  const names = target ? possibleNames(target) : [];
  const others: Maybe<Readonly<Caster>>[] = [];
  for (const name of new Set(names)) others.push(await casterNamed(table, name));
  const encounter = target && encounterAt(table.world, caster.placeId);
  if (encounter) await membersOf(table, encounter);
  if (action.needs === 'place' && caster.placeId) others.push(...(await castersAt(table, caster.placeId)));
  for (const other of present(others)) await loadChanneling(table, other);
  if (action.needs === 'system') await table.load('caster', { campaignId: caster.campaignId, system: caster.system });
}

/** A command's options as the rules get them: checked against the action, with its phrases read. */
export async function requestFor(table: Table, { caster }: Scene, action: Action, options: Options): Promise<Request> {
  demandTaken(caster, action, options);
  const channeling = table.world.shelves.channeling.get(caster.channelingId);
  await loadOthers(
    table,
    caster,
    action,
    options.target ?? (channeling && table.systems.channeling.targetOf(channeling)),
  );
  const phrases = parsePhrases(options.with, action.phrases ?? {});
  return extended(options, { phrases, mayTypeRolls: hasRight(table, DICE), gm: table.gm });
}
