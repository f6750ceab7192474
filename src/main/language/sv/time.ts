import {
  CLAUSE_END,
  CLOCK_READ,
  counted,
  countedWith,
  DAY_READ,
  either,
  lexicon,
  numbered,
  OTHER_READ,
  pattern,
} from '../time-patterns.ts'
import type { TimeWords } from '../time.ts'
import { numberWords } from './numbers.ts'

const cardinals = countedWith({ ...numberWords.values, nie: 9, tie: 10, tjugu: 20, fyrti: 40 })
const numbers = either(lexicon({ 'ett par': 2, '(?:en )?kvart': 15 }), cardinals)
const ordinals = either(
  counted(
    'först[ae] andr[ae] tredje fjärde femte sjätte sjunde åttonde nionde tionde elfte tolfte trettonde fjortonde femtonde sextonde sjuttonde artonde nittonde',
    'tjugo(?:nde)? trettio(?:nde)?',
  ),
  lexicon({ 'sist[ae](?: dagen)?|slutet': -1 }),
)
const weekdays = lexicon(
  numbered(
    [
      'sön+da?g?|sön',
      'månda?g?|mån',
      'tis+da?g?|tis',
      'onsda?g?|ons',
      'tors?da?g?|tors',
      'freda?g?|fre',
      'lörda?g?|lör',
    ],
    0,
  ),
)
const months = lexicon(
  numbered(
    'jan(?:uari)? feb(?:ruari|r)? mars? apr(?:il)? maj juni? juli aug(?:usti)? sep(?:t|tember)? okt(?:ober)? nov(?:ember)? dec(?:ember)?'.split(
      ' ',
    ),
    1,
  ),
)
const units = lexicon({
  'sek(?:und(?:er)?)?s?': 'second',
  'min(?:ut(?:er)?)?s?': 'minute',
  'kvarts?': 'quarter',
  'halv ?timm[ea]s?': 'halfHour',
  'timm(?:e|a|ar)s?|tim|h': 'hour',
  'da(?:g|gar|r|n|gen|garna|gligen)?|dygn': 'day',
  'veck(?:a|an|or|orna|ovis)': 'week',
  'månad(?:en|er|erna|svis)?': 'month',
  'år(?:et|ligen)?': 'year',
})
const parts = lexicon({
  'morgon(?:en)?|morron(?:en)?|morse|bitti|förmiddag(?:en|s)?|fm|frukost(?:en)?|mornarna|morgnarna': 'morning',
  'eftermiddag(?:en|s)?|em|lunch(?:en|tid)?': 'afternoon',
  'kväll?(?:en|arna)?|afton|kvällsmaten': 'evening',
  'natt(?:en)?|läggdags': 'night',
})
const nearDays = lexicon({
  'i ?förr?går': -2,
  'i ?går': -1,
  'i ?dag?': 0,
  'i ?m[oå]r+(?:g?on|n|gn|ron)|imon|morgondagen': 1,
  '(?:i ?)?över ?mor+g?on': 2,
})
const holidays = lexicon({
  nyårsdagen: { month: 1, day: 1 },
  trettondagsafton: { month: 1, day: 5 },
  trettondagen: { month: 1, day: 6 },
  'alla hjärtans dag': { month: 2, day: 14 },
  'valborg(?:smässoafton)?': { month: 4, day: 30 },
  nationaldagen: { month: 6, day: 6 },
  'lucia(?:dagen)?': { month: 12, day: 13 },
  'lillejulafton|dan före dopparedan': { month: 12, day: 23 },
  'jul ?afton|jul': { month: 12, day: 24 },
  juldagen: { month: 12, day: 25 },
  'annandag jul|annandagen': { month: 12, day: 26 },
  'nyår(?:safton)?': { month: 12, day: 31 },
  fettisdagen: { feast: 'easter', days: -47 },
  'skärtorsdag(?:en)?': { feast: 'easter', days: -3 },
  'långfredag(?:en)?': { feast: 'easter', days: -2 },
  påskafton: { feast: 'easter', days: -1 },
  'påsk(?:dagen)?': { feast: 'easter', days: 0 },
  'annandag påsk': { feast: 'easter', days: 1 },
  'kristi himmelsfärd(?:sdag(?:en)?)?': { feast: 'easter', days: 39 },
  'pingst(?:dagen)?': { feast: 'easter', days: 49 },
  'midsommar(?:afton)?': { feast: 'midsummerEve', days: 0 },
  midsommardagen: { feast: 'midsummerEve', days: 1 },
  'alla helgons dag|allhelgona(?:dagen)?': { feast: 'allSaints', days: 0 },
})

