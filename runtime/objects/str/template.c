/* template.c: str.format and str.format_map.
 *
 *     field: "{" [name or number] ("." attribute | "[" key "]")* ["!" conversion] [":" spec] "}"
 *
 * A spec may hold fields of its own, one level deep.
 *
 * Seen from Python: '{}'.format(s) is s. */
#include "runtime/objects/format.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/text/methods.h"
#include "runtime/objects/text/scanner.h"
#include "runtime/objects/tuple.h"

typedef struct {
    Object *template;
    Args args;
    Object *mapping; /* format_map()'s, or NULL */
    enum { NUMBERING_UNKNOWN, NUMBERING_AUTOMATIC, NUMBERING_MANUAL } numbering;
    ssize_t next_number;
    Object *sole_value; /* owned; the str that is the whole result, if one is */
} Filling;

/* The parts of one field, as indexes into the template. */
typedef struct {
    ssize_t name, name_end, spec, spec_end;
    uint32_t conversion;
    bool spec_has_fields;
} Field;

static Scanner scanner_of(Object *template, ssize_t start, ssize_t end)
{
    return (Scanner){AS_STR(template)->data, str_width(template), start, end};
}

/* From just after the opening brace to just after the closing one. */
ALWAYS_INLINE bool scan_field(Scanner *scanner, Field *field)
{
    *field = (Field){.name = scanner->at};
    uint32_t character;
    while ((character = scanner_next(scanner)) != '}' && character != ':' && character != '!') {
        if (character == '{')
            return raise_error(&ValueError, "unexpected '{' in field name");
        if (character == END_OF_TEXT)
            return raise_error(&ValueError, "expected '}' before end of string");
        if (character == '[')
            while (scanner->at < scanner->end && scanner_peek(scanner) != ']')
                scanner->at++;
    }
    field->name_end = scanner->at - 1;
    if (character == '!') {
        if ((field->conversion = scanner_next(scanner)) == END_OF_TEXT)
            return raise_error(&ValueError, "end of string while looking for conversion specifier");
        character = scanner_next(scanner);
        if (character != '}' && character != ':' && character != END_OF_TEXT)
            return raise_error(&ValueError, "expected ':' after conversion specifier");
    }
    if (character == '}')
        return true;
    field->spec = scanner->at;
    for (ssize_t depth = 1; depth;) {
        if ((character = scanner_next(scanner)) == END_OF_TEXT)
            return raise_error(&ValueError, "unmatched '{' in format spec");
        depth += (character == '{') - (character == '}');
        field->spec_has_fields |= character == '{';
    }
    field->spec_end = scanner->at - 1;
    return true;
}

/* Reads literal text up to `*literal_end`, and says whether a field follows, which it reads too. */
ALWAYS_INLINE Truth scan_piece(Scanner *scanner, ssize_t *literal_end, Field *field)
{
    uint32_t brace;
    while ((brace = scanner_peek(scanner)) != '{' && brace != '}' && brace != END_OF_TEXT)
        scanner->at++;
    *literal_end = scanner->at;
    if (scanner_next(scanner) == END_OF_TEXT)
        return NO;
    if (scanner_accept(scanner, brace)) {
        ++*literal_end;
        return NO;
    }
    if (brace == '{' && scanner->at < scanner->end)
        return scan_field(scanner, field) ? YES : FAILED;
    raise_error(&ValueError, "Single '%c' encountered in format string", brace);
    return FAILED;
}

/* Moves to the next `.`, `[` or the end. */
static void skip_word(Scanner *name)
{
    while (name->at < name->end && scanner_peek(name) != '.' && scanner_peek(name) != '[')
        name->at++;
}

/* The number that template[start:end] spells, or -1. */
static bool read_number(Object *template, ssize_t start, ssize_t end, ssize_t *number)
{
    Scanner digits = scanner_of(template, start, end);
    *number = -1;
    if (!scanner_read_count(&digits, number))
        return raise_error(&ValueError, "Too many decimal digits in format string");
    if (digits.at < end)
        *number = -1;
    return true;
}

static Object *look_up_keyword(Filling *filling, ssize_t start, ssize_t end)
{
    Text template = text_of_str(filling->template);
    for (int i = 0; i < filling->args.keyword_count; i++) {
        Text keyword = text_of_str(args_keyword_name_peek(filling->args, i));
        if (keyword.length == end - start && text_matches_at(&template, &keyword, start))
            return incref(args_keyword_value_peek(filling->args, i));
    }
    OWNED Object *key = str_substring(filling->template, start, end);
    if (!key)
        return NULL;
    return filling->mapping ? object_get_item(filling->mapping, key)
                            : raise_with_value(&KeyError, key);
}

static Object *look_up_argument(Filling *filling, ssize_t start, ssize_t end)
{
    bool is_automatic = start == end;
    ssize_t number = filling->next_number;
    if (is_automatic)
        filling->next_number++;
    else if (!read_number(filling->template, start, end, &number))
        return NULL;
    if (number < 0)
        return look_up_keyword(filling, start, end);
    if (filling->numbering == (is_automatic ? NUMBERING_MANUAL : NUMBERING_AUTOMATIC)) {
        const char *const ways[] = {"manual field specification", "automatic field numbering"};
        return raise_error(&ValueError, "cannot switch from %s to %s", ways[!is_automatic],
                           ways[is_automatic]);
    }
    filling->numbering = is_automatic ? NUMBERING_AUTOMATIC : NUMBERING_MANUAL;
    if (filling->mapping)
        return raise_error(&ValueError, "Format string contains positional fields");
    if (number >= filling->args.count)
        return raise_error(&IndexError,
                           "Replacement index %zd out of range for positional args tuple", number);
    return incref(filling->args.items[number]);
}

