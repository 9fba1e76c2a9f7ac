"""The example queries. The first line of each file is a comment with the question that it answers."""

from pathlib import Path

FOLDER = Path(__file__).with_name("queries")


def by_name() -> dict[str, str]:
    return {path.stem: path.read_text(encoding="utf-8") for path in sorted(FOLDER.glob("*.rq"))}


def title(query: str) -> str:
    return query.partition("\n")[0].removeprefix("# ")
