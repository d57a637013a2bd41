import type { Request } from '../../../engine/action.js';
import { type Forecast, forecast } from '../../../engine/odds.js';
import type { Scene } from '../../../engine/scene.js';
import { shownRating } from '../../../engine/world/places.js';
import { breathe, mapInSlices } from '../../../runtime/breathing.js';
import { bold, code } from '../../../text/marks.js';
import { present } from '../../../text/maybe.js';
import type { Options } from '../../../text/offers.js';
import { parsePhrases } from '../../../text/phrases.js';
import { Refusal, refuse } from '../../../text/refusal.js';
import { listed, percent } from '../../../text/words.js';
import { actionOf } from '../../lookup/actions.js';
import { chooseCaster } from '../../lookup/casters.js';
import { offerButton } from '../../pipeline/buttons.js';
import type { RawOptions } from '../../pipeline/command.js';
import type { Reply } from '../../pipeline/reply.js';
import { demandAwake } from '../../pipeline/rights.js';
import { sceneFor } from '../../pipeline/scenes.js';
import type { Table } from '../../pipeline/table.js';
import { arrive } from '../places/moving.js';
import { requestFor } from './request.js';

/** The actions that /odds covers, by verb. */
export const ODDS_ACTIONS = {
  cast: { title: 'Casting', label: 'Cast' },
  tap: { title: 'Tapping', label: 'Tap' },
  contain: { title: 'Containing', label: 'Contain' },
  resorb: { title: 'Resorbing', label: 'Resorb' },
} as const;
type OddsAction = keyof typeof ODDS_ACTIONS;

interface OddsOptions extends Options {
  caster?: string;
  action?: string;
}

/** Only a tap takes a source or an amount, so those say which action is meant. */
export function verbMeant({ action, source, amount }: RawOptions): OddsAction {
  const verbs = Object.keys(ODDS_ACTIONS) as OddsAction[];
  return verbs.find((verb) => verb === action) ?? (source || amount ? 'tap' : 'cast');
}

/** The usual outcomes come in this order, and a system's own after them. */
const ORDER = [
  ...['cast', 'complete', 'gained', 'tapped', 'held', 'resorbed'],
  ...['barely', 'some tapped'],
  ...['failed', 'missed', 'botch', 'backfire'],
];
const rank = (outcome: string): number => (ORDER.includes(outcome) ? ORDER.indexOf(outcome) : ORDER.length);

/** "1.05 Con", "1 round" */
function shownCost(name: string, cost: number): string {
  // Sums of chances fall a hair either side of an exact half, which must always round up.
  const rounded = Number((cost + 1e-9).toFixed(2));
  return `${rounded || 'under 0.01'} ${rounded === 1 ? name.replace(/s$/, '') : name}`;
}

function shown({ chances, costs, unconscious, dead }: Forecast): string {
  const possible = Object.entries(chances).filter(([, chance]) => chance > 0);
  const outcomes = possible
    .sort(([a], [b]) => rank(a) - rank(b))
    .map(([outcome, chance]) => `${outcome} ${percent(chance, possible.length === 1)}`);
  const paid = Object.entries(costs)
    .filter(([, cost]) => cost > 0)
    .map(([name, cost]) => shownCost(name, cost));
  return present([
    `${outcomes.join(' · ')}.`,
    paid.length > 0 && `Expect ${listed(paid)}.`,
    unconscious > 0 && `Unconscious ${percent(unconscious)}.`,
    dead > 0 && bold(`Dead ${percent(dead)}.`),
  ]).join(' ');
}

async function* forecasts(
  table: Table,
  scene: Scene,
  request: Request,
  verb: OddsAction = 'cast',
): AsyncGenerator<Forecast> {
  const action = actionOf(table, scene.caster, verb);
  const own = verb === 'cast' ? table.systems.of(scene.caster).odds?.forecasts?.(scene, request) : undefined;
  for (const one of own ?? [forecast(ODDS_ACTIONS[verb].title, scene, (trial) => action.run(trial, request))]) {
    await breathe();
    if (one) yield one;
  }
}

async function inFull(all: AsyncIterable<Forecast>): Promise<string[]> {
  const lines: string[] = [];
  for await (const odds of all) lines.push(`${bold(odds.title)}: ${shown(odds)}`);
  return lines;
}

/** A row for everything that the caster can cast. Rows that would be refused are left out, unless all would. */
async function chart(table: Table, scene: Scene, request: Request): Promise<string[]> {
  const refusals: Refusal[] = [];
  const { odds } = table.systems.of(scene.caster);
  const { phrases: vocabulary = {} } = actionOf(table, scene.caster, 'cast');
  const rows: string[] = [];
  for (const { label, options } of odds?.chart?.(scene, request) ?? [{ label: 'Casting', options: {} }]) {
    await breathe();
    try {
      const typed = present([options.with, request.with]).join(', ') || undefined;
      const asked = { ...request, ...options, with: typed, phrases: parsePhrases(typed, vocabulary) };
      const first = await forecasts(table, scene, asked).next();
      if (!first.done) rows.push(`${bold(label)}: ${shown(first.value)}`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error);
    }
  }
  return rows.length
    ? rows
    : refuse(
        refusals[0]?.message ?? `${scene.caster.name} has nothing to cast just now. Try naming a ${code('spell')}.`,
      );
}

export async function odds(table: Table, given: OddsOptions): Promise<Reply> {
  const { caster: name, action: _, ...options } = given;
  const verb = verbMeant({ ...given });
  const caster = await chooseCaster(table, name);
  demandAwake(caster);
  const action = actionOf(table, caster, verb);
  // The reply is private, so a GM may name a hidden source.
  const standing = await sceneFor(table, caster, undefined, table.gm && options.source !== undefined);
  const [held] = (verb === 'cast' || action.moves ? arrive(table, standing) : []).filter(
    () => standing.caster.placeId === caster.placeId,
  );
  const request = await requestFor(table, standing, action, options);
  const { audience } = table;
  const { placeId } = standing.caster;
  const scene = standing.in(audience.believed(placeId));
  const one =
    verb !== 'cast' || options.spell !== undefined || options.level !== undefined || Boolean(caster.channelingId);
  const system = table.systems.of(caster);
  const unlanded = system.effects?.unlanded?.of(caster);
  const magic = audience.magic(placeId);
  const what = present([
    options.source,
    options.spell,
    options.level !== undefined && `level ${options.level}`,
    options.with,
  ]);
  const where = present([placeId && `at ${audience.name(placeId)}`, magic && shownRating(magic)]);
  return {
    lines: [],
    buttons: [one && offerButton({ label: ODDS_ACTIONS[verb].label, verb, options }, caster.id, { retry: true })],
    later: async () => ({
      lines: [
        `${bold(`Odds for ${caster.name}`)} (${[...what, ...where].join(', ') || 'at no place'})`,
        ...(await (one ? inFull(forecasts(table, scene, request, verb)) : chart(table, scene, request))),
        ...(await mapInSlices((one && verb === 'cast' && system.odds?.effect?.(scene, request)) || [], (line) => line)),
        unlanded && `${unlanded.name} has yet to land, and is not counted.`,
        held,
        !table.gm && 'Anything that the GM has hidden is not counted.',
      ],
    }),
  };
}
