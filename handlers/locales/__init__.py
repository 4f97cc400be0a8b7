"""The translation catalogue: a folder for each language, a file for each feature."""

from pathlib import Path

from runtime.catalogue import Catalogue

FOLDER = Path(__file__).parent
CATALOGUE = Catalogue(FOLDER)
