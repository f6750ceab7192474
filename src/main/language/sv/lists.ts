import type { ListCues } from '../lists.ts'
import { anywhere, closing, exactly, oneOf, opening } from '../verbatim.ts'

const ONTO = '(?:(?:med |upp )?på|till|te|från|ur|i)'
const THE = '(?:min|vår|den|en|hela)'
const START = '(?:(?:gör|börja|starta|skapa) )?'
const NAME_END = '(?= med | och |[,.:]|$)'
const POLITE = 'tack|snälla|är du snäll|kan du|kan ni|vill du|skulle du kunna|var snäll och|åt (?:mig|mej)'
const NEED =
  '(?:behöver|behövs|(?:måste|vill|ska|skall)(?: jag| vi)? (?:ha|köpa|handla))(?: jag| vi)?(?: köpa| handla| ha)?'
const PUT =
  '(?:(?:skriv|skriva|sätt|sätta)(?: upp?| opp| dit| ner| till| in)?|(?:lägg|lägga) (?:till|te|dit)|lägg|notera|anteckna|fyll på|för upp|få dit|^ta med?)'
const OUT_OF = '(?:slut på|brist på|dåligt med|ont om)'
const JOB_VERB = oneOf(`
  betala boka byta bära dammsuga fixa frosta hämta klippa kratta laga lämna måla olja plantera posta putsa rensa ringa
  skicka skotta slänga sortera stryka städa sy tvätta tömma vattna`)

