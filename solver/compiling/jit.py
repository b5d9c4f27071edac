"""How compiled code is written: plain typed functions over integers, tuples and records.

Compiled code allocates nothing. Python makes its records with `blank`, and hands them in.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from types import SimpleNamespace
from typing import Any, TypeVar, cast, get_args, get_type_hints

import numba
import numpy
from llvmlite import ir
from numba.core import cgutils
from numba.core.compiler_lock import global_compiler_lock
from numba.extending import intrinsic, register_jitable

from solver.compiling.cache import cache_folder
from solver.compiling.parts import PartCompiler

Function = TypeVar("Function", bound=Callable[..., Any])
Record = TypeVar("Record")

# Counting references would cost more than the work, and there is nothing to free.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_OPTIONS["no_rewrites"] = True  # they are for arrays, and take time
_NUMBERS = {int: "i8", float: "f8", bool: "?", numpy.float32: "f4"}
_may_compile = ContextVar("may compile", default=True)


def compiled(function: Function) -> Function:
    """For a function that compiled code calls. It becomes part of each entry point that does.

    One that calls itself must never be given a literal number: numba cannot cache that.
    """
    calls_itself = function.__name__ in function.__code__.co_names
    as_a_part = numba.njit if calls_itself else register_jitable
    options = _OPTIONS | {"no_cpython_wrapper": True, "pipeline_class": PartCompiler}
    return cast(Function, as_a_part(**options)(function))


def entry_point(function: Function) -> Function:
    """For a function that Python calls. It is compiled at once, or read from the cache.

    Nothing checks the arguments' types, as that would take longer than most calls.
    """
    hints = get_type_hints(function)
    signature = tuple(_type_of(kind) for name, kind in hints.items() if name != "return")
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(cache_folder())
    try:
        dispatcher = numba.njit(cache=True, nogil=True, **_OPTIONS)(function)
    finally:
        numba.config.CACHE_DIR = usual
    # numba's own reading of its cache first loads all that a compile needs, which is slow.
    with global_compiler_lock, suppress(Exception):  # a damaged file can raise nearly anything
        if cached := dispatcher._cache._load_overload(signature, dispatcher.targetctx):
            return cast(Function, cached.entry_point)
    if not _may_compile.get():
        raise NotCachedError
    dispatcher._cache.flush()
    return cast(Function, dispatcher.compile(signature))


class NotCachedError(Exception):
    """An entry point would have to be compiled."""


@contextmanager
def only_from_cache() -> Iterator[None]:
    token = _may_compile.set(False)
    try:
        yield
    finally:
        _may_compile.reset(token)


def blank(kind: type[Record]) -> Record:
    """A record of zeros, with the fields that the class annotates."""
    return cast(Record, numpy.zeros(1, (numpy.record, _layout(cast(Any, kind))))[0])


def sealed(record: Record) -> Record:
    """The record for entry points only. They ask for its `data`, which numpy is slow to give."""
    return cast(Record, SimpleNamespace(data=cast(Any, record).data))


def _type_of(kind: Any) -> Any:
    if kind is bytes:
        return numba.typeof(b"")
    if issubclass(kind, tuple):
        return numba.typeof(kind(*(field() for field in get_type_hints(kind).values())))
    return numba.from_dtype(_layout(kind))


@cache
def _layout(kind: Any) -> numpy.dtype[Any]:
    """`Annotated[list[int], 6]` is six integers in a row, and a class is a record."""
    if kind in _NUMBERS:
        return numpy.dtype(_NUMBERS[kind])
    if get_args(kind):
        row, length = get_args(kind)
        return numpy.dtype((_layout(get_args(row)[0]), (length,)))
    fields = get_type_hints(kind, include_extras=True).items()
    return numpy.dtype([(name, _layout(it)) for name, it in fields], align=True)


def _instruction(emit: Callable[[Any, Any, Any], Any]) -> Callable[[int], int]:
    def typed(_context: Any, word: Any) -> Any:
        def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
            return emit(builder, values[0], context.get_constant(numba.boolean, False))

        return numba.int64(numba.int64), generate

    return cast(Callable[[int], int], intrinsic(typed))


count_bits = _instruction(lambda builder, word, _: builder.ctpop(word))
zeros_below = _instruction(lambda builder, word, flag: builder.cttz(word, flag))
zeros_above = _instruction(lambda builder, word, flag: builder.ctlz(word, flag))


def _typed_copy(_context: Any, place: Any, record: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        cgutils.raw_memcpy(builder, *values, context.get_constant(numba.intp, record.size), 1)
        return context.get_dummy_value()

    return (numba.void(place, record), generate) if place == record else None


copy = cast(Callable[[Any, Any], None], intrinsic(_typed_copy))  # the second record over the first


def _typed_add_times(_context: Any, total: Any, row: Any, factor: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        vector = ir.VectorType(ir.FloatType(), row.size // 4)
        lanes = ir.Constant(ir.VectorType(ir.IntType(32), vector.count), None)
        single = context.cast(builder, values[2], factor, numba.float32)
        first = builder.insert_element(ir.Constant(vector, None), single, ir.IntType(32)(0))
        places = [builder.bitcast(it, vector.as_pointer()) for it in values[:2]]
        before, added = (builder.load(place, align=4) for place in places)
        added = builder.fmul(added, builder.shuffle_vector(first, first, lanes))
        builder.store(builder.fadd(before, added), places[0], align=4)
        return context.get_dummy_value()

    return (numba.void(total, row, factor), generate) if total == row else None


# For two records that hold only `float32`s: adds the second, times a number, to the first.
add_times = cast(Callable[[Any, Any, Any], None], intrinsic(_typed_add_times))
