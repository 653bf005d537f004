"""Compile the kernel to a WebAssembly library that Pyodide can load: `wasm_kernel.py FILE`.

Numba's own LLVM code is retargeted, so the browser runs the same source as everyone else.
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

import numba
from llvmlite import binding as llvm

from cassino.kernel import drills
from cassino.kernel.bits import OPTIONS
from cassino.kernel.runtime.native import ENTRIES, SIGNATURE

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


def build(out: Path) -> None:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        cpu="generic", features=FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    whole, names = _module("", machine), []
    jit: Any = numba.njit(no_cpython_wrapper=True, no_cfunc_wrapper=True, **OPTIONS)
    for entry in (*ENTRIES, drills.perft):
        function = jit(entry)
        function.compile(SIGNATURE)
        code, symbol = (
            function.inspect_llvm(SIGNATURE),
            function.overloads[SIGNATURE].fndesc.mangled_name,
        )
        check_portable(code)
        whole.link_in(_module(code, machine))
        whole.link_in(_module(_ENTRY.format(name=entry.__name__, symbol=symbol), machine))
        names.append(entry.__name__)
    for value in (*whole.functions, *whole.global_variables):
        if not value.is_declaration and value.name not in names:
            value.linkage = "internal"
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = tuning.slp_vectorization = True
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(whole, passes)
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "kernel.o").write_bytes(machine.emit_object(whole))
        linker = [sys.executable, "-m", "ziglang", "wasm-ld", "-shared", "--experimental-pic"]
        exports = [f"--export={name}" for name in names]
        options = ["--import-undefined", "--strip-debug", *exports, "-o", str(out)]
        subprocess.run([*linker, *options, str(Path(folder) / "kernel.o")], check=True)


def _module(code: str, machine: Any) -> Any:
    code = re.sub(r"^target (datalayout|triple) = .*$", "", code, flags=re.MULTILINE)
    module = llvm.parse_assembly(re.sub(r"= common ", "= linkonce_odr ", code))
    module.triple, module.data_layout = TRIPLE, str(machine.target_data)
    return module


if __name__ == "__main__":
    build(Path(sys.argv[1]))
