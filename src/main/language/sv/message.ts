import type { MessageCues } from '../message.ts'
import { wordSet } from '../text.ts'
import { evenContracted } from '../verbatim.ts'

const KINDS = '\\p{L}{0,20}(?:brev|kort|mejl|mail|sms|meddelande|hälsning|lapp|utkast|rader|inbjudan|skrivelse|text)'
const OPENING = '(?:^|(?<=[.,!?] |du |och |vill |mig ))'
const WEEKDAY = evenContracted('(?:mån|tis|ons|tors|fre|lör|sön)dag', 'i ?morgon', 'i ?kväll')
const SAVED = `(?:${KINDS}(?::?et|en|t)|\\p{L}{1,20}s ${KINDS})`
const ORDER = '(?:^|(?<=[.,!?:] |du |snälla |snäll och |så |meddelandet |meddelandet och ))'
const WROTE = '(?:skrev|skrivit|sa|uttryckte mig|formulerade)'
const CHANGE = '(?:ändra|rätta|korrigera|uppdatera|skriva? om|formulera om|göra? om|byta?(?: ut)?|ersätta?)'
const DISCARD = '(?:ta bort|radera|slänga?|kasta|skrota|stryka?|sudda|glömma?|strunta i|skippa|makulera)'
const OLD = '(?<old>.{1,80}?)'
const FRESH = '(?<fresh>.+)'
const INSTEAD = 'i ?stället för'

