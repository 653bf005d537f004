"""Running the kernel, and passing data to it. `kernel.wasm` is made by `scripts/generate`."""

from pathlib import Path

WASM = Path(__file__).with_name("kernel.wasm")
