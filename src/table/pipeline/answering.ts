import type { Aside } from '../../store/records.js';
import { type Maybe, present } from '../../text/maybe.js';
import { idOf, withIds } from './buttons.js';
import { withChannelNames } from './concealing.js';
import { pingOf } from './pings.js';
import { savePlayers } from './recording.js';
import { viewButton } from './replay.js';
import type { Answer, Reply } from './reply.js';
import { owns } from './rights.js';
import type { Table } from './table.js';
import { answerButtons, stillWaiting } from './waiting.js';

// From what a command replied to what the front end shows.

/** An answer, the slow work that will finish it, and the notice kept for the asker if it tells that. */
export type UnfinishedAnswer = Answer & Pick<Reply, 'later'> & { told?: Maybe<string> };

const MOST_VISITED = 50;

/** Notes that the asker has been inside a channel that the bot cannot view. The first time, a GM is told what that means. */
function noteVisit(table: Table): Maybe<string> {
  const { visit } = table;
  const { gateId } = visit.channel.parent ?? visit.channel;
  const visited = table.player?.visited ?? [];
  if (table.ledger.writes.erases || !visit.isDark(gateId) || visited.includes(gateId)) return '';
  table.editAsker().visited = [gateId, ...visited].slice(0, MOST_VISITED);
  return (
    table.gm &&
    !visited.length &&
    'Leyline cannot view this channel, so it cannot tell who does. Commands work, but its place shows to players only from inside. To mend that, invite the bot to the server if it is not a member, and give its role View Channel here and in the game’s other private channels.'
  );
}

async function whisperOf(table: Table, reply: Reply, notices: Maybe<string>[], mayStore: boolean): Promise<Answer> {
  const isAskers = ({ casterId }: Aside): boolean => {
    const caster = table.world.shelves.caster.get(casterId);
    return caster !== undefined && owns(table, caster);
  };
  const isSealed = reply.blind && !table.gm;
  const own = isSealed ? [] : table.asides.filter(isAskers);
  const asides = table.gm ? [...(reply.asides ?? []), ...table.asides] : own;
  const whisper = isSealed ? undefined : reply.whisper;
  const lines = present([...asides.map(({ text }) => text), ...(whisper?.lines ?? []), ...notices]);
  const buttons = await withIds(table, whisper?.buttons ?? [], mayStore);
  return { lines, private: true, buttons, files: [], replaces: false };
}

/** What the table is shown: a stub in place of a secret, and View wherever a player has more to read than that. */
function shownPart({ world }: Table, reply: Reply, entry: number | undefined): Pick<Reply, 'lines' | 'buttons'> {
  if (!entry) return reply;
  if (reply.stub) return { lines: [reply.stub], buttons: [viewButton(entry)] };
  const more = reply.asides?.some(({ casterId }) => world.shelves.caster.get(casterId)?.npc === false);
  return { lines: reply.lines, buttons: [...(reply.buttons ?? []), more && viewButton(entry)] };
}

export async function answerOf(
  table: Table,
  reply: Reply,
  mayStore: boolean,
  entry?: number,
): Promise<UnfinishedAnswer> {
  const isPrivate = reply.private ?? false;
  const { lines, buttons = [] } = shownPart(table, reply, entry);
  const waiting = stillWaiting(table, table.world.shelves.effect.changes());
  const answers = await answerButtons(
    table,
    waiting.filter(({ secrecy }) => secrecy === 'open'),
  );
  const formId = reply.form && (await idOf(table, reply.form.press, mayStore));
  // A form has no room for it, and slow work replaces the lines.
  const told = !reply.form && !reply.later && table.player?.notice;
  const whisper = await whisperOf(table, reply, [mayStore && noteVisit(table), told], mayStore);
  const ping = isPrivate ? undefined : await pingOf(table, reply.pings ?? []);
  const answer = {
    lines: present([...lines, ...(isPrivate ? whisper.lines : [])]).map((line) =>
      withChannelNames(table, line, isPrivate),
    ),
    private: isPrivate,
    whisper: !isPrivate && whisper.lines.length ? whisper : undefined,
    buttons: await withIds(table, [...answers, ...buttons, ...(reply.openButtons ?? [])], mayStore),
    files: reply.files ?? [],
    form: reply.form && formId ? { id: formId, fields: reply.form.fields } : undefined,
    // An edit notifies nobody.
    replaces: Boolean(reply.replaces && table.pressed && !ping),
    ping,
    later: reply.later,
    told,
    entry,
  };
  if (mayStore) await savePlayers(table);
  return answer;
}
