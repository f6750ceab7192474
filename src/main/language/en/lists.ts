import type { ListCues } from '../lists.ts'
import { anywhere, closing, exactly, oneOf, opening } from '../verbatim.ts'

const ONTO = '(?:on ?to|on|to|for|from|off(?: of)?|in)'
const THE = '(?:the|my|me|ma|our|that|this|a)'
const LIST = '(?:lists?|lsit|lst)'
const NAME_WORD = `(?!(?:${THE}|${ONTO}|and|of) )[\\p{L}&-]{1,20}(?:'s)?`
const BUILT_IN = "shopp?ing|grocery|groceries|(?:things )?to[ -]?do(?:'s)?|jobs?|tasks?|chores"
const NAME_END = '(?= with | and |[,.:]|$)'
const POLITE = 'please|pls|thanks|thank you|ta|(?:can|could|would|will) you|for me'
const NEED = "(?:needs?|needing|wants?|wanting|would like|i'd like|(?:must|better) have)(?: to (?:buy|get|pick up))?"
const PUT =
  '(?:add|ad|put(?! up)|write|jot|include|bung|(?:stick|pop|throw|note)(?= (?!and |of )[^¶]))(?: down| on(?: it)?| in)?'
const OUT_OF = '(?:out of|(?:low|short) (?:on|of)|(?:used|finished|had) the last of|no more)'
const ORDER = '(?:^|(?<=you |please |can |and |just |now ))'
const JOB_VERB = oneOf(`
  book bleed call cancel change check clean clear collect cut defrost do dust empty feed fill find finish fix hang hoover
  iron make mend mow oil paint pay phone pick plant post prune renew return ring send sew sort sweep take tidy visit wash
  water weed wrap write`)

