/* cell.c: the box in which a variable lives once an inner function shares it. */
#include "runtime/core/args.h"
#include "runtime/objects/function.h"
#include "runtime/objects/quick.h"

Object *cell_new(Object *value)
{
    Object *cell = heap_allocate(type_ready(&cell_type), KIND_OTHER, sizeof(Cell), true);
    if (cell)
        AS_CELL(cell)->value = incref_optional(value);
    return cell;
}

static Object *cell_create(Type *type, Args args)
{
    Object *contents = NULL;
    return PARSE(args, OPTIONAL(contents)) ? cell_new(contents) : NULL;
}

static Object *cell_repr(Object *self)
{
    Object *value = AS_CELL(self)->value;
    return value ? str_format("<cell at %p: %T object at %p>", self, value, value)
                 : str_format("<cell at %p: empty>", self);
}

static Object *cell_compare(Object *self, Object *other, Comparison comparison)
{
    if (other->type != &cell_type)
        return incref(NotImplemented);
    OWNED Object *left = incref_optional(AS_CELL(self)->value);
    OWNED Object *right = incref_optional(AS_CELL(other)->value);
    return left && right ? object_compare(left, right, comparison)
                         : bool_new(comparison_holds(comparison, left != NULL, right != NULL));
}

static Object *get_contents(Object *self)
{
    Object *value = AS_CELL(self)->value;
    return value ? incref(value) : raise_error(&ValueError, "Cell is empty");
}

static bool set_contents(Object *self, Object *value)
{
    replace_steal(&AS_CELL(self)->value, incref_optional(value));
    return true;
}

Type cell_type = {
    BUILTIN_TYPE("cell", Cell),
    REFERENCES(Cell, value, value),
    .create = cell_create,
    .repr = cell_repr,
    .hash = hash_unhashable,
    .compare = cell_compare,
    .doc = "Where a variable that several functions share keeps its value.",
    .attributes =
        (const Attribute[]){{"cell_contents", .get = get_contents, .set = set_contents}, {0}},
};
