"""The pytest plugin for Pyodide, which has one event loop and no threads, sockets or processes."""

import inspect
import os
import socket
import subprocess
import threading
from functools import wraps

import pytest
from pyodide.ffi import run_sync


def pytest_addoption(parser):
    # The options of pytest-asyncio and pytest-timeout, which cannot run here.
    for name in ("asyncio_mode", "asyncio_default_fixture_loop_scope", "timeout"):
        parser.addini(name, "unused in Pyodide")


def pytest_configure(config):
    config.addinivalue_line("markers", "timeout: unused in Pyodide")


def _skipping(lacking):
    return lambda *_, **__: pytest.skip(f"Pyodide has no {lacking}")


@pytest.fixture(autouse=True)
def _skip_what_the_runtime_lacks(request, monkeypatch):
    # The tests that were written for Pyodide have no such excuse.
    if not request.node.get_closest_marker("pyodide"):
        monkeypatch.setattr(socket, "create_server", _skipping("sockets"))
        monkeypatch.setattr(threading.Thread, "start", _skipping("threads"))
        monkeypatch.setattr(threading.Barrier, "__init__", _skipping("threads"))
        monkeypatch.setattr(subprocess.Popen, "__init__", _skipping("processes"))
        monkeypatch.setattr(os, "fork", _skipping("processes"), raising=False)


def _blocking(function):
    async def outcome(arguments):
        # A skip is not an Exception, and would not cross a JavaScript promise as itself.
        try:
            await function(**arguments)
        except BaseException as error:
            return [error]
        return []

    @wraps(function)
    def call(**arguments):
        for error in run_sync(outcome(arguments)):
            raise error

    return call


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem):
    if inspect.iscoroutinefunction(pyfuncitem.obj):
        pyfuncitem.obj = _blocking(pyfuncitem.obj)
    return (yield)
