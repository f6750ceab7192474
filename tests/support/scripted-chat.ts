/** A chat model that says what a test tells it to, a word at a time. */
export function scriptedChat({ languages = ['en', 'sv'], contextSize = 2048, writesSummaries = false } = {}) {
  const size = (text) => Math.ceil(text.length / 4) + 5
  const chat = {
    contextSize,
    writesSummaries,
    languages,
    /** What it answers by itself. Set it to null to drive each reply by hand, through `current`. */
    answer: () => 'That is worth knowing about.',
    /** What it writes on the background lane. */
    title: () => '',
    prompts: [],
    current: null,
    measure: async (texts) => texts.map(size),
    warmed: [],
    warm: async (prompt) => void chat.warmed.push(prompt),
    generate({ prompt, lane }, signal, onText) {
      const { promise, resolve, reject } = Promise.withResolvers()
      const job = {
        say: (text) => text.split(/(?= )/).forEach((word) => signal.aborted || onText(word)),
        sayAtOnce: onText,
        end: () => resolve({ isComplete: true, evaluatedTokens: 0 }),
        fail: reject,
      }
      signal.addEventListener('abort', () => resolve({ isComplete: false, evaluatedTokens: 0 }))
      if (lane === 'conversation') {
        chat.prompts.push(prompt)
        chat.current = job
      }
      const script = lane === 'conversation' ? chat.answer : chat.title
      if (script) {
        job.say(script(prompt))
        job.end()
      }
      return promise
    },
  }
  return chat
}
