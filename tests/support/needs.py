"""Programs that some tests need."""

import os
import shutil

import pytest


def program(what, *names, path=None):
    """The first of `names` that is installed. With none the test is skipped, or in CI fails."""
    for name in filter(None, names):
        if found := shutil.which(name) or (path and shutil.which(name, path=path)):
            return found
    if os.environ.get("CI"):
        pytest.fail(f"{what} must be installed in CI")
    pytest.skip(f"{what} is not installed")
