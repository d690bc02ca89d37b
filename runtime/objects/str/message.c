/* message.c: str_format(), the printf in which ispy words its messages and reprs. */
#include <stdio.h>

#include "runtime/objects/str/utf8.h"

void builder_add_text(Builder *builder, const char *utf8)
{
    builder_add_utf8(builder, utf8, strlen(utf8));
}

/* `directive` is what lies between the % and the letter: flags, a width, and perhaps l or z. */
static void add_integer(Builder *builder, const char *directive, size_t size, va_list *arguments)
{
    char letter = directive[size], format[16], digits[64];
    size_t flags = strcspn(directive, "lzduxXo");
    long value = flags < size    ? va_arg(*arguments, long)
                 : letter == 'd' ? (long)va_arg(*arguments, int)
                                 : (long)va_arg(*arguments, unsigned);
    snprintf(format, sizeof format, "%%%.*sl%c", (int)flags, directive, letter);
    builder_add_ascii(builder, digits, snprintf(digits, sizeof digits, format, value));
}

static void add_directive(Builder *builder, const char *directive, size_t size, va_list *arguments)
{
    switch (directive[size]) {
    case 's': {
        size_t limit = directive[0] == '.' ? (size_t)va_arg(*arguments, int) : SIZE_MAX / 2;
        const char *text = va_arg(*arguments, const char *);
        builder_add_utf8(builder, text, strnlen(text, limit));
        break;
    }
    case 'c':
        builder_add_character(builder, va_arg(*arguments, uint32_t));
        break;
    case 'p':
        builder_add_format(builder, "0x%lx", (unsigned long)va_arg(*arguments, void *));
        break;
    case 'S':
        builder_add_steal(builder, object_str(va_arg(*arguments, Object *)));
        break;
    case 'R':
        builder_add_repr(builder, va_arg(*arguments, Object *));
        break;
    case 'T':
        builder_add_text(builder, va_arg(*arguments, Object *)->type->name);
        break;
    case '%':
        builder_add_character(builder, '%');
        break;
    default:
        add_integer(builder, directive, size, arguments);
    }
}

static void add_format_list(Builder *builder, const char *format, va_list *arguments)
{
    for (;;) {
        const char *percent = strchrnul(format, '%');
        builder_add_utf8(builder, format, percent - format);
        if (!*percent || builder->failed)
            return;
        size_t size = strspn(percent + 1, "0123456789-+.*lz");
        add_directive(builder, percent + 1, size, arguments);
        format = percent + size + 2;
    }
}

void builder_add_format(Builder *builder, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_format_list(builder, format, &arguments);
    va_end(arguments);
}

Object *str_format_list(const char *format, va_list arguments)
{
    BUILDER(result);
    va_list copy;
    va_copy(copy, arguments);
    add_format_list(&result, format, &copy);
    va_end(copy);
    return builder_finish(&result);
}

Object *str_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Object *result = str_format_list(format, arguments);
    va_end(arguments);
    return result;
}
