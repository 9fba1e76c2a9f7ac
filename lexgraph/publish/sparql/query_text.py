"""What a query's text shows without the engine: its kind, and the likely cause of a syntax error."""

import re
from collections.abc import Collection

STRING = "|".join(rf"{q * 3}(?:[^\\]|\\.)*?{q * 3}|{q}(?:[^{q}\\\n]|\\.)*{q}" for q in "\"'")
NOT_CODE = "|".join([r'<[^<>"\s]*>', r"\\.", STRING, "#.*"])

_KINDS = {
    "select": "select",
    "ask": "ask",
    **dict.fromkeys(["construct", "describe"], "graph"),
    **dict.fromkeys("insert delete load clear drop create copy move add with".split(), "update"),  # noqa: SIM905
}
_FIRST_KEYWORD = rf"(?i)(?<![\w?$:.-])({'|'.join(_KINDS)})(?![\w:.-])"

_VARIABLE = r"[?$](\w+)"
_AGGREGATE = r"(?i)\b(?:count|sum|min|max|avg|sample|group_concat)\s*\("
_CLAUSE_END = r"\}|(?<![\w?$:])(?:having|order|limit|offset|values)\b|\Z"
_COMPLAINT = r"(?:The SELECT|SELECT \*|Duplicated)[^,\[]+"
"""The engine's few messages in words, which it lists among the keywords that it expected."""


def code(query: str) -> str:
    """With blanks for strings, IRIs and comments, so that all else keeps its place."""
    return re.sub(NOT_CODE, lambda found: re.sub("[^\n]", " ", found[0]), query)


def kind(query: str) -> str | None:
    """select, ask, graph or update."""
    found = re.search(_FIRST_KEYWORD, code(query))
    return found and _KINDS[found[1].lower()]


def explained(error: str, query: str, prefixes: Collection[str]) -> str:
    """The parser often expects just the last thing that it tried, so look for the usual causes first."""
    bare = code(query)
    if not bare.strip():
        return "The query is empty."
    place = re.match(r"error at (\d+):(\d+): (.*)", " ".join(error.split()))
    if not place:
        return f"The query is not SPARQL: {error}."
    before = query.split("\n")[: int(place[1]) - 1]
    offset = sum(len(line) + 1 for line in before) + int(place[2]) - 1
    offset, cause = _undeclared(bare, prefixes) or _ungrouped(bare, offset) or _other(place[3], query, offset)
    line, column = query.count("\n", 0, offset), offset - query.rfind("\n", 0, offset)
    near = query.split("\n")[line][max(column - 60, 0) : column + 20].strip()
    return f"The query is not SPARQL at line {line + 1}, column {column}: {cause}. Near: {near}"


def _undeclared(bare: str, prefixes: Collection[str]) -> tuple[int, str] | None:
    declared = {*prefixes, *re.findall(r"(?i)prefix\s+([\w.-]*):", bare), "_"}
    for used in re.finditer(r"(?<![\w.:-])([\w-]*):", bare):
        if used[1] not in declared:
            return used.start(), f"the prefix {used[1]}: is not declared"
    return None


def _closing(bare: str, start: int, brackets: str) -> int | None:
    """The place after the bracket that closes the first one from `start`."""
    depth = 0
    for found in re.compile(f"[{brackets}]").finditer(bare, start):
        depth += 1 if found[0] == brackets[0] else -1
        if not depth:
            return found.end()
    return None


def _ungrouped(bare: str, parsed_up_to: int) -> tuple[int, str] | None:
    """A variable that an aggregating SELECT shows but does not group by. The parser stops at that SELECT's end."""
    for select in re.finditer(r"(?i)(?<![\w?$:])select\b([^{]*)", bare):
        if (end := _closing(bare, select.end(), "{}")) is None or end > parsed_up_to:
            continue
        grouping = re.match(rf"(?is)\s*group\s+by(.*?)(?:{_CLAUSE_END})", bare[end:])
        shown = select[1]
        if not (grouping or re.search(_AGGREGATE, shown)):
            continue
        while (call := re.search(_AGGREGATE, shown)) and (after := _closing(shown, call.start(), "()")):
            shown = shown[: call.start()] + " " * (after - call.start()) + shown[after:]
        known = re.findall(_VARIABLE, grouping[1] if grouping else "") + re.findall(
            rf"(?i)\bas\s*{_VARIABLE}", shown
        )
        for variable in re.finditer(_VARIABLE, shown):
            if variable[1] not in known:
                cause = f"{variable[0]} is selected, but is neither in GROUP BY nor inside an aggregate"
                return select.start(1) + variable.start(), cause
    return None


def _other(expected: str, query: str, offset: int) -> tuple[int, str]:
    last = len(query.rstrip()) - 1
    if complaint := re.search(_COMPLAINT, expected):
        return min(offset, last), re.sub("^(The|Duplicated)", lambda word: word[0].lower(), complaint[0])
    if offset > last:
        return last, "it ends too early"
    listed = expected.partition(", [")[0][:200]
    return offset, re.sub(r"^expected \S+$", "something is mistyped or missing there", listed)
