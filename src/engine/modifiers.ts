import { sum } from '../dice/dice.js';

/**
 * What a check is. A modifier names the selectors that it reaches, and a check has every one that fits: a Fortitude
 * save is `save` and `fort`. `any` reaches them all.
 */
export type Selector = 'any' | 'casting' | 'concentration' | 'skill' | 'attack' | 'init' | 'save' | Save;

export type Save = 'fort' | 'ref' | 'will';

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];
export const CASTING_ABILITIES = ['int', 'wis', 'cha'] as const;

/** The SRD's types, and two of ours that keep the degrees of a condition from stacking. */
export const BONUS_TYPES = [
  'untyped',
  'alchemical',
  'circumstance',
  'competence',
  'deflection',
  'dodge',
  'enhancement',
  'insight',
  'luck',
  'morale',
  'profane',
  'resistance',
  'sacred',
  'size',
  'fear',
  'fatigue',
] as const;
export type BonusType = (typeof BONUS_TYPES)[number];

/** `base` is the roller's own bonus. */
export type ModifierType = BonusType | 'base';

/** The kinds that add up however many there are. */
const STACKING: readonly ModifierType[] = ['base', 'untyped', 'circumstance', 'dodge'];

export interface Modifier {
  amount: number;
  /** What it is for, as the reply shows it. The roller's own bonus mostly goes unnamed. */
  name?: string;
  type: ModifierType;
  /** It tells how the roller fares, as a penalty for wounds does, which not every reader may know. */
  personal?: boolean;
  /** It comes from something that the readers may not know of. */
  hidden?: boolean;
}

/** The roller's own bonus, from the sheet. */
export const base = (amount: number, name?: string): Modifier => ({ amount, name, type: 'base' });

export const plus = (amount: number, name: string, type: ModifierType = 'untyped'): Modifier => ({
  amount,
  name,
  type,
});

/** The `modifier` option of a command. */
export const modifierOption = ({ modifier = 0 }: { modifier?: number }): Modifier => plus(modifier, 'modifier');

/** Of several bonuses of one type only the best counts, and of several penalties only the worst. */
export function stacked(modifiers: readonly Modifier[]): Modifier[] {
  const outdoes = (rival: Modifier, one: Modifier, isEarlier: boolean): boolean => {
    if (rival.type !== one.type || Math.sign(rival.amount) !== Math.sign(one.amount)) return false;
    return Math.abs(rival.amount) > Math.abs(one.amount) || (isEarlier && rival.amount === one.amount);
  };
  return modifiers.filter(
    (one, at) => STACKING.includes(one.type) || !modifiers.some((rival, place) => outdoes(rival, one, place < at)),
  );
}

/** The same total, with some modifiers counted into the first, where they go unnamed. */
function folded([first, ...others]: readonly Modifier[], isFolded: (modifier: Modifier) => boolean): Modifier[] {
  if (!first) return [];
  const amount = first.amount + totalOf(others.filter(isFolded));
  return [{ ...first, amount }, ...others.filter((modifier) => !isFolded(modifier))];
}

export const impersonal = (modifiers: readonly Modifier[]): Modifier[] =>
  folded(modifiers, ({ personal = false }) => personal);

export const withHiddenUnnamed = (modifiers: readonly Modifier[]): Modifier[] =>
  folded(modifiers, ({ hidden = false }) => hidden);

export const totalOf = (modifiers: readonly Modifier[]): number => sum(modifiers.map(({ amount }) => amount));

/** " + 8 + 3 node - 4 defensive". Named modifiers of 0 are left out. */
export function shownModifiers(modifiers: readonly Modifier[]): string {
  return modifiers
    .filter(({ amount, name }) => amount !== 0 || !name)
    .map(({ amount, name }) => ` ${amount < 0 ? '-' : '+'} ${Math.abs(amount)}${name ? ` ${name}` : ''}`)
    .join('');
}
