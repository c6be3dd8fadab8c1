"""Writes rasters in many forms with GDAL, into the working folder, and GDAL's own reading of each for GdalTest.

Each lies in a folder of its name. variants.tsv has a row for each: its file, how to check it, and what to expect.
"""
import math
import os

import numpy
from osgeo import gdal, osr

gdal.UseExceptions()
gdal.PushErrorHandler("CPLQuietErrorHandler")
WIDTH, HEIGHT = 75, 53
ROWS, COLUMNS = numpy.mgrid[0:HEIGHT, 0:WIDTH]
NOISE = numpy.random.RandomState(1).randint(0, 40, (HEIGHT, WIDTH))
GROUND = 20 + COLUMNS + NOISE * (ROWS > 8)
HOLE = (ROWS >= 16) & (ROWS < 32) & (COLUMNS >= 16) & (COLUMNS < 48)
UTM = (400000, 500, 0, 6600000, 0, -500)
table = open("variants.tsv", "w")


def system(text):
    srs = osr.SpatialReference()
    srs.SetFromUserInput(text)
    srs.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return srs


def path(name):
    os.makedirs(name[:-4], exist_ok=True)
    return os.path.join(name[:-4], name)


def write(name, bands, kind="Int16", options="", srs="EPSG:32634", transform=UTM, edit=None):
    source = gdal.GetDriverByName("MEM").Create("", WIDTH, HEIGHT, len(bands), gdal.GetDataTypeByName(kind))
    for index, values in enumerate(bands):
        source.GetRasterBand(index + 1).WriteArray(values)
    if srs:
        source.SetSpatialRef(system(srs))
        source.SetGeoTransform(transform)
    if edit:
        edit(source, source.GetRasterBand(1))
    driver = {"tif": "GTiff", "png": "PNG", "asc": "AAIGrid", "bmp": "BMP"}[name[-3:]]
    gdal.GetDriverByName(driver).CreateCopy(path(name), source, options=options.split())
    return name


def expect(name, check, *details):
    print(name, check, *details, sep="\t", file=table)


def reading(name, check, convert):
    """No data is NaN. A pixel has data if any of its colours has, as in gdalwarp."""
    data = gdal.Open(path(name))
    bands = [data.GetRasterBand(index + 1) for index in range(data.RasterCount)]
    alphas = [band for band in bands if band.GetColorInterpretation() == gdal.GCI_AlphaBand]
    bands = [band for band in bands if band not in alphas]
    valid = sum((band.ReadAsArray() > 0) * 1 for band in alphas or [band.GetMaskBand() for band in bands])
    with numpy.errstate(over="ignore"):
        values = numpy.where(valid > 0, convert(bands, [band.ReadAsArray().astype(float) for band in bands]), math.nan)
    (values[::-1] if data.GetGeoTransform()[5] > 0 and data.GetProjection() else values).astype(">f4").tofile(name + ".f4")
    expect(name, check)


def heights(name, metres=1):
    reading(name, "heights", lambda bands, values: metres * (values[0] * (bands[0].GetScale() or 1) + (bands[0].GetOffset() or 0)))


def shades(name):
    def convert(bands, values):
        palette = bands[0].GetColorTable()
        if palette:
            colours = numpy.array([palette.GetColorEntry(index) for index in range(palette.GetCount())])
            values = [colours[values[0].astype(int), part] for part in range(3)]
        grey = len(values) == 1 or ((values[0] == values[1]) & (values[1] == values[2])).all()
        return values[0] if grey else values[0] * 65536 + values[1] * 256 + values[2]

    reading(name, "shades", convert)


def no_data(value):
    return lambda data, band: band.SetNoDataValue(value)


def masked(data, band):
    data.CreateMaskBand(gdal.GMF_PER_DATASET)
    band.GetMaskBand().WriteArray(255 * ~HOLE)


def palette(colour):
    def edit(data, band):
        colours = gdal.ColorTable()
        for index in range(256):
            colours.SetColorEntry(index, colour(index))
        band.SetColorTable(colours)

    return edit


