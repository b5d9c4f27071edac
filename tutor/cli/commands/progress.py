"""`rummy progress`: lists the learners, and moves one's progress."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from solver.errors import PositionError
from solver.phrasing import counted, listed, quoted
from tutor.cli import flags, terminal
from tutor.cli.files import cannot_read, cannot_write, opened
from tutor.progress import transfer
from tutor.progress.database import Database, default_path
from tutor.progress.learner import Learner
from tutor.progress.names import learners, name_meant


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--learner", metavar="NAME", help="default for --import: the file's own")
    parser.add_argument("--export", metavar="F", help="write their progress; - is standard output")
    parser.add_argument(
        "--import", dest="source", metavar="F", help="add an exported file; - is standard input"
    )
    flags.add_json_flag(parser)


def run(options: Namespace) -> int:
    database = Database(default_path())
    if database.problem and (database.is_blank or options.source is not None):
        raise PositionError(database.problem)
    if options.source is not None:
        names = [_import(database, options.source, options.learner)]
    else:
        names = _chosen(database, options.learner)
    if options.export is not None:
        _export(Learner(database, _the_only_one(names)), options.export)
    if options.export != "-":
        _show([Learner(database, name) for name in names], as_json=options.json)
    return 0


def _chosen(database: Database, typed: str | None) -> list[str]:
    known = learners(database)
    if typed is None:
        return known
    if (name := name_meant(database, typed)) not in known:
        raise PositionError(f"There is no learner called {quoted(name)}.")
    return [name]


def _the_only_one(names: list[str]) -> str:
    if not names:
        raise PositionError("Nobody has trained here yet, so there is nothing to export.")
    if len(names) > 1:
        choice = listed(map(quoted, names), "or")
        raise PositionError(f"Say with --learner whose progress to export: {choice}.")
    return names[0]


def _import(database: Database, file: str, typed: str | None) -> str:
    try:
        with opened(file) as stream:
            found = transfer.read_export(stream)
    except OSError as fault:
        raise cannot_read(file, fault) from None
    name = name_meant(database, found.learner if typed is None else typed)
    print(transfer.import_into(Learner(database, name), found).told(name), file=sys.stderr)
    return name


def _export(learner: Learner, file: str) -> None:
    text = transfer.export(learner)
    for sentence in learner.unreadable():
        print(sentence, file=sys.stderr)
    if file == "-":
        sys.stdout.write(text)
        return
    path, partial = Path(file), Path(f"{file}.partial")
    if path.resolve() == learner.database.path.resolve():
        raise PositionError("That is the progress file itself. Export to a file of another name.")
    try:
        if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
            path.write_text(text, "utf-8")
        else:
            partial.write_text(text, "utf-8")
            partial.replace(path)
    except OSError as fault:
        raise cannot_write(file, fault) from None


def _show(chosen: list[Learner], *, as_json: bool) -> None:
    if not chosen and not as_json:
        terminal.show(["Nobody has trained here yet."])
    for learner in chosen:
        name, rating = learner.name, round(learner.standing().rating)
        attempts, games = learner.count("attempts"), learner.count("games")
        if as_json:
            line = {"learner": name, "rating": rating, "attempts": attempts, "games": games}
            terminal.show_json(line)
        else:
            counts = f"{counted(attempts, 'attempt')}, {counted(games, 'game')}"
            print(f"{name}: rating {rating}, {counts}")  # plain, as a name may look like a card
