"""What reading, extracting and building say about their work. Each is a plain dictionary, ready for JSON."""

from typing import Any, TypedDict


class Reading(TypedDict):
    lang: str
    files: int
    passed_over: list[str]
    words: int  # Those that were counted, so without the repeated and the skipped.
    sentences: int
    unparsed: int
    repeated: int
    # Each `format` with its `columns` and `tagset`, the number of `files` so read, and the first `source`.
    assumed: list[dict[str, Any]]
    skipped: dict[str, int]  # Sentences, by reason.
    skipped_at: dict[str, list[str]]  # The first few places of each reason.
    untagged: dict[str, int]  # Words that got no part of speech, by the tag that they have.
    untagged_at: str | None
    other_languages: dict[str, int]  # Words of raw text that were left out, by language.
    other_languages_at: str | None
    warnings: list[str]


class Extracted(Reading):
    pairs: int


class Brought(TypedDict):
    rows: int
    collocations: int
    labelled: int  # With a function.
    new: int  # This and the next two compare the list with its earlier version.
    changed: int
    taken_off: list[str]
    left_out: list[tuple[str, str, str]]  # The place, the text and the reason.
    columns: list[str]  # The user's own.
    notes: list[str]
    number: int | None  # Of the first decision, if any was saved.


class Built(Reading):
    collocations: int
    headwords: int
    full_entries: int
    labels: dict[str, int]
    shards: int
    shards_reused: int
    wordnet_coverage: dict[str, float]
    kept_options: list[str]  # Those that came from the last build.
    accepted_unlisted: (
        int  # Accepted or listed pairs that were counted although they do not pass the thresholds.
    )
