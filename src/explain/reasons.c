/* reasons.c: picks the rule that decided an `is`, and puts it into words.
 *
 * The rule comes from where the object lives and from its note, never from a guess about its
 * value. The first sentence says what happened, the next why, and a last may say where other
 * releases differ. Those are looked up in the table of models. */
#include "src/explain/reasons.h"

#include <ctype.h>
#include <sys/param.h>

#include "runtime/identity/model.h"
#include "runtime/objects/int.h"
#include "runtime/objects/str.h"
#include "src/explain/words.h"

#define LINE(...) words("\n    " __VA_ARGS__)

/* The name of the oldest CPython release whose `row` meets the condition, or NULL. */
#define FIRST_RELEASE(condition)          \
    ({                                    \
        const Model *row = &models[1];    \
        while (row->name && !(condition)) \
            row++;                        \
        row->name;                        \
    })

enum { LONGEST_NAME = 30 };

Subject subject_of(Object *object)
{
    return (Subject){object,
                     note_find_or_add(object),
                     sharing_of(object),
                     likeness_of(object),
                     object->kind,
                     is_mutable(object),
                     .is_one_of_a_kind = is_one_of_a_kind(object)};
}

void subject_describe(Subject *subject, const char *name)
{
    Object *object = subject->address;
    subject->name = strlen(name) <= LONGEST_NAME && strcmp(name, "...") != 0 ? name : NULL;
    subject->type = words("%s", object->type->name);
    subject->value = describe_object(object);
    if (object->kind == KIND_INT)
        subject->number = int_value(object);
    if (object->kind != KIND_STR)
        return;
    subject->number = str_length(object);
    subject->is_latin1 = str_length(object) == 1 && str_width(object) == 1;
    subject->is_name_like = subject->is_ascii = str_is_ascii(object);
    for (ssize_t i = 0; subject->is_name_like && i < str_length(object); i++)
        subject->is_name_like = isalnum(AS_STR(object)->data[i]) || str_at(object, i) == '_';
}

Rule rule_for(const Subject *left, const Subject *right)
{
    static const Rule tables[] = {[SINGLETON] = RULE_SINGLETON,
                                  [SMALL_INT] = RULE_SMALL_INT,
                                  [CACHED_CHARACTER] = RULE_CHAR_CACHE,
                                  [INTERNED] = RULE_INTERNED};
    if (left->note == right->note) {
        if (right->sharing)
            return tables[right->sharing];
        return left->note->written_count > 1 ? RULE_CONSTANT_POOL : RULE_ALIAS;
    }
    if (left->address == right->address)
        return RULE_ADDRESS_REUSE;
    if (!may_be_alike(left->likeness, right->likeness))
        return RULE_DIFFERENT_VALUES;
    if (left->is_mutable)
        return RULE_MUTABLE;
    return left->note->written_count && right->note->written_count ? RULE_SEPARATE_POOLS
                                                                   : RULE_COMPUTED;
}

const char *rule_tag(Rule rule)
{
    static const char *const tags[] = {
        "singleton",        "small-int", "char-cache",     "interned", "constant-pool", "alias",
        "different-values", "mutable",   "separate-pools", "computed", "address-reuse"};
    return tags[rule];
}

/* ---- Phrases */

static const char *joined(const char *first, const char *second)
{
    return words("%s%s", first, second);
}

/* "1000", or "a dict" for an object whose value is not shown. */
static const char *value_of(const Subject *subject)
{
    return subject->value[0] == '<' ? describe_one_of(subject->type) : subject->value;
}

static const char *by_expression(const Site *site)
{
    return words("%s, by %s", site_phrase(site), site->text);
}

static const char *places_of(const Note *note)
{
    int kept = MIN(note->written_count, MOST_PLACES_KEPT), more = note->written_count - kept;
    const char *text = site_phrase(note->written[0]), *last = NULL;
    for (int i = 1; i < kept; i++) {
        const char *name = site_name(note->written[i]);
        if (strcmp(name, site_name(note->written[i - 1])) != 0) {
            text = last ? words("%s, %s", text, last) : text;
            last = name;
        }
    }
    if (more)
        return words("%s%s%s and %d more place%s", text, last ? ", " : "", last ? last : "", more,
                     plural(more));
    return last ? words("%s and %s", text, last) : text;
}

/* ---- One object */

static const char *singleton(const Subject *subject)
{
    if (subject->kind != KIND_FROZENSET)
        return LINE("Both are %s, which exists only once.", subject->value);
    return LINE(
        "Both are the empty frozenset, which exists only once here. That ends in CPython %s.",
        FIRST_RELEASE(!row->one_frozenset));
}

static const char *small_int(const Subject *subject)
{
    const char *text =
        LINE("Both are %s. Each int from %ld to %ld is made once, at start-up, and then shared.",
             subject->value, model->small_min, model->small_max);
    const char *first =
        FIRST_RELEASE(row->small_min <= subject->number && subject->number <= row->small_max);
    if (!first)
        return joined(text, LINE("No CPython caches %s.", subject->value));
    if (first != models[1].name)
        return joined(text, LINE("CPython caches %s only from %s.", subject->value, first));
    return text;
}

