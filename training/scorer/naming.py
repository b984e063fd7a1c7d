"""Whether a text names an entity. It reads the finished text, so it judges any system alike."""

import calendar
import re
import unicodedata

GENERIC = r" (language|people|music|cuisine|literature|industry|architecture)$"


def squeezed(text: str) -> str:
    """Only its letters and digits, without case or accents."""
    plain = unicodedata.normalize("NFD", re.sub(r"(?<=\d)\.0+(?!\d)", "", text)).casefold()
    return "".join(character for character in plain if character.isalnum())


def names(text: str, entity: str) -> bool:
    """All of the name must be there, less a final bracket or a noun such as "language".

    The parts of "Dallas, Texas" may stand apart, and those of a date in any order. A demonym, an
    abbreviation or a rounded number does not count.
    """
    name = entity.replace("_", " ").replace('"', "").strip()
    said = squeezed(text)
    if date := re.fullmatch(r"(\d{4})-(0[1-9]|1[0-2])-(\d\d)", name):
        year, month, day = map(int, date.groups())
        numbers = {int(number) for number in re.findall(r"\d+", text)}
        has_month = month in numbers or calendar.month_abbr[month].lower() in said
        return has_month and {year, day} <= numbers
    bare = re.sub(r"^The |" + GENERIC, "", re.sub(r"(?<=.) ?\([^()]*\)$", "", name))
    return all(squeezed(part) in said for part in bare.split(", "))
