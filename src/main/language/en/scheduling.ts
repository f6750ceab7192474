import { wordSet } from '../text.ts'
import { anywhere } from '../verbatim.ts'

/** Words that reminders and the diary have in common. */
export const schedulingCues = {
  /** Put before a bare number or a length of time, to have it read as one. */
  at: 'at',
  within: 'in',
  clauseBreak: anywhere(
    'so(?! (?:long|much|good|kind))',
    'and(?: then)?(?= (?:I|we|he|she|they|it|put|remind)\\b)',
    'but',
    'because',
    'cos',
    'or (?:else|it|I)',
    'otherwise',
    'since',
    'though',
    'as (?:I|it|he|she|they|we)',
  ),
  courtesy: anywhere(
    '(?:can|could|would|will) (?:you|u|ye)(?: be so (?:good|kind) as to)?',
    "I(?:'d| would)? (?:like|want|need)(?: you to| to)?",
    "if you(?:'d| would| can| could| don't mind)",
    "please|pls|plz|kindly|thanks|thank you|for me|for us|linden|hello|hi|go ahead|^(?:there is|there's)|~ says to tell you",
  ),
  /** Words that a subject neither starts nor ends with. */
  openers: wordSet(
    `a about also an and at by down for from in is it just need no now of oh ok on re that thats the then to up well yes must`,
  ),
  closers: wordSet(
    `a about also an and are around at by for from instead is it's its me my onwards please that that's thats the then to was`,
  ),
  /** What is left of "at ten in Leeds" or "Sorry to bother you" names nothing. */
  fragment: anywhere('^(?:in(?! half| an? )|until|till|sorry|man$|love$|pet$|dear$|anyway$|new$)'),
  /** Stands for someone whom she has named earlier. */
  someone: anywhere('him', 'her(?=$| (?:about|back|up|a|an|for|to)\\b)'),
  rename: anywhere(
    'call it',
    'rename .{0,40}?(?:to|as)',
    'should say',
    'to say',
    'so (?:that )?it says',
    "(?:it's|it is) (?:about|called)",
  ),
  /** Ends the new word in "it is the beans that I must water, not the peas". */
  cleft: anywhere('that', 'which', 'who', 'I', 'we'),
  /** Everyday errands go by many names. Each is compared by one. */
  usualWords: Object.entries({
    hairdresser: anywhere(
      "hair ?(?:dresser|cut|do)(?:'s|s)?",
      'hair(?: (?:done|cut|set|appt))?',
      'barbers?',
      'perm',
      'salon',
    ),
    dentist: anywhere('dental', 'teeth(?: (?:done|looked at|checked|seen to))?', 'tooth'),
    optician: anywhere('eye (?:test|exam)', 'eyes (?:tested|done|checked)', 'optometrist'),
    chiropodist: anywhere('podiatr(?:ist|y)', 'chiropody', 'feet(?: done)?', 'foot (?:clinic|lady|man)'),
    doctor: anywhere('GP', 'doc', 'dr'),
    bins: anywhere('(?:dust|wheelie )?bin(?: ?men)?', 'dustbins', 'rubbish', 'trash', 'garbage'),
  }),
  afterthought: anywhere(
    '^(?:no|sorry|actually|oh no|wait)',
    '(?:make|change|move) (?:it|that)',
    'I meant?',
    'instead',
  ),
  /** Marks the clause that has the new time. */
  instead: anywhere('in?ste?a?d(?! of)', "^it(?:'s| is)(?= (?:on |at )?\\S+$)"),
  henceforth: anywhere('from now on(?:wards?)?', 'in (?:the )?future', 'from here on'),
  /** Marks a clause that says only what is wrong with the old time. */
  hindrance: anywhere(
    "(?:can['’]?t|cannot) (?:make|manage|do)(?! (?:it )?(?:till?|until|before))",
    'too (?:dark|early|late|soon|cold|hot)',
  ),
  replaced: anywhere('in?ste?a?d of', 'rather than', '(?:and )?not(?! now| yet)'),
  strongReplacement: anywhere('to', 'tae', 'till?', 'until', 'should be', 'make? (?:it|that)'),
  replacement: anywhere(
    'but',
    'say',
    'make',
    'be',
    "it's",
    'is',
    'now',
    'for',
    'alarm',
    'reminder',
    'one',
    "(?<=(?:o'clock|\\d ?[ap]m|day's) .{1,30})(?:at|on)(?= .{1,20} instead)(?<! (?:at|on) .{1,30})",
  ),
  /** Makes the "to" after it part of a time. */
  minutesBefore: anywhere('(?:quarter|(?<!from |the )(?:five|ten|twenty))$'),
  later: anywhere(
    'later',
    'back',
    'another',
    'more',
    'extra',
    'add',
    'extend',
    'delay~',
    'postpone~',
    'along',
    'push~',
    'put off',
    'longer',
    'week after',
  ),
  earlier: anywhere('earlier', 'sooner', 'forward', 'early', 'less'),
  unit: anywhere('min(?:ute)?s?', 'hours?', 'hrs?', 'days?', 'weeks?', 'fortnight'),
  /** A day that is counted from today, whatever day the thing was on. */
  fromToday: anywhere('today', 'tonight', 'tom+or+ow~', 'this', 'next', 'in \\S+ (?:days?|weeks?)'),
  following: anywhere('after(?! all| lunch| tea)', 'following'),
  /** Words of a request to change or remove that do not say which thing. */
  editing: anywhere(
    'cancel',
    'delete',
    'remove',
    'scrap',
    'change',
    'move',
    'shift',
    'switch',
    'turn',
    'reminders?',
    'alarms?',
    'appointment',
    'entry',
    'diary',
  ),
  everything: anywhere(
    'all (?:of|my|the|reminders|alarms|timers)',
    '(?:them|it) all',
    '(?<!after )all$',
    'everything',
    'both',
    '^clear',
    'the lot',
  ),
  partsOfDay: {
    morning: anywhere('morning~', 'breakfast'),
    afternoon: anywhere('afternoon~', 'lunch~', 'noon', 'midday'),
    evening: anywhere('evening~', '~night~', '~nite~', 'bedtime', 'teatime'),
  },
}
