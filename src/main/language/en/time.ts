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

/** "At a" is not one o'clock. */
const cardinals = countedWith(Object.fromEntries(Object.entries(numberWords.values).filter(([word]) => word !== 'a')))
const numbers = either(
  lexicon({ 'an?': 1, '(?:a )?couple(?: of)?': 2, '(?:a )?quarter': 15, 'five and twenty': 25 }),
  cardinals,
)
const ordinals = either(
  counted(
    'first second third fourth fifth sixth seventh eighth nine?th tenth eleventh twel[fv]e?th thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth',
    'twent(?:y|ieth) thirt(?:y|ieth)',
  ),
  lexicon({ 'last(?: day)?|end': -1 }),
)
const weekdays = lexicon(
  numbered(
    [
      'sunday|sun',
      'm[ou]nday|mon',
      'tue?se?day|teusday|tues?',
      'we(?:dnes|dens|dns|nds|ns|nes|d)day|weds?',
      'thur?sday|thrusday|thurday|thu(?:rs?)?',
      'friday|firday|fri',
      'sat[ue]r?day|sat',
    ],
    0,
  ),
)
const months = lexicon(
  numbered(
    'jan(?:uary)? feb(?:r?uary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?'.split(
      ' ',
    ),
    1,
  ),
)
const units = lexicon({
  'sec(?:ond)?s?': 'second',
  'min(?:ute|uet|it|ite|ut)?s?': 'minute',
  'quarters? (?:of an )?hour': 'quarter',
  'half (?:an? )?h(?:ou)?r': 'halfHour',
  'hours?|hrs?': 'hour',
  'days?|daily': 'day',
  'weeks?|weekly': 'week',
  'fortnight(?:ly)?': 'fortnight',
  'months?|monthly': 'month',
  'years?|yearly|annually': 'year',
})
const parts = lexicon({
  "mornin[g']?s?|first thing|breakfast(?: ?time)?": 'morning',
  'afternoons?|lunch(?: ?time)?': 'afternoon',
  'evenin[g]?s?|eve|tea ?time|supper(?: ?time)?|to ?ni(?:ght|te)': 'evening',
  'nights?|nite|bed ?time': 'night',
})
const nearDays = lexicon({
  '(?:the )?day before yesterday': -2,
  yesterday: -1,
  'to ?day': 0,
  'to ?m+or+ow?|tom+[ae]r+ow|tmrw?|tomoz|the morra': 1,
  '(?:the )?day after tom+or+ow': 2,
})
const holidays = lexicon({
  "new year'?s? day": { month: 1, day: 1 },
  "(?:st )?valentine'?s(?: day)?": { month: 2, day: 14 },
  "(?:st )patrick'?s day": { month: 3, day: 17 },
  "hallowe'?en": { month: 10, day: 31 },
  'bonfire night': { month: 11, day: 5 },
  '(?:christmas|xmas) eve': { month: 12, day: 24 },
  '(?:christmas|xmas)(?: day)?': { month: 12, day: 25 },
  'boxing day': { month: 12, day: 26 },
  "new year'?s? eve|hogmanay": { month: 12, day: 31 },
  'pancake day|shrove tuesday': { feast: 'easter', days: -47 },
  'mothering sunday': { feast: 'easter', days: -21 },
  'good friday': { feast: 'easter', days: -2 },
  'easter(?: sunday| day)?': { feast: 'easter', days: 0 },
  'easter monday': { feast: 'easter', days: 1 },
  "midsummer(?:'?s? eve)?": { feast: 'midsummerEve', days: 0 },
  "midsummer'?s? day": { feast: 'midsummerEve', days: 1 },
  'thanksgiving(?: day)?': { feast: 'thanksgiving', days: 0 },
})

