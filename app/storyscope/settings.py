"""Settings, each read from the environment variable STORYSCOPE_<NAME>."""

from pathlib import Path

from platformdirs import user_cache_path, user_data_path
from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="STORYSCOPE_", env_ignore_empty=True)

    home: Path = Field(default_factory=lambda: user_data_path("storyscope", appauthor=False))
    models: Path = Field(default_factory=lambda: user_cache_path("storyscope", appauthor=False) / "models")
    model_channel: str = "conda-forge"
    workers: int | None = Field(default=None, ge=1)
    allowed_hosts: str = ""
    timeline_weights: Path | None = None
