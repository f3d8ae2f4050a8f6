"""What a pack may hold at most. All are far above real use."""

BOARD_SIDE = 100
CARDS_IN_CATEGORY = 64
CATEGORIES = 8
SPACES = 24
STAIRS = 24
# Kinds of special square, and of twist; and the copies of one twist.
SQUARES = 24
TWISTS = 64
TWIST_COUNT = 20
HIDDEN_CARDS = 12
ALIASES = 20
NAME_LENGTH = 80
TEXT_LENGTH = 10_000
TEXT_FILE_SIZE = 1_000_000
TOML_LINES = 10_000
KEY_DEPTH = 6
FOLDER_SIZE = 2_000_000_000
# A zip is read into memory, and an exported one has its photos shrunk.
ZIP_SIZE = 50_000_000
WORKBOOK_SIZE = 20_000_000
# Unpacked, without its pictures; and then without its empty cells. The largest board takes a tenth of that.
WORKBOOK_UNPACKED_SIZE = 50_000_000
WORKBOOK_XML_SIZE = 5_000_000
WORKBOOK_SHEETS = 50
PICTURE_SIZE = 100_000_000
# The largest phone cameras have 200 million.
PIXELS = 250_000_000
ENTITY_GROWTH = 10_000_000
PICTURE_CACHE_SIZE = 500_000_000
FILES = 1000
LANGUAGES = 20
GENERATIONS = 10
PROBLEMS = 100
