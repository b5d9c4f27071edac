"""The catalogues agree with each other and with the code, and the code holds no sentence."""

import ast
import re

import pytest
from babel import Locale
from fluent.syntax import ast as ftl

from solver.words.catalogue import codes, sources
from solver.words.language import language
from solver.words.message import PARAGRAPH
from tests.solver.words.catalogues import (
    entries,
    messages,
    modules,
    names,
    nodes,
    own_words,
    pages_and_scripts,
    pattern_of,
    variables,
)

FUNCTIONS = {"AND", "OR", "COMMAS", "SEMICOLONS", "FORM", "CAPITAL", "SMALL"}
FUNCTIONS |= {"QUOTE", "PERCENT", "SIGNED", "DIGITS"}
SAYERS = {"Message", "plain", "label"}
A_SENTENCE = re.compile(
    r"\b[A-Z][a-z]+[,:]? (?:[a-z]+,? )*[a-z]{2,}\b|(?:\b[a-z]+ ){2}[a-z]+[.?!]\B"
)
NOT_SAID = (
    "solver/notation/",  # what people type
    "tutor/systems.py",  # runs before any library is installed
    "tutor/course/titles.py",  # keys of stored drills
    "tutor/cli/train.py",  # a developer's tool
    "tutor/cli/price.py",  # and another
)
FOR_PROGRAMMERS = {
    "RuntimeError",
    "TypeError",
    "ContextVar",
    "TypeVar",
    "exception",
    "filterwarnings",
}
SHARED = messages("en").keys() - own_words("en")


def called(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def sayings():
    """Each call that makes a message, with each id that it may be given."""
    for path, tree in modules().items():
        for call in (it for it in ast.walk(tree) if isinstance(it, ast.Call) and it.args):
            if called(call) in SAYERS or called(call).endswith("Error"):
                for id in literals(call.args[0]):
                    if re.fullmatch(r"[a-z]+(-\w+)+", id):
                        yield path, call, id


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


@pytest.mark.parametrize("code", codes())
def test_every_entry_parses_and_is_there_once(code):
    assert [it.content for _, it in entries(code) if isinstance(it, ftl.Junk | ftl.Term)] == []
    ids = [it.id.name for _, it in entries(code) if isinstance(it, ftl.Message)]
    assert sorted(ids) == sorted(sources(code))


@pytest.mark.parametrize("code", codes())
def test_a_language_has_the_same_messages_with_the_same_variables(code):
    assert (messages(code).keys() - own_words(code)) ^ SHARED == set()
    assert [id for id in sorted(SHARED) if variables(code, id) != variables("en", id)] == []


@pytest.mark.parametrize("code", codes())
def test_a_languages_own_words_exist_and_are_used(code):
    kinds = (ftl.MessageReference, ftl.FunctionReference)
    used = set().union(*(names(it, kinds) for it in messages(code).values())) - FUNCTIONS
    assert (used - messages(code).keys(), own_words(code) - used) == (set(), set())


@pytest.mark.parametrize("code", codes())
def test_a_language_tells_apart_all_the_cases_that_english_does(code):
    def cases(code, id):
        counts = {"one", "other", "none", "tiles", "cards"}
        keys = (it.key for it in nodes(messages(code)[id]) if isinstance(it, ftl.Variant))
        return {getattr(key, "name", "other") for key in keys} - counts

    lacking = {id: cases("en", id) - cases(code, id) for id in SHARED}
    assert {id: keys for id, keys in lacking.items() if keys} == {}


@pytest.mark.parametrize("code", codes())
def test_plurals_and_numbers_are_those_of_the_unicode_tables(code):
    ours, theirs = language(code), Locale(code)
    numbers = [*range(130), 0.5, 1.5, 21.5]
    assert list(map(ours.plural, numbers)) == list(map(theirs.plural_form, numbers))
    marks = theirs.number_symbols["latn"]
    assert ours.number(1234.5) == f"1{marks['group']}234{marks['decimal']}5"


def test_every_message_that_the_code_says_exists_and_gets_its_facts():
    faults = []
    for path, call, id in sayings():
        given = {it.arg for it in call.keywords}
        if id not in SHARED or (None not in given and variables("en", id) - given):
            faults.append((path, call.lineno, id))
    for path, source in pages_and_scripts().items():
        said = re.findall(r'\bsay\(\s*"([\w-]+)"', source)
        faults += [(path, id) for id in said if id not in SHARED]
    assert faults == []


def test_every_message_is_used():
    every = [it for tree in modules().values() for it in ast.walk(tree)]
    named = {it.value for it in every if isinstance(it, ast.Constant)}
    named |= set(re.findall(r"""["']([\w-]+)["']""", "".join(pages_and_scripts().values())))
    made = (pattern_of(it) for it in every if isinstance(it, ast.JoinedStr))
    families = re.compile("|".join(it for it in made if re.match(r"[a-z]+\\-", it)))
    assert PARAGRAPH not in SHARED
    assert [id for id in sorted(SHARED - named) if not families.fullmatch(id)] == []


def texts_in(node):
    """Less docstrings, and what only a programmer would ever read."""
    is_a_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    is_a_bug = isinstance(node, ast.Call) and called(node) in FOR_PROGRAMMERS
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif not (is_a_docstring or is_a_bug or isinstance(node, ast.Assert)):
        for child in ast.iter_child_nodes(node):
            yield from texts_in(child)


def test_the_code_holds_no_sentence():
    ours = {path: it for path, it in modules().items() if not path.startswith(NOT_SAID)}
    texts = [(path, text) for path, tree in ours.items() for text in texts_in(tree)]
    for path, source in pages_and_scripts().items():
        code = re.sub(r"/\*.*?\*/|(?<!:)//[^\n]*|\{#.*?#\}", "", source, flags=re.DOTALL)
        between = r"[\"`']([^\"`'\n]*)[\"`']" if path.endswith(".js") else r"[>}]([^<>{}]*)[<{]"
        texts += [(path, text) for text in re.findall(between, code)]
    assert [(path, text) for path, text in texts if A_SENTENCE.search(text)] == []
