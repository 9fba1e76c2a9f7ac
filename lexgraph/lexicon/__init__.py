"""The stored lexicon: its tables, the decisions of its editors, and look-ups."""
