"""The net's one hot operation, written with LLVM's vector types so that it stays in registers."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import config, types
from numba.core import cgutils
from numba.extending import intrinsic

from cassino.kernel.layout import Array

AddRows = Callable[[Array, Array, Array, Array, Array, int, int], None]

# How many sums are kept in registers at once. WebAssembly's, built for no named CPU, are narrow.
_AT_ONCE = 32 if config.CPU_NAME == "generic" else 128


def row_adder(width: int) -> AddRows:
    """`add(out, base, matrix, rows, scales, start, end)` sets `out` to `base` plus the sum of
    `scales[i] * matrix[rows[i]]` for i from `start` up to `end`. Rows are `width` float32s."""
    lanes = min(width, _AT_ONCE)
    vector, parts = ir.VectorType(ir.FloatType(), lanes), width // lanes
    index = ir.IntType(32)

    def emit(context: Any, code: Any, signature: Any, values: Any) -> Any:
        out, base, matrix, rows, scales = (
            context.make_array(kind)(context, code, value).data
            for kind, value in zip(signature.args[:5], values[:5], strict=True)
        )
        whole = ir.ArrayType(vector, parts).as_pointer()
        out, base, matrix = (code.bitcast(p, whole) for p in (out, base, matrix))
        for part in map(index, range(parts)):
            start = code.load(code.gep(base, [index(0), part]), align=4)
            total = cgutils.alloca_once_value(code, start)
            with cgutils.for_range(code, values[6], start=values[5]) as loop:
                number = code.load(code.gep(rows, [loop.index]))
                row = code.load(code.gep(matrix, [number, part]), align=4)
                scale = code.load(code.gep(scales, [loop.index]))
                first = code.insert_element(vector(None), scale, index(0))
                spread = code.shuffle_vector(first, first, ir.VectorType(index, lanes)(None))
                product = code.fmul(row, spread, flags=["fast"])
                code.store(code.fadd(code.load(total), product, flags=["fast"]), total)
            code.store(code.load(total), code.gep(out, [index(0), part]), align=4)
        return context.get_dummy_value()

    def typed(
        _: Any, out: Any, base: Any, matrix: Any, rows: Any, scales: Any, start: Any, end: Any
    ) -> Any:
        return types.void(out, base, matrix, rows, scales, types.int64, types.int64), emit

    return cast(AddRows, intrinsic(typed))
