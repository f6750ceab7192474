import { TASK_CUES } from '../language/task-cues.ts'
import { plain } from '../language/text.ts'

export const MOST_CHOICES = 3

/** Labels for buttons, numbered where two would otherwise read the same. */
export function distinct(labels: string[]): string[] {
  return new Set(labels).size === labels.length ? labels : labels.map((label, index) => `${index + 1}. ${label}`)
}

/** The option whose button she pressed. */
export function pressed<Option>(text: string, options: Option[], labels: string[]): Option | undefined {
  return options[labels.map(plain).indexOf(plain(text))]
}

/** Her answer to "which one?", if it is a button or a place in the row: "2", "the second one". */
export function picked<Option>(text: string, options: Option[], labels: string[]): Option | undefined {
  const isAt = (place: number) => Object.values(TASK_CUES).some(({ places }) => places[place]?.test(plain(text)))
  return pressed(text, options, labels) ?? options.find((_, place) => plain(text) === String(place + 1) || isAt(place))
}

/** Those that fit, or all if none does. A clue that fits nothing is passed over, since people ramble. */
export function preferring<Option>(options: Option[], fits: (option: Option) => boolean): Option[] {
  return options.some(fits) ? options.filter(fits) : options
}
