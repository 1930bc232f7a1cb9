"""Storyscope: understand a news story over time."""
