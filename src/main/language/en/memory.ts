import type { MemoryCues } from '../memory.ts'
import { phrases } from '../text.ts'

const ASKING = '(?:what|which|who|where|whereabouts|when|how (?:old|many|much|long|often|tall|far))s?'
const BEING = '(?:is|was|are|were|do|does|did|have|has|had|am|will)'

export const memoryCues: MemoryCues = {
  leadIn:
    /^(?:(?:and|so|but|oh|well|now|please|linden|sorry|(?:can|could) you|(?:tell|remind) me|again|(?:ive|i have) forgotten|i forget|i cant (?:remember|think)|on|at|in|for|about) )+/,
  filler: /^(?:(?:and|so|but|oh|well|now) )+/,
  tells: phrases(
    `^(?:when|where)(?! ${BEING} )`,
    '^(?:what|how \\S+) (?:a|an|i|we|my|with)',
    '^which (?:i|we|is|was|meant)',
  ),
  asksFact: phrases(`^${ASKING}`),
  asksAboutHer: phrases(
    `^${ASKING}(?: \\S+)? (?:does|did|is|was)(?: \\S+){1,4} (?:charge|cost|owe|give|send|bring|lend|tell|leave) (?:me|us)`,
    '^(?:do you )?(?:remember|recall)(?= (?:what|which|who|where|when|how|the name)(?: \\S+){0,4} (?:my|our|i|we)(?: |$))',
    '^do you (?:remember|recall|know) (?:my|our)',
    `^${ASKING}(?: \\S+){0,4} ${BEING} (?:my|our|i|we)`,
    '^(?:what|who|where|when)s (?:my|our)',
    '^(?:what|who|which)s?(?: \\S+){0,3} (?:name|age|number|colour|date) (?:of|for) (?:my|our|the \\S+ (?:i|we))',
    `^${ASKING} (?:\\S+ )?(?:was|were|did|\\S+[^e]ed)(?: \\S+){0,6} (?:i|my|me|we|our)`,
    `^${ASKING}(?: \\S+)? (?:my|our)(?: \\S+){1,3} (?:is|was|are|were|lives|costs?)(?: called)?$`,
  ),
  asksWhatWasSaid: phrases(
    '(?:did|have|had) (?:i|we|you) (?:ever |already )?(?:say|said|tell|told|mention|mentioned|talk|talked|discuss|discussed|suggest|recommend)',
    `${ASKING}(?: \\S+){0,6} (?:i|we|you) (?:said|told you|told me|mentioned|talked about)`,
    'what (?:were|was) (?:we|i) (?:talking|saying|telling)',
  ),
  asksWhatLindenSaid: phrases(
    'you (?:say|said|tell me|told me|suggest|suggested|recommend|recommended|mention|mentioned)',
  ),
  asksAdvice: phrases(
    'should|ought|supposed|best|need to|rights|entitled|options',
    'do (?:i|we)(?! (?:pay|owe|live|meet|keep|have|see|go)(?: |$))',
    'am i (?:meant )?to',
  ),
  framing: phrases(
    'names?|named|call|mention(?:ed)?|recall|remind|forgot(?:ten)?|forget|saying|telling|talk(?:ed|ing)|discuss(?:ed)?|earlier|linden|type|exactly|colour|old|date|month',
  ),
  correction: phrases(
    '^(?:oh )?(?:no|sorry)',
    'actually|correction|wrong|mistake|muddled|mixed up|instead|after all|no longer|any ?more',
    'i meant?',
    'changed|moved|switched|swapped|put back|brought forward',
    'not|now|new|silly me|retired|gone (?:up|down)|put (?:\\S+ ){0,2}(?:up|back|off)|change of|from now on',
  ),
  secondThought: phrases('^(?:oh |no )*(?:sorry|wait|actually|i mean|i meant|i tell a lie|make that)'),
  asksWhen: phrases('^(?:when|how long|what (?:day|date|year|month))'),
  namesTime: phrases(
    'yesterday|today|tonight|tomorrow|last|next|ago|since|recently|weeks?|weekend|months?|years?|\\S{3,6}day',
  ),
  aboutSpeaker: phrases('i|im|ive|my|me|we|our'),
  periods: [
    [phrases('today|this morning'), 0, -1],
    [phrases('yesterday|last night'), 1, 0],
    [phrases('last week'), 14, 2],
    [phrases('last month'), 62, 7],
  ],
  self: ['I', 'my'],
}
