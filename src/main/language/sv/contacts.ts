import type { ContactCues } from '../contacts.ts'
import { wordSet } from '../text.ts'
import { evenContracted } from '../verbatim.ts'

const STREETS = 'gatan?|väg(?:en)?|stigen|gränd(?:en)?|backen|torg(?:et)?|allén?|plan|liden|platsen'

export const contactCues: ContactCues = {
  requestWords: wordSet(`
    adress adressen adressbok adressboken adresserna anteckna boken bor byt bytt direkt e epost epostadress flyttat hette
    kontakt kontakten kontakter kontakterna lägg lägga person läs mail mailadress mejl mejladress mejlen mobil mobilen
    mobilnummer mobilnumret na namn namnet nr nummer nummret numret ny nya nytt nås post postadress postnummer radera
    ring ringa rätta signal skriv skriva slå spara stryk te tel telefon telefonbok telefonboken telefonnummer
    telefonnumret uppdatera uppgifter visa å ändra`),
  titles: wordSet('herr fru fröken dr doktor familjen'),
  alsoNames: wordSet('hans dag'),
  namesInS: wordSet(
    'anders lars mats nils hans jonas tomas thomas tobias mattias andreas elias magnus markus marcus rasmus hampus linus pontus klas claes johannes agnes iris doris ines lis jens niklas',
  ),
  kin: /^((?:svär|son|dotter|brors|syster|gud|styv|lilla|lille|stora|store)?(?:dotter|son|syster|bror)|(?:barn)?barnbarn|mamma|pappa|make|maka|hustru|sambo|kusin|moster|faster|morbror|farbror|svåger|svägerska|väninna|vän|kompis|grann(?:e|fru)|brorsa|syrra)(?:n|en|et)?s?$/,
  trade:
    /^(\p{L}*(?:läkar|sköterska|skötar|terapeut|mokar|värd|tjänst|central)|doktor|elektriker|frisör|frissa|sotar|snickar|taxi|apotek|bank|kommun|sjukhus|veterinär|präst|advokat|jurist|fotvård|sjukgymnast|vaktmästar|bibliotek|styrelse)(?:e|n|en|et)?s?$/u,
  synonyms: { dr: 'läkar', doktor: 'läkar', husläkar: 'läkar', brorsa: 'bror', syrra: 'syster', frissa: 'frisör' },
  compound: evenContracted('god man', 'gode man(?:nen)?'),
  beforeName: evenContracted('(?:heter|hette|vid namn|namnet är|(?:honom|henne) som)$'),
  afterName: evenContracted('^ (?:bor|har|heter)'),
  afterOwner: evenContracted('^ (?:nya )?\\p{L}*(?:nummer|nr|adress|mejl|mail|mobil|telefon)'),
  and: wordSet('och o'),
  beforePlace: wordSet('i på från vid'),
  own: wordSet('min mitt mina vår vårt våra'),
  digits: { noll: '0', ett: '1', två: '2', tre: '3', fyra: '4', fem: '5', sex: '6', sju: '7', åtta: '8', nio: '9' },
  repeats: { dubbel: 2, trippel: 3 },
  correction: /^[ ,.-]*(?:nej|förlåt|jag menar)(?:[ ,]+(?:förlåt|vänta|jag menar))*[ ,]*$/i,
  beforeOld: evenContracted('(?:inte|stället för|från|var) $'),
  street: evenContracted(
    `(?:(?:norra|södra|östra|västra|stora|lilla|gamla) )?[\\p{L}-]{2,30}(?:${STREETS}) \\d{1,3}(?: ?[a-d])?`,
  ),
  beforeAddress: evenContracted(
    'adress(?:en)?(?: är nu| är| till(?=.{1,40}\\d)|(?=[:,]))',
    'bor (?:nu )?(?:på|i)',
    'flyttat till',
  ),
  afterAddress: evenContracted(
    'och|så|men|nu|tack|skriv|spara|lägg|ändra|rätta|uppdatera|kan|inte|i stället|istället|i adressboken|i boken|samma|hon|han|det',
  ),
  postcode: evenContracted('\\d{3} ?\\d\\d'),
  fields: {
    email: evenContracted('(?:e-?post|e?-?mejl|e?-?mail)\\p{L}*'),
    address: evenContracted('(?:post)?adress(?:en)?', 'postnum\\p{L}*', 'bor', 'flyttat', 'gata'),
    phone: evenContracted('\\p{L}*(?:nummer|numret|nummret)', 'nr', 'telefon', 'mobil(?:en)?'),
    name: evenContracted('(?:efter)?namn(?:et)?', 'stava\\p{L}*', 'heter'),
  },
  verbs: {
    remove: evenContracted(
      '^(?:ta bort|radera|stryk)',
      '(?:du kan|kan du|så) (?:stryka?|radera|ta bort) (?:honom|henne|dem)',
    ),
    change: evenContracted(
      'ändra',
      'uppdatera',
      'bytt?',
      'rätta',
      'numera',
      '(?:den|det) nya (?:har|är)',
      'ny mobil',
      'nytt \\p{L}*nummer',
      'ny (?:adress|mejl\\p{L}*)',
    ),
    add: evenContracted('^(?:spara|lägg in|skriv in|ny kontakt)'),
  },
  ending: evenContracted('(?:slutar? (?:på|med)|sista siffr\\p{L}* .{0,40}?(?:vara|är|till)) (\\d{1,4})'),
  renamings: [
    evenContracted('efternamn(?:et)? (?:.{1,30}? )?(?:till|är) (?<surname>.+)'),
    evenContracted('(?:döp om|namn(?:et)?) (?:.{1,40}? )?till (?<name>.+)'),
    evenContracted(
      '(?:heter(?: numera| nu| egentligen| ju| faktiskt)*|ska (?:det )?(?:stå|vara|heta)|stavas) (?<name>.+)',
    ),
    evenContracted('(?:ändra|rätta) .{1,40}? till (?<name>.+)'),
  ],
  reaching: evenContracted(
    'hur (?:får jag (?:tag|fatt)|når jag|kontaktar jag|kan jag nå|ringer jag)|vad slår jag',
    '(?:vad|vilket|glömt|minns inte|hittar inte) (?:\\S+ ){0,4}~(?:nummer|numret)',
    '(?:tappat|slarvat) bort (?:\\S+ ){0,5}~(?:nummer|numret)',
  ),
  ringing: evenContracted('ringa?|slå|koppla|prata|tala'),
  whose: evenContracted('vems|vem (?:har|är|var)'),
  everyone: evenContracted(
    'kontakter(?:na)?',
    '(?:adress|telefon)bok(?:en)?',
    '(?:alla|vilka|mina) (?:telefon)?nummer',
  ),
  several: evenContracted('och', 'båda', 'alla'),
  someoneElse: evenContracted('annan', 'ny', 'nej', 'ingen'),
  samePerson: evenContracted('samma', 'ja'),
  pronoun: evenContracted('hans', 'hennes', 'deras', 'han', 'hon', 'honom', 'henne'),
  andAlso: evenContracted('^och'),
}
