/* args.h: how a function written in C declares its parameters.
 *
 *     Str *sep = NULL;
 *     ssize_t maxsplit = -1;
 *     if (!PARSE(args, NAMED_OPTIONAL(sep), NAMED_OPTIONAL(maxsplit)))
 *         return NULL;
 *
 * The variable supplies the keyword (less a trailing underscore), the conversion (by its C type)
 * and the default. Objects are borrowed. Messages name the function after its C name: str_split is
 * "split", and list_create, list_init and list_call are "list". A shared helper passes the name to
 * PARSE_AS. A call without keywords compiles to a count check and the conversions. */
#pragma once

#include "runtime/core/type.h"

#define REQUIRED(variable) (variable, BY_POSITION | IS_REQUIRED)
#define OPTIONAL(variable) (variable, BY_POSITION)
#define NAMED(variable) (variable, BY_POSITION | BY_KEYWORD | IS_REQUIRED)
#define NAMED_OPTIONAL(variable) (variable, BY_POSITION | BY_KEYWORD)
#define KEYWORD(variable) (variable, BY_KEYWORD)

enum { BY_POSITION = 1, BY_KEYWORD = 2, IS_REQUIRED = 4 };

typedef struct {
    const char *name;
    int passing;
} Parameter;

/* As a parameter's type: an index such as str.find's `start`. None keeps the default, and a huge
 * value is clamped. */
typedef struct {
    ssize_t value;
} Bound;

struct Str;
struct Tuple;
struct List;
struct Dict;

// clang-format off
#define CONVERT_ARGUMENT(value, target, function, position) _Generic((target), \
    Object **: argument_to_object,      \
    bool *: argument_to_bool,           \
    ssize_t *: argument_to_size,        \
    int *: argument_to_int,             \
    double *: argument_to_double,       \
    Bound *: argument_to_bound,         \
    View *: argument_to_view,           \
    const char **: argument_to_text,    \
    Type **: argument_to_type,          \
    struct Str **: argument_to_str,     \
    struct Tuple **: argument_to_tuple, \
    struct List **: argument_to_list,   \
    struct Dict **: argument_to_dict)(value, target, (ArgumentPlace){function, position})
// clang-format on

#define PARSE(args, ...) PARSE_AS(__func__, args, __VA_ARGS__)

#define PARSE_AS(function, args, ...)                                                             \
    ({                                                                                            \
        static const Parameter parameters_[] = {EACH_PARAMETER(DESCRIBE_PARAMETER, __VA_ARGS__)}; \
        enum {                                                                                    \
            least_ = 0 EACH_PARAMETER(COUNT_REQUIRED, __VA_ARGS__),                               \
            most_ = 0 EACH_PARAMETER(COUNT_POSITIONAL, __VA_ARGS__),                              \
            total_ = COUNT_OF(parameters_),                                                       \
        };                                                                                        \
        const char *function_ = (function);                                                       \
        Args given_ = (args);                                                                     \
        Object *bound_[total_];                                                                   \
        int at_ = 0;                                                                              \
        (LIKELY(!given_.keyword_count && given_.count >= least_ && given_.count <= most_) ||      \
         (arguments_bind(given_, parameters_, total_, function_, bound_) &&                       \
          (given_ = (Args){bound_, total_, 0}, true)))                                            \
            EACH_PARAMETER(TAKE_PARAMETER, __VA_ARGS__);                                          \
    })

/* For a function with no parameters, and for one that reads `args.items` itself. */
#define PARSE_NOTHING(args)                            \
    (LIKELY(!(args).count && !(args).keyword_count) || \
     arguments_bind(args, NULL, 0, __func__, NULL))
#define REFUSE_KEYWORDS(args) \
    (LIKELY(!(args).keyword_count) || arguments_bind(args_keywords(args), NULL, 0, __func__, NULL))

/* The arguments less the first `count` positional ones. */
ALWAYS_INLINE Args args_after(Args args, int count)
{
    return (Args){args.items + count, args.count - count, args.keyword_count};
}

