/* suggestions.c: "Did you mean".
 *
 * The candidate with the least edit distance wins, if no more than about a third of the characters
 * differ. A change of case costs half as much as any other edit.
 *
 * Seen from Python: the suggestion is in the traceback only, never in str(error). */
#include "runtime/core/module.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/exception/layouts.h"
#include "runtime/objects/list.h"
#include "runtime/objects/set.h"
#include "runtime/objects/tuple.h"
#include "runtime/report/report.h"

enum { EDIT_COST = 2, CASE_COST = 1, LONGEST_NAME = 40, MOST_CANDIDATES = 750, MOST_HOLDERS = 20 };

static int substitution_cost(uint32_t left, uint32_t right)
{
    if (left == right)
        return 0;
    uint32_t lower = left | 0x20;
    return (left ^ right) == 0x20 && lower >= 'a' && lower <= 'z' ? CASE_COST : EDIT_COST;
}

static int least(int left, int right)
{
    return left < right ? left : right;
}

static int edit_distance(Object *from, Object *to)
{
    int row[LONGEST_NAME + 1], width = (int)str_length(to);
    for (int j = 0; j <= width; j++)
        row[j] = j * EDIT_COST;
    for (int i = 0; i < str_length(from); i++) {
        int diagonal = row[0];
        row[0] += EDIT_COST;
        for (int j = 0; j < width; j++) {
            int replaced = diagonal + substitution_cost(str_at(from, i), str_at(to, j));
            diagonal = row[j + 1];
            row[j + 1] = least(replaced, least(row[j], row[j + 1]) + EDIT_COST);
        }
    }
    return row[width];
}

static bool is_private(Object *name)
{
    return str_length(name) && str_at(name, 0) == '_';
}

/* The item of a list that is most like `wrong`, or NULL. */
static Object *closest_peek(Object *wrong, Object *candidates, bool hides_private)
{
    if (!candidates || list_length(candidates) > MOST_CANDIDATES ||
        str_length(wrong) > LONGEST_NAME)
        return NULL;
    Object *best = NULL;
    int best_distance = INT32_MAX;
    for (ssize_t i = 0; i < list_length(candidates); i++) {
        Object *name = list_items(candidates)[i];
        if (!is_str(name) || str_length(name) > LONGEST_NAME || str_equals(name, wrong) ||
            (hides_private && is_private(name) && !is_private(wrong)))
            continue;
        int distance = edit_distance(wrong, name);
        if (distance <= (str_length(wrong) + str_length(name) + 3) * EDIT_COST / 6 &&
            distance < best_distance)
            best = name, best_distance = distance;
    }
    return best;
}

Object *suggestion_peek(Object *wrong, Object *candidates)
{
    return closest_peek(wrong, candidates, false);
}

static Traceback *innermost(Object *exception)
{
    Object *entry = AS_EXCEPTION(exception)->traceback;
    while (entry && AS_TRACEBACK(entry)->next)
        entry = AS_TRACEBACK(entry)->next;
    return AS_TRACEBACK(entry);
}

/* The `self` of the method that failed, or NULL. */
static Object *failing_self(Object *exception)
{
    Traceback *entry = innermost(exception);
    OWNED Object *frame = entry ? incref_optional(entry->frame) : NULL;
    OWNED Object *locals = frame ? object_get_attribute(frame, NAME(f_locals)) : NULL;
    Object *self = locals ? object_get_item(locals, NAME(self)) : NULL;
    error_clear();
    return self;
}

/* Names that other languages use. */
static const char *foreign_hint(Object *owner, Object *name)
{
    static const struct {
        Type *type;
        const char *name, *hint;
    } hints[] = {
        {&list_type, "push", "Did you mean '.append'?"},
        {&list_type, "concat", "Did you mean '.extend'?"},
        {&list_type, "addAll", "Did you mean '.extend'?"},
        {&list_type, "contains", "Use 'x in list'."},
        {&list_type, "add", "Did you mean to use a 'set' object?"},
        {&str_type, "toUpperCase", "Did you mean '.upper'?"},
        {&str_type, "toLowerCase", "Did you mean '.lower'?"},
        {&str_type, "trimStart", "Did you mean '.lstrip'?"},
        {&str_type, "trimEnd", "Did you mean '.rstrip'?"},
        {&dict_type, "keySet", "Did you mean '.keys'?"},
        {&dict_type, "entrySet", "Did you mean '.items'?"},
        {&dict_type, "entries", "Did you mean '.items'?"},
        {&dict_type, "putAll", "Did you mean '.update'?"},
        {&dict_type, "put", "Use d[k] = v."},
        {&tuple_type, "append", "Did you mean to use a 'list' object?"},
        {&tuple_type, "extend", "Did you mean to use a 'list' object?"},
        {&tuple_type, "insert", "Did you mean to use a 'list' object?"},
        {&tuple_type, "remove", "Did you mean to use a 'list' object?"},
        {&frozenset_type, "add", "Did you mean to use a 'set' object?"},
        {&frozenset_type, "discard", "Did you mean to use a 'set' object?"},
        {&frozenset_type, "remove", "Did you mean to use a 'set' object?"},
        {&frozenset_type, "update", "Did you mean to use a 'set' object?"},
    };
    for (size_t i = 0; i < COUNT_OF(hints); i++)
        if (has_type(owner, hints[i].type) && str_equals_text(name, hints[i].name))
            return hints[i].hint;
    return NULL;
}

