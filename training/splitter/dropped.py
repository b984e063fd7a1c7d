"""Why a lead or a sentence is left out of the corpus. The report counts each value."""

from enum import StrEnum


class Reason(StrEnum):
    HELD_OUT = "heldOut"
    NO_NAME = "noName"
    NO_DEFINITION = "noDefinition"
    ONE_CLAUSE = "oneClause"
    MALFORMED = "malformed"
    OTHER_SUBJECT = "otherSubject"
    SUBORDINATE = "subordinate"
    UNCLEAR_VERB = "unclearVerb"
    NEEDS_CONTEXT = "needsContext"
    LONG_CLAUSE = "longClause"
    CLAIMS_MORE = "claimsMore"
    RARE_WORDING = "rareWording"
    UNSURE_LIST = "unsureList"
    UNSURE_NAME = "unsureName"


class Dropped(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.value)
        self.reason = reason
