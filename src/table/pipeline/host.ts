import { randomInt } from 'node:crypto';
import { RateLimit } from '../../runtime/rate-limit.js';
import type { Ledger } from '../../store/ledger.js';
import { ErasureInDoubt, type Store, Unavailable } from '../../store/store.js';
import { code } from '../../text/marks.js';
import { present } from '../../text/maybe.js';
import { Refusal, refuse } from '../../text/refusal.js';
import { counted } from '../../text/words.js';
import { answerOf, type UnfinishedAnswer } from './answering.js';
import { type Pressed, readId, storedPress } from './buttons.js';
import {
  type Catalogue,
  type Command,
  commandsOf,
  fieldOptions,
  LONGEST_SUGGESTION,
  type RawOptions,
  type Suggestion,
  withoutNotes,
} from './command.js';
import { answerRefusal, dispatch } from './dispatch.js';
import { replay } from './replay.js';
import { type Answer, notice } from './reply.js';
import { firstLookups, Table } from './table.js';
import type { Visit } from './visit.js';

export interface HostOptions {
  commandsPerMinute: number;
  /** Told of every error that is not a refusal. */
  onError(error: unknown, visit: Visit): void;
  /** Rolls one die. */
  random?(sides: number): number;
  /** The time, in milliseconds, from which reminders fall due. */
  now?(): number;
}

/** Direct messages read from a server that never has any data. */
const NO_SERVER = 'direct';
/** Autocomplete fires at each keystroke, so it has an allowance of its own. */
const KEYSTROKES_PER_COMMAND = 10;

const APOLOGIES = {
  nothing: 'Something went wrong on the bot’s side. Nothing was changed or paid, so it is safe to try again.',
  unavailable: 'The bot cannot reach its records just now. Nothing was changed or paid; try again in a minute.',
  unknown: `The bot lost touch with its records. In a minute, see in ${code('/history')} whether this counted before you try again.`,
  erasure: 'The bot lost touch with its records, and cannot tell whether they were erased. In a minute, ask again.',
};

/** What a front end talks to: requests in, answers out. An answer of undefined means that it is too late for one. */
export class Host {
  private readonly commands: Map<string, Command>;
  private readonly actions: RateLimit;
  private readonly keystrokes: RateLimit;

  constructor(
    readonly catalogue: Catalogue,
    private readonly store: Store,
    private readonly options: HostOptions,
  ) {
    this.commands = new Map(
      [...commandsOf(catalogue.slash), ...catalogue.buttons].map((command) => [command.name, command]),
    );
    this.actions = new RateLimit(options.commandsPerMinute);
    this.keystrokes = new RateLimit(options.commandsPerMinute * KEYSTROKES_PER_COMMAND);
  }

  /** Whether a command or a button will most likely answer privately: a front end that defers must guess. */
  isUsuallyPrivate(request: { command: string } | { id: string }): boolean {
    const command = this.commands.get('command' in request ? request.command : (request.id.split('|')[1] ?? ''));
    return Boolean(command?.readOnly || command?.usuallyPrivate);
  }

  /** `options` is called only for a request that is within the rate limit, since it may download a file. */
  run(visit: Visit, name: string, options: () => RawOptions | Promise<RawOptions>): Promise<Answer | undefined> {
    return this.answering(visit, async () => {
      const command = this.commandNamed(name, visit);
      const raw = await options();
      return this.atTable(visit, !command.readOnly, (table) => dispatch(table, this.catalogue, command, raw));
    });
  }

  /** A button, or a form with its fields. */
  press(visit: Visit, id: string, fields: Readonly<Record<string, string>> = {}): Promise<Answer | undefined> {
    return this.answering(visit, async () => {
      const read = readId(id);
      const run = (table: Table, press: Pressed) => {
        const command = this.commandNamed(press.command, visit);
        return dispatch(table, this.catalogue, command, { ...press.options, ...fieldOptions(command, fields) }, press);
      };
      if (typeof read !== 'string') {
        return this.atTable(visit, !this.commandNamed(read.command, visit).readOnly, (table) => run(table, read));
      }
      return this.atTable(visit, true, async (table) => {
        const press = await storedPress(table, read);
        // Other buttons expire when their caster's revision changes.
        if (press.once) table.ledger.write('pending', read, null);
        return run(table, press);
      });
    });
  }

  async suggest(visit: Visit, name: string, focused: string, options: RawOptions): Promise<Suggestion[]> {
    const command = this.commands.get(name);
    const suggest = command?.options[focused]?.suggest;
    const typed = withoutNotes(String(options[focused] ?? ''));
    if (!suggest || [...typed].length > LONGEST_SUGGESTION || this.keystrokes.wait(visit.user.id)) return [];
    const job = async (ledger: Ledger): Promise<Suggestion[]> => {
      const table = await this.open(ledger, visit);
      return command.access && !table.gm ? [] : suggest(table, typed, options);
    };
    try {
      return await this.store.read(visit.guildId ?? NO_SERVER, job, () => firstLookups(visit));
    } catch (error) {
      if (!(error instanceof Refusal)) this.options.onError(error, visit);
      return [];
    }
  }

