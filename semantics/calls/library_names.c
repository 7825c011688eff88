// The functions of the C library and POSIX to which LLVM adds attributes by their names.
#include "semantics/calls/library.h"

// clang-format off
static const char *const ANNOTATED[] = {
    "access", "aligned_alloc", "atof", "atoi", "atol", "atoll", "bcmp", "calloc", "chmod", "chown",
    "clearerr", "closedir", "ctermid", "execl", "execv", "execvp", "fclose", "fdopen", "feof", "ferror",
    "fflush", "fgetc", "fgetpos", "fgets", "fileno", "flockfile", "fopen", "fopen64", "fork", "fprintf",
    "fputc", "fputs", "fread", "free", "fscanf", "fseek", "fseeko", "fsetpos", "fstat", "fstatvfs",
    "ftell", "ftello", "ftrylockfile", "funlockfile", "fwrite", "getc", "getchar", "getenv", "getitimer",
    "getlogin_r", "getpwnam", "gets", "gettimeofday", "htonl", "htons", "lchown", "lstat", "malloc",
    "memalign", "memchr", "memcmp", "memcpy", "memmove", "memset", "mkdir", "mktime", "ntohl", "ntohs",
    "open", "opendir", "pclose", "perror", "popen", "pread", "printf", "putc", "putchar", "puts",
    "pwrite", "qsort", "read", "readlink", "realloc", "realpath", "remove", "rename", "rewind", "rmdir",
    "scanf", "setbuf", "setitimer", "setvbuf", "sscanf", "stat", "statvfs", "strchr", "strcmp", "strlen",
    "strncmp", "strnlen", "system", "times", "tmpfile", "uname", "ungetc", "unlink", "unsetenv", "utime",
    "utimes", "vfprintf", "vfscanf", "vprintf", "vscanf", "vsscanf", "write", NULL};
// clang-format on

static uint32_t count_attributes(const Module *module, const char *name) {
    const Global *global = module_find_global(module, name);
    const Function *function = global ? global->function : NULL;
    uint32_t count =
        function ? function->attributes.function.count + function->attributes.result.count : 0;
    for (uint32_t i = 0; function && i < function->parameter_count; i++)
        count += function->attributes.parameters[i].count;
    return count;
}

bool library_may_annotate(const World *world, const char *name) {
    return g_strv_contains(ANNOTATED, name) && count_attributes(world->target->module, name) >
                                                   count_attributes(world->source->module, name);
}
