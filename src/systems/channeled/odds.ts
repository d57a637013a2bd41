import { explore } from '../../dice/branching.js';
import type { Request } from '../../engine/action.js';
import { totalOf } from '../../engine/modifiers.js';
import { type Forecast, forecast } from '../../engine/odds.js';
import { present } from '../../text/maybe.js';
import { spellInMind } from '../shared/channeling/casting.js';
import { channelingForecast } from '../shared/channeling/forecast.js';
import { isAbout } from '../shared/channeling/start.js';
import { openSteps } from '../shared/channeling/status.js';
import { levelsNeeded } from '../shared/channeling/tables.js';
import { poolOf } from '../shared/channeling/work.js';
import { landingOdds } from '../shared/d20/landing/odds.js';
import { type SpellRequest, spellToCast } from '../shared/d20/spell.js';
import { aimCast, type CAST_PHRASES, cast } from './cast.js';
import type { ChanneledScene } from './caster.js';
import { hooks } from './hooks.js';

/** Whether there is channeling still to be done for the spell that a request means. */
function mustChannel(scene: ChanneledScene, request: SpellRequest): boolean {
  const pool = poolOf(scene);
  if (pool && isAbout(pool, request)) return openSteps(scene, hooks, pool).includes('channel');
  return !pool?.levels && levelsNeeded(spellToCast(scene, request)) > 0;
}

/** The odds of channeling and then casting: the cast's count only as often as the channeling is completed. */
function inAll(channeling: Forecast | undefined, casting: Forecast): Forecast {
  const { complete = 0, ...unfinished } = channeling?.chances ?? { complete: 1 };
  const scaled = (numbers: Record<string, number>): Record<string, number> =>
    Object.fromEntries(Object.entries(numbers).map(([name, n]) => [name, n * complete]));
  return {
    ...casting,
    title: 'In all',
    chances: { ...scaled(casting.chances), ...unfinished },
    costs: { ...channeling?.costs, ...scaled(casting.costs) },
  };
}

/** The odds of the whole spell, then of its two steps. */
export function forecasts(scene: ChanneledScene, request: Request<typeof CAST_PHRASES>): Forecast[] {
  const casting = (title: string, from: ChanneledScene): Forecast =>
    forecast(title, from, (trial) => cast.run(trial, request));
  if (!mustChannel(scene, request)) return [casting('Casting', scene)];
  const { channeling, ready } = channelingForecast(scene, hooks, request);
  const then = casting('Casting once channeled', ready);
  return present([inAll(channeling, then), channeling, then]);
}

/** The chance that the casting total is at least `total`, given that the spell is cast. */
function castingReaches(scene: ChanneledScene, request: Request<typeof CAST_PHRASES>, total: number): number {
  const ready = mustChannel(scene, request) ? channelingForecast(scene, hooks, request).ready : scene;
  let [succeeds, reached] = [0, 0];
  for (const { chance, result } of explore((dice) => cast.run(ready.fork(dice), request).facts)) {
    const made = present(result).find((fact) => fact.kind === 'cast');
    if (!made?.check || !made.takesEffect) continue;
    // Each face that casts it is as likely as the next.
    const { modifiers, dc = 0 } = made.check;
    const facesFrom = (least: number): number => Math.max(0, Math.min(20, 21 - (least - totalOf(modifiers))));
    succeeds += chance;
    reached += (chance * facesFrom(Math.max(dc, total))) / facesFrom(dc);
  }
  return succeeds && reached / succeeds;
}

export function effect(scene: ChanneledScene, request: Request<typeof CAST_PHRASES>): Iterable<string> {
  const { spell, target } = spellInMind(scene, request);
  const aimed = aimCast(scene, spell, { ...request, target });
  return landingOdds(scene, aimed, (total) => castingReaches(scene, request, total));
}
