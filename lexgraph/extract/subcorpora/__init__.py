"""Counts by document, from which any subcorpus can be counted, and what they say about genres and periods."""
