/* scopes.c: finds the scope that owns each variable, once every binding is known.
 *
 * A variable that an inner body uses lives in a cell. Each body on the way in lists it as free,
 * whether it uses it or not, so that it can hand the cell on. */
#include "src/compiler/scopes.h"

#include <stdlib.h>
#include <string.h>

/* Each qualified name holds all those outside it, so their total grows as the square of this. */
enum { MOST_NESTED_SCOPES = 1000 };

Scope *scope_new(Workspace *work, ScopeKind kind, Scope *parent, Node *node, Name *name)
{
    Scope *scope = WORKSPACE_NEW(work, Scope);
    if (!scope)
        return NULL;
    scope->kind = kind;
    scope->parent = parent;
    scope->node = node;
    scope->name = name;
    scope->body = scope;
    scope->code_flags = kind >= SCOPE_FUNCTION ? CODE_FUNCTION : 0;
    if (!parent)
        return scope;
    if ((scope->depth = parent->depth + 1) > MOST_NESTED_SCOPES)
        fail_at(work, node->where, "too many nested functions");
    if (kind == SCOPE_COMPREHENSION)
        scope->body = parent->body;
    if (kind == SCOPE_ANNOTATION)
        scope->visible_class = parent->kind == SCOPE_CLASS ? parent : parent->visible_class;
    scope->class_name = kind == SCOPE_CLASS ? name : parent->class_name;
    scope->mangles_only = kind == SCOPE_CLASS ? NULL : parent->mangles_only;
    scope->is_unevaluated = parent->is_unevaluated;
    return scope;
}

static Variable *variable_new(Workspace *work, Scope *scope, Name *name)
{
    Variable *variable = WORKSPACE_NEW(work, Variable);
    if (variable) {
        variable->name = name;
        variable->scope = scope;
    }
    return variable;
}

Variable *scope_variable(Workspace *work, Scope *scope, Name *name)
{
    Variable **place = (Variable **)map_place(work, &scope->by_name, (uintptr_t)name);
    if (place && !*place) {
        *place = variable_new(work, scope, name);
        vector_add(work, &scope->variables, *place);
    }
    return place ? *place : NULL;
}

Name *scope_mangle(Workspace *work, const Scope *scope, Name *name)
{
    const char *text = name->text;
    if (!scope->class_name || text[0] != '_' || text[1] != '_' ||
        !strcmp(text + name->length - 2, "__") || strchr(text, '.'))
        return name;
    const char *class = scope->class_name->text + strspn(scope->class_name->text, "_");
    Name *mangled = *class ? name_format(work, "_%s%s", class, text) : name;
    return !scope->mangles_only || scope_find(scope->mangles_only, mangled) ? mangled : name;
}

static void give_slot(Workspace *work, Variable *variable)
{
    Vector *locals = &variable->scope->body->locals;
    variable->owner = variable;
    variable->slot = locals->count;
    vector_add(work, locals, variable);
}

static Variable *implicit_cell(Workspace *work, Scope *scope, Variable **cell, const char *name)
{
    if (!*cell && (*cell = variable_new(work, scope, name_from_text(work, name)))) {
        (*cell)->marks = IS_IMPLICIT;
        (*cell)->is_cell = true;
        give_slot(work, *cell);
    }
    return *cell;
}

Variable *scope_conditions(Workspace *work, Scope *scope)
{
    return implicit_cell(work, scope, &scope->conditions, "__conditional_annotations__");
}

static bool binds(const Variable *variable)
{
    return variable && (variable->marks & (IS_BOUND | IS_GLOBAL | IS_NONLOCAL)) == IS_BOUND;
}

/* The owner of a name that is not local to `user`; NULL if it is a global. */
static Variable *find_owner(Workspace *work, const Scope *user, const Name *name)
{
    for (Scope *scope = user->parent; scope; scope = scope->parent) {
        if (scope->kind <= SCOPE_CLASS) {
            if (scope->conditions && scope->conditions->name == name)
                return scope->conditions;
            if (scope->kind == SCOPE_CLASS && scope != user->body && name_is(name, "__class__"))
                return implicit_cell(work, scope, &scope->class_cell, name->text);
            if (scope->kind == SCOPE_CLASS && name_is(name, "__classdict__"))
                return implicit_cell(work, scope, &scope->dict_cell, name->text);
            continue;
        }
        Variable *variable = scope_find(scope, name);
        if (variable && (variable->owner || variable->marks & IS_GLOBAL))
            return variable->owner;
    }
    return NULL;
}

static void capture(Workspace *work, Scope *body, Variable *owner)
{
    for (; body != owner->scope->body; body = body->parent->body) {
        void **number = map_place(work, &body->free_numbers, (uintptr_t)owner);
        if (!number || *number)
            return;
        owner->is_cell = true;
        *number = owner; /* until number_frees() */
        vector_add(work, &body->frees, owner);
    }
}

static void resolve(Workspace *work, Scope *scope, Variable *variable)
{
    if (variable->marks & IS_NONLOCAL && variable->marks & IS_GLOBAL)
        fail_at(work, variable->declared_at, "name '%s' is nonlocal and global",
                variable->name->text);
    if (variable->marks & IS_GLOBAL)
        return;
    if (binds(variable)) {
        if (scope->kind >= SCOPE_FUNCTION)
            give_slot(work, variable);
        return;
    }
    Variable *in_class =
        scope->visible_class ? scope_find(scope->visible_class, variable->name) : NULL;
    if (in_class && (binds(in_class) || in_class->marks & IS_GLOBAL)) {
        variable->marks |= in_class->marks & IS_GLOBAL;
        return;
    }
    Variable *owner = variable->owner = find_owner(work, scope, variable->name);
    if (owner)
        capture(work, scope->body, owner);
    if (variable->marks & IS_NONLOCAL && (!owner || owner->marks & IS_TYPE_PARAMETER))
        fail_at(work, variable->declared_at,
                owner ? "nonlocal binding not allowed for type parameter '%s'"
                      : "no binding for nonlocal '%s' found",
                variable->name->text);
}

int name_order(const void *left, const void *right)
{
    return strcmp((*(Name *const *)left)->text, (*(Name *const *)right)->text);
}

static int variable_order(const void *left, const void *right)
{
    return name_order(&(*(Variable *const *)left)->name, &(*(Variable *const *)right)->name);
}

/* __closure__ is in the order of the names. */
static void number_frees(Workspace *work, Scope *body)
{
    if (body->frees.count > 1)
        qsort(body->frees.items, body->frees.count, sizeof(void *), variable_order);
    for (intptr_t i = 0; i < body->frees.count; i++) {
        void **number = map_place(work, &body->free_numbers, (uintptr_t)body->frees.items[i]);
        if (number)
            *number = (void *)(i + 1);
    }
}

void scopes_resolve(Workspace *work, const Vector *scopes)
{
    for (int i = 0; i < scopes->count && !work->failed; i++) {
        Scope *scope = scopes->items[i];
        for (int j = 0; !scope->is_unevaluated && j < scope->variables.count; j++)
            resolve(work, scope, scope->variables.items[j]);
    }
    for (int i = 0; i < scopes->count && !work->failed; i++)
        number_frees(work, scopes->items[i]);
}
