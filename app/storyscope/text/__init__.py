"""One text to tokens and tags. The only importer of spaCy."""
