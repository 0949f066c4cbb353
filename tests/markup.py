"""Markup as a reader meets it."""

import json
import re
import zlib
from html import unescape
from itertools import accumulate
from xml.etree import ElementTree

SVG = "{http://www.w3.org/2000/svg}"


def text(markup):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def numbers(sentence):
    return [int(found.replace(",", "")) for found in re.findall(r"\d+(?:,\d{3})*", sentence)]


def drawn(svg, kind):
    """The titles of a Graphviz picture's groups of one class."""
    groups = ElementTree.fromstring(svg).iter(f"{SVG}g")
    return [g.find(f"{SVG}title").text for g in groups if kind in g.get("class", "").split()]


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def labels(markup):
    """The states that are named, in the usual notation."""
    return re.findall(r"-?\d+,-?\d+,[LR]", markup)


def unpacked(figure):
    """What a page's script gets of a figure."""
    body = figure.packed[len(figure.name) :]
    return json.loads(body if body.startswith(b"{") else zlib.decompress(body))


def embedded(player_file):
    return json.loads(re.search('id="search">(.*?)</script>', player_file, re.DOTALL)[1])


class Lane:
    """One run of a player's data, as its queue's cards show it."""

    def __init__(self, run):
        self.run, self.last = run, len(run["removed"])
        self.flags = {int(node): word for node, word in run["flags"].items()}
        self.changes = [
            (change["status"], node, moment)
            for change in run["changes"]
            for node, moment in zip(
                accumulate(change["nodes"]), accumulate(change["moments"]), strict=True
            )
        ]

    def label(self, node):
        return self.run["labels"][self.run["states"][node]]

    @property
    def removals(self):
        return list(map(self.label, self.run["removed"]))

    def statuses(self, step):
        end = (step + 1) * self.run["momentsAStep"]
        return {node: status for status, node, moment in self.changes if moment < end}

    def queue(self, step):
        """The next to be removed first."""
        nodes = [node for node, is_ in self.statuses(step).items() if is_ in ("new", "waiting")]
        return list(map(self.label, sorted(nodes, reverse=self.run["newestFirst"])))
