import type { Dice } from '../../dice/dice.js';
import { type Check, type Judged, type Rolled, rollCheck, savePasses } from '../../engine/check.js';
import type { Opposition } from './resistance.js';

// The caster's d20 against a DC, against those who resist, or against both.

export interface Challenge {
  check: Check;
  dc: number | undefined;
  opposition: Opposition;
}

export type Outcome = 'cast' | 'failed' | 'resisted' | 'for the GM to judge';

export interface SaveRoll {
  /** None if the request named no target. */
  names: string[];
  /** Its grade is whether they resisted. */
  roll: Rolled<boolean>;
  onlyFor?: string | null;
}

/** A save whose numbers the table may not know. */
export interface SaveInFull extends SaveRoll {
  kind: 'saveInFull';
}

export interface Contest extends Pick<Opposition, 'unknown' | 'save'> {
  outcome: Outcome;
  roll: Judged;
  saves: SaveRoll[];
}

/** Each rolls against the caster's total, which a tie meets. */
function rollSaves(dice: Dice, { resisters, naturals }: Opposition, dc: number): SaveRoll[] {
  const resists = naturals ? savePasses : ({ margin }: Judged): boolean => margin >= 0;
  const rolls = resisters.map(
    ({ check, ...whose }) =>
      (own: Dice): SaveRoll => ({
        ...whose,
        roll: rollCheck(own, check, { dc }, resists),
      }),
  );
  return dice.together(rolls, (saves) => saves.every(({ roll }) => roll.grade));
}

/** For a roll that missed no DC. One beaten target is enough for the spell to be cast. */
function outcomeOf(saves: SaveRoll[], { dc, opposition }: Challenge): Outcome {
  if (saves.some(({ roll }) => !roll.grade)) return 'cast';
  if (opposition.unknown.length) return 'for the GM to judge';
  if (saves.length) return 'resisted';
  return dc === undefined ? 'for the GM to judge' : 'cast';
}

/** F1 and F2: all of a cast's dice. It changes nothing, so the odds can run it alone, however many resist. */
export function rollContest(dice: Dice, challenge: Challenge): Contest {
  const { check, dc, opposition } = challenge;
  const { resisters, unknown, save } = opposition;
  const roll = rollCheck(dice, check, { dc }, ({ margin, total }) => {
    if (margin < 0) return 'missed';
    // Against a save the very total matters, so the odds must try each one.
    return resisters.length ? total : 'met';
  });
  if (roll.grade === 'missed') return { outcome: 'failed', roll, saves: [], unknown: [], save };
  const saves = rollSaves(dice, opposition, roll.total);
  return { outcome: outcomeOf(saves, challenge), roll, saves, unknown, save };
}

export const mayWork = ({ outcome }: Contest): boolean => outcome === 'cast' || outcome === 'for the GM to judge';

export const savesInFull = ({ saves }: Contest): SaveInFull[] =>
  saves.flatMap((save) => (save.onlyFor === undefined ? [] : { kind: 'saveInFull', ...save }));
