/* arguments.c: matches a call's arguments to a Python function's parameters.
 *
 * A call that gives exactly the positional parameters never comes here. */
#include "runtime/core/args.h"
#include "runtime/core/error.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/sequence.h"
#include "runtime/report/report.h"
#include "vm/frames/frame.h"

static Object *name_of(Frame *frame)
{
    return AS_FUNCTION(frame->function)->qualified_name;
}

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

static int count_defaults(Frame *frame)
{
    Object *defaults = AS_FUNCTION(frame->function)->defaults;
    return defaults ? (int)tuple_length(defaults) : 0;
}

static int count_unbound(Frame *frame, int start, int end)
{
    int count = 0;
    for (int index = start; index < end; index++)
        count += !frame->locals[index];
    return count;
}

COLD static bool raise_too_many(Frame *frame, int given)
{
    const Code *code = frame->program->code;
    int most = code->positional_count, defaults = count_defaults(frame);
    int keywords =
        code->keyword_only_count - count_unbound(frame, most, most + code->keyword_only_count);
    BUILDER(text);
    if (defaults)
        builder_add_format(&text, "from %d to %d positional arguments", most - defaults, most);
    else
        builder_add_format(&text, "%d positional argument%s", most, plural(most));
    builder_add_format(&text, " but %d", given);
    if (keywords)
        builder_add_format(&text, " positional argument%s (and %d keyword-only argument%s)",
                           plural(given), keywords, plural(keywords));
    OWNED Object *counts = builder_finish(&text);
    return counts && raise_error(&TypeError, "%S() takes %S %s given", name_of(frame), counts,
                                 given == 1 && !keywords ? "was" : "were");
}

COLD static bool raise_missing(Frame *frame, int start, int end, const char *sort)
{
    int count = count_unbound(frame, start, end), listed = 0;
    BUILDER(text);
    for (int index = start; index < end; index++) {
        if (frame->locals[index])
            continue;
        const char *joint = ++listed == 1    ? ""
                            : listed < count ? ", "
                            : count == 2     ? " and "
                                             : ", and ";
        builder_add_format(&text, "%s%R", joint,
                           tuple_items(frame->program->code->local_names)[index]);
    }
    OWNED Object *names = builder_finish(&text);
    return names && raise_error(&TypeError, "%S() missing %d required %s argument%s: %S",
                                name_of(frame), count, sort, plural(count), names);
}

COLD static int find_equal_parameter(const Code *code, int start, int end, Object *keyword)
{
    for (int index = start; index < end; index++)
        if (str_equals(tuple_items(code->local_names)[index], keyword))
            return index;
    return -1;
}

/* Only keywords that came through ** can be equal to a name without being it. */
ALWAYS_INLINE int find_parameter(const Code *code, int start, int end, Object *keyword)
{
    for (int index = start; index < end; index++)
        if (tuple_items(code->local_names)[index] == keyword)
            return index;
    return start < end ? find_equal_parameter(code, start, end, keyword) : -1;
}

COLD static bool raise_unexpected(Frame *frame, Args args, Object *unexpected)
{
    const Code *code = frame->program->code;
    BUILDER(text);
    for (int given = 0; given < args.keyword_count; given++) {
        Object *keyword = args_keyword_name_peek(args, given);
        if (find_parameter(code, 0, code->positional_only_count, keyword) >= 0)
            builder_add_format(&text, "%s%S", text.length ? ", " : "", keyword);
    }
    OWNED Object *names = builder_finish(&text);
    if (!names)
        return false;
    if (str_length(names))
        return raise_error(
            &TypeError, "%S() got some positional-only arguments passed as keyword arguments: '%S'",
            name_of(frame), names);
    OWNED Object *known = list_from_array(
        tuple_items(code->local_names) + code->positional_only_count,
        code->positional_count + code->keyword_only_count - code->positional_only_count);
    Object *meant = suggestion_peek(unexpected, known);
    return known &&
           raise_error(&TypeError,
                       meant ? "%S() got an unexpected keyword argument '%S'. Did you mean '%S'?"
                             : "%S() got an unexpected keyword argument '%S'",
                       name_of(frame), unexpected, meant);
}

/* `extra` is the ** dict, or NULL. */
static bool bind_keywords(Frame *frame, Args args, Object *extra)
{
    const Code *code = frame->program->code;
    Object **keywords = tuple_items(args.items[args.count + args.keyword_count]);
    int end = code->positional_count + code->keyword_only_count;
    for (int given = 0; given < args.keyword_count; given++) {
        Object *keyword = keywords[given], *value = args_keyword_value_peek(args, given);
        int index = find_parameter(code, code->positional_only_count, end, keyword);
        if (index >= 0 && frame->locals[index])
            return raise_error(&TypeError, "%S() got multiple values for argument '%S'",
                               name_of(frame), keyword);
        if (index >= 0)
            frame->locals[index] = incref(value);
        else if (!(extra ? dict_set(extra, keyword, value)
                         : raise_unexpected(frame, args, keyword)))
            return false;
    }
    return true;
}

/* The defaults are in the order of the parameters, and those that have none mostly come first. */
static Object *keyword_default_peek(Function *function, uint32_t from_end, Object *name)
{
    Dict *defaults = AS_DICT(function->keyword_defaults);
    if (defaults && from_end <= defaults->end &&
        defaults->entries[defaults->end - from_end].key == name)
        return defaults->entries[defaults->end - from_end].value;
    return defaults ? dict_peek_name(AS_OBJECT(defaults), name) : NULL;
}

static bool bind_defaults(Frame *frame, int given)
{
    const Code *code = frame->program->code;
    Function *function = AS_FUNCTION(frame->function);
    int positional = code->positional_count, required = positional - count_defaults(frame);
    for (int index = given; index < positional; index++) {
        if (frame->locals[index])
            continue;
        if (index < required)
            return raise_missing(frame, index, required, "positional");
        frame->locals[index] = incref(tuple_items(function->defaults)[index - required]);
    }
    int end = positional + code->keyword_only_count;
    bool is_complete = true;
    for (int index = positional; index < end; index++) {
        if (!frame->locals[index])
            frame->locals[index] = incref_optional(
                keyword_default_peek(function, end - index, tuple_items(code->local_names)[index]));
        is_complete &= frame->locals[index] != NULL;
    }
    return is_complete || raise_missing(frame, positional, end, "keyword-only");
}

static Object *positional_peek(Object *first, Args args, int index)
{
    return !first ? args.items[index] : index ? args.items[index - 1] : first;
}

bool frame_bind(Frame *frame, Object *first, Args args)
{
    const Code *code = frame->program->code;
    int given = args.count + (first != NULL);
    int named = given < code->positional_count ? given : code->positional_count;
    for (int index = 0; index < named; index++)
        frame->locals[index] = incref(positional_peek(first, args, index));

    Object **starred = &frame->locals[code->positional_count + code->keyword_only_count],
           *extra = NULL;
    if (code->flags & CODE_STAR_ARGUMENTS) {
        Object *rest = *starred++ = tuple_allocate(given - named);
        if (!rest)
            return false;
        for (int index = named; index < given; index++)
            tuple_items(rest)[index - named] = incref(positional_peek(first, args, index));
    }
    if (code->flags & CODE_STAR_KEYWORDS && !(extra = *starred = dict_new()))
        return false;
    if (args.keyword_count && !bind_keywords(frame, args, extra))
        return false;
    if (given > named && !(code->flags & CODE_STAR_ARGUMENTS))
        return raise_too_many(frame, given);
    return bind_defaults(frame, named);
}
