"""Runs a source once for each wanted edit, in a fork of this interpreter.

switch.rs describes the orders and the replies.
"""

# Running the user's source is its whole job.
# ruff: noqa: S102

from __future__ import annotations

import sys

# The source's folder may hold a `signal.py` of its own, which is not for this server.
SOURCE_FOLDER = sys.path.pop(0)

import ast
import atexit
import contextlib
import io
import os
import resource
import signal
import types

sys.path.insert(0, SOURCE_FOLDER)

OUTPUT_LIMIT_BYTES = 1 << 19


def import_ahead(source: str) -> None:
    """Saves each fork the time that the source's imports take."""
    for statement in ast.parse(source).body:
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            with contextlib.suppress(Exception):
                exec(compile(ast.Module([statement], []), __file__, "exec"), {})


def run_as_main(source: bytes) -> None:
    """Ends as an interpreter would, but without the time that it takes to tidy up."""
    status = 1
    try:
        module = sys.modules["__main__"] = types.ModuleType("__main__")
        module.__file__ = __file__
        try:
            exec(
                compile(source.decode(), __file__, "exec", dont_inherit=True),
                vars(module),
            )
        except SystemExit as stop:
            if stop.code:
                raise
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        for stream in (sys.stdout, *vars(module).values(), sys.__stdout__):
            if isinstance(stream, io.IOBase) and not stream.closed:
                stream.flush()
        status = 0
    finally:
        os._exit(status)


def serve(source: str, edits: list[list[tuple[int, int, str]]]) -> None:
    limit_us, wait_seconds, output_bytes, *wanted = map(
        int, os.environ["MAZEDIFF_ORDERS"].split()
    )
    replies = os.dup(1)
    output = os.open(os.environ["MAZEDIFF_OUTPUT"], os.O_RDWR | os.O_CREAT, 0o600)
    os.dup2(output, 1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    import_ahead(source)
    for number in wanted:
        edited = source.encode()
        for start, end, text in reversed(edits[number]):
            edited = edited[:start] + text.encode() + edited[end:]
        os.write(replies, b"%d " % number)
        child = os.fork()
        if child == 0:
            resource.setrlimit(resource.RLIMIT_FSIZE, (OUTPUT_LIMIT_BYTES,) * 2)
            signal.setitimer(signal.ITIMER_PROF, limit_us / 1e6)
            signal.alarm(wait_seconds)
            run_as_main(edited)
        _, status, usage = os.wait4(child, 0)
        cpu_us = (usage.ru_utime + usage.ru_stime) * 1e6
        written = os.pread(output, output_bytes, 0)
        os.write(replies, b"%d %d %d\n%s" % (status, cpu_us, len(written), written))
        os.ftruncate(output, 0)
        for file in (0, output):
            os.lseek(file, 0, os.SEEK_SET)
    os.unlink(os.environ["MAZEDIFF_OUTPUT"])
