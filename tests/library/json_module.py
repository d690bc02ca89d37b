"""The options, hooks and errors of json."""
import io
import json
from collections import OrderedDict  # noqa: F401

from _expressions import show


class Sets(json.JSONEncoder):
    def default(self, o):
        return sorted(o) if isinstance(o, set) else super().default(o)


class Number(int):
    def __repr__(self):
        return "wrong"


def caught(function, argument):
    try:
        function(argument)
    except Exception as error:
        return vars(error)


def written(value, **options):
    file = io.StringIO()
    json.dump(value, file, **options)
    return file.getvalue()


loop = []
loop.append(loop)
show(r"""
json.dumps({1: 2, 1.5: (), None: {}, False: Number(3), 'a': OrderedDict(b=1)})
json.dumps({(1,): 2, 'a': 1}, skipkeys=True, indent=1), json.dumps([[], {}], indent=2)
json.dumps({'a': {3, 1}}, cls=Sets), json.dumps([1j], default=str), written([1], indent=0)
json.dumps([float('nan'), float('inf')]), ''.join(json.JSONEncoder().iterencode([1]))
json.dumps(float('nan'), allow_nan=False)
json.dumps({(1,): 2})
json.dumps({1: 1, 'a': 2}, sort_keys=True)
json.dumps(loop)
json.dumps(b'a', cls=Sets)
caught(json.dumps, {'a': [1, {2}]}), sorted(caught(json.loads, '[1,\n 2 3]').items())
json.loads('{"a": 1, "a": 2}'), json.loads('[NaN, -0, -0.0, 1E2, 1e999]')
json.load(io.StringIO('1'))
json.loads('{"a": {}}', object_hook=len), json.loads('{"a": 1}', object_pairs_hook=tuple)
json.loads('[1, 2.5, NaN]', parse_int=str, parse_float=len, parse_constant=list, array_hook=tuple)
json.loads('"\t"', strict=False), json.loads(r'"\ud83d\udc0d\ud83d\u0041"')
[json.loads('"é"'.encode(name)) for name in ('utf-8', 'utf-8-sig', 'utf-16', 'utf-32-be')]
json.JSONDecoder().raw_decode('[1] more'), json.JSONDecoder().raw_decode('x 2', 2)
json.loads('')
json.loads('\ufeff1')
json.loads(None)
json.loads('01')
json.loads('[1,]')
json.loads('{"a": 1,}')
json.loads("{'a': 1}")
""", globals())
