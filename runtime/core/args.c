/* args.c: keywords, conversions and error messages for the functions that use PARSE. */

#include <stdio.h>

#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/report/report.h"

typedef struct {
    char text[64];
} Name;

Object *args_keyword_name_peek(Args args, int index)
{
    return tuple_items(args.items[args.count + args.keyword_count])[index];
}

/* The Python name for a C function's name. */
static Name function_name(const char *function)
{
    Name name;
    const char *underscore = strchr(function, '_');
    const char *rest = underscore && underscore != function ? underscore + 1 : function;
    if (rest != function &&
        (!strcmp(rest, "create") || !strcmp(rest, "init") || !strcmp(rest, "call")))
        snprintf(name.text, sizeof name.text, "%.*s", (int)(underscore - function), function);
    else
        snprintf(name.text, sizeof name.text, "%s", rest);
    return name;
}

/* Three of the messages give a method's type, or a function's module, too. */
static Name qualified_name(const char *function)
{
    static const char *const owners[] = {"bytearray_", "deque_", "dict_", "float_", "int_",
                                         "list_",      "math_",  "set_",  "str_"};
    Name name = function_name(function), full = name;
    for (size_t index = 0; index < COUNT_OF(owners); index++) {
        size_t length = strlen(owners[index]);
        if (!strncmp(function, owners[index], length) && !strcmp(function + length, name.text)) {
            snprintf(full.text, sizeof full.text, "%s", function);
            full.text[length - 1] = '.';
        }
    }
    return full;
}

static int keyword_length(const Parameter *parameter)
{
    int length = (int)strlen(parameter->name);
    return length - (parameter->name[length - 1] == '_');
}

ALWAYS_INLINE bool is_named(const Parameter *parameter, Object *keyword)
{
    const char *name = parameter->name, *text = (const char *)AS_STR(keyword)->data;
    ssize_t same = 0;
    while (name[same] && name[same] == text[same])
        same++;
    return same == str_length(keyword) &&
           (name[same] ? name[same] == '_' && !name[same + 1] : name[same - 1] != '_') &&
           parameter->passing & BY_KEYWORD;
}

static int find_parameter(const Parameter *parameters, int count, Object *keyword)
{
    for (int index = 0; index < count && str_is_ascii(keyword); index++)
        if (is_named(&parameters[index], keyword))
            return index;
    return -1;
}

static int count_passed(const Parameter *parameters, int count, int passing)
{
    int total = 0;
    for (int index = 0; index < count; index++)
        total += (parameters[index].passing & passing) != 0;
    return total;
}

COLD static bool raise_wrong_count(int given, const Parameter *parameters, int count,
                                   const char *function)
{
    Name name = function_name(function);
    int least = count_passed(parameters, count, IS_REQUIRED),
        most = count_passed(parameters, count, BY_POSITION);
    int limit = given > most ? most : least;
    const char *plural = limit == 1 ? "" : "s";
    if (count == 0)
        return raise_error(&TypeError, "%s() takes no arguments (%d given)",
                           qualified_name(function).text, given);
    if (most == 0)
        return raise_error(&TypeError, "%s() takes no positional arguments", name.text);
    if (count == 1 && least == 1)
        return raise_error(&TypeError, "%s() takes exactly one argument (%d given)",
                           qualified_name(function).text, given);
    if (given > most && count_passed(parameters, most, BY_KEYWORD))
        return raise_error(&TypeError, "%s() takes at most %d argument%s (%d given)", name.text,
                           limit, plural, given);
    const char *bound = least == most ? "" : given > most ? "at most " : "at least ";
    return raise_error(&TypeError, "%s expected %s%d argument%s, got %d", name.text, bound, limit,
                       plural, given);
}

static bool raise_unknown_keyword(Object *keyword, const Parameter *parameters, int count,
                                  const char *function)
{
    OWNED Object *known = list_new();
    for (const Parameter *each = parameters; known && each < parameters + count; each++)
        if (each->passing & BY_KEYWORD &&
            !list_add_steal(known, str_from_utf8(each->name, keyword_length(each))))
            return false;
    Object *meant = suggestion_peek(keyword, known);
    return known &&
           raise_error(&TypeError,
                       meant ? "%s() got an unexpected keyword argument '%S'. Did you mean '%S'?"
                             : "%s() got an unexpected keyword argument '%S'",
                       function_name(function).text, keyword, meant);
}

