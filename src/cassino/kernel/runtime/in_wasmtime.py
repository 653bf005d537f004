"""`kernel.wasm` under wasmtime, which turns it into this machine's code once and keeps that.

The file is a library for Pyodide, so whoever loads it gives it a memory and says what goes where:

    | its stack, growing down | a net | a work | its constants |

So a stack or constants that outgrew their page would be an error, and overwrite nothing.
"""

from __future__ import annotations

import atexit
import ctypes
import hashlib
from contextlib import suppress
from functools import cache as once

import wasmtime
from wasmtime import (
    Func,
    Global,
    GlobalType,
    Limits,
    Memory,
    MemoryType,
    Module,
    Table,
    TableType,
    ValType,
)

from cassino.kernel import layout
from cassino.kernel.layout import Net
from cassino.kernel.runtime import WASM, cache

_PAGE = 1 << 16


def _pages(kind: type[ctypes.Structure]) -> int:
    return -(-ctypes.sizeof(kind) // _PAGE)


_NET = _PAGE
_WORK = _NET + _pages(layout.NET) * _PAGE
_CONSTANTS = _WORK + _pages(layout.WORK) * _PAGE
_PAGES = _CONSTANTS // _PAGE + 1


class Instance:
    """With a store and a memory of its own, so that instances run side by side."""

    def __init__(self) -> None:
        engine, module = _compiled()
        self._store = store = wasmtime.Store(engine)
        memory = Memory(store, MemoryType(Limits(_PAGES, _PAGES)))  # it cannot grow, so never moves
        empty = Limits(0, 0)
        given: dict[str | None, Memory | Global | Table] = {
            "memory": memory,
            "__stack_pointer": Global(store, GlobalType(ValType.i32(), True), _NET),
            "__memory_base": Global(store, GlobalType(ValType.i32(), False), _CONSTANTS),
            "__indirect_function_table": Table(store, TableType(ValType.funcref(), empty), None),
            "__table_base": Global(store, GlobalType(ValType.i32(), False), 0),
        }
        imports = [given[wanted.name] for wanted in module.imports]
        exports = wasmtime.Instance(store, module, imports).exports(store)
        self._entries = {name: each for name, each in exports.items() if isinstance(each, Func)}
        self._entries["__wasm_apply_data_relocs"](store)
        self._start = ctypes.addressof(memory.data_ptr(store).contents)
        self._net: Net = None
        self.address = self._start + _WORK

    def run(self, entry: str, net: Net, number: int) -> int:
        if net is not self._net:  # the kernel sees only its own memory. No net changes in play
            ctypes.memmove(self._start + _NET, ctypes.byref(net), ctypes.sizeof(layout.NET))
            self._net = net
        return int(self._entries[entry](self._store, _WORK, _NET, number))


@once
def _compiled() -> tuple[wasmtime.Engine, Module]:
    config = wasmtime.Config()
    # Neither its threads nor its Mach port would be there in a forked process.
    config.parallel_compilation = config.macos_use_mach_ports = False
    engine, code = wasmtime.Engine(config), WASM.read_bytes()
    name = f"wasm-{hashlib.sha256(code).hexdigest()[:16]}"
    with suppress(KeyError, wasmtime.WasmtimeError):  # it was for another wasmtime, or processor
        return engine, Module.deserialize(engine, cache.read(name)["module"])
    module = Module(engine, code)
    cache.keep(name, {"module": bytes(module.serialize())})
    return engine, module


@atexit.register
def _leave_the_rest_to_the_system() -> None:
    """wasmtime's finalizers print tracebacks if Python has unloaded it first."""
    for kind in (wasmtime.Store, wasmtime.Engine, Module):
        kind.__del__ = lambda _: None  # type: ignore[method-assign]
