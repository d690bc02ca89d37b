/* names.c: words for one reference.
 *
 * Most references are named by how Python would reach them: d['k'], point.x, m.__self__. Some
 * containers are only the interpreter's way of storing things, such as a namespace's dict, a cell
 * or the tuple of a body's constants. What they hold is named after their owner instead. */
#include "src/explain/module/names.h"

#include "runtime/core/module.h"
#include "runtime/core/runtime.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/exception.h"
#include "runtime/objects/function.h"
#include "runtime/objects/instance.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/set.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "src/explain/describe.h"
#include "src/explain/words.h"
#include "vm/observer.h"

enum { LONGEST_ROUTE = 12 };

static Name reached_by(const char *expression)
{
    return (Name){expression, expression};
}

static Name described_as(const char *phrase)
{
    return (Name){phrase, words("(%s)", phrase)};
}

static Name variable(const char *sort, Object *name)
{
    return (Name){words("%s %s", sort, describe_name(name)), describe_name(name)};
}

static bool lies_in(Object **place, const void *start, size_t count)
{
    return (uintptr_t)place - (uintptr_t)start < count * sizeof(Object *);
}

const char *body_name(const Code *code)
{
    return describe_body(code) ? describe_body(code) : "the top level";
}

Name local_name(const Code *code, ssize_t index)
{
    if (index < 0 || index >= code->local_count)
        return described_as(words("value in use in %s", body_name(code)));
    const char *name = describe_name(tuple_items(code->local_names)[index]);
    return (Name){words("local %s of %s", name, body_name(code)), name};
}

static Name name_within(Route *route, int steps_left);

static const char *expression_of(Route *route, int steps_left)
{
    return steps_left > 0 ? name_within(route, steps_left - 1).expression : "...";
}

/* The route to the object whose attributes a dict keeps, or NULL. */
static Route *owner_of(Route *dict)
{
    Object *owner = dict->holder ? dict->holder->object : NULL;
    if (!owner)
        return NULL;
    Object *attributes = is_type(owner)               ? AS_TYPE(owner)->dict
                         : owner->kind == KIND_MODULE ? module_dict_peek(owner)
                                                      : instance_dict_peek(owner);
    return attributes == dict->object ? dict->holder : NULL;
}

static Name name_in_dict(Route *route, int steps_left)
{
    Object *dict = route->holder->object;
    size_t word = route->place - (Object **)AS_DICT(dict)->entries;
    Object *key = AS_DICT(dict)->entries[word / 2].key;
    bool is_key = word % 2 == 0, is_global = dict == main_globals_peek();
    Route *owner = is_str(key) ? owner_of(route->holder) : NULL;
    Name name;
    if (is_str(key) && (is_global || dict == runtime.builtins))
        name = variable(is_global ? "global" : "built-in", key);
    else if (is_str(key) && route->holder->is_namespace)
        name = (Name){words("variable %s of %s", describe_name(key), route->holder->name.entry),
                      describe_name(key)};
    else if (owner)
        name = reached_by(words("%s.%s", expression_of(owner, steps_left), describe_name(key)));
    else if (is_key)
        return described_as(words("key of %s", expression_of(route->holder, steps_left)));
    else
        return reached_by(
            words("%s[%s]", expression_of(route->holder, steps_left), describe_object(key)));
    return is_key ? described_as(words("name of %s", name.entry)) : name;
}

/* False if the tuple is no part of a code object or a function. */
static bool name_in_own_tuple(Route *route, Name *name)
{
    Object *tuple = route->holder->object;
    Object *owner = route->holder->holder ? route->holder->holder->object : None;
    ssize_t index = route->place - tuple_items(tuple);
    if (owner->type == &code_type) {
        const char *sort = tuple == AS_CODE(owner)->constants ? "constant of" : "name used in";
        *name = described_as(words("%s %s", sort, body_name(AS_CODE(owner))));
        return true;
    }
    const Function *function = AS_FUNCTION(owner);
    if (owner->kind != KIND_FUNCTION || (tuple != function->defaults && tuple != function->closure))
        return false;
    const Code *code = AS_CODE(function->code);
    bool is_default = tuple == function->defaults;
    index += (is_default ? code->positional_count : code->local_count) - tuple_length(tuple);
    if (index < 0)
        return false;
    const char *local = describe_name(tuple_items(code->local_names)[index]);
    *name = (Name){
        words("%s %s of %s", is_default ? "default" : "closure variable", local, body_name(code)),
        local};
    return true;
}

