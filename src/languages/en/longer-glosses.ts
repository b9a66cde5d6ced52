/** Model-written: common words that WordNet lacks, or knows only in a rare sense. */
export const FUNCTION_WORD_GLOSSES = `
AGAINST preposition opposed to, or pressing on
ALTHOUGH conjunction in spite of the fact that
AMID preposition in the middle of
AMONG preposition surrounded by, or one of
AND conjunction a word that joins one thing to another
ANYBODY pronoun any person
ANYONE pronoun any person
ANYTHING pronoun a thing of whatever kind
BECAUSE conjunction for the reason that
BESIDE preposition next to
BUT conjunction a word that brings in a contrast or exception
COULD verb was able to, or might be able to
DURING preposition in the course of
ELSE adverb other, or otherwise
EVERYBODY pronoun every person
EVERYONE pronoun every person
EVERYTHING pronoun all things
FOR preposition meant to go to, or in favour of
FROM preposition starting at
HER pronoun the woman or girl already mentioned, or belonging to that person
HERS pronoun what belongs to her
HERSELF pronoun her own self
HIM pronoun the man or boy already mentioned, as the object of a verb
HIMSELF pronoun his own self
HIS determiner belonging to him
HOW adverb in what way
INTO preposition to the inside of
ITS determiner belonging to it
ITSELF pronoun its own self
MYSELF pronoun my own self
NOR conjunction and not
ONTO preposition to a place on
OUGHT verb to have a duty or good reason to
OUR determiner belonging to us
OURS pronoun what belongs to us
PER preposition for each
SHALL verb will, or must
SHE pronoun the woman or girl already mentioned
SHOULD verb ought to
SINCE preposition from a past time until now
SOMETHING pronoun a thing not named or not known
THAN conjunction a word that brings in the second part of a comparison
THAT determiner the one over there, or already mentioned
THE article a word that points to a particular person or thing
THEE pronoun an old word for "you", as the object of a verb
THEIR determiner belonging to them
THEIRS pronoun what belongs to them
THEM pronoun those already mentioned, as the object of a verb
THESE determiner the ones here
THEY pronoun the people or things already mentioned
THIS determiner the one here
THOSE determiner the ones over there
THOU pronoun an old word for "you"
THY determiner an old word for "your"
TOWARD preposition in the direction of
TOWARDS preposition in the direction of
UNLESS conjunction except if
UNTIL preposition up to the time of
UNTO preposition an old word for "to"
UPON preposition on
VIA preposition by way of
WHAT pronoun which thing
WHEN adverb at what time
WHERE adverb in what place
WHETHER conjunction a word that brings in a choice or a doubt
WHICH pronoun what one, out of several
WHO pronoun what person
WHOM pronoun what person, as the object of a verb
WHOSE determiner belonging to what person
WHY adverb for what reason
WITH preposition in the company of, or by using
WITHOUT preposition not having
WOULD verb the past or conditional form of "will"
YOU pronoun the person or people spoken to
YOUR determiner belonging to you
YOURS pronoun what belongs to you
YOURSELF pronoun your own self
`;

/** Model-written: the base forms of the words added to the built-in list. */
export const ADDED_WORD_GLOSSES = `
ADULTING noun doing the chores of grown-up life
ARANCINI noun fried balls of stuffed rice, from Sicily
AWW interjection a sound of tenderness or sympathy
BAE noun a sweetheart, in slang
BAO noun a steamed Chinese bun
BESTIE noun a best friend
BITCOIN noun a unit of a digital currency that has no central bank
BLOCKCHAIN noun a shared digital ledger of linked records
BROMANCE noun a close friendship between men
CAPTCHA noun a website's test that tells people from programs
CHILLAX verb to calm down and relax
CLICKBAIT noun a sensational headline meant to draw clicks
COSPLAY verb to dress up as a fictional character
DOWNVOTE verb to vote against a post online
DOX verb to publish someone's private details online
EMOJI noun a small picture used in a message
ESPORT noun a video game played as a competitive sport
FACEPALM verb to put a hand to one's face in dismay
FAV noun a favourite
FRENEMY noun a friend who is also a rival
GEOCACHE noun a hidden box to be found from its coordinates
GIF noun a digital picture, often a short looping animation
GRR interjection a growl of annoyance
GUAC noun short for guacamole
HANGRY adjective bad-tempered from hunger
JEGGINGS noun leggings made to look like jeans
KOMBUCHA noun a fizzy drink of fermented tea
LIVESTREAM noun a live broadcast over the internet
MATCHA noun powdered green tea
MIXTAPE noun a home-made collection of songs
MOCHI noun a chewy Japanese rice cake
NERF verb to weaken something in a video game
NEWB noun a beginner
ONESIE noun a one-piece garment for sleeping or lounging
PAYWALL noun a barrier that keeps a website for paying readers
PHISH verb to trick someone online into giving up private details
PHOTOBOMB verb to pop up uninvited in someone's photograph
QAPIK noun a coin of Azerbaijan, a hundredth of a manat
QUESO noun a dip of melted cheese and chillies
RANSOMWARE noun software that locks files and demands payment
RESPAWN verb to come back to life in a video game
RETWEET verb to pass on another's post on social media
SELFIE noun a photograph taken of oneself
SRIRACHA noun a hot sauce of chillies and garlic
STAN noun a devoted fan
SUDOKU noun a puzzle of filling a grid with the digits 1 to 9
TOUCHSCREEN noun a display worked by touching it
TWERK verb to dance in a low squat, shaking the hips
UNFOLLOW verb to stop following someone on social media
UPCYCLE verb to make something better out of waste
UPVOTE verb to vote for a post online
VAPE verb to use an electronic cigarette
VAPER noun someone who uses electronic cigarettes
VAX verb to vaccinate, informally
VLOG verb to keep a video blog
YOWZA interjection a cry of amazement
ZEN noun a state of calm attention
`;
