"""Facts: the second reading pass, and the answers that are drawn from it."""
