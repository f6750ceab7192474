import { asWritten } from '../as-written.ts'

export const reminderCues = {
  request: asWritten(
    '(?:(?:set|put|make|add|start|give|need|want)(?: me| us| up| on| in)? )?(?:(?:an?|the|my) )?(?:egg )?(?:rem[ia]?nders?|alarm|timer|count ?down)(?: on)?',
    '(?:rem[ia]?nd|remid|rmind|reminde|prompt|nudge|nag|alert|ping|buzz|beep|warn)(?: me| us)?',
    '(?:tell|ask|call|time|(?:shout|holler|yell) at) (?:me|us)',
    'give (?:me|us) an? \\p{L}+',
    "(?:don't|do not|mustn't) (?:let me )?forget",
    "don't let me (?:sleep|miss)|hurry me(?: up)?|(?:want|need) reminding|shout when",
    'let me know|jog my memory|make sure I|be reminded|^say|^time|shout$',
  ),
  reminding: asWritten('rem[ia]?nd~'),
  plainlyAdd: asWritten('^(?:please |can you |could you )?(?:remind me(?! what| when| which| again| later)|set an? )~'),
  plainlyRemove: asWritten('^(?:please )?(?:cancel|delete|remove|(?:stop|quit) reminding)'),
  timer: asWritten('timers?', 'timing', 'countdown', 'count down', '^time'),
  /** Of a bare number given as a timer's length. */
  usualUnit: 'minutes',
  wake: asWritten('wak(?:e|ing)(?: me| us)?(?: up)?', '(?:get|knock) (?:me|us) up', 'rouse me'),
  alarm: asWritten('alarms?'),
  medicine: asWritten('tabl?ets?', 'pills?', 'medic(?:ine|ation)s?', 'meds', '(?:eye|ear)?drops', 'insulin', 'inhaler', 'puffer', 'capsules?', 'vitamins?', 'antibiotics?', 'painkillers?', 'dose', 'injection', 'statins?', 'warfarin', 'aspirin', 'paracetamol', 'metformin'),
  /** Something to do with medicine that is not taking it. */
  errand: asWritten('(?:re)?order', 'collect', 'pick up', 'fetch', 'buy', 'renew', 'refill', 'fill', 'prescription', 'ring', 'phone', 'charge', 'give', 'pack', 'sort', 'ask', "(?:dog|cat)(?:'s)?"),
  severalTimes: asWritten('(?:twice|times) (?:a day|daily)', 'every (?:\\S+ )?hours?', 'morning and (?:evening|night)', '\\d{1,2}(?: ?[ap]m)? and (?:at )?\\d{1,2}(?: ?[ap]m)?'),
  snooze: asWritten('snooze', 'not (?:now|yet|just now)', 'again', '(?:me|us) later', '^later', 'in a (?:bit|minute|while)', 'more minutes'),
  skip: asWritten('skip', '^no (?:alarm|reminder)', 'just', 'only', "don't wake"),
  didI: asWritten('(?:did|have|has|had) I (?!got|any|set|ask|a |tell)\\p{L}+', "I(?:'ve| have)? (?:took|taken)", 'if I (?:take|had)', 'marked', 'ticked', 'as done'),
  yesterday: asWritten('yesterday~', 'last night~'),
  today: asWritten('today', 'this morning'),
}
