import type { RoutingCues } from '../routing.ts'
import { wordSet } from '../text.ts'
import { anywhere, oneOf } from '../verbatim.ts'

const START =
  "^(?:(?:oh|now|right|and|also|just|linden|please|(?:can|could|would|will) you|i(?: need| want|'d like| would like)(?: you)? to),? ){0,4}"
const SOMEONE = '(?!(?:me|us|the|it|what|if) )(?:(?:my|mrs?|dr) )?\\p{L}+'
const THE = "(?:the|my|that|our|\\p{L}+['’]s)"
const CHANGE = '(?:move|change|alter|amend|reschedule|rearrange|postpone|shift|switch|update|rename)'
const REMOVE = '(?:delete|remove|cancel|erase|scrap|scrub|get rid of|(?:rub|cross|strike) out)'

export const routingCues: RoutingCues = {
  makes: [
    ['calculate', anywhere(`${START}(?:add up|add together|tot up|multiply|divide|subtract)(?= £?\\d)`)],
    ['reminders', anywhere(`${START}(?:remind me to|set (?:an?|another) (?:reminder|alarm|timer))`)],
    [
      'message',
      anywhere(
        `${START}(?:tell ${SOMEONE}|let ${SOMEONE} (?:know|no)|(?:text|txt) (?!to |from |size |is )${SOMEONE}|ask ${SOMEONE} (?:if|whether|to))`,
        `${START}(?:write|draft|send)(?: \\p{L}+)? an? (?:\\S+ )?(?:message|letter|text|e-?mail)(?= (?:to|saying))`,
      ),
    ],
    ['notes', anywhere(`${START}(?:make a note|note) that(?! (?:i|we) need|.{0,200}(?:\\d|day|tomorrow|list|number))`)],
  ],
  kinds: [
    [
      'message',
      anywhere(
        `${THE} (?:last |saved )?(?:message|drafts?)`,
        'my messages',
        'what did i (?:say|write) to',
        `${THE} (?:letter|e-?mail|text) to`,
        '(?:what|which|any) (?:messages|drafts)',
      ),
    ],
    ['reminders', anywhere(`${THE} (?:\\S+ ){0,2}?reminders?`, '(?:what|which|any) reminders', 'anything set')],
    ['calendar', anywhere(`${THE} (?:diary|calendar)`, `${THE} (?:\\S+ )?appointments?`)],
    ['notes', anywhere(`${THE} notes?(?! (?:to|for))`, '(?:what|which|any) notes')],
    ['lists', anywhere(`${THE} (?:shopping |to[ -]?do )?list(?! of)`)],
    ['bills', anywhere(`${THE} (?:\\S+ |list of )?bills?`)],
    ['contacts', anywhere(`${THE} (?:contacts|(?:address|(?:tele)?phone) book)`)],
  ],
  into: anywhere('(?:in|into|to|on|onto)$'),
  further: anywhere('and (?:then )?(?:put|add|what~|read)', 'then put'),
  belongs: {
    contacts: anywhere('numbers?', 'address', 'e-?mail', 'phone', 'mobile', 'contact', 'details', 'lives?', 'postcode'),
    notes: anywhere("where(?:'s)?", 'code', 'size', 'writ~'),
    reminders: anywhere('remind~', 'alarms?', 'timers?', 'pills?', 'tablets?', 'have i had'),
    bills: anywhere('due', 'pa(?:y|id)', 'owe', 'how much'),
    lists: anywhere('list', 'buy', 'bought', 'shopping'),
  },
  verbs: {
    read: anywhere(
      `${START}(?:when(?:'s| is| are| am| do| does| was)|what time (?:is|am|do)|where(?:'s| is| are| did| have)|read|show(?! an? ))`,
      '(?<=[,.] )(?:may|can|could) i (?:see|read)(?: it)?(?: again)?(?: please)?[.?]?$',
      '(?:when|what (?:time|day)) (?:is|was) it (?:again )?(?:that )?(?:i|we)',
      `${START}remind me (?:when|what (?:time|day)) (?!it|to)(?![^?]{0,80}\\d)\\p{L}+`,
      "where i(?:'ve| have)? (?:put|left)(?![^.?]{0,80}(?: is | in | so ))",
    ),
    change: anywhere(`${START}${CHANGE}(?! of| the (?:beds?|sheets))`),
    remove: anywhere(`${START}${REMOVE}`),
  },
  news: {
    change: anywhere(
      '(?:is|are) (?:now|actually)',
      'in?ste?a?d',
      '(?:moved|changed|rearranged|rescheduled|postponed|extended) (?:to|till|until|from|for)',
      '(?:bring|put|push)(?=(?: \\S+){1,4} (?:forward|back (?:to|by|an?|half)))',
      '(?:will|is to) now be|same (?:day|time)|(?:wait|given me|gave me) (?:until|till)',
      "(?:i'd|would) (?:rather|sooner)|(?:got|had|put|wrote)(?=(?: \\S+){1,3} wrong)|misread",
      "(?:been|is|has|have|they|they've) (?:moved|changed|rearranged|rescheduled|postponed|put back|brought forward)",
      'new (?:time|date)',
      "from now on|in future|(?:can['’]?t|cannot) (?:make|manage)(?=.{0,40} so )",
      'gone (?:up|down) to',
      'not (?:at |on )?(?:the )?(?:£?\\d+~|~day)',
      'should (?:be|say|read)',
    ),
    remove: anywhere(
      '(?:is|are|been|was) (?:cancell?ed|called off|off(?= *(?:$|[,.!]| now| so)))',
      "(?:isn't|not) (?:happening|going to the|needed)",
      "(?:cried|called(?: it)?) off|cancell?ed|no need (?:to|for)|needn't|no longer need|(?<=so |be )no(?! \\d)",
      '^no (?:more )?reminders?',
      "decided against|(?:don't|do not) (?:want|need) (?:it|that)",
    ),
  },
  oneMore: anywhere('(?:another|a second|a further|follow[ -]up)(?! (?:time|day|date|hour|week|half))', 'as well'),
  errand: anywhere(
    "(?:i|we)(?:'ve got to| have(?: got)? to| need to| ought to| must| should|(?:'m|'re| am| are) going to)",
  ),
  asksNumber: anywhere(
    '(?:what|which) number (?:do|should|shall) i (?:ring|call|phone|dial)',
    'how (?:do|can) i (?:get hold of|get in touch with|reach)',
  ),
  asksWhen: anywhere(
    'how (?:long|many days)(?: is it)? (?:until|till|before)',
    "when(?:'s)?",
    '(?:what|which) (?:time|day|date|night|evening)(?! is it(?! (?:that|i|we|the|my) ))',
  ),
  recalls: anywhere('(?:did|have|was|am) i(?! (?:to|supposed))', '(?:what|who|where) was (?:it|that|in)'),
  keyWords: [
    ...wordSet(`
      delete remove cancel change update remind reminder reminders message messages number address appointment calendar
      shopping tomorrow which`),
  ],
  lookalikes: wordSet('chang'),
  asking: anywhere(
    CHANGE,
    REMOVE,
    oneOf(`
      remind~ appointments? diary calendar time day date supposed meant due take put moved changed cancell?ed instead
      manage seeing going ring(?:ing)? new later earlier back bill forward decided against half hours? minutes? wrong wait call(?:ing)? meet(?:ing)? appt`),
  ),
}
