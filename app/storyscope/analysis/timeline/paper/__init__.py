"""Breakpoint timelines as published (Hu et al. 2011). `method.py` joins the steps.

Sections and equations are the paper's. docs/methods/timeline-paper.md lists our own choices.
"""
