import { TooMuchWork } from '../../../dice/budget.js';
import { TableDice } from '../../../dice/dice.js';
import type { Action, Report, Request } from '../../../engine/action.js';
import { endEffect } from '../../../engine/effects/lasting.js';
import { forecast } from '../../../engine/odds.js';
import type { Scene } from '../../../engine/scene.js';
import { inSteps } from '../../../runtime/breathing.js';
import { bold } from '../../../text/marks.js';
import { Refusal, refusalOf } from '../../../text/refusal.js';
import { percent } from '../../../text/words.js';
import { RefusalWithButtons } from '../../pipeline/reply.js';
import type { Table } from '../../pipeline/table.js';
import { confirmButton, type Intent, withButtons } from './intent.js';

// Running an action's rule, with the two things that can stop it first: the risk of death, and hidden magic.

/** A 1 is the worst face of every die that can cost Con. */
const withWorstDice = (scene: Scene): Scene => scene.fork(new TableDice(() => 1));
const withBestDice = (scene: Scene): Scene => scene.fork(new TableDice((sides) => sides));

function diesOnOnes(scene: Scene, action: Action, request: Request): boolean {
  const worst = withWorstDice(scene);
  action.run(worst, request);
  return worst.caster.status === 'dead';
}

/** The odds of death in words, if there are any. An action that will be refused has none. */
async function oddsOfDeath(scene: Scene, action: Action, request: Request): Promise<string | undefined> {
  try {
    if (!action.risk && !(action.luckCanKill?.(scene, request) ?? diesOnOnes(scene, action, request))) return undefined;
    const { dead, unconscious } = action.risk
      ? await inSteps(action.risk(scene, request))
      : forecast('', scene, (trial) => action.run(trial, request));
    if (!dead) return undefined;
    return `The chance of death is ${bold(percent(dead))}, and of falling unconscious ${percent(unconscious)}.`;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // One of the endings that were not looked at may be fatal. That must not keep anyone from acting.
    if (error instanceof TooMuchWork) return 'It can go too many ways to give the odds.';
    const isCertain = [withWorstDice, withBestDice].every((trial) =>
      refusalOf(() => action.run(trial(scene), request)),
    );
    return isCertain ? undefined : 'Some rolls would break its rules, so the odds cannot be given.';
  }
}

/** Refuses, with a button to go on, if the action could kill. */
async function warnOfDeath(scene: Scene, intent: Intent, request: Request): Promise<void> {
  const { action, dice, confirmed } = intent;
  if (!action.canKill || dice !== undefined || confirmed) return;
  const odds = await oddsOfDeath(scene, action, request);
  if (!odds) return;
  const warning = `${bold(`That could kill ${scene.caster.name}.`)} ${odds} Nothing has been rolled yet.`;
  throw new RefusalWithButtons(warning, [confirmButton(intent)]);
}

/** Whether the caster would be dead once `change` has been tried on them. */
function diesOf(table: Table, trial: Scene, change: () => unknown): boolean {
  if (refusalOf(change)) return false;
  table.systems.of(trial.caster).effects?.afterChange?.(trial);
  return trial.caster.status === 'dead';
}

/** One who lives only by an effect can also die of a spell that goes well, by dispelling or replacing that effect. */
function warnOfLosingEffects(table: Table, scene: Scene, intent: Intent, request: Request): void {
  const { action, dice, confirmed } = intent;
  if (!action.canKill || dice !== undefined || confirmed || !scene.effects.length) return;
  const bare = withWorstDice(scene);
  if (!diesOf(table, bare, () => bare.effects.map((effect) => endEffect(bare.world, effect)))) return;
  const best = withBestDice(scene);
  const { unlanded } = table.systems.of(scene.caster).effects ?? {};
  const goWell = (): void => {
    action.run(best, request).sequel?.();
    if (unlanded?.of(best.caster)) unlanded.land(best);
  };
  if (!diesOf(table, best, goWell)) return;
  const why = 'who lives only by an effect that it can end. Nothing has been rolled yet.';
  throw new RefusalWithButtons(`${bold(`That could kill ${scene.caster.name}`)}, ${why}`, [confirmButton(intent)]);
}

async function run(table: Table, scene: Scene, intent: Intent, request: Request): Promise<Report> {
  // A warning costs nothing, so its odds count a hidden effect only if there would be no warning without it.
  if (scene.effects.some((effect) => !table.audience.knowsEffect(effect)))
    await warnOfDeath(scene.in(table.audience.believed(scene.caster.placeId)), intent, request);
  await warnOfDeath(scene, intent, request);
  warnOfLosingEffects(table, scene, intent, request);
  const reveals = intent.action.moves && !table.systems.of(scene.caster).mustSeek;
  if (reveals && !scene.audience.knowsMagicAt(scene.caster.placeId)) scene.senseMagic();
  return intent.action.run(scene, request);
}

/** A refusal costs nothing, so where magic is hidden it must be the one that the player would get if none were. */
async function runAmidSecrets(table: Table, scene: Scene, intent: Intent, request: Request): Promise<Report | Refusal> {
  const believed = scene.in(table.audience.believed(scene.caster.placeId));
  await warnOfDeath(believed, intent, request);
  const expected = refusalOf(() => intent.action.run(withWorstDice(believed), request));
  try {
    return await run(table, scene, intent, request);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (expected) throw expected;
    return error;
  }
}

/**
 * Throws an ordinary refusal. One that only hidden magic causes is returned instead, to be
 * recorded as an action: otherwise players could probe for hidden magic at no cost.
 */
export async function attempt(
  table: Table,
  scene: Scene,
  intent: Intent,
  request: Request,
): Promise<Report | RefusalWithButtons> {
  const known = intent.action.readOnly || table.audience.knowsMagicAt(scene.caster.placeId);
  try {
    const result = await (known ? run : runAmidSecrets)(table, scene, intent, request);
    return result instanceof Refusal ? withButtons(intent, result) : result;
  } catch (error) {
    throw error instanceof Refusal ? withButtons(intent, error) : error;
  }
}