# Types, compressions, predictors, byte orders and layouts, each with every other.
LAYOUTS = {"strips": "BLOCKYSIZE=7", "tiles": "TILED=YES BLOCKXSIZE=32 BLOCKYSIZE=16", "big": "BIGTIFF=YES"}
for kind in "Byte UInt16 Int16 UInt32 Int32 UInt64 Int64 Float32 Float64".split():
    values = GROUND if kind == "Byte" else GROUND * 97 if kind[0] == "U" else (GROUND - 60) * (97.3 if kind[0] == "F" else 97)
    for packing in "NONE PACKBITS LZW DEFLATE ZSTD".split():
        for predictor in [1] if packing in ("NONE", "PACKBITS") else [1, 2, 3] if kind[0] == "F" else [1, 2]:
            for order in "LITTLE", "BIG":
                for layout, options in LAYOUTS.items():
                    # Some releases of libtiff cannot read back what they write in this form.
                    if not (predictor == 3 and order == "BIG"):
                        options = f"{options} COMPRESS={packing} PREDICTOR={predictor} ENDIANNESS={order}"
                        heights(write(f"{kind}-{packing}-{predictor}-{order}-{layout}.tif", [values], kind, options))
heights(write("long-lzw.tif", [numpy.random.RandomState(2).rand(HEIGHT, WIDTH) * 900], "Float64", "COMPRESS=LZW BLOCKYSIZE=53"))
heights(write("zstd-22.tif", [GROUND], options="COMPRESS=ZSTD ZSTD_LEVEL=22 TILED=YES"))
heights(write("half-floats.tif", [GROUND / 8 - 5], "Float32", "NBITS=16"))
heights(write("twelve-bits.tif", [GROUND * 20], "UInt16", "NBITS=12"))
heights(write("south-up.tif", [GROUND], transform=(400000, 500, 0, 6573500, 0, 500)))
heights(write("grid.asc", [numpy.where(HOLE, -9999, GROUND / 4 - 9)], "Float32", edit=no_data(-9999)))
gdal.Translate(path("cloud.tif"), path(write("plain.tif", [GROUND], edit=masked)), format="COG", creationOptions=["BLOCKSIZE=32"])
heights("cloud.tif")

# Masks.
for kind, value in ("Byte", 0), ("Int16", -32768), ("Int32", -2**31), ("Float32", math.nan), ("Float32", -9999.9), (
        "Float32", -3.4028234663852886e38), ("Float32", -math.inf), ("Float64", -1.7976931348623157e308):
    heights(write(f"no-data-{kind}-{value}.tif", [numpy.where(HOLE, value, GROUND)], kind, edit=no_data(value)))
SPARSE = "SPARSE_OK=YES TILED=YES BLOCKXSIZE=16 BLOCKYSIZE=16"
heights(write("sparse.tif", [numpy.where(HOLE, -9999, GROUND)], options=SPARSE, edit=no_data(-9999)))
heights(write("sparse-zeros.tif", [GROUND * ~HOLE], options=SPARSE))
for inside in "YES", "NO":
    gdal.SetConfigOption("GDAL_TIFF_INTERNAL_MASK", inside)
    heights(write(f"mask-inside-{inside}.tif", [GROUND], options="COMPRESS=DEFLATE", edit=masked))
heights(write("all-beside.tif", [numpy.where(HOLE, -1, GROUND)], options="PROFILE=BASELINE", edit=lambda data, band: (
    band.SetNoDataValue(-1), band.SetScale(0.5), band.SetUnitType("ft"))), 0.3048)
COLOURS = [GROUND, 255 - GROUND, NOISE]
for bands in "PIXEL", "BAND":
    options = f"INTERLEAVE={bands} COMPRESS=LZW PREDICTOR=2"
    heights(write(f"alpha-{bands}.tif", [GROUND, 255 * ~HOLE], options=options + " ALPHA=YES"))
    heights(write(f"alpha-floats-{bands}.tif", [GROUND / 3, 255 * ~HOLE], "Float32", options[:-1] + "3 ALPHA=YES"))
    shades(write(f"rgb-{bands}.tif", COLOURS, "Byte", options, None))
    shades(write(f"rgba-{bands}.tif", COLOURS + [255 * ~HOLE], "Byte", options + " PHOTOMETRIC=RGB ALPHA=YES", None))
shades(write("rgb-no-data.tif", [values * ~HOLE for values in COLOURS], "Byte", srs=None, edit=no_data(0)))
shades(write("deep-grey-rgb.tif", [GROUND * 300] * 3, "UInt16", "PHOTOMETRIC=RGB", None))

# Shades and palettes.
for ending in "tif", "png", "bmp":
    shades(write(f"palette.{ending}", [GROUND], "Byte", srs=None, edit=palette(lambda i: (i, 255 - i, 7, 255))))
    shades(write(f"grey-palette.{ending}", [GROUND], "Byte", srs=None, edit=palette(lambda i: (255 - i,) * 3 + (255,))))
