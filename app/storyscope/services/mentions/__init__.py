"""Every sentence that mentions a term, an edge or a query."""
