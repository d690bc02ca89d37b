/* module.h: module objects, the modules built into the binary, and `import`. */
#pragma once

#include "runtime/core/type.h"

typedef struct {
    Object object;
    Object *dict;
    bool is_initializing; /* its import has begun and not ended */
    bool is_built_in;
} Module;

extern Type module_type;
#define AS_MODULE(pointer) ((Module *)(pointer))

/* Opens the function that fills a C module at its first import. The build collects these lines, so
 * each must start its line. */
#define NATIVE_MODULE(name)                  \
    bool name##_module_fill(Object *module); \
    bool name##_module_fill(Object *module)

typedef struct {
    const char *name;
    bool (*fill)(Object *module);
} NativeModule;

/* A module written in Python, from runtime/modules/. If a C module has the same name, that fills
 * the module first and the source then runs in it. */
typedef struct {
    const char *name;
    const char *source;
    bool is_package;
} BundledModule;

extern const NativeModule native_modules[];
extern const BundledModule bundled_modules[];

Object *module_new(Object *name);
MUST_CHECK bool module_add_functions(Object *module, const Method *functions);
/* Under the last part of its name. */
MUST_CHECK bool module_add_type(Object *module, Type *type);
/* A NULL value fails, so that a constructor's result can be passed straight in. */
MUST_CHECK bool module_add_steal(Object *module, const char *name, Object *value);

/* The dict of a module, which stays for as long as the module does. */
ALWAYS_INLINE Object *module_dict_peek(Object *module)
{
    return AS_MODULE(module)->dict;
}

/* The module itself, by its full name. */
Object *import_module(const char *name);
/* `from module import name`, for C. */
Object *import_attribute(const char *module, const char *name);

/* The three instructions of the import statement, and the function behind the first. */
Object *import_name(Object *name, Object *globals, Object *from_list, int level);
Object *builtin___import__(Object *module, Args args);
Object *import_from(Object *module, Object *name);
MUST_CHECK bool import_star(Object *module, Object *namespace);

/* The dict of __main__. */
Object *main_globals_peek(void);
/* Runs a module as __main__, for -m. */
MUST_CHECK bool import_as_main(const char *name);

/* Why a module lacks a name, as the end of a message; or '' if nothing is known. */
Object *module_shadowing_advice(Object *module);
/* Whether CPython's library has a top-level module of this name. */
bool is_standard_module(Object *name);
/* A list of the top-level modules in the binary. */
Object *built_in_module_names(void);

/* sys.NAME, or NULL with no exception. */
Object *sys_peek(const char *name);
/* Shows the value of an expression statement at the prompt, through sys.displayhook. */
Object *sys_display(Object *value);
/* Writes a str to sys.stdout or sys.stderr, given as "stdout" or "stderr". */
MUST_CHECK bool sys_write(const char *stream, Object *text);
/* Flushes both. */
MUST_CHECK bool sys_flush(void);