static const char *char_cache(const Subject *subject)
{
    const char *text = LINE("Both are %s, from the cache that has one %s.", subject->value,
                            subject->kind == KIND_STR ? "string for each latin-1 character"
                                                      : "bytes object for each byte");
    const Site *site = subject->note->spared;
    if (!site)
        return text;
    return joined(text, LINE("No CPython takes the result of %s (%s) from the cache: there it is a "
                             "new object.",
                             site->text, site_name(site)));
}

/* For a constant that only the textbook's rule interns. */
static const char *unlike_cpython(const Note *note)
{
    /* CPython gives the same answer if one pool, or sys.intern(), was given every copy. */
    if (note->spans_units || (note->interned && !note->times_given_to_intern))
        return LINE(
            "No CPython gives this answer: it interns only constants that look like names.");
    return LINE(
        "CPython interns only constants that look like names, but its pool would share this one.");
}

static const char *interned(const Subject *subject)
{
    const Note *note = subject->note;
    const char *text =
        LINE("Both are %s, the one copy that the intern table keeps.", subject->value);
    bool was_asked = note->interned && note->times_given_to_intern >= note->written_count;
    bool is_by_rule = subject->is_name_like ||
                      (subject->is_ascii && model->intern_consts == INTERN_ASCII && !was_asked);
    if (note->written_count && is_by_rule) {
        text = joined(text, LINE("It is a constant, written %s.", places_of(note)));
        if (subject->is_name_like)
            return joined(
                text,
                LINE("The compiler interns constants made only of ASCII letters, digits and _."));
        text = joined(text, LINE("This model interns every ASCII constant up to 4096 long."));
        return joined(text, unlike_cpython(note));
    }
    if (note->interned)
        return joined(text, LINE("It was asked for %s.", by_expression(note->interned)));
    return joined(text, LINE("Names in code are interned, and so is what sys.intern() is given."));
}

static const char *constant_pool(const Subject *subject)
{
    const Note *note = subject->note;
    const char *text =
        LINE("Both are the constant %s, written %s %s.", subject->value,
             note->written_count == 2 ? "twice" : words("%d times", note->written_count),
             places_of(note));
    const Body *body = note->written[0]->body;
    for (int i = 1; i < note->written_count && i < MOST_PLACES_KEPT; i++)
        if (note->written[i]->body != body)
            return joined(text, LINE("Code that is compiled together shares its constants here. "
                                     "Before CPython %s each function had its own.",
                                     FIRST_RELEASE(row->pool_scope == POOL_PER_UNIT)));
    if (body->name)
        return joined(text,
                      LINE("The compiler keeps one copy of equal constants in %s.", body->name));
    return joined(text,
                  LINE("%s is compiled at once, and keeps one copy of equal constants.",
                       body->unit->sort == UNIT_INPUT ? "Each input" : "A script's top level"));
}

static const char *alias(const Subject *subject)
{
    const Note *note = subject->note;
    const char *text;
    if (note->written_count)
        text = LINE("Both are one object, reached twice: the constant %s written %s.",
                    subject->value, places_of(note));
    else if (note->made)
        text = LINE("Both are one object, reached twice: the %s made %s.", subject->type,
                    by_expression(note->made));
    else
        text = LINE("Both are one object, reached twice: %s.", value_of(subject));
    if (note->handed_back)
        return joined(text, LINE("%s, %s, gave back the object it was given and not a copy.",
                                 note->handed_back->text, site_phrase(note->handed_back)));
    return joined(text, LINE("Assigning, passing and storing an object never copy it."));
}

/* ---- Two objects */

static const char *different_values(const Subject *left, const Subject *right)
{
    if (strcmp(left->type, right->type) != 0)
        return LINE("%s is %s and %s is %s, and one object has one type.", left->name,
                    describe_one_of(left->type), right->name, describe_one_of(right->type));
    if (strcmp(left->value, right->value) != 0)
        return LINE("%s and %s differ, so they cannot be one object.", left->value, right->value);
    return LINE("They are two objects of type %s%s.", left->type,
                left->is_one_of_a_kind ? ", and each equals only itself"
                                       : ", with different contents");
}

static const char *limit_of(const Site *site)
{
    if (site->sort == ORIGIN_OVER_STR_LIMIT || site->sort == ORIGIN_OVER_TUPLE_LIMIT)
        return words("the result is longer than its folding limit of %d",
                     site->sort == ORIGIN_OVER_STR_LIMIT ? model->fold_str : model->fold_tuple);
    if (site->sort == ORIGIN_OVER_INT_LIMIT)
        return words("the result could pass its folding limit of %d bits", FOLDED_INT_BITS);
    return NULL;
}

