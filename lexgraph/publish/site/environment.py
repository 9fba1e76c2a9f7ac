"""Jinja with less work for each call and each printed value, of which a large site has tens of millions."""

from collections.abc import Callable
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context, Macro
from markupsafe import Markup, escape


def escaped(value: object) -> str:
    """As `markupsafe.escape`, which spends most of its time on wrapping the result."""
    if type(value) is str:
        if (
            "&" not in value
            and "<" not in value
            and ">" not in value
            and "'" not in value
            and '"' not in value
        ):
            return value
        text = value.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
        return text.replace("'", "&#39;").replace('"', "&#34;")
    return value if type(value) is Markup else escape(value)


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escaped as escape")


class _Context(Context):
    def call(
        self,
        function: Callable[..., Any],
        /,
        *args: Any,
        _loop_vars: Any = None,
        _block_vars: Any = None,
        **named: Any,
    ) -> Any:
        """Only macros are given a context, so no function of ours can ask for one."""
        if type(function) is Macro:
            return function(self.eval_ctx, *args, **named)
        return function(*args, **named)


class Environment(jinja2.Environment):
    code_generator_class = _Generator
    context_class = _Context
