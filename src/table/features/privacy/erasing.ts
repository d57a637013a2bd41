import { leave } from '../../../engine/encounter/turns.js';
import { mapInSlices } from '../../../runtime/breathing.js';
import { RETENTION_DAYS, SILENCE_DAYS } from '../../../store/retention.js';
import { bold, code } from '../../../text/marks.js';
import { refuse } from '../../../text/refusal.js';
import { counted } from '../../../text/words.js';
import type { Reply } from '../../pipeline/reply.js';
import { sceneWithoutSpells } from '../../pipeline/scenes.js';
import type { Table } from '../../pipeline/table.js';
import { removeCaster } from '../casters/leave.js';
import { redact } from './redacting.js';

export const PRIVACY: Reply = {
  lines: [
    bold('What Leyline keeps'),
    'Your Discord id and display name, your casters and spells, and a history of the commands that changed something, with their dice. It reads no messages.',
    `Each server’s data is its own. ${code('/caster export')} gives you a copy, and ${code('/caster set')} corrects it.`,
    `${code('/privacy erase-me')} erases yours in this server, and ${code('/privacy erase-server')} the whole server’s.`,
    `A server that removes the bot is erased after ${RETENTION_DAYS} days; one that has only the commands, after ${SILENCE_DAYS} days without any.`,
  ],
};

const confirmation = (command: string, question: string, what: string): Reply => ({
  lines: [bold(question), what, `${code('/undo')} cannot bring it back.`],
  private: true,
  buttons: [{ label: 'Erase', danger: true, press: { command, once: true } }],
});

/** Takes a player and their casters out of the encounters of every campaign. */
async function leaveEncounters(table: Table, playerId: string, own: ReadonlySet<string | null>): Promise<void> {
  const shelf = table.world.shelves.encounter;
  for (const encounter of await table.load('encounter', {})) {
    if (encounter.gmId === playerId) shelf.edit(encounter.id).gmId = null;
    for (const { id } of encounter.combatants) if (own.has(id)) leave(shelf.edit(encounter.id), id);
  }
}

export async function eraseMe(table: Table): Promise<Reply> {
  const { ledger, world } = table;
  const player = table.player ?? refuse('Nothing is kept about you in this server.');
  const made = await table.load('caster', { playerId: player.id });
  const own = made.filter((caster) => !caster.npc);
  if (!table.pressed) {
    const what = `Your id and name, and your ${counted(own.length, 'caster')}, with their spells, stones and history.`;
    return confirmation('privacy erase-me', 'Erase all your data in this server?', what);
  }
  const ownIds = new Set<string | null>(own.map(({ id }) => id));
  const stones = (await table.load('source', {})).filter(({ holderId }) => ownIds.has(holderId));
  for (const { id } of stones) world.shelves.source.remove(id);
  // Their casters may be in any of the server's campaigns.
  await table.load('effect', {});
  await leaveEncounters(table, player.id, ownIds);
  // Their books may be large, so the store removes those unread.
  await mapInSlices(own, async (caster) => removeCaster(table, await sceneWithoutSpells(table, caster)));
  for (const { id, npc } of made) if (npc) world.shelves.caster.edit(id).playerId = null;
  for (const { id, gmIds } of world.shelves.campaign.all()) {
    if (gmIds.includes(player.id)) world.shelves.campaign.edit(id).gmIds = gmIds.filter((gm) => gm !== player.id);
  }
  await redact(table, player, [...own, ...stones]);
  ledger.erasePlayer(player.id);
  table.editedPlayers.clear();
  return {
    lines: [
      bold('Your data in this server is erased'),
      'Messages that the bot posted stay in Discord until someone deletes them.',
    ],
    private: true,
  };
}

export function eraseServer(table: Table): Reply {
  if (!table.pressed) {
    return confirmation(
      'privacy erase-server',
      'Erase all of this server’s data?',
      'Every campaign, caster, place and setting, and all history.',
    );
  }
  table.ledger.eraseAll();
  table.editedPlayers.clear();
  return { lines: [bold('All of this server’s Leyline data is erased')] };
}
