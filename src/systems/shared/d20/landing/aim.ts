import { base, impersonal, totalOf, withHiddenUnnamed } from '../../../../engine/modifiers.js';
import { LIMITS } from '../../../../text/limits.js';
import { present } from '../../../../text/maybe.js';
import { nameKey } from '../../../../text/names.js';
import { capitalised } from '../../../../text/words.js';
import { demandRollable, UNSHAPED, workedOut } from '../block/working-out.js';
import { casterLevel, type D20Scene } from '../caster.js';
import { FEATS } from '../metamagic.js';
import { blockOf, type SpellToCast, spellName, usesFeat } from '../spell.js';
import type { CastingAbility } from '../stats/abilities.js';
import { focusBonus } from '../stats/specialties.js';
import type { Landing } from './stored.js';

// What is settled about a spell before any die is rolled: its DC, and whom it is aimed at.

export interface Aiming {
  target: string | undefined;
  /** The caster's casting ability. */
  ability: CastingAbility;
  /** A typed `spell focus`, in place of the sheet's. */
  focus: number | undefined;
}

export type SaveDc = Pick<Landing, 'dc' | 'dcBoosts'>;

export const focusFor = ({ caster }: D20Scene, spell: SpellToCast, typed: number | undefined): number =>
  typed ?? focusBonus(caster.sheet, spell.school);

/** E3: 10 + the spell's level, heightened, + ability + focus. */
export function saveDcOf(scene: D20Scene, spell: SpellToCast, { ability, focus }: Omit<Aiming, 'target'>): SaveDc {
  const level = spell.level + (spell.metamagic.heighten ?? 0) + (spell.forced.heighten ?? 0);
  const plain = 10 + level + scene.caster.sheet.ability + focusFor(scene, spell, focus);
  const all = [base(plain), ...scene.abilityShifts(ability)];
  const [, ...boosts] = scene.caster.npc ? impersonal(all) : withHiddenUnnamed(all);
  return { dc: totalOf(all), dcBoosts: boosts.flatMap(({ name, amount }) => (name && amount ? { name, amount } : [])) };
}

/** E6: only a caster who stands at the same place is a target. All other text makes one label. */
function aimsOf(scene: D20Scene, typed: string | undefined): Landing['aims'] {
  if (typed === undefined) return [];
  const found = (name: string): { id: string; name: string } | undefined => {
    const caster = scene.other(name) ?? (scene.isSelf(name) ? scene.caster : undefined);
    const isHere = caster && !caster.retired && caster.placeId === scene.caster.placeId;
    return isHere ? { id: caster.id, name: caster.name } : undefined;
  };
  const names = scene.namesIn(typed).filter(nameKey);
  const meant = names.slice(0, LIMITS.targets).map(found);
  const casters = present(meant);
  if (!casters.length) return [{ id: null, name: typed }];
  const others = names.filter((_, at) => !meant[at]);
  return others.length ? [...casters, { id: null, name: others.join(', ').slice(0, LIMITS.description) }] : casters;
}

export interface Aimed extends SaveDc {
  /** None for a spell that has no stat block, such as one cast by its level alone. */
  landing: Landing | undefined;
}

export function aimSpell(scene: D20Scene, spell: SpellToCast, aiming: Aiming): Aimed {
  const { sheet, placeId } = scene.caster;
  const saveDc = saveDcOf(scene, spell, aiming);
  const block = blockOf(scene, spell);
  if (!block) return { landing: undefined, ...saveDc };
  const landing: Landing = {
    name: spell.name ? spellName(spell) : capitalised(spellName(spell)),
    block,
    casterLevel: casterLevel(sheet),
    shaping: { ...UNSHAPED, feats: FEATS.filter((feat) => usesFeat(spell, feat)) },
    ...saveDc,
    penetration: sheet.spellPenetration ? [{ name: 'penetration', amount: sheet.spellPenetration }] : [],
    attackTotal: null,
    aims: aimsOf(scene, aiming.target),
    placeId,
    byGm: scene.occasion.gm === true,
    secrecy: scene.secrecy,
    faces: [],
  };
  // The built-in blocks are known to be rollable.
  if (spell.block) demandRollable(workedOut(block, landing.casterLevel, landing.shaping));
  return { landing, ...saveDc };
}
