/** Whether any field of either object is not identical in the other. A field that is left out counts as undefined. */
export function differs<T extends object>(a: T, b: T): boolean {
  for (const key in a) if (a[key] !== b[key]) return true;
  for (const key in b) if (a[key] !== b[key]) return true;
  return false;
}
