import type { ContactCues } from '../contacts.ts'
import { wordSet } from '../text.ts'
import { evenContracted } from '../verbatim.ts'

const STREETS =
  'road|rd|street|st|lane|avenue|ave|close|drive|way|court|crescent|terrace|place|gardens|grove|rise|row|hill|square|view|walk|green|park|mews|boulevard|blvd|parade'

export const contactCues: ContactCues = {
  requestWords: wordSet(`
    ad add person address addresses adress alter amend book call cell change changed contact contacts correct delet delete details
    dial direct email enter entry erase fix giz hang hold landline line list lives live mail mobile moved name named names
    new note nu num number numbers numba phone pls plz postcode read record remove rename replace rid ring save saved show
    store swap tel telephone ta thx update wot wots write wrong yer`),
  titles: wordSet('mr mrs ms miss dr rev reverend sir lady lord prof professor maj major'),
  alsoNames: wordSet('will may hope long best good little love day'),
  namesInS: wordSet(
    'james charles thomas chris doris mavis gladys agnes frances francis dennis denis iris phyllis les jones lewis nicholas douglas angus marcus lois davies evans williams roberts hughes edwards harris morris',
  ),
  kin: /^((?:great)?(?:grand|step|god)?(?:daughter|son|mother|father|child|niece|nephew|aunt|uncle)(?:inlaw)?|(?:sister|brother)(?:inlaw)?|wife|husband|partner|cousin|neice|auntie|mum|mom|dad|friend|neighbou?r|nextdoor)s?$/,
  trade:
    /^(doctor|gp|surgery|dentist|optician|chemist|pharmacy|pharmacist|nurse|carer|homehelp|chiropodist|podiatrist|physio|vet|plumber|electrician|gardener|cleaner|windowcleaner|handyman|builder|roofer|sweep|hairdresser|barber|taxi|warden|landlord|landlady|solicitor|lawyer|vicar|priest|pastor|minister|bank|council|hospital|clinic|library|garage|milkman|daycentre)s?$/,
  synonyms: {
    dr: 'doctor',
    gp: 'doctor',
    mum: 'mother',
    mom: 'mother',
    dad: 'father',
    neice: 'niece',
    auntie: 'aunt',
    neighbor: 'neighbour',
    nextdoor: 'neighbour',
    chemist: 'pharmacy',
  },
  compound: evenContracted(
    '(?:daughter|son|sister|brother) in law',
    'next door',
    'home help',
    'window cleaner',
    'day centre',
  ),
  beforeName: evenContracted("(?:called|named|name is|name['’]?s|name of|(?:him|her|it|them) as)$"),
  afterName: evenContracted('^ (?:lives|has|is)'),
  afterOwner: evenContracted('^ (?:new )?(?:number|phone|mobile|cell|address|e-?mail)'),
  and: wordSet('and'),
  beforePlace: wordSet('in at from on near since to of'),
  own: wordSet('my our me'),
  digits: {
    oh: '0',
    o: '0',
    zero: '0',
    nought: '0',
    hundred: '00',
    one: '1',
    two: '2',
    three: '3',
    four: '4',
    five: '5',
    six: '6',
    seven: '7',
    eight: '8',
    nine: '9',
  },
  repeats: { double: 2, treble: 3, triple: 3 },
  correction: /^[ ,.-]*(?:no|sorry|i mean)(?:[ ,]+(?:sorry|wait|i mean|it['’]?s))*[ ,]*$/i,
  beforeOld: evenContracted('(?:not|instead of|from|was) $'),
  street: evenContracted(
    `(?:(?:flat|apt|apartment|unit|room) \\w{1,4},? )?\\d{1,4}[a-z]?,? (?:(?!(?:in|the|at|and|to|is|on) )[\\p{L}'’]{1,20} ){1,3}(?:${STREETS})`,
  ),
  beforeAddress: evenContracted(
    'add?ress(?: is now| is| to| should be|(?=[:,]))',
    'lives? (?:at|in)',
    'moved (?:house )?to',
    'changing to',
  ),
  afterAddress: evenContracted(
    'and|so|but|now|please|to my|in my|into|put|save|keep|add|update|change|would|could|can|not|instead|same|with|she|he|they|it|thanks?',
  ),
  postcode: evenContracted('[a-z]{1,2}\\d[a-z\\d]? ?\\d[a-z]{2}'),
  fields: {
    email: evenContracted('e-?mail'),
    address: evenContracted('add?ress(?! ?book)', 'post ?code', 'lives?', 'moved', 'road', 'street'),
    phone: evenContracted('numbers?', '(?:tele)?phone(?! ?book)', 'tel', 'mobile', 'cell', 'landline'),
    name: evenContracted('(?:re|sur)?name', 'spel[lt]\\w*'),
  },
  verbs: {
    remove: evenContracted(
      '^(?:please )?(?:delete?|remove|erase|get rid of)',
      '(?:you can|please) (?:cross|strike|take) (?:him|her|them) (?:out|off)',
    ),
    change: evenContracted(
      'change[ds]?',
      'updat\\w*',
      'rename',
      'replace',
      'new (?:one is|number|line|phone|mobile|address|e-?mail)',
    ),
    add: evenContracted('^(?:please )?(?:add|save|new contact)'),
  },
  ending: evenContracted(
    '(?:ends?|finish(?:es)?|last (?:two |three )?digits?)(?: (?:in|with|is|are|should|be))* (\\d{1,4})',
  ),
  renamings: [
    evenContracted('(?:should|ought to|must|needs to) be (?:spel[lt](?:ed)?|written)(?: as)? (?!with )(?<name>.+)'),
    evenContracted('(?:surname|last name|maiden name)(?: is now| is| to|,) (?<surname>.+)'),
    evenContracted('(?:rename|name) (?:.{1,40}? )?(?:to|as) (?<name>.+)'),
    evenContracted(
      "(?:is now(?: called)?|is called|name is(?: really| actually)?|spells (?:his|her) name|should (?:be|say)|ought to say|(?:is|it['’]?s) spel[lt]\\w*) (?<name>.+)",
    ),
    evenContracted('(?:change|correct) .{1,40}? to (?<name>.+)'),
  ],
  reaching: evenContracted(
    'how (?:do|can|would) i (?:get (?:hold of|in touch)|reach|contact|ring|phone)',
    "(?:what(?:'s| is| was)|give me|can't (?:find|remember)|forgotten) (?:\\S+ ){0,3}(?:(?:tele)?phone )?number",
    '(?:lost|mislaid) (?:\\S+ ){0,7}number',
  ),
  ringing: evenContracted(
    '(?<!can |to be )(?:ring|call|dial)',
    '(?<!(?:a|new|his|her|mobile) )(?:tele)?phone',
    'get me|put me through|speak|talk',
  ),
  whose: evenContracted("whose|who(?:'s| is| has| was)|belongs? to"),
  everyone: evenContracted('contacts', '(?:address|phone) ?book', 'numbers', 'every(?:one|body)'),
  several: evenContracted('and', 'both', 'all'),
  someoneElse: evenContracted('else', 'another', 'different', 'new', 'no', 'neither'),
  samePerson: evenContracted('same', 'yes'),
  pronoun: evenContracted('his', 'her', 'their', 'he', 'she', 'they', 'him'),
  andAlso: evenContracted('^(?:and|what about)'),
}
