/* runtime.c: how the interpreter starts, how far its C stack may reach, and how Ctrl-C gets in.
 *
 * Invariant: a signal only sets flags. The exception is raised later, at a point where one is safe.
 *
 * Seen from Python: recursion through C ends in RecursionError before the stack runs out. */
#include "runtime/core/runtime.h"

#include <alloca.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include "runtime/core/module.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/identity/small_ints.h"
#include "runtime/memory/heap.h"
#include "runtime/memory/supply.h"
#include "runtime/modules/sys/sys.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/exception/layouts.h"

enum {
    DEFAULT_RECURSION_LIMIT = 1000,
    /* Linux leaves at least 128 MB free below the stack, whatever its limit was at the start. */
    DEEPEST_STACK = 120 << 20,
    /* For raising the error, and for the libraries that do not check. */
    STACK_MARGIN = 256 << 10,
};

Runtime runtime = {.recursion_limit = DEFAULT_RECURSION_LIMIT,
                   .depth_left = DEFAULT_RECURSION_LIMIT};

static Object *main_globals;

Object *main_globals_peek(void)
{
    return main_globals;
}

static size_t system_limit(int resource, size_t most)
{
    struct rlimit limit;
    getrlimit(resource, &limit);
    return limit.rlim_cur < most ? limit.rlim_cur : most;
}

/* Under a cap on address space, a stack that tried to grow into full memory would end the process.
 * So it takes its addresses now, if they are free. Only the page that is touched costs memory. */
static __attribute__((noinline)) bool claim_stack(uintptr_t bottom)
{
    size_t size = (uintptr_t)__builtin_frame_address(0) - bottom;
    void *trial = mmap(NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (trial == MAP_FAILED)
        return false;
    munmap(trial, size);
    *(volatile char *)alloca(size) = 0;
    return true;
}

static void measure_stack(void)
{
    size_t cap = system_limit(RLIMIT_AS, SIZE_MAX);
    size_t size = system_limit(RLIMIT_STACK, cap / 4 < DEEPEST_STACK ? cap / 4 : DEEPEST_STACK);
    size_t margin = size > 2 * (size_t)STACK_MARGIN ? STACK_MARGIN : size / 2;
    /* The program's name is the first thing that the kernel puts on the stack. */
    uintptr_t limit = getauxval(AT_EXECFN) - size + margin;
    if (cap == SIZE_MAX || claim_stack(limit - margin / 2) || !runtime.stack_limit)
        runtime.stack_limit = limit;
}

void runtime_deepen_stack(void)
{
    static bool is_deepened;
    if (is_deepened)
        return;
    is_deepened = true;
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    if (limit.rlim_cur >= DEEPEST_STACK)
        return;
    limit.rlim_cur = limit.rlim_max < DEEPEST_STACK ? limit.rlim_max : DEEPEST_STACK;
    setrlimit(RLIMIT_STACK, &limit);
    measure_stack();
}

bool runtime_raise_too_deep(const char *while_doing)
{
    return raise_error(&RecursionError, "maximum recursion depth exceeded%s", while_doing);
}

static void note_interrupt(int number)
{
    runtime.interrupted = runtime.attention = true;
    if (runtime.on_interrupt)
        runtime.on_interrupt();
}

bool runtime_raise_interrupt(void)
{
    runtime.interrupted = false;
    return raise_with_value(&KeyboardInterrupt, NULL);
}

/* A closed pipe and an oversized file become errors that a program can catch. A shell starts a
 * background job with SIGINT ignored, and it stays so. */
static void take_signals(void)
{
    struct sigaction before;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interrupt, .sa_flags = SA_NODEFER},
              &before);
    if (before.sa_handler == SIG_IGN)
        signal(SIGINT, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool runtime_start(int argc, char **argv, const char *first_path)
{
    runtime.arguments = argv;
    runtime.argument_count = argc;
    runtime.first_path = first_path;
    measure_stack();
    take_signals();
    heap_start();

    memory_reserve_take();
    types_start();
    if (!small_ints_start() || !strings_start() || !exception_groups_start() ||
        !(runtime.modules = dict_new()))
        return false;

    OWNED Object *builtins = import_module("builtins");
    OWNED Object *main = builtins && sys_start() ? module_new(NAME(__main__)) : NULL;
    if (!main)
        return false;
    runtime_keep(&main_globals);
    main_globals = incref(module_dict_peek(main));
    return dict_set(main_globals, NAME(__builtins__), builtins) &&
           dict_set(runtime.modules, NAME(__main__), main);
}
