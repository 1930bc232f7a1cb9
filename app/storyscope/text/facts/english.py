"""The English words that the rules know, in lower case."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Lemmas that make the rest of a sentence someone's claim.
REPORTING = _words("""
say tell add report claim allege deny warn insist argue suggest believe think estimate predict announce state
admit acknowledge confirm reveal show indicate testify write note explain hear find accord source fear expect
""")
# Other lemmas that a clause follows without "that".
TAKING_CLAUSES = _words("""
mean hope agree rule decide know ensure promise vow pledge concede conclude learn feel suspect contend assert
maintain declare disclose realise realize discover prove worry complain stress demand recommend
""")
# Words that make a clause less than a plain assertion.
NEGATIONS = _words("not n't never no neither nor none nobody hardly")
HEDGES = NEGATIONS | _words("""
if unless whether provided assuming until allegedly reportedly supposedly apparently possibly perhaps
probably purportedly otherwise except
""")
# With "I" or "we", these assert what follows. The others may lead up to them: "I am sorry to report".
AVOWING = _words("confirm report announce tell say stress emphasise emphasize remind know advise")
LEADING_TO_AVOWALS = _words("want like be have pleased glad sorry sad able delighted")
# Adverbs that only tie a sentence to the one before.
CONNECTIVES = _words("""
however meanwhile also still yet so indeed moreover furthermore nevertheless nonetheless separately instead
subsequently consequently obviously firstly secondly thirdly lastly again
then thus therefore additionally plus finally similarly likewise elsewhere though later earlier
""")
CONNECTIVE_PHRASES = frozenset(
    [
        *["in addition", "in fact", "for example", "for instance", "of course", "in the meantime"],
        *["at the same time", "as a result", "in contrast", "by contrast", "in response", "in turn"],
        *["in other words", "after all", "that said", "first of all", "on the other hand", "even so"],
    ]
)
# Conjunctions after which the main clause is true without what follows.
CONCESSIONS = _words("although though whereas despite")
CIRCUMSTANCES = CONCESSIONS | _words("after as while amid following because")
# So it is after these, if a comma sets them off.
ADDITIONS = _words("since with including in when before")
RELATIVES = _words("which who whose whom where")

SPEAKERS = _words("i me my mine myself we us our ours ourselves you your yours yourself let 's")
SINGULAR_PERSONS = _words("he him his she her hers")
PLURALS = _words("they them their theirs")
NEUTERS = _words("it its")
POINTERS = _words("this that these those such here there")
# A subject that opens with one of these continues an earlier sentence.
CONTINUATIONS = _words(
    "further other others another both neither either each similar same latter former rest"
)
# After "the", these stand for a name, however they are described: "the troubled oil firm".
BODIES = _words("""
company firm group agency bank organisation organization team unit area giant fund band singer star city town
minister leader general chairman chief executive ministry
""")
# After a bare "the", these are clear without an introduction.
UNIQUE = _words("""
government police army military economy dollar pound euro yen president public opposition world market
country nation state media press courts law weather
""")
# After a bare "the", these stand for something that an earlier sentence told.
STAND_INS = _words("""
man woman pair couple two three move decision deal
plan proposal announcement comment remark statement report study survey incident event issue matter case
action measure change problem situation news figure number result finding claim allegation charge document
letter official source spokesman spokeswoman meeting agreement offer transaction acquisition sale programme
program project bill idea question answer process effort operation latter former rest same story article
device system site ruling verdict attack accident visit trip review rule policy procedure task role post job
victim suspect thing reason difference goal aim point development warning call test
""")

TIME_NOUNS = _words("""
morning afternoon evening night overnight midnight noon day week weekend month year summer autumn
winter spring
""")
TIME_PREPOSITIONS = _words("on in at during since until by before after from through over within")
PLACE_PREPOSITIONS = _words("in at on near off across outside inside around along throughout")
