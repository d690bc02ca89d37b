/* facts.c: the attributes of sys that describe this build and this run.
 *
 * Seen from Python: the version is that of the language, 3.14, whichever model is chosen. */
#include <float.h>
#include <stdlib.h>
#include <sys/auxv.h>

#include "runtime/core/module.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/modules/sys/sys.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/record.h"

enum { HEX_VERSION = 0x030e00f0 };

#define FACTS_TYPE(name, text, ...)                                           \
    static const Attribute name##_items[] = {__VA_ARGS__, {0}};               \
    static Type name##_type = {RECORD_TYPE("sys." #name, name##_items, text), \
                               .create = record_refuse}

FACTS_TYPE(version_info, "The version of the language.", RECORD_ITEM("major", 0),
           RECORD_ITEM("minor", 1), RECORD_ITEM("micro", 2), RECORD_ITEM("releaselevel", 3),
           RECORD_ITEM("serial", 4));

FACTS_TYPE(implementation, "Which Python this is.", RECORD_ITEM("name", 0),
           RECORD_ITEM("version", 1), RECORD_ITEM("cache_tag", 2), RECORD_ITEM("hexversion", 3));

FACTS_TYPE(flags, "The options of this run.", RECORD_ITEM("optimize", 0),
           RECORD_ITEM("ignore_environment", 1), RECORD_ITEM("utf8_mode", 2),
           RECORD_ITEM("debug", 3), RECORD_ITEM("verbose", 4), RECORD_ITEM("bytes_warning", 5),
           RECORD_ITEM("dev_mode", 6));

FACTS_TYPE(float_info, "The limits of a float.", RECORD_ITEM("max", 0), RECORD_ITEM("max_exp", 1),
           RECORD_ITEM("max_10_exp", 2), RECORD_ITEM("min", 3), RECORD_ITEM("min_exp", 4),
           RECORD_ITEM("min_10_exp", 5), RECORD_ITEM("dig", 6), RECORD_ITEM("mant_dig", 7),
           RECORD_ITEM("epsilon", 8), RECORD_ITEM("radix", 9), RECORD_ITEM("rounds", 10));

FACTS_TYPE(int_info, "How a big int is stored.", RECORD_ITEM("bits_per_digit", 0),
           RECORD_ITEM("sizeof_digit", 1), RECORD_ITEM("default_max_str_digits", 2),
           RECORD_ITEM("str_digits_check_threshold", 3));

FACTS_TYPE(hash_info, "How numbers hash.", RECORD_ITEM("width", 0), RECORD_ITEM("modulus", 1),
           RECORD_ITEM("inf", 2), RECORD_ITEM("nan", 3), RECORD_ITEM("imag", 4));

static Object *version_info(void)
{
    return RECORD_STEAL(&version_info_type, 5, int_new(3), int_new(14), int_new(0),
                        incref(NAME(final)), int_new(0));
}

static Object *float_info(void)
{
    return RECORD_STEAL(&float_info_type, 11, float_new(DBL_MAX), int_new(DBL_MAX_EXP),
                        int_new(DBL_MAX_10_EXP), float_new(DBL_MIN), int_new(DBL_MIN_EXP),
                        int_new(DBL_MIN_10_EXP), int_new(DBL_DIG), int_new(DBL_MANT_DIG),
                        float_new(DBL_EPSILON), int_new(FLT_RADIX), int_new(1));
}

static Object *argument_list(void)
{
    OWNED Object *list = list_new();
    for (int i = 0; list && i < runtime.argument_count; i++)
        if (!list_add_steal(list, str_from_system(runtime.arguments[i])))
            return NULL;
    return GIVE(list);
}

static Object *search_path(void)
{
    OWNED Object *path = list_new();
    if (!path || (runtime.first_path && !list_add_steal(path, str_from_system(runtime.first_path))))
        return NULL;
    const char *setting = runtime.ignore_environment ? NULL : getenv("PYTHONPATH");
    if (!setting || !*setting)
        return GIVE(path);
    OWNED Object *text = str_from_system(setting);
    OWNED Object *folders =
        text ? object_call_method(text, NAME(split), ARGS(cached_character_peek(':'))) : NULL;
    return folders && list_add_all(path, folders) ? GIVE(path) : NULL;
}

bool sys_add_settings(Object *dict)
{
    return dict_set_steal(dict, NAME(argv), argument_list()) &&
           dict_set_steal(dict, NAME(path), search_path());
}

bool sys_add_facts(Object *module)
{
    return module_add_steal(module, "executable", str_from_system((char *)getauxval(AT_EXECFN))) &&
           module_add_steal(module, "platform", str_new("linux")) &&
           module_add_steal(module, "byteorder", str_new("little")) &&
           module_add_steal(module, "float_repr_style", str_new("short")) &&
           module_add_steal(module, "maxsize", int_new(INT64_MAX)) &&
           module_add_steal(module, "maxunicode", int_new(0x10ffff)) &&
           module_add_steal(module, "dont_write_bytecode", bool_new(true)) &&
           module_add_steal(module, "warnoptions", list_new()) &&
           module_add_steal(module, "version", str_new("3.14.0 (ispy " ISPY_VERSION ")")) &&
           module_add_steal(module, "hexversion", int_new(HEX_VERSION)) &&
           module_add_steal(module, "version_info", version_info()) &&
           module_add_steal(module, "implementation",
                            RECORD_STEAL(&implementation_type, 4, incref(NAME(ispy)),
                                         version_info(), incref(None), int_new(HEX_VERSION))) &&
           module_add_steal(module, "flags",
                            RECORD_STEAL(&flags_type, 7, int_new(runtime.optimize),
                                         int_new(runtime.ignore_environment), int_new(1),
                                         int_new(0), int_new(0), int_new(0), bool_new(false))) &&
           module_add_steal(module, "float_info", float_info()) &&
           module_add_steal(module, "int_info",
                            RECORD_STEAL(&int_info_type, 4, int_new(64), int_new(8),
                                         int_new(int_max_str_digits),
                                         int_new(LEAST_DIGIT_LIMIT))) &&
           module_add_steal(module, "hash_info",
                            RECORD_STEAL(&hash_info_type, 5, int_new(64), int_new(HASH_MODULUS),
                                         int_new(314159), int_new(0), int_new(1000003)));
}
