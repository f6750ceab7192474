import type { SumCues } from '../calculate.ts'
import { phrases } from '../text.ts'

const GAP = '(?: [^ #%]+){0,30} '
const NEAR = '(?: [^ #%]+){0,3} '
const EACH = '(?:each|apiece|a head|a piece|per person|a time)'
const per = (period: string) => `(?:(?:a|per|each|every|the|for a|in a|over a|whole|full) ${period}|${period}ly)`
const periods = (from: string, to: string) => phrases(`#${NEAR}${per(from)}${GAP}${per(to)}`)

export const sumCues: SumCues = {
  rewrites: [
    [/ ?\b(?:per ?cent|pc)\b/g, '%'],
    [/\b(\d+) (?:pounds?|quid|dollars?) (\d\d)\b(?![.%])p?/g, '£$1.$2'],
    [/\b(\d\d) ?(?:p|pence|cents)\b/g, '£0.$1'],
    [/\b(\d) ?(?:p|pence|cents)\b/g, '£0.0$1'],
    [/\b(?:double|dubble|twice) (?=[£$\d])/g, '2 × '],
    [/\b(?:triple|treble) (?=[£$\d])/g, '3 × '],
    [/\b(?:halve|half) (?=[£$\d])/g, '0.5 of '],
    [/\b(\d+) dozen\b/g, '$1 × 12'],
    [/\ba dozen\b/g, '12'],
    [/\b(\d+(?:\.\d+)?) squared\b/g, '$1 × $1'],
    [/\b(each|every|which|that|this|no|if) 1\b(?!\.\d)/g, '$1'],
  ],
  operators: {
    '+': 'plus|add|added to|add on',
    '−': 'minus|less|take away|takeaway|subtract|take off',
    '×': 'times|time|x|multiplied by|times by|lots of',
    '÷': '(?:divided|devided|divide|shared|split)(?: equally)? (?:by|between|among|amongst|into)|over',
  },
  total: phrases('add', 'adding', 'total', 'sum of', 'tot', 'altogether', 'together', 'comes? to'),
  price: /[£$€] ?\d|\d ?(?:pounds?|quid|dollars?)\b|\b(?:for|was|were|cost) [\d.]{1,9}(?=,| and |$)/g,
  notAdded: phrases(
    EACH,
    'off|left|less|back|discount|refund|voucher|per|every|twice|but|not|had|gave|an? (?:day|week|kilo)',
  ),
  bareList: /^(?:whats |what is |what are |how much is )?#(?: and #)+(?: please)?$/,
  twist: phrases('(?:for|over|in) a (?:whole )?(?:year|month)', 'cheaper', '%(?: [^ ]+){1,12} left'),
  average: phrases('average', 'mean of'),
  furtherStep: phrases('change', 'split', 'share', 'between us', 'half', 'tip', 'vat', per('year'), per('month')),
  stories: [
    [phrases('square root of #'), '√ a'],
    [phrases(`%${NEAR}(?:off|discount|reduction)${GAP}#`, `(?:take|knock) off %${NEAR}#`), 'b − a % × b'],
    [phrases(`#${GAP}%${NEAR}(?:off|discount)`, `#${GAP}(?:down|reduced|cut)(?: by)? %`), 'a − b % × a'],
    [phrases(`(?:add|up|up by|increase of) %${GAP}#`, `% (?:added|on top|rise|increase)${GAP}#`), 'b + a % × b'],
    [phrases(`#${GAP}(?:up|add|increased?|rises?|with)(?: by| a)? %`), 'a + b % × a'],
    [phrases(`%${NEAR}(?:of|on|for)${NEAR}#`), 'a % × b'],
    [phrases(`#${GAP}(?:whats|is|a) %(?! off)`, `tip on #${NEAR}%`), 'b % × a'],
    [/^(?=.*percent).*# (?:[^ #]+ ){0,3}(?:out of|of) #/, 'a ÷ b × 100'],
    [phrases(`(?:take|subtract?|deduct|knock)(?: away)? #${NEAR}(?:from|off)${NEAR}#`), 'b − a'],
    [phrases(`(?:divide|split|share) #${NEAR}(?:by|between|among|amongst|into|in)${NEAR}#`, `#${GAP}# ways`), 'a ÷ b'],
    [phrases(`multipl?y #${NEAR}(?:by|and|with) #`), 'a × b'],
    [phrases('(?:does|do) # go into #', 'how many #s? (?:are )?(?:there )?in #'), 'b ÷ a'],
    [phrases('change(?! (?:it|the|to))', 'diff?e?rence', 'how much (?:more|less|bigger|smaller)'), 'more − less'],
    [phrases(`born (?:in )?#${GAP}#`), 'more − less'],
    [
      phrases(
        `#${GAP}(?:spen[dt]|take out|took out|paid out|used)${NEAR}#${GAP}(?:left|now|remains?)`,
        `left (?:out of|from|of) #${GAP}#`,
      ),
      'a − b',
    ],
    [phrases(`meter${GAP}#${GAP}#${GAP}used`), 'more − less'],
    ...['day', 'week', 'month', 'night', 'hour', 'year'].map((period): [RegExp, string] => [
      phrases(`#${NEAR}(?:an?|per|each|every) ${period}${GAP}# ${period}s`),
      'a × b',
    ]),
    [periods('week', 'year'), 'a × 52'],
    [periods('month', 'year'), 'a × 12'],
    [periods('quarter', 'year'), 'a × 4'],
    [periods('day', 'year'), 'a × 365'],
    [periods('day', 'week'), 'a × 7'],
    [periods('week', 'month'), 'a × 52 ÷ 12'],
    [periods('year', 'month'), 'a ÷ 12'],
    [periods('year', 'week'), 'a ÷ 52'],
    [/^(?!.*how (?:many|long)).*# (?:[^ #]+ )?(?:each|apiece|a head)(?! ?$)(?![^ ])/, 'a × b'],
    [phrases(`# (?!days|weeks)[^ #]+ at # (?:a|per) (?:day|week)`), 'a ÷ b'],
    [phrases(`#${NEAR}at #${NEAR}(?:and|plus) #${NEAR}at #`), 'a × b + c × d'],
    [phrases(`#${NEAR}at #(?: [^ #%]+){0,4} plus #`), 'a × b + c'],
    [phrases(`#${NEAR}at #${NEAR}for # (?:days|nights|weeks)`), 'a × b × c'],
    [new RegExp(`^(?!.*how (?:many|long)).*#${NEAR}at #`), 'a × b'],
    [phrases(`#${NEAR}(?:cost|come to|be) if (?:each |they )?(?:is|are|costs?) #`), 'a × b'],
    [phrases(`#${NEAR}(?:between|among|amongst)(?: the| us)? #`), 'a ÷ b'],
    [phrases(`# of us${GAP}#(?: [^ #]+){2,20} (?:${EACH}|my share)`), 'b ÷ a'],
    [phrases(`#${GAP}# (?:of us|people|persons)${GAP}${EACH}`), 'a ÷ b'],
    [/^(?=.*square).*# (?:[^ #]+ )?by #/, 'a × b'],
  ],
}
