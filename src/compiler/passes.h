/* passes.h: what the compiler's passes share.
 *
 * A unit's tree is walked twice. Analysis (analysis.c, with marks.c, checks.c and folding.c) notes
 * what each scope binds, finds every mistake and folds constants. Generation (emit.h) then writes
 * bytecode, and can fail only for want of room.
 *
 * Invariant: every object that the passes make belongs to `kept`, and they only borrow it. */
#pragma once

#include "runtime/core/seam.h"
#include "src/compiler/origins.h"
#include "src/compiler/scopes.h"

/* What lies around the node being analysed, within its scope. */
enum {
    IN_BLOCK = 1 << 0, /* of any compound statement */
    IN_LOOP = 1 << 1,
    IN_FINALLY = 1 << 2,
    IN_FINALLY_SINCE_LOOP = 1 << 3,
    IN_EXCEPT_STAR = 1 << 4,
    IN_EXCEPT_STAR_SINCE_LOOP = 1 << 5,
    IN_ITERABLE = 1 << 6, /* of a comprehension, as is the next */
    IN_LOOP_TARGET = 1 << 7,
};

typedef struct {
    Workspace *work;
    const Source *source;
    Object *text; /* the source as prepared */
    Vector kept;  /* of Object */
    Vector named; /* the Names whose objects are kept */

    Scope *scope;
    Vector scopes;
    int context;

    Map unit_pool;
    Map is_literal;  /* the constants that are in `literals` */
    Vector literals; /* what the syntax tree goes on holding while the unit runs */

    struct Assembly *assembly; /* the body being written */
    Location where;            /* what the next instruction is blamed on */
    /* Each unfinished body's part of these lies above that of the body around it. */
    Instruction *instructions;
    Location *locations;
    int instruction_count, instruction_capacity;
} Compiler;

/* constants.c */

/* Gives the object back, borrowed; or, after a failure, None. */
Object *keep_steal(Compiler *compiler, Object *object);
/* Releases an object early if it is the last that was kept. */
void unkeep(Compiler *compiler, Object *object);
void release_kept(Compiler *compiler);
/* The interned str. */
Object *name_object_peek(Compiler *compiler, Name *name);

/* analysis.c */

/* Gives the module's scope. */
Scope *analyse_unit(Compiler *compiler, Node *body);

/* marks.c */

Variable *mark(Compiler *compiler, Scope *scope, Name *name, int marks);
/* For a variable of the compiler's own, in the current scope. */
void mark_implicit(Compiler *compiler, const char *name, int marks);
/* Also links the NAME to its variable. */
Variable *mark_name(Compiler *compiler, Node *node, int marks);
/* The same, with the marks that the NAME's Use calls for. */
void mark_use(Compiler *compiler, Node *node);
/* `global` or `nonlocal`. */
void mark_declaration(Compiler *compiler, Node *node);
/* In a comprehension, := binds in the first scope outside it. */
void mark_inline_target(Compiler *compiler, Node *target);

/* checks.c */

void check_node(Compiler *compiler, const Node *node);
void check_binding(Compiler *compiler, const Name *name, Location where, Use use);
void check_pattern(Compiler *compiler, Node *pattern, bool may_always_match);
/* The sign of a mistake that is valid Python. It needs the node's children to have been folded. */
void warn_of_node(Compiler *compiler, const Node *node);

/* folding.c */

/* Turns a node into a CONSTANT if it is a literal, or an operation on CONSTANTs. */
void fold(Compiler *compiler, Node *node);
bool are_constants(const Node *first);
/* A new tuple of the values of a list of CONSTANTs. */
Object *tuple_of_constants_peek(Compiler *compiler, Node *first);

/* definitions.c */

Object *generate_unit_peek(Compiler *compiler, Scope *module, Node *body);
