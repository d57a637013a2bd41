import { shownRolled } from '../../dice/showing.js';
import { withNumbers } from '../../dice/working-out.js';
import { shownDoings, shownSpan } from '../../engine/effects/narration.js';
import type { Narration } from '../../engine/facts.js';
import { bold } from '../../text/marks.js';
import { type Maybe, present } from '../../text/maybe.js';
import { capitalised, listed, listedSome } from '../../text/words.js';
import { shownDc } from '../shared/d20/block/wording.js';
import { D20_NARRATION, type D20Fact } from '../shared/d20/narration.js';
import type { ChoiceFact } from './actions/choices.js';
import type { ActionFact } from './actions/index.js';
import type { Deed } from './actions/playing.js';
import type { Event } from './actions/run.js';
import type { FileCaster, FileScene } from './caster.js';
import type { RecoveryFact } from './recovery.js';
import { amountOf, HIT_POINTS, type Rules, SLOT } from './rules.js';
import type { StatRolled } from './sheet.js';

export type FileFact = D20Fact | ActionFact | ChoiceFact | RecoveryFact | StatRolled;

function castDeed(what: string, { outcome, lands }: Deed): string {
  if (outcome === undefined) return `is casting ${what}`;
  if (outcome === 'cast') return `casts ${what}`;
  if (outcome === 'barely') return `casts ${what}, barely`;
  if (outcome === 'failed') return `fails to cast ${what}`;
  if (outcome === 'botch') return `botches ${what}`;
  return `${lands ? 'casts' : 'fails to cast'} ${what}: ${outcome}`;
}

function headline(deed: Deed, scene: FileScene): string {
  const { action, asked, outcome } = deed;
  const what = `${asked.spell ?? ''}${scene.aim(asked.target)}`.trim();
  const { name } = scene.caster;
  if (action.verb === 'cast') return scene.headline(`${name} ${castDeed(what, deed)}`, ...asked.details);
  const doing = present([action.label, what]).join(asked.spell ? ', ' : ' ');
  return scene.headline(present([name, doing, outcome !== 'done' && outcome]).join(': '), ...asked.details);
}

type Of<Kind> = Extract<Event, { kind: Kind }>;

function verdict({ target, natural, success, margin }: Of<'rolled'>): Maybe<string> {
  if (natural !== undefined) return `Natural ${natural}: ${success ? 'success' : 'failure'}.`;
  return target && (success ? 'Success.' : `Missed by ${-margin}.`);
}

const ROOM_FOR_ROLL = 300;

/** An NPC's rolls are posted, but not the stats and pools that went into them. */
function shownRoll(roll: Of<'rolled'>, scene: FileScene): string {
  const { label, target } = roll;
  const { formula, numbers } = roll.rolled;
  const rolled =
    scene.caster.npc && !scene.secret ? { ...roll.rolled, formula: withNumbers(formula, numbers) } : roll.rolled;
  const against = target && `${target.under ? ', needing at most' : ' against'} ${target.value}`;
  const line = `${capitalised(label)}: ${shownRolled(rolled, ROOM_FOR_ROLL)} = ${bold(rolled.total)}${against ?? ''}.`;
  return present([line, verdict(roll)]).join(' ');
}

/** A slot and a ladder speak for themselves, in a gauge or a condition. */
function shownChange({ pools }: Rules, { how, pool: name, by, left }: Of<'changed'>): Maybe<string> {
  const pool = pools.get(name);
  if (name === SLOT || pool?.rungs) return undefined;
  const label = pool?.label ?? HIT_POINTS;
  if (how === 'set') return `${capitalised(label)}: now ${bold(left)}.`;
  if (pool && !pool.full) return `${capitalised(label)} ${bold(`${how === 'gain' ? '+' : '-'}${by}`)}.`;
  return `${{ pay: 'Pays', lose: 'Loses', gain: 'Gains' }[how]} ${bold(amountOf(by, label))}.`;
}

const STATUS_DEEDS = { ok: 'wakes', unconscious: 'falls unconscious', dead: 'is dead' };

export const narrationOf = (rules: Rules): Narration<FileCaster, FileFact> => ({
  ...D20_NARRATION,
  deed: headline,
  rolled: shownRoll,
  changed: (change) => shownChange(rules, change),
  said: ({ text, toGm }) => (toGm ? `GM: ${text}` : text),
  effectBegun: ({ effect }, { caster }) =>
    present([`${bold(capitalised(effect.name))} is on ${caster.name} (${shownSpan(effect)})`, shownDoings(effect)])
      .join(': ')
      .concat('.'),
  asks: ({ text }) => text,
  chose: ({ label, unasked }) => (unasked ? `With no choice made: ${label}.` : `Chosen: ${label}.`),
  lapsed: ({ why }) => `A choice that was waiting has lapsed: ${why}`,
  saveDc: ({ saveDc }) => `Save ${shownDc(saveDc)}.`,
  remembered: ({ name, level }) => `${name} is remembered as level ${level}.`,
  conditions: ({ gained, lost }, { caster: { name } }) =>
    gained.length ? `${name} is now ${bold(listed(gained))}.` : `${name} is no longer ${listed(lost, 'or')}.`,
  status: ({ status }, { caster }) => bold(`${caster.name} ${STATUS_DEEDS[status]}.`),
  statRolled: ({ name, text, faces, value }) =>
    `${capitalised(name)}: ${text}, rolling ${listed(faces.map(String))}: ${bold(value)}.`,
  recovered({ pool: { label, full }, by }) {
    if (full) return `${by > 0 ? 'Regains' : 'Loses'} ${amountOf(Math.abs(by), label)}.`;
    return `${capitalised(label)} ${by > 0 ? 'falls' : 'rises'} by ${Math.abs(by)}.`;
  },
  spellsRested: ({ pool: { label, full }, spells }) =>
    `${capitalised(label)} is ${full ? 'full again' : 'back to 0'} for ${listedSome(spells, 8)}.`,
  slotsRestored: () => 'Slots restored.',
});
