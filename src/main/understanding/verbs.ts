/** What she wants done with a kind of thing. `outside` is what needs the outside world: to pay, book, order or ring. */
export const VERBS = ['add', 'read', 'change', 'remove', 'outside'] as const
export type Verb = (typeof VERBS)[number]
