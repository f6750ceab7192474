import type { Cues } from '../cues.ts'
import { phrases, wordSet } from '../text.ts'

export const cues: Cues = {
  commonWords: wordSet(`
    a about above actually after afternoon again ago all almost along already alright also always am an and another any
    anyone anything anyway are arent around as ask asked at away awful back bad be became because become been before being
    best better between big bit both bought bring brought but by bye called came can cannot cant come comes coming could
    couldnt course day days dear did didnt do does doesnt doing done dont down during each easy either else enough even
    evening ever every everyone everything explain far feel feeling feels felt few find fine first for found from gave get
    gets getting give given glad go goes going gone good goodbye got great had hadnt has hasnt have havent having he hear
    heard hello help her here hers hes hi him himself his hope how however i id idea ideas if ill im in instead into is isnt
    it its itself ive just keep keeps kept kind knew know last lately later least left less let lets like liked likes
    little long look looked looking looks lost lot lots love loved lovely made make makes making many may maybe me mean
    means might mind mine more morning most much must my myself near nearly need needs never next nice no nobody none
    nor not nothing now of off often oh ok okay on once one ones only or other others ought our ours out over own perhaps
    please pretty put putting quite rather really recommend remember right said same saw say says see seem seems seen
    shall she shes should shouldnt simple since so some somebody someone something sometimes soon sorry sort started still
    stop such suggest suppose sure take taken takes taking talk tell than thank thanks that thats the their theirs them
    then there theres these they theyre thing things think thinking this those though thought through till time times to
    today told tomorrow tonight too took tried try trying turned under until up upon us use used using usually very want
    wanted wants was wasnt way we week well went were weve what whats when where whether which while who whole whose why
    will wish with without wonder wondered wonderful wondering wont would wouldnt year years yes yesterday yet you youd
    youll your youre yours yourself youve`),
  joiners: wordSet('of on in for with and at from the my our to'),
  determiners: wordSet('a an the my our some his her their these those about of with for'),
  ending: /(?<=...)(?:ing|ed|es|s|e)$/,
  question:
    /^(?:(?:and|so|but|oh|well|now|please) )*(?:what|whats|when (?:is|was|do|does|did|can|should|will|are)|where|wheres|which|who|whos|why|how|is|are|do|does|(?:did|was|were|have|has|will) (?:i|you|it|he|she|they|we|there|that)|(?:can|could|should|shall|would) (?:i|you|it|we|they|a)|tell me|give me|suggest|explain|any)(?= |$)| (?:(?:what|how|where|when|why) (?:can|should|do|does|shall) (?:i|you|we)|can you|could you|any ideas?)(?= |$)/,
  thanks: phrases('thanks?', 'thankyou', 'ta', 'cheers', 'much obliged', 'got it', 'good ?bye', 'good ?night', 'bye'),
  agreement: phrases(
    '^(?:oh |ah |well )?(?:yes|yeah|yep|aye|ok|okay|right|righto|alright|all right|good|lovely|perfect|grand|fine|splendid|champion|i see)',
    'thats (?:much |a lot )?(?:better|it|grand|fine|good|lovely|right|clear)',
    '(?:ill|i will|i shall) (?:do|try) (?:that|it|so)',
    'that (?:will|would|ll) do',
    'makes sense',
  ),
  refusal: phrases('^(?:oh )?(?:no|nope|never ?mind|leave it|forget it)', 'thats (?:not right|wrong)'),
  doIt: phrases('^please$', 'do (?:it|that|so|something)', 'go (?:on|ahead)', 'asking you'),
  justTalking: phrases('(?:just|only) (?:talking|chatting|telling|saying)', '^(?:talking|chatting)$'),
  misunderstanding: phrases(
    '(?:do|did) you mean',
    'i meant?',
    'dont (?:understand|follow)',
    'pardon',
    'say that again',
    'which one',
  ),
  inference: phrases('^so', 'that means', 'in that case', 'must (?:be|have)', 'because', 'thats why'),
  definition: phrases(
    'what (?:does|do) .{1,40} mean',
    'whats? (?:is )?(?:a|an) \\S+$',
    'meaning of',
    'is called',
    'word for',
    'stands? for',
  ),
  closingQuestion: phrases('anything else', 'does that help', 'is that better'),
  pleasantry: phrases(
    '^(?:oh |well |ah )?(?:hello|hi|good (?:morning|afternoon|evening)|thanks?|sorry|sure|certainly|of course|enjoy|congratulations|what a|how \\S+$)',
    '(?:im|i am) (?:so |very |really )?(?:sorry|glad|happy|here|not sure|afraid)',
    '(?:youre|you are) (?:very )?welcome',
    '(?:that|it|this) (?:sounds|must|can be)',
    '(?:thats|that is) (?:a |an |so |very )?(?:great|good|lovely|wonderful|nice)',
    'i hope',
    'let me know',
    'feel free',
    'here (?:is|are)',
    'heres',
  ),
  leansBack:
    /^(?:(?:and|but|oh|well|yes|no) )?(?:it|its|that|thats|this|they|theyre|these|those|he|hes|she|shes|then|so|also|however|otherwise)(?= )/,
  pointsBack: phrases(
    'it',
    'its',
    'them',
    'they',
    'theyre',
    'he',
    'hes',
    'him',
    'his',
    'she',
    'shes',
    'her',
    'that',
    'those',
    'one',
    'there',
  ),
  fact: phrases(
    '(?:mon|tues|wednes|thurs|fri|satur|sun)days?',
    'january|february|march|april|june|july|august|september|october|november|december|christmas|easter',
    'two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|hundred',
  ),
  subjects: {
    food: phrases(
      '(?:cook|bak|boil|roast|recipe|cake|soup|stew|supper|dinner|lunch|breakfast|bread|scone|pudding|oven|potato|chicken|pastry|crumble)\\S*',
      'eggs?|pies?|jam|tea|food',
    ),
    garden: phrases(
      '(?:garden|plant|flower|prun|seed|greenhouse|weed|tulip|daffodil|tomato|compost|lawn|allotment|bulb|slug)\\S*',
      'roses?|trees?|hedge|leaves',
    ),
    family: phrases(
      '(?:grand(?:son|daughter|child|ma|pa|mother|father)|daughter|husband|sister|brother|mother|father|famil|wedding|niece|nephew|friend)\\S*',
      'sons?|wife|mum|dad|children',
    ),
    health: phrases('(?:doctor|hospital|nurse|dentist|sleep|exercis|arthriti|health)\\S*', 'knees?|hips?|aches?'),
    animals: phrases(
      '(?:bird|robin|pupp|kitten|horse|squirrel|hedgehog|sparrow|rabbit|animal)\\S*',
      'cats?|dogs?|hens?|fox|bees?',
    ),
    travel: phrases('(?:holiday|journey|travel|seaside|abroad|cruise|caravan|ferry)\\S*', 'trips?|trains?|bus|ships?'),
    money: phrases('(?:money|pension|saving|insurance|price)\\S*', 'banks?|bills?|tax'),
    home: phrases(
      '(?:kitchen|boiler|carpet|curtain|washing|stain|clean|radiator|furniture|knit|sewing)\\S*',
      'house|roof',
    ),
    music: phrases('(?:music|song|singing|singer|choir|piano|danc|concert|hymn)\\S*', 'band|opera'),
    books: phrases('(?:novel|poem|poet|librar|author|histor|film)\\S*', 'books?|reading|story|stories'),
    games: phrases('(?:crossword|puzzle|jigsaw|quiz|riddle|joke|chess|bingo|football|cricket)\\S*', 'games?|clue'),
    weather: phrases('(?:weather|forecast|snow|storm|frost|sunshine)\\S*', 'rain|raining'),
  },
}
