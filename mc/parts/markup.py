"""Templates, scripts and styles. Each lies beside the Python that fills it."""

import posixpath
import re
from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from mc.course.code import ends
from mc.course.parameters import change
from mc.course.words import count

templates = Environment(
    loader=PackageLoader("mc", "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)

_IMPORT = re.compile(r'^@?import [^"]*"(.*)";\n', re.MULTILINE)


def render(template: str, **values: object) -> Markup:
    return Markup(templates.get_template(template).render(values))


@cache
def bundle(entry: str) -> str:
    """A script or a style sheet joined with all that it imports, so that there is no build step."""
    parts: dict[str, str] = {}

    def include(name: str) -> None:
        text = files("mc").joinpath(name).read_text("utf-8")
        for imported in _IMPORT.findall(text):
            include(posixpath.normpath(posixpath.join(posixpath.dirname(name), imported)))
        parts.setdefault(name, _IMPORT.sub("", text))

    include(entry)
    return "\n".join(parts.values())


templates.globals.update(bundle=bundle, change=change, count=count, ends=ends)
templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
