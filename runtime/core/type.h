/* type.h: what a type tells the runtime about its instances.
 *
 * A built-in type is a constant table of C functions, its slots. A slot left NULL is inherited from
 * the base, and each filled one appears in Python as the matching special method. A class defined
 * in Python goes the other way: its special methods fill its slots.
 *
 * Nothing is prepared at start-up. A type inherits its slots when its first instance is made, and
 * builds its dict when an attribute is first looked up. */
#pragma once

#include "runtime/core/object.h"

/* name, symbol, special method */
#define EACH_OPERATOR(X)            \
    X(ADD, "+", add)                \
    X(SUBTRACT, "-", sub)           \
    X(MULTIPLY, "*", mul)           \
    X(TRUE_DIVIDE, "/", truediv)    \
    X(FLOOR_DIVIDE, "//", floordiv) \
    X(MODULO, "%", mod)             \
    X(LEFT_SHIFT, "<<", lshift)     \
    X(RIGHT_SHIFT, ">>", rshift)    \
    X(AND, "&", and)                \
    X(OR, "|", or)                  \
    X(XOR, "^", xor)                \
    X(POWER, "**", pow)             \
    X(MATRIX_MULTIPLY, "@", matmul) \
    X(DIVMOD, "divmod()", divmod)

#define OPERATOR_NAME(name, symbol, method) OPERATOR_##name,
typedef enum { EACH_OPERATOR(OPERATOR_NAME) OPERATOR_COUNT } Operator;

typedef enum { UNARY_MINUS, UNARY_PLUS, UNARY_TILDE, UNARY_ABSOLUTE, UNARY_COUNT } Unary;

typedef enum { LESS, LESS_EQUAL, EQUAL, NOT_EQUAL, GREATER, GREATER_EQUAL } Comparison;

ALWAYS_INLINE bool comparison_holds(Comparison comparison, int64_t left, int64_t right)
{
    /* For each comparison, three bits: whether it holds for less, equal and greater. */
    const unsigned outcomes = 0645231;
    return outcomes >> (3 * comparison + (left > right) + (left >= right)) & 1;
}

typedef Object *(*NativeFunction)(Object *self, Args args);
typedef Object *(*UnaryFunction)(Object *self);
typedef Object *(*BinaryFunction)(Object *left, Object *right);

/* A function or method written in C. `self` is the instance, the class, or the function's module.
 */
typedef struct {
    const char *name;
    NativeFunction function;
    const char *doc;
    enum { BINDS_INSTANCE, BINDS_CLASS, BINDS_NOTHING } binding;
} Method;

/* METHOD(str, split, "...") is the row for the C function str_split. Tables end with {0}. */
#define METHOD(prefix, name, doc)                   \
    {                                               \
#name, prefix##_##name, doc, BINDS_INSTANCE \
    }
#define CLASS_METHOD(prefix, name, doc)          \
    {                                            \
#name, prefix##_##name, doc, BINDS_CLASS \
    }
#define STATIC_METHOD(prefix, name, doc)           \
    {                                              \
#name, prefix##_##name, doc, BINDS_NOTHING \
    }

/* A data attribute: computed by `get` and `set` (whose value is NULL for `del`), or else the
 * `Object *` field at `offset`, which reads as None while it is NULL. Tables end with {0}. */
typedef struct {
    const char *name;
    UnaryFunction get;
    bool (*set)(Object *self, Object *value);
    uint16_t offset;
    bool writable;
} Attribute;

#define FIELD(name, Struct, field)              \
    {                                           \
        name, .offset = offsetof(Struct, field) \
    }
#define WRITABLE_FIELD(name, Struct, field)                       \
    {                                                             \
        name, .offset = offsetof(Struct, field), .writable = true \
    }

/* Called with the address of each reference that an object owns; the reference may be NULL. */
typedef void (*Visitor)(Object **reference);

/* In a Type: the members from `first` to `last` are all owned `Object *`s or NULL. That is all the
 * runtime needs to release them, and to find and break cycles through them. */
