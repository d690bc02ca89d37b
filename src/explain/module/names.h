/* names.h: what a user would call one reference, given a route to it from a variable. */
#pragma once

#include "runtime/objects/code.h"

typedef struct {
    const char *entry;      /* the reference itself: "global d", "d['k']", "constant of m()" */
    const char *expression; /* the object it refers to, for use in a longer name: "d" */
} Name;

/* One reference, in the last of a chain of containers. */
typedef struct Route {
    Object **place;
    Object *object;
    struct Route *holder; /* how the container was reached, or NULL where a route starts */
    Name name;            /* of a start */
    bool is_namespace;    /* of a start: the dict of a running class body or exec() */
    struct Route *next;   /* in the search's queue */
} Route;

Name route_name(Route *route);

/* The name of a frame's local, or of what it holds beyond the code's locals. */
Name local_name(const Code *code, ssize_t index);

/* "m()", or "the top level". */
const char *body_name(const Code *code);