  /**
   * Records the entry whose answer was not delivered, so that the player's next action shows it instead of paying
   * again. With `arrived`, takes that back.
   */
  async undelivered(visit: Visit, entry: number, arrived = false): Promise<void> {
    const guildId = visit.guildId ?? NO_SERVER;
    try {
      await this.store.write(guildId, async (ledger) => {
        const player = await ledger.first('player', { userId: visit.user.id });
        if (!player || (arrived && player.missed !== entry)) return;
        ledger.write('player', player.id, { ...player, missed: arrived ? null : entry });
      });
    } catch (error) {
      this.store.doubt(guildId, visit.id);
      throw error;
    }
  }

  /** A front end must say so once an answer with an `entry` is out, or a repeat after a restart is asked about. */
  delivered(visit: Visit, entry: number): void {
    this.store.answered(visit.guildId ?? NO_SERVER, entry);
  }

  /** Whether an action would get the database's lock just now. */
  canRecord(): Promise<boolean> {
    return this.store.write(NO_SERVER, async () => true).catch(() => false);
  }

  private commandNamed(name: string, visit: Visit): Command {
    const command =
      this.commands.get(name) ??
      refuse(`There is no ${code(`/${name}`)} any more. ${code('/help')} lists the commands.`);
    if (!visit.guildId && !command.anywhere) {
      refuse(`Casters live in a server, not in direct messages. Type ${code(`/${name}`)} in your game’s channel.`);
    }
    return command;
  }

  private open(ledger: Ledger, visit: Visit): Promise<Table> {
    const { random = (sides: number) => randomInt(1, sides + 1), now = Date.now } = this.options;
    return Table.open(ledger, visit, random, now());
  }

  private atTable(
    visit: Visit,
    writes: boolean,
    work: (table: Table) => Promise<UnfinishedAnswer>,
  ): Promise<UnfinishedAnswer | undefined> {
    const job = async (ledger: Ledger): Promise<UnfinishedAnswer | undefined> => {
      if (!visit.isLive()) return undefined;
      try {
        return await work(await this.open(ledger, visit));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        ledger.discard();
        return answerRefusal(await this.open(ledger, visit), error, writes);
      }
    };
    return this.store[writes ? 'write' : 'read'](visit.guildId ?? NO_SERVER, job, () => firstLookups(visit));
  }

  private async answering(
    visit: Visit,
    work: () => Promise<UnfinishedAnswer | undefined>,
  ): Promise<Answer | undefined> {
    const wait = this.actions.wait(visit.user.id);
    if (wait)
      return notice(
        `That is more than ${this.actions.perMinute} commands in a minute. Try again in ${counted(wait, 'second')}.`,
      );
    try {
      const answer = await work();
      if (answer?.told) await this.forgetNotice(visit, answer.told);
      const finished = await answer?.later?.((job) => this.store.read(visit.guildId ?? NO_SERVER, job));
      return answer && finished ? { ...answer, lines: present(finished.lines), files: finished.files ?? [] } : answer;
    } catch (error) {
      return error instanceof Refusal ? { ...notice(error.message), refused: true } : this.recover(visit, error);
    }
  }

  /** A job of its own, since a command that only looks can store nothing. If it fails, the notice is merely told again. */
  private async forgetNotice(visit: Visit, told: string): Promise<void> {
    await this.store
      .write(visit.guildId ?? NO_SERVER, async (ledger) => {
        const player = await ledger.first('player', { userId: visit.user.id });
        if (player?.notice === told) ledger.write('player', player.id, { ...player, notice: null });
      })
      .catch((error) => this.options.onError(error, visit));
  }

  private async recover(visit: Visit, error: unknown): Promise<Answer> {
    const fate = await this.fateAfter(visit, error);
    if (typeof fate === 'object') return fate;
    this.options.onError(error, visit);
    return notice(APOLOGIES[fate]);
  }

  private async fateAfter(visit: Visit, error: unknown): Promise<Answer | keyof typeof APOLOGIES> {
    if (error instanceof Unavailable) return 'unavailable';
    return error instanceof ErasureInDoubt ? 'erasure' : this.fateOf(visit).catch(() => 'unknown' as const);
  }

  /**
   * After an error, the database says whether the action counted: it may be a repeat, or a commit whose answer was lost.
   * Asking as a writer waits for a commit that is still under way.
   */
  private fateOf(visit: Visit): Promise<Answer | 'nothing'> {
    return this.store.write(visit.guildId ?? NO_SERVER, async (ledger) => {
      const entry = await ledger.entry({ interactionId: visit.id });
      if (!entry) return 'nothing';
      const table = await this.open(ledger, visit);
      return answerOf(table, await replay(table, entry), false, entry.number);
    });
  }
}
