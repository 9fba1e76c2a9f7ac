"""Draw and score the blind check of `translate`: python -m scripts.translation_check draw | score

The draw writes benchmarks/blind/translation.tsv with an empty `judged` column, and is made once. The judge is shown
each `wording` with its sense `group` and its `translation`, and nothing else. The answer is `same` if a translator
could use it, `near` if it has the general meaning but loses or adds something, and else `wrong`.
"""

import sys

import polars as pl

from lexgraph.graph import Graph
from scripts.blind_checks import FOLDER, read, write

TABLE = FOLDER / "translation.tsv"

DIRECTIONS = [("en", "es"), ("en", "fr"), ("en", "de"), ("en", "bg"), ("es", "en"), ("fr", "de")]
ROWS = 50
SURE = 0.35
"""The score up to which an answer often rests on the function alone."""


def drawn(source: str, target: str) -> pl.DataFrame:
    """Some of the collocations that get an answer, each with its first. `answered` is the share that get one."""
    graph = Graph(source)
    groups = graph.snapshot.with_group_names(graph.snapshot.collocations())
    groups = groups.select("id", group=pl.coalesce("sense_group_name", "collocate_group_name"))
    first = graph.translate(target, limit=1).join(groups, left_on="collocation", right_on="id")
    rows = first.sort("collocation").sample(ROWS, shuffle=True, seed=0)
    return rows.select(
        pl.lit(f"{source}-{target}").alias("direction"),
        *("wording", "group", "translation", "lf", "by", pl.col("score").round(3)),
        answered=round(first.height / groups.height, 3),
    )


def draw() -> None:
    write(pl.concat(drawn(*direction) for direction in DIRECTIONS), TABLE)


def score() -> None:
    table, judged = read(TABLE), pl.col("judged")
    if not set(table["judged"]) <= {"same", "near", "wrong"}:
        sys.exit(f"Every row of {TABLE.name} must be judged same, near or wrong.")
    figures = {"rows": pl.len(), "same": (judged == "same").mean(), "or_near": (judged != "wrong").mean()}
    print(table.group_by("direction", "answered", maintain_order=True).agg(**figures))
    print(table.group_by(sure=pl.col("score") > SURE).agg(**figures).sort("sure"))
    print(table.select(**figures))


if __name__ == "__main__":
    {"draw": draw, "score": score}[sys.argv[1]]()
