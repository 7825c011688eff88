#include "checker/optimiser/llvm/bitcode.h"

#include "checker/optimiser/messages.h"
#include "checker/optimiser/tool.h"

#include <string.h>

static const char DISASSEMBLER[] = "llvm-dis";

bool input_is_bitcode(const Input *input) {
    static const char PLAIN[] = "BC\xC0\xDE", WRAPPED[] = "\xDE\xC0\x17\x0B";
    size_t size, magic_size = strlen(PLAIN);
    const char *bytes = input->bytes ? g_bytes_get_data(input->bytes, &size) : NULL;
    return bytes && size >= magic_size &&
           (memcmp(bytes, PLAIN, magic_size) == 0 || memcmp(bytes, WRAPPED, magic_size) == 0);
}

GBytes *bitcode_disassemble(const Input *input, const char *opt, Limits limits, char **error) {
    unsigned release;
    g_autofree char *program = opt ? tool_find_beside(DISASSEMBLER, opt) : NULL;
    if (!program)
        program = tool_find_newest(DISASSEMBLER, limits, &release);
    if (!program) {
        *error = g_strdup_printf("%s is bitcode, and there is no llvm-dis on PATH", input->path);
        return NULL;
    }
    char *argv[] = {program, "-o", "-", "-", NULL};
    g_auto(ProcessResult) result = process_run(argv, input->bytes, limits);
    if (ending_is_exit(result.ending, 0))
        return g_bytes_ref(result.output);
    g_autofree char *cause = messages_cause(&result);
    *error = g_strdup_printf("%s: %s cannot read it: %s", input->path, program, cause);
    return NULL;
}
