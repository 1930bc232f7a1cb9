"""Files in, articles out: files -> content -> a format's records -> the mapper's articles."""
