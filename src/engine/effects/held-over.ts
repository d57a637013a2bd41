import { LIMITS } from '../../text/limits.js';
import type { Systems } from '../systems.js';
import type { Caster, Change, Effect } from '../world/records.js';
import type { World } from '../world/world.js';
import { plainEffect } from './lasting.js';

// Release 0.1 kept lasting spells in a list on their caster, where its rows, snapshots and files still have them.
// A request sees those as effects. They become records only in the entry that first changes one of them or their caster,
// so looking spends no buttons, and undo finds each spell either in the list or in a record, never in both.

const HELD_OVER = 'held:';

export const isHeldOver = ({ id }: { id: string }): boolean => id.startsWith(HELD_OVER);

function heldOverBy(world: World, systems: Systems, caster: Readonly<Caster>): Effect[] {
  const shelf = world.shelves.effect;
  const listed = systems.of(caster).effects?.formerList?.read(world, caster) ?? [];
  if (!listed.length || shelf.unedited().where('casterId', caster.id).some(isHeldOver)) return [];
  const room = Math.max(0, LIMITS.exportedEffects - shelf.where('bearerId', caster.id).length);
  return listed
    .slice(0, room)
    .map((given, at) => ({ ...plainEffect(world, given), id: `${HELD_OVER}${caster.id}:${at}` }));
}

/** Shows the casters' lists as effects that were there when the request began. */
export function stockHeldOver(world: World, systems: Systems, casters: readonly Readonly<Caster>[]): void {
  const effects = casters
    .filter(({ campaignId }) => campaignId === world.campaignId)
    .flatMap((caster) => heldOverBy(world, systems, caster));
  if (effects.length) world.shelves.effect.stock(new Map(effects.map((effect) => [effect.id, effect])));
}

/** Turns the list into records, for each caster whom the changes are of, or one of whose listed spells. False if none has a list. */
export function adoptHeldOver(world: World, systems: Systems, changes: readonly Change[]): boolean {
  const { caster: casters, effect: effects } = world.shelves;
  const ids = new Set(
    changes.flatMap(({ kind, id, before }) => {
      if (kind === 'caster') return id;
      return (kind === 'effect' && isHeldOver({ id }) && before?.casterId) || [];
    }),
  );
  const changed = [...ids].flatMap((id) => casters.get(id) ?? []);
  stockHeldOver(world, systems, changed);
  let adopted = false;
  for (const caster of changed) {
    const list = systems.of(caster).effects?.formerList;
    if (!list) continue;
    for (const held of effects.where('casterId', caster.id).filter(isHeldOver)) {
      effects.remove(held.id);
      effects.put({ ...held, ...world.fresh() });
    }
    list.clear(casters.edit(caster.id));
    adopted = true;
  }
  return adopted;
}
