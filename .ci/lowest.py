"""Print pip constraints that hold each dependency at its lower bound in pyproject.toml."""

import re
import sys
import tomllib
from itertools import chain
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
for requirement in chain(project["dependencies"], *project["optional-dependencies"].values()):
    if bound := re.match(r"([\w.-]+)(?:\[.*\])?>=([\w.]+)", requirement):
        sys.stdout.write(f"{bound[1]}=={bound[2]}\n")
    elif requirement in project["dependencies"]:
        sys.exit(f"pyproject.toml: {requirement} has no lower bound. Give it one, with >=.")
