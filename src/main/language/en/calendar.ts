import { asWritten } from '../as-written.ts'

const DIARY = "(?:(?:the|my|our) |t')?(?:diary|dairy|cal[ae]nd[ae]r|planner|schedule)"

export const calendarCues = {
  request: asWritten(
    `(?:(?:put|add) )?(?:(?:in|into|on|onto|to|for) )?${DIARY}(?: entry)?`,
    '(?:put|pop|write|stick|jot|note|pencil|mark|get|keep|add|enter|record) (?:it|that|this|them)\\b.{0,200}',
    'put (?:me|us) down',
    '(?:put|pop|write|stick|jot|note|pencil|mark) (?:down|in)',
    '^(?:put|pop|write|stick|jot|note|pencil|mark|add|enter|record|remember|save)',
    "make a note(?: of)?|^(?:I|we)(?:'ve| have)(?: got)?|^there's|(?:down|in)$",
  ),
  /** The diary's own offer of a reminder answers this. */
  andRemind: asWritten('and remind .{0,200}'),
  booking: asWritten(
    '(?:book|arrange|reserve|schedule|order|fix|make|get)(?: (?:me|us))?(?: (?:in|up))?(?: (?:an?|my) (?:appointment|time|booking|slot))?(?: (?:with|at|for))?',
    'booking',
  ),
  plainlyBook: asWritten('^(?:please |can you |could you )?(?:book|reserve)(?! club| group)'),
  plainlyRemove: asWritten('^(?:please )?(?:cancel|delete|remove)'),
  booked: asWritten("(?:is|it's|now|have|I've|as) booked"),
  yearly: asWritten("(?:birthday|b'day|anniversary)(?! (?:party|lunch|dinner|tea|do|meal))"),
  yearlyOnes: asWritten('birthdays', 'anniversaries', '(?:whose|next) birthday'),
  asksWhen: asWritten('wh?en', "when's", '(?:what|which) (?:time|day|date)'),
  /** Words for an entry that do not say which. */
  anyEntry: asWritten('app?ointments?', 'engagements?', 'entry', 'date'),
  noTime: asWritten('no (?:set |particular |fixed )?time', '(?:all|whole) day', "don't know", 'not sure', 'any ?time'),
  whatAbout: asWritten('and', 'what about', 'how about', 'then', 'on', 'anything'),
  keepBoth: asWritten('both', 'anyway', 'yes', 'keep', 'fine'),
  anotherTime: asWritten('another', 'different', 'change', 'move'),
}
