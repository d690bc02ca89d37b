/* tree.h: the syntax tree.
 *
 * Every node has the same head, and then as many children as its kind needs. A child may be NULL,
 * and may be the first of a list linked through `next`. So a pass can treat the few kinds that it
 * cares about, and walk through all the others without knowing them. */
#pragma once

#include "src/parser/workspace.h"

/* kind, the member of Node that holds its children, and what an error message calls it */
// clang-format off
#define EACH_NODE(X) \
    X(NAME,             nothing,       "name")              /* `name`; `variant` is a Use */ \
    X(NUMBER,           nothing,       "literal")           /* these three have a `literal` */ \
    X(STRING,           nothing,       "literal") \
    X(BYTES,            nothing,       "literal") \
    X(CONSTANT,         nothing,       "literal")           /* `value` */ \
    X(FSTRING,          items,         "f-string expression") \
    X(FIELD,            pair,          "expression")        /* {left!variant:right} */ \
    X(TUPLE,            items,         "tuple") \
    X(LIST,             items,         "list") \
    X(SET,              items,         "set display") \
    X(DICT,             items,         "dict literal") \
    X(PAIR,             pair,          "expression")        /* left: right, or **right */ \
    X(STARRED,          operand,       "starred") \
    X(LIST_COMPREHENSION, comprehension, "list comprehension") \
    X(SET_COMPREHENSION,  comprehension, "set comprehension") \
    X(DICT_COMPREHENSION, comprehension, "dict comprehension") \
    X(GENERATOR,        comprehension, "generator expression") \
    X(FOR_CLAUSE,       loop,          "expression")        /* its body is its `if` conditions */ \
    X(ATTRIBUTE,        operand,       "attribute")         /* operand.name */ \
    X(SUBSCRIPT,        pair,          "subscript") \
    X(SLICE,            slice,         "expression") \
    X(CALL,             call,          "function call") \
    X(KEYWORD,          operand,       "expression")        /* name=operand, or **operand */ \
    X(UNARY,            operand,       "expression")        /* `variant` is a Unary */ \
    X(BINARY,           pair,          "expression")        /* `variant` is an Operator */ \
    X(COMPARISON,       pair,          "comparison")        /* on the right, its RELATIONs */ \
    X(RELATION,         operand,       "comparison")        /* `variant` is a Relation */ \
    X(NOT,              operand,       "expression") \
    X(AND,              items,         "expression") \
    X(OR,               items,         "expression") \
    X(CONDITIONAL,      branch,        "conditional expression") \
    X(WALRUS,           assignment,    "named expression") \
    X(LAMBDA,           definition,    "lambda") \
    X(AWAIT,            operand,       "await expression") \
    X(YIELD,            operand,       "yield expression") \
    X(YIELD_FROM,       operand,       "yield expression") \
    \
    X(EXPRESSION,       operand,       "") \
    X(ASSIGN,           assignment,    "") \
    X(AUGMENTED,        assignment,    "")                  /* `variant` is an Operator */ \
    X(ANNOTATED,        assignment,    "") \
    X(DELETE,           items,         "") \
    X(PASS,             nothing,       "") \
    X(BREAK,            nothing,       "") \
    X(CONTINUE,         nothing,       "") \
    X(RETURN,           operand,       "") \
    X(RAISE,            pair,          "")                  /* raise left from right */ \
    X(ASSERT,           pair,          "") \
    X(GLOBAL,           items,         "") \
    X(NONLOCAL,         items,         "") \
    X(IMPORT,           items,         "") \
    X(IMPORT_FROM,      items,         "")                  /* `name` has its leading dots; * has no items */ \
    X(ALIAS,            operand,       "")                  /* name as operand */ \
    X(IF,               branch,        "") \
    X(WHILE,            branch,        "") \
    X(FOR,              loop,          "") \
    X(TRY,              attempt,       "") \
    X(EXCEPT,           clause,        "")                  /* except test as target: body */ \
    X(WITH,             clause,        "")                  /* with test as target: body */ \
    X(MATCH,            clause,        "")                  /* match test: body */ \
    X(CASE,             clause,        "")                  /* case target if test: body */ \
    X(FUNCTION,         definition,    "") \
    X(CLASS,            definition,    "")                  /* its parameters are one CALL with no callee */ \
    X(TYPE_ALIAS,       definition,    "")                  /* its body is one LAZY */ \
    X(PARAMETER,        assignment,    "")                  /* `variant` is a Passing */ \
    X(TYPE_PARAMETER,   assignment,    "")                  /* `variant` is a TypeParameterSort */ \
    X(ANNOTATION,       operand,       "")                  /* its `literal` is its source text */ \
    X(LAZY,             operand,       "")                  /* evaluated when it is first asked for */ \
    X(GENERIC_BASE,     nothing,       "")                  /* the base that `class C[T]` gains */ \
    \
    X(VALUE_PATTERN,    operand,       "") \
    X(CAPTURE_PATTERN,  assignment,    "")                  /* value as target; _ has neither */ \
    X(STAR_PATTERN,     assignment,    "") \
    X(OR_PATTERN,       items,         "") \
    X(SEQUENCE_PATTERN, items,         "") \
    X(MAPPING_PATTERN,  pair,          "")                  /* PAIRs on the left, **right */ \
    X(CLASS_PATTERN,    call,          "")
