// spirv-opt. It reads and writes only binaries, which our reader takes as they are.
#include "checker/optimiser/driver.h"

#include "checker/optimiser/spirv/glsl.h"
#include "checker/optimiser/spirv/pipeline.h"
#include "ir/spirv/assembly.h"
#include "ir/spirv/form.h"

static SpirvForm form_of(GBytes *text) {
    size_t size;
    const char *bytes = g_bytes_get_data(text, &size);
    return spirv_form_of(size ? bytes : "", size);
}

static bool is_assembly(const Input *input) {
    return input->bytes && form_of(input->bytes) == SPIRV_FORM_ASSEMBLY;
}

static bool is_glsl(const Input *input) {
    return input->bytes && form_of(input->bytes) == SPIRV_FORM_NONE && glsl_is_source(input);
}

static bool recognises(const Input *input) {
    return form_of(input->bytes) != SPIRV_FORM_NONE || is_glsl(input);
}

// A compute shader that returns at once, valid in every environment.
static GBytes *empty_module(void) {
    static const guint32 WORDS[] = {
        0x07230203, 0x10000, 0,  5,          0,    // the header
        0x20011,    1,                             // OpCapability Shader
        0x3000E,    0,       1,                    // OpMemoryModel Logical GLSL450
        0x5000F,    5,       1,  0x6E69616D, 0,    // OpEntryPoint GLCompute %1 "main"
        0x60010,    1,       17, 1,          1, 1, // OpExecutionMode %1 LocalSize 1 1 1
        0x20013,    2,                             // %2 = OpTypeVoid
        0x30021,    3,       2,                    // %3 = OpTypeFunction %2
        0x50036,    2,       1,  0,          3,    // %1 = OpFunction %2 None %3
        0x200F8,    4,                             // %4 = OpLabel
        0x100FD,    0x10038,                       // OpReturn, OpFunctionEnd
    };
    return g_bytes_new_static(WORDS, sizeof WORDS);
}

// It does not validate its output. Our reader does.
static FailureKind judge(const ProcessResult *result) {
    return ending_is_exit(result->ending, 1) ? FAILURE_REFUSAL : FAILURE_CRASH;
}

static GBytes *feed(const Optimiser *optimiser, const Input *input, char **error) {
    return is_glsl(input)       ? glsl_compile(optimiser, input, error)
           : is_assembly(input) ? spirv_assemble(input->path, input->bytes, error)
                                : g_bytes_ref(input->bytes);
}

static char *feed_line(const Optimiser *optimiser, const Input *input) {
    if (!is_assembly(input))
        return is_glsl(input) ? glsl_command_line(optimiser, input) : NULL;
    g_autofree char *error = NULL;
    g_autoptr(GBytes) binary = spirv_assemble(input->path, input->bytes, &error);
    guint32 version = binary ? ((const guint32 *)g_bytes_get_data(binary, NULL))[1] : 0;
    g_autofree char *environment = g_strdup_printf("spv1.%u", version >> 8 & 0xFF);
    char *argv[] = {
        "spirv-as", "--target-env", environment, "--preserve-numeric-ids", "-o", "-", "-", NULL};
    return process_command_line(argv, input->path);
}

// Reading changes nothing in a module, so the user's own assembly is the source.
static GBytes *take(const Input *input, GBytes *output, bool is_source) {
    return g_bytes_ref(is_source && is_assembly(input) ? input->bytes : output);
}

static GBytes *detach(GBytes *module) {
    GBytes *text = form_of(module) == SPIRV_FORM_BINARY ? spirv_disassemble(module) : NULL;
    return text ? text : g_bytes_ref(module);
}

const Driver SPIRV_DRIVER = {
    .program = "spirv-opt",
    .language = "SPIR-V",
    .suffixes = (const char *const[]){".spvasm", ".spv", GLSL_SUFFIXES, NULL},
    .comment = ";",
    .recognises = recognises,
    .needs_printing = is_glsl,
    .print = glsl_compile,
    .add_passes = spirv_add_passes,
    .streams = (const char *const[]){"-", "-o", "-", NULL},
    .dumping = (const char *const[]){"--print-all", NULL},
    .empty_module = empty_module,
    .judge = judge,
    .feed = feed,
    .feed_line = feed_line,
    .take = take,
    .keeps_lines = is_assembly,
    .detach = detach,
    .expand = spirv_expand,
    .reducer = "spirv-reduce",
    .reducer_arguments =
        (const char *const[]){"input", "-o", "output", "--", "/bin/sh", "relay", NULL},
};
