"""The manual keeps up with the product."""

import re
from pathlib import Path

from typer.main import get_command

from storyscope.cli import create_app
from storyscope.settings import Settings

ROOT = Path(__file__).parent.parent
PAGES = {path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]}
MANUAL = "\n".join(PAGES.values())


def test_every_setting_is_documented():
    assert [name for name in Settings.model_fields if f"STORYSCOPE_{name.upper()}" not in MANUAL] == []


def test_every_command_is_documented():
    commands = get_command(create_app()).commands
    assert [name for name in commands if not re.search(rf"(`|storyscope ){name}[ `\n]", MANUAL)] == []


def test_every_link_between_pages_leads_somewhere():
    links = [
        (path, link) for path, text in PAGES.items() for link in re.findall(r"\]\((?!http)([^)#]+)", text)
    ]
    assert len(links) > 10
    assert [(path.name, link) for path, link in links if not (path.parent / link).exists()] == []
