import type { Request } from '../../engine/action.js';
import type { Check } from '../../engine/check.js';
import { base, type Modifier, plus, type Save, totalOf } from '../../engine/modifiers.js';
import type { Scene } from '../../engine/scene.js';
import { ownerOfSecrets, SAVE_NAMES, type Target } from '../../engine/target.js';
import { code } from '../../text/marks.js';
import { present } from '../../text/maybe.js';
import { nameKey, oneOf, splitNames } from '../../text/names.js';
import { count, flag, type Phrase, type Phrases, wholeNumber } from '../../text/phrases.js';
import { refuse } from '../../text/refusal.js';
import { counterspellers, mpGuarding } from './feats/counterspells.js';
import { NATURAL_SAVES } from './house.js';
import type { FreeformCaster } from './sheet.js';
import { SAVE_KEYS, SCHOOLS, type School } from './tables.js';

// F2: who resists a spell, and with what.

const resist: Phrase<number | 'sheet'> = {
  about: 'the target resists with this save bonus',
  aliases: ['resists', 'resisted', 'resistance'],
  examples: ['4'],
  read: (value, name) => (value ? wholeNumber(code(name), value) : 'sheet'),
  // A bare `resist` may be answered by adding the bonus to it.
  merge(earlier, later) {
    if (earlier === 'sheet' || earlier === later) return later;
    return later === 'sheet' ? earlier : refuse(`${code('resist')} is given twice, with different values. Keep one.`);
  },
};

const save: Phrase<Save> = {
  about: 'the save that a scried target chose',
  examples: SAVE_KEYS,
  read: (value) =>
    SAVE_KEYS.find((key) => nameKey(SAVE_NAMES[key]) === nameKey(value)) ?? oneOf('a save', value, SAVE_KEYS),
};

export const RESISTANCE_PHRASES = {
  resist,
  willing: flag('the target does not resist', 'ally'),
  countered: count('MP of a Counterspell that was not made through the bot', 'counterspell'),
  save,
};
type ResistancePhrases = Phrases<typeof RESISTANCE_PHRASES>;
export type OpposedRequest = Request<typeof RESISTANCE_PHRASES>;

/** What is being resisted. */
export type Threat = 'spell' | 'question' | 'wrath';

/** One who may resist. */
interface Defender {
  /** Null for the target of a wrath that names none. */
  name: string | null;
  /** MP of Counterspell on their save. */
  countered: number;
}

interface Named extends Defender {
  /** None for someone with no sheet. */
  target?: Target;
}

export interface Opposition {
  /** The saves to roll, each with those whom it is for. `onlyFor` is as a fact's, if the readers may not know the numbers. */
  resisters: { names: string[]; check: Check; onlyFor?: string | null }[];
  /** Those whose save is not known, and so is left to the GM. */
  unknown: Defender[];
  /** Null if each target chooses. */
  save: Save | null;
  /** A natural 20 resists and a natural 1 fails, whatever the totals. */
  naturals: boolean;
}

/** Each one named, once. A typed `countered` may be the very counterspell that is kept, so the two do not add up. */
function namedIn(scene: Scene<FreeformCaster>, { target: typed, phrases }: OpposedRequest): Named[] {
  if (!typed) return [];
  const makers = counterspellers(scene);
  const names = scene.target(typed) ? [typed] : splitNames(typed, (name) => scene.other(name) !== undefined);
  const named = names.map((name): [string, Named] => {
    const target = scene.target(name);
    // Someone with no sheet is taken to be with the caster.
    const person = target ?? { name, placeId: scene.caster.placeId };
    const countered = Math.max(phrases.countered ?? 0, mpGuarding(scene.world, makers, person));
    return [nameKey(person.name), { name: person.name, target, countered }];
  });
  return [...new Map(named).values()];
}

/**
 * Everyone resists wrath, and anyone unwilling a question. Against other spells a DC stands in for their saves, unless
 * the player says `resist` or there is a counterspell, which would buy nothing against a DC.
 */
function whoResists(scene: Scene, named: Named[], threat: Threat, { dc, phrases }: OpposedRequest): Named[] {
  if (threat === 'wrath') return named.length ? named : [{ name: null, countered: phrases.countered ?? 0 }];
  const others = phrases.willing ? [] : named.filter(({ target }) => target?.id !== scene.caster.id);
  const isCountered = others.some(({ countered }) => countered > 0);
  return threat === 'question' || dc === undefined || phrases.resist || isCountered ? others : [];
}

const counterspell = (mp: number): Modifier => plus(mp, 'counterspell');

/** With a choice of saves, the target takes their best. */
function saveOf(target: Target, save: Save | null, countered: number): Check | undefined {
  const checks = (save ? [save] : SAVE_KEYS).flatMap((one) => target.save(one, [counterspell(countered)]) ?? []);
  return checks.sort((a, b) => totalOf(b.modifiers) - totalOf(a.modifiers))[0];
}

type Saves = Pick<Opposition, 'resisters' | 'unknown'>;

/** A typed bonus is one roll for all who are named. It is nobody's own save, so no influence reaches it. */
function typedSave(named: Named[], save: Save | null, bonus: number, typedMp = 0): Saves {
  const mp = Math.max(typedMp, ...named.map(({ countered }) => countered));
  const check = { name: save ? SAVE_NAMES[save] : 'Chosen save', modifiers: [base(bonus), counterspell(mp)] };
  const names = present(named.map(({ name }) => name));
  return { resisters: [{ names, check }], unknown: [] };
}

function savesFromSheets(resisting: Named[], save: Save | null): Saves {
  const saves: Saves = { resisters: [], unknown: [] };
  for (const { name, target, countered } of resisting) {
    const check = target && saveOf(target, save, countered);
    if (check)
      saves.resisters.push({
        names: [target.name],
        check,
        ...(!target.followed && { onlyFor: ownerOfSecrets(target) }),
      });
    else saves.unknown.push({ name, countered });
  }
  return saves;
}

/** Refuses a phrase about a save that nobody will make. */
function demandSaveFor({ resist, countered, willing }: ResistancePhrases, { resisters, unknown }: Saves): void {
  if (resisters.length) return;
  if (resist === 'sheet') refuse(`No sheet gives that target’s save. Type its bonus, as in ${code('resist 4')}.`);
  if (countered && !unknown.length) {
    const advice = willing ? 'A willing target makes none.' : `Nobody is resisting: add ${code('resist 4')}, say.`;
    refuse(`${code('countered')} adds to a target’s save. ${advice}`);
  }
}

export function oppositionTo(
  scene: Scene<FreeformCaster>,
  school: School,
  request: OpposedRequest,
  threat: Threat,
): Opposition {
  const { phrases } = request;
  const fixed = SCHOOLS[school].save;
  if (fixed && phrases.save && phrases.save !== fixed) refuse(`Only ${SAVE_NAMES[fixed]} resists ${school}.`);
  if (phrases.willing && phrases.resist !== undefined) refuse(`Say ${code('willing')} or ${code('resist')}, not both.`);
  const save = fixed ?? phrases.save ?? null;
  const named = namedIn(scene, request);
  const saves =
    typeof phrases.resist === 'number'
      ? typedSave(named, save, phrases.resist, phrases.countered)
      : savesFromSheets(whoResists(scene, named, threat, request), save);
  demandSaveFor(phrases, saves);
  return { ...saves, save, naturals: scene.setting(NATURAL_SAVES) === 'on' };
}
