"""The JSON twins of the commands, a module for each feature."""
