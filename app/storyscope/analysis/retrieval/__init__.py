"""Finding articles and sentences, on the same arrays as the graph."""
