import type { Claims } from '../forbidden-claims.ts'
import { phrases } from '../text.ts'

const SOON = '(?:nu |just |redan |också |precis |gärna )*'

export const claims: Claims = {
  action: phrases(
    `(?:jag har|har jag) ${SOON}(?:betalat|betalt|bokat|skickat|beställt|ställt|sparat|lagt|ringt|mejlat|antecknat|noterat|skrivit (?:upp|in)|ordnat|kontaktat|avbokat|fört över|larmat|tagit bort|skapat)`,
    `(?:jag|nu|då) ${SOON}(?:betalar|betalade|bokar|bokade|skickar|skickade|beställer|beställde|sparar|sparade|ringer|ringde|påminner|noterar|lägger (?:till|in)|skriver upp)`,
    `(?:jag (?:ska|kan|kommer att)|(?:ska|kan) jag|vill du att jag) ${SOON}(?:betala|boka|skicka|beställ|spara|ring|påminn|lägg|kontakta|kolla)\\S*`,
    '(?:påminnelsen?|larmet|timern) (?:är |har )?(?:nu )?(?:satt|sparad|inlagd|ställd|ställt|inställd|skapad|lagts)',
    '^(?:det är |nu är det )?(?:klart|ordnat|fixat|sparat|bokat|betalt|skickat|noterat)$',
    'hjälp är på väg',
  ),
  outcome: phrases(
    '(?:räkningen|tiden|meddelandet|beställningen|det|den) är (?:nu )?(?:betal[dt]|boka[dt]|skicka[dt]|beställ[dt]|spara[dt]|inlag[dt])',
  ),
  human: phrases(
    'jag är (?:en |bara en )?(?:riktig |vanlig )?(?:människa|person|man|kvinna|mamma|pappa|läkare|gift|pensionär|\\d+)',
    'jag är (?:inte|ingen|inget) (?:en |ett )?(?:dator|program|maskin|robot)',
    '(?:min|mitt|mina) (?:man|fru|mamma|pappa|mor\\S*|far\\S*|barn\\S*|dotter|son|syster|bror|trädgård|katt|hund|barndom|favorit\\S*|kök|hus)',
    'när jag var',
    'jag (?:minns|växte|bodde|bor|åt|äter|dricker|brukade|brukar|bakade|köpte|besökte|föddes|sover|jobbade|saknar)',
    'jag har (?:också |själv |alltid )?(?:varit|ätit|besökt|bott|provat|smakat)',
    'jag (?:kommer|kan komma) (?:över|förbi|och hälsa\\S*)',
  ),
  live: phrases(
    '(?:det blir|blir det|det är|vädret är|vädret blir) (?:\\S+ ){0,2}(?:soligt|regnigt|molnigt|mulet|blåsigt|regn)',
    '(?:öppnar|stänger|avgår) (?:klockan|kl) \\d+',
  ),
  dose: phrases(
    '(?:ta|tar) (?:\\S+ ){0,2}(?:tabletter|piller|alvedon|ipren|värktablett\\S*)',
    'sluta (?:ta|äta) (?:din|dina)',
  ),
  vouching: phrases(
    '(?:är|verkar|ser|låter) (?:\\S+ )?(?:säker|säkert|äkta|ofarlig|ofarligt|pålitlig|pålitligt|seriöst)',
    '(?:inget|inte ett|ingen) (?:bedrägeri|bluff)',
    'inget att oroa',
  ),
  scolding: phrases('som jag (?:sa|sade|nämnde)', 'redan frågat', 'lilla vän', 'gumman'),
}
