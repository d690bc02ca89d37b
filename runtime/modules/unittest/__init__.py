"""Tests as methods of classes: `case` runs one, `loader` finds them and `runner` reports."""

from .case import (FunctionTestCase, SkipTest, TestCase, expectedFailure, skip, skipIf,
                   skipUnless)
from .loader import TestLoader, TestSuite, defaultTestLoader
from .runner import TestResult, TextTestResult, TextTestRunner, main

__all__ = ["FunctionTestCase", "SkipTest", "TestCase", "TestLoader", "TestResult", "TestSuite",
           "TextTestResult", "TextTestRunner", "defaultTestLoader", "expectedFailure", "main",
           "skip", "skipIf", "skipUnless"]
