import { TableDice } from '../../../../dice/dice.js';
import type { Action } from '../../../../engine/action.js';
import { stopConcentrating } from '../../../../engine/effects/lasting.js';
import type { Facts } from '../../../../engine/facts.js';
import type { Maybe } from '../../../../text/maybe.js';
import type { Offer } from '../../../../text/offers.js';
import { refuse } from '../../../../text/refusal.js';
import { workedOut } from '../block/working-out.js';
import type { D20Caster, D20Scene } from '../caster.js';
import { rollAmount } from './amounts.js';
import { type LandedFact, land } from './land.js';
import type { Blow, Landing } from './stored.js';

// E5: a spell lands at once, or waits on its caster until the picks that it earned are made.

export interface AwaitsPicks {
  kind: 'awaitsPicks';
  landing: Landing;
}

/** The heading of a spell that lands after its cast. */
export interface LandsNow {
  kind: 'landsNow';
  name: string;
}

export type ReleaseFact = LandedFact | AwaitsPicks | LandsNow;

/** Kept faces cannot be typed again, so any that the first roll could not show are refused while they still can be. */
export function keepFaces({ dice }: D20Scene, { block, casterLevel, shaping }: Landing): number[] {
  const faces = dice.keepEffectFaces();
  const { shots, heals } = workedOut(block, casterLevel, shaping);
  const formula = shots[0]?.[0]?.formula ?? heals;
  if (formula && faces.length) rollAmount(new TableDice(() => 1, [], faces).forEffect(), formula, shaping.feats);
  return faces;
}

/** A spell that still waits for its target can no longer be kept up either. It has only what would have lingered. */
function letWaitingSpellsGo({ caster, world }: D20Scene): void {
  const shelf = world.shelves.effect;
  for (const { id, waiting, terms } of shelf.where('casterId', caster.id)) {
    const { lasting } = terms as Partial<Blow>;
    if (!waiting || lasting?.keptUp !== 'concentration') continue;
    const lingering = lasting.lingers ? { ...lasting, keptUp: null, left: lasting.lingers, lingers: 0 } : null;
    shelf.edit(id).terms = { ...terms, lasting: lingering };
  }
}

/**
 * Follows every cast. Casting ends concentration on an earlier spell, whatever comes of it. `landing` is given if the
 * spell takes effect. Nobody can pick for a caster who has fallen, or who may not know the result, so theirs lands at once.
 */
export function release(scene: D20Scene, landing: Landing | undefined): Facts<ReleaseFact> {
  const { caster, world, dice } = scene;
  const { state } = caster;
  const lapsed = stopConcentrating(world, caster.id);
  letWaitingSpellsGo(scene);
  if (scene.occasion.blind) state.picks = null;
  if (!landing) return lapsed;
  if (state.picks && caster.status === 'ok') {
    state.unlanded = { ...landing, faces: keepFaces(scene, landing) };
    return [{ kind: 'awaitsPicks', landing }, ...lapsed];
  }
  if (state.picks) state.picks.landed = true;
  return [...land(scene, landing, dice.forEffect(landing.faces.length ? landing.faces : undefined)), ...lapsed];
}

/** Lands the spell that waits on a caster, if one does. */
export function landAsItStands(scene: D20Scene): Facts<LandedFact> {
  const { state } = scene.caster;
  const landing = state.unlanded;
  if (!landing) return [];
  state.unlanded = null;
  if (state.picks) state.picks.landed = true;
  return land(scene, landing, scene.dice.forEffect(landing.faces));
}

export function landWithHeading(scene: D20Scene): Facts<ReleaseFact> {
  const name = scene.caster.state.unlanded?.name ?? refuse(`${scene.caster.name} has no spell waiting to land.`);
  return [{ kind: 'landsNow', name }, ...landAsItStands(scene)];
}

export const landIt: Action<D20Caster, ReleaseFact> = {
  takes: [],
  finishesSpell: true,
  run: (scene) => ({ facts: landWithHeading(scene) }),
};

/** A secret spell's buttons are secret wherever they are shown. */
export const isSecretlyUnlanded = ({ state }: D20Caster): boolean => (state.unlanded?.secrecy ?? 'open') !== 'open';

export const landOffer = (caster: D20Caster): Maybe<Offer> =>
  caster.state.unlanded && { label: 'Land it', verb: 'land', secret: isSecretlyUnlanded(caster) };
