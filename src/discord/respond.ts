import {
  type AutocompleteInteraction,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  DiscordAPIError,
  InteractionResponseType,
  MessageFlags,
  type ModalSubmitInteraction,
  RESTJSONErrorCodes,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Host } from '../table/pipeline/host.js';
import { type Answer, notice } from '../table/pipeline/reply.js';
import type { Visit } from '../table/pipeline/visit.js';
import { callBack } from './callbacks.js';
import type { MetChannels } from './channels.js';
import type { DiscordClock } from './clock.js';
import { fieldsOf, optionsOf, plainOptions, typedCommand } from './options.js';
import { bodyOf, choicesOf, messageOf, modalOf } from './render.js';
import { visitOf } from './visit.js';

type Request = ChatInputCommandInteraction | ButtonInteraction | ModalSubmitInteraction;

export type Outcome = 'answered' | 'late' | 'undelivered';

/** Discord wants a first response within three seconds of the interaction's making. */
export const DEADLINE_MS = 3000;
/** Deferring costs a second call and is rate limited, so it waits until the work is plainly slow. */
const DEFER_AFTER_MS = 1500;

/** More than this might not be uploaded within the deadline, on a slow line. */
const DEFER_ABOVE_BYTES = 200_000;

/** What answering needs. */
export interface Desk {
  host: Host;
  met: MetChannels;
  clock: DiscordClock;
  log: Logger;
  slackMs?: number;
}

const isHeavy = ({ files }: Answer): boolean =>
  files.reduce((bytes, { data }) => bytes + data.length, 0) > DEFER_ABOVE_BYTES;

/** Another delivery, or an earlier try whose response was lost, has answered already. */
const wasAnswered = (error: unknown): boolean =>
  error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;

const flagsOf = (isPrivate: boolean) => (isPrivate ? MessageFlags.Ephemeral : undefined);

function sendable(interaction: Request, answer: Answer): Answer {
  const large = answer.files.find((file) => file.data.length > interaction.attachmentSizeLimit);
  return large
    ? notice(`${large.name} is larger than Discord lets this server receive. Ask for less at a time.`)
    : answer;
}

/** Nearly every answer comes here, and `interaction.reply` would take it apart and build it again. */
async function reply(interaction: Request, answer: Answer): Promise<void> {
  const message = messageOf(answer);
  const flags = flagsOf(answer.private);
  if (message.files.length) return void (await interaction.reply({ ...message, flags }));
  await callBack(interaction, { type: InteractionResponseType.ChannelMessageWithSource, data: bodyOf(message, flags) });
  interaction.replied = true;
}

async function answerAtOnce(interaction: Request, answer: Answer): Promise<void> {
  if (answer.form && !interaction.isModalSubmit())
    await interaction.showModal(modalOf(answer.lines[0] ?? '', answer.form));
  else if (answer.replaces && interaction.isButton())
    await interaction.update({ ...messageOf(answer), attachments: [] });
  else await reply(interaction, answer);
}

/**
 * A defer has fixed who sees the first message, and filling it in pings nobody. If that will not do, the answer follows
 * it and it is removed.
 */
async function answerLate(interaction: Request, late: Answer, deferredPrivately: boolean): Promise<void> {
  const answer = late.form ? notice('That took too long for Discord to open a form. Press the button again.') : late;
  if (answer.private === deferredPrivately && !answer.ping?.userIds.length)
    return void (await interaction.editReply(messageOf(answer)));
  await interaction.editReply(messageOf(notice(answer.private ? 'Answered in private.' : 'Answered in the channel.')));
  await interaction.followUp({ ...messageOf(answer), flags: flagsOf(answer.private) });
  // The answer is out, so a placeholder left behind is only untidy.
  await interaction.deleteReply().catch(() => undefined);
}

/**
 * Sends an answer that tells of an entry. A player who has waited past the deadline is about to try again, so the entry
 * is noted as missed by then, without waiting for a slow request to give up.
 */
