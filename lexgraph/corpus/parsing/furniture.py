"""What in a web page is no running text: menus, banners and the like, by their names or by their links."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from selectolax.lexbor import LexborHTMLParser, LexborNode

LINKS_IN_MENU = 0.8
"""The share of a block's letters."""

_NAMES = (
    "breadcrumb breadcrumbs cookie-banner cookie-consent cookie-notice footer masthead menu nav navbar navigation "
    "pagination share sidebar site-footer site-header skip-link sr-only toc visually-hidden"
)
_ROLES = "banner contentinfo dialog doc-noteref doc-pagebreak menu navigation search"
_NAMED = ",".join(
    [
        *(f"[{attribute}~={name} i]" for name in _NAMES.split() for attribute in ("id", "class")),
        *(f"[role={role}]" for role in _ROLES.split()),
        *("[hidden]", "sup:has(a)"),
    ]
)
_HOLDS_BLOCKS = ("div", "table", "p", "ul", "ol")


def _letters(*nodes: "LexborNode") -> int:
    return sum(len(re.sub(r"[\W\d_]+", "", node.text())) for node in nodes)


def find(tree: "LexborHTMLParser") -> Iterator["LexborNode"]:
    """Inner elements first, so that each can be taken out of the tree as it comes."""
    # Some pages give such a name to the wrapper of everything.
    half = _letters(*tree.css("body")) / 2
    for node in reversed(tree.css(f":is({_NAMED}):not(html, body)")):
        if _letters(node) <= half and not node.css_first("main, article"):
            yield node
    for node in reversed(tree.css("ul, ol, dl, div, td, p")):
        if not any(child.tag in _HOLDS_BLOCKS for child in node.iter()):
            links = node.css("a[href]")
            if len(links) > 1 and _letters(*links) > LINKS_IN_MENU * _letters(node):
                yield node
