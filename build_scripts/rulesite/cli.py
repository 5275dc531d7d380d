"""The `rulesite` command. Only the subcommand that is asked for is loaded, so it starts quickly."""

import io
import re
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from functools import partial
from importlib import import_module
from typing import Any

from rulesite.problems import RulesiteError
from rulesite.terminal import printable

#: Each has a module under commands/, with `add_arguments(parser)` and `run(**arguments)`.
_COMMANDS = {
    "new": "Make a small working site in DIR.",
    "import": "Turn CSV, xlsx, Markdown, JSON or YAML files, or folders of them, into tables.",
    "check": "Proofread the rules, and verify their worked examples.",
    "serve": "Serve the site, and reload it on every edit.",
    "build": "Build the site.",
    "translate": "Write a catalog in which to add a language, or to change a word.",
    "upgrade": "Rewrite an older site's files for this Rulesite, and show the change.",
    "calc": "Print a calculator's answer and its working.",
    "roll": "Roll dice and show each one, or work out their odds.",
}
_Parser = partial(
    ArgumentParser,
    formatter_class=partial(RawDescriptionHelpFormatter, width=96),
    allow_abbrev=False,
)


def main(words: list[str] | None = None) -> None:
    name, *rest = (sys.argv[1:] if words is None else words) or ["--help"]
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal may lack a character. A bare ? could hide a minus sign.
        sys.stdout.reconfigure(errors="backslashreplace")
    if name not in _COMMANDS:
        _overview().parse_args([name])
    command: Any = import_module(f"rulesite.commands.{name.replace('import', 'import_')}")
    parser = _Parser(f"rulesite {name}", description=_COMMANDS[name])
    command.add_arguments(parser)
    if name == "roll":
        # `d20 -1d4` holds no option, and argparse takes no word with a space for one.
        rest = [f" {word}" if re.match("-[^-h]", word) else word for word in rest]
    try:
        if output := command.run(**vars(parser.parse_intermixed_args(rest))):
            print(printable(output), flush=True)
    except RulesiteError as error:
        sys.exit(printable(str(error)))
    except BrokenPipeError:
        sys.stdout = io.StringIO()  # Or Python reports it again as it exits.
    except OSError as error:
        sys.exit(printable(f"{error.filename or 'Error'}: {error.strerror or error}."))
    except KeyboardInterrupt:
        sys.exit("Stopped.")


def _overview() -> ArgumentParser:
    from importlib.metadata import version

    about = "Turn YAML rule tables into a searchable site with calculators."
    parser = _Parser("rulesite", description=about)
    parser.add_argument("--version", action="version", version=f"rulesite {version('rulesite')}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in _COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser
