import split from 'split2'
import type { z } from 'zod'
import { explain } from '../../exchange/problems.ts'

/** Standard input, a line at a time. Empty lines are passed over. */
export async function* inputLines(): AsyncGenerator<{ text: string; number: number }> {
  let number = 0
  // Not readline, which also splits at U+2028: JSON may hold that as it is.
  for await (const line of process.stdin.pipe(split()) as AsyncIterable<string>) {
    number++
    // trim also takes off a byte order mark.
    if (line.trim()) yield { text: line.trim(), number }
  }
}

/** Gives one line out for each line in. A bad line gets `{"error"}` and a failing exit code, and the rest go on. */
export async function mapJsonLines<Input>(
  schema: z.ZodType<Input>,
  answer: (input: Input) => Promise<object>,
): Promise<void> {
  for await (const { text, number } of inputLines()) {
    try {
      console.log(JSON.stringify(await answer(schema.parse(JSON.parse(text)))))
    } catch (cause) {
      const error = `Line ${number}: ${explain(cause)}`
      console.error(error)
      console.log(JSON.stringify({ error }))
      process.exitCode = 1
    }
  }
}

/** Text from a model or a file must not steer the terminal. */
export function withoutControls(text: string): string {
  return text.replaceAll(/[^\P{Cc}\n\t]/gu, '')
}
