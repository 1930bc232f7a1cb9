"""From tokens to terms: case, lemmas, names, phrases, copies and furniture."""
