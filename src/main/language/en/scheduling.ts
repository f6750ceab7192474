import { asWritten } from '../as-written.ts'
import { wordSet } from '../text.ts'

/** Words that reminders and the diary have in common. */
export const schedulingCues = {
  /** Put before a bare number or a length of time, to have it read as one. */
  at: 'at',
  within: 'in',
  clauseBreak: asWritten(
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
  courtesy: asWritten(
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
    `a about also an and are around at by for from is it's its me my onwards please that that's thats the then to was`,
  ),
  /** What is left of "at ten in Leeds" or "Sorry to bother you" names nothing. */
  fragment: asWritten('^(?:in(?! half| an? )|until|till|sorry|man$|love$|pet$|dear$|anyway$|new$)'),
  rename: asWritten('call it', 'rename .{0,40}?(?:to|as)', 'should say', 'to say', "(?:it's|it is) (?:about|called)"),
  afterthought: asWritten(
    '^(?:no|sorry|actually|oh no|wait)',
    '(?:make|change|move) (?:it|that)',
    'I meant?',
    'instead',
  ),
  replaced: asWritten('in?ste?a?d of', 'rather than', '(?:and )?not(?! now| yet)'),
  strongReplacement: asWritten('to', 'tae', 'till?', 'until', 'should be', 'make? (?:it|that)'),
  replacement: asWritten(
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
    'at(?= .{1,20} instead)',
  ),
  /** Makes the "to" after it part of a time. */
  minutesBefore: asWritten('(?:quarter|(?<!from |the )(?:five|ten|twenty))$'),
  later: asWritten(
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
  earlier: asWritten('earlier', 'sooner', 'forward', 'early', 'less'),
  unit: asWritten('min(?:ute)?s?', 'hours?', 'hrs?', 'days?', 'weeks?', 'fortnight'),
  /** A day that is counted from today, whatever day the thing was on. */
  fromToday: asWritten('today', 'tonight', 'tom+or+ow~', 'this', 'next', 'in \\S+ (?:days?|weeks?)'),
  following: asWritten('after(?! all| lunch| tea)', 'following'),
  /** Words of a request to change or remove that do not say which thing. */
  editing: asWritten(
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
  everything: asWritten(
    'all (?:of|my|the|reminders|alarms|timers)',
    '(?:them|it) all',
    '(?<!after )all$',
    'everything',
    'both',
    '^clear',
    'the lot',
  ),
  ordinals: [asWritten('first'), asWritten('second'), asWritten('third')],
  partsOfDay: {
    morning: asWritten('morning~', 'breakfast'),
    afternoon: asWritten('afternoon~', 'lunch~', 'noon', 'midday'),
    evening: asWritten('evening~', '~night~', '~nite~', 'bedtime', 'teatime'),
  },
}
