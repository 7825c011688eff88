// The functions of the C and C++ libraries and POSIX to which LLVM adds attributes by their names.
#include "semantics/calls/library.h"

// clang-format off
static const char *const ANNOTATED[] = {
    "_Exit", "_IO_getc", "_IO_putc", "_ZSt9terminatev", "__atomic_load", "__atomic_store",
    "__cxa_guard_abort",
    "__cxa_guard_acquire", "__cxa_guard_release", "__cxa_throw", "__isoc99_scanf",
    "__isoc99_sscanf", "__kmpc_alloc_shared", "__kmpc_free_shared", "__nvvm_reflect", "abort",
    "access", "aligned_alloc", "atof", "atoi", "atol", "atoll", "bcmp", "calloc", "chmod",
    "chown", "clearerr", "closedir", "ctermid", "execl", "execv", "execvp", "exit", "fclose",
    "fdopen", "feof", "ferror", "fflush", "fgetc", "fgetpos", "fgets", "fgets_unlocked", "fileno",
    "flockfile", "fopen", "fopen64", "fork", "fprintf", "fputc", "fputs", "fread", "free",
    "fscanf", "fseek", "fseeko", "fseeko64", "fsetpos", "fstat", "fstat64", "fstatvfs",
    "fstatvfs64", "ftell", "ftello", "ftello64", "ftrylockfile", "funlockfile", "fwrite", "getc",
    "getc_unlocked", "getchar", "getchar_unlocked", "getenv", "getitimer", "getlogin_r",
    "getpwnam", "gets", "gettimeofday", "htonl", "htons", "lchown", "lstat", "lstat64", "malloc",
    "memalign", "memchr", "memcmp", "memcpy", "memmove", "memset", "mkdir", "mktime", "ntohl",
    "ntohs", "open", "open64", "opendir", "pclose", "perror", "popen", "pread", "printf", "putc",
    "putchar", "putchar_unlocked", "puts", "pvalloc", "pwrite", "qsort", "read", "readlink",
    "realloc", "reallocarray", "realpath", "remove", "rename", "rewind", "rmdir", "scanf",
    "setbuf", "setitimer", "setvbuf", "sscanf", "stat", "stat64", "statvfs", "statvfs64",
    "strchr", "strcmp", "strlen", "strncmp", "strnlen", "system", "times", "tmpfile", "tmpfile64",
    "uname", "ungetc", "unlink", "unsetenv", "utime", "utimes", "vec_calloc", "vec_free",
    "vec_malloc", "vec_realloc", "vfprintf", "vfscanf", "vprintf", "vscanf", "vsscanf", "write",
    NULL};
// clang-format on

static bool adds_to(const AttributeSet *old, const AttributeSet *new) {
    for (uint32_t i = 0; i < new->count; i++) {
        const Attribute *own = new->items[i], *before = attribute_find(old, own->kind);
        if (own->kind != ATTR_STRING && (!before || g_strcmp0(before->spelling, own->spelling)))
            return true;
    }
    return false;
}

static const Function *function_in(const Function *side, const char *name) {
    const Global *global = module_find_global(side->module, name);
    return global ? global->function : NULL;
}

bool library_may_annotate(const World *world, const char *name) {
    static const AttributeSet NONE = {0};
    const Function *old = function_in(world->source, name), *new = function_in(world->target, name);
    if (!new || !(g_strv_contains(ANNOTATED, name) ||
                  (!new->blocks.count &&library_has_known_prefix(name))))
        return false;
    bool adds = adds_to(old ? &old->attributes.function : &NONE, &new->attributes.function) ||
                adds_to(old ? &old->attributes.result : &NONE, &new->attributes.result);
    for (uint32_t i = 0; i < new->parameter_count; i++)
        adds |= adds_to(old && i < old->parameter_count ? &old->attributes.parameters[i] : &NONE,
                        &new->attributes.parameters[i]);
    return adds;
}
