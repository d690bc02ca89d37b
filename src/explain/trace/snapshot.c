/* snapshot.c: what one step of the page shows: names, the objects they reach, and the pools.
 *
 * Objects are found breadth first from the names, until the page is full. A holder (a frame, a pool
 * or an object) lists its references as [label, address], and page.js draws an arrow for each
 * address that is among the objects. Invariant: everything is read in place, so the program sees
 * the same counts and addresses as if nobody were looking. */
#include "src/explain/trace/snapshot.h"

#include <sys/param.h>

#include "runtime/core/module.h"
#include "runtime/core/seam.h"
#include "runtime/identity/intern.h"
#include "runtime/identity/model.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/function.h"
#include "runtime/objects/instance.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/set.h"
#include "runtime/objects/tuple.h"
#include "src/compiler/origins.h"
#include "src/explain/describe.h"
#include "src/explain/words.h"
#include "vm/observer.h"

enum {
    MOST_OBJECTS = 60,
    MOST_NAMES = 40,
    MOST_ITEMS = 12,
    MOST_CALLS = 6,
    MOST_IDLE_CONSTANTS = 3, /* in each pool, those that no name reaches */
    SLOTS_PER_ROW = 8,
    MOST_ROWS = 4,
};

/* A short list with no repeats, which ignores what it has no room for. */
typedef struct {
    Object *items[MOST_OBJECTS];
    int count;
} Shown;

static FILE *page;
static Object *program_filename;
static Shown objects, pools, interned;

static bool is_shown(const Shown *shown, const Object *object)
{
    for (int i = 0; i < shown->count; i++)
        if (shown->items[i] == object)
            return true;
    return false;
}

static void show(Shown *shown, Object *object)
{
    if (shown->count < MOST_OBJECTS && !is_shown(shown, object))
        shown->items[shown->count++] = object;
}

static void show_if_interned(Object *object)
{
    if (object->kind == KIND_STR && str_intern_state(object) != NOT_INTERNED)
        show(&interned, object);
}

static bool is_program(Object *code)
{
    return AS_CODE(code)->filename == program_filename;
}

void write_quoted(FILE *file, const char *text, size_t length)
{
    fputc('"', file);
    for (const uint8_t *at = (const uint8_t *)text; length--; at++) {
        if (*at < ' ' || strchr("\"\\<", *at))
            fprintf(file, "\\x%02x", *at);
        else
            fputc(*at, file);
    }
    fputc('"', file);
}

static void write_text(const char *before, const char *text)
{
    fputs(before, page);
    write_quoted(page, text, strlen(text));
}

/* ---- References */

/* How many more the open holder may list. Below zero, it counts those left out. */
static ssize_t room;

static void open_references(ssize_t most)
{
    fputs(",references:[", page);
    room = most;
}

static void close_references(void)
{
    fprintf(page, "],more:%zd},", room < 0 ? -room : 0);
}

static void write_pair(const char *label, const void *address)
{
    write_text("[", label);
    fprintf(page, ",\"%p\"],", address);
}

static void write_reference(const char *label, Object *target)
{
    if (!target || --room < 0)
        return;
    write_pair(label, target);
    show(&objects, target);
}

/* Names such as __builtins__ are the interpreter's business, but a class's __init__ is not. */
static void write_named(Object *name, Object *target)
{
    if (!target || !is_str(name))
        return;
    const char *label = describe_name(name);
    bool is_own_function = target->kind == KIND_FUNCTION && is_program(AS_FUNCTION(target)->code);
    if (strncmp(label, "__", 2) == 0 && (!is_own_function || strstr(label, "annotate")))
        return;
    write_reference(label, target);
    show_if_interned(name);
}

static void write_namespace(Object *dict)
{
    Object *name, *value;
    for (ssize_t position = 0; dict && is_dict(dict) && dict_next(dict, &position, &name, &value);)
        write_named(name, value);
}