/* Raises if keywords were given to a function that has none. */
COLD static bool refuse_keywords(Args args, const Parameter *parameters, int count,
                                 const char *function)
{
    return !args.keyword_count || count_passed(parameters, count, BY_KEYWORD) ||
           raise_error(&TypeError, "%s() takes no keyword arguments",
                       qualified_name(function).text);
}

bool arguments_bind(Args args, const Parameter *parameters, int count, const char *function,
                    Object **bound)
{
    /* The parameters that can be passed by position come first, and of them the required ones. */
    if (args.count > count || (args.count && !(parameters[args.count - 1].passing & BY_POSITION)))
        return refuse_keywords(args, parameters, count, function) &&
               raise_wrong_count(args.count, parameters, count, function);
    for (int index = 0; index < count; index++)
        bound[index] = index < args.count ? args.items[index] : NULL;

    for (int given = 0; given < args.keyword_count; given++) {
        Object *keyword = args_keyword_name_peek(args, given);
        int index = find_parameter(parameters, count, keyword);
        if (index < 0)
            return refuse_keywords(args, parameters, count, function) &&
                   raise_unknown_keyword(keyword, parameters, count, function);
        if (bound[index])
            return raise_error(&TypeError,
                               "argument for %s() given by name ('%S') and position (%d)",
                               function_name(function).text, keyword, index + 1);
        bound[index] = args_keyword_value_peek(args, given);
    }

    for (int index = args.count; index < count && parameters[index].passing & IS_REQUIRED;
         index++) {
        const Parameter *parameter = &parameters[index];
        if (bound[index])
            continue;
        if (!(parameter->passing & BY_KEYWORD))
            return raise_wrong_count(args.count, parameters, count, function);
        return raise_error(&TypeError, "%s() missing required argument '%.*s' (pos %d)",
                           function_name(function).text, keyword_length(parameter), parameter->name,
                           index + 1);
    }
    return true;
}

bool argument_has_wrong_type(Object *value, const char *expected, ArgumentPlace place)
{
    Name name = function_name(place.function);
    const char *actual = value == None ? "None" : value->type->name;
    if (!place.position)
        return raise_error(&TypeError, "%s() argument must be %s, not %s", name.text, expected,
                           actual);
    return raise_error(&TypeError, "%s() argument %d must be %s, not %s", name.text, place.position,
                       expected, actual);
}

bool argument_to_bool(Object *value, bool *target, ArgumentPlace place)
{
    Truth truth = object_is_true(value);
    *target = truth == YES;
    return truth != FAILED;
}

bool argument_to_size(Object *value, ssize_t *target, ArgumentPlace place)
{
    if (UNLIKELY(value->kind != KIND_INT))
        return object_to_size(value, target, &OverflowError);
    *target = int_value(value);
    return true;
}

bool argument_to_int(Object *value, int *target, ArgumentPlace place)
{
    ssize_t size;
    if (!object_to_size(value, &size, NULL))
        return false;
    *target = (int)size;
    return *target == size ||
           raise_error(&OverflowError, "Python int too large to convert to C int");
}

bool argument_to_double(Object *value, double *target, ArgumentPlace place)
{
    if (UNLIKELY(value->kind != KIND_FLOAT))
        return object_to_double(value, target);
    *target = float_value(value);
    return true;
}

bool argument_to_bound(Object *value, Bound *target, ArgumentPlace place)
{
    if (value == None)
        return true;
    if (!value->type->to_index)
        return raise_error(&TypeError,
                           "slice indices must be integers or None or have an __index__ method");
    return object_to_size(value, &target->value, NULL);
}

bool argument_to_view(Object *value, View *target, ArgumentPlace place)
{
    return object_view(value, target);
}

bool argument_to_text(Object *value, const char **target, ArgumentPlace place)
{
    if (!is_str(value))
        return argument_has_wrong_type(value, "str", place);
    size_t size;
    *target = str_utf8(value, &size);
    return *target &&
           (strlen(*target) == size || raise_error(&ValueError, "embedded null character"));
}
