"""Every occurrence of a word, a pair or a phrase in a lexicon's corpus."""
