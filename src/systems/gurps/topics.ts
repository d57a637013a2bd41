import type { Topic } from '../../engine/topic.js';
import { shownTime } from '../../text/durations.js';
import { code } from '../../text/marks.js';
import { listed, listedSome, signed } from '../../text/words.js';
import { LORE } from './lore.js';
import {
  ADVANCEMENT,
  ALLEGIANCE,
  BREAK_LASTS,
  DETECT_COST,
  DISTANCES,
  DRAW_LASTS,
  ENERGY_PER_RATING,
  EXTRA_SOURCE,
  FATIGUE_RETURNS,
  HARD,
  HASTE,
  HOLY_GROUND,
  INVESTMENTS,
  LOWEST_SKILL,
  PER_HIT_POINT,
  POINTS_PER_MAGERY,
  RANKS,
  RECOVER_ENERGY,
  SEEK_SECONDS,
  SKILLED,
  STONE_RECHARGES,
  TENFOLD_FURTHER,
  TIER,
  TIERS,
  type Tier,
  TOP_MAGERY,
  TRACE_LASTS,
  TRADITIONS,
  VERY_HARD,
} from './tables.js';

const { mage, cleric } = TRADITIONS;
const byTier = (cell: (tier: Tier) => string | number): string =>
  TIERS.map((tier) => `${mage.sources[tier]} ${cell(tier)}`).join(' · ');
const rankAdds = (rank: number): string => {
  const tier = TIERS.find((one) => TIER[one].rank === rank);
  return tier ? `adds ${mage.kinds[tier]}s` : 'draws on fatigue';
};
const mostDrawn = (draws: number): string => (draws === Infinity ? 'all that it has' : `${draws} × fatigue score`);

