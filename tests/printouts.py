"""Looking at a PDF as a printer would."""

import shutil
import subprocess
from io import BytesIO

import pytest
from PIL import Image

PIXELS = 10  # to a millimetre


def poppler(tool, pdf, *options):
    if not shutil.which(tool):
        pytest.skip(f"{tool} is not installed")
    return subprocess.run([tool, *options, "-"], input=pdf, capture_output=True, check=True).stdout


def page_of(pdf, number=1):
    pages = ("-f", str(number), "-l", str(number))
    return Image.open(BytesIO(poppler("pdftoppm", pdf, "-gray", "-r", "254", *pages)))


def facts_of(pdf):
    lines = (line.partition(":") for line in poppler("pdfinfo", pdf).decode().splitlines())
    return {name: value.strip() for name, _, value in lines}


def ink(page, left, top, right, bottom):
    """The box, in millimetres from the page's corner, around what is dark in this part."""
    part = page.crop([round(side * PIXELS) for side in (left, top, right, bottom)])
    box = part.point(lambda grey: 255 * (grey < 200)).getbbox()
    return box and [side / PIXELS + at for side, at in zip(box, (left, top) * 2, strict=True)]