const spelled = cardinals.any
const number = String.raw`(?:\d{1,2}|${spelled})`
const count = String.raw`(?<count>\d{1,3}(?:\.\d)?|${numbers.any})`
const hour = `(?<hour>${number})`
const ordinal = String.raw`(?:\d{1,2} ?(?:st|nd|rd|th)|(?!(?:twenty|thirty)\b(?! ?(?:fi|se|th|fo|si|ei|ni))|last|end)${ordinals.any})`
const day = String.raw`(?<day>${ordinal}|\d{1,2})`
const month = `(?<month>${months.any})`
const year = String.raw`(?:,? (?<year>19\d\d|20[2-9]\d))?`
const weekday = `(?<weekday>${weekdays.any})`
const unit = `(?<unit>${units.any})`
const period = '(?<unit>days?|weeks?|fortnight|months?|years?)'
const timeOfDay = `(?<part>morning|afternoon|evening|night|nite)`
const thenPart = `(?:'?s)?(?: (?<part>${parts.any})(?<!lunch|supper|breakfast))?`
const every = '(?:every|evry|each)(?: single)?'
const dayList = (name: string) => `(?<days>${name}(?:(?:,? and |, | & |/| )${weekdays.any}s?){0,6})`
const nthWeekday = `(?<place>${ordinal}|last) ${weekday}`
const ofMonth = `(?:of|in) (?:${month}|(?:the|this|(?<next>next)) month)`
const half = String.raw`(?: ?(?:(?<am>a\.?m\b\.?)|(?<pm>p\.?m\b\.?)))`
const oClock = "(?: ?o?[' ]{0,2}clock| o'?cloc?k)"
const minutesWord = `(?:(?:a )?quarter|five and twenty|(?:twenty ?)?five|ten|twenty|5|10|20|25|${number}(?= min))`
const notAThing = '(?<!(?:the|that|this|which|other|my|no) )'
/** What may follow a number that counts nothing. */
const alone = `(?= ?(?:$|[,.;!?\\n${DAY_READ}${CLOCK_READ}${OTHER_READ}-])| (?:to|till|until|on|in|at|and|or|so|then|please|pls|instead|insted|not|no|now|sorry|thanks?|with|for|about|that|this|tonight|sharp|from|i|if|would|will|is|put|remind|can|could|as|because|but|though|ish|change|write|stick|pop|add|every|tomorrow|when|ta|love)\\b)`

