import type { RoutingCues } from '../routing.ts'
import { wordSet } from '../text.ts'
import { anywhere, oneOf } from '../verbatim.ts'

const START =
  '^(?:(?:ja|jo|och|du|hej|linden|snälla|kan du|vill du|skulle du kunna|var snäll och|jag (?:vill|behöver|måste)),? ){0,4}'
const SOMEONE = '(?!(?:m[ie][gj]|oss) )(?:min )?\\p{L}+'
const CHANGE = '(?:flytta|ändra|boka om|skjuta? (?:upp|fram|på)|senarelägga?|tidigarelägga?|uppdatera|döp om)'
const REMOVE = '(?:ta bort|radera|stryka?|sudda|bort med)'

export const routingCues: RoutingCues = {
  makes: [
    ['calculate', anywhere(`${START}(?:(?:lägga?|räkna|plussa) ihop|summera|addera|multiplicera|dividera)(?= \\d)`)],
    [
      'reminders',
      anywhere(`${START}(?:påminna? m[ie][gj] (?:om )?att|(?:sätt|ställ)a? (?:en|ett) (?:påminnelse|a?larm|timer))`),
    ],
    [
      'message',
      anywhere(
        `${START}(?:(?:messa|sms:?a) ${SOMEONE}|(?:hälsa|meddela|tala om för|(?:säga?|skriva?) till) ${SOMEONE} att|fråga ${SOMEONE} om)`,
        `${START}(?:skriva?|skicka) ett (?:meddelande|brev|sms|mejl) till`,
      ),
    ],
    [
      'notes',
      anywhere(
        '(?<!dig |dej )(?:anteckna|notera|skriv upp åt m[ie][gj]) att(?! (?:jag|vi) (?:ska|behöver|måste)|.{0,200}(?:\\d|dag|morgon|list|köpa|slut|nummer))',
      ),
    ],
  ],
  kinds: [
    [
      'message',
      anywhere(
        'meddelande(?:t|n|na)',
        '(?:mitt|~s) meddelande',
        'utkast(?:et|en)?',
        '(?:skrev jag|jag (?:skrev|skrivit)) till',
        '(?:brevet|mejlet|sms:?et) till',
      ),
    ],
    ['reminders', anywhere('~påminnelse(?:n|r|rna)')],
    ['calendar', anywhere('(?:min )?(?:kalendern?|almanackan?)')],
    ['notes', anywhere('(?:mina )?(?:anteckning|notering)(?:en|ar|arna)')],
    ['lists', anywhere('(?:inköps|handlings)?listan')],
    ['bills', anywhere('(?<!tappat )~räkning(?:en|ar|arna)')],
    ['contacts', anywhere('(?:mina )?kontakter(?:na)?', '(?:telefon|adress)boken')],
  ],
  into: anywhere('(?:i|till|på)$'),
  further: anywhere('och (?:skriv|lägg|sätt|läs)'),
  belongs: {
    contacts: anywhere('~num(?:mer|ret)', '~adress~', 'mejl~', 'telefon~', 'mobil~', 'kontakt~', 'bor'),
    notes: anywhere('vart?', '~kod(?:en)?', '~storlek~'),
    reminders: anywhere('påminn~', 'a?larm~', 'timer~', '~tablett~', '~medicin~', 'tagit'),
    bills: anywhere('betal~', 'förfall~', 'hur mycket', 'faktura~'),
    lists: anywhere('~listan?', 'köp[at]?', 'köpte', 'handlat?'),
  },
  verbs: {
    read: anywhere(
      `${START}(?:när (?:är|ska|skulle|var)|vart? (?:är|ligger|finns|har|la|lade)|läsa?|visa(?! en | ett ))`,
      '(?:när|hur dags|vilken (?:tid|dag)) (?:är|var) det (?:nu )?(?:igen )?(?:som )?(?:jag|vi)',
      '(?<!om )vart? jag (?:har )?(?:lagt|la|lade|gömt|ställt)(?![^.?]{0,80}(?: ligger | i | så ))',
    ),
    change: anywhere(`${START}${CHANGE}`),
    remove: anywhere(`${START}${REMOVE}`),
  },
  news: {
    change: anywhere(
      '(?:är|ligger|blir|förfaller) (?:nu|egentligen)',
      'i ?stället',
      '(?:fram)?flytta(?:d|t|ts|des)',
      'ändra(?:d|t|ts|des)',
      'ombokad',
      'ska (?:det )?stå',
      'ta(?:r)? (?:vi |jag )?de[nt] (?=på|i |kl|nästa)\\p{L}+',
      'samma (?:dag|tid)|hellre|anstånd|uppskov|vänta tills?|(?:skrev|såg|läste|tog) fel',
      'ny tid',
      'i fortsättningen|hädanefter|från och med nu|hinner inte(?=.{0,40} så )',
      '(?:gått (?:upp|ner)|höjts|sänkts) till',
      'nytt datum',
      'inte (?:kl(?:ockan)? |på |den )?(?:\\d+~|~dag)',
    ),
    remove: anywhere(
      'inställ[dt]',
      'avboka(?:d|t|de)',
      'hoppar över',
      'utgår',
      'behövs inte',
      'blir (?:det )?(?:inte av|ingen|inget)',
      'ställ(?:er|t|de) in',
      'återbud',
      'makulera[dt]',
      'slipper',
      'ska inte (?:till|gå)',
      '^ingen påminnelse',
    ),
  },
  oneMore: anywhere('en (?:tid )?till(?= (?:tid|hos))', 'ytterligare', 'återbesök~', 'också'),
  errand: anywhere('(?:jag|vi) (?:ska|skall|måste|behöver|tänker)', '(?:ska|måste) (?:jag|vi)'),
  asksNumber: anywhere('vilket nummer (?:ringer jag|ska jag ringa)', 'hur (?:får jag tag (?:på|i)|når jag)'),
  asksWhen: anywhere(
    'hur (?:länge|många dagar)(?: är det)?(?: kvar)? tills?',
    'när',
    'hur dags',
    'vilken (?:tid|dag|kväll)(?! är det(?! (?:som|jag|vi|\\S+ ska) ))',
  ),
  recalls: anywhere('(?:vad|vem) var det', 'vem ska jag', '(?:skrev|la|lade|hade) jag'),
  keyWords: [
    'ta bort',
    ...wordSet(`
      radera påminn påminnelse påminnelsen meddelande meddelandet nummer numret telefonnummer adress kalendern
      anteckna anteckning anteckningen räkning räkningen inköpslistan`),
  ],
  lookalikes: wordSet('rader radare'),
  asking: anywhere(
    CHANGE,
    REMOVE,
    'i ?stället',
    oneOf(
      'påminn~ påmind bli hinner kalendern tid(?:en)? dags? datum fått nytt? flytta~ ändra~ inställ[dt] avboka[dt] ring(?:a|t|de)? ligg(?:a|er) står? ställ(?:a|er)? senare tidigare vänta ses träffa[rs]? äta fel gången ~timm(?:e|ar) minuter kvart',
    ),
  ),
}
