"""The translation catalogue: a folder for each language, a file for each feature."""

from pathlib import Path

from runtime.catalogue import Catalogue

CATALOGUE = Catalogue(Path(__file__).parent)
