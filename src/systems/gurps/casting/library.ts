import { z } from 'zod';
import { TO_FIRST_FAULT } from '../../../text/schemas.js';
import { demandFewItems, entries, leaves } from '../caster/gcs-file.js';

// The .spl libraries of GURPS Character Sheet.

const looksLikeOne = z.object({ rows: z.array(z.unknown()), type: z.literal('spell_list').optional() });
const HEADER = ['Name', 'Cost', 'Upkeep', 'Class', 'Resisted by', 'Time', 'Lasts'];

/** Its spells as a table. Libraries of skills and traits have the same shape, but nothing that is cast. */
export function libraryTable(json: unknown): string[][] | undefined {
  const file = looksLikeOne.safeParse(json).data;
  demandFewItems(file);
  const spells = leaves(file && entries.parse(file.rows, TO_FIRST_FAULT));
  if (!spells.some((spell) => spell.casting_cost || spell.spell_class || spell.casting_time)) return undefined;
  const rows = spells.map((spell) =>
    [
      spell.name,
      spell.casting_cost,
      spell.maintenance_cost,
      spell.spell_class,
      spell.resist,
      spell.casting_time,
      spell.duration,
    ].map((cell) => cell ?? ''),
  );
  return [HEADER, ...rows];
}
