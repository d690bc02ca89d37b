/* text_reading.c: how a text file turns the bytes in its buffer into lines and characters.
 *
 * Seen from Python: a decoding error comes at the line that holds the bad bytes, with a note that
 * names the file and the line. */
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/io/text_file.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/exception/layouts.h"
#include "runtime/objects/int.h"
#include "runtime/objects/text/text.h"

static ssize_t count_lines(const uint8_t *data, ssize_t size)
{
    ssize_t count = 0;
    for (ssize_t i = 0; i < size; i++)
        count += data[i] == '\n';
    return count;
}

static Object *describe_bad_bytes(TextFile *self, Object *error)
{
    UnicodeErrorObject *details = (UnicodeErrorObject *)error;
    Bytes *piece = AS_BYTES(details->subject);
    int64_t line = self->lines_read + 1 + count_lines(piece->data, int_value(details->start));
    OWNED Object *name = object_find_attribute(self->buffer, NAME(name));
    if (!name || self->lines_read < 0 || self->is_wide)
        return NULL;
    bool has_mark = !self->lines_read && piece->length >= 2 &&
                    (!memcmp(piece->data, "\xff\xfe", 2) || !memcmp(piece->data, "\xfe\xff", 2));
    if (has_mark)
        return str_format("%R starts with the mark of UTF-16: use encoding='utf-16'", name);
    return str_format("line %ld of %R is not %S text: give the encoding that it was saved in", line,
                      name, self->encoding);
}

static COLD void add_note_of_place(TextFile *self)
{
    if (pending_exception->type != &UnicodeDecodeError)
        return;
    OWNED Object *error = error_take();
    OWNED Object *note = describe_bad_bytes(self, error);
    OWNED Object *result = note ? object_call_method(error, NAME(add_note), ARGS(note)) : NULL;
    error_restore_steal(GIVE(error));
}

/* ASCII bytes are laid out just as their text would be, so a whole file need not be copied. */
static bool turn_into_text(Object *bytes)
{
    _Static_assert(offsetof(Bytes, data) == offsetof(Str, data), "the layouts must agree");
    ssize_t length = AS_BYTES(bytes)->length;
    if (bytes->refcount > 1 || length <= 1 ||
        characters_widest(AS_BYTES(bytes)->data, 1, length) > LAST_ASCII)
        return false;
    bytes->type = &str_type;
    bytes->kind = KIND_STR;
    str_set_shape(bytes, length, LAST_ASCII);
    return true;
}

static Object *decode_rest(TextFile *self)
{
    OWNED Object *rest = buffered_take(AS_BUFFERED(self->bytes), -1);
    if (!rest || (codec_keeps_ascii(&self->decoder) && turn_into_text(rest)))
        return GIVE(rest);
    Object *text = codec_decode(&self->decoder, AS_BYTES(rest)->data, AS_BYTES(rest)->length, NULL);
    if (!text)
        add_note_of_place(self);
    return text;
}

/* Brings a whole line into the buffer, and gives its size: 0 at the end, -1 on failure. */
static ssize_t buffer_line(Buffered *bytes, Newline newline)
{
    for (ssize_t searched = 0;;) {
        ssize_t available = buffered_available(bytes);
        const uint8_t *data = available ? bytes->data + bytes->start : NULL;
        ssize_t size = newline_find(newline, data, 1, searched, available);
        /* A \r at the very end may be the first half of \r\n. */
        if (size > 0 && (size < available || data[size - 1] == '\n' || newline == NEWLINE_CR))
            return size;
        ssize_t count = buffered_fill(bytes);
        if (count <= 0)
            return count ? -1 : available;
        searched = available ? available - 1 : 0;
    }
}

static Object *decode_line(TextFile *self, bool translates)
{
    Buffered *bytes = AS_BUFFERED(self->bytes);
    ssize_t size = buffer_line(bytes, self->newline);
    if (size <= 0)
        return size ? NULL : incref(EMPTY_STR);
    uint8_t *line = bytes->data + bytes->start;
    uint8_t *last = line + size - 1 - (size > 1 && line[size - 1] == '\n');
    bytes->start += size;
    Object *text;
    if (translates && *last == '\r') {
        *last = '\n';
        text = codec_decode(&self->decoder, line, last + 1 - line, NULL);
        *last = '\r';
    } else {
        text = codec_decode(&self->decoder, line, size, NULL);
    }
    if (UNLIKELY(!text))
        add_note_of_place(self);
    self->lines_read++;
    return text;
}

/* Most lines are ASCII with no \r, and so are their own text. If the next one is, and is all in the
 * buffer, this gives its length without the \n; otherwise -1. */
ALWAYS_INLINE ssize_t measure_plain_line(TextFile *self)
{
    Buffered *bytes = AS_BUFFERED(self->bytes);
    if (UNLIKELY(self->stream.is_closed || self->ahead || self->newline > NEWLINE_LF ||
                 !codec_keeps_ascii(&self->decoder)))
        return -1;
    const uint64_t ones = 0x0101010101010101;
    uint64_t word;
    for (ssize_t at = bytes->start; at + (ssize_t)sizeof word <= bytes->end;) {
        memcpy(&word, bytes->data + at, sizeof word);
        uint64_t unusual = ((word - ones * ('\r' + 1)) | word) & ones * 0x80;
        if (!unusual) {
            at += sizeof word;
            continue;
        }
        at += __builtin_ctzll(unusual) / 8;
        if (bytes->data[at] != '\t')
            return bytes->data[at] == '\n' ? at - bytes->start : -1;
        at++;
    }
    return -1;
}

