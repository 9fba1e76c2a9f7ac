"""The lexicon as OntoLex: what is published, how it maps to triples, and how those are written."""
