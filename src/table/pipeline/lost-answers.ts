import type { Entry } from '../../store/records.js';
import { bold } from '../../text/marks.js';
import { present } from '../../text/maybe.js';
import { nameKey } from '../../text/names.js';
import { answerOf, type UnfinishedAnswer } from './answering.js';
import type { Pressed } from './buttons.js';
import { type Command, type RawOptions, validOptions } from './command.js';
import { asTyped } from './recording.js';
import { replay } from './replay.js';
import type { Button, Press } from './reply.js';
import type { Table } from './table.js';

// A player who got no reply tries again. That must not pay twice.

const MISSED =
  'That was your last action, whose reply never arrived. Nothing more was done or paid; send the new one again if you want it too.';
const IN_DOUBT = `${bold('You sent this already, and its reply may have been lost.')} That was its result. Nothing more was done or paid.`;

async function showing(table: Table, entry: Entry, note: string, again?: Button): Promise<UnfinishedAnswer> {
  const reply = await replay(table, entry);
  const buttons = [...(reply.buttons ?? []), again];
  return answerOf(table, { ...reply, lines: [...reply.lines, note], buttons }, true, entry.number);
}

/** The asker's last result, if Discord refused it. */
async function missedEntry(table: Table): Promise<Entry | undefined> {
  const number = table.player?.missed;
  if (!number) return undefined;
  table.editAsker().missed = null;
  const entry = await table.ledger.entry({ number });
  return entry?.undone ? undefined : entry;
}

/** An entry of the asker's whose reply may have been lost, if this request repeats it. */
async function repeatedEntry(
  table: Table,
  command: Command,
  raw: RawOptions,
  press: Pressed | undefined,
): Promise<Entry | undefined> {
  const { player, ledger, visit } = table;
  const entries = player ? await ledger.entriesInDoubt(player.id) : [];
  if (!entries.length) return undefined;
  const typed = asTyped(table, command, validOptions(command.options, raw), Boolean(press));
  // Whoever pressed a button may well type the same thing next.
  const plain = (line: string): string => nameKey(line.replace(/ \(button\)$/, ''));
  const entry = entries.find(
    (one) => !one.undone && one.interactionId !== visit.id && plain(one.command) === plain(typed),
  );
  // After "Do it again", which works once, another repeat may be still to come.
  if (!entry && !press?.once) ledger.settleDoubts(entries.map(({ number }) => number));
  return entry;
}

/** A button cannot carry a file, and a caster's own button is spent by now. */
function againButton({ name }: Command, raw: RawOptions, press: Pressed | undefined): Button | undefined {
  if (press || Object.values(raw).some((value) => typeof value === 'object')) return undefined;
  return { label: 'Do it again', press: { command: name, options: raw as Press['options'], once: true } };
}

/** What to show in place of a request that is most likely a retry. */
export async function lostAnswer(
  table: Table,
  command: Command,
  raw: RawOptions,
  press?: Pressed,
): Promise<UnfinishedAnswer | undefined> {
  const missed = await missedEntry(table);
  const entry = missed ?? (await repeatedEntry(table, command, raw, press));
  if (!entry) return undefined;
  if (missed) return showing(table, missed, MISSED);
  const again = againButton(command, raw, press);
  return showing(
    table,
    entry,
    present([IN_DOUBT, again ? 'Do you want it a second time?' : 'If you want it a second time, send it again.']).join(
      ' ',
    ),
    again,
  );
}
