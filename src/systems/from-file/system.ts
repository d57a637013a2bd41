import { bonusOf } from '../../engine/check.js';
import type { MagicSystem } from '../../engine/system.js';
import { code } from '../../text/marks.js';
import { listed } from '../../text/words.js';
import { calledChecks, initiativeCheck } from '../shared/d20/checks.js';
import { dueCheckOffer, hitWhileConcentrating } from '../shared/d20/concentrating.js';
import { HIT_POINTS } from '../shared/d20/hit-points.js';
import { LANDING_RULES } from '../shared/d20/landing/rules.js';
import { spellCard } from '../shared/d20/landing/showing.js';
import { skillAbilitiesOf } from '../shared/d20/stats/abilities.js';
import { d20Numbers } from '../shared/d20/stats/numbers.js';
import { D20_PARTS } from '../shared/d20/system.js';
import { awaitedTargets, CHOOSE, choiceOffers, chooseAction, unchosen } from './actions/choices.js';
import { actionOf, hasCommand } from './actions/index.js';
import { oddsRules } from './actions/odds.js';
import { hasLevels, plainSpellbook } from './actions/spells.js';
import { adjustRules } from './adjust.js';
import { castingAbility, classOf, type FileCaster, type FileScene } from './caster.js';
import { isCondition } from './conditions.js';
import { describePlace, gaugesOf } from './gauges.js';
import { type FileFact, narrationOf } from './narration.js';
import { poolsOn, standingOf } from './pools.js';
import { timeRules } from './recovery.js';
import type { Rules } from './rules.js';
import { sheetRules } from './sheet.js';
import { topicsOf } from './topics.js';

type FileSystem = MagicSystem<FileCaster, FileFact>;

const D20: Partial<FileSystem> = {
  ...D20_PARTS,
  spellCard: (scene, name) => spellCard(scene, name, castingAbility(scene.caster.sheet)),
  scores: ({ scores }) => scores,
  abilityOf: (sheet) => skillAbilitiesOf(classOf(sheet)),
  whenHit: hitWhileConcentrating,
};

const D20_CHECKS = calledChecks<FileCaster, never>({ castingSkill: () => 'Spellcraft', endRound: () => [] });

/** For /roll. */
function numbersOf(rules: Rules, scene: FileScene): Record<string, number> {
  const { plain } = standingOf(rules, scene);
  const { sheet } = scene.caster;
  const stats = [...rules.stats.values()].filter(({ kind }) => kind !== 'word');
  const own = [...stats, ...poolsOn(rules, 'caster')].map(({ name }) => [name, plain(name)]);
  const usual = rules.d20
    ? d20Numbers(scene, castingAbility(sheet))
    : { level: sheet.level, init: bonusOf(initiativeCheck(scene)) };
  return { ...usual, ...Object.fromEntries(own) };
}

/** A file's rules as a whole magic system. */
export function systemOf(rules: Rules): FileSystem {
  const { name, about, credit, d20, actions } = rules;
  const spells = rules.spells.map((spell) => ({
    name: spell.name,
    about: hasLevels(rules) ? `level ${spell.level}` : '',
  }));
  const commands = actions.flatMap(({ verb }) =>
    hasCommand(verb) ? code(verb === 'tap' ? '/tap-node' : `/${verb}`) : [],
  );
  return {
    id: name,
    about,
    credit,
    instead: `has ${listed([...commands, code('/check'), code('/rest')])}`,
    hitPoints: HIT_POINTS,
    initiative: initiativeCheck,
    spellbook: { ...plainSpellbook, builtIn: () => spells },
    ...(d20 && D20),
    sheet: sheetRules(rules),
    actions: {
      ...(d20 && D20_CHECKS),
      ...Object.fromEntries(actions.map((action) => [action.verb, actionOf(rules, action)])),
      [CHOOSE]: chooseAction(rules),
    },
    narration: narrationOf(rules),
    gauges: (scene) => gaugesOf(rules, scene),
    numbers: (scene) => numbersOf(rules, scene),
    nextSteps: (scene) =>
      scene.caster.status === 'ok' ? [...choiceOffers(rules, scene.caster), d20 && dueCheckOffer(scene)] : [],
    topics: topicsOf(rules),
    adjust: adjustRules(rules),
    time: timeRules(rules),
    odds: oddsRules(rules),
    company: awaitedTargets,
    world: { describePlace: (world, place, audience) => describePlace(rules, world, place, audience) },
    effects: {
      terms: LANDING_RULES.terms,
      waiting: LANDING_RULES.waiting,
      unlanded: unchosen(rules),
      whyNotEnded: (_, caster, effect) =>
        isCondition(caster, effect) ? `${caster.name} is ${effect.name} for as long as the rules say so.` : undefined,
    },
  };
}
