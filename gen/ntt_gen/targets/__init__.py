"""One folder for each instruction set. Shared code reaches a folder only through `Core.part`."""
