/* calls.c: calls and returns of every shape, and the ways in from C.
 *
 * A Python function, a bound method or a class's __init__ gets a frame in the running dispatch
 * loop. Anything else is called through the runtime. */
#include "runtime/core/args.h"
#include "runtime/core/seam.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/sequence.h"
#include "vm/attribute_cache.h"
#include "vm/generator.h"
#include "vm/instructions/instruction.h"
#include "vm/interpreter.h"

/* The __init__ of a class that makes its instances in the ordinary way, if it is a Python function.
 */
static Object *plain_initializer_peek(Object *callable)
{
    Type *class = AS_TYPE(callable);
    if (!(class->flags & TYPE_IN_PYTHON) || class->flags & TYPE_ABSTRACT ||
        class->create != object_type.create || callable->type->call != type_type.call)
        return NULL;
    Object *init = type_lookup_peek(class, NAME(__init__));
    return init && init->kind == KIND_FUNCTION ? init : NULL;
}

/* Releases the call's operands and switches to its frame. `instance`, if any, waits for __init__.
 */
ALWAYS_INLINE Frame *enter_steal(Frame *frame, Object **bottom, Frame *callee, Object *instance)
{
    if (!callee) {
        decref_optional(instance);
        return NULL;
    }
    frame_release_operands(frame, bottom);
    if (instance) {
        *frame->top++ = instance;
        callee->flags |= FRAME_INITIALIZES;
    }
    callee->caller = frame;
    return current_frame = callee;
}

/* Keywords that name the next parameters in order, as they mostly do, might as well be positional.
 */
ALWAYS_INLINE Frame *open_call(Object *function, Object *first, Args args)
{
    const Code *code = AS_CODE(AS_FUNCTION(function)->code);
    int given = args.count + (first != NULL), in_order = 0;
    if (args.keyword_count && given >= code->positional_only_count &&
        given + args.keyword_count <= code->positional_count) {
        Object **keywords = tuple_items(args.items[args.count + args.keyword_count]);
        while (in_order < args.keyword_count &&
               keywords[in_order] == tuple_items(code->local_names)[given + in_order])
            in_order++;
    }
    return frame_open(function, first,
                      in_order == args.keyword_count ? (Args){args.items, args.count + in_order, 0}
                                                     : args);
}

/* Calls `callable`, with `first` unless it is NULL, in place of the stack's entries from `bottom`
 * up. */
static Frame *call_from(Frame *frame, Object **bottom, Object *callable, Object *first, Args args)
{
    if (!first && callable->kind == KIND_BOUND_METHOD) {
        first = ((BoundMethod *)callable)->self;
        callable = ((BoundMethod *)callable)->function;
    }
    if (callable->kind == KIND_FUNCTION)
        return enter_steal(frame, bottom, open_call(callable, first, args), NULL);

    Object *init = first || !is_type(callable) ? NULL : plain_initializer_peek(callable);
    if (init) {
        frame->step->operands[CACHED_VERSION].version = AS_TYPE(callable)->version;
        frame->step->operands[CACHED_VALUE].object = init;
        Object *instance = object_new(AS_TYPE(callable));
        return instance ? enter_steal(frame, bottom, open_call(init, instance, args), instance)
                        : NULL;
    }
    Object *result = first ? object_call_with(callable, first, args) : object_call(callable, args);
    if (!result)
        return NULL;
    frame_release_operands(frame, bottom);
    return frame_advance_steal(frame, result);
}

Object *describe_callable(Object *callable)
{
    OWNED Object *name = object_find_attribute(callable, NAME(__qualname__));
    if (!name)
        return error_pending() ? NULL : object_str(callable);
    OWNED Object *module = object_find_attribute(callable, NAME(__module__));
    if (module && is_str(module) && !str_equals_text(module, "builtins"))
        return str_format("%S.%S()", module, name);
    return error_pending() ? NULL : str_format("%S()", name);
}

static Frame *call_unpacked(Frame *frame, bool has_keywords)
{
    Object **bottom = frame->top - 2 - has_keywords, *positional = bottom[1];
    if (has_keywords && bottom[2]->kind != KIND_DICT) {
        Object *keywords = keywords_from_mapping(bottom[2]);
        if (!keywords)
            return NULL;
        replace_steal(&bottom[2], keywords);
    }
    if (positional->kind != KIND_TUPLE) {
        if (!positional->type->iter && !positional->type->get_item)
            return raise_error(&TypeError, "Value after * must be an iterable, not %T", positional);
        if (!(positional = tuple_from_iterable(positional)))
            return NULL;
        replace_steal(&bottom[1], positional);
    }
    Args args;
    Object *holder = args_from_unpacked(positional, has_keywords ? bottom[2] : NULL, &args);
    if (!holder)
        return NULL;
    replace_steal(&bottom[1], holder);
    return call_from(frame, bottom, bottom[0], NULL, args);
}

