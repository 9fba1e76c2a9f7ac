"""One module for each command: its docstring is its help, `arguments` fills its parser, and `run` runs it.

All of them are imported for `--help`, so they import the library only inside `run`.
"""

BY_TASK = {
    "build a lexicon": ("demo", "build", "new", "parse", "extract"),
    "look words up": (
        "sketch",
        "concordance",
        "keywords",
        "compare",
        "similar",
        "classes",
        "infer",
        "translate",
    ),
    "write": ("check",),
    "review": ("review", "diff"),
    "publish": ("export", "serve", "query", "upload", "graph"),
    "label and train": ("classify", "annotate", "train", "evaluate"),
    "use wordnets": ("wordnet", "fetch"),
}
