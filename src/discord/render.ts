import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIInteractionResponseCallbackData,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  type MessageFlags,
  TextInputStyle,
} from 'discord.js';
import { MOST_SUGGESTIONS } from '../table/lookup/suggestions.js';
import { LONGEST_SUGGESTION, type Suggestion } from '../table/pipeline/command.js';
import type { Answer, Attachment } from '../table/pipeline/reply.js';
import { MARKS, unmarked } from '../text/marks.js';
import { clipped } from '../text/words.js';

const MOST = { content: 2000, label: 80, title: 45, choice: LONGEST_SUGGESTION, buttonsInRow: 5 };
const BREAK = '\u200B';
const USER = new RegExp(`${MARKS.user}(\\d+)${MARKS.user}`, 'g');
const ROLE = new RegExp(`${MARKS.role}(\\d+)${MARKS.role}`, 'g');
/** A line with none of these, and no odd start, needs only its bold. Most are such. */
const NOTABLE = /[\uFDD1-\uFDD4\\*_~|`[\]@</\n\r\u2028\u2029]|^[#>\d-]/;
const MOMENT = new RegExp(`${MARKS.moment}(\\S+) (\\S+) UTC${MARKS.moment}`, 'g');

/** No @everyone and no mention, even if pings were allowed. No link either: an invite needs no https:// to be one. */
const defused = (text: string): string =>
  text.replace(/@(?=\S)|:(?=\/\/)|<(?=\S)|(?<=\w)(?=\.[a-z]{2,24}[/\\])/gi, `$&${BREAK}`);

const escaped = (text: string): string => defused(text).replace(/[\\*_~|`[\]]/g, '\\$&');

/** A line as Discord's Markdown. Only our own marks become formatting. */
function markdown(line: string): string {
  if (!NOTABLE.test(line)) return line.replaceAll(MARKS.bold, '**');
  return line
    .split(MARKS.code)
    .map((part, at) => (at % 2 ? `\`${defused(unmarked(part)).replaceAll('`', 'ˋ')}\`` : escaped(part)))
    .join('')
    .replaceAll(MARKS.bold, '**')
    .replace(USER, '<@$1>')
    .replace(ROLE, '<@&$1>')
    .replace(MOMENT, (_, day, time) => `<t:${Date.parse(`${day}T${time}Z`) / 1000}:R>`)
    .replace(/^(?:#{1,3} |-#? |>)/gm, '\\$&')
    .replace(/^(\d+)\. /gm, '$1\\. ');
}

/** What fits in one message: the outcome from the top, the gauges from the bottom, and the whole of it as a file. */
function fitted(lines: readonly string[], most: number): { content: string; whole?: Attachment } {
  const all = lines.map(markdown);
  const content = all.join('\n');
  if (content.length <= most) return { content };
  const gap = '… the rest is in the attached file.';
  const tail = all
    .slice(1)
    .slice(-2)
    .filter((line) => line.length < 300);
  let room = most - [gap, ...tail].join('\n').length;
  // Escaping can double a line.
  const opening = Math.min(600, Math.floor(room / 2) - 2);
  const over = all.findIndex((line) => {
    room -= line.length + 1;
    return room < 0;
  });
  const head = over
    ? all.slice(0, Math.min(over, all.length - tail.length))
    : [markdown(clipped(unmarked(lines[0] ?? ''), opening))];
  const whole = { name: 'whole-reply.txt', data: Buffer.from(unmarked(lines.join('\n'))) };
  return { content: [...head, gap, ...tail].join('\n'), whole };
}

export interface Message {
  content: string;
  components: APIActionRowComponent<APIButtonComponent>[];
  files: { attachment: Buffer; name: string; description?: string }[];
  allowedMentions: { parse: []; users?: string[] };
}

export function messageOf(answer: Answer): Message {
  const { ping } = answer;
  const last = ping ? `\n${markdown(ping.line)}` : '';
  const { content, whole } = fitted(answer.lines, MOST.content - last.length);
  const buttons = answer.buttons.map(
    ({ label, id, danger }): APIButtonComponent => ({
      type: ComponentType.Button,
      style: danger ? ButtonStyle.Danger : ButtonStyle.Secondary,
      label: clipped(label, MOST.label),
      custom_id: id,
    }),
  );
  const components: Message['components'] = [];
  while (buttons.length)
    components.push({ type: ComponentType.ActionRow, components: buttons.splice(0, MOST.buttonsInRow) });
  const files = [...answer.files, ...(whole ? [whole] : [])].map(({ data, ...file }) => ({
    attachment: data,
    ...file,
  }));
  const users = ping?.userIds.length ? { users: ping.userIds } : {};
  return { content: content + last, components, files, allowedMentions: { parse: [], ...users } };
}

/** A message without files, as Discord's API takes it. */
export const bodyOf = (
  { content, components, allowedMentions }: Message,
  flags?: MessageFlags,
): APIInteractionResponseCallbackData => ({
  flags,
  content,
  components,
  allowed_mentions: allowedMentions,
});

export function modalOf(title: string, form: NonNullable<Answer['form']>): APIModalInteractionResponseCallbackData {
  return {
    custom_id: form.id,
    title: clipped(title, MOST.title),
    components: form.fields.map(({ name, label, value, most, long, optional }) => ({
      type: ComponentType.Label,
      label,
      component: {
        type: ComponentType.TextInput,
        custom_id: name,
        style: long ? TextInputStyle.Paragraph : TextInputStyle.Short,
        // Discord may count an emoji as two; the exact limit is checked when the form comes back.
        max_length: Math.max(most, value.length),
        ...(value && { value }),
        ...(optional && { required: false }),
      },
    })),
  };
}

export function choicesOf(suggestions: readonly Suggestion[]): { name: string; value: string }[] {
  const choices = new Map<string, string>();
  for (const { value, label = value, about } of suggestions) {
    if (choices.size === MOST_SUGGESTIONS) break;
    if (choices.has(value) || [...value].length > MOST.choice) continue;
    const room = MOST.choice - label.length - 3;
    choices.set(value, about && room > 10 ? `${label} ‹${clipped(about, room)}›` : clipped(label, MOST.choice));
  }
  return [...choices].map(([value, name]) => ({ name, value }));
}