#define REFERENCES(Struct, first, last)                             \
    .references_start = offsetof(Struct, first) / sizeof(Object *), \
    .references_end = offsetof(Struct, last) / sizeof(Object *) + 1

/* The bytes of a bytes-like object, valid until Python code next runs. */
typedef struct {
    uint8_t *data;
    ssize_t length;
    bool writable;
} View;

enum {
    TYPE_READY = 1 << 0,
    TYPE_IN_PYTHON = 1 << 1, /* made at run time; each instance owns a reference to it */
    TYPE_SUBCLASSABLE = 1 << 2,
    TYPE_ABSTRACT = 1 << 3,
    TYPE_IS_ONLY_FIELDS = 1 << 4, /* built in, and releasing its REFERENCES is all that ends it */
    /* The rest are inherited. */
    TYPE_VARIABLE_SIZE = 1 << 5,
    TYPE_WEAKLY_HOLDABLE = 1 << 6,
    TYPE_MATCHES_SEQUENCE = 1 << 7, /* these three are for `match` */
    TYPE_MATCHES_MAPPING = 1 << 8,
    TYPE_MATCHES_SELF = 1 << 9,
    TYPE_IS_INT = 1 << 10, /* these answer isinstance() without a search */
    TYPE_IS_FLOAT = 1 << 11,
    TYPE_IS_STR = 1 << 12,
    TYPE_IS_BYTES = 1 << 13,
    TYPE_IS_TUPLE = 1 << 14,
    TYPE_IS_LIST = 1 << 15,
    TYPE_IS_DICT = 1 << 16,
    TYPE_IS_ANY_SET = 1 << 17,
    TYPE_IS_TYPE = 1 << 18,
    TYPE_IS_EXCEPTION = 1 << 19,
    TYPE_HAS_DICT = 1 << 20,  /* its instances take attributes of their own */
    TYPE_DISGUISES = 1 << 21, /* a class in its MRO has had a __class__ of its own */
};

/* A place in the ring of a class's direct subclasses. It owns nothing. */
typedef struct Link {
    struct Link *next, *previous;
    Type *subclass;
} Link;

struct Type {
    Object object;
    const char *name; /* as error messages give it: "int", "collections.deque" */
    Type *base;       /* the base whose layout it extends; NULL stands for `object` until ready */
    uint32_t flags;
    uint16_t size;        /* of the built-in struct, without any variable part */
    uint16_t dict_offset; /* of that struct's own __dict__ field, if it has one */
    uint8_t kind;         /* of its instances */
    uint8_t references_start, references_end;
    uint16_t own_words; /* the words that a Python class adds to new instances; see instance.h */
    /* Renewed, in subclasses too, whenever a cached attribute lookup could have gone stale. No two
     * types share a version. */
    uint64_t version;

    /* Lifetime. A type with REFERENCES or `traverse` is a container, which the collector examines.
     * The collector breaks a dead cycle by setting references to NULL. */
    void (*traverse)(Object *self, Visitor visit); /* references that REFERENCES cannot list */
    void (*destroy)(Object *self);       /* frees buffers and releases whatever `traverse` visits */
    bool (*finalize)(Object *self);      /* __del__; runs once, while the object is still whole */
    size_t (*buffer_size)(Object *self); /* bytes held outside the object, for sys.getsizeof */

    Object *(*create)(Type *type, Args args); /* __new__ */
    bool (*init)(Object *self, Args args);
    NativeFunction call;
    UnaryFunction repr, str;
    Hash (*hash)(Object *self);
    Object *(*compare)(Object *self, Object *other, Comparison comparison);
    Truth (*is_true)(Object *self);

    /* The first two stay NULL for the ordinary rules, which the VM can cache. */
    BinaryFunction get_attribute;
    bool (*set_attribute)(Object *self, Object *name, Object *value); /* NULL value: delete */
    BinaryFunction missing_attribute;                                 /* __getattr__ */
    Object *(*get)(Object *self, Object *instance, Type *owner); /* instance is NULL on a class */
    bool (*set)(Object *self, Object *instance, Object *value);

