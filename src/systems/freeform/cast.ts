import { type Action, type Request, retry } from '../../engine/action.js';
import type { Check } from '../../engine/check.js';
import { base, type Modifier, modifierOption, plus, totalOf } from '../../engine/modifiers.js';
import type { Influence, Scene } from '../../engine/scene.js';
import { code } from '../../text/marks.js';
import { type Maybe, present } from '../../text/maybe.js';
import { count, flag } from '../../text/phrases.js';
import { refuse } from '../../text/refusal.js';
import { capitalised, listed } from '../../text/words.js';
import { RATING_EVERYWHERE } from '../shared/settings.js';
import { type Challenge, type Contest, mayWork, rollContest, type SaveInFull, savesInFull } from './contest.js';
import { demandHolyFeat, honour } from './feats/holy.js';
import { beginLasting, type LastingFact, lasts } from './lasting.js';
import { questionOffer } from './question.js';
import { oppositionTo, RESISTANCE_PHRASES, type Threat } from './resistance.js';
import { demandFeat, demandSchool, type FreeformCaster, hasSigil, sheetCommand } from './sheet.js';
import { SCHOOL_PHRASES, spellbook, typedSchool } from './spellbook.js';
import { type Feat, type School, SYMPATHY } from './tables.js';

export const CAST_PHRASES = {
  sigil: flag('your sigil is in the description: + your level'),
  ...SCHOOL_PHRASES,
  ...RESISTANCE_PHRASES,
  items: count(`personal items destroyed, +${SYMPATHY.item} each`, 'item', 'personal items', 'personal item'),
  'body parts': count(`body parts or fluids destroyed, +${SYMPATHY.bodyPart} each`, 'body part', 'fluids', 'fluid'),
  wrath: flag('Righteous Wrath: the spell is a weapon', 'righteous wrath', 'damaging', 'attack', 'harm'),
  necromancy: flag('the spell works on the dead'),
  honour,
  bonus: count('morphing: bonuses given, up to your level', 'bonuses'),
  penalty: count('morphing: penalties given, up to your level', 'penalties'),
  lasts,
  silent: flag('Silent Spell: no words', 'silent spell'),
  still: flag('Still Spell: no gestures', 'still spell'),
};
export type CastRequest = Request<typeof CAST_PHRASES>;

interface Cast {
  kind: 'cast';
  /** As typed: a name, or a description. */
  spell: string | undefined;
  target: string | undefined;
  school: School;
  silent: boolean;
  still: boolean;
  /** Whom a holy feat honoured. */
  patron: string | undefined;
  contest: Contest;
  /** The target was said to be willing, but wrath is resisted all the same. */
  willingIgnored: boolean;
}

/** What a spell does if it works. A morphing with no bonus or penalty leaves them open, up to `most`. */
type Effect =
  | { kind: 'morphing'; bonus: number; penalty: number; most: number }
  | { kind: 'wrath'; modifiers: readonly Modifier[]; damage: number }
  | { kind: 'necromancy'; school: School };

/** An effect is not `certain` while the GM has yet to judge the roll. */
export type CastFact = SaveInFull | Cast | (Effect & { certain: boolean }) | LastingFact | { kind: 'levelIgnored' };

export const threatOf = ({ phrases }: CastRequest): Threat => (phrases.wrath ? 'wrath' : 'spell');

/** The school that was typed, else the one kept with the spell. */
export function schoolMeant(scene: Scene<FreeformCaster>, { spell, phrases }: CastRequest): School | undefined {
  return typedSchool(phrases) ?? (spell ? scene.spell(spellbook, spell)?.stats.school : undefined);
}

/** F1: the school that was meant, else the caster's only one. */
export function schoolOf(scene: Scene<FreeformCaster>, request: CastRequest): School {
  const { name, sheet } = scene.caster;
  const meant = schoolMeant(scene, request);
  if (meant) return demandSchool(scene.caster, meant);
  const [only, another] = sheet.schools;
  if (!only) refuse(`${name} has no school of magic. ${sheetCommand(name, 'school glamour')} adds one.`);
  if (!another) return only;
  return refuse(
    `Which school is it? Say ${listed(sheet.schools.map(code), 'or')} in ${code('with')}.`,
    sheet.schools.map((school) => retry(capitalised(school), 'cast', request, school)),
  );
}

/** By a house rule, the place's rating adds to every spell. */
export const PLACE_RATING: Influence<FreeformCaster> = {
  reaches: ['casting'],
  modifier: (scene) => plus(scene.setting(RATING_EVERYWHERE) === 'on' ? scene.senseMagic().rating : 0, 'place'),
};

