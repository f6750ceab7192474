/** Works each value out once. Keep it only for one piece of work, since it never forgets. */
export function memoised<Key, Value>(valueOf: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>()
  return (key) => {
    if (!known.has(key)) known.set(key, valueOf(key))
    return known.get(key) as Value
  }
}
