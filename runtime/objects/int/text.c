/* text.c: ints to and from their digits.
 *
 * Seen from Python: decimal text is limited to sys.get_int_max_str_digits() digits, in both
 * directions. Bases that are powers of two have no limit. */
#include "runtime/core/protocol.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/float.h"
#include "runtime/objects/format.h"
#include "runtime/objects/int/big.h"
#include "runtime/objects/numeral.h"

int int_max_str_digits = 4300;

static const uint64_t TEN_TO_19 = 1e19; /* the largest power of ten in one limb */

#define DIGIT_LIMIT_MESSAGE(detail)                                      \
    "Exceeds the limit (%d digits) for integer string conversion" detail \
    "; use sys.set_int_max_str_digits() to increase the limit"

static bool is_over_limit(size_t digits, int base)
{
    return int_max_str_digits && digits > (size_t)int_max_str_digits && base & (base - 1);
}

static int base_of_letter(uint32_t letter)
{
    return letter == 'x' || letter == 'X' ? 16 : letter == 'o' ? 8 : letter == 'b' ? 2 : 0;
}

/* Takes a prefix such as 0x if it suits the base, and gives the base that then applies. */
static int take_base(Reader *reader, int base)
{
    Reader ahead = *reader;
    if (reader_take(&ahead, '0')) {
        int named = base_of_letter(reader_peek(&ahead));
        if (named && (base == named || base == 0)) {
            reader->at += 2;
            reader_take(reader, '_');
            return named;
        }
    }
    return base;
}

/* Up to here GMP converts a number without allocating, and its digits fit on the stack. */
enum { FEW_LIMBS = 24 };

static Object *parse_big(Reader digits, size_t count, int base, bool is_negative)
{
    size_t limbs = count * bit_length_of(base - 1) / LIMB_BITS + 2;
    uint8_t room[FEW_LIMBS * LIMB_BITS];
    OWNED Object *scratch =
        limbs > FEW_LIMBS && big_can_afford(limbs) ? bytes_allocate(count) : NULL;
    BigInt *big = scratch || limbs <= FEW_LIMBS ? big_allocate(limbs) : NULL;
    if (!big)
        return NULL;
    uint8_t *values = scratch ? AS_BYTES(scratch)->data : room, *next = values;
    for (; digits.at < digits.end; digits.at++)
        if (LIKELY(*digits.at != '_'))
            *next++ = digit_value(*digits.at);
    return big_finish_steal(big, mpn_set_str(big->limbs, values, count, base), is_negative);
}

/* NULL with no exception if the text is no int. */
static Object *parse(Reader reader, int base)
{
    bool is_negative = reader_take_sign(&reader);
    base = take_base(&reader, base);
    bool must_be_zero = base == 0 && reader_peek(&reader) == '0'; /* 010 might mean octal */
    base = base ? base : 10;

    Reader digits = reader;
    size_t count = 0;
    TwoLimbs value = 0;
    const size_t most = base <= 10 ? 38 : 24; /* this many digits are sure to fit two limbs */
    bool is_zero = true;
    for (int digit; (digit = reader_take_digit(&reader, base)) >= 0; count++) {
        if (count < most)
            value = value * (unsigned)base + (unsigned)digit;
        is_zero &= !digit;
    }
    if (!count || reader.at != reader.end || (must_be_zero && !is_zero))
        return NULL;
    if (is_over_limit(count, base))
        return raise_error(&ValueError, DIGIT_LIMIT_MESSAGE(": value has %zu digits"),
                           int_max_str_digits, count);
    return count > most ? parse_big(digits, count, base, is_negative)
                        : int_from_two_limbs(value, is_negative);
}

static Object *raise_invalid_steal(Object *source, int base)
{
    enum { LONGEST_QUOTE = 200 };
    OWNED Object *text = source;
    OWNED Object *quote = text ? object_repr(text) : NULL;
    if (quote && str_length(quote) > LONGEST_QUOTE)
        replace_steal(&quote, str_substring(quote, 0, LONGEST_QUOTE));
    return quote
               ? raise_error(&ValueError, "invalid literal for int() with base %d: %S", base, quote)
               : NULL;
}

Object *int_parse(const char *text, size_t length, int base)
{
    Reader reader = {text, text + length};
    reader_trim(&reader);
    Object *integer = parse(reader, base);
    return integer || error_pending() ? integer
                                      : raise_invalid_steal(str_from_utf8(text, length), base);
}

Object *int_from_text(Object *text, int base)
{
    Reader reader;
    OWNED Object *keeper = reader_open(&reader, text);
    Object *integer = keeper ? parse(reader, base) : NULL;
    if (integer || error_pending())
        return integer;
    return raise_invalid_steal(is_str(text) ? incref(text) : bytes_from_object(text), base);
}

char *write_decimal_backwards(char *end, uint64_t value)
{
    /* Two digits at a time, because each division has to wait for the one before. */
    for (; value >= 100; value /= 100) {
        unsigned pair = value % 100;
        *--end = '0' + pair % 10;
        *--end = '0' + pair / 10;
    }
    *--end = '0' + (unsigned)value % 10;
    if (value >= 10)
        *--end = '0' + (unsigned)value / 10;
    return end;
}

