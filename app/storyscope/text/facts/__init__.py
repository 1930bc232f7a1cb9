"""One sentence to statements with roles, by rules over its dependency parse."""