/* Completes "a ...". */
static const char *origin_of(const Subject *subject)
{
    const Note *note = subject->note;
    if (subject->sharing == CACHED_CHARACTER)
        return "comes from the character cache";
    if (note->written_count)
        return words("is the constant written %s", places_of(note));
    if (note->made) {
        bool is_named_so = strcmp(subject->name, note->made->text) == 0;
        return words("was %s %s", subject->is_mutable ? "made" : "computed",
                     is_named_so ? site_phrase(note->made) : by_expression(note->made));
    }
    return subject->sharing ? "is the interned copy" : "was made while the program ran";
}

static const char *origins_of(const Subject *left, const Subject *right)
{
    return words("%s%s", LINE("%s %s.", left->name, origin_of(left)),
                 LINE("%s %s.", right->name, origin_of(right)));
}

static const char *mutable(const Subject *left, const Subject *right)
{
    return joined(
        origins_of(left, right),
        LINE("Each %s can be changed without the other, so they are never shared.", left->type));
}

static const char *why_pools_differ(const Site *left, const Site *right)
{
    const Unit *first = left->body->unit, *second = right->body->unit;
    if (first != second && first->sort == UNIT_INPUT && second->sort == UNIT_INPUT) {
        if (first->input != second->input)
            return "The prompt compiles each input by itself, with constants of its own.";
        return words("From CPython %s the prompt compiles each statement of an input by itself.",
                     FIRST_RELEASE(row->split_input));
    }
    if (first != second)
        return "Files, inputs and evaluated strings are compiled apart, and never share constants.";
    bool is_one_pool = left->body == right->body || model->pool_scope == POOL_PER_UNIT;
    if (is_one_pool && !model->pool_items && (left->is_item || right->is_item))
        return "In this release the items of a constant tuple stay out of the pool.";
    if (is_one_pool && !model->pool_folded && (left->sort || right->sort))
        return words("The result of folding an expression stays out of the pool until CPython %s.",
                     FIRST_RELEASE(row->pool_folded));
    return words("Each %s has its own constants here. From CPython %s a whole script shares them.",
                 is_one_pool ? "list comprehension" : "function",
                 FIRST_RELEASE(row->pool_scope == POOL_PER_UNIT));
}

static const char *separate_pools(const Subject *left, const Subject *right)
{
    const Site *first = left->note->written[0], *second = right->note->written[0];
    const char *text =
        first->body == second->body
            ? LINE("Both are the constant %s, but it was compiled twice: %s and %s.", left->value,
                   site_phrase(first), site_phrase(second))
            : LINE("Both are the constant %s, but from different code units: %s and %s.",
                   left->value, site_name(first), site_name(second));
    return joined(text, LINE("%s", why_pools_differ(first, second)));
}

static const char *why_not_shared(const Subject *subject)
{
    switch (subject->kind) {
    case KIND_INT:
    case KIND_BIG_INT: {
        const char *release =
            FIRST_RELEASE(subject->kind == KIND_INT && subject->number >= row->small_min &&
                          subject->number <= row->small_max);
        return words("Only the ints from %ld to %ld are cached, so each computed %s is new.%s",
                     model->small_min, model->small_max, subject->value,
                     release && release != models[1].name ? words(" CPython %s caches it.", release)
                                                          : "");
    }
    case KIND_STR:
        if (subject->is_latin1)
            return "Case changes, replace, join, str(int) and slices with a step skip the cache.";
        return "A string built at run time is not interned. Compare with ==, or call sys.intern().";
    case KIND_BOUND_METHOD:
    case KIND_NATIVE:
        return "Each look-up of a method makes a new bound method.";
    default:
        return words("Objects of type %s that are made at run time are never cached.",
                     subject->type);
    }
}

static const char *computed(const Subject *left, const Subject *right)
{
    const char *text = origins_of(left, right);
    const Site *sites[] = {left->note->made, right->note->made};
    for (size_t i = 0; i < COUNT_OF(sites); i++)
        if (sites[i] && limit_of(sites[i]))
            return joined(text, LINE("The compiler left %s to run time: %s.", sites[i]->text,
                                     limit_of(sites[i])));
    return joined(text, LINE("%s", why_not_shared(left)));
}

static const char *address_reuse(const Subject *left, const Subject *right)
{
    const char *text =
        LINE("They are two objects that never lived together: one was freed, and the "
             "other took its %s.",
             left->kind == KIND_INT ? "slot in the int block" : "memory");
    return words("%s%s%s", text, origins_of(left, right),
                 LINE("An id is unique only among the objects that are alive."));
}

const char *reasons_for(Rule rule, const Subject *left, const Subject *right)
{
    Subject first = *left, second = *right;
    if (!first.name || !second.name || strcmp(first.name, second.name) == 0) {
        first.name = "The first";
        second.name = rule == RULE_DIFFERENT_VALUES ? "the second" : "The second";
    }
    static const char *(*const of_one[])(const Subject *) = {singleton, small_int,     char_cache,
                                                             interned,  constant_pool, alias};
    static const char *(*const of_two[])(const Subject *, const Subject *) = {
        different_values, mutable, separate_pools, computed, address_reuse};
    return rule <= RULE_ALIAS ? of_one[rule](&first)
                              : of_two[rule - RULE_DIFFERENT_VALUES](&first, &second);
}
