/* hierarchy.c: the exception classes that add nothing to their base but a name, and the list of
 * all.
 */
#include <errno.h>

#include "runtime/objects/exception/layouts.h"

// clang-format off
/* name, base, description */
#define EACH_PLAIN_EXCEPTION(X) \
    X(GeneratorExit, BaseException, "A generator is being closed.") \
    X(KeyboardInterrupt, BaseException, "The user pressed Ctrl-C.") \
    X(Exception, BaseException, "The base of all exceptions that are not meant to end the program.") \
    X(ArithmeticError, Exception, "The base of errors in arithmetic.") \
    X(FloatingPointError, ArithmeticError, "A floating-point operation failed.") \
    X(OverflowError, ArithmeticError, "A result is too large to represent.") \
    X(ZeroDivisionError, ArithmeticError, "A divisor is zero.") \
    X(AssertionError, Exception, "An assert statement failed.") \
    X(BufferError, Exception, "A buffer cannot do this now.") \
    X(EOFError, Exception, "The input has ended.") \
    X(LookupError, Exception, "The base of errors in looking up a key or an index.") \
    X(IndexError, LookupError, "An index is out of range.") \
    X(ReferenceError, Exception, "The object behind a weak proxy has died.") \
    X(RuntimeError, Exception, "An error that fits no other class.") \
    X(NotImplementedError, RuntimeError, "This has not been implemented.") \
    X(PythonFinalizationError, RuntimeError, "This cannot be done during shutdown.") \
    X(RecursionError, RuntimeError, "Calls are nested too deeply.") \
    X(StopAsyncIteration, Exception, "An asynchronous iterator has no more items.") \
    X(SystemError, Exception, "The interpreter found a fault in itself.") \
    X(TypeError, Exception, "An object is of the wrong type.") \
    X(ValueError, Exception, "An object is of the right type but has the wrong value.") \
    X(UnicodeError, ValueError, "The base of errors in encoding and decoding.") \
    X(Warning, Exception, "The base of all warnings.") \
    X(BytesWarning, Warning, "A warning about mixing bytes and text.") \
    X(DeprecationWarning, Warning, "A warning about a feature that will be removed.") \
    X(EncodingWarning, Warning, "A warning about an encoding.") \
    X(FutureWarning, Warning, "A warning about a feature that will change.") \
    X(ImportWarning, Warning, "A warning about an import.") \
    X(PendingDeprecationWarning, Warning, "A warning about a feature that will be deprecated.") \
    X(ResourceWarning, Warning, "A warning about a resource that was not released.") \
    X(RuntimeWarning, Warning, "A warning about doubtful behaviour.") \
    X(SyntaxWarning, Warning, "A warning about doubtful syntax.") \
    X(UnicodeWarning, Warning, "A warning about Unicode.") \
    X(UserWarning, Warning, "A warning from the program itself.")

/* name, base, layout, description */
#define EACH_DETAILED_EXCEPTION(X) \
    X(ModuleNotFoundError, ImportError, ImportErrorObject, "No module has this name.") \
    X(ImportCycleError, ImportError, ImportErrorObject, "An import depends on itself.") \
    X(UnboundLocalError, NameError, NameErrorObject, "A local variable has no value yet.") \
    X(IndentationError, SyntaxError, SyntaxErrorObject, "The indentation is wrong.") \
    X(TabError, IndentationError, SyntaxErrorObject, "Tabs and spaces are mixed.") \
    X(BlockingIOError, OSError, OSErrorObject, "The operation would have to wait.") \
    X(ChildProcessError, OSError, OSErrorObject, "There is no such child process.") \
    X(ConnectionError, OSError, OSErrorObject, "The base of errors in connections.") \
    X(BrokenPipeError, ConnectionError, OSErrorObject, "The other end is closed.") \
    X(ConnectionAbortedError, ConnectionError, OSErrorObject, "The connection was aborted.") \
    X(ConnectionRefusedError, ConnectionError, OSErrorObject, "The connection was refused.") \
    X(ConnectionResetError, ConnectionError, OSErrorObject, "The connection was reset.") \
    X(FileExistsError, OSError, OSErrorObject, "The file already exists.") \
    X(FileNotFoundError, OSError, OSErrorObject, "There is no such file.") \
    X(InterruptedError, OSError, OSErrorObject, "A signal interrupted the operation.") \
    X(IsADirectoryError, OSError, OSErrorObject, "The operation does not work on a directory.") \
    X(NotADirectoryError, OSError, OSErrorObject, "The operation only works on a directory.") \
    X(PermissionError, OSError, OSErrorObject, "The operation is not permitted.") \
    X(ProcessLookupError, OSError, OSErrorObject, "There is no such process.") \
    X(TimeoutError, OSError, OSErrorObject, "The time ran out.")

#define DEFINE_DETAILED(name, base, Struct, doc) Type name = {EXCEPTION_TYPE(name, &base, Struct, doc)};
#define DEFINE_PLAIN(name, base, doc) DEFINE_DETAILED(name, base, ExceptionObject, doc)
#define ADDRESS(name, ...) &name,

EACH_PLAIN_EXCEPTION(DEFINE_PLAIN)
EACH_DETAILED_EXCEPTION(DEFINE_DETAILED)

Type *const exception_classes[] = {
    &BaseException, &BaseExceptionGroup, &ExceptionGroup, &SystemExit, &AttributeError,
    &ImportError, &KeyError, &MemoryError, &NameError, &OSError, &StopIteration, &SyntaxError,
    &UnicodeDecodeError, &UnicodeEncodeError, &UnicodeTranslateError,
    EACH_PLAIN_EXCEPTION(ADDRESS)
    EACH_DETAILED_EXCEPTION(ADDRESS)
    NULL,
};
// clang-format on

Type *os_error_class(int number)
{
    static const struct {
        int number;
        Type *class;
    } classes[] = {
        {EAGAIN, &BlockingIOError},
        {EALREADY, &BlockingIOError},
        {EINPROGRESS, &BlockingIOError},
        {ECHILD, &ChildProcessError},
        {EPIPE, &BrokenPipeError},
        {ESHUTDOWN, &BrokenPipeError},
        {ECONNABORTED, &ConnectionAbortedError},
        {ECONNREFUSED, &ConnectionRefusedError},
        {ECONNRESET, &ConnectionResetError},
        {EEXIST, &FileExistsError},
        {ENOENT, &FileNotFoundError},
        {EINTR, &InterruptedError},
        {EISDIR, &IsADirectoryError},
        {ENOTDIR, &NotADirectoryError},
        {EACCES, &PermissionError},
        {EPERM, &PermissionError},
        {ESRCH, &ProcessLookupError},
        {ETIMEDOUT, &TimeoutError},
    };
    for (size_t i = 0; i < COUNT_OF(classes); i++)
        if (classes[i].number == number)
            return classes[i].class;
    return &OSError;
}