const spelled = cardinals.any
const number = String.raw`(?:\d{1,2}|${spelled})`
const count = String.raw`(?<count>\d{1,3}(?:[.,]\d)?|${numbers.any})`
const hour = `(?!en(?!\\p{L}))(?<hour>${number})`
const ordinal = String.raw`(?:\d{1,2}:?[ae]|(?!(?:tjugo|trettio)(?!\p{L})|slutet)${ordinals.any})`
const day = String.raw`(?<day>${ordinal}|\d{1,2})`
const month = `(?<month>${months.any})`
const year = String.raw`(?: (?<year>19\d\d|20[2-9]\d))?`
const weekday = `(?<weekday>${weekdays.any})`
const period = '(?<unit>da(?:g|gar|r|garna)?|veck(?:a|an|or|orna)|månad(?:en|er|erna)?|år)'
const timeOfDay = '(?<part>morgon|morron|förmiddag|eftermiddag|kväll|afton|natt)'
const thenPart = `(?:s? ?(?<part>${parts.any})(?<!lunch|frukost))?`
const every = '(?:varje|varenda|alla|var)'
const dayList = (name: string) => `(?<days>${name}(?:(?:,? (?:och|o|å|&) |, |/| )${weekdays.any}(?:ar(?:na)?)?){0,6})`
const nthWeekday = `(?<place>${ordinal}) ${weekday}e?n`
const ofMonth = `(?:i|av|på) (?:${month}|månaden|denna månad|den här månaden|(?<next>nästa) månad)`
const clock = String.raw`(?:klockan|klocka|klokan|kl)[.:]? ?`
const minutesWord = `(?:(?:en )?kvart|fem|tio|tjug[ou](?:fem)?|5|10|20|25|${number}(?= min))`
/** What may follow a number that counts nothing. */
const alone = `(?= ?(?:$|[,.;!?\\n${DAY_READ}${CLOCK_READ}${OTHER_READ}–-])| (?:till|på|i|istället|och|o|å|eller|så|då|att|om|tack|inte|nej|nu|hos|med|för|jag|ja|är|blir|skriv|lägg|sätt|påminn|kan|men|prick|framöver)(?!\\p{L}))`
const after = (words: string) => `(?<=(?<!\\p{L})(?:${words}) )`