static void write_items(Object *const *items, ssize_t count)
{
    for (int i = 0; i < count && i < MOST_ITEMS; i++) {
        char label[16];
        snprintf(label, sizeof label, "[%d]", i);
        write_reference(label, items[i]);
    }
    room = MOST_ITEMS - count;
}

static void write_entries(Object *dict)
{
    Object *key, *value;
    for (ssize_t position = 0; room > 0 && dict_next(dict, &position, &key, &value);)
        write_reference(describe_object(key), value);
    room = MOST_ITEMS - dict_length(dict);
}

static void write_attributes(Object *instance)
{
    Object *dict = instance_dict_peek(instance), *words = instance->type->attribute_words;
    write_namespace(dict);
    Object *name, *word;
    for (ssize_t position = 0; !dict && words && dict_next(words, &position, &name, &word);) {
        if (int_value(word) <= instance->detail)
            write_named(name, *instance_word(instance, int_value(word)));
    }
}

static void write_function_parts(const Function *function)
{
    if (!is_program(function->code))
        return;
    show(&pools, function->code);
    write_reference("defaults", function->defaults);
    const Code *code = AS_CODE(function->code);
    Object **names = tuple_items(code->local_names) + code->local_count - code->free_count;
    for (int i = 0; function->closure && i < code->free_count; i++)
        write_named(names[i], AS_CELL(tuple_items(function->closure)[i])->value);
}

static void write_contents(Object *object)
{
    if (is_list(object)) {
        write_items(list_items(object), list_length(object));
    } else if (is_tuple(object)) {
        write_items(tuple_items(object), tuple_length(object));
    } else if (is_dict(object)) {
        write_entries(object);
    } else if (is_any_set(object)) {
        Object *item;
        for (ssize_t position = 0; (item = set_next_peek(object, &position));)
            write_reference("item", item);
    } else if (object->kind == KIND_FUNCTION) {
        write_function_parts(AS_FUNCTION(object));
    } else if (object->kind == KIND_BOUND_METHOD) {
        write_reference("__self__", ((BoundMethod *)object)->self);
        write_reference("__func__", ((BoundMethod *)object)->function);
    } else if (is_type(object)) {
        write_namespace(AS_TYPE(object)->flags & TYPE_IN_PYTHON ? AS_TYPE(object)->dict : NULL);
    } else if (object->kind == KIND_INSTANCE) {
        write_attributes(object);
    }
}

/* ---- Holders */

static void write_object(Object *object)
{
    static const char *const homes[] = {"", "singleton", "small int", "character cache",
                                        "interned"};
    Sharing sharing = sharing_of(object);
    int64_t count = vm_reported_count(object);
    fprintf(page, "\"%p\":{shared:%s", (void *)object, sharing ? "true" : "false");
    if (!model->immortal_count || count != model->immortal_count)
        fprintf(page, ",count:%ld", count);
    fprintf(page, ",literals:%d", literal_reference_count(object));
    write_text(",type:", object->type->name);
    write_text(",text:", describe_value(object));
    write_text(",home:", homes[sharing]);
    open_references(MOST_ITEMS);
    write_contents(object);
    close_references();
    show_if_interned(object);
}

static void write_title(const char *prefix, const Code *code)
{
    const char *body = describe_body(code);
    write_text("{title:", words("%s%s", prefix, body ? body : "the script"));
}

static void write_frame(FrameView frame)
{
    write_title("names in ", frame.code);
    open_references(MOST_NAMES);
    write_namespace(frame.namespace);
    for (int i = 0; i < frame.code->local_count; i++) {
        Object *value = frame.locals[i];
        bool in_cell = AS_BYTES(frame.code->local_sorts)->data[i] & (LOCAL_CELL | LOCAL_FREE);
        if (value && in_cell && value->type == &cell_type)
            value = AS_CELL(value)->value;
        write_named(tuple_items(frame.code->local_names)[i], value);
    }
    close_references();
    show(&pools, AS_OBJECT(frame.code));
}

