"""How a pair is used: its wording, its grammar and its examples."""
