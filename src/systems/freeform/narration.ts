import { ADJUSTED_NARRATION } from '../../engine/adjustments.js';
import { shownCheck, shownOutcome } from '../../engine/check.js';
import { EFFECT_NARRATION } from '../../engine/effects/narration.js';
import type { Narration } from '../../engine/facts.js';
import { shownModifiers } from '../../engine/modifiers.js';
import { SAVE_NAMES } from '../../engine/target.js';
import { shownTime } from '../../text/durations.js';
import { bold, code } from '../../text/marks.js';
import { type Maybe, present } from '../../text/maybe.js';
import { counted, listed } from '../../text/words.js';
import { CALLED_SAVE_NARRATION, type CalledSave } from '../shared/saves.js';
import type { AdjustFact } from './adjust.js';
import type { CastFact } from './cast.js';
import type { Contest, Outcome, SaveRoll } from './contest.js';
import type { Devoted } from './feats/holy.js';
import type { MpFact } from './feats/mp.js';
import type { ProphecyFact } from './feats/prophecy.js';
import { readsAsName } from './naming.js';
import type { Asked } from './question.js';
import type { FreeformCaster } from './sheet.js';
import { spellbook } from './spellbook.js';
import type { SpellcraftRolled } from './spellcraft.js';
import type { DevotionForfeited } from './stats.js';
import { SCHOOLS } from './tables.js';
import type { TimeFact } from './time.js';

export type FreeformFact =
  | CastFact
  | Asked
  | MpFact
  | Devoted
  | ProphecyFact
  | TimeFact
  | AdjustFact
  | DevotionForfeited
  | CalledSave
  | SpellcraftRolled;

const CAST_VERBS: Record<Outcome, string> = {
  cast: 'casts',
  failed: 'fails to cast',
  resisted: 'is resisted, casting',
  'for the GM to judge': 'attempts',
};

const QUESTION_VERBS: Record<Outcome, string> = {
  cast: 'asks a yes/no question',
  'for the GM to judge': 'asks a yes/no question',
  failed: 'gets no answer',
  resisted: 'is resisted, and gets no answer',
};

/** A player's own words, whole. */
const quote = (words: string | undefined): Maybe<string> => words && `“${words}”`;

const shownTargets = (names: (string | null)[]): string => listed(present(names)) || 'the target';

function shownSave({ names, roll }: SaveRoll): string {
  const { name, grade: resisted, margin, natural } = roll;
  const success = margin === 0 ? 'A tie resists' : 'Resisted';
  const totalsDisagree = resisted ? margin < 0 : margin >= 0;
  const verdict = `${resisted ? success : 'Beaten'}${totalsDisagree ? `, on a natural ${natural}` : ''}`;
  return `${shownCheck({ ...roll, name: `${name} for ${shownTargets(names)}` })} ${verdict}.`;
}

const shownVerdict = ({ names, roll }: SaveRoll): string =>
  `${shownTargets(names)} ${roll.grade ? 'resists' : 'is beaten'}.`;

/** What those whose saves are unknown must roll: a line for each size of counterspell. */
function savesLeftToGm({ unknown, save, roll }: Contest): string[] {
  return [...new Set(unknown.map(({ countered }) => countered))].map((mp) => {
    const names = unknown.filter(({ countered }) => countered === mp).map(({ name }) => name);
    const bonus = `${save ? SAVE_NAMES[save] : 'any save'}${mp ? ` + ${mp} counterspell` : ''}`;
    return `To resist, ${shownTargets(names)} must reach ${roll.total} on d20 + ${bonus}.`;
  });
}

const shownContest = (contest: Contest): string[] => [
  shownOutcome(contest.roll),
  ...contest.saves.map((save) => (save.onlyFor === undefined ? shownSave(save) : shownVerdict(save))),
  ...savesLeftToGm(contest),
];

const shownEffect = (certain: boolean, effect: string): string => (certain ? effect : `If it works: ${effect}`);

const shownSpending = ({ mp, newRound }: MpFact): string => `Spends ${mp} MP${newRound ? ', in a new round' : ''}`;

