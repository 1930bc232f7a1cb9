"""The `storyscope` program: settings that must be made before anything is imported."""

import gc
import os
import signal
import sys

_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main() -> None:
    # The workers fill the cores, and starting BLAS's own threads only costs time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # The analysis is much sorting, which on AMD's processors takes four times as long with AVX-512.
    os.environ.setdefault("NPY_DISABLE_CPU_FEATURES", "X86_V4 AVX512_ICL AVX512_SPR")
    # Importing and analysing make many objects and hardly any cycles.
    gc.disable()
    # Before the command, Ctrl+C has nothing to clear up, and should print no traceback.
    usual = signal.signal(signal.SIGINT, signal.SIG_DFL)
    from storyscope.cli import create_app, run_command
    from storyscope.storage.memory import reuse_freed_memory

    reuse_freed_memory()
    app = create_app(*sys.argv[1:2])
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
    signal.signal(signal.SIGINT, usual)
    try:
        run_command(sys.argv[1:], app)
    finally:
        # The work is done, so a late Ctrl+C must not make it look failed. A second one ends the program.
        signal.signal(signal.SIGINT, lambda *_: signal.signal(signal.SIGINT, signal.SIG_DFL))


if __name__ == "__main__":
    main()
