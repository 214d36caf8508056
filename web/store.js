// What survives a reload. A tab keeps its own game, and a new tab starts from the last one that was played.

/** A browser may refuse storage, or have no room. @template T @param {() => T} work @returns {T | null} */
function orNull(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

/** @param {string} name */
export function recall(name) {
  return orNull(() => sessionStorage.getItem(`tj-${name}`) ?? localStorage.getItem(`tj-${name}`));
}

/** Returns whether it was kept. @param {string} name @param {string} value @param {boolean} isForAllTabs */
export function keep(name, value, isForAllTabs = true) {
  if (isForAllTabs) orNull(() => localStorage.setItem(`tj-${name}`, value));
  return orNull(() => sessionStorage.setItem(`tj-${name}`, value)) !== null;
}
