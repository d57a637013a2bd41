import type { Request } from '../../engine/action.js';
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
import { aimCast, type CAST_PHRASES } from '../vicious/cast.js';
import type { ViciousScene } from '../vicious/caster.js';
import { cast } from './cast.js';
import { hooks } from './hooks.js';

/** Whether there is channeling still to be done for the spell that a request means. */
function canChannel(scene: ViciousScene, request: SpellRequest): boolean {
  const pool = poolOf(scene);
  if (pool?.levels) return isAbout(pool, request) && openSteps(scene, hooks, pool).includes('channel');
  return (pool !== undefined && isAbout(pool, request)) || levelsNeeded(spellToCast(scene, request)) > 0;
}

/** The odds of casting now, of channeling to the end, and of casting then. */
export function forecasts(scene: ViciousScene, request: Request<typeof CAST_PHRASES>): Forecast[] {
  const casting = (title: string, from: ViciousScene): Forecast =>
    forecast(title, from, (trial) => cast.run(trial, request));
  if (!canChannel(scene, request)) return [casting('Casting now', scene)];
  const { channeling, ready } = channelingForecast(scene, hooks, request);
  const now = hooks.castsEarly(scene) && casting('Casting now', scene);
  const then = casting('Casting once channeled', ready);
  return present(now ? [now, channeling, then] : [then, channeling]);
}

export function effect(scene: ViciousScene, request: Request<typeof CAST_PHRASES>): Iterable<string> {
  const { spell, target } = spellInMind(scene, request);
  return landingOdds(scene, aimCast(scene, spell, { ...request, target }));
}
