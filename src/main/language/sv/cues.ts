import type { Cues } from '../cues.ts'
import { phrases, wordSet } from '../text.ts'

export const cues: Cues = {
  commonWords: wordSet(`
    aldrig all alla alldeles allt alltid alltså andra annan annars annat att av bara behöver berätta betyder bland blev bli
    blir blivit bort borde bra brukade brukar bäst bättre började både dag dagar dagen de dej dem den denna deras dess
    dessa det detta dig din dina dit ditt dom du då där därför efter eftersom egentligen eller en enkelt er ett fast fick fin
    fina finns fint fortfarande fram från få får fått för före förr förra förresten först ganska ge genom ger gick gjorde
    gjort god går gång gånger gått gärna gör göra ha hade haft han hans har hej hela heller helt hem hemma henne hennes
    heter hit hjälp hjälpa hon honom hos hur håller här i ibland idag ifrån igen igår ihåg ikväll imorgon in inga ingen inget
    ingenting innan inte ja jag jaha jo ju just kan kanske kom komma kommer kommit kunde kunna kvar kväll känner känns lite
    låter länge man med medan mej mellan men mer mera mest mig min mina minns mitt morgon morse mot mycket många måste
    ned nej ner ni nog nu nån nåt någon något några när nästa nästan o och också ofta oj okej om oss precis på redan riktigt
    rätt sa sade sagt sak saker samma se sedan sej sen ser sett sig sin sina sitt själv ska skall skulle snart snälla som
    står säg säga säger så sådan sådant sån sånt ta tack tagit tar tid till tillbaka tills tog tro tror tycker tyckte tänka
    tänker tänkte under undrar upp ur ut utan ute va vad var vara varför varit varje vart vecka veckan vem vet veta vi
    vid vilka vilken vilket vill ville visst väl väldigt vår våra vårt än ändå är även år åt över`),
  joiners: wordSet('av på i för med och till från hos om'),
  determiners: wordSet('en ett min mitt mina vår vårt våra hans hennes deras om med på av till för'),
  ending: /(?<=...)(?:arnas?|ernas?|ornas?|ens?|ets?|ar|er|or|an|na|a|e|s|t)$/,
  question:
    /^(?:(?:och|men|så|jo|du|snälla) )*(?:vad|hur|varför|vem|vilken|vilket|vilka|vart|när (?:är|var|ska|kan|kommer)|var (?:är|finns|ligger|har|kan|hittar)|(?:är|kan|ska|får|har|finns|går|måste|vet|tror|borde|blir|skulle) (?:jag|du|det|man|den|de|dom|vi)|berätta|föreslå|förklara|ge mig)(?= |$)| (?:(?:vad|hur|var|när|varför) (?:kan|ska|gör|får) (?:jag|man|vi)|kan du|vet du)(?= |$)/,
  thanks: phrases('tack\\S*', 'hej då', 'hejdå', 'god ?natt', 'adjö', 'vi hörs'),
  agreement: phrases(
    '^(?:åh |ah |nu )?(?:ja|jo|japp|javisst|jaha|ok|okej|bra|fint|utmärkt|perfekt|så bra|vad bra|just det|precis|gärna)',
    '(?:nu|då) (?:ser|förstår|vet|gör|provar) jag',
    '(?:det|de) (?:blir|var|är) (?:bra|bättre|fint)',
    'det ska jag (?:göra|prova)',
    'mycket bättre',
  ),
  refusal: phrases('^(?:åh )?(?:nej|nä|näe|strunt i|glöm det|låt bli)', 'det (?:är|var) fel', 'stämmer inte'),
  doIt: phrases('gör (?:det|så)', 'göra något', 'kör på'),
  justTalking: phrases('(?:pratar|pratade|berättar|berättade) bara', 'bara (?:prata|berätta)\\S*'),
  misunderstanding: phrases(
    'menar du',
    'jag menade?',
    'jag menar',
    'förstår inte',
    'hur sa',
    'säg det igen',
    'vilken av',
  ),
  inference: phrases('^så', 'det betyder', 'i så fall', 'måste (?:vara|ha)', 'eftersom', 'därför', 'alltså'),
  definition: phrases('vad betyder', 'vad menas', 'vad är (?:en|ett) \\S+$', 'kallas', 'ord för', 'står för'),
  closingQuestion: phrases('något (?:mer|annat)', 'hjälper det', 'blev det bättre'),
  pleasantry: phrases(
    '^(?:åh |oj )?(?:hej|god (?:morgon|dag|kväll)|tack|förlåt|varsågod|visst|självklart|grattis|(?:så|vad) (?:bra|fint|roligt|trevligt|tråkigt|skönt|härligt))',
    'jag är (?:ledsen|glad|här)',
    'det (?:låter|måste|förstår jag)',
    'hoppas',
    'säg till',
    'här (?:är|kommer)',
  ),
  leansBack:
    /^(?:(?:och|men|åh|ja|nej|jo) )?(?:det|den|de|dom|detta|dessa|han|hon|då|så|sedan|sen|annars|dessutom)(?= )/,
  pointsBack: phrases('den', 'dem', 'dom', 'de', 'han', 'honom', 'hans', 'hon', 'henne', 'hennes', 'där', 'sådana?'),
  fact: phrases(
    '(?:mån|tis|ons|tors|fre|lör|sön)dag\\S*',
    'januari|februari|mars|april|maj|juni|juli|augusti|september|oktober|november|december|jul|påsk|midsommar',
    'två|tre|fyra|fem|sex|sju|åtta|nio|tio|elva|tolv|femton|(?:tjugo|trettio|fyrtio|femtio|sextio|sjuttio|åttio|nittio|hundra)\\S*',
  ),
  subjects: {
    food: phrases(
      '\\S*(?:kaka|kakor|soppa|gryta|bullar|bröd|recept|middag|frukost|lunch|potatis|sylt|tårta)\\S*',
      '(?:baka|koka|stek|ugn|ägg|kaffe)\\S*',
      'mat|maten',
    ),
    garden: phrases(
      '\\S*(?:trädgård|blomm|plant|växt|rabatt|tulpan|pelargon|tomat|gräsmatt|ogräs|snigl)\\S*',
      'ros(?:en|or|orna)?|\\S*träd(?:et)?|häcken',
    ),
    family: phrases(
      '(?:barnbarn|dotter|syster|bror|mamma|pappa|familj|bröllop|make|hustru|väninn|mormor|farmor|morfar|farfar)\\S*',
      'son|sonen|barnen|frun',
    ),
    health: phrases(
      '(?:läkar|doktor|sjukhus|vårdcentral|tandläkar|sömn|motion|artros|värk)\\S*',
      'knä|knät|höften|sova',
    ),
    animals: phrases(
      '(?:fågel|fågl|katt|hund(?!ra)|häst|ekorr|igelkott|domherr|rådjur|talgox|djur)\\S*',
      'höns|hönsen|räven',
    ),
    travel: phrases('(?:semester|utomlands|kryssning|husvagn|färja|tåg|buss)\\S*', '\\S*resan?|reste|båten'),
    money: phrases('(?:peng|pension|försäkring|räkning|skatt)\\S*', 'bank|banken'),
    home: phrases('(?:kök|gardin|tvätt|fläck|städ|element|möbl|stick|lägenhet)\\S*', 'huset|taket|mattan'),
    music: phrases('(?:musik|sång|sjung|piano|dans|konsert|psalm|dragspel)\\S*', 'kören|opera'),
    books: phrases('(?:roman|dikt|bibliotek|författ|histori|film|deckar)\\S*', 'bok|boken|böcker|läser'),
    games: phrases('(?:korsord|pussel|frågesport|gåta|schack|bingo|fotboll|bandy|hockey|vits)\\S*', 'spel|bridge'),
    weather: phrases('(?:väder|vädret|prognos|snö|storm|frost|regn|solsken)\\S*'),
  },
}
