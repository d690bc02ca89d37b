/* site.h: places in the program, in a form that outlives the code they were compiled to.
 *
 * At the prompt an input's code is freed when it ends, but its constants may be asked about long
 * after. So explanations point at these records, which are traced memory, and never at code. */
#pragma once

#include "src/compiler/origins.h"

typedef struct Site Site;

/* One script, module, input or evaluated string. */
typedef struct {
    enum { UNIT_PROGRAM, UNIT_MODULE, UNIT_INPUT, UNIT_EVALUATED } sort;
    const char *file;
    const char *first_line; /* of an input */
    int input; /* its number at the prompt; one input may be split into several units */
} Unit;

/* What the observer remembers of one instruction. */
typedef struct {
    const Site *site;
    uint32_t explained; /* one bit for each rule that it has already been explained by */
    bool is_examined, is_quiet;
} Visit;

/* One code object. */
typedef struct {
    const Unit *unit;
    const char *name;     /* as describe_body() gives it */
    Visit *visits;        /* one for each instruction, once the observer has been there */
    const Site *unfolded; /* a list of the operators that a limit kept from being folded */
    int known_line;       /* where the last search for a line of source ended */
    size_t known_offset;
} Body;

struct Site {
    const Body *body;
    Location where;
    OriginSort sort;  /* how a constant came about, or why an operator gave none */
    bool is_item;     /* for a constant: it was written inside a tuple */
    const char *text; /* the expression, or NULL */
    const Site *next;
};

Site *site_of_origin(const Body *body, Origin origin);

/* An instruction of code that is alive. */
typedef struct {
    const Code *code;
    Body *body;
    int index;
} Position;

Visit *visit_at(Position at);
/* This site has its text. */
const Site *site_at(Position at);

bool location_covers(Location outer, Location inner);

/* "line 7", "m() line 2", "helper.py line 3", "input 4". */
const char *site_name(const Site *site);
/* The same after "on" or "in". */
const char *site_phrase(const Site *site);

/* The source at a location, on one line and cut short if it is long. */
const char *source_text(Body *body, const Code *code, Location location);

/* The source of a comparison's two operands, and of the comparison itself. */
typedef struct {
    const char *left, *right, *whole;
    bool are_written; /* false for a test of the compiler's own, as in `case None` */
} Operands;

Operands operands_of(Position comparison);