ALWAYS_INLINE Object *take_plain_line(TextFile *self, ssize_t length, bool keeps_end)
{
    Buffered *bytes = AS_BUFFERED(self->bytes);
    const uint8_t *line = bytes->data + bytes->start;
    bytes->start += length + 1;
    self->lines_read++;
    length += keeps_end;
    if (length <= 1)
        return str_from_characters(line, length, 1);
    Object *text = str_allocate(length, LAST_ASCII);
    if (LIKELY(text))
        copy_bytes(AS_STR(text)->data, line, length);
    return text;
}

Object *text_file_take_waiting_line(TextFile *self)
{
    ssize_t length = measure_plain_line(self);
    return length < 0 ? NULL : take_plain_line(self, length, false);
}

static bool check_readable(TextFile *self)
{
    return stream_check_open(&self->stream.object) &&
           (self->stream.readable || raise_unsupported("not readable"));
}

/* Characters [ahead_used, end) of the decoded piece. */
static Object *take_ahead(TextFile *self, ssize_t end)
{
    OWNED Object *part = str_substring(self->ahead, self->ahead_used, end);
    self->ahead_used = end;
    if (end == str_length(self->ahead))
        CLEAR(self->ahead);
    return part ? newline_translate_input(self->newline, part) : NULL;
}

static __attribute__((noinline)) Object *take_any_line(TextFile *self, ssize_t limit)
{
    if (!check_readable(self))
        return NULL;
    if (LIKELY(!self->ahead && limit < 0 && !self->is_wide))
        return decode_line(self, self->newline == NEWLINE_TRANSLATED);
    if (limit == 0)
        return incref(EMPTY_STR);
    if (!self->ahead) {
        replace_steal(&self->ahead, self->is_wide ? decode_rest(self) : decode_line(self, false));
        if (!self->ahead)
            return NULL;
        self->ahead_used = 0;
        self->takes_ascii = false;
    }
    Object *piece = self->ahead;
    ssize_t from = self->ahead_used, length = str_length(piece);
    ssize_t to = (size_t)limit < (size_t)(length - from) ? from + limit : length;
    if (self->newline == NEWLINE_TRANSLATED && to < length && str_at(piece, to - 1) == '\r' &&
        str_at(piece, to) == '\n')
        to++;
    ssize_t end = newline_find(self->newline, AS_STR(piece)->data, str_width(piece), from, to);
    return take_ahead(self, end < 0 ? to : end);
}

Object *text_file_take_line(TextFile *self, ssize_t limit)
{
    ssize_t length = limit < 0 ? measure_plain_line(self) : -1;
    return LIKELY(length >= 0) ? take_plain_line(self, length, true) : take_any_line(self, limit);
}

static Object *take_all(TextFile *self)
{
    OWNED Object *first =
        self->ahead ? take_ahead(self, str_length(self->ahead)) : incref(EMPTY_STR);
    OWNED Object *decoded = first ? decode_rest(self) : NULL;
    OWNED Object *rest = decoded ? newline_translate_input(self->newline, decoded) : NULL;
    return rest ? str_concatenate(first, rest) : NULL;
}

/* Moves up to `limit` waiting bytes that are their own characters, with no need of a line end. */
static void take_plain(TextFile *self, Builder *text, ssize_t limit)
{
    Buffered *bytes = AS_BUFFERED(self->bytes);
    ssize_t available = buffered_available(bytes), count = 0;
    const uint8_t *data = bytes->data + bytes->start;
    while (count < limit && count < available && data[count] < 0x80 && data[count] != '\r')
        self->lines_read += data[count++] == '\n';
    builder_add_ascii(text, (const char *)data, count);
    bytes->start += count;
}

Object *text_file_take(TextFile *self, ssize_t limit)
{
    if (!check_readable(self))
        return NULL;
    if (limit < 0)
        return take_all(self);
    Buffered *bytes = AS_BUFFERED(self->bytes);
    if (limit == 1 && !self->ahead && codec_keeps_ascii(&self->decoder) &&
        buffered_available(bytes) && (int8_t)bytes->data[bytes->start] > '\r')
        return incref(cached_character_peek(bytes->data[bytes->start++]));
    BUILDER(text);
    while (text.length < limit && !text.failed) {
        ssize_t before = text.length;
        if (!self->ahead && codec_keeps_ascii(&self->decoder)) {
            ssize_t waiting = buffered_available(bytes) ? 1 : buffered_fill(bytes);
            if (waiting < 0)
                return NULL;
            if (waiting == 0)
                break;
            take_plain(self, &text, limit - before);
            if (text.length > before)
                continue;
        }
        OWNED Object *line = text_file_take_line(self, limit - before);
        if (!line)
            return NULL;
        if (str_length(line) == 0)
            break;
        builder_add(&text, line);
    }
    return builder_finish(&text);
}

static ssize_t encoded_size(TextFile *self, Object *text)
{
    const char *errors =
        str_equals_text(self->errors, "surrogateescape") ? "surrogateescape" : "replace";
    const char *encoding = *self->decoder.name ? self->decoder.name : NULL;
    OWNED Object *encoded = str_encode(text, encoding, errors);
    return encoded ? AS_BYTES(encoded)->length : -1;
}

int64_t text_file_position(TextFile *self)
{
    int64_t position = buffered_position(AS_BUFFERED(self->bytes));
    if (position < 0 || !self->ahead)
        return position;
    OWNED Object *unread = str_substring(self->ahead, self->ahead_used, str_length(self->ahead));
    ssize_t size = unread ? encoded_size(self, unread) : -1;
    ssize_t mark_size = size < 0 ? -1 : encoded_size(self, EMPTY_STR);
    if (mark_size < 0)
        return -1;
    return position > size - mark_size ? position - (size - mark_size) : 0;
}
