import { anywhere } from '../verbatim.ts'

const DIARY = "(?:(?:the|my|our) |t')?(?:diary|dairy|cal[ae]nd[ae]r|planner|schedule)"

export const calendarCues = {
  request: anywhere(
    `(?:(?:put|add) )?(?:(?:in|into|on|onto|to|for) )?${DIARY}(?: entry)?`,
    "(?:note|record) that(?= (?:I|we|my|our|the|\\p{L}+ (?:is|are|will))\\b)(?: (?:I|we)(?:'ve| have)(?: got)?)?",
    '^(?:they|s?he) (?:wants?|needs?|will see|can (?:see|fit)) (?:to see )?(?:me|us)(?: in| back)? for',
    '(?:put|pop|write|stick|jot|note|pencil|mark|get|keep|add|enter|record) (?:it|that|this|them)\\b.{0,200}',
    'put (?:me|us) down',
    '(?:put|pop|write|stick|jot|note|pencil|mark) (?:down|in)',
    '^(?:put|pop|write|stick|jot|note|pencil|mark|add|enter|record|remember|save)',
    "make a note(?: of)?|^(?:I|we)(?:'ve| have)(?! (?:just )?(?:had|heard|received))(?: got)?|^there's|(?:down|in)$",
  ),
  pointsBack: anywhere('^(?:they|s?he) (?:can|could|will|have|has|had|gave|want|wants)'),
  /** Tells only how the news came. The group is who it came from. */
  sender: [
    anywhere('had an? (?:letter|call|card|text) from (.{1,40}?)(?= and | about | to | saying |$)'),
    anywhere('^(.{1,30}?) (?:has |have )?(?:rang|rung|phoned|wrote|written)$'),
  ],
  /** The diary's own offer of a reminder answers this. */
  andRemind: anywhere('and remind .{0,200}'),
  booking: anywhere(
    '(?:book|arrange|reserve|schedule|order|fix|make|get)(?: (?:me|us))?(?: (?:in|up))?(?: (?:an?|my) (?:appointment|time|booking|slot))?(?: (?:with|at|for))?',
    'booking',
  ),
  plainlyBook: anywhere('^(?:please |can you |could you )?(?:book|reserve)(?! club| group)'),
  plainlyRemove: anywhere('^(?:please )?(?:cancel|delete|remove)'),
  booked: anywhere("(?:is|it's|now|have|I've|as) booked"),
  yearly: anywhere("(?:birthday|b'day|anniversary)(?! (?:party|lunch|dinner|tea|do|meal))"),
  yearlyOnes: anywhere('birthdays', 'anniversaries', '(?:whose|next) birthday'),
  asksWhen: anywhere('wh?en', "when's", '(?:what|which) (?:time|day|date)'),
  asksIfFree: anywhere('free', 'busy', 'anything', 'what', "what's"),
  /** Words for an entry that do not say which. */
  anyEntry: anywhere('app?ointments?', 'engagements?', 'entry', 'date'),
  noTime: anywhere('no (?:set |particular |fixed )?time', '(?:all|whole) day', "don't know", 'not sure', 'any ?time'),
  whatAbout: anywhere('and', 'what about', 'how about', 'then', 'on', 'anything'),
  keepBoth: anywhere('both', 'anyway', 'yes', 'keep', 'fine'),
  anotherTime: anywhere('another', 'different', 'change', 'move'),
}
