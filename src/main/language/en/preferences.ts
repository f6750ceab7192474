import type { PreferenceCues } from '../preferences.ts'
import { phrases, wordSet } from '../text.ts'

const ASK = '(?:(?:can|could|would|will) you (?:please )?)?'
const WANT = '(?:i (?:want|prefer|like|would like|would prefer)|id (?:like|prefer)|give(?: me)?|write|use)'
const ANSWERS = '(?:answers?|repl(?:y|ies))'
const DEGREE = '(?:(?:a bit|a little|a lot|much|far|way|rather) )?'
const KEEP = `${ASK}(?:keep|make) (?:it|them|things|(?:your|the) ${ANSWERS}) ${DEGREE}`
const THEY_ARE = `(?:(?:thats|that is|that was|(?:your|the|that|these) ${ANSWERS} (?:is|are|was|were)) )?${DEGREE}`
const FROM_NOW = '(?: (?:again|from now on|in future|next time))?'

const whole = (...patterns: string[]) => phrases(`^(?:${patterns.join('|')})${FROM_NOW}$`)

export const preferenceCues: PreferenceCues = {
  padding: wordSet(
    'hello hi good morning afternoon evening linden oh well no yes ok sorry actually please just thanks',
  ),
  joining: / (?:and|but) /i,
  introduction: phrases('^(?:my (?:first )?name is|my names|(?:i am|im) called)'),
  address: phrases(
    `^(?:${ASK}|you (?:can|may) (?:just )?)call me`,
    '^(?:everyone|everybody|people|(?:my )?friends) calls? me',
    '^(?:i|id|i would) (?:like|prefer|want) to be called',
  ),
  titles: wordSet('mr mrs ms miss dr doctor sir lady aunt auntie uncle granny grandma grandad'),
  notNames: phrases(
    'today|tomorrow|tonight|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|later|soon|back|now|again|first|sometimes?|anytime',
    'early|late|daily|often|urgently|immediately|instead|asap|maybe|anything|whatever|nothing|names|love|dear|taxi',
    'crazy|mad|daft|silly|stupid|old|fussy|lazy|cynical|paranoid|fashioned',
    'not|wrong|missing|spelt|spelled|misspelt|misspelled|private|secret|unusual|common|long|short|hard|difficult',
  ),
  reporting: phrases('said|says|saying|wrote|writes|reads|told'),
  asksName: whole(
    '(?:what is|whats|do you (?:know|remember)|(?:can you )?tell me) my name',
    'do you (?:know|remember) what my name is',
    'what (?:am i called|do you call me)',
  ),
  shorter: whole(
    `${KEEP}(?:short|shorter|brief|briefer)`,
    `${THEY_ARE}too (?:long|wordy|much to read)`,
    `(?:${ASK}${WANT} )?${DEGREE}(?:short|shorter|briefer) ${ANSWERS}`,
    `${ASK}be (?:more )?(?:brief|briefer)`,
    `${DEGREE}shorter`,
    'you (?:talk|write|say) too much',
  ),
  longer: whole(
    `${KEEP}longer`,
    `${THEY_ARE}too (?:short|brief)`,
    `(?:${ASK}${WANT} |(?:go )?back to )?${DEGREE}(?:longer|fuller|normal|usual) ${ANSWERS}`,
    `you can (?:say more|give (?:me )?longer ${ANSWERS})`,
  ),
  asksLength: phrases('how long|longer|shorter|length'),
}
