"""The kinds of test. Each module's collect() yields (name, function that raises on failure)."""
