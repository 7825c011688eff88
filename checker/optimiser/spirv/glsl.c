#include "checker/optimiser/spirv/glsl.h"

#include "checker/optimiser/tool.h"
#include "ir/llvm/plain.h"

#include <string.h>

static const char COMPILER[] = "glslangValidator", STANDARD_INPUT[] = "stdin";

// SPIR-V 1.6, "Physical Layout".
enum {
    HEADER_WORDS = 5,
    OP_STRING = 7,
    COUNT_SHIFT = 16
};

// Null if the name tells none.
static const char *stage_of(const Input *input) {
    static const char *const SUFFIXES[] = {GLSL_SUFFIXES};
    for (size_t i = 0; i < G_N_ELEMENTS(SUFFIXES); i++)
        if (g_str_has_suffix(input->path, SUFFIXES[i]))
            return SUFFIXES[i] + 1;
    return NULL;
}

bool glsl_is_source(const Input *input) {
    static const char FIRST[] = "#version ";
    size_t size;
    const char *bytes = g_bytes_get_data(input->bytes, &size);
    return stage_of(input) || (size > strlen(FIRST) && memcmp(bytes, FIRST, strlen(FIRST)) == 0 &&
                               g_ascii_isdigit(bytes[strlen(FIRST)]));
}

// The environment that spirv-opt is told of is the shader's too.
static char **arguments(const Optimiser *optimiser, const Input *input) {
    static const char ENVIRONMENT[] = "--target-env=";
    g_autofree char *program = optimiser->path ? tool_find_beside(COMPILER, optimiser->path) : NULL;
    if (!program)
        program = g_find_program_in_path(COMPILER);
    g_autofree char *folder = g_path_get_dirname(input->path);
    g_autofree char *includes = g_strconcat("-I", folder, NULL);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, program ? program : COMPILER, "-V", "-g", "-w", "--quiet",
                            includes, NULL);
    for (char **flag = optimiser->options->flags; flag && *flag; flag++) {
        if (!g_str_has_prefix(*flag, ENVIRONMENT))
            continue;
        g_autoptr(GString) name = g_string_new(*flag + strlen(ENVIRONMENT));
        g_string_replace(name, "vulkan1.1spv", "spv", 1);
        g_string_replace(name, "spv", "spirv", 1);
        g_strv_builder_add_many(builder, "--target-env", name->str, NULL);
    }
    g_strv_builder_add_many(builder, "-o", "/dev/stdout", "--stdin", "-S", stage_of(input), NULL);
    return g_strv_builder_end(builder);
}

char *glsl_command_line(const Optimiser *optimiser, const Input *input) {
    g_auto(GStrv) argv = arguments(optimiser, input);
    return process_command_line(argv, input->path);
}

// Puts the path in the OpString that the lines of the shader's own text refer to.
static GBytes *with_path(GBytes *binary, const char *path) {
    size_t size, at = HEADER_WORDS;
    const guint32 *words = g_bytes_get_data(binary, &size);
    size_t count = size / sizeof *words, length = 0;
    for (; at < count; at += length) {
        length = words[at] >> COUNT_SHIFT;
        if (length == 0 || length > count - at)
            return g_bytes_ref(binary);
        if (words[at] == (4 << COUNT_SHIFT | OP_STRING) &&
            memcmp(words + at + 2, STANDARD_INPUT, sizeof STANDARD_INPUT) == 0)
            break;
    }
    if (at >= count)
        return g_bytes_ref(binary);
    size_t own_length = 2 + strlen(path) / sizeof *words + 1, after = count - at - length;
    guint32 *named = g_new0(guint32, at + own_length + after);
    memcpy(named, words, (at + 2) * sizeof *words);
    named[at] = (guint32)own_length << COUNT_SHIFT | OP_STRING;
    memcpy(named + at + 2, path, strlen(path) + 1);
    memcpy(named + at + own_length, words + at + length, after * sizeof *words);
    return g_bytes_new_take(named, (at + own_length + after) * sizeof *words);
}

// It writes its errors to standard output. The one with a place says the most.
static char *complaint(const Input *input, const ProcessResult *result) {
    g_autofree char *text = text_of_bytes(result->output);
    g_auto(GStrv) placed = g_regex_split_simple("ERROR: stdin:(\\d+): (.*)", text, G_REGEX_RAW, 0);
    if (g_strv_length(placed) > 2)
        return g_strdup_printf("%s:%s: error: %s", input->path, placed[1], g_strstrip(placed[2]));
    const char *first = *g_strstrip(text) ? text : result->errors;
    g_autofree char *cause = ending_is_exit(result->ending, 0) || !*first
                                 ? ending_describe(result->ending, "it")
                                 : g_strndup(first, strcspn(first, "\n"));
    return g_strdup_printf("%s: %s does not compile it: %s", input->path, COMPILER, cause);
}

// The text goes through standard input, since the compiler takes no byte-order mark.
GBytes *glsl_compile(const Optimiser *optimiser, const Input *input, char **error) {
    if (!stage_of(input)) {
        *error = g_strdup_printf("%s is GLSL, whose name must end in .vert, .frag or .comp",
                                 input->path);
        return NULL;
    }
    g_auto(GStrv) argv = arguments(optimiser, input);
    if (g_str_equal(*argv, COMPILER)) {
        *error = g_strdup_printf("%s is GLSL, and there is no %s on PATH", input->path, COMPILER);
        return NULL;
    }
    g_autoptr(GBytes) text = llvm_plain_text(input->bytes);
    g_auto(ProcessResult) result = process_run(argv, text, optimiser->options->limits);
    if (ending_is_exit(result.ending, 0) && g_bytes_get_size(result.output) > 0)
        return with_path(result.output, input->path);
    *error = complaint(input, &result);
    return NULL;
}