/* Only the keywords: print(*values, sep=...) parses args_keywords(args). */
ALWAYS_INLINE Args args_keywords(Args args)
{
    return args_after(args, args.count);
}

ALWAYS_INLINE Object *args_keyword_value_peek(Args args, int index)
{
    return args.items[args.count + index];
}

Object *args_keyword_name_peek(Args args, int index);

/* The rest is the machinery behind PARSE. */

typedef struct {
    const char *function;
    int position;
} ArgumentPlace;

/* Puts each argument, or NULL, at its parameter's index in `bound`; or raises TypeError. */
MUST_CHECK bool arguments_bind(Args args, const Parameter *parameters, int count,
                               const char *function, Object **bound);

COLD bool argument_has_wrong_type(Object *value, const char *expected, ArgumentPlace place);
bool argument_to_bool(Object *value, bool *target, ArgumentPlace place);
bool argument_to_int(Object *value, int *target, ArgumentPlace place);
bool argument_to_size(Object *value, ssize_t *target, ArgumentPlace place);
bool argument_to_double(Object *value, double *target, ArgumentPlace place);
bool argument_to_bound(Object *value, Bound *target, ArgumentPlace place);
bool argument_to_view(Object *value, View *target, ArgumentPlace place);
bool argument_to_text(Object *value, const char **target, ArgumentPlace place);

ALWAYS_INLINE bool argument_to_object(Object *value, Object **target, ArgumentPlace place)
{
    *target = value;
    return true;
}

#define DEFINE_CHECKED_ARGUMENT(name, Pointer, flag)                                           \
    ALWAYS_INLINE bool argument_to_##name(Object *value, Pointer *target, ArgumentPlace place) \
    {                                                                                          \
        *target = (Pointer)value;                                                              \
        return LIKELY(value->type->flags & (flag)) ||                                          \
               argument_has_wrong_type(value, #name, place);                                   \
    }

DEFINE_CHECKED_ARGUMENT(type, Type *, TYPE_IS_TYPE)
DEFINE_CHECKED_ARGUMENT(str, struct Str *, TYPE_IS_STR)
DEFINE_CHECKED_ARGUMENT(tuple, struct Tuple *, TYPE_IS_TUPLE)
DEFINE_CHECKED_ARGUMENT(list, struct List *, TYPE_IS_LIST)
DEFINE_CHECKED_ARGUMENT(dict, struct Dict *, TYPE_IS_DICT)

// clang-format off
#define DESCRIBE_PARAMETER(variable, passing) {#variable, passing},
#define COUNT_REQUIRED(variable, passing) + (((passing) & IS_REQUIRED) != 0)
#define COUNT_POSITIONAL(variable, passing) + (((passing) & BY_POSITION) != 0)
#define TAKE_PARAMETER(variable, passing)                                                \
    && (at_++, (!((passing) & IS_REQUIRED) && (at_ > given_.count || !given_.items[at_ - 1])) || \
               CONVERT_ARGUMENT(given_.items[at_ - 1], &(variable), function_, total_ > 1 ? at_ : 0))

#define EACH_PARAMETER(M, ...) \
    NINTH(__VA_ARGS__, EACH_8, EACH_7, EACH_6, EACH_5, EACH_4, EACH_3, EACH_2, EACH_1, )(M, __VA_ARGS__)
#define NINTH(a, b, c, d, e, f, g, h, ninth, ...) ninth
#define EACH_1(M, first) M first
#define EACH_2(M, first, ...) M first EACH_1(M, __VA_ARGS__)
#define EACH_3(M, first, ...) M first EACH_2(M, __VA_ARGS__)
#define EACH_4(M, first, ...) M first EACH_3(M, __VA_ARGS__)
#define EACH_5(M, first, ...) M first EACH_4(M, __VA_ARGS__)
#define EACH_6(M, first, ...) M first EACH_5(M, __VA_ARGS__)
#define EACH_7(M, first, ...) M first EACH_6(M, __VA_ARGS__)
#define EACH_8(M, first, ...) M first EACH_7(M, __VA_ARGS__)
// clang-format on
