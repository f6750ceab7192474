import type { NoteCues } from '../notes.ts'
import { anywhere, closing, oneOf, opening } from '../verbatim.ts'

const POLITE = "please|kindly|(?:can|could|would|will) you|i(?: want| need|'d like| would like) you to"
const GREETING = '(?:oh|ok|okay|right|now|so|and|also|just|linden|hello)'
const REMEMBER = '(?:remember|remeber|rember|remmember|rememeber)'
const IT = '(?:that|this|it)'
const WRITE = '(?:write|wright|jot|put|note|take|get)'
const MAKE_NOTE =
  '(?:(?:do )?(?:make|take|keep|add|save|write)(?: me)? a (?:new |little |quick )?note|new note|take note)'
const KEEP = `${REMEMBER}|${MAKE_NOTE}|(?:write|wright|jot|note|put) (?:this )?down|don't (?:let me )?forget|(?:keep|bear) in mind`
const KEEP_IT = `(?:${REMEMBER}|note|keep|save|log|record|store|(?:hang|hold) on ?to) ${IT}(?: safe| in mind| down)?|${WRITE} ${IT} down(?: somewhere)?|${MAKE_NOTE} of ${IT}`
const CHANGE = '(?:change|chnage|alter|amend|update|corr?ect|fix|edit|reword|rewrite)'
const NOTE =
  "(?:(?:the|that|my|your) (?:\\S+ ){0,2}?(?:note|memo)|what (?:i|you)(?: have|'ve)? (?:wrote|written|told you|noted|put|said)(?: down)?)"
const DISCARD =
  "(?:delete|remove|erase|scrap|bin|discard|(?<!n't |not |never |i |always )forget|get rid of|throw (?:away|out)|(?:rub|cross|take) out|wipe)"
const AT = '(?:in|inside|on|under|underneath|behind|with|at|by|beside|next to)'
const PLACE = `(?<place>${AT} (?!(?:the|my|that|your) notes?)[^,.;!?]{2,80}?)(?= now| instead| these days| from now| not | so | and not| (?:can|could|will|would) you| please| ${CHANGE}|[,.;!?]|$)`
const IS = "(?:is|are|it's|they're|lives?|(?:is|are) kept)(?: now| actually| really)?"

export const noteCues: NoteCues = {
  keepOpening: opening(
    `(?:${GREETING},? ){0,3}(?:(?:${POLITE}) ){0,2}(?:(?:${KEEP_IT})(?: for me)?(?=[,.:]|$)|${KEEP}|note to self|for future reference|worth knowing|note|memo|log|record(?= that)|mind (?:on|(?=that)))(?: for me| please| something| of)?(?: that(?! is|'s)| saying)?`,
  ),
  keepClosing: closing(
    `(?:(?:so|and) )?(?:(?:${POLITE}) ){0,2}(?:${KEEP_IT}|(?<=[,.] )${REMEMBER}|${MAKE_NOTE})(?: for me)?`,
    "(?:i(?: am|'m) telling you |just )?so you know|please|thanks|thank you|(?<=, )(?:will|would) you",
  ),
  keepWithin: anywhere(
    `(?:(?:${POLITE}) ){1,2}(?:${KEEP})(?: that)?`,
    `(?<=so |[,.] )(?:${KEEP}|note|record) that`,
    `(?<=[.,] )(?:${KEEP_IT})(?: for me)?\\.`,
  ),
  changeOpening: opening(
    POLITE,
    'no|sorry|actually|correction|it should (?:say|read)',
    `(?:${CHANGE}|correction (?:on|to)) (?:${NOTE}|note|that|it)(?: (?:about|on|with|concerning) [^,.:]{1,40}?(?=[,.:]|$| to say| it| they))?(?: to (?:say|read))?`,
  ),
  changeClosing: closing(
    `(?:(?:so|and) )?(?:(?:${POLITE}) )?(?:${CHANGE}(?: (?:${NOTE}|that|it|what you've got))?|put (?:${NOTE}|that|it) right)(?: in ${NOTE})?`,
    'please|thanks|thank you',
  ),
  keep: opening(
    `(?:(?:${POLITE}) )?(?:(?:${REMEMBER}|note) that|${MAKE_NOTE}|write down|for future reference|worth knowing|(?:note|memo)(?=:| -))`,
  ),
  recall: anywhere("^(?:where(?: did| is| are| have|'s|'d)|what did i|do you remember|did i (?:tell|say)|read)"),
  change: anywhere(
    `${CHANGE} (?:${NOTE}|note)`,
    `notes? (?:.{1,60} )?(?:should (?:say|read|be)|is wrong|${CHANGE}(?! of))`,
  ),
  remove: anywhere(`${DISCARD} (?:about )?(?:${NOTE}|notes?|what i|where)`),
  note: anywhere('notes?|memo', NOTE),
  discard: anywhere(
    DISCARD,
    "can go|(?:don't|do not|no longer) (?:need|want)|(?:not|isn't|no longer) (?:needed|wanted)|throw it",
  ),
  seeking: anywhere(
    "where(?:abouts)?(?: on earth| ever)?(?:'s|'d| is| are| was| did| have| has| do i keep| i)",
    "(?:can't|cannot|can not|couldn't) (?:seem to )?(?:find|lay my hands on)|what i(?:'ve)? (?:did|done) with|where it|looking for|mislaid",
    "what(?: on earth)? (?:was it|(?:did|have|do) i (?:put|hid~|keep|kept))|what(?:'s| is| was) (?:in|inside|under|behind)",
  ),
  placed: anywhere(`${IS} ${PLACE}`),
  newPlace: anywhere(
    `(?:${IS}|now|(?:put|keep|keeping|hidden) (?:\\S+ ){0,3}?\\S+|say|read|be|to|place[^:,]{0,40}[:,]) ${PLACE}`,
  ),
  towards: anywhere(AT, 'to|into'),
  moved: anywhere(
    `(?:is|are|it's|they're) now ${AT}(?! an? )`,
    `(?:${IS}|keep(?:ing)? (?:\\S+ ){0,3}?\\S+) ${AT} (?!an? )[^,.]{2,60} (?:now|instead|these days)`,
    "(?:i|i've|have|has|been) moved (?:\\S+ ){0,7}?(?:to|into)|new (?:hiding )?place",
  ),
  everyNote: anywhere('notes(?!.* (?:about|on|for|of) (?!me))'),
  compoundTail: null,
  joinedNote: null,
  extend: [
    anywhere(`add (?:on )?to ${NOTE}(?: about .{1,40}?)?(?: that|[:,]|(?= it| they))(?<words>.*)`),
    anywhere(`add (?:that )?(?<words>(?!(?:this|it) to).{1,200}) to ${NOTE}`),
  ],
  aboutNotes: anywhere(
    CHANGE,
    REMEMBER,
    oneOf(`
      notes? noted memos? wrote write written record(?:ed)? saved? stored? read show list retrieve recall remind delete remove
      erase scrap scrub forget rid hid hide hidden stash(?:ed)? find cannot kept keep keeping moved hiding place whereabouts looking latest newest recent old where's where'd`),
  ),
  latest: anywhere('last|latest|newest|just|that'),
  all: anywhere('all|every|everything'),
  secret: anywhere(
    '(?<!rolling |safety |hat |tie |drawing )pin|pincode|pass ?(?:word|code)s?|security (?:code|number)|cvv|cvc|(?:bank|card) code',
  ),
}