export const timeWords: TimeWords = {
  numbers,
  ordinals,
  weekdays,
  months,
  units,
  parts,
  nearDays,
  holidays,
  writesTwentyFourHours: false,

  lookAlikes: [
    pattern`[£$€] ?\d[\d,.]{0,11}(?<=\d)`,
    pattern`(?:\d[\d,./]{0,11}|${spelled}) ?(?:%|p|pence|pounds?|quid|dollars?|euros?|kr|per ?cent|degrees|mg|ml|kg|g|grams?|litres?|miles?|stone|tablets?|pills?|cups?|pints?|(?:years?|months?|weeks?) old)`,
    pattern`(?<=(?:pay|paid|owe|costs?|price is|aged?|turns|turning|number|room|ward|flat|platform|channel|bus no|mark) )(?:\d[\d,.]{0,11}(?<=\d)|${spelled})(?! ?(?:[ap]m|o'?clock))`,
    pattern`\+?\d{3,5}(?:[ -]?\d{3,4}){1,3}(?<=[\d -]{8})`,
    pattern`\d{1,3} (?!at |on |in |the |[ap]m |to |and )\p{L}{2,20} (?:road|street|lane|avenue|close|drive|crescent)`,
    pattern`good (?:morning|afternoon|evening|night)|(?<=(?:the|in the|i|we|he|she|get|got|been|was|just|and i) )(?:sun|sat|wed)|sat (?:down|in|with|on|there|here|nav)|sun (?:cream|hat|is)|${weekdays.any} (?:school|roast|papers?)`,
    pattern`${every} (?:${number} |half |other |few )?(?:an )?(?:hours?|minutes?)`,
  ],
  repeats: [
    pattern`(?:${every} (?:day|${timeOfDay})|daily),? (?<except>except|but not|but|apart from) (?:on |at )?(?:${dayList(`${weekdays.any}s?`)}|(?:the )?(?<weekend>weekends?))`,
    pattern`(?:${every} )?(?<days>${weekdays.any}s? ?(?<through>to|through|thru|-| ) ?(?:friday|fri)s?)(?<=mon\p{L}{0,4} ?(?:to|through|thru|-| ) ?fri\p{L}{0,4})(?<!(?:move|change).{0,60})`,
    pattern`(?<working>${every} (?:week ?day|working day)|week ?days|week ?day(?= mornings))(?: ${timeOfDay}s?)?`,
    pattern`(?<weekend>${every} weekend|weekends)`,
    pattern`(?:${every} (?:(?<other>other|second|2nd) |(?<count>third|3rd|fourth|4th) )?|(?<other>alternate) )${dayList(`${weekdays.any}s?`)}(?! (?:of|in) (?:the|every|each) month)${thenPart}`,
    pattern`(?:${every} (?:(?<other>other) |(?<count>${ordinal}|${number}) )?|(?<other>alternate) )(?:${period}|${timeOfDay}|(?<part>bed ?time|tea ?time|lunch ?time))`,
    pattern`${dayList(`${weekdays.any}(?<=day)s`)}(?! (?:appointment|reminder|alarm))${thenPart}`,
    pattern`${dayList(`${weekdays.any}(?<=day)`)} ${timeOfDay}s`,
    pattern`(?:once|twice|${number} times) (?:a|per|every) ${period}`,
    pattern`(?<!(?:my|the|our|his|her) )(?<unit>daily|weekly|fortnightly|monthly|yearly|annually)`,
    pattern`every(?<unit>day)|(?<part>night)ly|(?:in the |(?<!the ))(?<part>mornings|evenings)(?! are)`,
  ],
  weekdaysOfMonth: [
    pattern`${nthWeekday} ${ofMonth}`,
    pattern`${nthWeekday}(?= (?:of|in) ${OTHER_READ})`,
    pattern`(?<!last )(?!last)${nthWeekday}`,
  ],
  dates: [
    pattern`${day} ?(?:to|-) ?(?:the )?(?:${ordinal}|\d{1,2})(?: of)? ${month}(?<!(?:move|change|from).{0,60})${year}`,
    pattern`${day}(?: of)? ?${month}(?! (?:i|be|have)\b)(?<!at \d{1,2} (?:may|\p{L}{3,9}(?= \d)))${year}`,
    pattern`${month}\.? (?:the )?${day}(?! ?(?:[ap]m|o'?clock))(?: (?:to|through) \d{1,2}(?:st|nd|rd|th)?${alone})?${year}`,
    pattern`(?<day>${ordinal}|last day|end) ${ofMonth}`,
    pattern`(?<day>last day|end)(?= of ${OTHER_READ})`,
    pattern`(?<day>\d{1,2}(?:st|nd|rd|th))(?! (?:birthday|anniversary|floor|time|class|wedding|one|tablet|dose))(?<!(?:his|her|my|their|our|'s) \w{3,4})`,
    pattern`(?<=the |day |^)(?<day>${ordinal})(?:${alone}|(?= of ${OTHER_READ}))`,
    pattern`(?<=(?:on|day|for|by) the )(?<day>\d{1,2})${alone}`,
  ],
  feasts: [
    pattern`(?<eve>(?:the )?day before) (?<holiday>${holidays.any})`,
    pattern`(?<holiday>${holidays.any})(?<= (?:day|eve|night|\p{L}{3,6}day)|hogmanay)`,
    pattern`(?<=^|(?:on|at|for|by|until|till|to|is|before) )(?<holiday>${holidays.any})${alone}`,
  ],
  days: [
    pattern`${weekday}${thenPart} in ${count} (?<unit>weeks?|fortnight)(?:'? time)?`,
    pattern`(?:${count} )?(?<!(?:next|this|last|that) )(?<unit>weeks?|fortnight) (?:on |from |next |this )?(?:${weekday}|(?<near>${nearDays.any}))${thenPart}`,
    pattern`(?:${weekday}|(?<near>${nearDays.any})) (?<unit>week|fortnight)(?! \d)`,
    pattern`${weekday} (?<afterNext>after next|after${CLAUSE_END})`,
    pattern`(?<near>${nearDays.any})${thenPart}`,
    pattern`(?:(?<this>this(?: coming)?)|coming|(?<next>next|nxt)|(?<last>last)) ${weekday}${thenPart}`,
    pattern`${weekday}(?: next${alone})?${thenPart}`,
    pattern`this ${timeOfDay}|(?<part>to ?ni(?:ght|te))|(?<last>last) (?<part>night)`,
  ],
  spans: [
    pattern`week (?<week>\d{1,2})`,
    pattern`(?:the )?(?<unit>week|month) after (?<afterNext>next)`,
    pattern`(?:next|coming) (?<coming>few|${count}) ${period}|(?<coming>coming) ${period}|(?<unit>week) (?<coming>ahead)`,
    pattern`(?:(?:rest|end|start|beginning|middle) of )?(?:this|(?<next>next)|(?<last>last)) (?:(?<weekend>weekend)|(?<unit>week|month|year))`,
    pattern`(?<=the )(?<weekend>weekend)|(?:rest of|end of|for|during) the (?<unit>week|month)`,
    pattern`(?<=(?:in|for|during|of|next|this|until|early|late|mid) )${month}(?!'s)${year}`,
  ],
  durations: [
    pattern`(?<before>the (?<unit>day|night|evening|week) before)(?:${alone})`,
    pattern`(?:(?<ahead>in|after) (?:about |around |another |say )?)?(?:(?!(?:a )?quarter )${count}(?<andHalf> and a half)? ?(?:more )?${unit}|(?:a )?(?<unit>half (?:an? )?h(?:ou)?r|quarter (?:of an )?hour))(?<!ly)(?:(?<thenHalf> and a half)|(?<=hours?|hrs?) (?:and )?(?:(?<minutes>${number}) ?min(?:ute)?s?|(?<=and )(?<minutes>a quarter)))?(?! (?:past|to|after) ${number}\b)(?:'? time|'s time)?(?: (?<fromNow>from now)| (?<before>before(?:hand)?|in advance)(?= ?(?:$|[,.;!?])| (?:please|that|it|so|to|the|my)\b))?`,
    pattern`(?<=another )(?<minutes>${number})${alone}|(?<ahead>in) (?<minutes>5|10|15|20|30|five|ten|fifteen|twenty|thirty)${alone}`,
  ],
  clocks: [
    pattern`(?:(?<past>${minutesWord}|${number})(?: min(?:ute)?s?)? (?:past|after)|(?<halfPast>ha(?:lf|ff)(?: past)?)) (?:${hour}|(?<noon>noon)|(?<midnight>midnight))${oClock}?${half}?`,
    pattern`(?<!from |(?:move|change).{0,40} (?:at|the) )(?<to>${minutesWord})(?: min(?:ute)?s?)? (?:to|till?|of|before) (?:${hour}|(?<noon>noon)|(?<midnight>midnight))${oClock}?${half}?`,
    pattern`(?<hour>\d{1,2})[.:](?<minute>\d\d)(?: ?hrs|ish)?${oClock}?${half}?`,
    pattern`(?<hour>\d{1,2}) ?(?<minute>[0-5]\d)${half}`,
    pattern`(?<hour>0\d)(?<minute>[0-5]\d)(?: ?hrs)?|(?<=^|(?:at|by|for|${DAY_READ}|,) )(?!20[2-9][05]${CLAUSE_END})(?<hour>\d{1,2}) ?(?<minute>[0-5][05])(?: ?hrs)?${alone}`,
    pattern`(?!twenty|thirty)${hour} (?:(?:oh|o) (?<minute>${spelled})|(?=fif|twen|thir|for|ten)(?<minute>${spelled}))${half}?`,
    pattern`(?:(?:12|twelve)${oClock}? )?(?:(?<noon>noon|mid ?day)|(?<midnight>midnight))`,
    pattern`${hour}(?:${oClock}${half}?|${half}| ?ish)`,
    pattern`(?<=(?:at|to|for) )(?:(?<halfPast>half) past|(?<past>${minutesWord}) past|(?<to>${minutesWord}) to)${CLAUSE_END}`,
    pattern`(?<=(?:\bat|@)(?: about| around| say)? ?)${hour}(?! (?:of|point|time|another)\b)`,
    pattern`(?<=\b(?:say|not|alarm|sleep past|by|for|instead of|about|around|from|between|until|till|before|after) )${hour}${alone}`,
    pattern`(?<=[${DAY_READ}${OTHER_READ}],? |${CLOCK_READ} ?(?:to|till|until|and|-) ?|${CLOCK_READ}[,. ]{1,4}(?:(?:no|not|sorry|i mean|actually|make (?:it|that))[, ]{1,2}){1,3})${hour}${alone}`,
    pattern`${hour}(?= ?- ?${CLOCK_READ})`,
    pattern`(?<=not ${CLOCK_READ}{1,20}, )${hour}${alone}`,
    pattern`${notAThing}(?<!\d )${hour}(?= (?:in the (?:morning|afternoon|evening)|at night)| (?:on )?${DAY_READ})(?<!\p{L} one)`,
    pattern`(?<=^(?:(?:no|yes|oh|ok|well|say|maybe|it'?s|um|er)[, ]{1,2}){0,3}|${DAY_READ}.{0,60}, )${hour}(?=(?: please| then| thanks| is fine| will do| would be \p{L}{1,9})? ?(?:$|[,.!]))`,
  ],
  newHours: [pattern`(?<=\b(?:to|it|that|be|now|is|it'?s) )${hour}${alone}`, pattern`${notAThing}${hour}(?= inste)`],
  partsOfDay: [
    pattern`(?:in|to) the ${timeOfDay}(?<!to the \p{L}{5,9}(?= \p{L}))|at (?<part>night)|(?<part>first thing|bed ?time|tea ?time|lunch ?time)(?: in the morning)?${alone}`,
    pattern`(?:after|before|at) (?<part>breakfast|lunch|supper)`,
    pattern`(?<=^|${CLOCK_READ},? |${DAY_READ},? )(?:the )?${timeOfDay}${alone}`,
  ],
  hints: {
    morning: pattern`mornings?|breakfast`,
    afternoon: pattern`afternoon|nap|snooze|lie down`,
    evening: pattern`evenings?|supper|tea ?time|after tea`,
    night: pattern`night|bed ?time|(?:to|for) bed`,
    midday: pattern`lunch(?:eon|time)?`,
    waking: pattern`wake|(?:get|knock) me up|alarm`,
  },

  leadIn:
    /(?<![\p{L}'])(?:starting )?(?:(?:on|at|by|for|from|in|of|until|till|between|during) |@ ?)?(?:(?:the|about|around) )?$/u,
  correction:
    /^[ ,.!…-]*(?:(?:no|nope|sorry|i mean|i meant|or rather|rather|actually|make (?:it|that)|wait|hang on|oh|oops|er|um|i tell a lie|that'?s wrong|it'?s|it is|that'?s|better|say)\b[ ,.!…-]*){1,5}$/,
  until: /^ ?(?:to|till?|until|-|–) ?$|^between .* and $/,
  refusedBefore:
    /(?:\bnot(?: just| only)?|\binstead(?: of)?|\brather than|\b(?:can'?t|cannot) (?:do|make)|\bisn'?t|\bused to be) $/,
  origin: /\b(?:from|was|were|been) (?:on |at |the |for ){0,2}$/,
  target: /\b(?:to|till|until|now|make (?:it|that|them)|should be|it be|to be|it'?ll be) (?:on |at |the |for ){0,2}$/,
  refusedAfter: /^ (?:any ?more|no more|is no good|is out|is too|is wrong|won'?t (?:do|work)|doesn'?t (?:work|suit))/,
  clauseBreak: pattern`(?<=[,;:!?.\n]) ?(?:and )?|so|but|and|because|anyway|though|(?=(?:please )?remind me|can you|could you)`,
  pastTense: pattern`was|were|went|came|had|did|saw|rang|phoned|called|forgot|missed|took|slept|woke|died|visited|popped|used to|been \p{L}{2,12}ing|since|ago|yesterday`,
  alert: pattern`remi\p{L}{1,6}|(?:tell|wake|call|warn|nudge|nag|prod|ping|buzz|ring|alert|hurry|get) (?:me|us)|let me know|(?:give (?:me|us) a|jog my) \p{L}{2,9}|alarm|timer|let me forget|shout|prompt|badger\p{L}{0,3}|pester|holler|beep|set something|say something|prodding`,
  entry: pattern`diary|calendar|(?:put|write|stick|pop|get|jot|pencil|note) (?:(?:it|that|this) )?(?:in|down)|add`,
  change: pattern`mov(?:e|ed)|chang(?:e|ed)|shift|bump|switch|push|postpone|reschedule|put (?:\p{L}{1,9} )?(?:off|back)|bring|make (?:it|that|them)|instea?d|now|should be|amend|update|swap|put (?:it|that) right|is wrong`,
}
