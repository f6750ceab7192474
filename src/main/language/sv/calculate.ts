import type { SumCues } from '../calculate.ts'
import { phrases } from '../text.ts'

const GAP = '(?: [^ #%]+){0,30} '
const NEAR = '(?: [^ #%]+){0,3} '
const EACH = '(?:var|vardera|per (?:person|skalle|man)|var och en|min del)'
const per = (period: string) => `(?:i|om|per|på|varje|ett|en|helt|hel) ${period}(?:e?n|et)?`
const periods = (from: string, to: string) => phrases(`#${NEAR}${per(from)}${GAP}${per(to)}`)

export const sumCues: SumCues = {
  rewrites: [
    [/ ?\bprocents?\b(?<=\d ?procents?)/g, '%'],
    [/\b(\d+) (?:kronor|kr) (?:och )?(\d\d) öre/g, '$1.$2 kr'],
    [/\bdubbl(?:a|era|ja)(?: av)? (?=\d)/g, '2 × '],
    [/\b(?:halva priset på|halvera|halva) (?=\d)/g, '0.5 av '],
    [/\b(\d+) dussin\b/g, '$1 × 12'],
    [/\b(\d+(?:\.\d+)?) i kvadrat\b/g, '$1 × $1'],
    [/\btvåhundr(?:ing|alapp)(?:en)?\b/g, '200'],
    [/\bfemhundr(?:ing|alapp)(?:en)?\b/g, '500'],
    [/(?<!\p{L})hundr(?:ing|alapp)(?:en)?\b/gu, '100'],
    [/\btusenlapp(?:en)?\b/g, '1000'],
    [/\b(plus|minus|gånger) ett\b/g, '$1 1'],
    [/\b(om|när) 1 (?=kostar)/g, '$1 en '],
    [/\bett (?=plus|minus|gånger|delat)/g, '1 '],
  ],
  operators: {
    '+': 'plus|pluss',
    '−': 'minus',
    '×': 'gånger|gåner|ggr|x|à|á|multiplicerat med',
    '÷': '(?:delat|delad|delade|dividerat|fördelat)(?: lika)? (?:med|på|i|mellan)|genom',
  },
  total: phrases('summa', 'summan', 'summera', 'addera', 'ihop', 'sammanlagt', 'tillsammans', 'totalt', 'plussa'),
  price: /\d ?(?:kr|kronor|spänn)\b|\b(?:för|kostade) [\d.]{1,9}(?=,| och |$)/g,
  notAdded: phrases('styck\\S*|vardera|kvar|rabatt|avdrag|per|varje|kilot|men|inte|hade|gav|(?:i|om) (?:dagen|veckan)'),
  bareList: /^(?:vad (?:är|blir) |hur mycket (?:är|blir) )?#(?: och #)+$/,
  twist: phrases(
    'på (?:ett|en) (?:helt? )?(?:år|månad)|billigast|billigare|hekto|hg|gram',
    '%(?: [^ ]+){1,12} (?:kvar|kostar den|får jag)',
  ),
  average: phrases('medel(?:värde|tal)t?', '(?:genom)?snitt(?:et)?'),
  furtherStep: phrases('växel', 'tillbaka', 'dela', 'hälften', 'dricks', 'per person', per('år'), per('månad')),
  stories: [
    [phrases('(?:kvadrat)?roten (?:ur|av) #'), '√ a'],
    [phrases(`%${NEAR}(?:rabatt|rea|avdrag)${GAP}#`, `\\S*rabatt %${NEAR}#`, `dra (?:av )?%${NEAR}#`), 'b − a % × b'],
    [phrases(`#${GAP}% (?:i )?(?:rabatt|rea)`, `#${GAP}sänk\\S+(?: med)? %`), 'a − b % × a'],
    [phrases(`(?:lägg (?:på|till)|(?:höj\\S+|upp|ökar)(?: med)?) %${GAP}#`), 'b + a % × b'],
    [phrases(`#${GAP}(?:höj\\S+|ökar?|upp|lägg (?:på|till))(?: den| det)?(?: med)? %`), 'a + b % × a'],
    [phrases(`%${NEAR}(?:av|på)${NEAR}#`), 'a % × b'],
    [/^(?=.*procent).*# (?:[^ #]+ ){0,3}(?:av|utav) #/, 'a ÷ b × 100'],
    [phrases(`(?:dra|ta|subtrahera)(?: av| bort| ifrån)? #${NEAR}i?från #`, '# dras (?:av )?från #'), 'b − a'],
    [phrases(`(?:dela|dividera|fördela)(?: upp)? #${NEAR}(?:med|på|i|mellan)${NEAR}#`), 'a ÷ b'],
    [phrases(`#${GAP}dela(?: [^ #]+)? (?:på|mellan) # (?!kr)[^ #]+`), 'a ÷ b'],
    [phrases(`(?:multiplicera|gångra) #${NEAR}(?:med|och) #`), 'a × b'],
    [phrases('går # i #'), 'b ÷ a'],
    [
      phrases(
        `#${GAP}(?:tog ut|tar ut|(?:handla|köp)\\S*${NEAR}för|betala\\S*|gav bort|la ut) #${GAP}(?:kvar|återstår)`,
      ),
      'a − b',
    ],
    [
      phrases('växel', 'växeln', '(?:får|få|fått|fick|ha) (?:jag )?tillbaka', 'skillnad(?:en)?', 'fattas'),
      'more − less',
    ],
    [phrases(`född #${GAP}#`, `#${GAP}född #`, 'kvar (?:av|på)(?: en)? #', 'gått åt', 'gjort av med'), 'more − less'],
    ...['da', 'veck', 'månad', 'timm', 'år'].map((period): [RegExp, string] => [
      phrases(`#(?: kr| kronor)? (?:i|om|per|varje) ${period}\\S*${GAP}# ${period}\\S*`),
      'a × b',
    ]),
    [periods('vecka', 'år'), 'a × 52'],
    [periods('månad', 'år'), 'a × 12'],
    [periods('kvartal', 'år'), 'a × 4'],
    [periods('dag', 'år'), 'a × 365'],
    [periods('dag', 'vecka'), 'a × 7'],
    [periods('vecka', 'månad'), 'a × 52 ÷ 12'],
    [periods('år', 'månad'), 'a ÷ 12'],
    [periods('år', 'vecka'), 'a ÷ 52'],
    [/^(?!.*hur många).*# (?:kr |kronor )?(?:styck|stycket|per styck|kilot|litern|metern|var(?= ))(?![^ ])/, 'a × b'],
    [phrases(`#${NEAR}med #${NEAR}(?:på|i) varje`, `#${NEAR}a #`), 'a × b'],
    [phrases(`#${GAP}vi (?:är|e|var|blir) #${GAP}${EACH}`, `#${NEAR}på # (?:personer|pers|stycken)`), 'a ÷ b'],
    [phrases(`#${NEAR}(?:ska )?delar? på #(?= kr)`), 'b ÷ a'],
    [phrases(`kostar #${NEAR}(?:om|när) (?:en|ett|varje)${NEAR}#`), 'a × b'],
    [phrases(`vi (?:är|e|var) #${GAP}#(?: [^ #]+){2,20} ${EACH}`), 'b ÷ a'],
    [phrases(`#${NEAR}på # ([^ #]+)ar${NEAR}per \\1`), 'a ÷ b'],
  ],
}