/* The name of an attribute that itself has the wanted one, or NULL. Only stored values are tried,
 * since a property might do anything. */
static Object *holder_of(Object *owner, Object *wanted)
{
    OWNED Object *name = wanted->kind == KIND_STR ? intern(wanted) : NULL;
    OWNED Object *dict = name ? object_find_attribute(owner, NAME(__dict__)) : NULL;
    OWNED Object *stored = dict && is_dict(dict) ? dict_duplicate(dict) : NULL;
    Object *key, *value;
    for (ssize_t at = 0; stored && at < MOST_HOLDERS && dict_next(stored, &at, &key, &value);) {
        if (!is_str(key) || is_private(key))
            continue;
        OWNED Object *found = object_find_attribute(value, name);
        if (found)
            return incref(key);
        error_clear();
    }
    return NULL;
}

static void suggest_attribute(Builder *message, Object *exception, Object *wrong)
{
    OWNED Object *owner = incref_optional(((AttributeErrorObject *)exception)->owner);
    if (!owner)
        return;
    const char *hint = foreign_hint(owner, wrong);
    if (hint) {
        builder_add_format(message, ". %s", hint);
        return;
    }
    OWNED Object *self = failing_self(exception);
    OWNED Object *names = object_dir(owner);
    Object *best = closest_peek(wrong, names, self != owner);
    OWNED Object *holder = best || !names ? NULL : holder_of(owner, wrong);
    if (best)
        builder_add_format(message, ". Did you mean '.%S' instead of '.%S'?", best, wrong);
    else if (holder)
        builder_add_format(message, ". Did you mean '.%S.%S' instead of '.%S'?", holder, wrong,
                           wrong);
}

static Object *visible_names(Traceback *entry)
{
    OWNED Object *names = entry ? list_from_iterable(AS_CODE(entry->code)->local_names) : NULL;
    return names && list_add_all(names, entry->globals) && list_add_all(names, runtime.builtins)
               ? GIVE(names)
               : NULL;
}

static void suggest_name(Builder *message, Object *exception, Object *wrong)
{
    OWNED Object *self = failing_self(exception);
    OWNED Object *attribute = self && wrong->kind == KIND_STR ? intern(wrong) : NULL;
    OWNED Object *member = attribute ? object_find_attribute(self, attribute) : NULL;
    error_clear();
    OWNED Object *names = visible_names(innermost(exception));
    Object *best = member ? wrong : closest_peek(wrong, names, false);
    if (best)
        builder_add_format(message, ". Did you mean: '%s%S'?", member ? "self." : "", best);
    if (is_standard_module(wrong))
        builder_add_format(message, "%s you forget to import '%S'?", best ? " Or did" : ". Did",
                           wrong);
}

static void suggest_import(Builder *message, Object *exception, Object *module_name)
{
    OWNED Object *wrong = incref_optional(((ImportErrorObject *)exception)->name_from);
    OWNED Object *names = NULL;
    if (wrong && is_str(wrong)) {
        OWNED Object *module = incref_optional(dict_peek(runtime.modules, module_name));
        names = module ? object_dir(module) : NULL;
    } else if (has_type(exception, &ModuleNotFoundError) && !is_standard_module(module_name) &&
               str_search(module_name, cached_character_peek('.'), 0, str_length(module_name)) <
                   0) {
        replace_steal(&wrong, incref(module_name));
        names = built_in_module_names();
    }
    Object *best = names ? closest_peek(wrong, names, true) : NULL;
    if (best)
        builder_add_format(message, ". Did you mean: '%S'?", best);
}

static void suggest_with(void (*suggest)(Builder *, Object *, Object *), Builder *message,
                         Object *exception, Object *name)
{
    OWNED Object *held = incref_optional(name);
    if (held && is_str(held))
        suggest(message, exception, held);
    if (!message->failed)
        error_clear();
}

void report_suggestion(Builder *message, Object *exception)
{
    if (has_type(exception, &AttributeError))
        suggest_with(suggest_attribute, message, exception,
                     ((AttributeErrorObject *)exception)->name);
    else if (has_type(exception, &NameError))
        suggest_with(suggest_name, message, exception, ((NameErrorObject *)exception)->name);
    else if (has_type(exception, &ImportError))
        suggest_with(suggest_import, message, exception, ((ImportErrorObject *)exception)->name);
}
