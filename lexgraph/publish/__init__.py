"""Publishing a lexicon: RDF, SPARQL and dictionary formats."""