static char *write_digits_backwards(char *end, uint64_t value, int base, bool is_upper)
{
    if (base == 10)
        return write_decimal_backwards(end, value);
    const char *digits = is_upper ? "0123456789ABCDEF" : "0123456789abcdef";
    do
        *--end = digits[value & (base - 1)];
    while (value >>= __builtin_ctz(base));
    return end;
}

/* In decimal, 19 digits at a time. So few are within any limit that a program can set. */
static char *write_limbs_backwards(char *end, Limbs number)
{
    mp_limb_t rest[FEW_LIMBS];
    const mp_limb_t *limbs = number.limbs;
    for (int count = number.count; count > 1; count -= !rest[count - 1], limbs = rest, end -= 19) {
        memset(end - 19, '0', 19);
        write_decimal_backwards(end, mpn_divrem_1(rest, 0, limbs, count, TEN_TO_19));
    }
    return write_decimal_backwards(end, limbs[0]);
}

static bool add_digits(Builder *builder, Object *integer, int base, const FormatSpec *spec)
{
    Limbs number = LIMBS(integer);
    bool is_upper = spec->type == 'X';
    char prefix[] = {'0', (char)spec->type, 0}, room[FEW_LIMBS * LIMB_BITS + 3];
    Numeral numeral = {.is_negative = number.is_negative,
                       .prefix = spec->alternate && base != 10 ? prefix : NULL};
    OWNED Object *scratch = NULL;
    if (number.count <= 1) {
        numeral.text = write_digits_backwards(room + sizeof room, number.limbs[0], base, is_upper);
        numeral.length = room + sizeof room - numeral.text;
    } else if (number.count <= FEW_LIMBS && base == 10) {
        numeral.text = write_limbs_backwards(room + sizeof room, number);
        numeral.length = room + sizeof room - numeral.text;
    } else {
        mpz_srcptr magnitude = limbs_as_mpz(limbs_absolute(number), &(__mpz_struct){0});
        numeral.length = mpz_sizeinbase(magnitude, base) - 1; /* right, or one too few */
        if (!is_over_limit(numeral.length, base)) {
            if (number.count > FEW_LIMBS &&
                (!(scratch = bytes_allocate(numeral.length + 3)) || !big_can_afford(number.count)))
                return false;
            numeral.text = mpz_get_str(scratch ? (char *)AS_BYTES(scratch)->data : room,
                                       is_upper ? -base : base, magnitude);
            numeral.length += numeral.text[numeral.length] != 0;
        }
        if (is_over_limit(numeral.length, base))
            return raise_error(&ValueError, DIGIT_LIMIT_MESSAGE(""), int_max_str_digits);
    }
    numeral.digit_count = numeral.length;
    builder_add_numeral(builder, &numeral, spec);
    return true;
}

static bool add_character(Builder *builder, Object *integer, const FormatSpec *spec)
{
    if (spec->sign || spec->alternate)
        return raise_error(&ValueError, "%s not allowed with integer format specifier 'c'",
                           spec->sign ? "Sign" : "Alternate form (#)");
    if (int_is_big(integer) || (uint64_t)int_value(integer) > 0x10FFFF)
        return raise_error(&OverflowError, "%%c arg not in range(0x110000)");
    ssize_t start = builder->length;
    builder_add_character(builder, (uint32_t)int_value(integer));
    builder_pad(builder, start, spec, '>');
    return true;
}

bool int_format(Builder *builder, Object *integer, const FormatSpec *spec)
{
    bool is_decimal = !spec->type || spec->type == 'd' || spec->type == 'n';
    int base = is_decimal ? 10 : base_of_letter(spec->type);
    if (!base && spec->type != 'c') {
        if (spec->type > 'z' || !strchr("eEfFgG%", (int)spec->type))
            return format_unknown_type(spec, integer);
        OWNED Object *number = float_from_object(integer);
        return number && float_format(builder, number, spec);
    }
    if (spec->precision >= 0 || spec->no_negative_zero)
        return raise_error(&ValueError, "%s not allowed in integer format specifier",
                           spec->precision >= 0 ? "Precision" : "Negative zero coercion (z)");
    return base ? add_digits(builder, integer, base, spec) : add_character(builder, integer, spec);
}

Object *int_with_prefix(Object *integer, char letter)
{
    if (int_is_big(integer)) {
        FormatSpec spec = DEFAULT_FORMAT_SPEC;
        spec.type = letter;
        spec.alternate = true;
        BUILDER(text);
        return int_format(&text, integer, &spec) ? builder_finish(&text) : NULL;
    }
    char room[LIMB_BITS + 3], *end = room + sizeof room;
    int64_t value = int_value(integer);
    char *start = write_digits_backwards(end, magnitude_of(value), base_of_letter(letter), false);
    memcpy(start - 3, (char[]){'-', '0', letter}, 3);
    start -= value < 0 ? 3 : 2;
    return str_from_digits(start, end - start);
}

Object *int_repr(Object *self)
{
    if (int_is_big(self)) {
        BUILDER(text);
        return int_format(&text, self, &DEFAULT_FORMAT_SPEC) ? builder_finish(&text) : NULL;
    }
    char room[24], *end = room + sizeof room;
    char *start = write_decimal_backwards(end, magnitude_of(int_value(self)));
    if (int_value(self) < 0)
        *--start = '-';
    return str_from_digits(start, end - start);
}
