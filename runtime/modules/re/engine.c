/* engine.c: all that touches PCRE2: compiling a translation, and running it from match to match.
 *
 * A search keeps its place both in characters and in bytes, and counts only the bytes that a step
 * passed over, so wide text takes linear time too. */
#include <setjmp.h>

#include "runtime/modules/re/library.h"
#include "runtime/modules/re/syntax.h"
#include "runtime/objects/str/utf8.h"
#include "runtime/objects/text/unicode.h"

/* A pattern runs no Python code, so one set of these serves them all. */
static pcre2_compile_context *compile_context;
static pcre2_match_context *match_context;
static pcre2_match_data *match_data;
static GroupSpan *match_spans; /* inside match_data */
static int most_groups = -1;   /* that match_data has room for */
static pcre2_jit_stack *match_stack;
static size_t match_stack_size;

enum { KEPT_STACK = 1 << 23, STACK_GROWTH = 4 };

static bool subject_is_wide;

/* A reference that ignores case: see CALLOUT_START. Nothing backtracks between the three. */
static int compare_with_group(pcre2_callout_block *block, void *unused)
{
    static size_t next;
    size_t group = strtoul((const char *)block->callout_string + 1, NULL, 10);
    if (group >= block->capture_top || block->offset_vector[2 * group] == PCRE2_UNSET)
        return 1;
    size_t end = block->offset_vector[2 * group + 1], at = block->current_position;
    char sort = (char)block->callout_string[0];
    if (sort == CALLOUT_START) {
        next = block->offset_vector[2 * group];
        return 0;
    }
    if (sort == CALLOUT_END)
        return next != end;
    if (next == end || at == block->subject_length)
        return 1;
    Utf8Step wanted = {block->subject[next], 1, UTF8_VALID};
    uint32_t found = block->subject[at];
    if (subject_is_wide) {
        wanted = utf8_read(block->subject + next, end - next, true);
        found = utf8_read(block->subject + at, block->subject_length - at, true).character;
    }
    bool has_cases = sort == CALLOUT_CHARACTER || (found | wanted.character) <= LAST_ASCII;
    if (has_cases ? character_lower(found) != character_lower(wanted.character)
                  : found != wanted.character)
        return 1;
    next += wanted.size;
    return 0;
}

static int is_stack_short(uint32_t depth, void *unused)
{
    return (uintptr_t)__builtin_frame_address(0) <= runtime.stack_limit;
}

static bool prepare_engine(int group_count)
{
    if (!match_context) {
        if (!pcre2_load())
            return false;
        if ((!compile_context && !(compile_context = pcre2_compile_context_create(NULL))) ||
            !(match_context = pcre2_match_context_create(NULL)))
            return raise_no_memory();
        pcre2_set_newline(compile_context, PCRE2_NEWLINE_LF);
        pcre2_set_parens_nest_limit(compile_context, UINT16_MAX);
        pcre2_set_compile_recursion_guard(compile_context, is_stack_short, NULL);
        pcre2_set_compile_extra_options(compile_context, PCRE2_EXTRA_ALLOW_SURROGATE_ESCAPES);
        pcre2_set_match_limit(match_context, UINT32_MAX);
        pcre2_set_depth_limit(match_context, UINT32_MAX);
        pcre2_set_callout(match_context, compare_with_group, NULL);
    }
    if (group_count > most_groups) {
        pcre2_match_data *larger = pcre2_match_data_create(group_count + 1, NULL);
        if (!larger)
            return raise_no_memory();
        pcre2_match_data_free(match_data);
        match_data = larger;
        match_spans = (GroupSpan *)pcre2_get_ovector_pointer(larger);
        most_groups = group_count;
    }
    return true;
}

COLD static bool raise_engine_error(int error)
{
    if (error == PCRE2_ERROR_NOMEMORY || error == PCRE2_ERROR_HEAP_FAILED ||
        error == PCRE2_ERROR_HEAPLIMIT)
        return raise_no_memory();
    if (error == PCRE2_ERROR_PARENTHESES_STACK_CHECK)
        return runtime_raise_too_deep(" in a pattern");
    if (error == PCRE2_ERROR_MATCHLIMIT)
        return raise_error(&RuntimeError, "the pattern backtracks too much");
    PCRE2_UCHAR reason[128];
    pcre2_get_error_message(error, reason, sizeof reason);
    return refuse_pattern((const char *)reason);
}

