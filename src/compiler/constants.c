/* constants.c: decides which equal constants are one object.
 *
 * A constant is first interned, if it is a string of the right sort, and otherwise looked up in a
 * pool. The model says whether each body has a pool or the whole unit shares one, and whether
 * folded results and the items of tuples go through it. Units never share a pool.
 *
 * Seen from Python: `a = 1000; b = 1000` gives one object, and the same on two lines at the prompt
 * gives two. */
#include <ctype.h>

#include "runtime/identity/intern.h"
#include "runtime/identity/model.h"
#include "runtime/objects/float.h"
#include "runtime/objects/set.h"
#include "runtime/objects/tuple.h"
#include "src/compiler/emit.h"

enum { LONGEST_INTERNED_TEXT = 4096 };

/* ---- Ownership */

Object *keep_steal(Compiler *compiler, Object *object)
{
    int count = compiler->kept.count;
    if (object)
        vector_add(compiler->work, &compiler->kept, object);
    if (compiler->kept.count > count)
        return object;
    decref_optional(object);
    compiler->work->failed = true;
    return None;
}

void unkeep(Compiler *compiler, Object *object)
{
    Vector *kept = &compiler->kept;
    /* A node borrows an object that is never freed, without keeping it. */
    if (kept->count && kept->items[kept->count - 1] == object && !(object->flags & FLAG_IMMORTAL))
        decref(kept->items[--kept->count]);
}

/* Newest first, which leaves the free lists in the order they had. */
void release_kept(Compiler *compiler)
{
    while (compiler->kept.count)
        decref(compiler->kept.items[--compiler->kept.count]);
    for (int i = 0; i < compiler->named.count; i++)
        ((Name *)compiler->named.items[i])->object = NULL;
}

Object *name_object_peek(Compiler *compiler, Name *name)
{
    if (name->object)
        return name->object;
    OWNED Object *text = compiler->work->failed ? NULL : str_from_utf8(name->text, name->length);
    Object *object = keep_steal(compiler, text ? intern_identifier(text) : NULL);
    vector_add(compiler->work, &compiler->named, name);
    return compiler->work->failed ? None : (name->object = object);
}

/* ---- Pools */

static bool should_intern(const Compiler *compiler, Object *text)
{
    if (!str_is_ascii(text))
        return false;
    /* The library's messages and docstrings stay out of the table that programs look at. */
    if (model->intern_consts == INTERN_ASCII && !compiler->source->is_bundled)
        return str_length(text) <= LONGEST_INTERNED_TEXT;
    for (ssize_t i = 0; i < str_length(text); i++)
        if (!isalnum(AS_STR(text)->data[i]) && AS_STR(text)->data[i] != '_')
            return false;
    return true;
}

/* Stricter than ==: 1, 1.0 and True differ, and so do 0.0 and -0.0. */
static bool is_same_constant(Object *left, Object *right)
{
    if (left == right || left->type != right->type)
        return left == right;
    if (left->kind == KIND_FLOAT || left->type == &complex_type)
        return !memcmp(left + 1, right + 1, (left->kind == KIND_FLOAT ? 1 : 2) * sizeof(double));
    if (left->kind != KIND_TUPLE)
        return object_equals(left, right) == YES;
    bool is_same = tuple_length(left) == tuple_length(right);
    for (ssize_t i = 0; is_same && i < tuple_length(left); i++)
        is_same = is_same_constant(tuple_items(left)[i], tuple_items(right)[i]);
    return is_same;
}

typedef struct Pooled {
    Object *value;
    struct Pooled *same_hash;
} Pooled;

static Object *pool_peek(Compiler *compiler, Object *value)
{
    Map *pool =
        model->pool_scope == POOL_PER_UNIT ? &compiler->unit_pool : compiler->assembly->pool;
    Pooled **chain =
        (Pooled **)map_place(compiler->work, pool, (uintptr_t)object_hash(value) << 1 | 1);
    compiler->work->failed |= error_pending();
    if (compiler->work->failed)
        return value;
    for (const Pooled *entry = *chain; entry; entry = entry->same_hash)
        if (is_same_constant(entry->value, value))
            return entry->value;
    Pooled *entry = WORKSPACE_NEW(compiler->work, Pooled);
    if (entry) {
        *entry = (Pooled){keep_steal(compiler, incref(value)), *chain};
        *chain = entry;
    }
    return value;
}

