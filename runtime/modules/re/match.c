/* match.c: re.Match, which keeps the spans of its groups and cuts out their text on request. */
#include "runtime/modules/re/re.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/record.h"

typedef struct {
    Object object;
    Object *pattern, *subject;
    ssize_t pos, endpos;
    int marked_group;
    GroupSpan spans[];
} Match;

#define AS_MATCH(pointer) ((Match *)(pointer))

Object *match_new(const Search *search)
{
    int count = search->pattern->group_count + 1;
    Object *object = heap_allocate(type_ready(&match_type), KIND_OTHER,
                                   sizeof(Match) + count * sizeof(GroupSpan), true);
    if (!object)
        return NULL;
    Match *match = AS_MATCH(object);
    match->pattern = incref(AS_OBJECT(search->pattern));
    match->subject = incref(search->subject);
    match->pos = search->pos;
    match->endpos = search->endpos;
    match->marked_group = search->marked_group;
    for (int group = 0; group < count; group++)
        match->spans[group] = search->spans[group];
    return object;
}

static Pattern *pattern_of(Object *self)
{
    return AS_PATTERN(AS_MATCH(self)->pattern);
}

/* The number for a number or a name, or -1. NULL means the whole match. */
static ssize_t group_number(Object *self, Object *key)
{
    ssize_t number = -1;
    if (!key)
        return 0;
    if (LIKELY(key->kind == KIND_INT)) {
        number = int_value(key);
    } else if (key->type->to_index) {
        if (!object_to_size(key, &number, NULL))
            return -1;
    } else if (dict_length(pattern_of(self)->group_numbers)) {
        Object *found = dict_peek(pattern_of(self)->group_numbers, key);
        number = found ? int_value(found) : -1;
    }
    if (LIKELY(number >= 0 && number <= pattern_of(self)->group_count))
        return number;
    if (!error_pending())
        raise_error(&IndexError, "no such group");
    return -1;
}

static Object *group_text(Object *self, ssize_t number, Object *otherwise)
{
    Text text;
    if (!subject_view(AS_MATCH(self)->subject, &text))
        return NULL;
    return span_text(AS_MATCH(self)->subject, &text,
                     span_within(AS_MATCH(self)->spans[number], &text), otherwise);
}

static Object *match_get_item(Object *self, Object *key)
{
    ssize_t number = group_number(self, key);
    return number < 0 ? NULL : group_text(self, number, None);
}

static Object *match_group(Object *self, Args args)
{
    if (!REFUSE_KEYWORDS(args))
        return NULL;
    if (args.count <= 1)
        return match_get_item(self, args.count ? args.items[0] : NULL);
    OWNED Object *texts = tuple_new(args.count);
    for (int i = 0; texts && i < args.count; i++)
        if (!(tuple_items(texts)[i] = match_get_item(self, args.items[i])))
            return NULL;
    return GIVE(texts);
}

static Object *match_groups(Object *self, Args args)
{
    Object *default_ = None;
    if (!PARSE(args, NAMED_OPTIONAL(default_)))
        return NULL;
    OWNED Object *texts = tuple_new(pattern_of(self)->group_count);
    for (ssize_t i = 0; texts && i < tuple_length(texts); i++)
        if (!(tuple_items(texts)[i] = group_text(self, i + 1, default_)))
            return NULL;
    return GIVE(texts);
}

static Object *match_groupdict(Object *self, Args args)
{
    Object *default_ = None, *name, *number, *numbers = pattern_of(self)->group_numbers;
    if (!PARSE(args, NAMED_OPTIONAL(default_)))
        return NULL;
    OWNED Object *texts = dict_new();
    if (!texts || !dict_reserve(texts, dict_length(numbers)))
        return NULL;
    for (ssize_t position = 0; dict_next(numbers, &position, &name, &number);)
        if (!dict_set_steal(texts, name, group_text(self, int_value(number), default_)))
            return NULL;
    return GIVE(texts);
}

static const GroupSpan *chosen_span(Object *self, Args args, const char *method)
{
    Object *group = NULL;
    ssize_t number = PARSE_AS(method, args, OPTIONAL(group)) ? group_number(self, group) : -1;
    return number < 0 ? NULL : &AS_MATCH(self)->spans[number];
}

static Object *span_tuple(const GroupSpan *span)
{
    return span ? TUPLE_STEAL(int_new(span->start), int_new(span->end)) : NULL;
}

