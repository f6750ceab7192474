import type { TaskCues } from '../task-cues.ts'
import { phrases, wordSet } from '../text.ts'

export const taskCues: TaskCues = {
  yes: phrases(
    'j',
    'ja+',
    'jo',
    'japp',
    'javisst',
    'jajamän',
    'jajamen',
    'jadå',
    'gärna',
    'stämmer',
    'gör (?:det|så)',
    'kör',
    'spara',
  ),
  opensWithYes: phrases('^(?:ja|japp|javisst)'),
  pleased: phrases('visst', 'ok', 'okej', 'rätt', 'precis', 'bra', 'fint', 'perfekt', 'utmärkt', 'absolut', 'just det'),
  negated: phrases('(?:ångra|glöm|avbryt|sluta|ändra) (?:det )?inte'),
  openQuestion: phrases('^(?:och |så )?(?:vad|när|var|vilken|vilket|vilka|vem|varför|hur)'),
  no: phrases('nej', 'nä+', 'näe', 'inte', 'behövs inte'),
  cancel: phrases(
    '(?:strunta?|skit) i',
    'glöm(?: det)?',
    'låt (?:det )?(?:vara|bli)',
    'avbryt',
    'stopp',
    'sluta',
    '(?:det )?(?:spelar|gör) (?:ingen roll|inget|detsamma)',
    'ångrat mig',
  ),
  alter: phrases('ändra', 'fel', '(?:stämmer inte|inte rätt)'),
  undo: phrases('ångra', 'ta tillbaka', 'det menade jag inte'),
  padding: wordSet(
    'åh oj nu då tack så mycket snälla du linden det den där här är blir var och bara jag har vill på förlåt förresten påminnelsen alldeles ta bort',
  ),
  places: ['första', 'andra', 'tredje'].map((word) => phrases(`^(?:\\S+ )?(?:de[nt] )?${word}(?: tack)?$`)),
  joint:
    /[,;.!]? (?:och (?:så |sedan |sen )?|samt |sedan |sen )|[;.!?] (?:(?:och|och så),? )?|, (?=påminn m[ie][gj])/gi,
  request:
    /^(?:(?:snälla|kan du|skulle du kunna|också) )*(?:påminna? m[ie][gj]|väck m[ie][gj]|(?:ställ|sätt)a? (?:en|ett) (?:timer|larm|alarm|påminnelse)|lägga? (?:till|in)|(?:skriv|sätt)a? (?:upp|in)|stryka?|bocka av|ta bort|radera|anteckna|notera|vad (?:är|har)|skriva? (?:ett|till))(?= |$)/,
  again: /^(?:igen|en gång till) (?=\S)/i,
  dayBefore: /\b(?:dagen|(kvällen|morgonen)) (?:innan|före)/i,
  lengthBefore:
    /(?<= )\S{1,12} (?:minuter|kvart|(?:halv)?timm(?:e|ar)|dag(?:ar)?|veck(?:a|or)) (?:innan|före)(?= *(?:$|[,.!?]|kl|att ))/i,
  during: (partOfDay) => `på ${partOfDay}`,
  about: (subject) => `om ${subject}`,
  pronoun: phrases('det', 'den', 'dem'),
}
