"""The lexicographer's workbench: a dictionary's pages, and the review of its collocations."""
