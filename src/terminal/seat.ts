import { randomUUID } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { checkFileSize, type Upload } from '../files/upload.js';
import type { Option, OptionValue, RawOptions } from '../table/pipeline/command.js';
import type { Channel, Visit } from '../table/pipeline/visit.js';
import { code } from '../text/marks.js';
import { wholeNumber, yesOrNo } from '../text/phrases.js';
import { refuse } from '../text/refusal.js';
import type { TypedLine } from './line.js';

/** "mill/cellar" is the thread cellar in #mill. */
function channelAt(path: string): Channel & { name: string } {
  const [top = '', thread] = path.toLowerCase().replace(/^#/, '').split('/');
  const idOf = (text: string) => Buffer.from(text).toString('hex').slice(0, 60);
  const channel = { id: idOf(top), name: top, gateId: idOf(top) };
  return thread ? { id: idOf(`${thread}/${top}`), name: thread, gateId: channel.id, parent: channel } : channel;
}

/** The people and channels of a terminal table, which come into being as they are named. */
export class Seats {
  user = 'you';
  private readonly placed = new Map<string, string>();
  private readonly paths = new Set(['tavern']);

  get path(): string {
    return this.placed.get(this.user) ?? 'tavern';
  }

  /** Takes `ann:` or `ann@mill:` off the front of a line, and gives the rest. */
  take(line: string): string {
    const [prefix, user, path] = /^([\p{L}\d_-]+)(?:@([^\s:]+))?:\s*/u.exec(line) ?? [];
    this.user = user?.toLowerCase() ?? this.user;
    if (path) this.placed.set(this.user, path);
    for (const [, named = ''] of line.matchAll(/#([\p{L}\d_/-]+)/gu)) this.paths.add(named);
    this.paths.add(this.path);
    return line.slice(prefix?.length ?? 0);
  }

  visit(): Visit {
    return {
      id: randomUUID(),
      guildId: 'terminal',
      user: { id: this.user, name: this.user },
      manager: /^(you|gm\d*)$/.test(this.user),
      hasRole: () => false,
      channel: channelAt(this.path),
      canSee: () => true,
      allCanSee: () => true,
      isOpen: () => true,
      isDark: () => false,
      picked: (id) => this.channels().find((channel) => channel.id === id),
      fileBytes: Number.POSITIVE_INFINITY,
      channels: () => this.channels(),
      isLive: () => true,
    };
  }

  private channels(): Channel[] {
    return [...new Map([...this.paths].map(channelAt).map((channel) => [channel.id, channel])).values()];
  }
}

export async function uploadAt(path: string): Promise<Upload> {
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) refuse(`There is no file at ${path}.`);
  checkFileSize(basename(path), file.size);
  return { name: basename(path), bytes: await readFile(path) };
}

async function typedValue(name: string, { type }: Option, text: string): Promise<OptionValue> {
  const bare = text.replace(/^[@#]&?/, '').toLowerCase();
  switch (type) {
    case 'text':
      return text;
    case 'integer':
      return wholeNumber(code(name), text, -Infinity, Infinity);
    case 'boolean':
      return yesOrNo(code(name), text);
    case 'role':
      return bare;
    case 'user':
      return { id: bare, name: bare };
    case 'channel':
      return channelAt(bare);
    case 'file':
      return uploadAt(text);
  }
}

export async function optionsOf({ command, texts }: TypedLine): Promise<RawOptions> {
  const options: Record<string, OptionValue> = {};
  for (const [name, text] of texts) options[name] = await typedValue(name, command.options[name] as Option, text);
  return options;
}