/* The script's own frame, then the innermost calls, outermost first. */
static void write_frames(void)
{
    Frame *frames[MOST_CALLS + 1];
    int count = 0;
    for (Frame *frame = vm_current_frame(); frame; frame = frame_view(frame).caller) {
        if (is_program(AS_OBJECT(frame_view(frame).code))) {
            count += count <= MOST_CALLS;
            frames[count - 1] = frame;
        }
    }
    if (count == 0) { /* an exception has ended the script */
        write_text("{title:", "names in the script");
        open_references(MOST_NAMES);
        write_namespace(main_globals_peek());
        close_references();
    }
    while (count > 0)
        write_frame(frame_view(frames[--count]));
}

static void write_pool(const Code *code)
{
    write_title("constants of ", code);
    open_references(MOST_ITEMS);
    int idle = 0, left_out = 0;
    for (ssize_t i = 0; i < tuple_length(code->constants); i++) {
        Object *constant = tuple_items(code->constants)[i];
        if (constant == None || constant->type == &code_type)
            continue;
        show_if_interned(constant);
        if (room > 0 && (is_shown(&objects, constant) || ++idle <= MOST_IDLE_CONSTANTS)) {
            write_pair(describe_object(constant), constant);
            room--;
        } else {
            left_out++;
        }
    }
    room = -left_out;
    close_references();
}

/* ---- Tables */

static void write_interned(void)
{
    size_t total = 0;
    for (size_t position = 0; intern_next_peek(&position);)
        total++;
    fprintf(page, "interned:{total:%zu,shown:[", total);
    for (int i = interned.count - 1; i >= 0; i--) { /* values were found after the names */
        write_text("", describe_value(interned.items[i]));
        fputc(',', page);
    }
    fputs("]},", page);
}

static bool row_is_wanted(const Int *row, int length)
{
    for (const Int *slot = row; slot < row + length; slot++)
        if (slot == free_ints || is_shown(&objects, AS_OBJECT(slot)))
            return true;
    return false;
}

/* The checking build poisons free slots, whose zero counts this must read. */
__attribute__((no_sanitize("address"))) static void write_row(const Int *row, int length)
{
    fputc('[', page);
    for (const Int *slot = row; slot < row + length; slot++)
        write_pair(slot->object.refcount ? describe_value((Object *)slot) : "", slot);
    fputs("],", page);
}

static bool block_holds(const IntBlock *block, const void *address)
{
    return (uintptr_t)address - (uintptr_t)block < sizeof *block;
}

static bool block_is_wanted(const IntBlock *block)
{
    for (int i = 0; i < objects.count; i++)
        if (block_holds(block, objects.items[i]))
            return true;
    return block_holds(block, free_ints);
}

/* Only the rows that have a drawn int, or the head of the free list. */
static void write_blocks(void)
{
    int count = 0, rows = 0;
    fputs("blocks:{rows:[", page);
    for (const IntBlock *block = newest_int_block; block; block = block->older, count++) {
        if (rows >= MOST_ROWS || !block_is_wanted(block))
            continue;
        for (int first = 0; first < INTS_PER_BLOCK; first += SLOTS_PER_ROW) {
            int length = MIN(SLOTS_PER_ROW, INTS_PER_BLOCK - first);
            if (row_is_wanted(&block->slots[first], length) && rows++ < MOST_ROWS)
                write_row(&block->slots[first], length);
        }
    }
    fprintf(page, "],count:%d,size:%d,head:\"%p\"},", count, INTS_PER_BLOCK, (void *)free_ints);
}

void snapshot_write(FILE *file, Object *filename)
{
    page = file;
    program_filename = filename;
    objects.count = pools.count = interned.count = 0;

    fputs("frames:[", page);
    write_frames();
    fputs("],objects:{", page);
    for (int i = 0; i < objects.count; i++) /* the list grows as this goes */
        write_object(objects.items[i]);
    fputs("},pools:[", page);
    for (int i = 0; i < pools.count; i++)
        write_pool(AS_CODE(pools.items[i]));
    fputs("],", page);
    write_interned();
    write_blocks();
}