export const timeWords: TimeWords = {
  numbers,
  ordinals,
  weekdays,
  months,
  units,
  parts,
  nearDays,
  holidays,
  writesTwentyFourHours: true,

  lookAlikes: [
    pattern`(?:\d[\d,./]{0,11}|${spelled}) ?(?:%|:-|kr|kronor|spänn|öre|euro|procent|grader|mg|ml|dl|kg|kilo|gram|liter|mil|km|st|tabletter|personer|år gammal)`,
    pattern`${after('betala|betalat|kostar|kostade|fyller|fyllde|nummer|nr|rum|sal|avdelning|kanal|buss|linje|bord för')}(?:\d[\d,.]{0,11}(?<=\d)|${number})(?! (?:${months.any})(?!\p{L}))(?: år)?`,
    pattern`(?:\+46|0)\d{1,3}[ -]?\d{2,3}(?: ?\d{2,3}){1,3}(?<=[\d -]{8})`,
    pattern`(?<=(?:gatan|vägen|gränd) )\d{1,3}(?! ${months.any})`,
    pattern`god ?(?:morgon|morron|kväll|natt|jul)|(?:ett|en) (?:till )?min|i mån av`,
    pattern`(?:varje|varann?an|var ${ordinal}) (?:timme|minut|halvtimme)`,
  ],
  repeats: [
    pattern`(?:${every} (?:dag(?:ar)?|${timeOfDay})|dagligen),? (?<except>utom|förutom|men inte) (?:på )?(?:${dayList(`${weekdays.any}(?:ar(?:na)?)?`)}|(?<weekend>helg(?:en|er|erna)))`,
    pattern`(?:${every} )?(?<days>mån(?:dag)? ?(?<through>till|-|–| ) ?fre(?:dag)?)(?<!(?:flytta|ändra).{0,60})`,
    pattern`(?<working>${every} vardag(?:ar)?|vardagar(?:na)?)(?:s? ?${timeOfDay})?`,
    pattern`(?<weekend>${every} helg(?:er)?|helger(?:na)?)`,
    pattern`(?:varje|varenda|alla|(?<other>varann?an)|var (?<count>${ordinal})) ${dayList(`${weekdays.any}(?:ar)?`)}${thenPart}`,
    pattern`(?:varje|varenda|alla|vart|(?<other>varann?an|vartannat)|vart? (?<count>${ordinal})) ?(?:${period}|${timeOfDay}(?:ar)?)`,
    pattern`${dayList(`${weekdays.any}ar(?:na)?`)}`,
    pattern`(?<days>${weekdays.any})s${timeOfDay}ar(?:na)?`,
    pattern`${number} (?:gång|gånger|ggr) (?:om|i|per) (?<unit>dag|dagen|dan|vecka|veckan|månad|månaden|år|året)`,
    pattern`(?<unit>dagligen|veckovis|månadsvis|årligen)|(?:på|om) (?<part>kvällarna|mornarna|morgnarna)`,
  ],
  weekdaysOfMonth: [pattern`${nthWeekday}(?: ${ofMonth})?`],
  dates: [
    pattern`${day} ?(?:till|-|–) ?(?:den )?(?:${ordinal}|\d{1,2}) ${month}(?<!(?:flytta|ändra|från).{0,60})${year}`,
    pattern`${day} ?${month}${year}`,
    pattern`(?<day>${ordinal}|slutet) ${ofMonth}`,
    pattern`(?<day>${ordinal}|slutet)(?= (?:(?:i|av) )?${OTHER_READ})`,
    pattern`(?<day>\d{1,2}:[ae]|\d{1,2}e)(?! (?:våningen|gången|plats))`,
    pattern`(?<=(?<!\p{L})(?:den|d\.?) |dag |^)(?<day>${ordinal})(?:${alone}|(?= kl| halv| kvart| vid))`,
    pattern`(?<=(?<!\p{L})(?:den|d\.?) )(?<day>\d{1,2})`,
  ],
  feasts: [
    pattern`(?<eve>da(?:ge)?n (?:före|innan)) (?<holiday>${holidays.any})`,
    pattern`(?<holiday>${holidays.any})(?<=afton|dagen|dag|dan|dag jul|dag påsk|färd)`,
    pattern`(?<=^|(?:på|till|i|vid|är|före|innan) )(?<holiday>${holidays.any})(?:${alone}|(?= kl))`,
  ],
  days: [
    pattern`${weekday} om ${count} (?<unit>veck(?:a|or))|om ${count} (?<unit>veck(?:a|or)) på ${weekday}`,
    pattern`(?<near>${nearDays.any})${thenPart}`,
    pattern`(?<last>i) ${weekday}(?<=dag)s|(?<last>förra) ${weekday}en`,
    pattern`(?:(?<this>nu på|denna|den här)|kommande|(?<next>nästa)|(?<afterNext>nästnästa)) ${weekday}(?:en)?${thenPart}`,
    pattern`${weekday}(?:en)?${thenPart}`,
    pattern`(?:i ?|nu på )(?<part>kväll?|natt|morse|eftermiddags?|förmiddags?|afton|em)`,
  ],
  spans: [
    pattern`(?:vecka|v\.?) ?(?<week>${number})(?<!(?:nästa|denna|förra) vecka.{1,12})`,
    pattern`(?:de )?(?<coming>närmaste|närmsta|kommande) (?:${count} )?${period}`,
    pattern`(?:(?:resten|slutet|början|mitten) (?:av|på) )?(?:denna|den här|(?<next>nästa)|(?<afterNext>nästnästa)|(?<last>förra)) (?:(?<weekend>helg(?:en)?)|(?<unit>veckan?|månad(?:en)?|år(?:et)?))`,
    pattern`(?<=(?:i|till|på|under|över) )(?<weekend>helgen)|(?:i|resten av|under) (?<unit>veckan)`,
    pattern`${after('i|under|av|till|för')}${month}${year}`,
  ],
  durations: [
    pattern`(?<unit>dagen|veckan) (?<before>innan|före)${alone}`,
    pattern`(?:(?<ahead>om|efter) (?:ungefär |cirka |ca |typ )?)?(?:${count}(?<andHalf> och en halv)? ?(?<unit>${units.any})|(?:en )?(?<unit>halv ?timm[ea]s?)|(?<count>tre)(?<unit>kvart))(?:(?<thenHalf> och en halv)|(?<=timme|timmar|tim|h) (?:och )?(?:(?<minutes>${number}) ?min(?:uter)?|(?<minutes>en kvart)))?(?! (?:i|över) (?:halv )?${number}(?!\p{L}))(?: (?<before>innan|före|i förväg)| (?<fromNow>från nu))?`,
  ],
  clocks: [
    pattern`(?:${clock})?(?:(?:(?<past>${minutesWord})(?: min(?:uter)?)? över|(?<to>${minutesWord})(?: min(?:uter)?)? i) )?(?<halfTo>halv) ?${hour}(?: ?tiden|snåret)?`,
    pattern`(?:${clock})?(?:(?<past>${minutesWord})(?: min(?:uter)?)? över|(?<to>${minutesWord})(?: min(?:uter)?)? i) ${hour}`,
    pattern`(?:${clock})?(?<hour>\d{1,2})[.:](?<minute>\d\d)`,
    pattern`(?:${clock}|(?<=^|${DAY_READ},? |vid ))(?<hour>\d{1,2})[ ,]?(?<minute>[0-5]\d)|(?<hour>0\d)(?<minute>[0-5]\d)`,
    pattern`(?:${clock}|(?<=^|${DAY_READ},? |vid ))${hour} (?:och |noll )?(?=tio|fem|tjugo|trettio|fyrtio)(?<minute>${spelled})(?<!tjugo fem)`,
    pattern`(?:${clock}|prick )${hour}|${hour}[ -]?(?:tiden|snåret)|(?<noon>mitt på da(?:ge)?n)|(?<midnight>midnatt)`,
    pattern`(?:(?<past>${minutesWord}) över|(?<to>${minutesWord}) i) (?<halfTo>halv)${CLAUSE_END}`,
    pattern`${after('till|vid')}(?:(?<past>${minutesWord}) över|(?<to>${minutesWord}) i)${CLAUSE_END}`,
    pattern`${after('vid|runt|omkring|prick|senast|från|mellan|före|efter|innan|säg till|väck m[ie][gj]|påminn m[ie][gj]|larm|väckning|signal|pling|börjar|kommer|inte|stället för|det med')}${hour}${alone}`,
    pattern`(?<=[${DAY_READ}${OTHER_READ}],? |${CLOCK_READ} ?(?:till|och|o|å|-|–) ?|${CLOCK_READ}[,. ]{1,4}(?:(?:nej|inte|förlåt|jag menar|menar jag|eller|utan|förresten)[, ]{1,2}){1,3})${hour}${alone}`,
    pattern`${hour}(?= på (?:morgonen|förmiddagen|eftermiddagen|kvällen|natten)| (?:på )?${DAY_READ})(?<!${CLOCK_READ}.{0,80})`,
    pattern`(?<=^(?:(?:nej|ja|jo|ok|säg|ta|kanske|vi säger)[, ]{1,2}){0,3}|${DAY_READ}.{0,60}, )${hour}(?=(?: tack| då| blir bra| går bra)? ?(?:$|[,.!]))`,
  ],
  newHours: [pattern`${after('till|blir|blev|vara|ta|säg')}${hour}${alone}`, pattern`${hour}(?= i ?stället)`],
  partsOfDay: [
    pattern`(?:på|om|till|under|framåt) (?<part>morgonen|morronen|förmiddagen|eftermiddagen|kvällen|natten|fm|em)`,
    pattern`(?:efter|före|innan|vid) (?<part>frukost(?:en)?|lunch(?:en|tid)?|kvällsmaten|läggdags)`,
    pattern`(?<=^|${CLOCK_READ},? |${DAY_READ},? )(?<part>${parts.any})(?<!lunch|lunchen|frukost)${alone}`,
  ],
  hints: {
    morning: pattern`(?:morgon|frukost|förmiddag)\p{L}{0,20}`,
    afternoon: pattern`eftermiddag\p{L}{0,20}|tupplur|vila`,
    evening: pattern`kväll\p{L}{0,20}|middag`,
    night: pattern`natt\p{L}{0,20}|lägga mig|sömntablett(?:en)?`,
    midday: pattern`\p{L}{0,10}lunch\p{L}{0,20}`,
    waking: pattern`purra|motorvärmar\p{L}{1,2}|väck\p{L}{0,12}`,
  },

  leadIn:
    /(?:(?<!\p{L})(?:på|vid|den|d\.?|i|av|från|och med|runt|omkring|ca|cirka|prick|senast|mellan|under|(?<!säg |säga |hojta )till) ){1,3}$/u,
  correction:
    /^[ ,.!…-]*(?:(?:nej|nä|förlåt|jag menar|menar jag|eller nej|eller rättare sagt|förresten|vänta|oj|fel|hellre|jag menade|det är|ta|säg)(?!\p{L})[ ,.!…-]*){1,5}$/u,
  until: /^ ?(?:till|-|–) ?$|^mellan .* (?:och|o|å) $/,
  refusedBefore: /(?<!\p{L})(?<!glöm )(?:inte|ej|i ?stället för) $/u,
  origin: /(?<!\p{L})(?:från|var|stod|skulle ha) (?:på |den ){0,2}$/u,
  target: /(?<!\p{L})(?:till|utan|det med|blir|blev|ska vara|nu) (?:på |den |i ){0,2}$/u,
  refusedAfter: /^ (?:går inte|passar inte|kan jag inte|är fel|är för )/,
  clauseBreak: pattern`(?<=(?<!kl)[,;:!?.\n]) ?(?:och )?|så|men|och|fast|eftersom|(?=påminn m|kan du)`,
  pastTense: pattern`var(?! ${ordinal} )|hade|kom|gick|ringde|glömde|missade|tog|sov|vaknade|dog|såg|träffade|mötte|åt(?! m[ie])|brukade|sedan|i ?går|i morse|förra`,
  alert: pattern`på ?min+\p{L}{0,7}|säg(?:a|er)? (?:till|åt|te)|väck\p{L}{0,5}|a?larm|timer|hojta|pling\p{L}{0,2}|knuff\p{L}{0,2}|stöt på|ropa|skrik|säj till|tjata|purra|en (?:vink|signal)`,
  entry: pattern`kalender\p{L}{0,2}|almanack\p{L}{0,2}|(?:skriv|lägg|sätt|för|pricka)a? (?:in|upp|ner)|anteckna`,
  change: pattern`flytta\p{L}{0,3}|ändra\p{L}{0,3}|byt\p{L}{0,2}|skjut\p{L}{0,2}|i ?stället|blir|blev|ska vara|ställ om|hellre|ombokad|räcker det`,
}
