import type { Action } from '../../engine/action.js';
import { type Rolled, skillCheck } from '../../engine/check.js';
import { base, modifierOption } from '../../engine/modifiers.js';
import { refuse } from '../../text/refusal.js';
import { type FreeformCaster, sheetCommand } from './sheet.js';

/** A roll of the skill that casts nothing. With no DC it neither passes nor fails. */
export interface SpellcraftRolled {
  kind: 'spellcraftRolled';
  roll: Rolled<boolean>;
}

export const spellcraft: Action<FreeformCaster, SpellcraftRolled> = {
  checkAbout: 'a plain Spellcraft roll, against the dc if you give one',
  takes: ['dc', 'modifier'],
  run(scene, request) {
    const { name, sheet } = scene.caster;
    const bonus =
      sheet.spellcraft ?? refuse(`${name} has no Spellcraft. ${sheetCommand(name, 'spellcraft +4')} adds it.`);
    const check = scene.check({
      name: 'Spellcraft',
      selectors: ['casting', 'skill'],
      ability: 'int',
      own: [base(bonus)],
      situation: [modifierOption(request)],
    });
    return { facts: [{ kind: 'spellcraftRolled', roll: skillCheck(scene.dice, check, { dc: request.dc }) }] };
  },
};