export const NARRATION: Narration<FreeformCaster, FreeformFact> = {
  cast({ spell, target, school, silent, still, patron, contest, willingIgnored }, scene) {
    // A name reads well in the headline; a description gets a line of its own.
    const name = spell && (scene.spell(spellbook, spell)?.name ?? (readsAsName(spell) && spell));
    return [
      scene.headline(
        `${scene.caster.name} ${CAST_VERBS[contest.outcome]} ${name || 'a spell'}${scene.aim(target)}`,
        school,
        silent && 'silent',
        still && 'still',
        patron && `honouring ${patron}`,
      ),
      !name && quote(spell),
      ...shownContest(contest),
      willingIgnored && 'Righteous Wrath is always resisted, even by the willing.',
      contest.outcome === 'for the GM to judge' && !contest.unknown.length && 'The GM judges that total.',
    ];
  },
  morphing({ bonus, penalty, most, certain }) {
    const given = listed(
      present([bonus > 0 && `${bold(`+${bonus}`)} in bonuses`, penalty > 0 && `${bold(-penalty)} in penalties`]),
    );
    return shownEffect(certain, given ? `It gives ${given}.` : `It can give or take up to ${most} in bonuses.`);
  },
  wrath({ modifiers: [level, ...others], damage, certain }) {
    const working = `level ${level?.amount}${shownModifiers(others)}`;
    return shownEffect(certain, `Righteous Wrath: ${working} = ${bold(`${damage} damage`)}.`);
  },
  necromancy: ({ school, certain }) =>
    shownEffect(certain, `Necromancy lets it ${SCHOOLS[school].onTheDead}, with no curse.`),
  lasts: ({ name, seconds, certain }) =>
    certain
      ? `Lasts ${shownTime(seconds)}.`
      : `If it works, it lasts ${shownTime(seconds)}. If not: ${code(`/effect end name:${name}`)}.`,
  ...EFFECT_NARRATION,
  saveInFull: shownSave,
  levelIgnored: () => 'Freeform spells have no level, so that changes nothing.',

  asked({ question, target, contest }, scene) {
    const about = target && ` about ${scene.isSelf(target) ? 'themself' : target}`;
    return [
      scene.headline(`${scene.caster.name} ${QUESTION_VERBS[contest.outcome]}${about ?? ''}`),
      quote(question),
      ...shownContest(contest),
      contest.outcome === 'cast' && 'The GM answers.',
      contest.outcome === 'for the GM to judge' && 'The GM judges that total, and answers.',
    ];
  },

  counterspelled(fact, scene) {
    const { mp, target, totalThisRound } = fact;
    const inAll = totalThisRound > mp ? `, for +${totalThisRound} in all` : '';
    return [
      scene.headline(`${scene.caster.name} counterspells: +${mp} to ${target ? `${target}’s` : 'their own'} saves`),
      `${shownSpending(fact)}${inAll}. It adds itself to saves against spells until the round ends.`,
    ];
  },
  healed: (fact, scene) => [
    scene.headline(`${scene.caster.name} heals ${fact.target ?? 'themself'}`, `honouring ${fact.patron}`),
    quote(fact.description),
    `${shownSpending(fact)}: ${bold(counted(fact.hitPoints, 'hit point'))} restored.`,
  ],
  roundEnded: ({ refilled, counterspellsEnded }) => [
    refilled && 'MP refill.',
    counterspellsEnded && 'Their counterspells end.',
  ],

  devoted: ({ patron, offering }, scene) =>
    scene.headline(`${scene.caster.name} ${offering ? `offers ${offering}` : 'devotes an hour'} to ${patron}`),
  holyFeatsLapsed: () => 'A day has gone without devotion, so the holy feats lapse.',
  devotionForfeited: () => 'Today’s devotion was to another patron, so it no longer counts.',
  devotionAdjusted: ({ made }) => `Today’s devotion ${made ? 'is made' : 'has lapsed'}.`,
  ...ADJUSTED_NARRATION,
  ...CALLED_SAVE_NARRATION,
  spellcraftRolled({ roll }, scene) {
    const outcome = `${roll.grade ? 'passes' : 'fails'} a Spellcraft check`;
    const deed = roll.dc === undefined ? 'rolls Spellcraft' : outcome;
    return [scene.headline(`${scene.caster.name} ${deed}`), shownOutcome(roll)];
  },

  prophesied: ({ number, words, patron }, scene) => [
    scene.headline(`${scene.caster.name} prophesies`, `honouring ${patron}`),
    quote(words),
    `Kept as prophecy ${number}. When and how it comes true is the GM’s to say.`,
  ],
  propheciesRead({ lists }) {
    if (!lists.length) return `No prophecies yet. ${code('/check kind:prophecy')} makes one.`;
    return lists.flatMap(({ prophet, prophecies }) => [
      bold(`${prophet}’s prophecies`),
      ...prophecies.map(({ number, words, fulfilled }) => `${number}. “${words}”${fulfilled ? ' Fulfilled.' : ''}`),
    ]);
  },
  prophecyFulfilled: ({ number, words }, { caster }) => [
    bold(`${caster.name}’s prophecy ${number} has come to pass`),
    quote(words),
  ],
};
