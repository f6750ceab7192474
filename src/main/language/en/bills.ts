import type { BillCues } from '../bills.ts'
import { phrases, wordSet } from '../text.ts'

export const billCues: BillCues = {
  bookWords: wordSet(`
    bill bills invoice invoices account accounts book list record add enter log note jot write down track new due pay paid
    payed payable paying payment owe owes owed owing unpaid overdue late outstanding settle settled mark marked tick change
    alter correct update remove delete amount total altogether pound pounds quid dollars euros kr month monthly weeks
    quarter end reference ref ocr number date arrived sent landed costs cost renews send transfer read show plese twice
    old outgoings kindly already sorry actually direct debit money letter got current stick bung balance`),
  billEnding: /(?<=...)bills?$/,
  usualPayee: phrases(
    'gas|electric\\S*|leccy|water|oil|coal|rent|rates|tax|insur[ae]nce|li[cs]en[cs]e|(?:tele)?phone|mobile|broadband',
    'assessment|merchant|sweep|builder|internet|cable|mortgage|loan|subscription|subs?|dues|fees?|charge|fine|vets?|dentists?|hospital|optician|plumber',
    'electrician|cleaner|gardener|milkman|chiropodist|garage|boiler|propane|heating|catalogue|card|alarm|papers|roofer',
  ),
  beforePayee:
    /(?:^| )(?:(?:bill|invoice|account|letter)(?: \S+){0,2} from|balance (?:of|on)|owe|pay|settle|\d \S* ?to)(?: the| my| our)?$/,
  afterPayee: /^(?:bill|invoice|account|wants?|(?:has |have )?(?:come|sent)|has (?:put|left)|is (?:due|in))(?: |$)/,
  synonyms: [
    [phrases('electri(?:city|c[ks]?)', 'leccy', 'power', 'light'), 'mains'],
    [phrases('tv', 'telly'), 'television'],
    [phrases('telephone', 'landline'), 'phone'],
  ],
  renaming: /(?:name|payee) (?:to|is|should be) ((?:\S+ ?){1,4})$|(?:its|it is) (?:from|for) ((?:\S+ ?){1,3})$/,
  add: phrases('^(?:please )?(?:add|enter|log|record|note|write down)', '(?:new|another) bill', 'add it'),
  remove: phrases('remove?', 'delete', 'strike', 'struck', 'get rid', 'take(?: \\S+){1,4} (?:off|out of) (?:the|my)'),
  change: phrases('change(?! my mind)', 'alter', 'correct (?:it|the)', 'update', 'gone (?:up|down)', 'should be'),
  pay: phrases('^(?:please |can you |could you |would you )+pay', '^pay (?:the|my)'),
  paid: phrases('pai?y?e?d(?<!pad)', 'settled', 'tick', 'as done', 'had (?:his|her|their) money', 'che(?:que|ck)s?'),
  justPaid: phrases('^(?:i have|ive|i) (?:just |now )?(?:paid|payed)', '(?:is|as|been) paid$'),
  arrived: phrases('came', 'come', 'arrived', 'opened', 'got', 'had'),
  notPaid: phrases(
    '(?:not|isnt|havent|hasnt|never|wasnt|didnt)(?: \\S+){0,2} (?:paid|payed|pay)',
    'unpaid',
    'as owing',
    'but it (?:isnt|is not)',
  ),
  stillToPay: phrases(
    '(?:until|till|longer|days|weeks)(?: \\S+){0,5} to pay',
    '(?:be paid|pay(?: it)?) (?:by|until|before)',
  ),
  askedIfPaid: phrases(
    '(?:did|have|hav|has) (?:i|we)(?: \\S+){0,4} (?:pay|paid|payed)',
    '^(?:has|is|was|did)(?: \\S+){1,5} (?:paid|payed)',
  ),
  paidOnes: phrases('(?:what|which|bills) (?:have|did) i (?:already )?(?:paid|pay)', 'paid (?:bills|ones)'),
  lateOnes: phrases('overdue', 'late', 'behind'),
  everyOne: phrases(
    'bills',
    'anything',
    'anybody',
    'altogether',
    'total',
    'whatever',
    'everything',
    'unpaid',
    'next bill',
    'due next',
    '^which',
  ),
  dueClause: /\b(?:due|by|until|payable)\b(?:[^,.]|\.(?=\d)){1,40}/gi,
  endOfMonth: phrases('end of (?:the |this )?month'),
  daysToPay: /(?:^| )(?:within |in )?(\d{1,2}) days(?: |$)/,
  unknown: phrases('(?:dont|do not) know', 'not sure', 'no idea', 'doesnt say', 'no (?:date|amount)', 'skip', 'none'),
  keepBoth: phrases('both', 'new bill', 'another', 'different'),
  replace: phrases('replace', 'new', 'second'),
  keepOld: phrases('old', 'same', 'first'),
  aboutBill: phrases('bill', 'due', 'pounds?', 'quid', 'dollars?', '^(?:its|it is|yes|no|by|make it)', 'paid'),
  andAlso: /^(?:and|what about) /,
  aboutIt: phrases('^no (?:make it|its|it is|it was)', '(?:ive|i have|i) paid (?:it|that)', 'mark (?:it|that)'),
  leadIn: /^(?:it['’]?s |it is )?(?:from |for |to )?(?:the |my )?/i,
  dayOfMonth: (day) => `the ${day}th`,
  keepReference: phrases('keep', 'right', 'correct'),
}
