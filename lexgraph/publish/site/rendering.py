"""The templates, and what they call. Everything that a template prints is escaped."""

from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from pathlib import Path

import jinja2
from markupsafe import Markup, escape

from lexgraph.lexicon import credits, entries, functions
from lexgraph.lexicon.entries import Row
from lexgraph.lexicon.keys import POS_NAMES
from lexgraph.linguistics import inventory
from lexgraph.linguistics.relations import PARTS_OF_SPEECH, RELATIONS
from lexgraph.publish.site import articles

STATIC = Path(__file__).with_name("static")
TEMPLATES = Path(__file__).with_name("templates")

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
    " form-action 'self'; base-uri 'none'"
)

LEAD = 30

SCORES = {
    "log_likelihood": "log-likelihood",
    "log_dice": "logDice",
    "freq": "frequency",
    "documents": "documents",
    "pmi": "PMI",
    "t_score": "t-score",
    "dice": "Dice",
    "chi_squared": "χ²",
    "mi3": "MI³",
    "npmi": "NPMI",
    "delta_p_collocate": "ΔP of the collocate",
    "delta_p_base": "ΔP of the base",
    "log_ratio": "log ratio",
}


def marked(example: Row) -> Markup:
    """A sentence with the collocation's two words marked."""
    text = example["text"]
    spans = [(example[f"{role}_start"], example[f"{role}_end"]) for role in ("base", "collocate")]
    spans = [span for span in spans if None not in span]
    # A closed row has two lines, so it leaves out a long way to the first word.
    lead = text.rfind(" ", 0, max(0, min(spans, default=(0, 0))[0] - LEAD)) + 1 if len(text) > 3 * LEAD else 0
    cuts = sorted({lead, len(text), *(cut for span in spans for cut in span)})
    parts = [f'<span class="lead">{escape(text[:lead])}</span>'] if lead else []
    for start, end in pairwise(cuts):
        part = escape(text[start:end])
        parts.append(f"<mark>{part}</mark>" if any(a <= start < b for a, b in spans) else part)
    return Markup("".join(parts))


def number(value: float | None) -> str:
    if value is None:
        return "–"
    return f"{value:,}" if isinstance(value, int) else f"{value:,.{1 if abs(value) >= 1 else 2}f}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


@cache
def _environment(folder: Path) -> jinja2.Environment:
    made = jinja2.Environment(
        loader=jinja2.FileSystemLoader([folder, TEMPLATES]),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.filters.update(marked=marked, number=number, counted=counted, gloss=articles.gloss)
    made.globals.update(
        FUNCTIONS=inventory.FUNCTIONS,
        described=functions.described,
        credits=credits.sentences,
        RELATIONS=RELATIONS,
        PARTS_OF_SPEECH=PARTS_OF_SPEECH,
        POS_NAMES=POS_NAMES,
        MODEL_WRITTEN=credits.MODEL_WRITTEN,
        KINDS=functions.KINDS,
        ELSEWHERE=entries.ELSEWHERE,
        SCORES=SCORES,
        GROUPINGS=entries.GROUPINGS,
        SHOWN=articles.SHOWN,
        POLICY=POLICY,
    )
    return made


def render(template: str, context: Mapping[str, object], folder: Path = TEMPLATES) -> str:
    """A `folder` has further templates, which build on the site's."""
    return _environment(folder).get_template(f"{template}.html").render(context)
