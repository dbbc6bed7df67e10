"""Compiles the C library into the Python package; pyproject.toml has the rest.

The package loads it with ctypes, so it needs no Python headers, and one wheel serves all versions.
"""
import re
from glob import glob
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

# Only the program's commands call into these, and leaving them out makes installing quicker.
UNUSED = ("rules/archive/", "rules/event/", "rules/extract/", "rules/publish/", "rules/repair/")


def files(suffix: str) -> list[str]:
    found = glob(f"parser/**/*{suffix}", recursive=True) + glob(f"rules/*/*{suffix}")
    return sorted(path for path in found if not path.startswith(UNUSED))


class BuildLibrary(build_ext):
    def get_source_files(self) -> list[str]:
        """A source distribution needs the headers too."""
        return files(".c") + files(".h")


setup(
    version=re.findall(r'VERSION_TEXT "(.*)"', Path("rules/api/version.h").read_text())[0],
    ext_modules=[Extension(
        "alicepgn.libalicepgn", files(".c"), depends=files(".h"), include_dirs=["."],
        define_macros=[("_XOPEN_SOURCE", "700"), ("_FILE_OFFSET_BITS", "64")],
        extra_compile_args=["-std=c11", "-O2", "-g0", "-fvisibility=hidden"],
        py_limited_api=True)],
    cmdclass={"build_ext": BuildLibrary},
    options={"bdist_wheel": {"py_limited_api": "cp39"}},
)