export const listCues: ListCues = {
  mentions: [
    anywhere(
      `(?:(?:make|start|create|begin) )?(?:(?:${ONTO} )?${THE} )?(?:new )?list (?:called|named) (?<called>[^,.:]{1,30}?)${NAME_END}`,
    ),
    anywhere(
      `(?:make|start|create|begin|new)(?: me)?(?: a)?(?: new)? list for (?:${THE} )?(?<name>[^,.:]{1,30}?)${NAME_END}`,
    ),
    anywhere(`(?:${ONTO} )?(?:${THE} )?(?:list of (?=jobs|things to do))(?<name>jobs|things to do)`),
    anywhere(`(?:${ONTO} )?(?:${THE} )?(?<name>${BUILT_IN}) ${LIST}`),
    anywhere(
      `(?:(?:make|start|create)(?: me)? |${ONTO} )?${THE} (?:new |whole |entire )?(?<name>${NAME_WORD}(?: ${NAME_WORD})?) ${LIST}`,
    ),
    anywhere(`(?:on ?to|on|to|from|off) (?<name>${NAME_WORD}) ${LIST}`),
    anywhere(`^(?!(?:read|clear|show|empty|delete|wipe|print|new) )(?<name>${NAME_WORD}) list(?=[:,]|$)`),
    anywhere(`${ONTO} ${THE} (?<name>${BUILT_IN}|messages)(?! bag)`),
    anywhere(`^(?<name>${BUILT_IN})(?=[:,])`),
    anywhere(`(?:(?:make|start) |${ONTO} )?(?:${THE} |t')?(?:new )?${LIST}`),
  ],
  nameFrom: (mentioned) => `${mentioned} list`,
  shopping: anywhere("shopp?ing|shops?|grocery|groceries|messages|food|supermarket|week's"),
  todo: anywhere("to[ -]?do(?:'s)?|jobs?|tasks?|chores"),
  anyList: exactly('(?:new|whole|entire|same|old|usual|little|fresh|current)?(?: ?list)?'),

  put: anywhere(PUT),
  need: anywhere(
    `${NEED}(?! getting| buying| putting| adding| to (?:go|be) [o¶])`,
    OUT_OF,
    "buy|get|pick up|fetch|don't (?:let me )?forget|desperate for|(?:there's|we've|i've|have|got|nearly) no",
  ),
  order: anywhere(
    '(?:place an )?order(?: for)?|re-?order|buy|purchase|reserve|deliver|send (?:off |away |out )?for|to (?:send|bring)(?: up| round)?|send me|get me',
  ),
  putIt: anywhere(`${PUT} (?:it|them)`, '(?:wrote|written) down'),
  usedUp: anywhere(
    "(?:is|are|has|have|'s) (?:all |nearly |almost )?(?:finished|gone|run out|running (?:out|low)|low|empty|needed)",
    '(?:needs?|wants?) (?:getting|buying|putting|adding)|(?:needs? to|ha(?:s|ve) to|should|must|can|had better) (?:go|be)',
  ),
  negation: closing("don't|do not|not|never|won't|shan't|no|needn't", "(?:no|don't) need to"),
  unwanted: opening("(?:but )?(?:not|no(?! more|-)|don't|do not|never mind|except|leave out)"),
  correction: anywhere('(?:no,? )?(?:sorry,? )?i mean|no,? (?:wait|sorry)|no,? make (?:that|it)|or rather'),
  digression: anywhere(
    'so|because|cos|as(?! well)|since|before|when|while|if|unless|otherwise|though|although|which|until|next time|in case|remind me',
    "and (?:then )?(?:i|what|what's|tell|read|how|have it)(?! need| want)",
    "(?:i|we)(?:'ve| have| already| still| got)+ (?:got|plenty|enough|some|lots)",
  ),
  consequence: anywhere('so'),
  and: anywhere('and|an(?= [^aeiouh])|&|plus|but|as well as'),
  joined: closing('and(?: (?:we|i|also))?'),
  pair: anywhere(
    'half and half|salt and vinegar|cheese and onion|mac(?:aroni)? and cheese|fish and chips|steak and (?:kidney|ale)',
    'fruit and nut|sweet and sour|head and shoulders|sage and onion|black and white|and a half|marks and spencers?',
  ),
  leadingFiller: opening(
    POLITE,
    PUT,
    `(?:(?:i|we)(?:'ll| will| shall)? )?(?:also )?${NEED}`,
    `(?:(?:i|we)(?:'re|'ve|'m| are| have| am) )?(?:run |running |nearly )?${OUT_OF}`,
    'oh|ok|okay|right|well|yes|um|er|urgent|what do you call (?:it|them)|one more|hello|linden|also|and|then|just|maybe|some|more|me|us|of|with|that|to|the following|buy|get',
  ),
  trailingFiller: closing(
    POLITE,
    'too|as well|also|again|on|on it|on there|down|in|love|dear|though|today|tomorrow|online|sent|delivered|left|and|x',
  ),
  pronoun: exactly(
    '(?:(?:both|all|one|some) of )?(?:it|them|that|those|these|this|them (?:both|all)|both|all|one|some|any|more|everything|the lot|a pair)',
    'some ?things?|(?:a few|some|a couple of) (?:things|bits|items)|(?:an? |another )?(?:item|thing|job|task)s?|a',
    "(?:my |the )?(?:weekly |big )?(?:shop|shopping|groceries)|what's",
  ),
  remark: anywhere(
    "i|i'm|i've|i'd|we|we've|we're|you|you'd|he|he's|she|she's|they|they're|they've|it|it's|that's|there|there's",
    "is|are|was|were|has|have|had|will|does|did|do my|what|what's|how|isn't|doesn't|don't|can't|won't",
  ),
  afterthought: exactly('the .{1,30} (?:ones?|sort|kind)', 'the (?:ones?|sort|kind|big|small) .{1,30}', 'size .{1,12}'),
  goods: exactly(
    oneOf(`
      apples bacon bags bananas batteries beans beef beer biscuits bleach bread broccoli bulbs buns butter cabbage cake
      candles carrots cauliflower celery cereal cheddar cheese chicken chips chocolate chops coffee cookies cornflakes
      crackers cream crisps crumpets cucumber custard eggs fish flour flowers foil food fruit garlic grapes gravy ham honey
      jam juice ketchup kippers lard leeks lemonade lemons lettuce liquid litter loaf loaves marg margarine marmalade
      marmite matches mayonnaise milk mince mushrooms mustard oats oil onions oranges paracetamol pasta peaches pears peas
      pepper plasters plums pork porridge potatoes powder prunes raisins rice rolls? salmon salt sardines sauce sausages
      scones shampoo sherry soap soup spaghetti sprouts spuds squash stamps strawberries sugar tea teabags tissues tomatoes
      toothpaste tuna veg vinegar weetabix whisky wine yeast yogh?urts?`),
  ),
  compound: exactly(
    '\\S*[^s] (?:bags|sauce|powder|liquid|food|rolls?|soup|juice|cake|oil|chops|crackers|vinegar)',
    '(?:chocolate|cream|cheese|custard|butter|fruit|rice|tea) (?:biscuits|cookies|scones|buns|loaf|pudding)',
    'milk chocolate|chocolate (?:milk|chips)|cream cheese|cheddar cheese|custard cream|garlic (?:bread|butter)|(?:butter|coffee) beans',
    '(?:beef|pork|chicken) (?:mince|sausages|gravy)|porridge oats|(?:bread|rice) flour|fruit (?:tea|yogh?urts?)|tuna fish|salt beef|\\S+ crisps',
  ),
  number: anywhere(
    '(?<!-)\\d+(?:[.,]\\d+)?|half a|a dozen|a couple of|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|fifty',
  ),
  measure: anywhere(
    '(?:tin|can|pint|litre|bottle|jar|pack|packet|bag|kilo|pound|carton|tub|tray|case|sack)s?|box(?:es)?|kg|lbs?|dozen|of',
  ),
  quality: exactly(
    oneOf(`
      an? some small medium wide navy blue black large big brown white red green fresh frozen tinned sliced wholemeal smoked plain semi skimmed baked
      cat dog bin loo toilet kitchen washing orange tomato olive ice light decaf unsalted`),
  ),
  jobVerb: opening(JOB_VERB),
  job: opening(`${JOB_VERB} (?:the|my|up|out)`, 'ring|mow|defrost|mend'),

  read: anywhere(
    "^(?:what|what's|which|how many|show|read|(?:run|go) (?:through|over))",
    '(?<!and |then )read (?:me|out|back|it)',
    `^(?:(?:the|my) )?(?:(?:${BUILT_IN}) )?list(?:,? please)?[.?]?$`,
  ),
  lookUp: anywhere(
    '^(?:is|are)(?! there (?:any|ow)t)',
    '(?:did|have) (?:i|we|you) (?:already )?(?:put|add|added|got|write|remembered)',
    'do (?:i|we) have',
  ),
  tick: anywhere('tick|ticked|(?:check|cross|crossed|score)(?: \\S+){0,4} off?|mark'),
  finished: anywhere(
    'got|bought|done|did|finished|picked up|collected|sorted|fetched|packed|posted|already|(?:is|are|been) \\S+ed',
  ),
  untick: anywhere('un-?tick|un-?check|by mistake|back on'),
  replace: anywhere(
    '^(?:change|alter|amend|correct)|swap|swop|replace|instead|make (?:it|that)|change \\S+(?: \\S+){0,3} to',
  ),
  remove: anywhere(
    '(?:take|knock|come|leave)(?: \\S+){0,6} off|take (?:of|away|out)|remove?|delete|scratch|strike|scrub|omit|drop|get rid|cross out',
    "(?:don't|do not|no longer|won't|shan't) (?:be )?(?:need|want)(?:ing)?|no need",
    "(?:needn't|shouldn't|(?:need|should) not|(?:doesn't|don't|do(?:es)? not) (?:need|have) to) (?:be|go|stay)",
  ),
  tickOrder: anywhere(`${ORDER}(?:tick|check(?: \\S+){0,3} off)`, 'can be ticked'),
  removeOrder: anywhere(
    `${ORDER}(?:delete|scratch|strike|(?:remove|take)(?= (?:\\S+ ){1,3}?(?:off|from) ¶)|take (?:\\S+ ){1,3}?off(?=(?: please| again)?[.!?]?$))`,
    'can come off',
  ),
  reword: anywhere('where it says'),
  bareOrder: anywhere('(?:tick|check|take|delete|scratch|strike|remove) (?:it|them|that|those)'),
  noneOf: anywhere('^no (?:more )?\\S+(?: \\S+)? ¶'),
  wondering: anywhere('what (?:to|i|we|is|was|else|do|have|am)', "what's"),
  clear: anywhere(
    `(?:clear|wipe|empty|delete|scrap|erase|remove|bin|get rid of|throw away)(?: out| off)?(?: ${THE})?(?: ${NAME_WORD}){0,2} (?:${LIST}|shopping|jobs)`,
    '(?:clear|wipe|empty) (?:it|all|everything|the lot)|(?:take|remove|delete) (?:everything|it all|the lot)|start (?:again|afresh)',
  ),
  everything: anywhere('everything|the (?:lot|rest)|all of (?:it|them)|(?:it|them) all|all (?:done|bought)|whole list'),
  both: anywhere('both|all'),
  except: anywhere('except|apart from|bar|but(?: not)?'),
  more: anywhere('^(?:oh,? |yes,? )?(?:and|also|plus)', '(?:too|as well)(?=(?:,? please)?[.!]?$)'),
}
