/* pattern.c: re.Pattern, and the scanner behind its finditer(). */
#include "runtime/modules/re/syntax.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/record.h"

Object *pattern_new(Object *source, int flags)
{
    OWNED Object *pattern = object_new(&pattern_type);
    if (!pattern)
        return NULL;
    AS_PATTERN(pattern)->source = incref(source);
    AS_PATTERN(pattern)->flags = flags;
    BUILDER(draft);
    return pattern_translate(AS_PATTERN(pattern), ALPHABET_ASCII, &draft) ? GIVE(pattern) : NULL;
}

Object *pattern_find_one(Search *search, Anchor anchor)
{
    Truth found = search_step(search, anchor);
    return found == YES ? match_new(search) : none_if(found == NO);
}

ALWAYS_INLINE Object *group_text(const Search *search, int group, Object *otherwise)
{
    return span_text(search->subject, &search->text, search->spans[group], otherwise);
}

static Object *all_groups(const Search *search, Object *otherwise)
{
    OWNED Object *texts = tuple_new(search->pattern->group_count);
    for (int i = 0; texts && i < tuple_length(texts); i++)
        if (!(tuple_items(texts)[i] = group_text(search, i + 1, otherwise)))
            return NULL;
    return GIVE(texts);
}

Object *pattern_find_all(Search *search)
{
    int groups = search->pattern->group_count;
    Object *empty = search->text.family == FAMILY_STR ? EMPTY_STR : cached_bytes_peek(NULL, 0);
    OWNED Object *texts = list_new();
    for (Truth found; texts && (found = search_step(search, ANCHOR_NONE));)
        if (found == FAILED ||
            !list_add_steal(texts, groups > 1 ? all_groups(search, empty)
                                              : group_text(search, groups, empty)))
            return NULL;
    return GIVE(texts);
}

Object *pattern_split_subject(Search *search, ssize_t limit)
{
    OWNED Object *parts = list_new();
    if (!parts)
        return NULL;
    const Text *text = &search->text;
    ssize_t start = 0;
    Truth found;
    for (ssize_t count = 0; (!limit || count < limit) && (found = search_step(search, ANCHOR_NONE));
         count++) {
        if (found == FAILED || !list_add_steal(parts, text_slice(search->subject, text, start,
                                                                 search->spans[0].start)))
            return NULL;
        for (int group = 1; group <= search->pattern->group_count; group++)
            if (!list_add_steal(parts, group_text(search, group, None)))
                return NULL;
        start = search->at;
    }
    return list_add_steal(parts, text_slice(search->subject, text, start, text->length))
               ? GIVE(parts)
               : NULL;
}

/* A search that outlives the call. It lets go of its subject at the first failure. */
typedef struct {
    Object object;
    Object *pattern, *subject;
    Search search;
} MatchScanner;

static Object *scanner_step(Object *self, Anchor anchor)
{
    MatchScanner *scanner = (MatchScanner *)self;
    Object *match = scanner->subject ? pattern_find_one(&scanner->search, anchor) : incref(None);
    if (match == None)
        CLEAR(scanner->subject);
    return match;
}

static Object *scanner_match(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? scanner_step(self, ANCHOR_START) : NULL;
}

static Object *scanner_search(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? scanner_step(self, ANCHOR_NONE) : NULL;
}

static Object *scanner_next_match(Object *self)
{
    OWNED Object *match = scanner_step(self, ANCHOR_NONE);
    return match == None ? NULL : GIVE(match);
}

static const Method scanner_methods[] = {
    METHOD(scanner, match, "Match where the last match ended."),
    METHOD(scanner, search, "Find the next match."),
    {"prefixmatch", scanner_match, "The same as match().", BINDS_INSTANCE},
    {0},
};

static const Attribute scanner_attributes[] = {FIELD("pattern", MatchScanner, pattern), {0}};

/* CPython's finditer() wraps its scanner in an iterator of this name. Here they are one object. */
static Type scanner_type = {
    BUILTIN_TYPE("callable_iterator", MatchScanner),
    REFERENCES(MatchScanner, pattern, subject),
    .create = record_refuse,
    .iter = iter_self,
    .next = scanner_next_match,
    .methods = scanner_methods,
    .attributes = scanner_attributes,
};

Object *pattern_iterate(Search *search)
{
    MatchScanner *scanner = (MatchScanner *)object_new(&scanner_type);
    if (!scanner)
        return NULL;
    scanner->pattern = incref(AS_OBJECT(search->pattern));
    scanner->subject = incref(search->subject);
    scanner->search = *search;
    return AS_OBJECT(scanner);
}

/* Methods. */

static bool start(Search *search, Object *self, Args args, const char *method)
{
    Object *string = NULL;
    ssize_t pos = 0, endpos = LONGEST_TEXT;
    return PARSE_AS(method, args, NAMED(string), NAMED_OPTIONAL(pos), NAMED_OPTIONAL(endpos)) &&
           search_start(search, self, string, pos, endpos);
}

static Object *pattern_search(Object *self, Args args)
{
    Search search;
    return start(&search, self, args, "search") ? pattern_find_one(&search, ANCHOR_NONE) : NULL;
}

static Object *pattern_match(Object *self, Args args)
{
    Search search;
    return start(&search, self, args, "match") ? pattern_find_one(&search, ANCHOR_START) : NULL;
}

static Object *pattern_fullmatch(Object *self, Args args)
{
    Search search;
    return start(&search, self, args, "fullmatch") ? pattern_find_one(&search, ANCHOR_BOTH) : NULL;
}

