"""Which sentences to read for facts, and which facts to show."""
