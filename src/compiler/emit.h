/* emit.h: what the parts of the bytecode generator share.
 *
 * The generator follows the depth of the stack as it writes, which gives each handler its depth and
 * each body its stack size. After a jump or a return nothing is written until a label that has been
 * jumped to, so dead code takes no room.
 *
 * Invariant: a node may be generated more than once, as a `finally` block is, to the same effect.
 */
#pragma once

#include "src/compiler/passes.h"
#include "vm/bytecode.h"

/* A place to jump to. It starts as {0}. */
typedef struct {
    bool is_placed, is_reached;
    /* Its instruction, once placed. Until then, 1 more than the last jump to it, whose argument
     * leads to the jump before in the same way. */
    int position;
    int depth;
} Label;

/* What `break`, `continue` and `return` must undo on their way out. */
typedef enum {
    BLOCK_WHILE,
    BLOCK_FOR,      /* an iterator is on the stack */
    BLOCK_VALUE,    /* so is some other value */
    BLOCK_GUARDED,  /* nothing but a handler */
    BLOCK_FINALLY,  /* the node's `finally` block must run */
    BLOCK_WITH,     /* an __exit__ and its manager are on the stack */
    BLOCK_HANDLING, /* the exception that was being handled before is on the stack */
    BLOCK_NAMING,   /* the node, an `as` name, must be unbound */
} BlockKind;

typedef struct Block {
    BlockKind kind;
    Node *node;
    Label *on_break, *on_continue;
    struct Block *outer;
    Label *outer_handler;
} Block;

/* The unfinished code of one body. */
typedef struct Assembly {
    struct Assembly *outer;
    Scope *scope, *outer_scope;
    Location outer_where;
    int start; /* in the compiler's instructions */
    int depth, stack_size;
    bool is_reachable;

    Block *block;
    Label *handler; /* where an exception goes, or NULL */
    Vector ranges;  /* of HandlerRange */
    Label *last_handler;

    Vector constants, names;
    Map constant_numbers, name_numbers;
    Map own_pool, *pool;
    Origin *origins;
    int origin_count, origin_capacity;
    Object *doc;
} Assembly;

/* assembler.c */

void assembly_start(Compiler *compiler, Assembly *assembly, Scope *scope);
/* Gives the code object. */
Object *assembly_finish_peek(Compiler *compiler);

void emit(Compiler *compiler, Opcode opcode, int argument);
void emit_jump(Compiler *compiler, Opcode opcode, Label *label);
void place_label(Compiler *compiler, Label *label);
void emit_with_name(Compiler *compiler, Opcode opcode, Name *name);
/* Loads this very object. */
void emit_object(Compiler *compiler, Object *object);
/* A label for exceptions, which arrive on top of `depth` other values. */
Label *handler_new(Compiler *compiler, int depth);

/* constants.c */

void emit_constant(Compiler *compiler, Node *node);
/* For a constant that nobody wrote. */
void emit_value_steal(Compiler *compiler, Object *value);
void emit_identifier(Compiler *compiler, Name *name);
/* A list of CONSTANTs as one tuple, or as a frozenset. */
void emit_constant_items(Compiler *compiler, Node *first, bool as_set);
/* The names of a list of KEYWORDs, as a tuple. */
void emit_keyword_names(Compiler *compiler, Node *first);
void note_origin(Compiler *compiler, Origin origin);

/* variables.c */

void emit_variable(Compiler *compiler, const Variable *variable, Use use);
/* One of the current scope's, by name. */
void emit_implicit(Compiler *compiler, const char *name, Use use);
bool is_fast_local(const Node *node);
/* Pops the top of the stack into a target. */
void generate_store(Compiler *compiler, Node *target);
void emit_unpack(Compiler *compiler, Node *first, NodeKind star_kind);
void generate_assignment(Compiler *compiler, Node *node);
void generate_augmented(Compiler *compiler, Node *node);
void generate_delete(Compiler *compiler, Node *target);

/* expressions.c */

void generate(Compiler *compiler, Node *expression);
/* Loads None if there is no expression. */
void generate_optional(Compiler *compiler, Node *expression);
/* Jumps if the expression's truth is `when`. */
void generate_jump_if(Compiler *compiler, Node *test, bool when, Label *label);
/* awaitable -- result; `sort` is GET_AWAITABLE's argument */
void emit_await(Compiler *compiler, int sort);
/* In a chain of calls that spans lines, the line of the attribute's own name is the one to blame.
 */
void blame_attribute(Compiler *compiler, const Node *attribute);

/* displays.c */

/* These two add to the container that is `distance` from the top. */
void generate_item(Compiler *compiler, Node *item, bool is_set, int distance);
void generate_entry(Compiler *compiler, Node *pair, int distance);
void generate_sequence(Compiler *compiler, NodeKind kind, Node *first, int pushed);
void generate_dict(Compiler *compiler, Node *node);
void generate_call(Compiler *compiler, Node *node);
/* callable, `pushed` arguments -- result */
void generate_arguments(Compiler *compiler, Node *call, int pushed);

/* loops.c */

/* Loads the right side of `in`, which need not really be the list or set that is written. */
void generate_container(Compiler *compiler, Node *node);
void generate_while(Compiler *compiler, Node *node);
void generate_for(Compiler *compiler, Node *node);
void generate_comprehension(Compiler *compiler, Node *node);

/* statements.c */

void generate_block(Compiler *compiler, Node *first);

/* blocks.c */

/* Exceptions inside it go to `handler`, unless that is NULL. */
void block_enter(Compiler *compiler, Block *block, Label *handler);
void block_leave(Compiler *compiler);
/* `break`, `continue` or `return`. */
void generate_exit(Compiler *compiler, Node *node);
void generate_try(Compiler *compiler, Node *node);
void generate_with(Compiler *compiler, Node *node);

/* definitions.c */

/* Loads a new function for a scope. `write` generates its body, the first time. */
void emit_function(Compiler *compiler, Scope *scope, void (*write)(Compiler *, Node *));
void generate_definition(Compiler *compiler, Node *node);

/* annotations.c */

void generate_annotated(Compiler *compiler, Node *node);
/* Loads the __annotate__ function of a function, class or module. */
void emit_annotate(Compiler *compiler, Scope *owner);
/* Loads an annotation, a bound or a default, which may be starred. */
void generate_type(Compiler *compiler, Node *expression);

/* patterns.c */

void generate_match(Compiler *compiler, Node *node);
