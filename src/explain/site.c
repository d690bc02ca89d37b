/* site.c: naming a place in the program, and quoting the source that is there. */
#include "src/explain/site.h"

#include <string.h>

#include "src/explain/words.h"
#include "vm/bytecode.h"

enum { LONGEST_QUOTE = 60 };

Site *site_of_origin(const Body *body, Origin origin)
{
    Site *site = traced_memory(sizeof *site);
    *site = (Site){body, origin.where, .sort = origin.sort};
    return site;
}

Visit *visit_at(Position at)
{
    if (!at.body->visits)
        at.body->visits = traced_memory(at.code->instruction_count * sizeof(Visit));
    return &at.body->visits[at.index];
}

const Site *site_at(Position at)
{
    Visit *visit = visit_at(at);
    if (visit->site)
        return visit->site;
    Origin origin = {.where = at.code->locations[at.index]};
    for (const Site *unfolded = at.body->unfolded; unfolded; unfolded = unfolded->next)
        if (memcmp(&unfolded->where, &origin.where, sizeof origin.where) == 0)
            origin.sort = unfolded->sort;
    Site *site = site_of_origin(at.body, origin);
    site->text = source_text(at.body, at.code, origin.where);
    return visit->site = site;
}

const char *site_name(const Site *site)
{
    const Unit *unit = site->body->unit;
    const char *body = site->body->name;
    const char *line = words("%s%sline %d", body ? body : "", body ? " " : "", site->where.line);
    switch (unit->sort) {
    case UNIT_PROGRAM:
        return line;
    case UNIT_MODULE:
        return words("%s of %s", line, basename(unit->file));
    case UNIT_EVALUATED:
        return words("%s of an evaluated string", line);
    default:
        if (body || site->where.line > 1)
            return words("%s of input %d", line, unit->input);
        /* The prompt does not show these numbers, so the input is quoted, unless the site is. */
        return site->text ? words("input %d", unit->input)
                          : words("input %d (%s)", unit->input, unit->first_line);
    }
}

const char *site_phrase(const Site *site)
{
    const char *name = site_name(site);
    return words("%s %s", strncmp(name, "line ", strlen("line ")) == 0 ? "on" : "in", name);
}

/* ---- Quoting */

/* A body asks for lines that are near each other, so each search starts where the last ended. */
static const char *find_line(Body *body, const Bytes *source, int line)
{
    const char *start = (const char *)source->data, *at = start + body->known_offset, *newline;
    for (; body->known_line > line - 1; body->known_line--)
        at = (newline = memrchr(start, '\n', at - 1 - start)) ? newline + 1 : start;
    for (; body->known_line < line - 1 && (newline = strchr(at, '\n')); body->known_line++)
        at = newline + 1;
    body->known_offset = at - start;
    return at;
}

const char *source_text(Body *body, const Code *code, Location location)
{
    if (!code->source || location.line < 1)
        return "...";
    const char *line = find_line(body, AS_BYTES(code->source), location.line);
    size_t end = strcspn(line, "\n");
    bool is_cut = location.end_line > location.line;
    if (!is_cut && location.end_column < end)
        end = location.end_column;
    if (end <= location.column)
        return "...";
    const char *text = line + location.column;
    int length = (int)(end - location.column);
    if (length > LONGEST_QUOTE) {
        is_cut = true;
        for (length = LONGEST_QUOTE; (text[length] & 0xc0) == 0x80;)
            length--; /* back to the start of a character */
    }
    return words("%.*s%s", length, text, is_cut ? "..." : "");
}

static int64_t start_of(Location location)
{
    return (int64_t)location.line * (UINT16_MAX + 1) + location.column;
}

static int64_t end_of(Location location)
{
    return (int64_t)location.end_line * (UINT16_MAX + 1) + location.end_column;
}

bool location_covers(Location outer, Location inner)
{
    return start_of(outer) <= start_of(inner) && end_of(inner) <= end_of(outer);
}

/* An operand's instructions all lie within its span of the source. So, going back from the
 * comparison, each operand is the widest span met before one that lies wholly to its left. */
Operands operands_of(Position comparison)
{
    const Code *code = comparison.code;
    Body *body = comparison.body;
    int instruction = comparison.index;
    Location whole = code->locations[instruction], spans[2];
    int found = 0;
    bool is_chained = false;
    for (int index = instruction - 1; index >= 0 && location_covers(whole, code->locations[index]);
         index--) {
        Location here = code->locations[index];
        if (location_covers(here, whole))
            is_chained |= code->instructions[index].opcode == COPY;
        else if (found && location_covers(here, spans[found - 1]))
            spans[found - 1] = here;
        else if (found < 2 && (!found || end_of(here) <= start_of(spans[0])))
            spans[found++] = here;
    }
    Operands operands = {"...", "...", source_text(body, code, whole), .are_written = found == 2};
    if (!operands.are_written)
        return operands;
    operands.left = source_text(body, code, spans[1]);
    operands.right = source_text(body, code, spans[0]);
    if (is_chained || whole.end_line > whole.line || strlen(operands.whole) > LONGEST_QUOTE) {
        Instruction test = code->instructions[instruction];
        const char *symbol = test.opcode == IS_OP ? (test.argument ? "is not" : "is")
                                                  : (test.argument == EQUAL ? "==" : "!=");
        operands.whole = words("%s %s %s", operands.left, symbol, operands.right);
    }
    return operands;
}
