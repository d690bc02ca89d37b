/* module.c: the `ispy` module, whose results are made to be read at the prompt.
 *
 * Invariant: no result refers to the objects that it speaks of. The prompt keeps the last result
 * in `_`, which would otherwise add to the very count that was asked about. */
#include "runtime/core/module.h"

#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/core/seam.h"
#include "runtime/identity/intern.h"
#include "runtime/identity/model.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/record.h"
#include "src/explain/explain.h"
#include "src/explain/module/holders.h"
#include "src/explain/module/pools.h"
#include "src/explain/reasons.h"
#include "src/explain/words.h"

/* ---- Reports: some text to print, and attributes for programs */

typedef struct {
    Object object;
    Object *attributes, *text;
} Report;

static Object *report_repr(Object *self)
{
    return incref(((Report *)self)->text);
}

static Type report_type = {
    BUILTIN_TYPE("ispy.Report", Report),
    REFERENCES(Report, attributes, text),
    .dict_offset = offsetof(Report, attributes),
    .create = record_refuse,
    .repr = report_repr,
    .doc = "An answer that prints as text. vars() lists its attributes.",
};

static Object *report_new(const char *text)
{
    OWNED Object *self = object_new(&report_type);
    Report *report = (Report *)self;
    return self && (report->attributes = dict_new()) && (report->text = str_new(text)) ? GIVE(self)
                                                                                       : NULL;
}

static bool report_set_steal(Object *report, Object *name, Object *value)
{
    return dict_set_steal(((Report *)report)->attributes, name, value);
}

/* ---- why */

static Object *ispy_why(Object *module, Args args)
{
    Object *a, *b;
    if (!PARSE(args, REQUIRED(a), REQUIRED(b)))
        return NULL;
    Subject left = subject_of(a), right = subject_of(b);
    subject_describe(&left, "...");
    subject_describe(&right, "...");
    Rule rule = rule_for(&left, &right);
    OWNED Object *report = report_new(words("%s [%s]%s", a == b ? "True" : "False", rule_tag(rule),
                                            reasons_for(rule, &left, &right)));
    return report && report_set_steal(report, NAME(same), bool_new(a == b)) &&
                   report_set_steal(report, NAME(rule), str_new(rule_tag(rule)))
               ? GIVE(report)
               : NULL;
}

static Object *ispy_explain(Object *module, Args args)
{
    bool on = true;
    return none_if(PARSE(args, NAMED_OPTIONAL(on)) && explain_switch(on));
}

/* ---- holders */

static Object *holders_repr(Object *self)
{
    BUILDER(text);
    builder_add_format(&text, "%zd reference%s", list_length(self), plural(list_length(self)));
    for (ssize_t i = 0; i < list_length(self); i++) {
        OWNED Object *entry = incref(list_items(self)[i]);
        if (!builder_add_steal(&text, str_format("%s\n    %S", i ? "" : ":", entry)))
            break;
    }
    return builder_finish(&text);
}

static Type holders_type = {
    BUILTIN_TYPE("ispy.Holders", List),
    .base = &list_type,
    .repr = holders_repr,
    .doc = "A list of strings, one for each reference, that prints one to a line.",
};

static Object *ispy_holders(Object *module, Args args)
{
    Object *object;
    OWNED Object *list = PARSE(args, REQUIRED(object)) ? object_new(&holders_type) : NULL;
    return list && holders_list(list, args.items) ? GIVE(list) : NULL;
}

/* ---- pools */

static Object *ispy_pools(Object *module, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    vm_use_exact_mode();
    const char *ints = pools_small_ints(), *characters = pools_characters();
    const char *table = pools_intern_table(), *blocks = pools_int_blocks();
    OWNED Object *report = report_new(words("%s\n%s\n%s\n%s", ints, characters, table, blocks));
    return report && report_set_steal(report, NAME(small_ints), str_new(ints)) &&
                   report_set_steal(report, NAME(characters), str_new(characters)) &&
                   report_set_steal(report, NAME(interned), str_new(table)) &&
                   report_set_steal(report, NAME(int_blocks), str_new(blocks))
               ? GIVE(report)
               : NULL;
}