export const TOPICS: readonly Topic[] = [
  {
    id: 'G1',
    title: 'Ranks, Magery and default skills',
    text: () => [
      ...RANKS.slice(1).map(
        ({ spellPoints }, at) =>
          `${mage.ranks[at + 1]}: Magery ${at + 1}, ${spellPoints} points in spells; ${rankAdds(at + 1)}.`,
      ),
      `Magery costs ${POINTS_PER_MAGERY} points a level, and adds to IQ for spells and these skills.`,
    ],
    ruling: `A skill on the sheet is final. One left out is IQ + Magery ${HARD}, or ${VERY_HARD} for Tap Node and the Breaks. A new caster has the rank that their Magery and points meet; a novice, who meets none, casts from fatigue. Magery above ${TOP_MAGERY}, or raised from 0, is accepted with a note that the source does not allow it.`,
  },
  {
    id: 'G2',
    title: 'Advancement',
    text: () => [
      `${code('/check kind:advancement')}: 3d6 at or under ${ADVANCEMENT}, less the worse of the Magery points short, and the spell points short divided by the rank sought, rounded up.`,
      'After a failure, points must be added before another try. A critical failure goes to the GM.',
    ],
    ruling:
      'The source’s examples name ranks one too high, and its numbers stand. A rank won short of the points brings its level of Magery.',
  },
  {
    id: 'G3',
    title: 'Tapping a source',
    text: () => [
      `${code('/tap-node')}: 3d6 against the Tap skill for that kind of source. Stones run down; lines and nodes do not.`,
      `Most from one source: ${RANKS.flatMap(({ draws }, rank) => (draws ? `${mage.ranks[rank]} ${mostDrawn(draws)}` : [])).join(' · ')}`,
    ],
    ruling: `Tapped energy is held for the next spell, which spends nodes, lines, stones and then fatigue. The rest is lost then, on resting or moving, or once the GM has passed more than ${shownTime(DRAW_LASTS)} since that tap. A stone loses only what is spent. Tapping a source again replaces the earlier draw, even if it fails.`,
  },
  {
    id: 'G4',
    title: 'Several sources, and sources out of touch',
    text: () => [
      `Name them with commas between: a roll for each, all at ${EXTRA_SOURCE} for each source past the first.`,
      `One that is not here takes the long-distance modifier: ${code('with:distance 3 miles')}.`,
    ],
    ruling: 'Sources that are already held count too, each once.',
  },
  {
    id: 'G5',
    title: 'The energy of lines and nodes, and quirks',
    text: () => [
      `${code('/setnode')} makes a place a node, and so do two lines that cross. Any source can have quirks, which are told when it is tapped.`,
    ],
    ruling: `Unless the GM sets its energy, a line holds ${ENERGY_PER_RATING.line} and a node ${ENERGY_PER_RATING.node} for each positive point of rating.`,
  },
  {
    id: 'G6',
    title: 'Detect Energy Use',
    text: () => [
      `${code('/check kind:detection')} senses a recent tap by anyone here, or by a target at a distance.`,
      `Mages roll at ${signed(TIER.line.detect)} for a line and ${signed(TIER.node.detect)} for a node. Between clerics of one deity it is automatic.`,
    ],
    ruling: `A tap is recent while its energy is held, and for ${shownTime(TRACE_LASTS)} after. A rest or death ends the trace at once.`,
  },
  {
    id: 'G7',
    title: 'The Seek spells',
    text: () => [
      `Cost: ${byTier((tier) => TIER[tier].seek)}. They take ${shownTime(SEEK_SECONDS)}, and distance counts.`,
      `Magery: ${byTier((tier) => TIER[tier].rank)}. Each needs the one before; the first needs ${mage.detect} (cost ${DETECT_COST}).`,
    ],
    ruling: `A success finds one source here, a hidden one first, and reveals it. To seek elsewhere, give a place, person or source as ${code('target')}, and a distance.`,
  },
  {
    id: 'G8',
    title: 'The Break spells, upkeep and contests',
    text: () => [
      `Cost, then upkeep for each ${shownTime(BREAK_LASTS)}: ${byTier((tier) => `${TIER[tier].break}, ${TIER[tier].upkeep}`)}. Distance counts.`,
      'Each needs its Seek spell, its Tap skill and the Break before it.',
      `Each target resists with their Tap skill in a quick contest, and can try again with ${code('/check kind:contest')}.`,
    ],
    ruling: `The casting roll is the caster’s side, and a tie resists. A defender whose skill is under ${LOWEST_SKILL} has no roll, and loses to any success. Upkeep is paid minute by minute as the GM passes time, from tapped energy while that lasts, until the caster cannot pay, rests, falls unconscious or uses ${code('/check kind:release')}, or the encounter ends.`,
  },
  {
    id: 'G9',
    title: 'Clerics, and the wall between mana and faith',
    text: () => [
      `The ranks are ${listed(cleric.ranks.slice(1))}. ${TIERS.map((tier) => `${cleric.sources[tier]} mirrors ${mage.sources[tier]}`).join(', ')}.`,
      `Clerical Investment costs ${listed(INVESTMENTS.map(String), 'or')} points. Aid from beyond, and the colleges that a weak deity grants, are the GM’s.`,
      `Seek Holy Relic needs ${cleric.detect}. Seek Faithful also tests a person’s faith. Break Holy Ground Tap needs Tap Faithful, in place of its own Tap skill.`,
      `Neither kind taps, seeks, breaks or wards against the other’s power. ${mage.detect} or Blessing only tells which it is.`,
    ],
    ruling: 'Seek Holy Ground needs Seek Faithful. The limit of one fatigue score from a relic is the acolyte’s.',
  },
  {
    id: 'G10',
    title: 'Holy ground and deities',
    text: (world) => {
      const pairs = LORE.of(world).standings.map(({ deities, stand }) => `${deities.join('/')} ${stand}`);
      return [
        `Holy ground adds its bonus, up to ${HOLY_GROUND.most}, to the spells of its deity’s clerics: ${signed(HOLY_GROUND.friendly)} for a friendly deity’s, and the negative for a hostile or opposed one’s.`,
        `Seek Holy Relic and the clerical Breaks: ${Object.entries(ALLEGIANCE)
          .map(([stand, modifier]) => `${stand} ${signed(modifier)}`)
          .join(' · ')}`,
        pairs.length
          ? `In this game: ${listedSome(pairs, 30)}.`
          : `A GM records how they stand with ${code('/source deities')}.`,
      ];
    },
    ruling:
      'A hostile or opposed deity’s relics and ground cannot be tapped. Ground with no deity gives every cleric its bonus. A Break goes by the source’s deity, or else the first target’s.',
  },
  {
    id: 'G11',
    title: 'Casting, criticals, botches (backfires), cost and fatigue',
    text: () => [
      '3d6 at or under skill. Critical success: 3 or 4, 5 at skill 15, 6 at 16. Critical failure, a botch: 18, 17 at skill 15 or less, or a miss by 10. A 17 always fails.',
      'A success or critical failure costs the spell’s energy, a critical success nothing, a failure 1 (an information spell: all).',
      `Base skill ${SKILLED.from} cuts cost and upkeep by 1, and each ${SKILLED.step} more by another. A spell that cannot be paid for is refused, and so is any roll at an effective skill under ${LOWEST_SKILL}.`,
      `Fatigue returns at 1 for ${shownTime(FATIGUE_RETURNS)} of rest; a stone or relic regains 1 in ${shownTime(STONE_RECHARGES)}.`,
    ],
    ruling: `A refusal counts only what the table knows. Where something hidden takes the skill under ${LOWEST_SKILL}, the roll is made and cannot succeed.`,
  },
  {
    id: 'G12',
    title: 'The long-distance modifier',
    text: () => [
      `Up to: ${DISTANCES.map(({ name }, step) => `${name} ${0 - step}`).join(' · ')}`,
      `Beyond that, ${TENFOLD_FURTHER} for each factor of ten.`,
    ],
    ruling: 'The source gives no table, so this is the fourth edition’s.',
  },
  {
    id: 'G13',
    title: 'Area, Blocking and Resisted spells, casting time, and costs in words',
    text: () => [
      `An Area spell costs its base times ${code('with:radius 3')}, rounded up, before the cut for skill. A Blocking spell gets no cut.`,
      `A Resisted spell is a quick contest against ${code('with:resist 11')}. A tie resists, and the cost is paid either way. With no score, the GM is told the margin to match.`,
      `Casting takes twice as long under skill ${HASTE.slowUnder}, and half as long at ${HASTE.from} and again at each ${HASTE.step} more, unless it is a Missile spell.`,
      `A cost in words, such as 2/4/6 or 1-Magery, is asked at each cast. ${code('/spell add')} takes ${code('class area, resisted by HT, time 3 seconds')}.`,
    ],
    ruling:
      'The radius is 1 unless given. The contest is a Break’s (G8), with no Rule of 16. Casting time is told, and only the GM passes time.',
  },
  {
    id: 'G14',
    title: 'Spells that last, and maintaining them',
    text: () => [
      `A spell with ${code('lasts 1 minute')} becomes an effect on the casters here that it names, or else on its caster, or on the place for an Area spell.`,
      `With ${code('upkeep 1')}, its button or ${code('/check kind:upkeep')} buys that long again, with no roll. Skill cuts the upkeep, and one of 0 goes on by itself.`,
    ],
    ruling:
      'Nothing is paid unasked. A spell that runs out ends, but its caster can still pay for all the time since and have kept it up, until they cast again, rest or fall unconscious, or owe more than they have when rested. Nothing is renewed during a rest. A Resisted spell goes on another player’s caster only when that player or a GM says so.',
  },
  {
    id: 'G15',
    title: 'Energy Reserve, hit points, Recover Energy and Lend Energy',
    text: () => [
      `A spell spends what is tapped, then the sheet’s pools (${code('energy reserve 6')}, ${code('pool Magicka 12')}), then fatigue.`,
      `${code('with:hp 4')} pays that much in hit points, at ${PER_HIT_POINT} to the roll for each.`,
      `With Recover Energy in the book, rest restores a point in ${RECOVER_ENERGY.map(({ skill, takes }) => `${shownTime(takes)} at skill ${skill}`).join(', or ')}.`,
      'Lend Energy restores as much of its target’s lost fatigue as it costs, and gets no cut for skill. Ritual Magery is Magery.',
    ],
    ruling:
      'Each pool fills alongside fatigue, at the same rate, and only in a rest. A failure takes a hit point only if they were to pay the whole cost. A sheet with hp keeps count of them, and heals 1 for a night’s sleep.',
  },
];
