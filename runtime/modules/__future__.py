"""The names that `from __future__ import` binds. The compiler is what acts on them."""


class _Feature:
    def __init__(self, optional: tuple, mandatory: tuple | None, compiler_flag: int) -> None:
        self.optional, self.mandatory, self.compiler_flag = optional, mandatory, compiler_flag

    def getOptionalRelease(self) -> tuple:
        return self.optional

    def getMandatoryRelease(self) -> tuple | None:
        return self.mandatory

    def __repr__(self) -> str:
        return f"_Feature{(self.optional, self.mandatory, self.compiler_flag)}"


_PYTHON_3 = (3, 0, 0, "alpha", 0)
nested_scopes = _Feature((2, 1, 0, "beta", 1), (2, 2, 0, "alpha", 0), 1 << 4)
generators = _Feature((2, 2, 0, "alpha", 1), (2, 3, 0, "final", 0), 0)
division = _Feature((2, 2, 0, "alpha", 2), _PYTHON_3, 1 << 17)
absolute_import = _Feature((2, 5, 0, "alpha", 1), _PYTHON_3, 1 << 18)
with_statement = _Feature((2, 5, 0, "alpha", 1), (2, 6, 0, "alpha", 0), 1 << 19)
print_function = _Feature((2, 6, 0, "alpha", 2), _PYTHON_3, 1 << 20)
unicode_literals = _Feature((2, 6, 0, "alpha", 2), _PYTHON_3, 1 << 21)
generator_stop = _Feature((3, 5, 0, "beta", 1), (3, 7, 0, "alpha", 0), 1 << 23)
annotations = _Feature((3, 7, 0, "beta", 1), None, 1 << 24)

all_feature_names = [name for name, value in globals().copy().items() if type(value) is _Feature]
