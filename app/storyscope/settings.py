"""Settings, each read from the environment variable STORYSCOPE_<NAME>."""

from pathlib import Path
from typing import Annotated

from platformdirs import user_cache_path, user_data_path
from pydantic import AnyUrl, BeforeValidator, Field, HttpUrl, IPvAnyNetwork, UrlConstraints
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

_Scheduler = Annotated[
    AnyUrl, UrlConstraints(allowed_schemes=["tcp", "tls"], host_required=True, default_port=8786)
]


def _split(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="STORYSCOPE_", env_ignore_empty=True)

    home: Path = Field(default_factory=lambda: user_data_path("storyscope", appauthor=False))
    models: Path = Field(default_factory=lambda: user_cache_path("storyscope", appauthor=False) / "models")
    model_channel: str = "conda-forge"
    workers: int | None = Field(default=None, ge=1)
    scheduler: _Scheduler | None = None
    max_upload_mb: int = Field(default=1000, ge=1)
    allowed_hosts: str = ""
    require_token: bool | None = None
    timeline_weights: Path | None = None
    fetch_networks: Annotated[list[IPvAnyNetwork], NoDecode, BeforeValidator(_split)] = []
    fetch_proxy: HttpUrl | None = None
    fetch_seconds: float = Field(default=40, gt=0)
    poll_minutes: int = Field(default=30, ge=1)
    gdelt_url: HttpUrl = HttpUrl("https://api.gdeltproject.org/api/v2/doc/doc")