for bits in 1, 2, 4:
    shades(write(f"{bits}-bits.png", [NOISE % 2**bits], "Byte", f"NBITS={bits}", None))
    shades(write(f"{bits}-bits-clear.png", [NOISE % 2**bits], "Byte", f"NBITS={bits}", None, edit=no_data(0)))
shades(write("4-bits.tif", [NOISE % 16], "Byte", "NBITS=4", None))
shades(write("no-data.png", [GROUND * 300 * ~HOLE], "UInt16", srs=None, edit=no_data(0)))

# Units of height.
US_FOOT = 1200 / 3937
for unit, metres in ("m", 1), ("meters", 1), ("ft", 0.3048), ("feet", 0.3048), ("US survey foot", US_FOOT), ("cm", 0.01), (
        "fathom", 1.8288):
    heights(write(f"unit-{unit}.tif", [GROUND], edit=lambda data, band: band.SetUnitType(unit)), metres)
for code in 5703, 6360, 8228, 5715, 5754, 3855, 6358:
    srs = system(f"EPSG:32634+{code}")
    metres = srs.GetTargetLinearUnits("VERT_CS") * (-1 if "depth" in srs.GetName() else 1)
    for form, options in {"1.0.tif": "GEOTIFF_VERSION=1.0", "1.1.tif": "GEOTIFF_VERSION=1.1", "grid.asc": ""}.items():
        heights(write(f"vertical-{code}-{form}", [GROUND], options=options, srs=f"EPSG:32634+{code}"), metres)
for srs in "EPSG:32634", "EPSG:32634+5703":
    heights(write(f"scaled-{srs[5:]}.tif", [GROUND], srs=srs, edit=lambda data, band: (band.SetScale(0.1), band.SetOffset(-5))))


# Projections. A pixel holds the sum of its longitude and twice its latitude, which must survive being lined up.
def placed(name, text, longitude, latitude, options="", edit=None):
    srs, globe = system(text), system("EPSG:4326")
    x, y, _ = osr.CoordinateTransformation(globe, srs).TransformPoint(longitude, latitude)
    step = math.radians(0.01) / srs.GetAngularUnits() if srs.IsGeographic() else 1000 / srs.GetLinearUnits()
    transform = (x - step * WIDTH / 2, step, 0, y + step * HEIGHT / 2, 0, -step)

    def degrees(crs, steps, columns, rows):
        points = numpy.column_stack([steps[0] + steps[1] * numpy.ravel(columns), steps[3] + steps[5] * numpy.ravel(rows)])
        found = numpy.array(osr.CoordinateTransformation(crs, globe).TransformPoints(points))
        return (found[:, 0] - longitude + 180) % 360 - 180 + longitude, found[:, 1]

    east, north = degrees(srs, transform, COLUMNS + 0.5, ROWS + 0.5)
    write(name, [(east + 2 * north).reshape(HEIGHT, WIDTH)], "Byte" if "png" in name else "Float32", options, text, transform, edit)
    data = gdal.Open(path(name))
    east, north = degrees(data.GetSpatialRef(), data.GetGeoTransform(), [0, WIDTH, WIDTH, 0], [0, 0, HEIGHT, HEIGHT])
    xs, ys = (east - longitude) * math.cos(math.radians(latitude)) * 111195, (north - latitude) * 111195
    area = abs(sum(xs[i - 1] * ys[i] - xs[i] * ys[i - 1] for i in range(4))) / 2
    width = math.hypot(xs[1] + xs[2] - xs[0] - xs[3], ys[1] + ys[2] - ys[0] - ys[3]) / 2
    expect(name, "place", longitude, latitude, width, area / width, east[0], north[0], east[2], north[2])


