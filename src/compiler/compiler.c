/* compiler.c: takes a unit from text to tree to code, and runs it.
 *
 * Seen from Python: while a script runs, each literal in it has one reference more than the program
 * can account for. CPython's syntax tree holds that one, and so does ours. */
#include "src/compiler/compiler.h"

#include <string.h>

#include "runtime/identity/model.h"
#include "runtime/memory/heap.h"
#include "src/compiler/passes.h"
#include "src/parser/parser.h"
#include "src/parser/source_text.h"

/* All that is left of the syntax tree of a unit that is running. */
typedef struct Literals {
    Object **items;
    int count;
    struct Literals *outer;
} Literals;

static Literals *running_literals;

int literal_reference_count(Object *object)
{
    int count = 0;
    for (const Literals *literals = running_literals; literals; literals = literals->outer)
        for (int i = 0; i < literals->count; i++)
            count += literals->items[i] == object;
    return count;
}

static bool hold_literals(Literals *literals, const Vector *objects)
{
    if (objects->count && !(literals->items = buffer_allocate(objects->count * sizeof(Object *))))
        return false;
    for (; literals->count < objects->count; literals->count++)
        literals->items[literals->count] = incref(objects->items[literals->count]);
    return true;
}

static Object *run_steal(Object *code, Literals *literals, Object *globals, Object *namespace)
{
    literals->outer = running_literals;
    running_literals = literals;
    Object *result = code ? vm_run(code, globals, namespace) : NULL;
    running_literals = literals->outer;
    decref_optional(code);
    for (int i = 0; i < literals->count; i++)
        decref(literals->items[i]);
    buffer_free(literals->items, literals->count * sizeof(Object *));
    return result;
}

/* Writes the warnings, and raises the mistake if there is one. The workspace can then be used
 * again. */
static bool give_verdict(Workspace *work, const Source *source, Object *text)
{
    Complaint mistake = work->mistake;
    work->mistake = (Complaint){0};
    work->failed = false;
    bool was_warned = !error_pending() && source_text_warn(text, source, &work->warnings);
    work->warnings.count = 0;
    if (!was_warned)
        return false;
    return !mistake.message || source_text_raise(text, source->filename, mistake);
}

/* `literals` may be NULL. */
static Object *compile_tree(Workspace *work, const Source *source, Object *text, Node *body,
                            Literals *literals)
{
    Compiler compiler = {.work = work, .source = source, .text = text};
    Scope *module = work->failed ? NULL : analyse_unit(&compiler, body);
    OWNED Object *code = work->failed ? NULL : incref(generate_unit_peek(&compiler, module, body));
    bool is_held = work->failed || !literals || hold_literals(literals, &compiler.literals);
    release_kept(&compiler);
    return is_held && give_verdict(work, source, text) ? GIVE(code) : NULL;
}

static Parsed parse_text(Workspace *work, const Source *source, Object *text)
{
    work->gives_advice = !source->is_decoded;
    const char *start = (const char *)AS_BYTES(text)->data;
    return source->mode == MODE_EVAL ? parse_lone_expression(work, start)
                                     : parse_program(work, start);
}

/* The last statement of the prompt's input that starts with `first`. */
static Node *end_of_input(Node *first)
{
    while (first->next && first->next->shares_line)
        first = first->next;
    return first;
}

static Object *compile_text(const Source *source, Literals *literals)
{
    OWNED Object *text = source_text_prepare(source);
    if (!text)
        return NULL;
    WORKSPACE(work);
    Node *body = parse_text(&work, source, text).body;
    if (source->mode == MODE_SINGLE && !work.failed && body && end_of_input(body)->next)
        fail_at(&work, end_of_input(body)->next->where,
                "multiple statements found while compiling a single statement");
    return compile_tree(&work, source, text, body, literals);
}

Object *source_compile(const Source *source)
{
    return compile_text(source, NULL);
}

Object *source_run(const Source *source, Object *globals, Object *namespace)
{
    Literals literals = {0};
    return run_steal(compile_text(source, &literals), &literals, globals, namespace);
}

bool source_run_split(const Source *source, Object *globals, bool (*recover)(void))
{
    OWNED Object *text = source_text_prepare(source);
    WORKSPACE(work);
    Node *rest = text ? parse_text(&work, source, text).body : NULL;
    if (!text || !give_verdict(&work, source, text))
        return false;
    while (rest) {
        Node *first = rest, *last = model->split_input ? first : end_of_input(first);
        rest = last->next;
        last->next = NULL;
        Literals literals = {0};
        OWNED Object *result = run_steal(compile_tree(&work, source, text, first, &literals),
                                         &literals, globals, globals);
        if (!result && (!recover || !recover()))
            return false;
    }
    return true;
}

bool source_is_incomplete(const Source *source)
{
    OWNED Object *text = source_text_prepare(source);
    WORKSPACE(work);
    Parsed parsed = text ? parse_text(&work, source, text) : (Parsed){0};
    error_clear();
    ssize_t length = text ? AS_BYTES(text)->length : 0;
    bool ends_in_empty_line = length >= 2 && !memcmp(AS_BYTES(text)->data + length - 2, "\n\n", 2);
    return parsed.is_unfinished || (parsed.wants_block && !ends_in_empty_line);
}
