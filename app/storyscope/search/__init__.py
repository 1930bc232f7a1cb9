"""The fact index. The only importer of Whoosh."""
