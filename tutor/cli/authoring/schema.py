"""tutor schema: the JSON Schema for scenario, lesson and record files."""

import json

import click

from tutor.cli.base import Command
from tutor.content.schema import schema as build


@click.command("schema", cls=Command)
def schema() -> None:
    print(json.dumps(build(), indent=1))
