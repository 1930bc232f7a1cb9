"""The user's hand in the timeline: pins, removals, chosen sentences and notes."""
