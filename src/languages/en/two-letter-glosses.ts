/** Model-written: every two-letter word of the built-in list, its part of speech and its sense. */
export const TWO_LETTER_GLOSSES = `
AA noun lava that cools into rough, jagged lumps
AB noun a muscle of the belly
AD noun an advertisement
AE adjective one, in Scots
AG noun farming, short for agriculture
AH interjection a sound of pleasure, relief or understanding
AI noun a sloth with three toes
AL noun an Asian tree whose roots give a red dye
AM verb the form of "be" that goes with "I"
AN article the form of "a" used before a vowel sound
AR noun the letter R
AS conjunction in the way that, or at the time that
AT preposition in the place or time of
AW interjection a sound of sympathy or disappointment
AX noun a bladed tool for chopping wood
AY interjection yes, as said in a vote
BA noun the soul in ancient Egyptian belief, drawn as a bird with a human head
BE verb to exist, or to have a given quality
BI adjective short for bisexual
BO noun a pal, in old American slang
BY preposition next to, or through the work of
CH pronoun I, in an old dialect of south-west England
DA noun a father, informally
DE preposition of or from, in names
DI noun gods, a Latin plural of deus
DO verb to carry out an action
EA noun a river, in English dialect
ED noun short for education
EE noun an eye, in Scots
EF noun the letter F
EH interjection a sound that asks for agreement or a repeat
EL noun the letter L, or a railway raised above the street
EM noun the letter M, or a printer's measure as wide as the type is tall
EN noun the letter N, or a printer's measure of half an em
ER interjection a sound made while hesitating
ES noun the letter S
ET verb ate, in dialect
EW interjection a sound of disgust
EX noun a former partner, or the letter X
FA noun the fourth note of the sol-fa scale
FE noun a Hebrew letter, the soft form of pe
FY interjection an old cry of disapproval, also spelled fie
GI noun the loose suit worn for judo or karate
GO verb to move from one place to another
GU noun a simple fiddle from Shetland
HA interjection a cry of triumph or surprise
HE pronoun the man or boy already mentioned
HI interjection a casual hello
HM interjection a sound made while thinking
HO interjection a call to draw attention
ID noun the instinctive part of the mind, in Freud's theory
IF conjunction supposing that
IN preposition inside or within
IO noun a cry of joy or triumph
IS verb the form of "be" that goes with "he", "she" or "it"
IT pronoun the thing already mentioned
JA interjection yes, in South African English
JO noun a sweetheart, in Scots
KA noun a person's life force, in ancient Egyptian belief
KI noun life energy, the Japanese name for qi
KO noun a Māori digging stick
KY noun cattle, in Scots
LA noun the sixth note of the sol-fa scale
LI noun a Chinese measure of distance, about half a kilometre
LO interjection an old word for "look!"
MA noun a mother, informally
ME pronoun the speaker, as the object of a verb
MI noun the third note of the sol-fa scale
MM interjection a sound of agreement or enjoyment
MO noun a moment, informally
MU noun the twelfth Greek letter
MY determiner belonging to the speaker
NA adverb no or not, in Scots
NE adverb an old word for "not"
NO interjection a word of refusal or denial
NU noun the thirteenth Greek letter
NY adverb an old spelling of nigh, meaning near
OB noun an old word for an objection
OD noun a force once thought to run through all nature
OE noun a grandchild, in Scots
OF preposition belonging to, or made from
OH interjection a cry of surprise or understanding
OI interjection a shout for attention
OK adjective all right
OM noun a sacred syllable chanted in meditation
ON preposition touching and held up by
OO noun wool, in Scots
OP noun an operation, informally
OR conjunction a word that joins alternatives
OS noun a bone, in anatomy
OU noun a fellow, in South African slang
OW interjection a cry of pain
OX noun a large farm animal of the cattle family, often used to pull loads
OY interjection a cry of dismay
PA noun a father, informally
PE noun the seventeenth Hebrew letter
PI noun the sixteenth Greek letter, or a circle's circumference divided by its diameter
PO noun a chamber pot, informally
QI noun the body's life energy, in Chinese thought
RE noun the second note of the sol-fa scale
SH interjection a call for quiet
SI noun an older name for the seventh note of the sol-fa scale
SO adverb to such a degree, or for that reason
ST interjection a hiss for silence or attention
TA interjection thanks, in British speech
TE noun the seventh note of the sol-fa scale, also spelled ti
TI noun the seventh note of the sol-fa scale
TO preposition in the direction of
UG verb to dread or loathe, in dialect
UH interjection a sound made while searching for a word
UM interjection a sound of doubt or hesitation
UN pronoun one, in dialect, as in "a good un"
UP adverb towards a higher place
UR interjection a sound that fills a pause in speech
US pronoun the speaker and others, as the object of a verb
UT noun the first note of the scale, now called do
WE pronoun the speaker and others
WO noun an old spelling of woe
XI noun the fourteenth Greek letter
XU noun a former Vietnamese coin, a hundredth of a dong
YA pronoun you, informally
YE pronoun an old word for "you"
YO interjection a casual greeting or call for attention
YU noun a precious jade
ZA noun pizza, in slang
ZE pronoun a gender-neutral word for "he" or "she"
ZO noun a Himalayan cross between a yak and a cow
`;
