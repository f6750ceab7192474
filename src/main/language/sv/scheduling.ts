import { asWritten } from '../as-written.ts'
import { wordSet } from '../text.ts'

export const schedulingCues = {
  at: 'klockan',
  within: 'om',
  clauseBreak: asWritten('så(?! (?:snäll|god|vänlig))', 'men', 'o(?:ch)?(?= (?:jag?|vi|det?|då|nu|han|hon|påminn) )', 'eftersom', 'ty', 'annars', 'för(?= (?:jag?|det?|dom|han|hon|vi|då|nu|sen) )'),
  courtesy: asWritten(
    '(?:kan|kunde|vill) du(?: vara (?:så )?snäll (?:och|att))?',
    'skulle du kunna',
    'jag (?:vill|behöver|skulle vilja)(?: att du| ha)?',
    'var (?:så )?(?:snäll|god|vänlig)(?: och| att)?',
    'vore du (?:god|snäll) att|(?:så )?(?:du får|får du)|ska jag|jag ska',
    'är du snäll|snälla|tack|åt m[ie]j?g?|önskas|linden|hej',
  ),
  openers: wordSet('att å också och o om på ja jo nej nu då sen ska måste för till in upp det är en ett mig mej'),
  closers: wordSet('att å också och o den det då är blir ska vid från kl klockan en ett redan strax före'),
  fragment: asWritten('^(?:i|tills|förlåt|ursäkta|ordentligt)'),
  rename: asWritten('kalla de[nt](?: för)?', 'döp om .{0,40}?till', 'ska heta', 'det gäller'),
  afterthought: asWritten('^(?:nej|förlåt|förresten|vänta)', '(?:ändra|flytta) (?:det|den|till)', 'jag mena(?:r|de)', 'i ?stället'),
  replaced: asWritten('i ?st[äe]llet för', '(?:och )?inte(?! nu| än| förrän)'),
  strongReplacement: asWritten('till', 'te', 'tills', 'utan', 'ska (?:det )?(?:vara|stå)', 'förrän'),
  replacement: asWritten('blir', 'är', 'm[ie][gj]', '~påminnelsen', 'larmet', 'väckningen'),
  minutesBefore: asWritten('kvart$'),
  later: asWritten('senare~', 'skjut~', 'uppskjut~', 'framflytt~', 'fram', 'lägg (?:på|till)', 'förläng~', 'extra', 'till$', 'veckan efter'),
  earlier: asWritten('tidigare~', 'mindre'),
  unit: asWritten('min(?:ut|uter)?', '~timm(?:e|a|ar)', '~kvart', 'dag(?:ar)?', 'veck(?:a|or)'),
  everything: asWritten('alla', 'allt', 'alltihop', 'allihop~', 'båda', 'töm', 'rensa'),
  ordinals: [asWritten('första'), asWritten('andra'), asWritten('tredje')],
  partsOfDay: {
    morning: asWritten('(?<!i )morgon(?!dag)~', 'morgnarna', '~morse', 'förmiddag~', 'frukost~'),
    afternoon: asWritten('eftermiddag~', 'lunch~', 'middags~'),
    evening: asWritten('~kväll~', 'natt~'),
  },
}
