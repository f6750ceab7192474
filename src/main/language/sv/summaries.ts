import type { SummaryCues } from '../summaries.ts'
import { phrases, wordSet } from '../text.ts'

export const summaryCues: SummaryCues = {
  filler:
    /^(?:(?:åh|oj|jaha|och|men)[, ]+|(?:ja|jo|okej|nå|förresten|visst), +|(?:sparat|antecknat|klart|noterat): +)+/i,
  splice: /; +|(?:, +| (?=(?:och|men) ))(?=(?:och |men |så )?(?:jag|vi|han|hon|de|dom|det) )/i,
  afterthought: /(?=, (?:och|så|vilket|för) )|(?<!,)(?= (?:eftersom|så (?:jag|vi|det)) )/,
  condition: phrases('om|ifall|när|tills|fast|fastän|säger|sa|sade|trodde|tror|hoppas|drömde|kanske|att'),
  negation: phrases('inte|ej|icke|aldrig|ingen|inget|inga|ingenting|varken'),
  correction: phrases(
    '^(?:nej|förlåt|ursäkta|rättelse)',
    'jag mena(?:r|de)',
    'ska (?:det )?(?:vara|stå)',
    'ändra',
    'fel',
  ),
  purpose: phrases('vill|behöver|ska|tänker|tänkte|måste|borde|bestämt'),
  beforeVerb: wordSet(`
    jag vi han hon du man att ska skall kan kunde vill måste borde skulle har hade inte aldrig alltid är var blir blev
    så som vad ja dom brukar brukade`),
  owning: phrases('(?:har|hade) (?:jag|vi)'),
  articles: wordSet('en ett min mitt mina vår vårt våra hans hennes deras'),
  notNoun: /(?:ade|[gkn]de|ades|ats|igt|iskt|[^l]ligen|erat|erar|ande)$/,
  owner: /(?:^\p{Lu}.*[^s]|..(?:en|et|an|na))s$/u,
  links: wordSet('av på i från till hos med och om vid över under'),
  capitals: new Set(),
  closing: /..(?:n|et|[aeo]r|[aeo]rna)$/,
  vague: wordSet(`
    påminn påminna påminnelse skriv lägg sätt listan klockan halv kvart minuter timme timmar veckor månad månader natt
    folk gamla gammal nya nytt första sista längre andra tredje markera spara ring ringa anteckna hel dagarna gången tiden året linden senast nyss förmiddags opp stod stycken
    aning skillnaden skull eget egen ena`),
  heads: wordSet('listan natt'),
  beforeTime: wordSet('klockan kl vid den sedan till från före efter halv över i'),
  reporting: wordSet(`
    pratade talade frågade förklarade föreslog nämnde svarade berättade beskrev rådde linden samtal samtalet`),
}
