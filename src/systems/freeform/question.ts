import type { Action } from '../../engine/action.js';
import { base, modifierOption } from '../../engine/modifiers.js';
import { present } from '../../text/maybe.js';
import type { Offer } from '../../text/offers.js';
import { type Contest, rollContest, type SaveInFull, savesInFull } from './contest.js';
import { type OpposedRequest, oppositionTo, RESISTANCE_PHRASES } from './resistance.js';
import { demandSchool, type FreeformCaster } from './sheet.js';

// F3: the yes/no questions of scrying.

export interface Asked {
  kind: 'asked';
  question: string | undefined;
  target: string | undefined;
  contest: Contest;
}

/** The button under a scrying spell. Whoever resisted the spell resists its questions in the same way. */
export function questionOffer({ target, phrases }: OpposedRequest): Offer {
  const { resist, save, willing, countered = 0 } = phrases;
  const repeated = present([
    typeof resist === 'number' && `resist ${resist}`,
    save && `save ${save}`,
    willing && 'willing',
    countered > 0 && !willing && `countered ${countered}`,
  ]);
  return { label: 'Ask a question', verb: 'question', options: { target, with: repeated.join(', ') || undefined } };
}

export const question: Action<FreeformCaster, Asked | SaveInFull, typeof RESISTANCE_PHRASES> = {
  checkAbout: 'scrying: one yes/no question, in the spell option',
  takes: ['spell', 'target', 'dc', 'modifier'],
  phrases: RESISTANCE_PHRASES,
  // Any freeform caster may hold a counterspell on the target.
  needs: 'system',
  run(scene, request) {
    demandSchool(scene.caster, 'scrying');
    const check = scene.check({
      name: 'Scrying',
      // It is a bare level check: no skill, and no casting, so the place's rating does not reach it.
      selectors: [],
      own: [base(scene.caster.sheet.level, 'level')],
      situation: [modifierOption(request)],
    });
    const opposition = oppositionTo(scene, 'scrying', request, 'question');
    const contest = rollContest(scene.dice, { check, dc: request.dc, opposition });
    return {
      facts: [{ kind: 'asked', question: request.spell, target: request.target, contest }, ...savesInFull(contest)],
    };
  },
};
