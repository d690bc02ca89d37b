/* unicode_error.c: the three errors that point at a range of some text or bytes.
 *
 * Seen from Python: their message is worked out from `object`, `start` and `end` when it is read.
 */
#include <stdio.h>

#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/exception/layouts.h"
#include "runtime/objects/int.h"

static bool fill_steal(Object *self, Object *subject, ssize_t start, ssize_t end, Str *reason)
{
    UnicodeErrorObject *error = (UnicodeErrorObject *)self;
    if (!subject)
        return false;
    replace_steal(&error->subject, subject);
    replace_steal(&error->reason, incref(AS_OBJECT(reason)));
    replace_steal(&error->start, int_new(start));
    replace_steal(&error->end, int_new(end));
    return !error_pending();
}

static bool decode_error_init(Object *self, Args args)
{
    Str *encoding, *reason;
    Object *object;
    ssize_t start, end;
    View view;
    if (!exception_init(self, args) ||
        !PARSE_AS("UnicodeDecodeError_init", args, REQUIRED(encoding), REQUIRED(object),
                  REQUIRED(start), REQUIRED(end), REQUIRED(reason)))
        return false;
    replace_steal(&((UnicodeErrorObject *)self)->encoding, incref(AS_OBJECT(encoding)));
    if (!object_view(object, &view))
        return false;
    Object *bytes = is_bytes(object) ? incref(object) : bytes_new(view.data, view.length);
    return fill_steal(self, bytes, start, end, reason);
}

static bool encode_error_init(Object *self, Args args)
{
    Str *encoding, *object, *reason;
    ssize_t start, end;
    if (!exception_init(self, args) ||
        !PARSE_AS("UnicodeEncodeError_init", args, REQUIRED(encoding), REQUIRED(object),
                  REQUIRED(start), REQUIRED(end), REQUIRED(reason)))
        return false;
    replace_steal(&((UnicodeErrorObject *)self)->encoding, incref(AS_OBJECT(encoding)));
    return fill_steal(self, incref(AS_OBJECT(object)), start, end, reason);
}

static bool translate_error_init(Object *self, Args args)
{
    Str *object, *reason;
    ssize_t start, end;
    return exception_init(self, args) &&
           PARSE_AS("UnicodeTranslateError_init", args, REQUIRED(object), REQUIRED(start),
                    REQUIRED(end), REQUIRED(reason)) &&
           fill_steal(self, incref(AS_OBJECT(object)), start, end, reason);
}

static int64_t position_in(Object *field)
{
    return field && field->kind == KIND_INT ? int_value(field) : 0;
}

/* Writes "byte 0xff" or "character '\xe9'", if the subject has an item at this index. */
static bool name_item(Object *subject, int64_t index, char *name, size_t size)
{
    if (is_bytes(subject) && index >= 0 && index < AS_BYTES(subject)->length)
        return snprintf(name, size, "byte 0x%02x", AS_BYTES(subject)->data[index]);
    if (!is_str(subject) || index < 0 || index >= str_length(subject))
        return false;
    uint32_t character = str_at(subject, index);
    return snprintf(name, size,
                    character <= 0xff     ? "character '\\x%02x'"
                    : character <= 0xffff ? "character '\\u%04x'"
                                          : "character '\\U%08x'",
                    character);
}

static Object *unicode_error_str(Object *self)
{
    UnicodeErrorObject *error = (UnicodeErrorObject *)self;
    if (!error->subject)
        return incref(EMPTY_STR);
    OWNED Object *subject = incref(error->subject);
    OWNED Object *encoding = incref(error->encoding ? error->encoding : None);
    OWNED Object *reason = incref(error->reason ? error->reason : None);
    int64_t start = position_in(error->start), last = (uint64_t)position_in(error->end) - 1;
    bool decodes = has_type(self, &UnicodeDecodeError);

    BUILDER(text);
    if (has_type(self, &UnicodeTranslateError))
        builder_add_text(&text, "can't translate ");
    else
        builder_add_format(&text, "'%S' codec can't %s ", encoding, decodes ? "decode" : "encode");
    char item[32];
    if (start == last && name_item(subject, start, item, sizeof item))
        builder_add_format(&text, "%s in position %ld: %S", item, start, reason);
    else
        builder_add_format(&text, "%s in position %ld-%ld: %S", decodes ? "bytes" : "characters",
                           start, last, reason);
    return builder_finish(&text);
}

static const Attribute unicode_error_attributes[] = {
    WRITABLE_FIELD("encoding", UnicodeErrorObject, encoding),
    WRITABLE_FIELD("object", UnicodeErrorObject, subject),
    WRITABLE_FIELD("start", UnicodeErrorObject, start),
    WRITABLE_FIELD("end", UnicodeErrorObject, end),
    WRITABLE_FIELD("reason", UnicodeErrorObject, reason),
    {0},
};

#define UNICODE_ERROR_TYPE(name, initializer, text)                                               \
    {                                                                                             \
        EXCEPTION_TYPE(name, &UnicodeError, UnicodeErrorObject, text),                            \
            .init = initializer, .str = unicode_error_str, .attributes = unicode_error_attributes \
    }

Type UnicodeDecodeError =
    UNICODE_ERROR_TYPE(UnicodeDecodeError, decode_error_init, "Bytes cannot be decoded.");
Type UnicodeEncodeError =
    UNICODE_ERROR_TYPE(UnicodeEncodeError, encode_error_init, "Text cannot be encoded.");
Type UnicodeTranslateError =
    UNICODE_ERROR_TYPE(UnicodeTranslateError, translate_error_init, "Text cannot be translated.");
