"""Long work: the pool that does it, and the jobs that a page can follow."""
