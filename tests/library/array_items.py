"""array: each type code, and the same edits as on a list."""
import copy
import io
import random
from array import array, typecodes

from _numbers import cases, digest, sample


def after(statement, code="i", items=(1, 2, 3)):
    a = array(code, items)
    exec(statement, globals(), {"a": a, "io": io})
    return a


class Empties:
    def __init__(self, victim):
        self.victim = victim

    def __index__(self):
        self.victim.clear()
        return 0


cases(r"""
typecodes ;; array('i') ;; array('d', [1, 2.5]) ;; array('f', [0.1]) ;; array('w', 'aé😀')
array('x') ;; array('h', b'abcd') ;; array('h', b'abc') ;; array('i', 'ab') ;; array('i', [1.0])
array('d', ['a']) ;; array('i', 5) ;; ?array(5) ;; array('b', array('i', [1])) ;; array('w', [1])
array('w', ['ab']) ;; array('b', [128]) ;; array('B', [-1]) ;; array('B', [256])
array('h', [2 ** 15]) ;; array('i', [2 ** 31])
[(code, array(code).itemsize) for code in typecodes if code != 'u'] ;; array('Zd', [1j]).typecode
after('a.append(4); a.extend([5]); a.extend(a); a.insert(-1, 9); a.insert(99, 8)')
after('a.extend(array("b"))') ;; after('a.pop(); a.pop(0)') ;; after('a.pop(3)') ;; array('i').pop()
after('a.remove(2)') ;; after('a.remove(7)') ;; after('a.reverse()') ;; after('a.byteswap()', 'h')
after('a.clear()') ;; after('a += a; a *= 2') ;; after('a *= -1') ;; after('a += [1]')
after('a[3] = 1') ;; after('a[-1] = 7; del a[0]') ;; after('a[:] = [1]') ;; after('a[1:] = a')
after('a[::2] = a') ;; after('a.fromlist([4, 5])') ;; after('a.fromlist((4,))')
after('a.fromlist([4, None])') ;; after('a.fromfile(None, -1)')
?after('a.fromfile(None, 2 ** 62)') ;; after('a.fromfile(io.StringIO("abcd"), 1)')
after('').count(2), after('').count(2 ** 40) ;; ?array('i').pop('a') ;; ?array('i').extend()
?array('i').count() ;; ?array('i').index() ;; ?array('i').reverse(1) ;; ?array('i').byteswap(1)
after('a.frombytes(bytes(4))') ;; after('a.fromfile(io.BytesIO(b"abcd"), 1)')
after('a.fromfile(io.BytesIO(b"abcd"), 2)') ;; after('a.fromunicode("x")', 'w', 'ab').tounicode()
after('a.fromunicode("x")') ;; after('a.tounicode()')
after('f = io.BytesIO(); a.tofile(f); a.frombytes(f.getvalue())') ;; ?after('a[2] = Empties(a)')
after('v = memoryview(a); a.append(1)') ;; after('v = memoryview(a); del a[::2]')
after('memoryview(a)[0] = 9; a.pop()') ;; after('')[5] ;; after('')['a'] ;; after('')[::-1]
after('')[Index(1)] ;; after('').index(3), after('').count(2.0), 2 in after(''), 'a' in after('')
after('').index(1, 1) ;; after('') + after(''), 2 * after('') ;; after('') + [1]
after('') + array('b') ;; ?after('') * 2 ** 62
after('') == array('d', [1, 2, 3]), after('') < array('i', [1, 3]), after('') == [1, 2, 3]
array('d', [nan]) == array('d', [nan]) ;; hash(after('')) ;; list(reversed(after('')))
bytes(after(''))
after('').tolist(), after('').tobytes(), after('').buffer_info()[1], array[int]
copy.copy(after('')), copy.deepcopy([after('')]) ;; type('Row', (array,), {})('b', [1])
""", globals() | {"copy": copy, "typecodes": typecodes})


def fits(code, value):
    try:
        return array(code, [value])
    except OverflowError:
        return False


def edit(code, place):
    items = array(code, range(9))
    taken = items[place]
    items[place] = taken[::-1]
    changed = items.tolist()
    del items[place]
    return taken, changed, items


def some_slice():
    return slice(*random.choices([None, *range(-11, 11)], k=2), random.choice([1, 2, 3, -1, -2]))


digest("limits", fits, [(code, sign * 2 ** bits + step) for code in "bBhHiIlLqQ"
                        for bits in (0, 7, 8, 15, 16, 31, 32, 63, 64)
                        for step in (-1, 0) for sign in (1, -1)])
random.seed(7)
sample("slices", edit, lambda: random.choice("bhid"), some_slice)
