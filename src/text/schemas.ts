import { z } from 'zod';
import { LIMITS } from './limits.js';
import { cleanText } from './names.js';

// The pieces of the schemas that check stored and imported JSON.
export const sheetNumber = z.int().min(LIMITS.lowestNumber).max(LIMITS.highestNumber);
export const amount = z.int().min(0).max(1e9);

const text = (most: number) =>
  z
    .string()
    .overwrite(cleanText)
    .refine((value) => value !== '' && [...value].length <= most, `must have 1 to ${most} characters`);

export const nameText = text(LIMITS.name);
export const descriptionText = text(LIMITS.description);
export const recordId = z.string().regex(/^[\w.:-]{1,80}$/);

/** For checking a file. Only its first fault is told, and gathering a hundred thousand would take seconds. */
export const TO_FIRST_FAULT: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };
