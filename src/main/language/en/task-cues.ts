import type { TaskCues } from '../task-cues.ts'
import { phrases, wordSet } from '../text.ts'

export const taskCues: TaskCues = {
  yes: phrases(
    'y',
    'yes+',
    'yeah',
    'yep',
    'yup',
    'aye',
    'correct',
    'confirm',
    'go (?:on|ahead)',
    'please do',
    'do (?:it|that|so)',
    'save',
  ),
  opensWithYes: phrases('^(?:oh )?(?:yes|yeah|yep|aye)'),
  pleased: phrases(
    'ok',
    'okay',
    'sure',
    'right',
    'alright',
    'fine',
    'perfect',
    'lovely',
    'grand',
    'good',
    'exactly',
    '^please$',
    'of course',
    'certainly',
    'thats it',
  ),
  negated: phrases('(?:dont|do not) (?:cancel|undo|forget|stop|leave|change|drop|skip)'),
  openQuestion: phrases('^(?:and |so )?(?:what|whats|when|where|which|who|why|how)'),
  no: phrases('n', 'no+', 'nope', 'nah', 'dont', 'do not', 'not now', 'no need'),
  cancel: phrases(
    'never ?mind',
    '(?:forget|leave|cancel|scrap|drop|skip)(?: about)?(?: it| that)?',
    'stop',
    '(?:dont|do not) (?:bother|worry)',
    '(?:it )?(?:doesnt|does not) matter',
    'changed my mind',
  ),
  alter: phrases('change', 'wrong', 'not (?:right|correct|quite)'),
  undo: phrases('undo', 'take (?:it|that) back', 'put it back', 'i didnt mean (?:it|that)'),
  padding:
    wordSet(`oh ah well now then please thanks thank you very much kindly dear love linden that thats it its is the one this all
    and just i ive would be will do so for about on after actually sorry reminder quite keep remove delete`),
  places: ['first', 'second', 'third'].map((word) => phrases(`^(?:\\S+ )?(?:the )?${word}(?: one)?(?: please)?$`)),
  joint:
    /[,;.!]? (?:and (?:also |then )?|also |then )|[;.!?] (?:(?:and|also|oh and),? )?|, (?=(?:please )?remind me)/gi,
  request:
    /^(?:(?:please|also|can you|could you|will you|would you) )*(?:remind me|wake me|set (?:a|an|the) (?:timer|alarm|reminder)|add|(?:put|pop|write|stick) .{0,60}(?:list|diary|calendar)|(?:cross|tick|take) .{0,40}off|remove|delete|cancel|make a note|note down|(?:tell me )?what(?:s| is| have| time)|write (?:to|a))(?= |$)/,
  again: /^again (?=(?:at|on|tomorrow|in) )/i,
  dayBefore: /\bthe (?:day|(night|evening|morning|afternoon)) before\b/i,
  lengthBefore:
    /\b(?:half an|\w{1,12}) (?:minute|hour|day|week)s? before(?:hand)?(?= *(?:$|[,.!?]|(?:at|to|please) ))/i,
  during: (partOfDay) => `in the ${partOfDay.replace(/night/i, 'evening')}`,
  about: (subject) => `about ${subject}`,
  pronoun: phrases('it', 'that', 'them'),
}