/* ---- inspect */

static const char *home_of(Object *object)
{
    Sharing sharing = sharing_of(object);
    if (sharing == SMALL_INT || sharing == CACHED_CHARACTER)
        return sharing == SMALL_INT ? "the table of small ints" : "the character cache";
    if (object->kind == KIND_INT)
        return "a slot in an int block";
    if (object->words)
        return words("a slot of %zu bytes on the heap", heap_size_of(object));
    bool was_made_immortal =
        object->kind == KIND_STR && str_intern_state(object) == INTERNED_IMMORTAL;
    return object->flags & FLAG_IMMORTAL && !was_made_immortal ? "the interpreter's static data"
                                                               : "a block of its own from malloc";
}

static const char *const intern_states[] = {"no", "mortal", "immortal", "immortal, static"};

static const char *describe_str(Object *text)
{
    Hash hash = AS_STR(text)->hash;
    return words("\n    width     %d byte%s per character\n    hash      %s\n    interned  %s",
                 str_width(text), plural(str_width(text)),
                 hash == -1 ? "not computed yet" : words("%ld", hash),
                 intern_states[str_intern_state(text)]);
}

static bool set_str_facts(Object *report, Object *text)
{
    Hash hash = AS_STR(text)->hash;
    return report_set_steal(report, NAME(width), int_new(str_width(text))) &&
           report_set_steal(report, NAME(hash), hash == -1 ? incref(None) : int_new(hash)) &&
           report_set_steal(report, NAME(interned), bool_new(str_intern_state(text)));
}

static Object *ispy_inspect(Object *module, Args args)
{
    Object *object;
    if (!PARSE(args, REQUIRED(object)))
        return NULL;
    vm_reveal_address(object);
    int64_t count = vm_reported_count(object);
    OWNED Object *measure = import_attribute("sys", "getsizeof");
    OWNED Object *size = measure ? object_call(measure, ARGS(object)) : NULL;
    if (!size)
        return NULL;
    bool is_fixed = model->immortal_count && count == model->immortal_count;
    OWNED Object *report = report_new(
        words("%s %s\n    address   %lu (%p)\n    count     %ld, %s\n    size      %s bytes\n"
              "    home      %s%s",
              object->type->name, describe_object(object), (uintptr_t)object, (void *)object, count,
              is_fixed ? "which is fixed: it is immortal"
                       : "with this call's own, as sys.getrefcount() says",
              describe_object(size), home_of(object), is_str(object) ? describe_str(object) : ""));
    return report && report_set_steal(report, NAME(address), int_new((intptr_t)object)) &&
                   report_set_steal(report, NAME(count), int_new(count)) &&
                   report_set_steal(report, NAME(size), GIVE(size)) &&
                   report_set_steal(report, NAME(home), str_new(home_of(object))) &&
                   (!is_str(object) || set_str_facts(report, object))
               ? GIVE(report)
               : NULL;
}

NATIVE_MODULE(ispy)
{
    static const Method functions[] = {
        METHOD(ispy, why, "why(a, b): why a is, or is not, b. The result has .same and .rule."),
        METHOD(ispy, holders, "holders(x): a list that names each reference to x."),
        METHOD(ispy, inspect, "inspect(x): the address, count, size and home of x."),
        METHOD(ispy, pools,
               "pools(): the small ints, characters, interned strings and int blocks."),
        METHOD(ispy, explain, "explain(on=True): start or stop explaining every `is`."),
        {0},
    };
    explain_start_noting();
    return module_add_functions(module, functions) &&
           module_add_steal(module, "__doc__", str_new("Look at identity, references and pools."));
}
