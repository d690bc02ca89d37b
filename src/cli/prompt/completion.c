/* completion.c: what Tab offers at the prompt: names, attributes and modules.
 *
 * Invariant: no user code runs. Everything is read straight from dicts, so a property, a
 * __getattr__ or a __dir__ is never called, and nothing is completed beyond one. */
#include "src/cli/prompt/completion.h"

#include <ctype.h>
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>

#include "runtime/core/module.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/instance.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/tuple.h"
#include "src/cli/prompt/readline.h"
#include "src/cli/text.h"

static const char *const keywords[] = {
    "and",  "as",     "assert", "async", "await",  "break",   "case",     "class", "continue",
    "def",  "del",    "elif",   "else",  "except", "finally", "for",      "from",  "global",
    "if",   "import", "in",     "is",    "lambda", "match",   "nonlocal", "not",   "or",
    "pass", "raise",  "return", "try",   "while",  "with",    "yield",
};

/* The word being completed, and the matches so far, each followed by a zero. */
static const char *prefix;
static Text matches;

/* Names with a leading underscore are offered only once that has been typed. */
static void offer(const char *name, size_t length)
{
    if (starts_with(name, prefix) && (name[0] != '_' || prefix[0] == '_')) {
        text_add(&matches, name, length);
        text_add(&matches, "", 1);
    }
}

static void offer_keys(Object *dict)
{
    Object *key, *value;
    for (ssize_t position = 0; dict && dict_next(dict, &position, &key, &value);) {
        const char *name = is_str(key) && str_is_identifier(key) ? str_utf8(key, NULL) : NULL;
        if (name)
            offer(name, strlen(name));
    }
}

/* ---- Attributes */

/* The class whose MRO has the object's class attributes: its type, or itself if it is a class. */
static Type *class_of(Object *object)
{
    return type_ready(is_type(object) ? AS_TYPE(object) : object->type);
}

static Object *attribute_peek(Object *object, Object *name)
{
    Object *dict = instance_dict_peek(object);
    Object *value = dict ? dict_peek_name(dict, name) : NULL;
    if (!dict && object->kind == KIND_INSTANCE) {
        int word = type_attribute_word(object->type, name);
        value = word && word <= object->detail ? *instance_word(object, word) : NULL;
    }
    if (value)
        return value;
    value = type_lookup_peek(class_of(object), name);
    return value && !value->type->get ? value : NULL;
}

static void offer_attributes(Object *object)
{
    offer_keys(instance_dict_peek(object));
    offer_keys(object->type->attribute_words);
    /* Readying the dicts of built-in classes is left to type.__dir__, which runs no user code. */
    OWNED Object *lister = incref_optional(type_lookup_peek(&type_type, NAME(__dir__)));
    OWNED Object *names = lister ? object_call(lister, ARGS(AS_OBJECT(class_of(object)))) : NULL;
    for (ssize_t i = 0; names && i < list_length(names); i++) {
        const char *name = is_str(list_items(names)[i]) ? str_utf8(list_items(names)[i], NULL) : "";
        if (name)
            offer(name, strlen(name));
    }
}

static bool is_name_character(char character)
{
    return isalnum((unsigned char)character) || character == '_' || (character & 0x80);
}

/* The value of the dotted name or the string literal that ends just before `end`, or NULL. */
static Object *evaluate_peek(const char *line, int end)
{
    int start = end;
    while (start > 0 && is_name_character(line[start - 1]))
        start--;
    if (start == end)
        return end > 0 && strchr("'\"", line[end - 1]) ? EMPTY_STR : NULL;

    OWNED Object *text = str_decode(line + start, end - start, NULL, NULL);
    OWNED Object *name = text && check_stack("") ? intern(text) : NULL;
    if (!name)
        return NULL;
    if (start > 0 && line[start - 1] == '.') {
        Object *owner = evaluate_peek(line, start - 1);
        return owner ? attribute_peek(owner, name) : NULL;
    }
    Object *global = dict_peek_name(main_globals_peek(), name);
    return global ? global : dict_peek_name(runtime.builtins, name);
}