async function deliver(
  host: Host,
  visit: Visit,
  entry: number,
  sending: Promise<boolean>,
  spareMs: number,
): Promise<boolean> {
  const arrivedInTime = await new Promise<boolean>((resolve, reject) => {
    const timer = setTimeout(resolve, DEADLINE_MS + spareMs, false).unref();
    sending.then(resolve, reject).finally(() => clearTimeout(timer));
  });
  if (!arrivedInTime) await host.undelivered(visit, entry);
  host.delivered(visit, entry);
  if (arrivedInTime) return true;
  const arrived = await sending;
  if (arrived) await host.undelivered(visit, entry, true);
  return arrived;
}

/** Sends an answer's private follow-up. The action is answered by now, so this failing must not mark it as missed. */
async function whisper(interaction: Request, answer: Answer, log: Logger): Promise<void> {
  if (!answer.whisper || !interaction.replied) return;
  await interaction
    .followUp({ ...messageOf(answer.whisper), flags: MessageFlags.Ephemeral })
    .catch((err) => log.warn({ err, interaction: interaction.id }, 'Discord did not take a private follow-up'));
}

/** Answers a command, a button or a form. */
export async function respond({ host, met, clock, log, slackMs = 0 }: Desk, interaction: Request): Promise<Outcome> {
  const spareMs = Math.min(slackMs, Math.max(0, -clock.ageOf(interaction)));
  let deferral: Promise<boolean> | undefined;
  let acknowledged = false;
  const visit = visitOf(interaction, met, () => acknowledged || clock.ageOf(interaction) < DEADLINE_MS);
  const typed = interaction.isChatInputCommand() ? typedCommand(interaction) : undefined;
  const id = interaction.isChatInputCommand() ? '' : interaction.customId;
  let defersPrivately = host.isUsuallyPrivate(typed ? { command: typed.name } : { id });

  const defer = async (): Promise<boolean> => {
    acknowledged = await interaction.deferReply({ flags: flagsOf(defersPrivately) }).then(() => true, wasAnswered);
    return acknowledged;
  };
  const timer = setTimeout(
    () => {
      if (visit.isLive()) deferral = defer();
    },
    // Node has a list for each length of wait, so few lengths are cheaper. It keeps the list only of an unref'd timer.
    DEFER_AFTER_MS + spareMs - 100 * Math.floor(Math.max(0, clock.ageOf(interaction)) / 100),
  ).unref();
  const timely = await (typed
    ? host.run(visit, typed.name, () => optionsOf(typed.given))
    : host.press(visit, id, interaction.isModalSubmit() ? fieldsOf(interaction) : {}));
  clearTimeout(timer);
  // A defer that landed after the work was given up has left a placeholder to fill.
  const answer = timely ?? ((await deferral) && notice('That took too long. Nothing was changed or paid; try again.'));
  if (!answer) {
    log.warn(
      { interaction: interaction.id, ageMs: clock.ageOf(interaction) },
      'Dropped an interaction past its deadline',
    );
    return 'late';
  }

  const send = async (): Promise<boolean> => {
    const shown = sendable(interaction, answer);
    if (!deferral && isHeavy(shown)) {
      defersPrivately = shown.private;
      deferral = defer();
    }
    try {
      // With no defer to wait for, the reply is dispatched before `deliver` sets its timer.
      if (deferral && (await deferral)) {
        // If the defer's own response was lost, discord.js does not know that it landed.
        interaction.deferred = true;
        await answerLate(interaction, shown, defersPrivately);
      } else await answerAtOnce(interaction, shown);
      return true;
    } catch (error) {
      if (wasAnswered(error)) return true;
      log.warn({ err: error, interaction: interaction.id, entry: answer.entry }, 'Discord did not take a reply');
      return false;
    }
  };
  if (!(await (answer.entry ? deliver(host, visit, answer.entry, send(), spareMs) : send()))) return 'undelivered';
  await whisper(interaction, answer, log);
  return 'answered';
}

export async function autocomplete({ host, met, clock }: Desk, interaction: AutocompleteInteraction): Promise<Outcome> {
  const { name, given } = typedCommand(interaction);
  const visit = visitOf(interaction, met, () => clock.ageOf(interaction) < DEADLINE_MS);
  const suggestions = await host.suggest(visit, name, interaction.options.getFocused(true).name, plainOptions(given));
  if (!visit.isLive()) return 'late';
  await callBack(interaction, {
    type: InteractionResponseType.ApplicationCommandAutocompleteResult,
    data: { choices: choicesOf(suggestions) },
  });
  return 'answered';
}
