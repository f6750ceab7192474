import { stemmer } from 'stemmer'

function tokensOf(text: string): string[] {
  const neutral = text.toLowerCase().replaceAll(/#person\d#|\b(?:you|i)\b/g, ' speaker ')
  return (neutral.match(/[a-z0-9]+/g) ?? []).map((word) => (word.length > 3 ? stemmer(word) : word))
}

/** ROUGE-1 F1 in points, with stemming, and with every speaker mapped to one token. */
export function rouge1(summary: string, reference: string): number {
  const [written, wanted] = [tokensOf(summary), tokensOf(reference)]
  const unmatched = [...wanted]
  for (const token of written) if (unmatched.includes(token)) unmatched.splice(unmatched.indexOf(token), 1)
  return (200 * (wanted.length - unmatched.length)) / (written.length + wanted.length)
}
