import { EFFECT_NARRATION } from '../../engine/effects/narration.js';
import { type Fact, type Facts, narrate } from '../../engine/facts.js';
import type { Scene } from '../../engine/scene.js';
import type { Gauge, MagicSystem } from '../../engine/system.js';
import type { Caster } from '../../engine/world/records.js';
import { type Lines, type Maybe, present } from '../../text/maybe.js';
import type { Offer } from '../../text/offers.js';
import { withoutBars } from '../../text/words.js';
import { offerButton } from './buttons.js';
import type { Button, Press, Reply } from './reply.js';
import type { Table } from './table.js';

// How a reply about a caster ends: with the gauges that changed, and the buttons that make sense.

const shownGauge = (gauge: Gauge): string =>
  typeof gauge === 'string' ? gauge : `${gauge.label}: ${gauge.readings.join(' · ')}`;

const gaugesOf = (table: Table, scene: Scene): Gauge[] => present(table.systems.of(scene.caster).gauges?.(scene) ?? []);

export const allGauges = (table: Table, scene: Scene): string[] => gaugesOf(table, scene).map(shownGauge);

/** For a list of casters: "Con 12/14", "Slots 4/3/3/1". */
export const briefGauges = (table: Table, scene: Scene): string[] =>
  gaugesOf(table, scene).map((gauge) =>
    typeof gauge === 'string' ? withoutBars(gauge).replace(/\.$/, '') : gauge.brief,
  );

/** Facts about a caster, in the words of a system. Those that the readers may not know become asides. */
export function narrated(
  table: Table,
  scene: Scene,
  facts: Facts = [],
  { narration }: MagicSystem = table.systems.of(scene.caster),
): string[] {
  const told: string[] = [];
  for (const fact of present(facts)) {
    const lines = narrate<Caster, Fact>(fact.kind in narration ? narration : EFFECT_NARRATION, [fact], scene);
    const { onlyFor: casterId } = fact;
    if (casterId === undefined || scene.mayTell(casterId)) told.push(...lines);
    else table.asides.push(...lines.map((text) => ({ casterId, text })));
  }
  return told;
}

/** The gauges that read otherwise than when the request began. A new caster's all do. */
export function changedGauges(table: Table, scene: Scene): string[] {
  const before = scene.world.before();
  const earlier = before.shelves.caster.get(scene.caster.id) ? gaugesOf(table, scene.in(before)) : [];
  const known = new Set(earlier.flatMap((gauge) => (typeof gauge === 'string' ? gauge : gauge.readings)));
  return gaugesOf(table, scene).flatMap((gauge) => {
    if (typeof gauge === 'string') return known.has(gauge) ? [] : gauge;
    const readings = gauge.readings.filter((reading) => !known.has(reading));
    return readings.length ? shownGauge({ ...gauge, readings }) : [];
  });
}

/** A story's buttons, then the system's. */
export function nextButtons(table: Table, scene: Scene, offers: Maybe<Offer>[] = []): Button[] {
  const { caster, secret } = scene;
  const carried = (offer: Offer): Press['options'] => {
    if (offer.anyone) return {};
    if (scene.occasion.blind) return { blind: true };
    return secret || offer.secret ? { secret: true } : {};
  };
  const steps = caster.retired ? [] : (table.systems.of(caster).nextSteps?.(scene) ?? []);
  return present([...offers, ...steps]).map((offer) => offerButton(offer, caster.id, carried(offer)));
}

/** A reply about one caster. */
export function casterReply(table: Table, scene: Scene, lines: Lines, offers?: Maybe<Offer>[]): Reply {
  const { caster, dice } = scene;
  return {
    lines: [...lines, ...changedGauges(table, scene)],
    buttons: nextButtons(table, scene, offers),
    about: { casterId: caster.id, placeId: caster.placeId, dice: [...dice.rolled] },
  };
}
