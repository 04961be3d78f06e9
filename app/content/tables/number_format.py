"""A stored number as its cell shows it: 0.8 as 80%, 7 as 007, 25404 as a date."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from functools import lru_cache

BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    12: "# ?/?",
    13: "# ??/??",
    5: "$#,##0",
    6: "$#,##0",
    7: "$#,##0.00",
    8: "$#,##0.00",
    42: "$#,##0",
    44: "$#,##0.00",
    37: "#,##0",
    38: "#,##0",
    39: "#,##0.00",
    40: "#,##0.00",
    41: "#,##0",
    43: "#,##0.00",
    # The short dates follow the viewer's region, so they are written in the one way that is never ambiguous.
    **dict.fromkeys((14, *range(27, 32), 36, *range(50, 59)), "yyyy-mm-dd"),
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "yyyy-mm-dd h:mm",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss",
}

_TOKEN = re.compile(
    r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|am/pm|y+|m+|d+|h+|s+|[0#?][0#?,]*(?:\.[0#?]+)?|.',
    re.IGNORECASE,
)
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"


def shown(value: float, code: str = "", from_1904: bool = False) -> str:
    tokens, is_date = _parsed(code[:255])
    try:
        if is_date:
            return _date(value, tokens, from_1904)
        if tokens:
            return _number(value, tokens)
    except (ArithmeticError, ValueError):
        pass
    return _general(value)


@lru_cache(maxsize=256)
def _parsed(code: str) -> tuple[tuple[str, ...], bool]:
    tokens = _TOKEN.findall(code)
    if ";" in tokens:
        tokens = tokens[: tokens.index(";")]
    if "@" in tokens or "E" in tokens or code.lower() == "general":
        return (), False
    return tuple(tokens), any(token[0].lower() in "ymdhs" for token in tokens)


def _general(value: float) -> str:
    text = f"{value:.15g}"
    return f"{Decimal(text):f}" if "e" in text and 1e-12 < abs(value) < 1e21 else text


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    return {'"': token[1:-1], "\\": token[1:], "_": "", "*": "", "[": ""}.get(token[0], token)


def _number(value: float, tokens: tuple[str, ...]) -> str:
    sign = "-" if value < 0 else ""
    places = [token for token in tokens if token[0] in "0#?" or token.lower() == "general"]
    if "/" in tokens and places:
        whole, part = divmod(Fraction(abs(value)).limit_denominator(999), 1)
        return sign + (" ".join(str(piece) for piece in (whole, part) if piece) or "0")
    if len(places) != 1:
        return _general(value)
    digits = _digits(abs(value) * (100 if "%" in tokens else 1), places[0])
    return sign + "".join(digits if token == places[0] else _literal(token) for token in tokens).strip()


def _digits(value: float, pattern: str) -> str:
    if pattern.lower() == "general":
        return _general(value)
    before, _, after = pattern.partition(".")
    rounded = Decimal(f"{value:.15g}").quantize(Decimal(10) ** -len(after), ROUND_HALF_UP)
    whole, _, decimals = f"{rounded:f}".partition(".")
    whole = f"{int(whole):,}" if "," in before else whole.zfill(before.count("0"))
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return f"{whole}.{decimals}" if decimals else whole


def _date(value: float, tokens: tuple[str, ...], from_1904: bool) -> str:
    # Excel counts a 29 February 1900 that never was.
    epoch = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 31 if value < 60 else 30)
    moment = epoch + timedelta(seconds=round(value * 86400))
    lowered = [token.lower() for token in tokens]
    hour = (moment.hour % 12 or 12) if "am/pm" in lowered else moment.hour
    month, day = _MONTHS.split()[moment.month - 1], _DAYS.split()[moment.weekday()]
    parts = {"yy": f"{moment.year % 100:02}", "yyyy": str(moment.year), "mmm": month[:3], "mmmm": month}
    parts |= {"ddd": day[:3], "dddd": day, "am/pm": "AM" if moment.hour < 12 else "PM"}
    parts |= {"[h]": str(int(value * 24)), "[hh]": f"{int(value * 24):02}"}
    numbers = {"d": moment.day, "m": moment.month, "h": hour, "s": moment.second}
    text = ""
    for place, token in enumerate(lowered):
        if token in parts:
            text += parts[token]
        elif token[0] in numbers:
            minutes = token[0] == "m" and ":" in (
                *lowered[place - 1 : place],
                *lowered[place + 1 : place + 2],
            )
            text += str(moment.minute if minutes else numbers[token[0]]).zfill(min(len(token), 2))
        else:
            text += _literal(tokens[place])
    return text.strip()
