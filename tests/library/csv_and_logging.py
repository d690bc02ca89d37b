import csv
import io
import logging
import sys

ROWS = [["a", 1, 2.5, None], ['say "hi"', "x,y", "two\nlines"], [""], []]
for options in ({}, {"quoting": csv.QUOTE_NONNUMERIC}, {"dialect": "unix"}, {"delimiter": ";"}):
    file = io.StringIO(newline="")
    csv.writer(file, **options).writerows(ROWS)
    file.seek(0)
    reader = csv.reader(file, **options)
    print(repr(file.getvalue()), list(reader), reader.line_num)
print(list(csv.reader(['a, "b"c, d"e,', '"open'], skipinitialspace=True)))
for wrong in (lambda: list(csv.reader(['"a"b'], strict=True)), lambda: list(csv.reader([b""])),
              lambda: csv.writer(file, quoting=csv.QUOTE_NONE).writerow([","]),
              lambda: csv.DictWriter(file, ["a"]).writerow({"b": 1})):
    try:
        wrong()
    except (csv.Error, ValueError) as error:
        print(error)
writer = csv.DictWriter(sys.stdout, ["name", "age"], lineterminator="\n")
writer.writeheader()
writer.writerows([{"name": "Ann"}])
print(list(csv.DictReader(["a,b", "1", "", "1,2,3"])))

sys.stderr = sys.stdout
logger = logging.getLogger("shop.till")
logger.warning("with no handler")
logging.info("hidden")
logging.error("%d items", 3)
logging.basicConfig(level="DEBUG", force=True, format="%(name)s %(levelname)-7s %(funcName)s:"
                    "%(lineno)d %(message)s")
logger.debug("%(a)s", {"a": 1})
logging.getLogger("shop").setLevel(logging.ERROR)
logger.warning("hidden")
handler = logging.FileHandler("log.txt")
handler.setFormatter(logging.Formatter("{asctime} {user} {message}", "never", "{"))
handler.addFilter(lambda record: hasattr(record, "user"))
logger.addHandler(handler)
logger.log(45, "saved", extra={"user": "ann"})
logger.critical("failed", exc_info=KeyError(1))
handler.close()
logging.disable()
logger.critical("hidden")
print(logger, logger.hasHandlers(), open("log.txt").read())


class Closing(logging.NullHandler):
    def close(self):
        print("closed")
        logger.removeHandler(self)
        del Closing.close


logger.addHandler(Closing())
logging.shutdown()
