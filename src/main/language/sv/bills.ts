import type { BillCues } from '../bills.ts'
import { phrases, wordSet } from '../text.ts'

export const billCues: BillCues = {
  bookWords: wordSet(`
    räkning räkningen räkningar räkningarna faktura fakturan fakturor räkningsboken boken lägg lägga skriv skriva notera
    anteckna ny nya betala betalas betalat betalt betald betalda betalade betalning obetald obetalt obetalda förfaller
    förfallodag förf senast sista skyldig kr kronor spänn sek belopp beloppet summa ocr nummer referens datum månad månaden
    markera märk bocka pricka stryk radera ändra rätta inne inom te e ja å swisha skicka skickat läs visa ihop totalt
    kostar kostade fakturerat gamla veckor betla pengar pengarna konto`),
  billEnding: /(?<=..)s?(?:räkning|faktura|bolag)(?:en|et|n|ar|arna)?$/,
  usualPayee: phrases(
    '\\S+(?:räkning|faktura)(?:en|n)?',
    '\\S*(?:avgift|försäkring|hyra|skatt|arrende|abonnemang|hämtning|värme|prenumeration|lån)(?:en|n|et)?',
    'el(?:en)?|vatten|vattnet|gas(?:en)?|sopor(?:na)?|telefon(?:en)?|mobil(?:en)?|bredband(?:et)?|tandläkare?n?',
    'hemtjänst(?:en)?|apoteket|\\S*sjukhuset|veterinär(?:en)?|sotare?n?|färdtjänst(?:en)?|telia|vattenfall|ellevio|fortum',
  ),
  beforePayee:
    /(?:^| )(?:(?:räkning|faktura|kom|kommit)\S*(?: \S+){0,2} från|(?:är|var) från|skyldig|betala|swisha|\d \S* ?till)(?: min| mitt)?$/,
  afterPayee: /^(?:(?:som )?(?:vill|ska) ha|har (?:skickat|fakturerat)|räkning(?:en)?|fakturan?)(?: |$)/,
  synonyms: [
    [phrases('el(?:en)?', 'ström(?:men)?'), 'elektricitet'],
    [phrases('tv', 'teve'), 'television'],
    [phrases('vattnet'), 'vatten'],
    [phrases('sop(?:or|orna)?'), 'sophämtning'],
    [phrases('hyre'), 'hyran'],
  ],
  renaming: /namnet (?:till|är|ska vara) ((?:\S+ ?){1,4})$|den är (?:från|till) (\S+)/,
  add: phrases('^(?:lägg (?:till|in)|skriv (?:upp|in)|för in|notera)(?! att)', 'ny (?:räkning|faktura)'),
  remove: phrases('ta(?: \\S+){0,2} (?:bort|väck)', 'stryk', 'radera', 'sudda', 'rensa', 'plocka bort', 'bort med'),
  change: phrases('ändra', 'rätta', 'justera', 'flytta', 'höjd'),
  pay: phrases('^(?:snälla )?(?:betala|swisha)', 'kan du betala'),
  paid: phrases(
    '(?:in)?betal(?:d|da|t|at|ade)',
    'erlagd',
    'bock\\S*',
    'pricka',
    'kryssa',
    'markera',
    'swishat?de?',
    'betala',
  ),
  justPaid: phrases('^(?:jag har|nu har jag) betal(?:at|t)', '(?:är|som) betal[dt]$'),
  arrived: phrases('kom', 'kommit', 'fick', 'fått', 'öppnade'),
  notPaid: phrases(
    '(?:inte|aldrig)(?: \\S+){0,2} betal(?:d|t|at|ade)',
    'obetal[dt]',
    'men det (?:är den|har jag) inte',
  ),
  stillToPay: phrases('anstånd', 'uppskov', '(?:ska|måste|behöver)(?: \\S+){0,2} (?:betala|vara betal[dt])'),
  askedIfPaid: phrases(
    'har (?:jag|ja|vi)(?: \\S+){0,2} betal(?:at|t)',
    '^är(?: \\S+){1,3} betal(?:d|t|da)',
    'betalade jag \\S+$',
  ),
  paidOnes: phrases('(?:vad|vilka|räkningar) har jag (?:redan )?betal(?:at|t)', 'betalda (?:räkningar|fakturor)\\S*'),
  lateOnes: phrases('försena\\S+', 'förfall(?:en|na|it)', 'sen med'),
  everyOne: phrases(
    'räkningar(?:na)?',
    'fakturor(?:na)?',
    'något',
    'nåt',
    'någon',
    'allt',
    'totalt',
    'obetal(?:t|da)',
    'nästa räkning',
    'skuldfri',
    '^vilken räkning',
  ),
  dueClause: /(?:förfall|senast|sista dag|till den|betalas)(?:[^,.]|\.(?=\d)){1,40}/gi,
  endOfMonth: phrases(
    'den sista(?! (?:jan|feb|mar|apr|maj|jun|jul|aug|sep|okt|nov|dec))',
    'månadsskiftet',
    'slutet av månaden',
  ),
  daysToPay: /(?:^| )(?:inom |om )?(\d{1,2}) (?:dagar|dar)(?: |$)/,
  unknown: phrases('vet (?:jag )?(?:inte|ej)', 'ingen aning', 'står inte', 'inget (?:datum|belopp)', 'hoppa över'),
  keepBoth: phrases('båda', 'bägge', 'en till', 'en annan'),
  replace: phrases('byt', 'ersätt', 'nya', 'andra'),
  keepOld: phrases('gamla', 'samma', 'första'),
  aboutBill: phrases('räkning\\S*', 'förfaller', 'kr', 'kronor', '^(?:den|det är|ja|nej|senast)', 'betal[dt]'),
  andAlso: /^och /,
  aboutIt: phrases('^nej (?:det|den) (?:ska vara|är|var)', 'betal(?:at|t) den', 'den är betald', 'markera den'),
  leadIn: /^(?:de[nt] är |de[nt] gäller )?(?:från |för |till )?/i,
  dayOfMonth: (day) => `den ${day}:e`,
  keepReference: phrases('behåll', 'stämmer', 'rätt'),
}
