import type { MessageCues } from '../message.ts'
import { wordSet } from '../text.ts'
import { written } from '../written.ts'

const KINDS = '\\p{L}{0,20}(?:brev|kort|mejl|mail|sms|meddelande|hälsning|lapp|utkast|rader|inbjudan|skrivelse|text)'
const OPENING = '(?:^|(?<=[.,!?] |du |och |vill |mig ))'
const WEEKDAY = written('(?:mån|tis|ons|tors|fre|lör|sön)dag', 'i ?morgon', 'i ?kväll')
const OLD = '(?<old>.{1,80}?)'
const FRESH = '(?<fresh>.+)'
const INSTEAD = 'i ?stället för'

export const messageCues: MessageCues = {
  requestWords: wordSet(`
    angående brev brevet fråga grattis hälsning hälsningen kolon kort kortet lycka meddelande meddelandet mejlet rader
    kalas kaffe fest middag tårta uppsägning skicka skrev sms smset tacka utkast utkastet`),
  beforeRecipient: [
    written(
      `${OPENING}(?:messa|sms:?a|mejla|maila|meddela|hälsa|fråga|tacka|gratulera|svara|be|bjud(?: in)?)(?: till)?`,
    ),
    written(
      `(?:${KINDS}|skriva?|skicka|säg|tack|grattis|klagomål|kondoleans|ursäkt|svar|något|nåt|då) (?:till|te|åt)`,
      'tala om för',
    ),
    written('till', 'te', 'tacka'),
  ],
  articles: wordSet('den'),
  objects: new Set(),
  dictating: written('(?:messa|sms:?a|mejla|meddela|hälsa|be|(?:sms|säg) till)$'),
  ordering: written('be$'),
  sentenceStart: written('^(?:jag|vi|det|hon|han|du|tack|grattis|lycka till|förlåt|god jul)'),
  afterObject: written('på|i|till|och'),
  position: written('(?:på|i) slutet', 'sist', 'i ?stället', 'är du snäll'),
  addressing: written('^(?:det är )?till'),
  asking: written('fråga', 'frågar', 'be'),
  link: written('^(?:och|o|å|då|bara|från mig|åt mig|kolon|(?:fråga|be(?! om)|tacka|klaga)(?: honom| henne| dem)?)'),
  leads: [
    ['statement', written('^(?:(?:säg|säga|skriv|berätta|tala om|hälsa)(?: att)?|(?:om )?att)')],
    ['whether', written('^om')],
    ['wish', written('^be om')],
    ['question', written('^(?:vad|när|var|hur|varför|vilken|vilket|vem)')],
    ['topic', written('^(?:om|angående|på)')],
    ['reason', written('^för')],
  ],
  saying: written('(?:skriva?|säga?|berätta|hälsa|stå|om)(?: bara)? att'),
  aside: written(
    '(?:och |men )?(?:gör det|håll det|skriv det|kan du (?:skriva|hjälpa)|hjälp mig|nämn inte|så (?:att )?det låter|sakligt)',
    '(?:i ett|som) sms',
    'formulera det',
    '(?:är du snäll|tack)[.?]?$',
  ),
  occasions: [
    ['condolence', written('kondoleans\\p{L}*', 'beklaga sorgen')],
    ['thanks', written('tack(?![.!]?$)', 'tack(?:a|brev|kort)')],
    ['complaint', written('klag\\p{L}*', 'reklam(?:ation|era)')],
    ['birthday', written('födelsedag\\p{L}*', 'fyller (?:år|\\d+)')],
    ['christmas', written('jul(?:hälsning|kort|brev)')],
    ['getWell', written('ett krya[ -]på[ -]dig\\p{L}*', 'kryakort')],
    ['congratulations', written('grattis\\p{L}*', 'gratul\\p{L}*')],
    ['apology', written('ursäkt')],
    ['invitation', written('bjud', 'inbjudan')],
  ],
  organisation: written(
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
    add: written('^(?:skriv (?:ett \\p{L}+ )?till|messa|sms:?a|mejla)'),
    read: written('^(?:visa|läs|öppna)'),
    remove: written(`^(?:ta bort|släng|radera|kasta|skrota) ${KINDS}(?:et|en|t)`),
  },
  savedTo: written(`(?:${KINDS}(?::?et|en|t)?|skrev(?: jag| vi)?) till ${FRESH}`),
  reporting: written('^(?:att|säg|skriv att|fråga)'),
  followUp: written(
    '^(?:(?:nej|och|också),? ){0,2}(?:lägg till att|skriv (?:också|även|under)|säg också|nämn|ps|avsluta med|börja med|byt|ändra till|stryk (?:sista|ordet|meningen)|skicka det)',
  ),
  all: written('vilka', 'alla', 'mina', 'några', 'utkasten', 'breven'),
  latest: written('senaste'),
  place: written(`(?:i|ur|från|på) ${KINDS}(?::?et|en|t)?(?: till (?:min )?[\\p{L}-]+)?,?`),
  edits: {
    replace: [
      written(`där det står ${OLD},? (?:skriv|ska det stå) ${FRESH}`),
      written(`(?:byt(?: ut)?|ändra|ersätt) ${OLD} (?:mot|till|med) ${FRESH}`),
      written(`(?:skriv|sätt|stå|vara) (?<fresh>.{1,80}?),? (?:${INSTEAD}|och inte|inte) (?<old>.+)`),
      written(`${INSTEAD} ${OLD},? (?:skriv|ska det stå) ${FRESH}`),
      written('(?<fresh>[\\p{L}\\d]{1,30}),? (?:och )?inte (?<old>[\\p{L}\\d]{1,30})'),
    ],
    recipient: written(`(?:skicka (?:det|den)|(?:ändra|byt) mottagare|ska(?: ju)?(?: vara| gå)?) till ${FRESH}`),
    signature: written(`(?:skriv under|underteckna|signera)(?: det)?(?: med)? ${FRESH}`),
    greeting: written(`(?:börja|inled)(?: det)? med ${FRESH}`),
    closing: written(`(?:av)?sluta(?: det)? med ${FRESH}`),
    remove: written('(?:ta bort|stryk|radera|hoppa över) (?<old>[^,.]+)'),
    add: written(
      `(?:lägg (?:till|in)|tillägg|nämn|få med|skriv(?= också| även| att| till att| in| dit)|säg|ps)(?: (?:också|även|till|in|dit|en rad|en mening|ett ps|om|att))*[:,]? ${FRESH}`,
    ),
    swap: written(`(?:ska (?:det )?(?:vara|stå)|ändra (?:.{1,30} )?till|skriv) ${FRESH}`),
  },
  lastSentence: written('sista (?:meningen|raden)'),
  firstSentence: written('första (?:meningen|raden)'),
  passage: written('meningen', 'raden', 'stycket', 'biten', 'om', 'där'),
  theWord: written('^ord(?:et|en)'),
  weekday: WEEKDAY,
  alike: [WEEKDAY, written('\\d{1,6}(?:[.:]\\d\\d)?', '(?:halv )?(?:två|tre|fyra|fem|sex|sju|åtta|nio|tio|elva|tolv)')],
  tone: written(
    '(?:kort|snäll|vänlig|glad|varm|artig|enkl|skarp|mjuk)are',
    'korta',
    'längre',
    'formellt?',
    'stelt?',
    'tonen',
  ),
}
