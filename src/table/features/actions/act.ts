import type { TableDice } from '../../../dice/dice.js';
import type { Report } from '../../../engine/action.js';
import type { Scene } from '../../../engine/scene.js';
import { Audience } from '../../../engine/world/audience.js';
import { extended } from '../../../engine/world/plain-data.js';
import type { Caster } from '../../../engine/world/records.js';
import { type Lines, present } from '../../../text/maybe.js';
import type { Options } from '../../../text/offers.js';
import { actionOf } from '../../lookup/actions.js';
import { chooseCaster, makeCurrent } from '../../lookup/casters.js';
import { allGauges, changedGauges, narrated, nextButtons } from '../../pipeline/closing.js';
import { isWitnessed, stubFor } from '../../pipeline/concealing.js';
import { consequences, landUnlanded } from '../../pipeline/consequences.js';
import { diceFor, diceNote } from '../../pipeline/dice.js';
import { RefusalWithButtons, type Reply } from '../../pipeline/reply.js';
import { demandAwake } from '../../pipeline/rights.js';
import { sceneFor } from '../../pipeline/scenes.js';
import type { Table } from '../../pipeline/table.js';
import { gmCalledBy } from '../encounters/calling-the-gm.js';
import { arrive } from '../places/moving.js';
import { attempt } from './attempt.js';
import type { Intent } from './intent.js';
import { requestFor } from './request.js';

export interface ActOptions extends Options {
  caster?: string;
  dice?: string;
  secret?: boolean;
  blind?: boolean;
  /** The player has seen the odds of dying. */
  confirmed?: boolean;
  /** A button that retries a typed command, and so moves the caster as that would have. */
  retry?: boolean;
}

/** The verb itself, or how to find it once the caster is known. */
type Verb = string | ((caster: Readonly<Caster>) => string);

async function intentOf(table: Table, asked: Verb, given: ActOptions): Promise<Intent> {
  const { caster: name, dice, secret = false, blind, confirmed = false, retry = false, ...options } = given;
  const caster = await chooseCaster(table, name);
  const verb = typeof asked === 'string' ? asked : asked(caster);
  const action = actionOf(table, caster, verb);
  if (!action.readOnly) demandAwake(caster);
  return {
    caster,
    verb,
    action,
    options,
    dice,
    secret: blind ? 'blind' : secret,
    confirmed,
    mayMove: !table.pressed || retry,
  };
}

/** The caster where they act, and what was said of their getting there. */
interface Stage {
  scene: Scene;
  dice: TableDice;
  arrival: Lines;
}

async function setStage(table: Table, { caster, action, secret, mayMove }: Intent, dice: TableDice): Promise<Stage> {
  const scene = await sceneFor(table, caster, dice, secret);
  const arrival = action.moves && mayMove ? arrive(table, scene) : [];
  scene.occasion.unwitnessed = caster.npc && !(await isWitnessed(table, scene.caster));
  return { scene, dice, arrival };
}

/** What a reply tells besides its report. */
interface Surroundings {
  opening?: Lines;
  following?: Lines;
  /** An earlier spell that landed openly, and so is told openly whatever this action is. */
  landed?: string[];
}

/** An NPC's rolls are posted, but not how she fares. */
function actionReply(table: Table, { scene, dice, arrival }: Stage, report: Report, around: Surroundings): Reply {
  const { opening = [], following = [], landed = [] } = around;
  const { caster, secret } = scene;
  const isNpcInPublic = caster.npc && !secret;
  const facts = present(report.facts);
  const withheld = facts.filter(({ personal }) => personal && isNpcInPublic);
  const story = [
    ...opening,
    ...narrated(
      table,
      scene,
      facts.filter((fact) => !withheld.includes(fact)),
    ),
    ...following,
    ...landed,
  ];
  const ending = present([...narrated(table, scene, withheld), ...arrival, ...changedGauges(table, scene)]);
  const actor = Audience.public(scene.world).knowsOf(caster) ? `${caster.name} acts` : 'A GM rolls';
  return {
    lines: [...story, ...(isNpcInPublic ? [] : ending), diceNote(dice)],
    asides: isNpcInPublic ? ending.map((text) => ({ casterId: caster.id, text })) : [],
    ...(secret && stubFor(actor, scene.occasion.blind, landed)),
    openly: true,
    pings: gmCalledBy(table, scene, report),
    buttons: nextButtons(table, scene, report.offers),
    about: { casterId: caster.id, placeId: caster.placeId, dice: dice.rolled },
  };
}

/** Hidden magic stopped the action. The caster feels it, which reveals the place, and the player is then told why. */
async function revealInstead(table: Table, intent: Intent, { message, buttons }: RefusalWithButtons): Promise<Reply> {
  table.world.discard();
  table.asides.length = 0;
  // Nothing was rolled, so even one who asked to roll blind may read this.
  const stage = await setStage(table, { ...intent, secret: intent.secret !== false }, diceFor(table, undefined));
  const { scene } = stage;
  scene.senseMagic();
  const story = [scene.headline(`${scene.caster.name} feels the magic of the place`), 'Nothing is cast or spent yet.'];
  return { ...actionReply(table, stage, { facts: [] }, { opening: story }), whisper: { lines: [message], buttons } };
}

/** What any action does to its caster, whatever the rules made of it. Even if that is nothing, old buttons expire. */
function noteActed(table: Table, scene: Scene): void {
  const caster = table.world.shelves.caster.touch(scene.caster.id);
  Object.assign(caster, {
    rested: 0,
    slept: 0,
    veiled: scene.secret,
    seen: caster.npc && (caster.seen || scene.reveals),
  });
  makeCurrent(table, caster);
}

/** One caster's action, from its options to its reply. */
export async function act(table: Table, verb: Verb, given: ActOptions): Promise<Reply> {
  const intent = await intentOf(table, verb, given);
  const { readOnly, finishesSpell } = intent.action;
  const dice = diceFor(table, intent.dice);
  const landed = readOnly || finishesSpell ? [] : await landUnlanded(table, intent.caster, dice);
  const stage = await setStage(table, intent, dice);
  if (!readOnly) demandAwake(stage.scene.caster);
  const request = await requestFor(table, stage.scene, intent.action, intent.options);
  const scene = readOnly ? stage.scene.fork(stage.dice) : stage.scene;

  const result = await attempt(table, scene, intent, request);
  if (result instanceof RefusalWithButtons) return revealInstead(table, intent, result);
  if (readOnly) {
    return {
      lines: [...narrated(table, scene, result.facts), ...allGauges(table, scene)],
      buttons: nextButtons(table, scene, result.offers),
      private: true,
    };
  }
  const report = { ...result, facts: [...result.facts, ...(result.sequel?.() ?? [])] };
  noteActed(table, scene);
  const reply = actionReply(table, stage, report, { following: await consequences(table, scene), landed });
  const takesTurn = intent.action.moves && !request.phrases.immediate;
  return extended(reply, { rounds: takesTurn ? (request.rolls ?? 1) : 0 });
}
