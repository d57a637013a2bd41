import { atOnce } from '../../../dice/budget.js';
import type { Report } from '../../../engine/action.js';
import { beginEffect, type EffectEnded } from '../../../engine/effects/lasting.js';
import type { Facts } from '../../../engine/facts.js';
import type { Effect } from '../../../engine/world/records.js';
import type { SaveDc } from '../../shared/d20/landing/aim.js';
import { keepFaces, type ReleaseFact, release } from '../../shared/d20/landing/release.js';
import type { Asked, FileScene } from '../caster.js';
import { bonusesOf, type ConditionFact, settleConditions } from '../conditions.js';
import { type FileAction, HIT_POINTS, SLOT, type Step } from '../rules.js';
import { everyEnding, playOut } from './endings.js';
import { type Event, filledIn, lookupIn, type Run, type Stage } from './run.js';
import { boosted } from './spells.js';

// Playing an action, and writing what came of it into the scene.

export interface Deed {
  kind: 'deed';
  action: FileAction;
  asked: Asked;
  /** Nothing, while it waits for a choice. */
  outcome: string | undefined;
  lands: boolean;
}

export type PlayFact =
  | Deed
  | Exclude<Event, { kind: 'begins' }>
  | { kind: 'effectBegun'; effect: Effect }
  | { kind: 'asks'; text: string }
  | { kind: 'saveDc'; saveDc: SaveDc }
  | ConditionFact
  | EffectEnded
  | ReleaseFact;

/** How /odds counts an action that stops at a choice. */
const UNDECIDED = 'your choice';

/** A pool costs what it falls by, and a tally what it rises by. */
function keepPools({ rules, vessels }: Stage, { values }: Run): Record<string, number> {
  const cost: Record<string, number> = {};
  for (const [name, { left, write }] of vessels) {
    const now = values.get(name) ?? left;
    if (now !== left) write(now);
    const pool = rules.pools.get(name);
    const spent = pool && !pool.full ? now - left : left - now;
    if (name !== SLOT) cost[pool?.label ?? HIT_POINTS] = Math.max(0, spent);
  }
  return cost;
}

function told({ rules }: Stage, scene: FileScene, event: Event): Facts<PlayFact> {
  if (event.kind !== 'begins') return [event];
  const { id } = scene.caster;
  const { name, left, forEncounter } = event;
  // It has no caster, so only a GM can end it early.
  const given = { name, left, forEncounter, bearerId: id, secrecy: scene.secrecy, bonuses: bonusesOf(rules, name) };
  const { effect, gaveWay } = beginEffect(scene.world, given);
  return [{ kind: 'effectBegun', effect }, gaveWay];
}

function wait(stage: Stage, scene: FileScene, run: Run, asked: Asked, step: Extract<Step, { kind: 'ask' }>): PlayFact {
  const { rules, action, vessels } = stage;
  const variables = Object.fromEntries([...run.values].filter(([name]) => !vessels.has(name)));
  const { at, outcome = null } = run;
  const { landing } = asked;
  scene.caster.state.waiting = {
    edition: rules.edition,
    verb: action.verb,
    at,
    variables,
    outcome,
    asked:
      landing?.faces.length === 0 ? { ...asked, landing: { ...landing, faces: keepFaces(scene, landing) } } : asked,
    secrecy: scene.secrecy,
  };
  return { kind: 'asks', text: filledIn(stage, run, step.text, lookupIn(stage, run)) };
}

export function play(stage: Stage, scene: FileScene, asked: Asked, start: Run): Report<PlayFact> {
  const { rules, action } = stage;
  const { caster } = scene;
  const run = scene.dice.decide(
    (dice) => playOut(stage, start, dice),
    (budget) => stage.endings ?? atOnce(everyEnding(stage, start, budget)),
  );
  const step = action.steps[run.at];
  const question = step?.kind === 'ask' && wait(stage, scene, run, asked, step);
  const cost = keepPools(stage, run);
  if (run.fall === 'unconscious') caster.state.fainted = true;
  const events = run.live?.events ?? [];
  const happened = events.flatMap((event) => told(stage, scene, event));
  const isKilled = run.fall === 'dead' && caster.status !== 'dead';
  if (isKilled) caster.status = 'dead';
  const outcome = question ? undefined : (run.outcome ?? (action.verb === 'cast' ? 'cast' : 'done'));
  const lands = outcome !== undefined && action.landsOn.includes(outcome);
  const { saveDc, landing } = boosted(asked, run.values);
  const isCasting = rules.d20 && !question && action.landsOn.length > 0;
  return {
    outcome: outcome ?? UNDECIDED,
    cost,
    callsGm: outcome === 'botch' || events.some((event) => event.kind === 'said' && event.toGm),
    facts: [
      { kind: 'deed', action, asked, outcome, lands },
      ...happened,
      ...settleConditions(rules, scene),
      isKilled && { kind: 'status', status: 'dead' },
      lands && !landing && saveDc && { kind: 'saveDc', saveDc },
      question,
    ],
    sequel: isCasting ? () => release(scene, (lands && landing) || undefined) : undefined,
  };
}
