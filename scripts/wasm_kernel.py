"""Compile the kernel to `kernel.wasm`. `scripts/generate` runs this when its sources change.

Numba's own LLVM code is retargeted, so both builds come from one source.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

# Before Numba is imported: what it makes must suit any processor.
os.environ.update(NUMBA_CPU_NAME="generic", NUMBA_LOOP_VECTORIZE="0", NUMBA_SLP_VECTORIZE="0")

import kernel_sources
import numba
from llvmlite import binding as llvm

from cassino.kernel.bits import OPTIONS
from cassino.kernel.runtime.entries import ENTRIES, SIGNATURE

TRIPLE = "wasm32-unknown-emscripten"
FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint,+mutable-globals"

# Numba optimised for 8-byte pointers. These are the ways in which that could show.
_UNPORTABLE = r"inttoptr|ptrtoint|llvm\.x86|llvm\.aarch64|alloca [\[{][^\n]*\bptr\b"

# Numba's function takes where to put its result and where to put an exception. It gives 0 if all
# went well, and the entry then gives that result.
_ENTRY = """
declare i32 @"{symbol}"(ptr, ptr, ptr, ptr, i64)
define i32 @{name}(ptr %work, ptr %net, i32 %number) {{
  %result = alloca i64
  %exception = alloca ptr
  %wide = sext i32 %number to i64
  %status = call i32 @"{symbol}"(ptr %result, ptr %exception, ptr %work, ptr %net, i64 %wide)
  %failed = icmp ne i32 %status, 0
  br i1 %failed, label %fail, label %done
fail:
  unreachable
done:
  %found = load i64, ptr %result
  %narrow = trunc i64 %found to i32
  ret i32 %narrow
}}
"""


def check_portable(code: str) -> None:
    if found := re.search(_UNPORTABLE, code):
        raise SystemExit(f"The kernel now has {found[0]!r}, which may not suit 4-byte pointers.")


def translated() -> dict[str, tuple[str, str]]:
    """Each entry's LLVM code, and its symbol there."""
    jit: Any = numba.njit(no_cpython_wrapper=True, no_cfunc_wrapper=True, **OPTIONS)
    found = {}
    for entry in ENTRIES:
        function = jit(entry)
        function.compile(SIGNATURE)
        symbol = function.overloads[SIGNATURE].fndesc.mangled_name
        found[entry.__name__] = function.inspect_llvm(SIGNATURE), symbol
    return found


def assembled(entries: dict[str, tuple[str, str]]) -> bytes:
    """All of them, as one object file."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        cpu="generic", features=FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    whole = _module("", machine)
    for name, (code, symbol) in entries.items():
        check_portable(code)
        whole.link_in(_module(code, machine))
        whole.link_in(_module(_ENTRY.format(name=name, symbol=symbol), machine))
    for value in (*whole.functions, *whole.global_variables):
        if not value.is_declaration and value.name not in entries:
            value.linkage = "internal"
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = tuning.slp_vectorization = True
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(whole, passes)
    return bytes(machine.emit_object(whole))


def _module(code: str, machine: Any) -> Any:
    code = re.sub(r"^target (datalayout|triple) = .*$", "", code, flags=re.MULTILINE)
    module = llvm.parse_assembly(re.sub(r"= common ", "= linkonce_odr ", code))
    module.triple, module.data_layout = TRIPLE, str(machine.target_data)
    return module


def linked(code: bytes) -> bytes:
    """With the C library's `exp` and `erf`, so that every host rounds alike."""
    with tempfile.TemporaryDirectory() as folder:
        source, out = Path(folder, "kernel.o"), Path(folder, "kernel.wasm")
        source.write_bytes(code)
        flags = ["-target", "wasm32-wasi", "-mexec-model=reactor", "-O2", "-fPIC", "-shared", "-s"]
        flags += ["-mcpu=mvp" + FEATURES.replace(",", "").replace("-", "_")]  # for older browsers
        subprocess.run(
            [sys.executable, "-m", "ziglang", "cc", *flags, source, "-o", out], check=True
        )
        return out.read_bytes()


if __name__ == "__main__":
    made = linked(assembled(translated())) + kernel_sources.stamp()
    (kernel_sources.ROOT / kernel_sources.WASM).write_bytes(made)
