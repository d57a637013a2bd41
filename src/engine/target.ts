import type { Check } from './check.js';
import type { Defences } from './defences.js';
import type { Ability, Modifier, Save } from './modifiers.js';

export interface HitPoints {
  /** Can be below 0. */
  left: number;
  full: number;
}

/** All that players are told of how one of the GM's fares. */
export function healthOf({ left, full }: HitPoints): 'unhurt' | 'hurt' | 'bloodied' | 'down' {
  if (left <= 0) return 'down';
  if (left <= full / 2) return 'bloodied';
  return left < full ? 'hurt' : 'unhurt';
}

/** All that a rule may ask of someone whom it is aimed at, whichever system their sheet is of. */
export interface Target {
  name: string;
  /** Their record's id. */
  id: string;
  placeId: string | null;
  /** One of the GM's. */
  npc: boolean;
  playerId: string | null;
  /** The readers of the reply may know their numbers. */
  followed: boolean;
  /** Their saving throw with all that modifies it, if their sheet has that one. */
  save(save: Save, situation?: readonly Modifier[]): Check | undefined;
  defences(): Defences;
  /** Nothing, if theirs are not kept. */
  hitPoints(): HitPoints | undefined;
  /** Heals, or with a negative number wounds. */
  changeHitPoints(by: number): void;
  /** A copy to take shown numbers from: a player's character is without the effects that the readers may not know. */
  asKnown(): Target;
}

/** The `onlyFor` of a fact that tells the numbers of a target who is not followed. */
export const ownerOfSecrets = ({ npc, id }: Pick<Target, 'npc' | 'id'>): string | null => (npc ? null : id);

export const SAVE_NAMES: Readonly<Record<Save, string>> = { fort: 'Fortitude', ref: 'Reflex', will: 'Will' };
export const SAVE_ABILITIES: Readonly<Record<Save, Ability>> = { fort: 'con', ref: 'dex', will: 'wis' };