static Object *match_start(Object *self, Args args)
{
    const GroupSpan *span = chosen_span(self, args, "start");
    return span ? int_new(span->start) : NULL;
}

static Object *match_end(Object *self, Args args)
{
    const GroupSpan *span = chosen_span(self, args, "end");
    return span ? int_new(span->end) : NULL;
}

static Object *match_span(Object *self, Args args)
{
    return span_tuple(chosen_span(self, args, "span"));
}

static Object *match_expand(Object *self, Args args)
{
    Object *template = NULL;
    OWNED Object *pieces =
        PARSE(args, NAMED(template)) ? template_parse(pattern_of(self), template) : NULL;
    Text text;
    if (!pieces || !subject_view(AS_MATCH(self)->subject, &text))
        return NULL;
    if (is_str(template) != (text.family == FAMILY_STR))
        return raise_wrong_replacement(&text, template, 0);
    BUILDER(result);
    builder_add_template(&result, pieces, &text, AS_MATCH(self)->spans);
    return builder_finish_as(&result, text.family, ROUTE_CACHED);
}

/* The group that closed last, or 0. Unless it had to be marked, that is the one that ends last. */
static int last_group(Object *self)
{
    Pattern *pattern = pattern_of(self);
    if (pattern->marks_groups)
        return AS_MATCH(self)->marked_group;
    const GroupSpan *spans = AS_MATCH(self)->spans;
    Object **closings = list_items(pattern->closing_places);
    int last = 0;
    for (int group = 1; group <= pattern->group_count; group++)
        if (spans[group].end >= 0 &&
            (!last || spans[group].end > spans[last].end ||
             (spans[group].end == spans[last].end &&
              int_value(closings[group - 1]) > int_value(closings[last - 1]))))
            last = group;
    return last;
}

static Object *get_lastindex(Object *self)
{
    int last = last_group(self);
    return last ? int_new(last) : incref(None);
}

static Object *get_lastgroup(Object *self)
{
    int last = last_group(self);
    Object *name, *number;
    for (ssize_t at = 0; dict_next(pattern_of(self)->group_numbers, &at, &name, &number);)
        if (int_value(number) == last)
            return incref(name);
    return incref(None);
}

static Object *get_regs(Object *self)
{
    OWNED Object *spans = tuple_new(pattern_of(self)->group_count + 1);
    for (ssize_t i = 0; spans && i < tuple_length(spans); i++)
        if (!(tuple_items(spans)[i] = span_tuple(&AS_MATCH(self)->spans[i])))
            return NULL;
    return GIVE(spans);
}

static Object *get_pos(Object *self)
{
    return int_new(AS_MATCH(self)->pos);
}

static Object *get_endpos(Object *self)
{
    return int_new(AS_MATCH(self)->endpos);
}

static Object *match_repr(Object *self)
{
    OWNED Object *text = group_text(self, 0, None);
    OWNED Object *shown = text ? repr_cut_short(text, 50) : NULL;
    GroupSpan span = AS_MATCH(self)->spans[0];
    return shown ? str_format("<re.Match object; span=(%zd, %zd), match=%S>", span.start, span.end,
                              shown)
                 : NULL;
}

static const Method match_methods[] = {
    METHOD(match, end, "The index after a group, or -1."),
    METHOD(match, expand, "Fill in a template, as sub() does."),
    METHOD(match, group, "The text of a group, or a tuple for several."),
    METHOD(match, groupdict, "The text of each named group, by name."),
    METHOD(match, groups, "The text of each group."),
    METHOD(match, span, "The start and the end of a group."),
    METHOD(match, start, "The index of a group, or -1."),
    UNCHANGING_METHODS,
    {0},
};

static const Attribute match_attributes[] = {
    FIELD("re", Match, pattern),
    FIELD("string", Match, subject),
    {"pos", .get = get_pos},
    {"endpos", .get = get_endpos},
    {"lastindex", .get = get_lastindex},
    {"lastgroup", .get = get_lastgroup},
    {"regs", .get = get_regs},
    {0},
};

Type match_type = {
    BUILTIN_TYPE("re.Match", Match), REFERENCES(Match, pattern, subject),
    .flags = TYPE_VARIABLE_SIZE,     .doc = "Where a pattern matched, and what its groups hold.",
    .create = record_refuse,         .repr = match_repr,
    .get_item = match_get_item,      .methods = match_methods,
    .attributes = match_attributes,
};