bool engine_uses_unicode(const Pattern *pattern, Alphabet alphabet)
{
    /* From 10.43 on, its words take in accents and connectors, and Python's do not. */
    bool agrees = alphabet == ALPHABET_LATIN1 || (PCRE2_MAJOR == 10 && PCRE2_MINOR < 43);
    return alphabet != ALPHABET_ASCII && pattern->flags & RE_UNICODE && agrees;
}

COLD static bool compile_program(Pattern *pattern, Alphabet alphabet, Anchor anchor)
{
    BUILDER(text);
    if (!prepare_engine(pattern->group_count) || !pattern_translate(pattern, alphabet, &text))
        return false;
    uint32_t options = PCRE2_MULTILINE | PCRE2_ALT_CIRCUMFLEX | PCRE2_DOTALL |
                       (alphabet == ALPHABET_WIDE ? PCRE2_UTF : 0) |
                       (engine_uses_unicode(pattern, alphabet) ? PCRE2_UCP : 0) |
                       (anchor != ANCHOR_NONE ? PCRE2_ANCHORED : 0) |
                       (anchor == ANCHOR_BOTH ? PCRE2_ENDANCHORED : 0);
    /* With these shortcuts, PCRE2 10.42 finds (?>b+\z|b)b in "bbb". */
    if (pattern->has_atomic_group)
        options |= PCRE2_NO_START_OPTIMIZE | PCRE2_NO_AUTO_POSSESS;
    int error;
    PCRE2_SIZE place;
    pcre2_code *code =
        pcre2_compile(text.data, text.length, options, &error, &place, compile_context);
    if (!code)
        return raise_engine_error(error);
    pattern->programs[alphabet][anchor] =
        (struct Program){code, pcre2_jit_compile(code, PCRE2_JIT_COMPLETE) == 0};
    return true;
}

void pattern_free_programs(Object *pattern)
{
    for (int alphabet = 0; alphabet < ALPHABET_COUNT; alphabet++)
        for (int anchor = 0; anchor < ANCHOR_COUNT; anchor++)
            if (AS_PATTERN(pattern)->programs[alphabet][anchor].code) /* else PCRE2 may be absent */
                pcre2_code_free(AS_PATTERN(pattern)->programs[alphabet][anchor].code);
}

/* Running. */

/* With 0, the JIT's code goes back to a little of the C stack. */
static bool resize_match_stack(size_t size)
{
    pcre2_jit_stack_free(match_stack);
    match_stack = size ? pcre2_jit_stack_create(size, size, NULL) : NULL;
    match_stack_size = match_stack ? size : 0;
    pcre2_jit_stack_assign(match_context, NULL, match_stack);
    return match_stack;
}

static sigjmp_buf way_out;

static void abandon_match(void)
{
    siglongjmp(way_out, 1);
}

enum { MATCH_INTERRUPTED = INT32_MIN };

/* The JIT's code never looks at a flag, so Ctrl-C jumps out of it. That is safe here as nowhere
 * else in ispy, because the code holds no reference and calls no allocator. */
static int run_native(pcre2_code *code, const uint8_t *data, size_t size, size_t at,
                      uint32_t options)
{
    if (sigsetjmp(way_out, false)) {
        runtime.on_interrupt = NULL;
        return MATCH_INTERRUPTED;
    }
    runtime.on_interrupt = abandon_match;
    int result = runtime.interrupted
                     ? MATCH_INTERRUPTED
                     : pcre2_jit_match(code, data, size, at, options, match_data, match_context);
    runtime.on_interrupt = NULL;
    return result;
}

static int run(const struct Program *program, const uint8_t *data, size_t size, size_t at,
               uint32_t options)
{
    if (UNLIKELY(!program->is_native))
        return pcre2_match(program->code, data, size, at, options | PCRE2_NO_UTF_CHECK, match_data,
                           match_context);
    int result;
    while (UNLIKELY((result = run_native(program->code, data, size, at, options)) ==
                    PCRE2_ERROR_JIT_STACKLIMIT))
        if (!resize_match_stack(match_stack_size ? match_stack_size * STACK_GROWTH : KEPT_STACK))
            return PCRE2_ERROR_NOMEMORY;
    if (UNLIKELY(match_stack_size > KEPT_STACK))
        resize_match_stack(0);
    return result;
}