/* The object that stands for a value. `node` is where it was written, or NULL. */
static Object *share_peek(Compiler *compiler, Object *value, const Node *node, bool may_pool)
{
    if (value->flags & FLAG_IMMORTAL || !may_descend(compiler->work))
        return value;
    if (value->kind == KIND_STR && should_intern(compiler, value))
        return keep_steal(compiler, intern(value));
    if (value->kind == KIND_TUPLE) {
        const Node *written = node && node->is_display ? node->items : NULL;
        for (Object **item = tuple_items(value); item < tuple_items(value) + tuple_length(value);
             item++) {
            replace_steal(item, incref(share_peek(compiler, *item, written, model->pool_items)));
            written = written ? written->next : NULL;
        }
    }
    bool is_literal = node && !node->is_folded;
    return may_pool && (is_literal || model->pool_folded) ? pool_peek(compiler, value) : value;
}

/* ---- Origins */

void note_origin(Compiler *compiler, Origin origin)
{
    Assembly *assembly = compiler->assembly;
    if (!compiler->source->is_bundled &&
        (assembly->origin_count < assembly->origin_capacity ||
         workspace_grow(compiler->work, &assembly->origins, &assembly->origin_capacity,
                        sizeof origin)))
        assembly->origins[assembly->origin_count++] = origin;
}

static void note_constant(Compiler *compiler, const Node *node, Object *value)
{
    bool is_immortal = value->flags & FLAG_IMMORTAL;
    if ((is_immortal && value->kind != KIND_STR) || !may_descend(compiler->work))
        return;
    note_origin(compiler,
                (Origin){value, node->where, node->is_folded ? ORIGIN_FOLDED : ORIGIN_WRITTEN});
    if (node->is_display) {
        Object **item = tuple_items(value);
        FOR_NODES(written, node->items)
            note_constant(compiler, written, *item++);
    } else if (!node->is_folded && !is_immortal) {
        void **is_listed = map_place(compiler->work, &compiler->is_literal, (uintptr_t)value);
        if (is_listed && !*is_listed)
            vector_add(compiler->work, &compiler->literals, *is_listed = value);
    }
}

/* ---- Loading */

static void settle(Compiler *compiler, Node *node)
{
    if (node->is_pooled)
        return;
    node->is_pooled = true;
    node->value = share_peek(compiler, node->value, node, true);
    note_constant(compiler, node, node->value);
}

void emit_constant(Compiler *compiler, Node *node)
{
    if (compiler->assembly->is_reachable)
        settle(compiler, node);
    emit_object(compiler, node->value);
}

void emit_value_steal(Compiler *compiler, Object *value)
{
    emit_object(compiler, share_peek(compiler, keep_steal(compiler, value), NULL, true));
}

void emit_identifier(Compiler *compiler, Name *name)
{
    emit_object(compiler, name_object_peek(compiler, name));
}

void emit_constant_items(Compiler *compiler, Node *first, bool as_set)
{
    if (!compiler->assembly->is_reachable)
        return;
    FOR_NODES(item, first)
        settle(compiler, item);
    Object *items = tuple_of_constants_peek(compiler, first);
    if (as_set && !compiler->work->failed) {
        /* A set drops its repeats, but their origins must not outlive them. */
        Object *set = keep_steal(compiler, set_from_iterable(&frozenset_type, items));
        if (!compiler->work->failed && object_length(set) < tuple_length(items))
            vector_add(compiler->work, &compiler->assembly->constants, items);
        items = set;
    }
    emit_object(compiler, items);
}

void emit_keyword_names(Compiler *compiler, Node *first)
{
    Object *names = tuple_new(node_count(first));
    Object **place = names ? tuple_items(names) : NULL;
    for (Node *keyword = first; place && keyword; keyword = keyword->next)
        *place++ = incref(name_object_peek(compiler, keyword->name));
    emit_object(compiler, keep_steal(compiler, names));
}
