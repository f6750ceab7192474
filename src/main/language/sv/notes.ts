import type { NoteCues } from '../notes.ts'
import { anywhere, closing, oneOf, opening } from '../verbatim.ts'

const POLITE = 'snälla|kan du|vill du|skulle du kunna|var snäll och|jag vill(?: att du)?|(?:nu )?får du|du får'
const GREETING = '(?:jo|ja|och|så|du|hej|linden|förresten)'
const FOR_ME = '(?: åt (?:mig|mej))?'
const IT = '(?:de[t]? (?:här|där)|det|de|detta)'
const KEEP = `(?:kom(?:ma|mer)? ih[åo]g|minnas|minns|anteck?na|antekna|notera|(?:skriva?|skriver) (?:upp|opp|ner|ned)|lägg(?:a|er)? på minnet|spara|håll reda på|glöm inte|gör en anteckning)`
const KEEP_IT = `(?:${KEEP}|skriv) ${IT}|lägg ${IT} på minnet`
const CHANGE = '(?:ändra|rätta|uppdatera|korrigera|skriv om)'
const NOTE =
  '(?:(?:den |min )?(?:~-?(?:anteckning|notering)|notis|minneslapp|lapp)(?:en)?|det (?:jag|du) (?:har )?(?:skrev|skrivit|sa|sparat|antecknat|antecknade)(?: upp| ner)?)'
const ADD = '(?:lägga?|skriva?) (?:till|dit)'
const DISCARD =
  '(?:ta bort|radera|släng|slänga|stryk|stryka|sudda(?: ut)?|kasta|glöm(?! inte)|(?<=kan |kan du |får )glömma(?: bort)?|strunta i)'
const AT = '(?:i|inne i|på|under|bakom|hos|vid|bredvid|ovanpå)'
const PLACE = `(?<place>${AT} (?!anteckning|stället)[^,.;!?]{2,80}?)(?= nu(?!\\p{L})| numera| i ?stället| och inte| inte | så | kan du| tack| ${CHANGE}|[,.;!?]|$)`
const IS = '(?:ligger|är|finns|står|sitter|hänger|förvaras)(?: den| det| de)?(?: nu| numera| egentligen)?'

export const noteCues: NoteCues = {
  keepOpening: opening(
    `(?:${GREETING},? ){0,3}(?:(?:${POLITE}) ){0,2}(?:(?:${KEEP_IT})${FOR_ME}(?=[,.:]|$)|${KEEP}|(?:ny )?anteckning|minneslapp|bra att veta|skriv(?: i (?:mina )?anteckningar(?:na)?)?(?= att))(?: en sak| något)?${FOR_ME}(?: om)?(?: att)?`,
  ),
  keepClosing: closing(
    `(?:(?:så|och) )?(?:(?:${POLITE}) ){0,2}(?:${KEEP_IT}|(?<!jag |inte |att )${KEEP})${FOR_ME}`,
    '(?:bara )?så (?:att )?du vet|tack|är du snäll',
  ),
  keepWithin: anywhere(
    `(?:(?:${POLITE}) |(?<=[.,] |så ))${KEEP}${FOR_ME}(?: att|:)`,
    `(?<=[.,] )(?:${KEEP_IT})${FOR_ME}\\.`,
  ),
  changeOpening: opening(
    POLITE,
    'nej|förlåt|det ska stå',
    `(?:${CHANGE}|rättelse till) (?:i )?${NOTE}(?: om [^,.:]{1,40}?(?=[,.:]|$| till | de[nt]? ))?(?: till)?(?: att)?`,
  ),
  changeClosing: closing(
    `(?:(?:så|och) )?(?:(?:${POLITE}) )?${CHANGE}(?: i)?(?: ${NOTE}| det(?: du (?:har )?(?:skrivit|sparat))?)?`,
    'tack|är du snäll',
  ),
  keep: opening(`(?:(?:${POLITE}) )?(?!minns du)${KEEP} att`, '(?:(?:ny )?anteckning|bra att veta)(?=:| -)'),
  recall: anywhere(
    '^(?:vart? (?:la|lade|har|ligger|är|finns|gömde)|vad (?:sa|skrev|har jag)|minns du|kommer du ihåg|läs)',
  ),
  change: anywhere(
    `${CHANGE} (?:i |på )?${NOTE}`,
    `${NOTE} (?:.{1,60} )?(?:ska (?:det )?(?:stå|vara|lyda)|är fel|${CHANGE})`,
  ),
  remove: anywhere(`${DISCARD} (?:${NOTE}|det (?:där|jag|om)|vart?)`),
  note: anywhere(NOTE, 'anteckningar~'),
  discard: anywhere(DISCARD, 'bort|behövs inte|behöver (?:jag )?inte|gäller inte|(?:tas|strykas|raderas|slängas)'),
  seeking: anywhere(
    'vart? (?:i all \\S+ |sjutton )?(?:är|ligger|finns|har|hade|la|lade|gömde|förvarar|var det|jag)',
    'hittar (?:jag )?inte|inte hitta|letar|letat|(?:om|vet inte|undrar|glömt|minns inte) vart?',
    'vad (?:i all \\S+ )?(?:var det|la|lade|gömde|ligger|låg|finns det i|har jag i)',
  ),
  placed: anywhere(`${IS} ${PLACE}`),
  newPlace: anywhere(
    `(?:${IS}|(?:nu|numera) (?:ligger|är|finns) \\S+|(?:lagt|la|lade|gömt) \\S+|nu|numera|stå|vara|till|ställe[^:,]{0,40}[:,]) ${PLACE}`,
  ),
  towards: anywhere(AT, 'till'),
  moved: anywhere(
    `(?:ligger|är|finns|hänger) (?:nu|numera) ${AT}|(?:nu|numera) (?:ligger|finns|hänger) \\S+ ${AT}`,
    `(?:${IS}|lagt \\S+) ${AT} [^,.]{2,60} (?:nu|numera|i ?stället)`,
    'flytta(?:t|de|d) (?:\\S+ ){0,5}?till|nytt (?:göm)?ställe|ny plats',
  ),
  everyNote: anywhere('anteckningar(?:na)?(?!.* om )'),
  joinedNote: /(?<=\p{L})-?anteckning(?:en)?/u,
  compoundTail: /(?<=\p{L}{3})\p{L}{6}$/u,
  extend: [
    anywhere(`${ADD} (?:i|på) ${NOTE}(?: om .{1,40}?)?(?: att|[:,])(?<words>.*)`),
    anywhere(`${ADD} (?:att )?(?<words>.{1,200}) (?:i|på) ${NOTE}`),
  ],
  aboutNotes: anywhere(
    CHANGE,
    oneOf(`
      (?:anteckn|noter|minneslapp)\\p{L}* lappen lappar(?:na)? notisen skrev skriva? skrivit uppskrivet sparat? minnas bad läsa? visa
      radera släng stryk sudda glöm glömma bort la lade lagt ligger gömde gömt flyttat flyttade nytt ställe plats numera påminn hittar hitta letar snäll senaste sista gamla hette`),
  ),
  latest: anywhere('senaste|sista|nyss|den|det där'),
  all: anywhere('alla|allt'),
  secret: anywhere(
    'pin|pin-?kod\\p{L}*|\\p{L}{0,12}lösen(?:ord\\p{L}*)?|(?:kort|bank|bankomat|säkerhets)kod\\p{L}*|koden till (?:\\S*kortet|bank\\S*)|bank-?id\\S*|cvv|cvc',
  ),
}
