"""The English that the rules need and a parse does not give."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


MONTHS = _words(
    "January February March April May June July August September October November December"
)
UNITS = _words(
    """% percent km km2 km² m cm mm ft kg mi ha mw kw mhz khz fm am bc ad bce ce acre acres
    hectares feet foot metres meters kilometres kilometers mile miles square tons tonnes million
    billion"""
)
NAME_PARTICLES = _words("& de del della der den des di da do dos du la le van von y al bin upon")
NAMES_WITH_AND = {
    "Antigua and Barbuda",
    "Bosnia and Herzegovina",
    "Jammu and Kashmir",
    "Kitts and Nevis",
    "Newfoundland and Labrador",
    "Serbia and Montenegro",
    "Trinidad and Tobago",
    "Tyne and Wear",
}
ABBREVIATIONS = _words(
    "Capt Col Dr Ft Gen Gov Hon Lt Maj Mr Mrs Ms Mt No Op Prof Rev Sen Sgt St Ste U.S Vol c ca v vs"
)

COPULAS = _words("is was are were")
AUXILIARIES = COPULAS | _words("be been being has have had having will would can")
RELATIVES = _words("who which that")
PRONOUNS = _words("he she it they")
POSSESSIVES = _words("his her its their")

# "The population was…" is said of the subject, as "its population was…" is.
ATTRIBUTES = {"population", "capital", "county seat", "seat", "headquarters", "elevation"}

# "The club" stands for an entity that is defined as a team.
SYNONYMS = [
    _words("band group duo trio"),
    _words("house home"),
    _words("city town"),
    _words("club team"),
    _words("college university"),
    _words("company manufacturer firm corporation"),
    _words("book novel"),
    _words("series show sitcom"),
]
PERIODICALS = _words(
    "daily encyclopaedia encyclopedia journal magazine newsletter newspaper periodical weekly"
)

# These lean on something said before, which a clause that stands alone does not have.
ANAPHORS = _words(
    """additionally afterward afterwards again another both earlier either eventually finally
    following furthermore here him however instead it later latter meanwhile moreover neither
    nevertheless next other others respectively same subsequently them then there thereafter
    therefore these this those thus too"""
)

# Participles that are passive wherever they have no object. An event takes "was", even in the
# lead of something that exists; a state takes the tense of the definition.
PASSIVE_EVENTS = _words(
    """adapted added born bred built buried co-founded co-produced co-written commissioned
    completed composed constructed created decommissioned dedicated demolished designated
    designed developed directed disbanded discovered dissolved distributed drafted edited
    educated elected erected established formed founded illustrated inaugurated incorporated
    inducted introduced invented issued launched manufactured nominated opened ordained produced
    published raised rebuilt recorded released remodeled renamed renovated restored scrapped
    shot signed written"""
)
PASSIVE_STATES = _words(
    """affiliated associated based bordered bounded called characterized classified composed
    considered dedicated found headquartered known led licensed listed located maintained
    managed named nicknamed noted operated owned recognised recognized referred regarded
    remembered run served set situated sold spoken surrounded used"""
)
# "Was elected in 1990 and served until 1994" is active, though it follows a passive.
EITHER_VOICE = _words("found operated run served set signed")
INTRANSITIVES = _words(
    """aired appeared arrived came closed competed debuted died emigrated fought graduated grew
    lived moved peaked played premiered ran remained retired returned served settled studied
    went worked"""
)
PASSIVE_WITH_OBJECT = _words("born called located nicknamed renamed situated")
RANKS = _words("first last only main second third")
BEFORE_ALIAS = _words(", also officially or simply")
# With a date anywhere after them, these states are events: "listed on A in 1980".
CONFERRALS = _words("classified dedicated licensed listed named recognised recognized")
FORMERLY = _words("formerly historically initially once originally previously")
# "A painter, active in Rome" says "was active in Rome".
ADJECTIVES = _words("active famous notable responsible native endemic")

# The finite forms, present and past, of the participles in "a film starring…".
ACTIVE_PARTICIPLES = {
    "bordering": ("borders", "bordered"),
    "broadcasting": ("broadcasts", "broadcast"),
    "competing": ("competes", "competed"),
    "comprising": ("comprises", "comprised"),
    "connecting": ("connects", "connected"),
    "consisting": ("consists", "consisted"),
    "covering": ("covers", "covered"),
    "featuring": ("features", "featured"),
    "focusing": ("focuses", "focused"),
    "linking": ("links", "linked"),
    "living": ("lives", "lived"),
    "lying": ("lies", "lay"),
    "offering": ("offers", "offered"),
    "operating": ("operates", "operated"),
    "playing": ("plays", "played"),
    "representing": ("represents", "represented"),
    "serving": ("serves", "served"),
    "specialising": ("specialises", "specialised"),
    "specializing": ("specializes", "specialized"),
    "starring": ("stars", "starred"),
    "working": ("works", "worked"),
}

# These happen once, or hold of one place, so "was born in A" and "was born on B" say all that
# "was born in A on B" does. "Played for A" and "played in B" do not.
SINGLE_EVENTS = _words(
    """based born built buried completed composed constructed created demolished designed
    developed died directed discovered erected established formed founded headquartered
    inaugurated incorporated launched lies located opened premiered produced published recorded
    released situated written"""
)
# These have no agent: in "based on a play by A", it is the play that is by A.
AGENTLESS = _words("based born died headquartered lies located situated")
# What these say of a list is not true of each member: "connects A and B".
COLLECTIVES = _words(
    """between combined combines composed comprised comprises connected connecting connects
    consist consisted consists divided formed joined joins linked linking links made merged
    merging separates shared split straddles"""
)
# "The Ohio and Wabash Rivers" is not "the Ohio" and "Wabash Rivers".
SHARED_HEADS = _words(
    """Association Avenues Awards Center Centre Championships College Company Corporation
    Counties Department Districts Group Hospital Industries Institute Islands Lakes Mountains
    Museum Provinces Railroad Railway Rivers Roads School Services Society Streets Systems
    Townships Universities Wars Works"""
)

DIRECTIONS = _words(
    "north south east west northeast northwest southeast southwest north-east north-west "
    "south-east south-west"
)
PREPOSITIONS = _words("as at between by during for from in into of on through to until with")
LOCATIVES = _words("in on at near within along")
# "A village in A" is in A, whereas "a professor in A" need not be.
PLACES = _words(
    """abbey airfield airport area arena barangay bay borough bridge building campus canton
    castle cathedral cemetery center centre chapel church city club college commune community
    complex county courthouse dam district estate farm forest fort gallery garden glacier hall
    hamlet highway hill home hospital hotel house inn island lake library lighthouse locality
    mall mansion mill mine monastery monument mosque mountain municipality museum neighborhood
    neighbourhood palace parish park peak place plant prison province range region reserve
    reservoir residence resort restaurant river road school settlement shop site skyscraper
    stadium state station stream street structure suburb synagogue temple theater theatre tower
    town township trail tunnel university valley venue village volcano ward zoo"""
)
