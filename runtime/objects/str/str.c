/* str.c: making strings, and the operations that the rest of the runtime calls directly.
 *
 * Seen from Python: `s += t` keeps the id() of a string that nobody else holds, for as long as its
 * memory has room. */
#include <endian.h>

#include "runtime/memory/lifetime.h"
#include "runtime/objects/text/text.h"
#include "runtime/objects/text/unicode.h"

Hash str_compute_hash(Object *text)
{
    return AS_STR(text)->hash =
               hash_of_bytes(AS_STR(text)->data, str_length(text) * str_width(text));
}

int str_order(Object *left, Object *right)
{
    /* The first eight bytes settle most comparisons. They count up to the zero that ends the
     * shorter. */
    const uint8_t *ours = AS_STR(left)->data, *theirs = AS_STR(right)->data;
    uint64_t unlike = le64toh(load_bytes(ours, 8) ^ load_bytes(theirs, 8));
    if (unlike && str_width(left) == 1 && str_width(right) == 1) {
        int at = __builtin_ctzll(unlike) / 8;
        if (at <= str_length(left) && at <= str_length(right))
            return ours[at] - theirs[at];
    }
    Text left_text = text_of_str(left), right_text = text_of_str(right);
    return text_order(&left_text, &right_text);
}

bool str_equals_text(Object *text, const char *ascii)
{
    return str_is_ascii(text) && strcmp((const char *)AS_STR(text)->data, ascii) == 0 &&
           (size_t)str_length(text) == strlen(ascii);
}

Object *str_from_character(uint32_t character)
{
    if (character <= LAST_LATIN1)
        return incref(cached_character_peek(character));
    Object *text = str_allocate(1, character);
    if (text)
        character_put(width_for(character), AS_STR(text)->data, 0, character);
    return text;
}

Object *str_from_characters(const void *characters, ssize_t length, int width)
{
    if (length <= 1)
        return length ? str_from_character(character_get(width, characters, 0)) : incref(EMPTY_STR);
    uint32_t widest = characters_widest(characters, width, length);
    Object *text = str_allocate(length, widest);
    if (text)
        characters_copy(AS_STR(text)->data, width_for(widest), characters, width, length);
    return text;
}

Object *str_from_digits(const char *digits, ssize_t length)
{
    if (length > 1 || !character_stays_fresh())
        return str_from_ascii(digits, length);
    Object *text = str_allocate(1, LAST_ASCII);
    if (text)
        AS_STR(text)->data[0] = digits[0];
    return text;
}

Object *str_substring(Object *text, ssize_t start, ssize_t end)
{
    Text view = text_of_str(text);
    return text_slice(text, &view, start, end);
}

Object *str_exact(Object *text)
{
    return text->kind == KIND_STR ? incref(text) : text_unchanged(text);
}

Object *str_concatenate(Object *left, Object *right)
{
    ssize_t left_length = str_length(left), right_length = str_length(right);
    if (UNLIKELY(!left_length || !right_length))
        return str_exact(left_length ? left : right);
    if (LIKELY(str_is_ascii(left) && str_is_ascii(right))) {
        Object *result = str_allocate(left_length + right_length, LAST_ASCII);
        if (LIKELY(result)) {
            copy_bytes(AS_STR(result)->data, AS_STR(left)->data, left_length);
            copy_bytes(AS_STR(result)->data + left_length, AS_STR(right)->data, right_length);
        }
        return result;
    }
    Text head = text_of_str(left), tail = text_of_str(right), view;
    Object *result =
        text_allocate(FAMILY_STR, left_length + right_length, head.widest | tail.widest, &view);
    if (result)
        text_write(&view, text_write(&view, 0, &head), &tail);
    return result;
}

bool str_append(Object **text, Object *tail)
{
    Object *head = *text;
    bool is_private = is_last_reference(head) && head->kind == KIND_STR && head != tail &&
                      !(head->detail >> STR_INTERN_SHIFT);
    if (UNLIKELY(!is_private || str_width(tail) > str_width(head))) {
        Object *result = str_concatenate(head, tail);
        if (result)
            replace_steal(text, result);
        return result;
    }
    const Text added = text_of_str(tail);
    uint32_t widest = text_of_str(head).widest | added.widest;
    ssize_t old_length = str_length(head), length = old_length + added.length;
    size_t size = str_size(length, widest);
    if (size > (size_t)head->words * WORD_SIZE) {
        if (!(head = heap_resize(head, size)))
            return false;
        *text = head;
    }
    int width = str_width(head);
    characters_copy(AS_STR(head)->data + old_length * width, width, added.data, added.width,
                    added.length);
    str_set_shape(head, length, widest);
    return true;
}

bool str_is_identifier(Object *text)
{
    for (ssize_t i = 0; i < str_length(text); i++)
        if (!has_trait(str_at(text, i), i ? TRAIT_CONTINUES_NAME : TRAIT_STARTS_NAME))
            return false;
    return str_length(text) > 0;
}

Object *str_to_ascii_digits(Object *text)
{
    if (str_is_ascii(text))
        return incref(text);
    BUILDER(result);
    for (ssize_t i = 0; i < str_length(text); i++) {
        uint32_t character = str_at(text, i);
        if (has_trait(character, TRAIT_DECIMAL))
            character = '0' + character_decimal_value(character);
        else if (character > LAST_ASCII)
            character = has_trait(character, TRAIT_SPACE) ? ' ' : '?';
        builder_add_character(&result, character);
    }
    return builder_finish(&result);
}
