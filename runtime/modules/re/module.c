/* module.c: `_re`, the functions that take a pattern as text, and their cache. */
#include "runtime/core/module.h"
#include "runtime/modules/re/re.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/tuple.h"

enum { CACHED_PATTERNS = 512 };

/* The key is a str with no flags, or else (type, source, flags). The oldest entry goes first. */
static Object *cache;

static bool drop_oldest(void)
{
    Object *key, *value;
    dict_next(cache, &(ssize_t){0}, &key, &value);
    OWNED Object *oldest = incref(key);
    return dict_remove(cache, oldest) != FAILED;
}

static Object *pattern_for(Object *source, int flags)
{
    if (source->type == &pattern_type)
        return flags ? raise_error(&ValueError,
                                   "cannot process flags argument with a compiled pattern")
                     : incref(source);
    if (!is_str(source) && !is_bytes(source))
        return object_hash(source) == -1
                   ? NULL
                   : raise_error(&TypeError, "first argument must be string or compiled pattern");
    OWNED Object *key =
        source->kind == KIND_STR && !flags
            ? incref(source)
            : TUPLE_STEAL(incref(AS_OBJECT(source->type)), incref(source), int_new(flags));
    Object *known = key ? dict_peek(cache, key) : NULL;
    if (known || error_pending())
        return incref_optional(known);
    OWNED Object *pattern = pattern_new(source, flags);
    if (!pattern || (dict_length(cache) >= CACHED_PATTERNS && !drop_oldest()))
        return NULL;
    return dict_set(cache, key, pattern) ? GIVE(pattern) : NULL;
}

static Object *re_compile(Object *module, Args args)
{
    Object *pattern = NULL;
    int flags = 0;
    return PARSE(args, NAMED(pattern), NAMED_OPTIONAL(flags)) ? pattern_for(pattern, flags) : NULL;
}

static Object *re_purge(Object *module, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    dict_remove_all(cache);
    return incref(None);
}

/* Gives the pattern, which the search only borrows. */
static Object *start(Search *search, Object *source, Object *subject, int flags)
{
    OWNED Object *pattern = pattern_for(source, flags);
    return pattern && search_start(search, pattern, subject, 0, LONGEST_TEXT) ? GIVE(pattern)
                                                                              : NULL;
}

static Object *start_from_arguments(Search *search, Args args, const char *function)
{
    Object *pattern = NULL, *string = NULL;
    int flags = 0;
    if (!PARSE_AS(function, args, NAMED(pattern), NAMED(string), NAMED_OPTIONAL(flags)))
        return NULL;
    return start(search, pattern, string, flags);
}

static Object *find_one(Args args, const char *function, Anchor anchor)
{
    Search search;
    OWNED Object *pattern = start_from_arguments(&search, args, function);
    return pattern ? pattern_find_one(&search, anchor) : NULL;
}

static Object *re_search(Object *module, Args args)
{
    return find_one(args, "search", ANCHOR_NONE);
}

static Object *re_match(Object *module, Args args)
{
    return find_one(args, "match", ANCHOR_START);
}

static Object *re_fullmatch(Object *module, Args args)
{
    return find_one(args, "fullmatch", ANCHOR_BOTH);
}

static Object *re_findall(Object *module, Args args)
{
    Search search;
    OWNED Object *pattern = start_from_arguments(&search, args, "findall");
    return pattern ? pattern_find_all(&search) : NULL;
}

static Object *re_finditer(Object *module, Args args)
{
    Search search;
    OWNED Object *pattern = start_from_arguments(&search, args, "finditer");
    return pattern ? pattern_iterate(&search) : NULL;
}

static Object *re_split(Object *module, Args args)
{
    Object *pattern = NULL, *string = NULL;
    ssize_t maxsplit = 0;
    int flags = 0;
    if (!PARSE(args, NAMED(pattern), NAMED(string), NAMED_OPTIONAL(maxsplit),
               NAMED_OPTIONAL(flags)))
        return NULL;
    if (args.count > 2 && !warn(&DeprecationWarning, "'maxsplit' is passed as positional argument"))
        return NULL;
    Search search;
    OWNED Object *compiled = start(&search, pattern, string, flags);
    return compiled ? pattern_split_subject(&search, maxsplit) : NULL;
}

static Object *substitute(Args args, const char *function, bool reports_count)
{
    Object *pattern = NULL, *repl = NULL, *string = NULL;
    ssize_t count = 0;
    int flags = 0;
    if (!PARSE_AS(function, args, NAMED(pattern), NAMED(repl), NAMED(string), NAMED_OPTIONAL(count),
                  NAMED_OPTIONAL(flags)))
        return NULL;
    /* The classic mistake is re.sub(pattern, repl, string, re.I). */
    if (args.count > 3 && !warn(&DeprecationWarning, "'count' is passed as positional argument"))
        return NULL;
    Search search;
    OWNED Object *compiled = start(&search, pattern, string, flags);
    return compiled ? pattern_replace(&search, repl, count, reports_count) : NULL;
}

static Object *re_sub(Object *module, Args args)
{
    return substitute(args, "sub", false);
}

static Object *re_subn(Object *module, Args args)
{
    return substitute(args, "subn", true);
}

static Object *re_escape(Object *module, Args args)
{
    static const char special[] = "()[]{}?*+-|^$\\.&~# \t\n\r\v\f";
    Object *pattern = NULL;
    Text text;
    if (!PARSE(args, NAMED(pattern)) || !subject_view(pattern, &text))
        return NULL;
    BUILDER(result);
    for (ssize_t i = 0; i < text.length; i++) {
        uint32_t character = text_at(&text, i);
        if (character <= LAST_ASCII && memchr(special, (int)character, sizeof special - 1))
            builder_add_character(&result, '\\');
        builder_add_character(&result, character);
    }
    return builder_finish_as(&result, text.family, ROUTE_CACHED);
}

static const Method functions[] = {
    METHOD(re, compile, "A Pattern for a regular expression."),
    METHOD(re, escape, "A pattern that matches just this text."),
    METHOD(re, findall, "A list of every match, or of its groups if there are any."),
    METHOD(re, finditer, "An iterator over every Match."),
    METHOD(re, fullmatch, "A Match for the whole string, or None."),
    METHOD(re, match, "A Match at the start of the string, or None."),
    METHOD(re, purge, "Empty the cache of patterns."),
    METHOD(re, search, "The first Match anywhere in the string, or None."),
    METHOD(re, split, "Split at each match, keeping what its groups hold."),
    METHOD(re, sub, "Replace each match by a template, or by what a function makes of it."),
    METHOD(re, subn, "The same as sub(), with the number of replacements."),
    {0},
};

NATIVE_MODULE(_re)
{
    if (!cache) {
        if (!(cache = dict_new()))
            return false;
        runtime_keep(&cache);
    }
    return module_add_functions(module, functions) && module_add_type(module, &pattern_type) &&
           module_add_type(module, &match_type);
}
