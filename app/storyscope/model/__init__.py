"""Plain and array types shared by every layer."""
