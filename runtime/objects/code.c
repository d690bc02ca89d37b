/* code.c: code objects, and their co_ attributes. */
#include "runtime/objects/code.h"
#include "runtime/core/args.h"
#include "runtime/core/error.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

const Handler *code_handler_at(const Code *code, int instruction)
{
    int low = 0, high = code->handler_count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        const Handler *handler = &code->handlers[middle];
        if (instruction < handler->start)
            high = middle;
        else if (instruction >= handler->end)
            low = middle + 1;
        else
            return handler;
    }
    return NULL;
}

View code_source_line(const Code *code, int line)
{
    if (!code->source || line < 1)
        return (View){(uint8_t *)"", 0, false};
    uint8_t *start = AS_BYTES(code->source)->data, *end = start + AS_BYTES(code->source)->length;
    for (;; line--) {
        uint8_t *newline = memchr(start, '\n', end - start);
        if (line == 1)
            return (View){start, (newline ? newline : end) - start, false};
        if (!newline)
            return (View){end, 0, false};
        start = newline + 1;
    }
}

static size_t code_buffer_size(Object *self)
{
    Code *code = AS_CODE(self);
    return code->instruction_count * (sizeof(Instruction) + sizeof(Location)) +
           code->handler_count * sizeof(Handler);
}

static void code_destroy(Object *self)
{
    Code *code = AS_CODE(self);
    buffer_free(code->instructions, code->instruction_count * sizeof(Instruction));
    buffer_free(code->locations, code->instruction_count * sizeof(Location));
    buffer_free(code->handlers, code->handler_count * sizeof(Handler));
}

static Object *code_repr(Object *self)
{
    Code *code = AS_CODE(self);
    return str_format("<code object %S at %p, file \"%S\", line %d>", code->name, self,
                      code->filename, code->first_line);
}

/* The names of the locals of one sort. With 0, the parameters and the locals that are no cells. */
static Object *local_names_of_sort(Object *self, int sort)
{
    Code *code = AS_CODE(self);
    OWNED Object *names = list_new();
    if (!names)
        return NULL;
    for (int index = 0; index < code->local_count; index++) {
        int actual = AS_BYTES(code->local_sorts)->data[index] & (LOCAL_CELL | LOCAL_FREE);
        bool is_wanted = actual == sort || (!sort && index < code_parameter_count(code));
        if (is_wanted && !list_add(names, tuple_items(code->local_names)[index]))
            return NULL;
    }
    return tuple_from_iterable(names);
}

static Object *get_variable_names(Object *self)
{
    return local_names_of_sort(self, 0);
}

static Object *get_cell_names(Object *self)
{
    return local_names_of_sort(self, LOCAL_CELL);
}

static Object *get_free_names(Object *self)
{
    return local_names_of_sort(self, LOCAL_FREE);
}

static Object *get_variable_count(Object *self)
{
    OWNED Object *names = get_variable_names(self);
    return names ? int_new(tuple_length(names)) : NULL;
}

static Object *get_bytecode(Object *self)
{
    return bytes_new(AS_CODE(self)->instructions,
                     AS_CODE(self)->instruction_count * (ssize_t)sizeof(Instruction));
}

#define NUMBER_GETTER(field)                  \
    static Object *get_##field(Object *self)  \
    {                                         \
        return int_new(AS_CODE(self)->field); \
    }

NUMBER_GETTER(positional_count)
NUMBER_GETTER(positional_only_count)
NUMBER_GETTER(keyword_only_count)
NUMBER_GETTER(stack_size)
NUMBER_GETTER(first_line)
NUMBER_GETTER(flags)

static const Attribute code_attributes[] = {
    FIELD("co_consts", Code, constants),
    FIELD("co_names", Code, names),
    FIELD("co_name", Code, name),
    FIELD("co_qualname", Code, qualified_name),
    FIELD("co_filename", Code, filename),
    {"co_varnames", .get = get_variable_names},
    {"co_cellvars", .get = get_cell_names},
    {"co_freevars", .get = get_free_names},
    {"co_nlocals", .get = get_variable_count},
    {"co_code", .get = get_bytecode},
    {"co_argcount", .get = get_positional_count},
    {"co_posonlyargcount", .get = get_positional_only_count},
    {"co_kwonlyargcount", .get = get_keyword_only_count},
    {"co_stacksize", .get = get_stack_size},
    {"co_firstlineno", .get = get_first_line},
    {"co_flags", .get = get_flags},
    {0},
};

Type code_type = {
    BUILTIN_TYPE("code", Code),
    REFERENCES(Code, constants, program),
    .flags = TYPE_WEAKLY_HOLDABLE,
    .destroy = code_destroy,
    .buffer_size = code_buffer_size,
    .repr = code_repr,
    .doc = "The compiled form of one body: its bytecode, constants and names.",
    .attributes = code_attributes,
};
