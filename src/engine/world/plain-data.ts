// Records are JSON, and every action copies and compares several. Node's own ways of doing that take ten times as long.

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

export function copyOf<T>(value: T): T {
  if (Array.isArray(value)) return value.map(copyOf) as T;
  if (!isObject(value)) return value;
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) if (isObject(copy[key])) copy[key] = copyOf(copy[key]);
  return copy as T;
}

/** The same as a spread with more fields after it, for which Node 20 makes a new shape each time and slows all its readers. */
export const extended = <T extends object, More extends object>(record: T, more: More): T & More =>
  Object.assign({}, record, more);

export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isObject(one) || !isObject(other)) return false;
  const keys = Object.keys(one);
  if (Array.isArray(one) !== Array.isArray(other) || keys.length !== Object.keys(other).length) return false;
  for (const key of keys)
    if (!isSame(one[key], other[key]) || (one[key] === undefined && !(key in other))) return false;
  return true;
}