export const messageCues: MessageCues = {
  requestWords: wordSet(`
    angående brev brevet fråga grattis hälsning hälsningen kolon kort kortet lycka meddelande meddelandet mejlet rader
    kalas kaffe fest middag tårta uppsägning skicka skrev sms smset tacka utkast utkastet`),
  beforeRecipient: [
    evenContracted(
      `${OPENING}(?:messa|sms:?a|mejla|maila|meddela|hälsa|fråga|tacka|gratulera|svara|be|bjud(?: in)?)(?: till)?`,
    ),
    evenContracted(
      `(?:${KINDS}|skriva?|skicka|säg|tack|grattis|klagomål|kondoleans|ursäkt|svar|något|nåt|då) (?:till|te|åt)`,
      'tala om för',
      'vill att(?= (?:min )?\\S+ (?:får|ska(?: få)?) vet~)',
    ),
    evenContracted('till', 'te', 'tacka'),
  ],
  articles: wordSet('den'),
  objects: new Set(),
  dictating: evenContracted('(?:messa|sms:?a|mejla|meddela|hälsa|be|(?:sms|säg) till)$'),
  ordering: evenContracted('be$', 'ber(?: honom| henne| dem)?$'),
  sentenceStart: evenContracted('^(?:jag|vi|det|hon|han|du|tack|grattis|lycka till|förlåt|god jul)'),
  afterObject: evenContracted('på|i|till|och'),
  position: evenContracted('(?:på|i) slutet', 'sist', 'i ?stället', 'är du snäll'),
  addressing: evenContracted('^(?:det är )?till'),
  asking: evenContracted('fråga', 'frågar', 'ber?'),
  link: evenContracted(
    `^(?:och|o|å|då|bara|från mig|(?:får|ska(?: få)?) veta|i ett ${KINDS}|åt mig|kolon|(?:fråga|be(?! om)|tacka|klaga)(?: honom| henne| dem)?)`,
  ),
  leads: [
    ['statement', evenContracted('^(?:(?:säg|säga|skriv|berätta|tala om|hälsa)(?: att)?|(?:om )?att)')],
    ['whether', evenContracted('^om')],
    ['wish', evenContracted('^be om')],
    ['question', evenContracted('^(?:vad|när|var|hur|varför|vilken|vilket|vem)')],
    ['topic', evenContracted('^(?:om|angående|på)')],
    ['reason', evenContracted('^för')],
  ],
  saying: evenContracted('(?:skriva?|säga?|berätta|hälsa|stå|om)(?: bara)? att', 'säga?(?= tack för)'),
  aside: evenContracted(
    '(?:och |men )?(?:gör det|håll det|skriv det|kan du (?:skriva|hjälpa)|hjälp mig|nämn inte|så (?:att )?det låter|sakligt)',
    '(?:i ett|som) sms',
    'formulera det',
    '(?:är du snäll|tack)[.?]?$',
  ),
  occasions: [
    ['condolence', evenContracted('kondoleans\\p{L}*', 'beklaga sorgen')],
    ['thanks', evenContracted('tack(?![.!]?$)', 'tack(?:a|brev|kort)')],
    ['complaint', evenContracted('klag\\p{L}*', 'reklam(?:ation|era)')],
    ['birthday', evenContracted('födelsedag\\p{L}*', 'fyller (?:år|\\d+)')],
    ['christmas', evenContracted('jul(?:hälsning|kort|brev)')],
    ['getWell', evenContracted('ett krya[ -]på[ -]dig\\p{L}*', 'kryakort')],
    ['congratulations', evenContracted('grattis\\p{L}*', 'gratul\\p{L}*')],
    ['apology', evenContracted('ursäkt')],
    ['invitation', evenContracted('bjud', 'inbjudan')],
  ],
  organisation: evenContracted(
    '\\p{L}*(?:kommun|bank|central|bolag|förening|myndighet|kassa|nämnd|styrelse|värd|sjukhus|skola|fack|blad|tidning|personal)(?:en|et|n)?',
  ),
  pronouns: [
    { hon: 'du', henne: 'dig', hennes: null, sig: 'dig', sin: 'din', sitt: 'ditt', sina: 'dina' },
    { han: 'du', honom: 'dig', hans: null, sig: 'dig', sin: 'din', sitt: 'ditt', sina: 'dina' },
    { de: 'ni', dom: 'ni', dem: null, deras: null, sig: 'er', sin: 'er', sitt: 'ert', sina: 'era' },
  ],
  owners: {},
  agreements: [],
  mainClause: [
    [/( och | men )att (?=(?:jag|vi|du|ni|hon|han|det|den|de) )/giu, '$1'],
    [
      /(^| och | men )(jag|vi|du|ni|hon|han|det|den|\p{L}{2,20}(?:en|et|na)) (inte|aldrig|gärna|snart|tyvärr|fortfarande|redan|nog) (\p{L}+)/giu,
      '$1$2 $4 $3',
    ],
  ],
  verbs: {
    add: evenContracted('^(?:skriv (?:ett \\p{L}+ )?till|tala om för(?! m[ie][gj])|messa|sms:?a|mejla)'),
    read: evenContracted('^(?:visa|läs|öppna)'),
    change: evenContracted(
      `(?:lägg (?:till|in)|nämn|skriv (?:också|även|till att)) (?:.{1,200} )?(?:i|på|av) ${SAVED}`,
      `${SAVED} (?:.{1,40} )?(?:ska (?:det )?(?:vara|stå|lyda)|skriv i ?stället|lägg till)`,
      `^i ${SAVED},? (?:.{1,40} )?(?:ändra|byt|ersätt|${INSTEAD})`,
    ),
    remove: evenContracted(`^${DISCARD} ${KINDS}(?:et|en|t)`),
  },
  reference: (addressees) =>
    evenContracted(
      `(?<owner>${addressees})(?:n?s)? (?:meddelande|utkast|brev|sms|mejl|mail)(?::?et|t)?`,
      `(?:(?:mitt |det där |det |(?<!ett |en |ett \\p{L}+ |nytt ))${KINDS}(?::?et|en|t)?(?: (?:som )?jag (?:har )?${WROTE})?|(?:det|vad|hur|vem var det)(?: som| var det)? (?:jag (?:har )?${WROTE}|${WROTE} jag|har jag ${WROTE})(?: till(?= om))?|det där)(?: (?:till|åt) (?:min )?(?<to>${addressees})n?)?(?: om (?<topic>\\p{L}+))?`,
    ),
  theMessage: 'meddelandet',
  unnamed: evenContracted('meddelandet|utkastet'),
  askingAbout: evenContracted('^(?:vem|vad|har jag|står|skrev|är|finns)'),
  ofSaved: {
    change: evenContracted(
      `(?:${CHANGE}|börja|inled|avsluta|underteckna) (?:i |på )?meddelandet`,
      `${ORDER}(?:${CHANGE}|lägga? till|fylla? på|komplettera|nämn|skriv (?:också|även|i ?stället))`,
      `${ORDER}(?:${DISCARD}|sätta?|skriva?|lägga?) .{1,200} (?:i|ur|från|på|av) meddelandet`,
      'meddelandet.{0,60} (?:ska|skall|skulle|borde) (?:det )?(?:ju )?(?:stå|lyda|vara|gå till|till)',
    ),
    remove: evenContracted(
      `(?:(?<!aldrig |inte )${DISCARD}|(?:behöver|vill) inte(?: ha| skicka)?(?: kvar)?) (?:meddelandet|det(?=(?: tack| är du snäll)?[.!?]?$))`,
      `meddelandet,? (?:(?:kan du |kan |får du )?${DISCARD}(?=,|(?: tack| nu)?[.!?]?$)|(?:behövs|behöver jag) inte|(?:kan|ska) (?:tas bort|bort|slängas|raderas|strykas))`,
    ),
    read: evenContracted(
      '^hur',
      `${OPENING}(?:läsa?|visa)`,
      '(?:får jag|vill|mig) (?:se|höra)',
      '^meddelandet(?: nu| igen)*[?.]?$',
      'minns inte',
    ),
  },
  heading: evenContracted(`^(?:ett |nytt )?${KINDS} till`),
  savedTo: evenContracted(`(?:${KINDS}(?::?et|en|t)?|skrev(?: jag| vi)?) till ${FRESH}`),
  reporting: evenContracted('^(?:att|säg|skriv att|fråga)'),
  followUp: evenContracted(
    '^(?:(?:nej|och|också),? ){0,2}(?:lägg till att|skriv (?:också|även|under|i ?stället)|säg också|nämn|ps|avsluta med|börja med|byt|ändra till|stryk (?:sista|ordet|meningen)|skicka det)',
  ),
  all: evenContracted('vilka', 'alla', 'mina', 'några', 'utkasten', 'breven'),
  latest: evenContracted('senaste'),
  place: evenContracted(`(?:i|ur|från|av|(?<!fylla? )på) (?:${SAVED}|${KINDS})(?: till (?:min )?[\\p{L}-]+)?,?`),
  edits: {
    replace: [
      evenContracted(`där det står ${OLD},? (?:skriv|ska det stå) ${FRESH}`),
      evenContracted(`(?:byt(?: ut)?|ändra|ersätt) ${OLD} (?:mot|till|med) ${FRESH}`),
      evenContracted(`(?:skriv|sätt|stå|vara) (?<fresh>.{1,80}?),? (?:${INSTEAD}|och inte|inte) (?<old>.+)`),
      evenContracted(`${INSTEAD} ${OLD},? (?:skriv|ska det stå) ${FRESH}`),
      evenContracted('(?<fresh>[\\p{L}\\d]{1,30}),? (?:och )?inte (?<old>[\\p{L}\\d]{1,30})'),
    ],
    recipient: evenContracted(
      `(?:skicka (?:det|den)|(?:ändra|byt) mottagare|(?:ska|skulle)(?: ju| egentligen)?(?: vara| gå)?) till ${FRESH}`,
    ),
    signature: evenContracted(`(?:skriv under|underteckna|signera)(?: det| meddelandet)?(?: med)? ${FRESH}`),
    greeting: evenContracted(`(?:börja|inled)(?: det| meddelandet)? med ${FRESH}`),
    closing: evenContracted(`(?:av)?sluta(?: det| meddelandet)? med ${FRESH}`),
    remove: evenContracted('(?:ta bort|stryk|radera|hoppa över) (?<old>[^,.]+)'),
    add: evenContracted(
      `(?:lägga? (?:till|in)|(?:fylla? på|komplettera)(?: meddelandet)?(?: med)?|(?:sätta?|skriva?|lägga?)(?= .+ (?:sist|(?:på|i) slutet))|tillägg|nämn|(?<=du )nämna|få med|skriv(?= också| även| att| till att| in| dit)|säg|ps)(?: (?:också|även|till|in|dit|en rad|en mening|ett ps|om|att))*[:,]? ${FRESH}`,
    ),
    swap: evenContracted(`(?:ska (?:det )?(?:vara|stå)|ändra (?:.{1,30} )?till|skriv) ${FRESH}`),
    report: evenContracted('så (?:att )?(?:jag|det) (?:ber|frågar)(?: honom| henne| dem)?'),
    rewrite: evenContracted(
      `(?:skriv i ?stället(?! för)|(?:ska|skall|borde) (?:det )?(?:vara|stå|lyda)|så (?:att )?det står|${CHANGE} (?:det|${SAVED})(?: (?:till|mot|med|så här)|(?=[:,] (?!(?:lägg|skriv|det ska|${CHANGE}) ))))(?: att)?[:,]? ${FRESH}`,
      `skriv(?: att)? (?<fresh>.{1,300}) i ?stället[.!]?$`,
    ),
  },
  pointer: evenContracted('^(?:det|detta|det där)$'),
  lastSentence: evenContracted('sista (?:meningen|raden)'),
  firstSentence: evenContracted('första (?:meningen|raden)'),
  passage: evenContracted('meningen', 'raden', 'stycket', 'biten', 'om', 'där'),
  theWord: evenContracted('^ord(?:et|en)'),
  weekday: WEEKDAY,
  alike: [
    WEEKDAY,
    evenContracted('\\d{1,6}(?:[.:]\\d\\d)?', '(?:halv )?(?:två|tre|fyra|fem|sex|sju|åtta|nio|tio|elva|tolv)'),
  ],
  tone: evenContracted(
    '(?:kort|snäll|vänlig|glad|varm|artig|enkl|skarp|mjuk)are',
    'korta',
    'längre',
    'formellt?',
    'stelt?',
    'tonen',
  ),
}
