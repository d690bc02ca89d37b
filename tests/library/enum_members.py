import copy  # noqa: F401
from enum import CONFORM, Enum, Flag, IntEnum, IntFlag, StrEnum, auto, member, nonmember, unique


class Colour(Enum):
    RED = 1
    CRIMSON = 1
    GREEN = auto()
    name = [3]
    limit = nonmember(9)
    call = member(len)

    @classmethod
    def _missing_(cls, value):
        return cls.__members__.get(value)


@unique
class Planet(Enum):
    EARTH = 6.0, 2

    def __init__(self, mass, radius):
        self.density = mass / radius


class Coin(int, Enum):
    PENNY = 1, "copper"

    def __new__(cls, value, metal):
        coin = int.__new__(cls, value)
        coin._value_, coin.metal = value, metal
        return coin


class Part(StrEnum):
    author = auto()
    title = auto()


class Mode(Flag):
    R, W, X = auto(), auto(), auto()
    RW = R | W


Bits = IntFlag("Bits", "A B C")
Level = IntEnum("Level", {"LOW": 1, "HIGH": 5})
Loose = Flag("Loose", ["A"], boundary=CONFORM)
CASES = """list(Colour); Colour.CRIMSON; Colour(2); Colour([3]); Colour("RED"); Colour(7)
    Colour["GREEN"].name; Colour["X"]; Colour.limit; len(Colour); 1 in Colour; Colour
    str(Colour.RED); f"{Colour.RED:>12}"; Colour.RED < Colour.GREEN; list(reversed(Level))
    setattr(Colour, "RED", 2); setattr(Colour.RED, "value", 2); unique(Colour); Planet(6.0, 2)
    copy.deepcopy(Colour.RED) is Colour.RED; Planet.EARTH.density; Coin(1).metal; Coin.PENNY + 1
    str(Coin.PENNY); Part.author.title(); f"{Part.title}"; Part("author") == "author"
    Level.HIGH > 2; f"{Level.HIGH:03} {Level.LOW}"; Mode.R | Mode.X; Mode(3); ~Mode.R; Mode(0)
    list(Mode.RW); Mode.R in Mode.RW; Mode(8); Mode.R | 1; str(Mode(5)); bool(Mode.R & Mode.W)
    Bits.A | 8; Bits.B ^ 3; ~Bits.A; str(Bits(3)); Loose(3); Enum("Twice", "A A"); Enum(1)"""
for source in CASES.replace("\n", ";").split(";"):
    try:
        print(source.strip(), "->", repr(eval(source)))
    except Exception as error:
        print(source.strip(), "->", type(error).__name__, error)
