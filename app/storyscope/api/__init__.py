"""The Python face, for notebooks and scripts. `storyscope` itself offers its names."""