Frame *call_slowly(Frame *frame)
{
    Opcode opcode = frame->step->opcode;
    int total = frame->step->argument;
    if (opcode == CALL_FUNCTION_EX)
        return call_unpacked(frame, total);
    bool has_keywords = opcode == CALL_FUNCTION_KW || opcode == CALL_METHOD_KW;
    int keyword_count = has_keywords ? (int)tuple_length(frame->top[-1]) : 0;
    Object **arguments = frame->top - has_keywords - total;
    Args args = {arguments, total - keyword_count, keyword_count};
    if (opcode == CALL_FUNCTION || opcode == CALL_FUNCTION_KW)
        return call_from(frame, arguments - 1, arguments[-1], NULL, args);
    if (arguments[-2] &&
        arguments[-2]->kind == KIND_NATIVE_METHOD) /* its instance is in place already */
        return call_from(frame, arguments - 2, arguments[-2], NULL,
                         (Args){arguments - 1, args.count + 1, keyword_count});
    if (arguments[-2])
        return call_from(frame, arguments - 2, arguments[-2], arguments[-1], args);
    return call_from(frame, arguments - 2, arguments[-1], NULL, args);
}

/* A generator's result goes to the `yield from` or the C code that resumed it; a loop just ends. */
static Frame *return_from_generator_steal(Frame *frame, Object *result)
{
    Frame *caller = generator_finish(generator_of(frame));
    Step *step = caller->step;
    if (step->opcode == FOR_ITER) {
        decref(result);
        frame_cut_stack(caller, caller->top - 1);
        caller->step = step->operands[2].target;
        return caller;
    }
    if (step->opcode == YIELD_FROM)
        frame_cut_stack(caller, caller->top - 1);
    return frame_advance_steal(caller, result);
}

Frame *return_slowly(Frame *frame)
{
    Object *result = *--frame->top;
    frame_cut_stack(frame, frame_stack_start(frame));
    if (frame->flags & FRAME_IN_GENERATOR)
        return return_from_generator_steal(frame, result);
    uint32_t flags = frame->flags;
    Frame *caller = current_frame = frame->caller;
    frame_pop(frame);
    if (flags & FRAME_OPERATES)
        return operator_finish_steal(caller, result);
    if (!(flags & FRAME_INITIALIZES))
        return frame_advance_steal(caller, result);
    OWNED Object *returned = result;
    if (returned != None)
        return raise_error(&TypeError, "__init__() should return None, not '%T'", returned);
    caller->step++;
    return caller;
}

Frame *generator_start(Frame *frame)
{
    Object *generator = generator_new(frame);
    if (!generator)
        return NULL;
    if (UNLIKELY(frame->flags)) {
        *frame->top++ = generator;
        return return_slowly(frame);
    }
    current_frame = frame->caller;
    frame_pop_plain(frame, 0); /* the generator has taken the locals */
    return frame_advance_steal(current_frame, generator);
}

Object *vm_call(Object *function, Object *first, Args args)
{
    if (UNLIKELY(runtime.attention) && !attend())
        return NULL;
    Frame *frame = check_stack("") ? frame_open(function, first, args) : NULL;
    return frame ? interpret(frame, false) : NULL;
}

Object *vm_run_class_body(Object *function, Object *namespace)
{
    Frame *frame = check_stack("") ? frame_open_slowly(function, NULL, NO_ARGS) : NULL;
    if (!frame)
        return NULL;
    if (!(frame->program->code->flags & CODE_FUNCTION)) {
        frame->namespace = namespace;
        frame->flags |= FRAME_HAS_NAMESPACE;
    }
    return interpret(frame, false);
}

/* Every frame has a function, so a module's code gets one that nobody else sees. */
Object *vm_run(Object *code, Object *globals, Object *namespace)
{
    if (AS_CODE(code)->free_count)
        return raise_error(&TypeError,
                           "code object passed to exec() may not contain free variables");
    OWNED Object *function = function_new(code, globals);
    if (!function || !program_attach(function, namespace == globals && globals->kind == KIND_DICT))
        return NULL;
    return vm_run_class_body(function, namespace);
}