static Object *pattern_findall(Object *self, Args args)
{
    Search search;
    return start(&search, self, args, "findall") ? pattern_find_all(&search) : NULL;
}

static Object *pattern_finditer(Object *self, Args args)
{
    Search search;
    return start(&search, self, args, "finditer") ? pattern_iterate(&search) : NULL;
}

static Object *pattern_split(Object *self, Args args)
{
    Object *string = NULL;
    ssize_t maxsplit = 0;
    Search search;
    if (!PARSE(args, NAMED(string), NAMED_OPTIONAL(maxsplit)) ||
        !search_start(&search, self, string, 0, LONGEST_TEXT))
        return NULL;
    return pattern_split_subject(&search, maxsplit);
}

static Object *substitute(Object *self, Args args, const char *method, bool reports_count)
{
    Object *repl = NULL, *string = NULL;
    ssize_t count = 0;
    Search search;
    if (!PARSE_AS(method, args, NAMED(repl), NAMED(string), NAMED_OPTIONAL(count)) ||
        !search_start(&search, self, string, 0, LONGEST_TEXT))
        return NULL;
    return pattern_replace(&search, repl, count, reports_count);
}

static Object *pattern_sub(Object *self, Args args)
{
    return substitute(self, args, "sub", false);
}

static Object *pattern_subn(Object *self, Args args)
{
    return substitute(self, args, "subn", true);
}

Object *copy_of_unchanging(Object *self, Args args)
{
    Object *memo = NULL;
    return PARSE(args, OPTIONAL(memo)) ? incref(self) : NULL;
}

Object *repr_cut_short(Object *value, ssize_t length)
{
    OWNED Object *shown = object_repr(value);
    return shown && str_length(shown) > length ? str_substring(shown, 0, length) : GIVE(shown);
}

static Object *pattern_repr(Object *self)
{
    static const char *const names[] = {NULL,      "IGNORECASE", "LOCALE", "MULTILINE", "DOTALL",
                                        "UNICODE", "VERBOSE",    "DEBUG",  "ASCII"};
    BUILDER(text);
    builder_add_text(&text, "re.compile(");
    builder_add_steal(&text, repr_cut_short(AS_PATTERN(self)->source, 200));
    unsigned flags = AS_PATTERN(self)->flags & ~RE_UNICODE;
    const char *separator = ", ";
    for (size_t bit = 1; bit < COUNT_OF(names); bit++) {
        if (flags >> bit & 1) {
            builder_add_format(&text, "%sre.%s", separator, names[bit]);
            flags &= ~(1U << bit);
            separator = "|";
        }
    }
    builder_add_format(&text, flags ? "%s0x%x)" : ")", separator, flags);
    return builder_finish(&text);
}

static Hash pattern_hash(Object *self)
{
    Hash hash = object_hash(AS_PATTERN(self)->source);
    return hash == -1 ? -1 : (hash ^ AS_PATTERN(self)->flags) & INT64_MAX;
}

static Object *pattern_compare(Object *self, Object *other, Comparison comparison)
{
    if (other->type != &pattern_type || (comparison != EQUAL && comparison != NOT_EQUAL))
        return incref(NotImplemented);
    if (AS_PATTERN(self)->flags != AS_PATTERN(other)->flags)
        return bool_new(comparison == NOT_EQUAL);
    return object_compare(AS_PATTERN(self)->source, AS_PATTERN(other)->source, comparison);
}

static Object *get_flags(Object *self)
{
    return int_new(AS_PATTERN(self)->flags);
}

static Object *get_groups(Object *self)
{
    return int_new(AS_PATTERN(self)->group_count);
}

static Object *get_groupindex(Object *self)
{
    /* A copy, for a proxy lets its mapping out through a reflected operator. */
    OWNED Object *numbers = dict_duplicate(AS_PATTERN(self)->group_numbers);
    return numbers && dict_length(numbers) ? mapping_proxy_new(numbers) : GIVE(numbers);
}

static const Method pattern_methods[] = {
    METHOD(pattern, findall, "A list of every match, or of its groups if there are any."),
    METHOD(pattern, finditer, "An iterator over every Match."),
    METHOD(pattern, fullmatch, "A Match for the whole string, or None."),
    METHOD(pattern, match, "A Match at the start of the string, or None."),
    METHOD(pattern, search, "The first Match anywhere in the string, or None."),
    METHOD(pattern, split, "Split at each match, keeping what its groups hold."),
    METHOD(pattern, sub, "Replace each match by a template, or by what a function makes of it."),
    METHOD(pattern, subn, "The same as sub(), with the number of replacements."),
    {"prefixmatch", pattern_match, "The same as match().", BINDS_INSTANCE},
    {"scanner", pattern_finditer, "An object that goes from match to match.", BINDS_INSTANCE},
    UNCHANGING_METHODS,
    {0},
};

static const Attribute pattern_attributes[] = {
    FIELD("pattern", Pattern, source),
    {"flags", .get = get_flags},
    {"groups", .get = get_groups},
    {"groupindex", .get = get_groupindex},
    {0},
};

Type pattern_type = {
    BUILTIN_TYPE("re.Pattern", Pattern),
    REFERENCES(Pattern, source, last_template_pieces),
    .flags = TYPE_WEAKLY_HOLDABLE,
    .doc = "A compiled regular expression.",
    .destroy = pattern_free_programs,
    .create = record_refuse,
    .repr = pattern_repr,
    .hash = pattern_hash,
    .compare = pattern_compare,
    .methods = pattern_methods,
    .attributes = pattern_attributes,
};
