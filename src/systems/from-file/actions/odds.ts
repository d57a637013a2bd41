import { budgetForOdds } from '../../../dice/branching.js';
import type { Request } from '../../../engine/action.js';
import { type Forecast, forecast } from '../../../engine/odds.js';
import type { OddsRules } from '../../../engine/system.js';
import { HIGHEST_SPELL_LEVEL } from '../../shared/d20/classes.js';
import { landingOdds } from '../../shared/d20/landing/odds.js';
import { levelsUpTo } from '../../shared/d20/spellbook.js';
import type { FileCaster, FileScene } from '../caster.js';
import { type FileAction, isBoost, type Rules } from '../rules.js';
import { everyEnding } from './endings.js';
import { play } from './playing.js';
import { newRun, type Stage } from './run.js';
import { boosted, hasLevels } from './spells.js';
import { askedOf, demandFit, stageOf } from './stage.js';
import { advance } from './steps.js';

/** One for each answer to the first choice that casting offers. A later choice gets the answer in the same place. */
function* forecasts(
  rules: Rules,
  action: FileAction,
  scene: FileScene,
  request: Request,
): Generator<Forecast | undefined> {
  demandFit(rules, action, scene);
  const { asked } = askedOf(rules, action, scene, request);
  const stageOn = (trial: FileScene, answer: number): Stage => ({ ...stageOf(rules, action, trial, asked), answer });
  const ask = action.steps.find((step) => step.kind === 'ask');
  const titles = ask?.choices.map(({ label }) => `Casting, with ${label}`) ?? ['Casting'];
  for (const [answer, title] of titles.entries()) {
    const endings = yield* everyEnding(stageOn(scene.fork(scene.dice), answer), newRun(), budgetForOdds());
    yield forecast(title, scene, (trial) => play({ ...stageOn(trial, answer), endings }, trial, asked, newRun()));
  }
}

/** The spell with what the steps before the first roll do to it. */
function* effectOdds(rules: Rules, action: FileAction, scene: FileScene, request: Request): Generator<string> {
  const { asked } = askedOf(rules, action, scene, request);
  const run = newRun();
  advance(stageOf(rules, action, scene.fork(scene.dice), asked), run);
  const { saveDc, landing } = boosted(asked, run.values);
  if (!saveDc) return;
  yield* landingOdds(scene, { ...saveDc, landing: landing ?? undefined });
  if (action.steps.slice(run.at).some((step) => step.kind === 'keep' && isBoost(step.name)))
    yield 'A roll or a choice can change the spell, which is not counted.';
}

export function oddsRules(rules: Rules): OddsRules<FileCaster> | undefined {
  const cast = rules.actions.find(({ verb }) => verb === 'cast');
  if (!cast) return undefined;
  const listed = rules.spells.map(({ level }) => level);
  const highest = listed.length ? Math.min(HIGHEST_SPELL_LEVEL, Math.max(...listed)) : HIGHEST_SPELL_LEVEL;
  return {
    forecasts: (scene, request) => forecasts(rules, cast, scene, request),
    chart: hasLevels(rules) ? () => levelsUpTo(highest) : undefined,
    effect: (scene, request) => effectOdds(rules, cast, scene, request),
  };
}
