"""The things that ntt-gen makes. Each has a `prepare`, which checks a request and gives an `Order`.

The modules that hold `prepare` load nothing heavy, so that a bad request is refused at once. An order
imports the generator, NumPy and the emulator only when it is carried out.
"""
