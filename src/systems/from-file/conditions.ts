import type { Bonus } from '../../engine/effects/bonuses.js';
import { CONDITIONS } from '../../engine/effects/conditions.js';
import { beginEffect } from '../../engine/effects/lasting.js';
import type { Facts } from '../../engine/facts.js';
import type { Effect, Status } from '../../engine/world/records.js';
import { nameKey } from '../../text/names.js';
import type { FileCaster, FileScene } from './caster.js';
import { namesAtRest } from './pools.js';
import type { Rules } from './rules.js';

// Conditions follow from a caster's pools. Two are the caster's status, and the rest are effects for as long as they hold.

export const STATUSES: readonly string[] = ['unconscious', 'dead'];

export type ConditionFact =
  { kind: 'conditions'; personal: true; gained: string[]; lost: string[] } | { kind: 'status'; status: Status };

const SRD_CONDITIONS = new Map(Object.entries(CONDITIONS));

/** The file's own for that name, or else the SRD's. */
export const bonusesOf = ({ effects }: Rules, name: string): Bonus[] =>
  structuredClone([...(effects.get(name) ?? SRD_CONDITIONS.get(name) ?? [])]);

export const isCondition = ({ id, state }: Readonly<FileCaster>, effect: Readonly<Effect>): boolean =>
  effect.bearerId === id &&
  effect.casterId === id &&
  effect.left === null &&
  state.conditions.some((name) => nameKey(name) === effect.key);

function statusDue({ status, state }: FileCaster, holding: readonly string[]): Status {
  if (status === 'dead' || holding.includes('dead')) return 'dead';
  return state.fainted || holding.includes('unconscious') ? 'unconscious' : 'ok';
}

export function conditionsHolding(rules: Rules, scene: FileScene): string[] {
  const lookup = namesAtRest(rules, scene);
  return rules.conditions.filter((name) => lookup(name));
}

function bearAsEffects(rules: Rules, scene: FileScene, names: string[]): void {
  const { caster, world } = scene;
  const borne = scene.effects.filter((effect) => isCondition(caster, effect));
  // One that came in secret is named in no public roll, until the table follows its caster again.
  const secrecy = caster.npc || caster.veiled || scene.secret ? 'secret' : 'open';
  const isCurrent = (effect: Readonly<Effect>, name: string): boolean =>
    effect.key === nameKey(name) &&
    (effect.secrecy === 'open' || secrecy === 'secret') &&
    JSON.stringify(effect.bonuses) === JSON.stringify(bonusesOf(rules, name));
  for (const effect of borne)
    if (!names.some((name) => isCurrent(effect, name))) world.shelves.effect.remove(effect.id);
  for (const name of names.filter((one) => !borne.some((effect) => isCurrent(effect, one)))) {
    beginEffect(world, { name, bearerId: caster.id, casterId: caster.id, secrecy, bonuses: bonusesOf(rules, name) });
  }
}

/** Called after anything that may have changed a pool or a stat. */
export function settleConditions(rules: Rules, scene: FileScene): Facts<ConditionFact> {
  const { caster } = scene;
  const holding = conditionsHolding(rules, scene);
  const [before, now] = [caster.state.conditions, holding.filter((name) => !STATUSES.includes(name))];
  if (before.length || now.length) bearAsEffects(rules, scene, now);
  caster.state.conditions = now;
  const [gained, lost] = [now.filter((name) => !before.includes(name)), before.filter((name) => !now.includes(name))];
  const status = statusDue(caster, holding);
  const isNew = status !== caster.status;
  caster.status = status;
  return [
    gained.length + lost.length > 0 && status === 'ok' && { kind: 'conditions', personal: true, gained, lost },
    isNew && { kind: 'status', status },
  ];
}
