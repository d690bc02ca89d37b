/* finder.c: where `import` looks, and in what order.
 *
 * First come the few modules that CPython has loaded before it reads sys.path. Then, in each
 * folder, a package and a file. Then the rest of the modules in the binary, and last any plain
 * folders of that name, which together make a namespace package.
 *
 * Seen from Python: a file named random.py beside the script hides the real one, as in CPython. */
#include "runtime/import/finder.h"

#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/exception/layouts.h"
#include "runtime/objects/list.h"
#include "runtime/objects/tuple.h"

static const char never_hidden[] =
    " abc atexit builtins errno gc io itertools os posix posixpath stat sys time ";

static const char standard_modules[] =
    " abc annotationlib antigravity argparse array ast asyncio atexit base64 bdb binascii bisect"
    " builtins bz2 cProfile calendar cmath cmd code codecs codeop collections colorsys compileall"
    " compression concurrent configparser contextlib contextvars copy copyreg csv ctypes curses"
    " dataclasses datetime dbm decimal difflib dis doctest email encodings ensurepip enum errno"
    " faulthandler fcntl filecmp fileinput fnmatch fractions ftplib functools gc genericpath getopt"
    " getpass gettext glob graphlib grp gzip hashlib heapq hmac html http idlelib imaplib importlib"
    " inspect io ipaddress itertools json keyword linecache locale logging lzma mailbox marshal"
    " math mimetypes mmap modulefinder multiprocessing netrc ntpath numbers opcode operator "
    "optparse os"
    " pathlib pdb pickle pickletools pkgutil platform plistlib poplib posix posixpath pprint"
    " profile pstats pty pwd py_compile pyclbr pydoc pyexpat queue quopri random re readline "
    "reprlib"
    " resource rlcompleter runpy sched secrets select selectors shelve shlex shutil signal site"
    " smtplib socket socketserver sqlite3 ssl stat statistics string stringprep struct subprocess"
    " symtable sys sysconfig syslog tabnanny tarfile tempfile termios textwrap this threading time"
    " timeit tkinter token tokenize tomllib trace traceback tracemalloc tty turtle types typing"
    " unicodedata unittest urllib uuid venv warnings wave weakref webbrowser wsgiref xml xmlrpc"
    " zipapp zipfile zipimport zlib zoneinfo _thread ";

static bool is_listed(const char *list, Object *name)
{
    size_t length = str_length(name);
    for (const char *word = list + 1; *word; word = strchr(word, ' ') + 1)
        if (str_is_ascii(name) && strcspn(word, " ") == length &&
            !memcmp(word, AS_STR(name)->data, length))
            return true;
    return false;
}

bool is_standard_module(Object *name)
{
    return is_listed(standard_modules, name);
}

Object *standard_module_names(void)
{
    OWNED Object *text = str_new(standard_modules);
    return text ? object_call_method(text, NAME(split), NO_ARGS) : NULL;
}

static bool add_public_name(Object *names, const char *name)
{
    return name[0] == '_' || strchr(name, '.') || list_add_steal(names, str_new(name));
}

Object *built_in_module_names(void)
{
    OWNED Object *names = list_new();
    for (const NativeModule *row = native_modules; names && row->name; row++)
        if (!add_public_name(names, row->name))
            return NULL;
    for (const BundledModule *row = bundled_modules; names && row->name; row++)
        if (!add_public_name(names, row->name))
            return NULL;
    return GIVE(names);
}

void origin_release(Origin *origin)
{
    CLEAR(origin->file);
    CLEAR(origin->folders);
}

void *raise_import_error_steal(Type *class, Object *message, Object *name, Object *path,
                               Object *name_from)
{
    OWNED Object *held = message;
    Object *made = held ? exception_new(class, ARGS(held)) : NULL;
    if (made) {
        ImportErrorObject *error = (ImportErrorObject *)made;
        error->name = incref_optional(name);
        error->path = incref_optional(path);
        error->name_from = incref_optional(name_from);
    }
    return raise_steal(made);
}

static void look_in_binary(Origin *origin, Object *name)
{
    for (const NativeModule *row = native_modules; row->name; row++)
        if (str_equals_text(name, row->name))
            origin->native = row;
    for (const BundledModule *row = bundled_modules; row->name; row++)
        if (str_equals_text(name, row->name))
            origin->bundled = row;
}

/* `sort` is S_IFREG or S_IFDIR. */
static Truth path_is(Object *path, mode_t sort)
{
    OWNED Object *bytes = path ? str_to_system(path) : NULL;
    if (!bytes)
        return error_catch(&UnicodeEncodeError) ? NO : FAILED;
    const char *text = (char *)AS_BYTES(bytes)->data;
    struct stat status;
    return (ssize_t)strlen(text) == AS_BYTES(bytes)->length && stat(text, &status) == 0 &&
           (status.st_mode & S_IFMT) == sort;
}

