import type { MessageCues } from '../message.ts'
import { wordSet } from '../text.ts'
import { evenContracted } from '../verbatim.ts'

const KINDS = 'letter|note|message|text|e-?mail|card|postcard|draft|reply|lines?|words|invitation|complaint|apology'
const OPENING = '(?:^|(?<=[.,!?] |please |you |to |and |just ))'
const WEEKDAY = evenContracted('(?:mon|tues|wednes|thurs|fri|satur|sun)day', 'tomorrow', 'tonight', 'today')
const SAVED = `(?:the|that|my|\\p{L}+['’]?s) (?:${KINDS})`
const ORDER = '(?:^|(?<=[.,!?:] |please |you |you to |you can |just |so |the message |the message and ))'
const WROTE = 'wrote|write|written|said|say|put|drafted|worded'
const CHANGE = '(?:change|alter|amend|correct|edit|update|fix|reword|rewrite|redo|replace|swap)'
const DISCARD =
  '(?:delete|remove|erase|scrap|discard|bin|cancel|forget(?: about)?|get rid of|throw (?:away|out)|tear up|never mind)'
const OLD = '(?<old>.{1,80}?)'
const FRESH = '(?<fresh>.+)'

export const messageCues: MessageCues = {
  requestWords: wordSet(`
    apology asking birthday card complain complaining complaint compose concerning condolence condolences congratulating
    draft drafts happy invitation inviting letter letters lines message messages postcard regarding reply saying send
    resignation whoever sympathy telling text thanking word words writing`),
  beforeRecipient: [
    evenContracted(
      `${OPENING}(?:tell|text|txt|e-?mail|message|ask|invite|thank|wish|congratulate|let(?= .{1,40} (?:know|no(?= (?:i|we|that) ))))`,
      '(?:like|want)(?= (?:my )?\\S+ to know)',
    ),
    evenContracted(
      `(?:${KINDS}|write|writing|complain|apologi[sz]e|thanks|thank[ -]you|sorry|love|birthday|congratulations|condolences|something|send|together|back)(?: please,?| done| written)? (?:to|for)`,
    ),
    evenContracted('write', 'send', 'drop', 'tell', 'thank', 'thanking', 'answer'),
    evenContracted('to'),
  ],
  articles: wordSet('the'),
  objects: wordSet('me'),
  dictating: evenContracted('(?:tell|text|txt|e-?mail|message|let|(?:text|message) to)$'),
  ordering: evenContracted('(?:tell|ask|text|txt)$'),
  sentenceStart: evenContracted(
    '^(?:i|im|ive|ill|we|it|its|she|he|you|there|thanks?|happy|good luck|sorry|see you|well done)',
  ),
  afterObject: evenContracted(
    'a|an|the|at|on|in|to|for|up|back|and|but|so|if|when|that|this|next|some|my|very|with|from|about|soon|later|there|again|know|today|tonight|tomorrow|\\w+day(?<!birthday|holiday)',
  ),
  position: evenContracted('(?:at|on|to|near) the (?:end|bottom|top)', 'instead', 'as well', 'please[.?]?$'),
  addressing: evenContracted("^(?:it['’]?s |it is )?(?:to|for)"),
  asking: evenContracted('ask(?:ing|s)?'),
  link: evenContracted(
    `^(?:(?:to )?know|(?:${KINDS})(?=:)|no(?= (?:i|we|that))|in an? (?:${KINDS})|please|for me|by (?:e-?mail|text)|in \\w+(?= (?:that|i|we)\\b)|and|just|back|an? (?:\\w+ ){0,2}?(?:${KINDS}|thanks|thank you)|(?:to )?(?:ask(?:ing)?|tell(?:ing)?|thank(?:ing)?) (?:him|her|them)|(?:to )?ask(?:ing)?|to complain|complaining)`,
  ),
  leads: [
    ['purpose', evenContracted('^to(?= say how)')],
    ['statement', evenContracted('^(?:(?:to say|say|saying|(?:to let|letting) \\w+ know)(?: that)?|that)')],
    ['whether', evenContracted('^(?:if|whether)')],
    ['question', evenContracted('^(?:what|when|where|how|why|which|who)')],
    ['purpose', evenContracted('^to')],
    ['topic', evenContracted('^(?:about|concerning|regarding)')],
    ['reason', evenContracted('^for')],
  ],
  saying: evenContracted(
    '(?:say|saying|(?:explaining|pointing out)|tell(?:ing)? (?:him|her|them))(?: that)?(?! (?:it|so|something|sorry|to))',
    '(?:write|put|them know) that',
  ),
  aside: evenContracted(
    "(?:and |but )?(?:make it|keep it|say it|word it|(?:can|could|would) you (?:write|word|help|put|draft)|help me (?:write|word|with)|(?:don['’]?t|do not) (?:mention|say)|it should (?:be|sound))",
    '(?:start (?:it|me) off|will you write|and put it in my diary)',
    '(?:please )?write (?:it|that)(?: for me)?[.?]?$',
    '(?:please|for me)[.?]?$',
  ),
  occasions: [
    ['condolence', evenContracted('condolences?', 'sympathy')],
    [
      'thanks',
      evenContracted('thank(?:s|ing)?(?!(?: you)?[.!]?$)', '(?:a|my) thank(?:s|[ -]?you)', '^thank', 'thankyou'),
    ],
    ['complaint', evenContracted('complain\\w*', '(?:stiff|strong) letter')],
    ['birthday', evenContracted('birthday')],
    ['christmas', evenContracted('christmas (?:card|letter|greetings?|message)')],
    ['getWell', evenContracted('get[ -]well')],
    ['congratulations', evenContracted('congratulat\\w*')],
    ['apology', evenContracted('apolog\\w*', 'say sorry')],
    ['invitation', evenContracted('invite', 'inviting', 'invitation (?:to|for)')],
    ['love', evenContracted('my love')],
  ],
  organisation: evenContracted(
    'council|bank|surgery|hospital|clinic|office|company|housing|board|pharmacy|library|insurance|trust|magazine|shop|landlord',
  ),
  pronouns: [
    { she: 'you', "she's": null, "she'll": "you'll", "she'd": "you'd", her: 'you', hers: 'yours', herself: 'yourself' },
    { he: 'you', "he's": null, "he'll": "you'll", "he'd": "you'd", him: 'you', his: 'your', himself: 'yourself' },
    { they: 'you', "they're": "you're", "they'll": "you'll", "they've": "you've", their: 'your', them: null },
  ],
  owners: { her: 'your' },
  agreements: [
    [/\b(you(?: still| never| always)?) is(n['’]?t)?\b/gi, '$1 are$2'],
    [/\b(you(?: still| never| always)?) was(n['’]?t)?\b/gi, '$1 were$2'],
    [/\b(you(?: still| never| always)?) has(n['’]?t)?\b/gi, '$1 have$2'],
    [/\b(you(?: still| never| always)?) (do|go)es(n['’]?t)?\b/gi, '$1 $2$3'],
    [/\b(you(?: still| never| always)?) (want|need|like|get|come|know|owe|think|feel|arrive|leave|look)s\b/gi, '$1 $2'],
    [/\b(you(?: still| never| always)?) fancies\b/gi, '$1 fancy'],
  ],
  mainClause: [
    [/\bi\b(?!\.e)/g, 'I'],
    [/\bi(m|ve)\b/gi, "I'$1"],
    [/(^|\band )ill (?=be|ring|call|come|see|bring|meet|get)/gi, "$1I'll "],
    [/ and that (?=I |we |you )/g, ' and '],
  ],
  verbs: {
    add: evenContracted('^(?:please )?(?:(?:write|reply) to|tell(?! me)|text|(?:write|draft|compose) an?)'),
    read: evenContracted('^(?:please )?(?:show|read|open|display)'),
    change: evenContracted(
      `(?:add|put|include|mention) (?:.{1,200} )?(?:to|in|into|of) ${SAVED}`,
      `${SAVED} (?:.{1,40} )?(?:should (?:say|read)|(?:write|say|put) instead|add)`,
      `^(?:in|on) ${SAVED},? (?:.{1,40} )?(?:change|replace|swap|alter|instead of)`,
    ),
    remove: evenContracted(`^(?:please )?${DISCARD} (?:the|that|my) (?:${KINDS})`),
  },
  reference: (addressees) =>
    evenContracted(
      `(?:the |my )?(?<!(?:send|write|drop|give) )(?<owner>${addressees})(?:'s)? (?:thank[ -]you )?(?:message|draft|letter|text|e-?mail|note|one)`,
      `(?:(?:(?:the|that|my|this) (?:\\w+[ -]){0,2}?|(?<!an? |an? \\w+ |new |another ))(?:${KINDS}|one)(?: (?:that )?i(?:'ve| have| had)? \\w+)?|(?:what|how)(?: did| have| was it)? i(?:'ve| have| had)? (?:${WROTE})(?: it)?)(?: (?:to|for) (?:my |the )?(?<to>${addressees}))?(?: about (?:the|his|her|my) (?<topic>\\w+))?`,
    ),
  theMessage: 'the message',
  unnamed: evenContracted('(?:the|that|his|her) (?:message|draft)'),
  askingAbout: evenContracted('^(?:who|what|did|does|have i|has|is|was)'),
  ofSaved: {
    change: evenContracted(
      `${CHANGE} the message|the message,? (?:say|put|write)|(?:start|begin|end|finish|sign) the message`,
      `${ORDER}(?:${CHANGE}|add(?! (?:it|that) to my)|(?:also )?mention|make (?:it|the message) (?:say|read))`,
      `${ORDER}(?:${DISCARD}|take|leave|cut|put|sign) .{1,200} (?:from|out of|in|on|to|of) the message`,
      'the message.{0,60} (?:should|ought to|needs to) (?:say|read|go|be (?:to|for))',
    ),
    remove: evenContracted(
      `(?:(?<!never |not |n't )${DISCARD}|(?:don't|do not|no longer) (?:need|want)(?: to send)?|no need (?:for|to send)|(?:shan't|won't|not) (?:be )?send(?:ing)?) (?:(?:the|that) message|(?:it|that)(?=(?: please| for me)?[.!?]?$))`,
      `the message,? (?:please )?(?:${DISCARD}(?=(?: please)?[.!?]?$)|can (?:go(?! to| now)|be (?:deleted|thrown|removed))|(?:is not|isn't|is no longer) (?:needed|wanted))`,
      'throw (?:the message|it) (?:away|out)',
    ),
    read: evenContracted(
      '^how',
      `${OPENING}(?:read|show|see|hear|look at|check|bring up)`,
      'let me (?:see|hear)',
      '^the message[?.]?$',
      'remind me',
    ),
  },
  heading: evenContracted(`^(?:an? |new )?(?:${KINDS}) (?:to|for)`),
  savedTo: evenContracted(`(?:${KINDS}|one|wrote|written|addressed) (?:to|for) ${FRESH}`),
  reporting: evenContracted('^(?:say|that|(?:tell|ask) (?:him|her|them))'),
  followUp: evenContracted(
    '^(?:(?:no|oh|and|also|please),? ){0,2}(?:add that|say|write instead|mention|tell (?:him|her|them)|sign|p[.]?s|(?:end|start) (?:it )?with|make it|change(?! (?:my|the))|replace|(?:take|leave) out|(?:send|address) it)',
  ),
  all: evenContracted('drafts', 'letters', 'messages', 'e-?mails'),
  latest: evenContracted('(?:last|latest|newest)(?! (?:week|night|month|sentence|line))'),
  place: evenContracted(
    `(?:in|into|to|from|on|of) (?:the|that|my|this|her|\\p{L}+['’]?s) (?:\\w+ )?(?:${KINDS}|one)(?: (?:to|for) (?:(?:the|my|mrs?|dr) )?[\\p{L}-]+)?,?`,
  ),
  edits: {
    replace: [
      evenContracted(`where (?:it says|I(?: have)? (?:said|say|put)) ${OLD},? (?:put|say|write|make it) ${FRESH}`),
      evenContracted(`instead of ${OLD},? (?:put|say|write) ${FRESH}`),
      evenContracted(`(?:change|replace|swap|alter) ${OLD} (?:to|with|for) ${FRESH}`),
      evenContracted(
        `(?:put|say|write|make it|sign it|should be|it['’]?s) (?<fresh>.{1,80}?),? (?:instead of|rather than|not) (?<old>.+)`,
      ),
      evenContracted('(?<fresh>[\\p{L}\\d]{1,30}),? (?:and )?not (?:an? |the )?(?<old>[\\p{L}\\d]{1,30})(?=[,.!]|$)'),
      evenContracted(`for ${OLD} read ${FRESH}`),
    ],
    recipient: evenContracted(
      `(?:(?:send|address) it|(?:change|make) the recipient|should (?:go|be)|it['’]?s|it is|meant|supposed to (?:go|be)) (?:to|for) ${FRESH}`,
    ),
    signature: evenContracted(`sign(?: it| the message)?(?: off)?(?: from| as| with)? ${FRESH}`),
    greeting: evenContracted(`(?:start|begin|open)(?: it| the message)? with ${FRESH}`),
    closing: evenContracted(
      `(?:(?:end|finish|close)(?: it| the message)? with|(?:make it|put)(?= yours| best wishes| kind regards| love from)) ${FRESH}`,
    ),
    remove: evenContracted(`(?:(?:take|leave|cut|cross) (?:out|away|off)|remove|delete|drop|lose) (?<old>[^,.]+)`),
    add: evenContracted(
      `(?:add(?: on)?|put in|mention|include|(?:also|and) say|say|tell (?:him|her|them)|p\\.?s\\.?|put(?= .+ (?:at|on) the (?:end|bottom)))(?: (?:a line|a bit|a sentence|a ps|saying|in|also|that))*[:,]? ${FRESH}`,
    ),
    swap: evenContracted(`(?:should (?:be|say)|make it|change (?:it )?to|put) ${FRESH}`),
    report: evenContracted(
      `(?:so (?:that )?it asks|(?:${CHANGE} the message to|make it|should) ask)(?: him| her| them)?`,
    ),
    rewrite: evenContracted(
      `(?:(?:write|say|put) instead(?! of)|instead,? (?:write|say|put)|(?:should|ought to|needs to|make (?:it|the message)|so (?:that )?it|change it to|want it to) (?:just )?(?:say|read)s?|${CHANGE} (?:it|${SAVED})(?: (?:to say|to read|to|with|as)|(?=[:,] (?!(?:add|put|say|it should|${CHANGE}) ))))(?: that)?[:,]? ${FRESH}`,
      `(?:write|say)(?: that)? (?<fresh>.{1,300}) instead[.!]?$`,
    ),
  },
  pointer: evenContracted('^(?:it|that|this)$'),
  lastSentence: evenContracted('last (?:sentence|line|bit)'),
  firstSentence: evenContracted('first (?:sentence|line|bit)'),
  passage: evenContracted('bit', 'part', 'sentence', 'line', 'where', 'about'),
  theWord: evenContracted('^the words?'),
  weekday: WEEKDAY,
  alike: [
    WEEKDAY,
    evenContracted('\\d{1,6}(?:[.:]\\d\\d)?', 'two|three|four|five|six|seven|eight|nine|ten|eleven|twelve'),
  ],
  tone: evenContracted(
    '(?:short|long|friendli|warm|firm|soft|nic|polit|kind|strong)er',
    'formal',
    'polite',
    'stiff\\w*',
    'tone',
  ),
}
