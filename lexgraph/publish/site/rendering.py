"""The templates, and what they call. Everything that a template prints is escaped."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from lexgraph.languages import headings
from lexgraph.lexicon import credits, functions, layout, spreads
from lexgraph.lexicon.entries import Row
from lexgraph.lexicon.frames import FILLERS_SHOWN
from lexgraph.lexicon.keys import POS_NAMES
from lexgraph.linguistics import inventory
from lexgraph.linguistics.relations import PARTS_OF_SPEECH, RELATIONS
from lexgraph.messages import counted
from lexgraph.publish.site import articles
from lexgraph.publish.site.environment import Environment, escaped
from lexgraph.schema import is_paged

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
    pieces = layout.marked(example)
    # A closed row has two lines, so it leaves out a long way to the first word.
    opening = pieces[0][0] if len(pieces) > 1 and not pieces[0][1] and len(example["text"]) > 3 * LEAD else ""
    lead = opening[: opening.rfind(" ", 0, max(0, len(opening) - LEAD)) + 1]
    parts = "".join([f"<mark>{escaped(text)}</mark>" if mark else escaped(text) for text, mark in pieces])
    lead = escaped(lead)
    return Markup(f'<span class="lead">{lead}</span>{parts.removeprefix(lead)}' if lead else parts)


def meant(name: str | None, gloss: str | None) -> str | None:
    """A word's group, and the gloss of its sense unless that says the same."""
    return f"{name} — {gloss}" if name and gloss and name.lower() != gloss.lower() else name or gloss


@cache
def _environment(folder: Path) -> jinja2.Environment:
    made = Environment(
        loader=jinja2.FileSystemLoader([folder, TEMPLATES]),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    english = headings.choose("en")
    made.tests["paged"] = is_paged
    made.filters.update(marked=marked, number=english.number, counted=counted)
    made.globals.update(
        FUNCTIONS=inventory.FUNCTIONS,
        meant=meant,
        remembered=lru_cache(maxsize=None, typed=True),
        described=functions.described,
        by_family=functions.by_family,
        in_columns=articles.in_columns,
        mark_text=spreads.text,
        credits=credits.sentences,
        RELATIONS=RELATIONS,
        PARTS_OF_SPEECH=PARTS_OF_SPEECH,
        POS_NAMES=POS_NAMES,
        KINDS=functions.KINDS,
        SCORES=SCORES,
        HEADINGS=headings.codes(),
        SHOWN=articles.SHOWN,
        FRAMES_SHOWN=articles.FRAMES_SHOWN,
        FILLERS_SHOWN=FILLERS_SHOWN,
        POLICY=POLICY,
        # The language of the pages' fixed words. The workbench's tools have only English.
        ui=english,
        say=english.say,
    )
    return made


def render(template: str, context: Mapping[str, object], folder: Path = TEMPLATES) -> str:
    """A `folder` has further templates, which build on the site's."""
    return _environment(folder).get_template(f"{template}.html").render(context)


class Series:
    """Pages of one template that differ only in some blocks, which are named in order. The rest is rendered once."""

    _GAP = "<gap>"

    def __init__(self, template: str, shared: Mapping[str, object], *blocks: str) -> None:
        loaded = _environment(TEMPLATES).get_template(f"{template}.html")
        self._blocks = [loaded.blocks[name] for name in blocks]
        self._context = loaded.new_context(dict(shared))
        self._context.blocks |= {name: [lambda context: iter([self._GAP])] for name in blocks}
        self._opening, *self._after = "".join(loaded.root_render_func(self._context)).split(self._GAP)

    def render(self, **own: object) -> str:
        self._context.vars = own
        pieces = [self._opening]
        for block, after in zip(self._blocks, self._after, strict=True):
            pieces += [*block(self._context), after]
        return "".join(pieces)


def macros(template: str, context: Mapping[str, object]) -> Any:
    """What importing a template with this context gives."""
    return _environment(TEMPLATES).get_template(f"{template}.html").make_module(dict(context))