PLACES = [
    ("EPSG:4326", 20, 60), ("EPSG:4269", -100, 40), ("EPSG:3857", 20, 60), ("EPSG:3395", 20, -50),
    ("EPSG:4087", 20, 60), ("EPSG:32634", 20, 60), ("EPSG:32760", 179.9, -40), ("EPSG:3035", 20, 60), ("EPSG:3301", 25, 58),
    ("EPSG:2227", -121, 37.5), ("EPSG:2222", -110, 33), ("EPSG:27700", -2, 53), ("EPSG:2193", 173, -42), ("EPSG:2056", 8, 47),
    ("EPSG:28992", 5, 52), ("EPSG:5070", -100, 40), ("EPSG:3413", -40, 72), ("EPSG:3031", 60, -75), ("EPSG:3994", 170, -45),
    ("EPSG:6933", 20, 60), ("EPSG:26710", -123, 45), ("EPSG:31467", 9, 50), ("EPSG:27200", 173, -42),
    ("ESRI:102100", 20, 60), ("ESRI:102003", -100, 40), ("ESRI:54009", 60, 50), ("ESRI:54030", 60, 50),
    ("+proj=sinu +R=6371007.181", 60, 50),
    ("+proj=utm +zone=34 +south +ellps=GRS80", 20, -30),
    ("+proj=tmerc +lon_0=19 +k=0.999 +x_0=300 +units=km +ellps=intl +towgs84=-87,-98,-121", 20, 60),
    ("+proj=lcc +lat_1=55 +lat_2=63 +lat_0=60 +lon_0=18 +x_0=1000 +units=ft +datum=WGS84", 20, 60),
    ("+proj=lcc +lat_1=58 +lat_0=58 +k_0=0.999 +lon_0=18 +datum=WGS84", 20, 60),
    ("+proj=laea +lat_0=50 +lon_0=10 +datum=WGS84", 20, 60),
    ("+proj=aeqd +lat_0=50 +lon_0=10 +datum=WGS84", 20, 60),
    ("+proj=stere +lat_0=90 +lat_ts=70 +lon_0=10 +datum=WGS84", 20, 60),
    ("+proj=stere +lat_0=-90 +k=0.994 +datum=WGS84", 20, -70),
    ("+proj=stere +lat_0=55 +lon_0=10 +datum=WGS84", 20, 60),
    ("+proj=sterea +lat_0=58 +lon_0=18 +k=0.9999 +datum=WGS84", 20, 60),
    ("+proj=merc +lat_ts=50 +lon_0=10 +datum=WGS84", 20, 60),
    ("+proj=eqc +lat_ts=40 +lon_0=10 +x_0=900 +datum=WGS84", 20, 60),
    ("+proj=cea +lat_ts=45 +datum=WGS84", 20, 60),
    ("+proj=cass +lat_0=59 +lon_0=19 +datum=WGS84", 20, 60),
    ("+proj=omerc +lat_0=59 +lonc=19 +alpha=40 +gamma=40 +datum=WGS84", 20, 60),
]
for number, (text, longitude, latitude) in enumerate(PLACES):
    label = f"{number}-{text.split()[0][6:] if text[0] == '+' else text.replace(':', '-')}"
    placed(f"{label}.tif", text, longitude, latitude)
    placed(f"{label}-esri.tif", text, longitude, latitude, "GEOTIFF_KEYS_FLAVOR=ESRI_PE")
    placed(f"{label}-grid.asc", text, longitude, latitude)
placed("grads.tif", "EPSG:4807", 3, 47)
placed("chains.tif", "EPSG:3167", 102, 4)
placed("points.tif", "EPSG:4326", 20, 60, edit=lambda data, band: data.SetMetadataItem("AREA_OR_POINT", "Point"))
placed("world-file.tif", "EPSG:3035", 20, 60, "PROFILE=BASELINE TFW=YES")
placed("picture.png", "EPSG:3035", 20, 60, "WORLDFILE=YES")

# What is refused.
for packing in "JPEG", "LERC", "LZMA":
    expect(write(f"{packing}.tif", [GROUND], "Byte", f"COMPRESS={packing}"), "refusal", f"compressed with {packing}")
expect(write("complex.tif", [GROUND], "CFloat32"), "refusal", "complex numbers")
expect(write("two-bands.tif", [GROUND, GROUND]), "refusal", "has 2 bands")
expect(write("inks.tif", [GROUND] * 4, "Byte", "PHOTOMETRIC=CMYK"), "refusal", "CMYK")
expect(write("turned.tif", [GROUND], transform=(400000, 400, 300, 6600000, 300, -400)), "refusal", "rotated")
expect(write("equal-earth.tif", [GROUND], srs="EPSG:8857"), "refusal", "The projection")
expect(write("sinusoidal.tif", [GROUND], srs="ESRI:54008"), "refusal", "The projection +proj=sinu")
expect(write("winkel.tif", [GROUND], srs="ESRI:54042"), "refusal", "The projection Winkel_Tripel")
expect(write("pascals.tif", [GROUND], edit=lambda data, band: band.SetUnitType("Pa")), "refusal", '"Pa", which is no known unit')
table.close()