/** F1 and F4: Spellcraft, with the sigil and whatever was destroyed. Refuses a phrase that the caster cannot use. */
function spellCheck(scene: Scene<FreeformCaster>, request: CastRequest): Check {
  const { caster } = scene;
  const { name, sheet } = caster;
  const { phrases } = request;
  const { items = 0, 'body parts': parts = 0 } = phrases;
  if (sheet.spellcraft === null) {
    refuse(`${name} has no Spellcraft, and so no spells. ${sheetCommand(name, 'spellcraft +4')} adds it.`);
  }
  if (phrases.sigil && !hasSigil(scene))
    refuse(`${name}’s class, ${sheet.class}, has no sigil; an adept does. Leave ${code('sigil')} out.`);
  if (items || parts) demandFeat(caster, 'sympathy and contagion');
  if (phrases.silent) demandFeat(caster, 'silent spell');
  if (phrases.still) demandFeat(caster, 'still spell');
  return scene.check({
    name: 'Spellcraft',
    selectors: ['casting', 'skill'],
    ability: 'int',
    own: [
      base(sheet.spellcraft),
      plus(phrases.sigil ? sheet.level : 0, 'sigil'),
      plus(items * SYMPATHY.item, 'items'),
      plus(parts * SYMPATHY.bodyPart, 'body parts'),
    ],
    situation: [modifierOption(request)],
  });
}

/** F3: morphing gives up to the caster's level in bonuses, and as much in penalties. */
function morphing({ name, sheet }: FreeformCaster, school: School, { phrases }: CastRequest): Maybe<Effect> {
  const { bonus = 0, penalty = 0 } = phrases;
  const effect: Effect = { kind: 'morphing', bonus, penalty, most: sheet.level };
  if (!bonus && !penalty) return school === 'morphing' && !phrases.wrath && effect;
  if (school !== 'morphing')
    refuse(`Only morphing gives bonuses and penalties. For the roll itself, use ${code('modifier:')}.`);
  if (Math.max(bonus, penalty) > sheet.level)
    refuse(`At level ${sheet.level}, ${name} gives or takes at most ${sheet.level}.`);
  return effect;
}

/** F7: level + Wis, with what effects do to that. */
function wrathOf(scene: Scene<FreeformCaster>): Effect {
  const { level, wis } = scene.caster.sheet;
  const { modifiers } = scene.check({
    name: 'Wrath',
    selectors: [],
    ability: 'wis',
    own: [base(level), plus(wis, 'Wis')],
  });
  return { kind: 'wrath', modifiers, damage: Math.max(0, totalOf(modifiers)) };
}

function effectsOf(scene: Scene<FreeformCaster>, school: School, request: CastRequest): Effect[] {
  return present<Effect>([
    morphing(scene.caster, school, request),
    request.phrases.wrath && wrathOf(scene),
    request.phrases.necromancy && { kind: 'necromancy', school },
  ]);
}

/** A spell that may be cast, before any die is rolled. */
interface Attempt extends Challenge {
  school: School;
  effects: Effect[];
  patron: string | undefined;
}

export function attemptOf(scene: Scene<FreeformCaster>, request: CastRequest): Attempt {
  const { wrath, necromancy } = request.phrases;
  const check = spellCheck(scene, request);
  const school = schoolOf(scene, request);
  const effects = effectsOf(scene, school, request);
  const opposition = oppositionTo(scene, school, request, threatOf(request));
  const holyFeats = present<Feat>([wrath && 'righteous wrath', necromancy && 'necromancy']);
  const [patron] = holyFeats.map((feat) => demandHolyFeat(scene.caster, feat, 'cast', request));
  return { check, dc: request.dc, opposition, school, effects, patron };
}

export const cast: Action<FreeformCaster, CastFact, typeof CAST_PHRASES> = {
  takes: ['spell', 'level', 'target', 'dc', 'modifier'],
  phrases: CAST_PHRASES,
  moves: true,
  // Any freeform caster may hold a counterspell on the target.
  needs: 'system',
  run(scene, request) {
    const { spell, target, level } = request;
    const {
      silent = false,
      still = false,
      wrath = false,
      willing = false,
      penalty = 0,
      lasts: seconds,
    } = request.phrases;
    const { school, effects, patron, ...challenge } = attemptOf(scene, request);
    const contest = rollContest(scene.dice, challenge);
    const works = mayWork(contest);
    const certain = contest.outcome === 'cast';
    const lasting = works && seconds && { spell, target, school, seconds, harmful: wrath || penalty > 0 };
    return {
      outcome: contest.outcome,
      callsGm: contest.outcome === 'for the GM to judge',
      facts: [
        { kind: 'cast', spell, target, school, silent, still, patron, contest, willingIgnored: wrath && willing },
        ...savesInFull(contest),
        ...effects.map((effect) => works && { ...effect, certain }),
        ...(lasting ? beginLasting(scene, lasting, contest) : []),
        level !== undefined && { kind: 'levelIgnored' },
      ],
      offers: [works && school === 'scrying' && questionOffer(request)],
    };
  },
};
