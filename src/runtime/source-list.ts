import { byPriority } from '../machines/sources';
import type { Source } from '../machines/types';
import type { StatusSource } from '../ports/pet';
import { differs } from './differs';

function publicSource({ source, status, variant, label = variant?.label, progress }: Source): StatusSource {
  return Object.freeze({
    source,
    status,
    ...(variant && { variant: variant.name }),
    ...(label !== undefined && { label }),
    progress,
  });
}

/** The list for `getSources`. It is `before` itself when nothing in it has changed. */
export function listSources(held: readonly Source[], before?: readonly StatusSource[]): readonly StatusSource[] {
  const list = byPriority(held).map(publicSource);
  const same = before?.length === list.length && !list.some((entry, i) => differs(entry, before[i] as StatusSource));
  return same ? before : Object.freeze(list);
}