/* Follows one `.attribute` or `[key]`. */
static Object *look_inside(Object *template, Scanner *name, Object *value)
{
    uint32_t opener = scanner_next(name);
    ssize_t start = name->at, number = -1;
    if (opener == '.')
        skip_word(name);
    else if (opener != '[')
        return raise_error(&ValueError, "Only '.' or '[' may follow ']' in format field specifier");
    while (opener == '[' && name->at < name->end && scanner_peek(name) != ']')
        name->at++;
    ssize_t end = name->at;
    if (start == end)
        return raise_error(&ValueError, "Empty attribute in format string");
    if (opener == '[' && !read_number(template, start, end, &number))
        return NULL;
    OWNED Object *key = number < 0 ? str_substring(template, start, end) : int_new(number);
    if (!key)
        return NULL;
    if (opener == '[') {
        name->at++;
        return object_get_item(value, key);
    }
    OWNED Object *attribute = intern(key);
    return attribute ? object_get_attribute(value, attribute) : NULL;
}

static Object *field_value(Filling *filling, const Field *field)
{
    Scanner name = scanner_of(filling->template, field->name, field->name_end);
    skip_word(&name);
    OWNED Object *value = look_up_argument(filling, field->name, name.at);
    while (value && name.at < name.end)
        replace_steal(&value, look_inside(filling->template, &name, value));
    if (!value || !field->conversion)
        return GIVE(value);
    switch (field->conversion) {
    case 's':
        return object_str(value);
    case 'r':
        return object_repr(value);
    case 'a':
        return object_ascii(value);
    default:
        return raise_error(&ValueError,
                           field->conversion > ' ' && field->conversion < LAST_ASCII
                               ? "Unknown conversion specifier %c"
                               : "Unknown conversion specifier \\x%x",
                           field->conversion);
    }
}

static bool fill(Builder *result, Filling *filling, ssize_t start, ssize_t end, bool is_nested);

static bool add_field(Builder *result, Filling *filling, const Field *field, bool is_whole,
                      bool is_nested)
{
    OWNED Object *value = field_value(filling, field);
    if (!value)
        return false;
    if (is_whole && value->kind == KIND_STR && field->spec == field->spec_end) {
        filling->sole_value = GIVE(value);
        return true;
    }
    if (!field->spec_has_fields)
        return builder_add_formatted_by_slice(result, value, filling->template, field->spec,
                                              field->spec_end);
    if (is_nested)
        return raise_error(&ValueError, "Max string recursion exceeded");
    BUILDER(filled_spec);
    if (!fill(&filled_spec, filling, field->spec, field->spec_end, true))
        return false;
    OWNED Object *spec = builder_finish(&filled_spec);
    return spec && builder_add_formatted(result, value, spec);
}

ALWAYS_INLINE bool fill_at_width(int width, Builder *result, Filling *filling, ssize_t start,
                                 ssize_t end, bool is_nested)
{
    const Text template = text_of_str(filling->template);
    Scanner scanner = {template.data, width, start, end};
    while (scanner.at < end && !result->failed) {
        ssize_t literal = scanner.at, literal_end;
        Field field = {0};
        Truth has_field = scan_piece(&scanner, &literal_end, &field);
        if (has_field == FAILED)
            return false;
        builder_add_part(result, &template, literal, literal_end);
        bool is_whole = field.name == 1 && scanner.at == template.length;
        if (has_field &&
            (result->failed || !add_field(result, filling, &field, is_whole, is_nested)))
            return false;
    }
    return !result->failed;
}

static bool fill(Builder *result, Filling *filling, ssize_t start, ssize_t end, bool is_nested)
{
    return BY_WIDTH(str_width(filling->template), fill_at_width, result, filling, start, end,
                    is_nested);
}

static Object *fill_template(Object *template, Args args, Object *mapping)
{
    Filling filling = {.template = template, .args = args, .mapping = mapping};
    BUILDER(result);
    if (!fill(&result, &filling, 0, str_length(template), false))
        return NULL;
    return filling.sole_value ? filling.sole_value : builder_finish(&result);
}

Object *template_format(Object *self, Args args)
{
    return fill_template(self, args, NULL);
}

Object *template_format_map(Object *self, Args args)
{
    Object *mapping = NULL;
    return PARSE(args, REQUIRED(mapping)) ? fill_template(self, NO_ARGS, mapping) : NULL;
}

Object *template_pieces(Object *module, Args args)
{
    Str *text = NULL;
    if (!PARSE(args, REQUIRED(text)))
        return NULL;
    Object *template = AS_OBJECT(text);
    OWNED Object *pieces = list_new();
    for (Scanner scanner = scanner_of(template, 0, text->length);
         pieces && scanner.at < scanner.end;) {
        ssize_t literal = scanner.at, literal_end;
        Field field = {0};
        Truth has_field = scan_piece(&scanner, &literal_end, &field);
        if (has_field == FAILED)
            return NULL;
        Object *piece = TUPLE_STEAL(
            str_substring(template, literal, literal_end),
            has_field ? str_substring(template, field.name, field.name_end) : incref(None),
            has_field ? str_substring(template, field.spec, field.spec_end) : incref(None),
            field.conversion ? str_from_character(field.conversion) : incref(None));
        if (!list_add_steal(pieces, piece))
            return NULL;
    }
    return GIVE(pieces);
}
