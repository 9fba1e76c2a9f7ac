"""Turn a corpus into a collocation dictionary that says what each collocation means."""

__version__ = "0.1.0"