static Object *path_in(Object *folder, Object *last_name)
{
    char here[4096];
    ssize_t length = str_length(folder);
    if (length && !str_equals_text(folder, "."))
        return str_format("%S%s%S", folder, str_at(folder, length - 1) == '/' ? "" : "/",
                          last_name);
    OWNED Object *current = str_from_system(getcwd(here, sizeof here) ? here : "./");
    return current ? path_in(current, last_name) : NULL;
}

/* Sets `file` if the module is here. A plain folder is only added to `folders`. */
static bool look_in_folder(Origin *origin, Object *folder, Object *last_name)
{
    OWNED Object *stem = path_in(folder, last_name);
    Truth is_folder = path_is(stem, S_IFDIR);
    for (int is_package = is_folder; is_package >= 0; is_package--) {
        OWNED Object *file = str_format(is_package ? "%S/__init__.py" : "%S.py", stem);
        Truth exists = path_is(file, S_IFREG);
        if (exists == NO)
            continue;
        origin->file = GIVE(file);
        replace_steal(&origin->folders,
                      exists == YES && is_package ? list_from_array(&stem, 1) : NULL);
        return !error_pending();
    }
    if (is_folder != YES)
        return is_folder == NO;
    return (origin->folders || (origin->folders = list_new())) && list_add(origin->folders, stem);
}

static Object *last_part(Object *name)
{
    ssize_t start = str_length(name);
    while (start > 0 && str_at(name, start - 1) != '.')
        start--;
    return str_substring(name, start, str_length(name));
}

static bool look_in_folders(Origin *origin, Object *path, Object *name)
{
    OWNED Object *last_name = last_part(name);
    OWNED Object *folders = last_name ? tuple_from_iterable(path) : NULL;
    if (!folders || !str_length(last_name))
        return folders != NULL;
    for (ssize_t i = 0; i < tuple_length(folders) && !origin->file; i++)
        if (is_str(tuple_items(folders)[i]) &&
            !look_in_folder(origin, tuple_items(folders)[i], last_name))
            return false;
    return true;
}

static bool refuse_extension(Object *name, Object *path)
{
    OWNED Object *folders = tuple_from_iterable(path);
    OWNED Object *last_name = folders ? last_part(name) : NULL;
    for (ssize_t i = 0; last_name && i < tuple_length(folders); i++) {
        if (!is_str(tuple_items(folders)[i]))
            continue;
        OWNED Object *stem = path_in(tuple_items(folders)[i], last_name);
        OWNED Object *pattern = stem ? str_format("%S{,.*}.so", stem) : NULL;
        OWNED Object *bytes = pattern ? str_to_system(pattern) : NULL;
        if (!bytes)
            return error_catch(&UnicodeEncodeError);
        glob_t found = {0};
        bool exists = glob((char *)AS_BYTES(bytes)->data, GLOB_BRACE, NULL, &found) == 0;
        globfree(&found);
        if (exists)
            return raise_import_error_steal(
                &ImportError, str_format("%R is a C extension, which ispy cannot load", name), name,
                NULL, NULL);
    }
    return last_name != NULL;
}

static bool raise_not_found(Object *name, Object *parent, Object *path)
{
    if (path && !refuse_extension(name, path))
        return false;
    OWNED Object *parent_name =
        parent && !path ? object_find_attribute(parent, NAME(__name__)) : NULL;
    if (error_pending())
        return false;
    Object *message =
        parent_name ? str_format("No module named %R; %R is not a package", name, parent_name)
        : is_standard_module(name)
            ? str_format("No module named %R: ispy leaves this standard module out", name)
            : str_format("No module named %R", name);
    return raise_import_error_steal(&ModuleNotFoundError, message, name, NULL, NULL);
}

bool origin_find(Origin *origin, Object *name, Object *parent, bool is_internal)
{
    if (!parent || (parent->kind == KIND_MODULE && AS_MODULE(parent)->is_built_in))
        look_in_binary(origin, name);
    if (origin_is_built_in(origin) && (parent || is_internal || is_listed(never_hidden, name)))
        return true;

    OWNED Object *path =
        parent ? object_find_attribute(parent, NAME(__path__)) : incref_optional(sys_peek("path"));
    if (path ? !look_in_folders(origin, path, name) : error_pending())
        return false;
    if (origin->file)
        origin->native = NULL, origin->bundled = NULL;
    else if (origin_is_built_in(origin))
        CLEAR(origin->folders);
    return origin->file || origin->folders || origin_is_built_in(origin) ||
           raise_not_found(name, parent, path);
}