    /* Either operand may be the one of this type. NotImplemented passes the turn. */
    BinaryFunction binary[OPERATOR_COUNT];
    BinaryFunction in_place[OPERATOR_COUNT];
    UnaryFunction unary[UNARY_COUNT];
    UnaryFunction to_index, to_int, to_float;

    /* A sequence's + and *, tried after `binary`. */
    BinaryFunction concatenate, concatenate_in_place;
    Object *(*repeat)(Object *self, ssize_t times);
    Object *(*repeat_in_place)(Object *self, ssize_t times);
    ssize_t (*length)(Object *self); /* -1 on failure */
    BinaryFunction get_item;
    bool (*set_item)(Object *self, Object *key, Object *value); /* NULL value: delete */
    Truth (*contains)(Object *self, Object *item);
    bool (*view)(Object *self, View *view);

    UnaryFunction iter;
    UnaryFunction next; /* at the end: NULL, with StopIteration or with no exception at all */
    /* `next` for `for a, b in ...`, with no tuple between: two owned items, or false as for NULL.
     */
    bool (*next_pair)(Object *self, Object *pair[2]);
    UnaryFunction await, async_iter, async_next;

    const char *doc;
    const Method *methods;
    const Attribute *attributes;

    Link subclasses; /* the head of its ring, once it has had a subclass in Python */
    Link *links;     /* its own place in each base's ring */
    uint32_t link_count;
    uint16_t slot_count;          /* the __slots__ of the class and its bases */
    uint16_t expected_attributes; /* how many its methods assign to `self` */

    Object *dict, *bases, *mro;
    Object *slot_names; /* a tuple of the __slots__ that this class adds, or NULL */
    Object *name_object, *qualified_name;
    Object *attribute_words; /* dict from an attribute's name to its word; see instance.h */
};

extern Type type_type, object_type;

/* Opens a built-in type: `Type list_type = {BUILTIN_TYPE("list", List), .kind = KIND_LIST, ...}`.
 */
#define BUILTIN_TYPE(type_name, Struct) \
    .object = STATIC_OBJECT(&type_type, KIND_TYPE), .name = (type_name), .size = sizeof(Struct)

#define AS_TYPE(pointer) ((Type *)(pointer))
#define is_type(candidate) (((candidate)->type->flags & TYPE_IS_TYPE) != 0)

/* Readies the types whose instances are static or come from heap_allocate(). */
void types_start(void);

/* Gives a built-in type its inherited slots and flags, and a version. It cannot fail. */
void type_prepare(Type *type);

ALWAYS_INLINE Type *type_ready(Type *type)
{
    if (UNLIKELY(!(type->flags & TYPE_READY)))
        type_prepare(type);
    return type;
}

bool is_subtype(Type *type, Type *base);

/* By real type alone; object_is_instance() also asks the metaclass. */
ALWAYS_INLINE bool has_type(Object *object, Type *type)
{
    return object->type == type || is_subtype(object->type, type);
}

/* Where the first class in the MRO that has `name` keeps its value, or NULL; no exception is left.
 * The address holds while `type->version` does. Replacing one built-in value that is no descriptor
 * by another keeps the version, so that `Class.count += 1` empties no cache. */
Object **type_find(Type *type, Object *name);

ALWAYS_INLINE Object *type_lookup_peek(Type *type, Object *name)
{
    Object **place = type_find(type, name);
    return place ? *place : NULL;
}

/* As type_find, over the classes that follow `after` in the MRO: super()'s search. */
Object **type_find_after(Type *type, Type *after, Object *name);

/* The `hash` slot of a mutable type. */
Hash hash_unhashable(Object *self);

/* The `iter` slot of an iterator. */
Object *iter_self(Object *self);

/* The row that makes `list[int]` work. */
Object *generic_class_getitem(Object *type, Args args);
#define CLASS_GETITEM_METHOD                                                                   \
    {                                                                                          \
        "__class_getitem__", generic_class_getitem, "Name the type of the items.", BINDS_CLASS \
    }
