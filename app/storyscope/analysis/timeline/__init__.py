"""Breakpoint timelines."""