/* ---- Modules */

/* Offers the next part of a module's full name, if it lies in the package ("" or "a.b."). */
static void offer_module(const char *package, const char *name)
{
    if (starts_with(name, package))
        offer(name + strlen(package), strcspn(name + strlen(package), "."));
}

static void offer_files(const char *folder)
{
    DIR *listing = opendir(*folder ? folder : ".");
    if (!listing)
        return;
    for (struct dirent *entry; (entry = readdir(listing));) {
        const char *suffix = strchr(entry->d_name, '.');
        if (suffix ? strcmp(suffix, ".py") == 0 : entry->d_type == DT_DIR)
            offer_module("", entry->d_name);
    }
    closedir(listing);
}

static void offer_modules(const char *package)
{
    for (const NativeModule *module = native_modules; module->name; module++)
        offer_module(package, module->name);
    for (const BundledModule *module = bundled_modules; module->name; module++)
        offer_module(package, module->name);

    Object *path = sys_peek("path");
    for (ssize_t i = 0; !*package && path && is_list(path) && i < list_length(path); i++) {
        const char *folder =
            is_str(list_items(path)[i]) ? str_utf8(list_items(path)[i], NULL) : NULL;
        if (folder)
            offer_files(folder);
    }
}

static bool is_built_in(const char *name)
{
    for (const NativeModule *module = native_modules; module->name; module++)
        if (strcmp(module->name, name) == 0)
            return true;
    for (const BundledModule *module = bundled_modules; module->name; module++)
        if (strcmp(module->name, name) == 0)
            return true;
    return false;
}

/* Importing a module of the user's would run it, so that must have been done already. */
static void offer_members(const char *module_name)
{
    OWNED Object *name = str_from_system(module_name);
    OWNED Object *module = name ? incref_optional(dict_peek_name(runtime.modules, name)) : NULL;
    if (name && !module && is_built_in(module_name))
        module = import_module(module_name);
    if (module)
        offer_keys(instance_dict_peek(module));
}

/* ---- Readline's side */

/* `before` is the line up to the word being completed. */
static void find_matches(const char *before, int length)
{
    char module[128];
    int matched = 0;
    const char *statement = before + strspn(before, " ");
    sscanf(statement, "from %127s import%n", module, &matched);
    if (matched) {
        offer_members(module);
    } else if (starts_with(statement, "from ") && strchr(statement + strlen("from "), ' ')) {
        offer("import", strlen("import"));
    } else if (starts_with(statement, "import ") || starts_with(statement, "from ")) {
        offer_modules(strrchr(statement, ' ') + 1);
    } else if (length > 0 && before[length - 1] == '.') {
        Object *owner = evaluate_peek(before, length - 1);
        if (owner)
            offer_attributes(owner);
    } else {
        offer_keys(main_globals_peek());
        offer_keys(runtime.builtins);
        for (size_t i = 0; i < COUNT_OF(keywords); i++)
            offer(keywords[i], strlen(keywords[i]));
    }
    error_clear();
}

/* Readline asks for one match at a time, and frees each. */
static char *next_match(const char *word, int index)
{
    static size_t offset;
    if (index == 0)
        offset = 0;
    if (offset >= matches.length)
        return NULL;
    char *match = strdup(matches.data + offset);
    offset += strlen(matches.data + offset) + 1;
    return match;
}

static char **complete(const char *word, int start, int end)
{
    rl_attempted_completion_over = true; /* never fall back on file names */
    rl_completion_suppress_append = true;

    const char *last_break = memrchr(rl_line_buffer, '\n', start);
    const char *line = last_break ? last_break + 1 : rl_line_buffer;
    TEXT(before);
    text_add(&before, line, rl_line_buffer + start - line);

    prefix = word;
    text_release(&matches);
    find_matches(before.data, before.length);
    return rl_completion_matches(word, next_match);
}

void completion_start(void)
{
    rl_attempted_completion_function = complete;
    rl_basic_word_break_characters = " \t\n.,:;=+-*/%@&|^~<>!?#$`'\"\\()[]{}";
}
