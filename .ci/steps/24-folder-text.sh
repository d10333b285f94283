# `ntt-gen verify` accepts the assembly and the headers of each kind of product.
pytest -q tests/system/test_folder_text.py
