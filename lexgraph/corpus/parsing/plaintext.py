"""The running text in what people collect: without its HTML and Markdown, and no longer garbled."""

import html
import re
from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING

from lexgraph.corpus.parsing import furniture

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

BREAK = "\u2028"
"""The end of a line of the text that is no line end in the file, as after `<br>`."""
PARAGRAPH = "\u2029"
"""A break that no sentence runs over."""
SPACE_AT_LINE_END = "\x1e"
"""A line end in the file that is only a space in the text. Citations count it."""

_BLOCKS = (
    "address,article,blockquote,caption,dd,div,dl,dt,figcaption,h1,h2,h3,h4,h5,h6,header,hr,li,main,ol,p,pre,"
    "section,table,td,th,tr,ul"
)
_NO_TEXT = (
    *("aside", "button", "footer", "iframe", "nav", "noembed", "noframes", "noscript", "plaintext", "rt"),
    *("script", "select", "style", "svg", "template", "textarea", "title", "xmp"),
)
_LINE_END = re.compile(r"\r+\n|\r")
_ESCAPED_LINE_END = re.compile(r"(?:\\r)?\\n(?![a-z])|(?<=[.!?,\s])(?:\\r)?\\n")  # not that of C:\new


def of_text(text: str) -> str:
    """Text that may have some markup in it. CommonMark tells a tag from the `<` of `x<y`."""
    text = _repaired(_LINE_END.sub("\n", text))  # first, since feeds escape their tags
    text = _ESCAPED_LINE_END.sub(BREAK, text)
    return _of_html(_markdown().renderInline(text, {"text": text.lower()}))


def of_page(page: str) -> str:
    """A web page, whose line ends mean nothing."""
    # In XHTML, an element may close itself. HTML would take all that follows for its content.
    page = re.sub(r"<(a|iframe|script|span|style|textarea|title)\b([^<>]*)/>", r"<\1\2></\1>", page)
    return _repaired(_of_html(_LINE_END.sub("\n", page), whole_page=True)).replace("\n", SPACE_AT_LINE_END)


def _repaired(text: str) -> str:
    from ftfy import fix_text

    return fix_text(
        text,
        unescape_html=True,
        fix_character_width=False,
        uncurl_quotes=False,
        fix_line_breaks=False,
        remove_control_chars=False,
    )


def _of_html(marked: str, *, whole_page: bool = False) -> str:
    from selectolax.lexbor import LexborHTMLParser

    # Inside the body, the parser keeps all line ends.
    tree = LexborHTMLParser("<body>" + marked)
    for node in tree.css("br"):
        node.insert_after(BREAK)
    for node in tree.css(_BLOCKS):
        node.insert_before(PARAGRAPH)
        node.insert_after(PARAGRAPH)
    for node in chain(reversed(tree.css(",".join(_NO_TEXT))), furniture.find(tree) if whole_page else ()):
        lines = sum(map(node.text().count, ("\n", SPACE_AT_LINE_END)))
        node.replace_with(
            PARAGRAPH * (node.tag not in ("a", "rt", "span", "sup")) + SPACE_AT_LINE_END * lines
        )
    return tree.text()


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Not backticks, which older texts use as quotation marks.
    rules = ["emphasis", "entity", "html_inline", "image", "link"]
    markdown = MarkdownIt("zero", {"html": True}).enable(rules)
    markdown.add_render_rule("html_inline", _tag)
    return markdown


def _tag(_renderer: object, tokens: Sequence["Token"], at: int, _options: object, env: dict[str, str]) -> str:
    """Words in angle brackets stay, and a `<script>` that is only spoken of takes no text with it."""
    tag = tokens[at].content
    name = re.split(r"[\s>]", tag[1:], maxsplit=1)[0].lower()
    markup = re.search(r"^<[/!?]|=|/>$", tag) or name in ("br", *_BLOCKS.split(","))
    if (name in _NO_TEXT or not markup) and f"</{name}" not in env["text"]:
        return html.escape(tag)
    return tag + SPACE_AT_LINE_END * tag.count("\n")