export const listCues: ListCues = {
  mentions: [
    anywhere(`${START}(?:en )?(?:ny )?lista som heter (?<called>[^,.:]{1,30}?)${NAME_END}`),
    anywhere(`${START}(?:en ny|en|ny) lista (?:för |till |över |(?!med |och ))(?<called>[^,.:]{1,30}?)${NAME_END}`),
    anywhere(`(?:${ONTO} )?(?:${THE} )?(?<name>(?:att[ -]?)?göra)[ -]?listan?`),
    anywhere(`${ONTO} (?<name>att göra|inköpen)`),
    anywhere(
      `${START}(?:${ONTO} )?(?:${THE} )?(?:ny )?(?<name>(?:inköps|handlings|handlar?|köp)(?= ?lapp)|[\\p{L}-]{2,24}(?=list)|inköps) ?(?:listan?|lapp(?:en)?)`,
    ),
    anywhere(`${START}(?:${ONTO} )?(?:${THE} )?(?:ny )?(?:listan?|lapp?en)`),
  ],
  nameFrom: (mentioned) => `${mentioned}lista`,
  shopping: anywhere('(?:inköp|handl|shopping)\\S*|köp|mat|affär(?:s|en)'),
  todo: anywhere('(?:att[ -]?)?göra|göromål\\S*|sysslor|syssl[oe]|todo|uppgifter'),
  anyList: exactly('(?:lista)?'),

  put: anywhere(PUT),
  need: anywhere(
    NEED,
    OUT_OF,
    'köp|köpa|handla|glöm inte|får (?:det )?bli|fattas|saknas|(?:tog|tagit) (?:den |det )?sista|har (?:ingen|inget|inga)',
  ),
  order: anywhere('(?:beställa?|köpa?|köper|skaffa|ordna|skicka(?: efter)?|rekvirera|få)(?: hem)?'),
  putIt: anywhere(`${PUT} (?:det|de|dem|dom)`),
  usedUp: anywhere(
    '(?:är|e|har tagit|tog|tar|börjar ta|håller på att ta) (?:nästan |snart |helt )?slut|slut(?! på)',
    'behöver (?:jag|vi)|behövs|fattas|saknas|(?:ska|måste) (?:med|upp|köpas|stå|vara med)',
  ),
  negation: closing('inte', 'inte att'),
  unwanted: opening('(?:men )?(?:inte|ingen|inget|inga|ej|utom)'),
  correction: anywhere('(?:nej,? )?(?:förlåt,? )?jag menar|nej,? (?:förresten|vänta|förlåt)|eller rättare sagt'),
  digression: anywhere(
    'så|eftersom|innan|när|om|annars|fast|medan|nästa gång|till nästa|för (?:jag|vi|det|den|de|att|hon|han|nu)',
    '(?:och|å|o) (?:sen )?(?:vad|påminn|läs|räkna|hur|lägg in)',
  ),
  consequence: anywhere('så'),
  and: anywhere('och|o|å|&|samt|plus|men'),
  joined: closing('(?:och|å|o)(?: (?:vi|jag))?'),
  pair: anywhere('och (?:en halv|ett halvt)'),
  leadingFiller: opening(
    POLITE,
    PUT,
    `(?:(?:jag|vi) )?${NEED}`,
    `(?:(?:det är|vi har|jag har) )?${OUT_OF}`,
    'ja|jo|jaha|hej|linden|okej|och|å|o|också|även|sen|kanske|lite|mer|mera|med|upp|att|jag ska|jag måste|följande|köpa?|mig|mej|du|hem',
  ),
  trailingFiller: closing(
    POLITE,
    'också|med|igen|på|dit|upp|förresten|nu|i ?dag|i ?morgon|allra|överst|på nätet|hemma|och|ska',
  ),
  pronoun: exactly(
    'det|de|dem|dom|den|detta|det där|alltihop|allt|båda|en|ett|ny|nya|en ny|ett par nya|(?:en|ett) likadant?|det vanliga.*|något|nåt|en del|jag|vi',
    '(?:en|några|ett par) (?:sak|saker|grejer)|mat|varor|matvaror',
  ),
  remark: anywhere(
    'jag|ja|vi|du|han|hon|man|är|e|var|har|hade|ska|skall|vill|kan|blir|finns|kommer|vad|hur|inte|^det(?! \\S+a \\S)',
  ),
  afterthought: exactly(
    '(?:den|det|de) \\S+a',
    '(?:de|den|såna|sån|sånt) där \\S+',
    'storlek .{1,12}',
    '\\S+ sorten',
    'gärna .{1,20}',
  ),
  goods: exactly(
    'te|ris|öl|vin|sill|lax|salt|ägg|ost',
    `(?!rimmat)\\p{L}{0,14}${oneOf(`
      apelsiner bacon bananer batterier bröd bullar bulgur bönor choklad citron citroner dill fil filter fisk flingor fläsk
      frimärken frukt färs grädde gryn gurka honung juice jäst kaffe kakor kaviar ketchup kex korv kyckling kål lampor limpa
      ljus lök makaroner margarin marmelad mat medel mjöl mjölk morötter olja papper pasta pastej peppar persilja plåster
      potatis päron påsar russin saft sallad schampo senap sirap skinka skorpor smör snus socker soppa sylt tandkräm tomater
      tvål yoghurt äpplen ärtor`)}`,
  ),
  compound: exactly('salt \\S+'),
  number: anywhere(
    '\\d+(?:[.,]\\d+)?|(?:en och )?en halv|(?:ett och )?ett halvt|ett par|en|ett|två|tre|fyra|fem|sex|sju|åtta|nio|tio|elva|tolv|tjugo',
  ),
  measure: anywhere(
    'liter|kilo|kg|hekto|gram|paket|burk(?:ar)?|flask(?:a|or)|pås(?:e|ar)|ask(?:ar)?|säck(?:ar)?|stycken|st|tub',
  ),
  quality: exactly(
    oneOf(
      'lite liten litet små stora? stort färska? fryst frysta rökt rimmat kokt grovt? röda? gröna? gula? blåa? vita? laktosfri',
    ),
  ),
  jobVerb: opening(JOB_VERB),
  job: opening(`(?!olja)${JOB_VERB} \\S+`),

  read: anywhere(
    '^(?:vad|va|vilka|hur många|visa|läs|dra(?! ett streck| bort)|gå igenom|rabbla)',
    '(?<!och |sen )läs (?:upp|opp)',
    '^~(?:listan|lappen)(?:,? tack)?[.?]?$',
  ),
  lookUp: anywhere('^(?:står|finns|är|har (?:jag|vi|du)|skrev jag|satte jag)'),
  tick: anywhere('(?:bocka|pricka|kryssa|checka)s?|markera|dra ett streck'),
  finished: anywhere(
    '(?:in)?(?:köpt|handla[dt])[ae]?|köpte|gjor[dt]a?|klar[at]?|avklara[dt]|fixa[dt]|hämta[dt]e?|färdig[at]?|fått tag|har kommit|är \\S+(?:ade?|dd|tta)',
  ),
  untick: anywhere('av misstag|(?:sätt|lägg) tillbaka|ångra (?:av)?bock\\S*'),
  replace: anywhere('ändra|byt|ersätt|i ?stället|gör om|nej,? det ska (?:vara|stå)'),
  remove: anywhere(
    '(?:ta|tag) (?:\\S+ ){0,3}(?:bort|väck)|bort (?:med?|från)|stryk|du stryka|radera|sudda|utgår?|avför',
    '(?:behöver|behövs) (?:jag |vi )?inte|inte behövs|(?:ska|skall) inte (?:längre )?(?:vara|stå|med)',
  ),
  tickOrder: anywhere('(?:bocka|pricka|kryssa|checka)s? (?:\\S+ )?(?:av|för|i)'),
  removeOrder: anywhere(
    '(?:^|(?<=du |kan |och ))(?:ta bort|stryka?|radera)(?! (?:\\S+ )?(?:på|ur|från) )',
    'kan (?:strykas|tas bort)',
  ),
  reword: anywhere('där det står'),
  bareOrder: anywhere('(?:bort|stryka?|radera|av|för) (?:det|den|dem|dom)(?= *(?:tack|är du snäll)?[.!?]?$)'),
  noneOf: anywhere('^(?:ingen|inget|inga) (?:mer )?\\S+ ¶'),
  wondering: anywhere('vad (?:som|jag|vi|det|hon|han|ska|står|behöver)'),
  clear: anywhere(
    '(?:töm|tömma|rensa|släng|kasta|radera|sudda|ta bort|stryk)(?: ut)?(?: hela| min)?(?: att göra)?[ -]\\S{0,24}(?:listan?|lappen)',
    '(?:ta bort|stryk|radera|rensa|sudda) (?:allt|alltihop)|börja om',
    '\\S{0,24}listan (?:\\S+ ){0,2}kan du (?:slänga|kasta|tömma|radera)(?! från)(?<!(?:på|från) \\S{0,30} kan du \\S{1,6})',
  ),
  everything: anywhere('allt|alltihop|allting|alla|resten|hela listan'),
  both: anywhere('båda|bägge|alla'),
  except: anywhere('utom|förutom|men inte'),
  more: anywhere('^(?:ja,? |jo,? |just det,? )?(?:och|å|o|samt|plus|även)', '(?:också|med)(?=(?:,? tack)?[.!]?$)'),
}
