"""Story graphs (Berendt and Subašić 2009)."""