// clang-format on

#define NODE_KIND(kind, children, description) NODE_##kind,
typedef enum { EACH_NODE(NODE_KIND) } NodeKind;

typedef enum { USE_LOAD, USE_STORE, USE_DELETE } Use;

/* These follow on from the six of Comparison. */
typedef enum {
    RELATION_IS = GREATER_EQUAL + 1,
    RELATION_IS_NOT,
    RELATION_IN,
    RELATION_NOT_IN
} Relation;

/* In the order in which a code object lists its parameters. */
typedef enum {
    PASS_POSITION_ONLY,
    PASS_EITHER_WAY,
    PASS_KEYWORD_ONLY,
    PASS_EXTRA_POSITIONS,
    PASS_EXTRA_KEYWORDS,
} Passing;

typedef struct {
    const char *text; /* a string's has had its escapes read */
    size_t length;
} Literal;

typedef struct Node Node;

struct Node {
    uint8_t kind;
    uint8_t variant;
    bool is_parenthesized : 1;
    bool is_async : 1;
    bool is_star : 1;          /* a TRY with `except*` */
    bool is_quoted : 1;        /* an ANNOTATION that is text, or an ANNOTATED that stores one */
    bool is_renamed : 1;       /* an ALIAS with `as` */
    bool shares_line : 1;      /* a statement after a semicolon */
    bool is_folded : 1;        /* a CONSTANT that was worked out, not written */
    bool is_display : 1;       /* a CONSTANT that was a TUPLE, and still has its `items` */
    bool is_pooled : 1;        /* a CONSTANT whose value is final */
    uint8_t folding_limit : 3; /* why a BINARY of two constants was not folded */
    Location where;
    Node *next;

    union {
        Name *name;
        Literal *literal;
        /* The compiler fills in the rest. */
        Object *value;
        struct Variable *variable; /* takes the place of a NAME's name */
        int number;                /* of an ANNOTATED that may never be reached, from 1 */
        struct Scope *scope;       /* of a definition, a comprehension or a LAZY */
    };

    // clang-format off
    union {
        Node *children[6];
        Node *nothing[0];
        Name *spelling; /* of a NAME that has its `variable`, whose name may be mangled */
        Node *operand;
        Node *items;
        struct { Node *left, *right; } pair;
        struct { Node *start, *stop, *step; } slice;
        struct { Node *callee, *arguments, *keywords; } call;
        struct { Node *clauses, *element; } comprehension;
        struct { Node *value, *target, *annotation; } assignment;
        struct { Node *test, *body, *otherwise; } branch;
        struct { Node *iterable, *target, *body, *otherwise; } loop;
        struct { Node *test, *target, *body; } clause;
        struct { Node *body, *handlers, *otherwise, *finally; } attempt;
        struct { Node *decorators, *target, *type_parameters, *parameters, *returns, *body; } definition;
    };
    // clang-format on
};

extern const uint8_t node_child_counts[];

#define FOR_NODES(node, first) for (Node *node = (first); node; node = node->next)

int node_count(const Node *first);
/* The first of this kind in a list, or NULL. */
Node *node_find(Node *first, NodeKind kind);
/* "function call", as in "cannot assign to function call". */
const char *node_description(const Node *node);

ALWAYS_INLINE Location location_between(Location first, Location last)
{
    return (Location){first.line, last.end_line, first.column, last.end_column};
}