static const char *slot_name(Type *type, int word)
{
    Object *name, *value;
    for (; type && type->flags & TYPE_IN_PYTHON; type = type->base)
        for (ssize_t position = 0; dict_next(type->dict, &position, &name, &value);)
            if (value->type == &slot_member_type && ((SlotMember *)value)->word == word)
                return describe_name(((SlotMember *)value)->name);
    return NULL;
}

/* Fields whose attributes are computed, and so are in no table by offset. */
static const char *field_name(Object *object, Object **place)
{
    const Type *class = AS_TYPE(object);
    if (is_type(object))
        return place == &class->mro ? "__mro__" : place == &class->bases ? "__bases__" : NULL;
    if (!is_exception(object))
        return NULL;
    const ExceptionObject *exception = AS_EXCEPTION(object);
    return place == &exception->args        ? (exception->has_lone_argument ? "args[0]" : "args")
           : place == &exception->traceback ? "__traceback__"
           : place == &exception->context   ? "__context__"
           : place == &exception->cause     ? "__cause__"
                                            : NULL;
}

/* The attribute that reads this place of an object, or NULL. */
static const char *attribute_name(Object *object, Object **place)
{
    Type *type = object->type;
    ptrdiff_t word = place - (Object **)object;
    if (*place == instance_dict_peek(object))
        return "__dict__";
    if (field_name(object, place))
        return field_name(object, place);
    Object *name, *number, *numbers = type->attribute_words;
    for (ssize_t position = 0; numbers && dict_next(numbers, &position, &name, &number);)
        if (int_value(number) == word)
            return describe_name(name);
    for (const Type *base = type; base; base = base->base)
        for (const Attribute *row = base->attributes; row && row->name; row++)
            if (!row->get && row->offset == word * (ptrdiff_t)sizeof(Object *))
                return row->name;
    return slot_name(type, (int)word);
}

static Name name_in_container(Route *route, int steps_left)
{
    Object *holder = route->holder->object, **place = route->place;
    Name name;
    if (holder->type == &cell_type)
        return name_within(route->holder, steps_left);
    if (is_dict(holder) && lies_in(place, AS_DICT(holder)->entries, 2UL * AS_DICT(holder)->end))
        return name_in_dict(route, steps_left);
    if (holder->kind == KIND_TUPLE && name_in_own_tuple(route, &name))
        return name;

    const char *whole = expression_of(route->holder, steps_left);
    if (!place)
        return described_as(words("class of %s", whole));
    if (is_tuple(holder) && lies_in(place, tuple_items(holder), tuple_length(holder)))
        return reached_by(words("%s[%td]", whole, place - tuple_items(holder)));
    if (is_list(holder) && lies_in(place, list_items(holder), list_length(holder)))
        return reached_by(words("%s[%td]", whole, place - list_items(holder)));
    const char *attribute = attribute_name(holder, place);
    if (attribute)
        return reached_by(words("%s.%s", whole, attribute));
    Frame *frame = generator_frame(holder);
    if (frame) {
        FrameView view = frame_view(frame);
        name = local_name(view.code, place - view.locals);
        return (Name){words("%s, paused in %s", name.entry, whole), name.expression};
    }
    if (holder->type->next)
        return described_as(words("iterator %s", whole));
    return described_as(words("%s %s", holder->type->contains ? "item of" : "part of", whole));
}

static Name name_within(Route *route, int steps_left)
{
    return route->holder ? name_in_container(route, steps_left) : route->name;
}

Name route_name(Route *route)
{
    return name_within(route, LONGEST_ROUTE);
}
