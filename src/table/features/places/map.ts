import { isCreature } from '../../../engine/encounter/members.js';
import { Audience } from '../../../engine/world/audience.js';
import { isHidden, placeName, resolvePlace } from '../../../engine/world/places.js';
import type { Line, Place } from '../../../engine/world/records.js';
import type { World } from '../../../engine/world/world.js';
import { describeMap } from '../../../map/describe.js';
import type { MapView } from '../../../map/view.js';
import { bold, code } from '../../../text/marks.js';
import { counted, signed } from '../../../text/words.js';
import { currentCaster } from '../../lookup/casters.js';
import type { Reply } from '../../pipeline/reply.js';
import { MAIN_CAMPAIGN, type Table } from '../../pipeline/table.js';

const MOST_PLACES = 60;
/** The places of all lines together. More could not be told apart, and the canvas paints them in one stretch. */
const MOST_CROSSINGS = 300;

function asManyAsFit(lines: MapView['lines']): MapView['lines'] {
  let crossings = 0;
  return lines.filter(({ placeIds }) => {
    crossings += placeIds.length;
    return crossings <= MOST_CROSSINGS;
  });
}

/** A line's place in this order gives its number and colour. The best known come first, so those match on every map. */
function inLegendOrder({ world, visit }: Table, lines: readonly Readonly<Line>[]): Readonly<Line>[] {
  const circles = [
    new Audience(world, { inSight: ({ gateId }) => !gateId || visit.isOpen(gateId) }),
    Audience.public(world),
    new Audience(world, { inSight: () => true }),
    Audience.gm(world),
  ];
  return lines
    .map((line) => ({ line, circle: circles.findIndex((audience) => audience.knowsLine(line)) }))
    .sort((a, b) => a.circle - b.circle || (a.line.key < b.line.key ? -1 : 1))
    .map(({ line }) => line);
}

/** By place, the names of those whom an audience knows to stand there. */
async function castersByPlace(table: Table, audience: Audience): Promise<Map<string | null, string[]>> {
  const names = new Map<string | null, string[]>();
  for (const caster of await table.load('caster', { campaignId: table.world.campaignId })) {
    if (isCreature(caster)) continue;
    if (caster.retired || !audience.knowsOf(caster) || audience.statusOf(caster) === 'dead') continue;
    if (!names.has(caster.placeId)) names.set(caster.placeId, []);
    names.get(caster.placeId)?.push(caster.name);
  }
  return names;
}

const byKey = (a: Readonly<Place>, b: Readonly<Place>): number => (a.key < b.key ? -1 : 1);

/** The places worth drawing, the most wanted first. A plain, empty channel is not one. */
function placesToDraw(world: World, audience: Audience, interest: (id: string) => number): Readonly<Place>[] {
  const crossed = new Set(world.shelves.line.all().flatMap((line) => line.placeIds));
  const hasKnownLine = (id: string): boolean => {
    const magic = crossed.has(id) ? audience.magic(id) : null;
    return magic !== null && (magic.rating !== 0 || magic.lines.length > 0);
  };
  return world.shelves.place
    .all()
    .filter((place) => !place.nowhere && resolvePlace(world, place.id) === place && audience.sees(place))
    .filter(
      ({ id, channelId, rating, plane, wild }) =>
        interest(id) > 0 || !channelId || rating !== null || plane || wild || hasKnownLine(id),
    )
    .sort((a, b) => interest(b.id) - interest(a.id) || byKey(a, b));
}

/** The world as an audience knows it. Beyond the limit, the asker's place and the occupied ones come first. */
async function viewOf(table: Table, audience: Audience): Promise<MapView> {
  const { world } = table;
  const lines = world.shelves.line.all().filter((line) => !line.timeLeft && audience.knowsLine(line));
  const casters = await castersByPlace(table, audience);
  const own = await currentCaster(table);
  const hereId = own && !own.npc ? own.placeId : table.here?.id;
  const candidates = placesToDraw(world, audience, (id) => (id === hereId ? 2 : Number(casters.has(id))));
  const drawn = candidates.slice(0, MOST_PLACES).sort(byKey);
  const ids = new Set(drawn.map(({ id }) => id));
  return {
    title: world.campaignId === MAIN_CAMPAIGN.id ? 'Ley map' : world.campaign.name,
    places: drawn.flatMap((place) => {
      const magic = audience.magic(place.id);
      if (!magic) return [];
      return {
        id: place.id,
        name: placeName(place),
        rating: magic.rating,
        node: magic.node,
        hidden: isHidden(world, place.id),
        here: place.id === hereId,
        plane: magic.plane === 'prime' ? null : magic.plane,
        wild: magic.wild,
        parentId: place.parentId && ids.has(place.parentId) ? place.parentId : null,
        events: magic.events.map((event) => `${event.name} ${signed(event.rating)}`),
        casters: (casters.get(place.id) ?? []).sort(),
      };
    }),
    lines: inLegendOrder(table, lines)
      .map(({ name, rating, hidden, placeIds }) => ({
        name,
        rating,
        hidden,
        placeIds: placeIds.filter((id) => ids.has(id)),
      }))
      .filter((line) => line.placeIds.length),
    omitted: candidates.length - drawn.length,
  };
}

export async function showMap(table: Table, share: boolean): Promise<Reply> {
  const whole = await viewOf(table, share ? Audience.public(table.world) : table.audience);
  const view = { ...whole, lines: asManyAsFit(whole.lines) };
  const undrawn = whole.lines.length - view.lines.length;
  return {
    lines: [],
    private: !share,
    async later() {
      // The canvas library is large, and most processes never draw.
      const { drawMap } = await import('../../../map/draw.js');
      return {
        lines: [
          `${bold(view.title)}: ${counted(view.places.length, 'place')}, ${counted(view.lines.length, 'ley line')}`,
          view.omitted !== 0 && `${view.omitted} more places are left off; ${code('/place show')} has each.`,
          undrawn > 0 &&
            `${counted(undrawn, 'more ley line does', 'more ley lines do')} not fit; ${code('/leyline list')} has each.`,
        ],
        files: [{ name: 'ley-map.png', data: await drawMap(view), description: describeMap(view) }],
      };
    },
  };
}
