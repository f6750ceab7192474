const LABEL = '(?<label>ocr|ref(?:erence|erens)?|(?:invoice|account|customer) (?=n)|(?:faktura|kund)(?=n))'
const NUMBER_WORD = '(?:[ -]?(?:number|numret|nummer|nr|no))?'
const VALUE = '(?<value>[a-z]{0,4}[-/]?\\d(?:[a-z\\d/-]| (?=\\d{3}|\\d\\d?(?![\\d.,:\\p{L}]| ?\\p{L}))){2,30})'
const REFERENCE = new RegExp(
  `(?<!\\p{L})${LABEL}${NUMBER_WORD}[.:]? ?(?:(?:is|to|är|till|should be|ska vara) )?${VALUE}`,
  'iu',
)

/** The last digit of a Swedish OCR number is a Luhn check, which catches any one mistyped digit. */
export function passesCheck(reference: string): boolean {
  const digits = reference.replaceAll(' ', '')
  if (!/^\d{2,25}$/.test(digits)) return false
  const weighted = Array.from(digits, Number)
    .reverse()
    .map((digit, index) => digit * (index % 2 === 0 ? 1 : 2))
  return weighted.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0
}

export function referenceIn(text: string): { reference: string; isOcr: boolean; rest: string } | null {
  const match = REFERENCE.exec(text)
  const { label, value } = match?.groups ?? {}
  if (!match || !value) return null
  return { reference: value, isOcr: label?.toLowerCase() === 'ocr', rest: text.replace(match[0], ',') }
}
