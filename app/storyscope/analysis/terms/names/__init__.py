"""Names: found as runs of capitals, judged by the model on a sample, then resolved across the story."""
