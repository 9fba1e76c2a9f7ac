"""The grammatical relations and the lexical functions, which hold in every language."""
