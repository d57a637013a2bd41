import { sum } from '../../../../dice/dice.js';
import { meanOf } from '../../../../dice/distribution.js';
import { bold } from '../../../../text/marks.js';
import { type Maybe, present } from '../../../../text/maybe.js';
import { percent } from '../../../../text/words.js';
import { sentence, shownDc, shownSave } from '../block/wording.js';
import { type Worked, workedOut } from '../block/working-out.js';
import type { D20Scene } from '../caster.js';
import type { Aimed } from './aim.js';
import { isHarmless, marksOf } from './bearing.js';
import { type CastingReaches, type Chances, damageDistribution, Reckoning } from './chances.js';
import type { Landing } from './stored.js';

// E11: what /odds adds about a spell's effect.

const rounded = (n: number): string => String(Number(n.toFixed(2)));

function expected({ shots, heals }: Worked, feats: readonly string[]): Maybe<string> {
  if (heals) return `Expect ${rounded(meanOf(damageDistribution({ formula: heals }, feats)))} healing.`;
  const means = shots.flat().map((roll) => meanOf(damageDistribution(roll, feats)));
  return means.length > 0 && `Expect ${rounded(sum(means))} damage, before any save or defence.`;
}

function shownChances(chances: Chances | undefined): string {
  if (!chances) return 'has no such save';
  const { affected, damage, drops } = chances;
  const harm = damage > 0 ? [`expect ${rounded(damage)} damage`, drops !== undefined && `drops ${percent(drops)}`] : [];
  return present([`affected ${percent(affected)}`, ...harm]).join(', ');
}

function* targetLines(scene: D20Scene, landing: Landing, spell: Worked, reaches?: CastingReaches): Generator<string> {
  const reckoning = new Reckoning(scene, landing, spell, reaches);
  for (const mark of marksOf(scene, landing, spell).marks) {
    const { target, name } = mark;
    if (!target || (target.id === scene.caster.id && isHarmless(spell))) continue;
    yield `${name}: ${shownChances(reckoning.chancesOf(target, mark))}.`;
  }
}

/** All of it is for the spell as it stands once it is cast, before any picks. Targets' chances are the GMs' alone. */
export function* landingOdds(scene: D20Scene, aimed: Aimed, reaches?: CastingReaches): Generator<string> {
  const { landing } = aimed;
  if (!landing) return yield `Save ${shownDc(aimed)}.`;
  const spell = workedOut(landing.block, landing.casterLevel, landing.shaping);
  const numbers = present([
    !isHarmless(spell) && sentence(shownSave(spell, landing) || ''),
    expected(spell, landing.shaping.feats),
  ]);
  if (numbers.length) yield `${bold('If it is cast')}: ${numbers.join(' ')}`;
  if (scene.occasion.gm) yield* targetLines(scene, landing, spell, reaches);
}
