/* re.h: regular expressions, on PCRE2 and its JIT.
 *
 *     translate.c           Python's syntax to PCRE2's, with brackets.c and sets.c (see syntax.h)
 *     engine.c              compiles a translation, and steps from match to match
 *     pattern.c, match.c    the two types that programs hold
 *     replace.c             sub() and its templates
 *     module.c              the functions of `re`, and their cache of patterns
 *
 * Narrow text is matched where it lies, one byte to a character. Wider text is matched in its UTF-8
 * copy. Only engine.c knows of that: everywhere else a position counts characters. */
#pragma once

#include "runtime/core/args.h"
#include "runtime/objects/text/text.h"

enum {
    RE_IGNORECASE = 2,
    RE_LOCALE = 4,
    RE_MULTILINE = 8,
    RE_DOTALL = 16,
    RE_UNICODE = 32,
    RE_VERBOSE = 64,
    RE_DEBUG = 128,
    RE_ASCII = 256,
};

/* What a subject may hold. The less, the simpler the translation. Bytes count as latin-1. */
typedef enum { ALPHABET_ASCII, ALPHABET_LATIN1, ALPHABET_WIDE, ALPHABET_COUNT } Alphabet;

typedef enum { ANCHOR_NONE, ANCHOR_START, ANCHOR_BOTH, ANCHOR_COUNT } Anchor;

typedef struct {
    Object object;
    Object *source;
    Object *group_numbers; /* a dict from names */
    /* A list with an int for each group, which grows with the place of its closing bracket. */
    Object *closing_places;
    Object *last_template, *last_template_pieces;
    int flags;
    int group_count; /* not counting group 0 */
    /* The spans alone cannot tell which group closed last, so each leaves a mark as it does. */
    bool marks_groups;
    bool has_atomic_group;
    /* Each is compiled when first needed. The JIT fixes the anchoring as it compiles. */
    struct Program {
        struct pcre2_real_code_8 *code;
        bool is_native; /* the JIT took it */
    } programs[ALPHABET_COUNT][ANCHOR_COUNT];
} Pattern;

extern Type pattern_type, match_type;
#define AS_PATTERN(pointer) ((Pattern *)(pointer))

/* Both are -1 for a group that took no part. */
typedef struct {
    ssize_t start, end;
} GroupSpan;

/* The way of one pattern through one subject. It borrows both. */
typedef struct {
    Pattern *pattern;
    Object *subject;
    Text text; /* the subject, as the last step found it */
    Alphabet alphabet;
    const uint8_t *bytes; /* what PCRE2 sees of it */
    ssize_t pos, endpos;
    ssize_t at;                    /* where the next step starts */
    ssize_t at_offset, end_offset; /* `at` and `endpos`, in bytes */
    bool was_empty;                /* the last match was, so the next may not be empty here too */
    /* The last match, valid until any pattern next runs. */
    GroupSpan *spans;
    int marked_group;
} Search;

MUST_CHECK bool search_start(Search *search, Object *pattern, Object *subject, ssize_t pos,
                             ssize_t endpos);
MUST_CHECK Truth search_step(Search *search, Anchor anchor);
void pattern_free_programs(Object *pattern);

/* The characters of a subject or a replacement. Anything bytes-like counts as bytes. */
MUST_CHECK ALWAYS_INLINE bool subject_view(Object *subject, Text *text)
{
    if (UNLIKELY(!is_str(subject)))
        return text_of_buffer(subject, text);
    *text = text_of_str(subject);
    return true;
}

/* What a group matched, or `otherwise`. */
ALWAYS_INLINE Object *span_text(Object *subject, const Text *text, GroupSpan span,
                                Object *otherwise)
{
    return span.start < 0 ? incref(otherwise) : text_slice(subject, text, span.start, span.end);
}

/* A buffer may have shrunk since it was matched. */
ALWAYS_INLINE GroupSpan span_within(GroupSpan span, const Text *text)
{
    return (GroupSpan){span.start < text->length ? span.start : text->length,
                       span.end < text->length ? span.end : text->length};
}

/* Checks the syntax of a str or bytes. */
Object *pattern_new(Object *source, int flags);

/* The operations that are both methods of a pattern and functions of the module. */
Object *pattern_find_one(Search *search, Anchor anchor);
Object *pattern_find_all(Search *search);
Object *pattern_iterate(Search *search);
Object *pattern_split_subject(Search *search, ssize_t limit);
/* The new text; or with `reports_count`, that and the number of replacements. */
Object *pattern_replace(Search *search, Object *replacement, ssize_t limit, bool reports_count);

/* A Match for the last step. */
Object *match_new(const Search *search);

/* A replacement template as a list of literal strs and group numbers. */
Object *template_parse(Pattern *pattern, Object *template);
void builder_add_template(Builder *builder, Object *pieces, const Text *text,
                          const GroupSpan *spans);
/* The TypeError for a replacement that is not of the subject's family. */
COLD void *raise_wrong_replacement(const Text *text, Object *replacement, ssize_t position);

/* What the two types share. */
Object *repr_cut_short(Object *value, ssize_t length);
Object *copy_of_unchanging(Object *self, Args args);
#define UNCHANGING_METHODS                                                          \
    {"__copy__", copy_of_unchanging, "The object itself.", BINDS_INSTANCE},         \
        {"__deepcopy__", copy_of_unchanging, "The object itself.", BINDS_INSTANCE}, \
        CLASS_GETITEM_METHOD
