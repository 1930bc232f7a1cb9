"""Bytes from the network: guarded, bounded and polite."""
