import type { Country, Language } from '../../shared/vocabulary.ts'

/** The list comes late and in parts, and a computer with no voices never says that it has none. */
const PATIENCE_MS = 1500

/** macOS lists joke voices first. These are its ordinary ones. */
const ORDINARY = /^(Daniel|Samantha|Alva)\b/

/** A voice that is not local would send the text away. */
function bestVoice(language: Language, country: Country | null): SpeechSynthesisVoice | undefined {
  const partsOf = ({ lang }: SpeechSynthesisVoice) => lang.split(/[-_]/)
  const merit = (voice: SpeechSynthesisVoice) =>
    4 * Number(voice.default) + 2 * Number(partsOf(voice)[1] === country) + Number(ORDINARY.test(voice.name))
  return speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && partsOf(voice)[0] === language)
    .sort((first, second) => merit(second) - merit(first))[0]
}

export async function localVoice(language: Language, country: Country | null): Promise<SpeechSynthesisVoice | null> {
  const signal = AbortSignal.timeout(PATIENCE_MS)
  return new Promise((resolve) => {
    function look(): void {
      const voice = bestVoice(language, country)
      if (voice) resolve(voice)
    }
    speechSynthesis.addEventListener('voiceschanged', look, { signal })
    signal.addEventListener('abort', () => resolve(null))
    look()
  })
}
