/* scopes.h: which variable each name means.
 *
 * A scope is a region of source with names of its own. A body is a scope that gets a code object
 * and a frame. List, set and dict comprehensions are scopes but not bodies: they run inline, and
 * their variables are hidden locals of the body around them.
 *
 * Seen from Python: a name that a function binds anywhere is local throughout it, and the names of
 * a class body are invisible to the functions inside it. */
#pragma once

#include "src/parser/tree.h"

typedef enum {
    SCOPE_MODULE,
    SCOPE_CLASS,
    SCOPE_FUNCTION,      /* or a lambda */
    SCOPE_ANNOTATION,    /* also type parameters, and what they and `type` evaluate lazily */
    SCOPE_GENERATOR,     /* a generator expression */
    SCOPE_COMPREHENSION, /* any other */
} ScopeKind;

/* What a scope's source does with a name. */
enum {
    IS_USED = 1 << 0,
    IS_BOUND = 1 << 1,
    IS_PARAMETER = 1 << 2,
    IS_ANNOTATED = 1 << 3,
    IS_GLOBAL = 1 << 4,
    IS_NONLOCAL = 1 << 5,
    IS_GLOBAL_ELSEWHERE = 1 << 6, /* a module's name that an inner scope declares global */
    IS_TYPE_PARAMETER = 1 << 7,
    IS_LOOP_VARIABLE = 1 << 8,   /* of a comprehension */
    IS_ASSIGNED_INLINE = 1 << 9, /* by := in this comprehension, on behalf of an outer scope */
    IS_IMPLICIT = 1 << 10,       /* the compiler's own */
};

typedef struct Scope Scope;

/* One name in one scope. */
typedef struct Variable {
    Name *name;
    Scope *scope;
    Location declared_at;
    int marks;

    /* The variable that has the slot: this one, an outer scope's, or NULL if it is in a dict. */
    struct Variable *owner;
    /* Of an owner. */
    int slot;
    bool is_cell;
} Variable;

struct Scope {
    ScopeKind kind;
    int depth;
    Scope *parent, *body;
    Node *node;
    Name *name;
    Name *class_name; /* what private names are mangled with, or NULL */
    /* Around the body of `class C[T]`, C mangles only its type parameters, which this scope owns.
     */
    const Scope *mangles_only;
    Scope *visible_class;    /* an annotation scope sees the names of a class just outside it */
    const char *description; /* of an annotation scope, as in "within a type alias" */
    bool is_unevaluated;
    Map by_name;
    Vector variables;

    /* Of a body. */
    uint32_t code_flags;
    bool yields, awaits;
    const Node *valued_return;
    Vector locals, frees; /* of the Variables that own the slots */
    Map free_numbers;     /* from such a Variable to its place in `frees`, plus 1 */
    Scope *annotations;
    Name *qualified_name;
    Object *code;

    /* Of a class or a module. */
    bool stores_annotations;                       /* as text, in __annotations__ */
    Vector annotated;                              /* its ANNOTATED nodes */
    Variable *class_cell, *dict_cell, *conditions; /* each made if something needs it */
    Vector attributes_of_self;                     /* of Name */
};

/* None of these returns NULL unless the workspace has failed. */
Scope *scope_new(Workspace *work, ScopeKind kind, Scope *parent, Node *node, Name *name);
Variable *scope_variable(Workspace *work, Scope *scope, Name *name);

/* NULL if the scope never mentions the name. */
ALWAYS_INLINE Variable *scope_find(const Scope *scope, const Name *name)
{
    return map_get(&scope->by_name, (uintptr_t)name);
}

/* In class C, `__x` means `_C__x`. */
Name *scope_mangle(Workspace *work, const Scope *scope, Name *name);

/* The cell that records which of a class's or module's annotations have been reached. */
Variable *scope_conditions(Workspace *work, Scope *scope);

/* Gives each variable its owner, and each owner its slot. Outer scopes come first in the list. */
void scopes_resolve(Workspace *work, const Vector *scopes);

/* Where a body keeps an owner: among its own locals, or among its free variables. */
ALWAYS_INLINE int scope_slot(const Scope *body, const Variable *owner)
{
    if (owner->scope->body == body)
        return owner->slot;
    return body->locals.count + (int)(intptr_t)map_get(&body->free_numbers, (uintptr_t)owner) - 1;
}

/* Orders pointers to Names, for qsort(). */
int name_order(const void *left, const void *right);
