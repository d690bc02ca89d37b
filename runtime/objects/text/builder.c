/* builder.c: building text piece by piece.
 *
 * The buffer widens when a wider piece arrives, and the result is narrowed once, at the end.
 * Invariant: a failed builder has no capacity, so every later addition comes to builder_grow(),
 * which refuses it. */
#include "runtime/objects/text/text.h"

void builder_free_buffer(Builder *builder)
{
    buffer_free(builder->data, builder->capacity * builder->width);
}

bool builder_fail(Builder *builder)
{
    builder_release(builder);
    builder_start(builder);
    builder->capacity = 0;
    builder->failed = true;
    return false;
}

bool builder_grow(Builder *builder, ssize_t count, int width)
{
    if (builder->failed)
        return false;
    if (count > LONGEST_TEXT - builder->length) {
        raise_no_memory();
        return builder_fail(builder);
    }
    if (width < builder->width)
        width = builder->width;
    ssize_t needed = builder->length + count;
    ssize_t capacity = needed + builder->length;
    uint8_t *data;
    if (builder->data != builder->first_room && width == builder->width) {
        data = buffer_resize(builder->data, builder->capacity * width, capacity * width);
    } else if (builder->data == builder->first_room &&
               (size_t)needed * width <= sizeof builder->first_room) {
        data = builder->first_room;
        capacity = (ssize_t)sizeof builder->first_room / width;
        /* From the end, so that no character is overwritten before it has moved. */
        for (ssize_t i = builder->length - 1; i >= 0; i--)
            character_put(width, data, i, character_get(builder->width, data, i));
    } else if ((data = buffer_allocate(capacity * width))) {
        characters_copy(data, width, builder->data, builder->width, builder->length);
        builder_release(builder);
    }
    if (!data)
        return builder_fail(builder);
    builder->data = data;
    builder->capacity = capacity;
    builder->width = width;
    return true;
}

void builder_add_repeated(Builder *builder, uint32_t character, ssize_t times)
{
    if (times <= 0 || !builder_reserve(builder, times, width_for(character)))
        return;
    if (times == 1)
        character_put(builder->width, builder->data, builder->length, character);
    else
        characters_fill(builder->data + builder->length * builder->width, builder->width, character,
                        times);
    builder->length += times;
}

void builder_add_ascii(Builder *builder, const char *text, size_t length)
{
    Text view = text_of_bytes(text, (ssize_t)length, FAMILY_BYTES);
    builder_add_part(builder, &view, 0, view.length);
}

void builder_add(Builder *builder, Object *text)
{
    Text view = text_of_str(text);
    builder_add_part(builder, &view, 0, view.length);
}

void builder_add_slice(Builder *builder, Object *text, ssize_t start, ssize_t end)
{
    Text view = text_of_str(text);
    builder_add_part(builder, &view, start, end);
}

bool builder_add_steal(Builder *builder, Object *text)
{
    if (!text)
        return builder_fail(builder);
    builder_add(builder, text);
    decref(text);
    return !builder->failed;
}

void builder_add_escape(Builder *builder, uint32_t character)
{
    int digits = 2 * width_for(character);
    char escape[10] = {'\\', digits == 2 ? 'x' : digits == 4 ? 'u' : 'U'};
    for (int i = 0; i < digits; i++)
        escape[1 + digits - i] = "0123456789abcdef"[character >> 4 * i & 15];
    builder_add_ascii(builder, escape, 2 + digits);
}

Object *builder_finish(Builder *builder)
{
    if (builder->failed)
        return NULL;
    return str_from_characters(builder->data, builder->length, builder->width);
}

Object *builder_finish_as(Builder *builder, Family family, Route route)
{
    if (builder->failed)
        return NULL;
    Text built = {builder->data, builder->length, builder->width, 0, family}, view;
    if (family == FAMILY_STR)
        built.widest = characters_widest(built.data, built.width, built.length);
    Object *result = text_allocate(family, built.length, built.widest, &view);
    if (!result)
        return NULL;
    text_write(&view, 0, &built);
    return text_share_steal(result, &view, route);
}
