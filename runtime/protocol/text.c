/* text.c: repr(), str(), ascii() and format() of any object. */
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/memory/pile.h"
#include "runtime/objects/format.h"

static Object *checked_text_steal(Object *result, Object *object, const char *method)
{
    OWNED Object *text = result;
    if (text && !is_str(text))
        return raise_error(&TypeError, "%T.%s() must return a str, not %T", object, method, text);
    return GIVE(text);
}

Object *object_repr(Object *object)
{
    if (!check_stack(" while getting the repr of an object") || !check_interrupt())
        return NULL;
    return checked_text_steal(object->type->repr(object), object, "__repr__");
}

Object *object_str(Object *object)
{
    if (object->kind == KIND_STR)
        return incref(object);
    if (object->kind == KIND_INT || object->kind == KIND_FLOAT)
        return object->type->repr(object);
    if (!check_stack(" while getting the str of an object"))
        return NULL;
    return checked_text_steal(object->type->str(object), object, "__str__");
}

Object *object_ascii(Object *object)
{
    OWNED Object *text = object_repr(object);
    return text ? str_escape_non_ascii(text) : NULL;
}

Object *object_format(Object *object, Object *spec)
{
    if (has_plain_format(object))
        return spec ? format_method(object, ARGS(spec)) : object_str(object);
    Object *text = object_call_special(object, NAME(__format__), ARGS(spec ? spec : EMPTY_STR));
    if (!text && !error_pending()) /* every type has one, unless its dict could not be made */
        return raise_no_memory();
    return checked_text_steal(text, object, "__format__");
}

static Pile being_shown;

Truth repr_enter(Object *container)
{
    for (size_t index = being_shown.count; index-- > 0;)
        if (being_shown.items[index] == container)
            return YES;
    return pile_push(&being_shown, container) ? NO : (raise_no_memory(), FAILED);
}

void repr_leave(Object *container)
{
    being_shown.count--;
}