static ssize_t clamped(ssize_t index, ssize_t length)
{
    return index < 0 ? 0 : index > length ? length : index;
}

bool search_start(Search *search, Object *pattern, Object *subject, ssize_t pos, ssize_t endpos)
{
    bool wants_str = is_str(AS_PATTERN(pattern)->source);
    if (UNLIKELY(!is_str(subject) && !subject->type->view))
        return raise_error(&TypeError, "expected string or bytes-like object, got '%T'", subject);
    if (UNLIKELY(is_str(subject) != wants_str))
        return raise_error(&TypeError, wants_str
                                           ? "cannot use a string pattern on a bytes-like object"
                                           : "cannot use a bytes pattern on a string-like object");
    Text *text = &search->text;
    if (!subject_view(subject, text))
        return false;
    search->pattern = AS_PATTERN(pattern);
    search->subject = subject;
    search->alphabet = text->widest == LAST_ASCII ? ALPHABET_ASCII
                       : text->width == 1         ? ALPHABET_LATIN1
                                                  : ALPHABET_WIDE;
    search->at_offset = search->at = search->pos = clamped(pos, text->length);
    search->end_offset = search->endpos = clamped(endpos, text->length);
    search->was_empty = false;
    search->bytes = text->data;
    if (LIKELY(text->width == 1))
        return true;
    if (!(search->bytes = str_loose_utf8(subject)))
        return false;
    search->at_offset = str_utf8_offset(subject, search->pos);
    search->end_offset = str_utf8_offset(subject, search->endpos);
    return true;
}

/* Turns the offsets of a match into indexes. Each is counted from the one before, which is near. */
static void count_characters(const Search *search, ssize_t *offsets, int count)
{
    ssize_t offset = search->at_offset, index = search->at;
    for (int i = 0; i < count; i++) {
        if (offsets[i] < 0)
            continue;
        if (offsets[i] >= offset)
            index += utf8_count(search->bytes + offset, offsets[i] - offset);
        else
            index -= utf8_count(search->bytes + offsets[i], offset - offsets[i]);
        offset = offsets[i];
        offsets[i] = index;
    }
}

/* A buffer may have moved or shrunk since the last step. */
static bool look_again(Search *search)
{
    if (!text_of_buffer(search->subject, &search->text))
        return false;
    search->bytes = search->text.data;
    search->end_offset = clamped(search->end_offset, search->text.length);
    return true;
}

Truth search_step(Search *search, Anchor anchor)
{
    Pattern *pattern = search->pattern;
    const struct Program *program = &pattern->programs[search->alphabet][anchor];
    if ((UNLIKELY(!program->code) && !compile_program(pattern, search->alphabet, anchor)) ||
        (search->text.family != FAMILY_STR && !look_again(search)))
        return FAILED;
    if (search->at_offset > search->end_offset)
        return NO;
    subject_is_wide = search->alphabet == ALPHABET_WIDE;
    int found = run(program, search->bytes, search->end_offset, search->at_offset,
                    search->was_empty ? PCRE2_NOTEMPTY_ATSTART : 0);
    if (found == PCRE2_ERROR_NOMATCH)
        return NO;
    if (UNLIKELY(found < 0)) {
        found == MATCH_INTERRUPTED ? runtime_raise_interrupt() : raise_engine_error(found);
        return FAILED;
    }
    GroupSpan *spans = search->spans = match_spans;
    for (int group = found; group <= pattern->group_count; group++)
        spans[group] = (GroupSpan){-1, -1};
    if (UNLIKELY(pattern->marks_groups)) {
        const char *mark = (const char *)pcre2_get_mark(match_data);
        search->marked_group = mark ? atoi(mark) : 0;
    }
    ssize_t end_offset = spans[0].end;
    if (subject_is_wide)
        count_characters(search, &spans[0].start, 2 * found);
    search->at_offset = end_offset;
    search->at = spans[0].end;
    search->was_empty = spans[0].start == spans[0].end;
    return YES;
}
