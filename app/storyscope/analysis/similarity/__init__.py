"""Articles grouped and laid out by the likeness of their terms."""
