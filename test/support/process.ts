import { onTestFinished } from 'vitest';
import { CATALOGUE } from '../../commands/index.js';
import { Store } from '../../src/store/store.js';
import { SYSTEMS } from '../../src/systems/index.js';
import { Host } from '../../src/table/pipeline/host.js';
import { Seats } from '../../src/terminal/seat.js';

export const ANN = { id: '555000111222', name: 'Annika' };

/** One process's store and host, with no front end: a reply is delivered only if the test says so. */
export async function processOn(url) {
  const store = await Store.open(url, SYSTEMS);
  onTestFinished(() => store.close());
  const host = new Host(CATALOGUE, store, { commandsPerMinute: 0, onError() {} });
  const visit = (more) => ({ ...new Seats().visit(), user: ANN, manager: true, ...more });
  const answered = (asked, answer) => ({
    ...answer,
    asked,
    text: answer.lines.join('\n'),
    deliver: () => host.delivered(asked, answer.entry),
  });
  return {
    store,
    host,
    async run(command, options = {}, asked = visit()) {
      return answered(asked, await host.run(asked, command, () => options));
    },
    /** Presses an answer's last button. */
    async press({ buttons }, more = {}) {
      const asked = visit(more);
      return answered(asked, await host.press(asked, buttons.at(-1).id));
    },
  };
}
