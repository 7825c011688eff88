// What GLSL cannot say: edits of a module's assembly, and files that are odd or broken.
#include "checker/reading.h"
#include "ir/compare.h"
#include "ir/spirv/assembly.h"
#include "tests/spirv/support.h"

#include <string.h>

static const char SHADER[] = "OpCapability Shader\n"
                             "OpMemoryModel Logical GLSL450\n"
                             "OpEntryPoint Fragment %main \"main\" %in %out\n"
                             "OpExecutionMode %main OriginUpperLeft\n"
                             "OpName %in \"a \\\"name\\\"; OpAnd %\n\"\n"
                             "OpDecorate %in Location 0\n"
                             "OpDecorate %in Flat\n"
                             "OpDecorate %out Location 1\n"
                             "%void = OpTypeVoid\n"
                             "%signature = OpTypeFunction %void\n"
                             "%int = OpTypeInt 32 1\n"
                             "%input = OpTypePointer Input %int\n"
                             "%output = OpTypePointer Output %int\n"
                             "%one = OpConstant %int 1\n"
                             "%any = OpUndef %int\n"
                             "%in = OpVariable %input Input\n"
                             "%out = OpVariable %output Output\n"
                             "%main = OpFunction %void None %signature\n"
                             "%entry = OpLabel\n"
                             "%x = OpLoad %int %in ; a comment, with OpKill\n"
                             "%y = OpIAdd %int\n"
                             "     %x %one\n"
                             "OpStore %out %y\n"
                             "OpReturn\n"
                             "OpFunctionEnd\n";

static const char ANNOTATIONS[] = "%void = OpTypeVoid";

static void assert_verdict(const char *source, const char *target, const char *verdict,
                           const char *words) {
    RefineOptions options = default_options();
    Arena *arena = arena_new();
    Outcome outcome = check_shaders(arena, source, target, &options);
    if (!g_str_equal(verdict_word(outcome.verdict), verdict) || !strstr(outcome.detail, words))
        fail_msg("expected %s with `%s`, got %s", verdict, words, outcome.detail);
    arena_free(arena);
}

static void assert_edit(const char *from, const char *to, const char *verdict, const char *words) {
    g_autofree char *edited = replaced(SHADER, from, to);
    assert_verdict(SHADER, edited, verdict, words);
}

static char *annotated(const char *annotation) {
    g_autofree char *both = g_strconcat(annotation, "\n", ANNOTATIONS, NULL);
    return replaced(SHADER, ANNOTATIONS, both);
}

static void the_interface_is_part_of_the_meaning(void **state) {
    (void)state;
    assert_edit("%out Location 1", "%out Location 2", "refuted", "");
    assert_edit("%in Location 0", "%in Location 1", "refuted", "");
    assert_edit("OpDecorate %in Flat\n", "", "refuted", "");
    assert_edit("OriginUpperLeft\n", "OriginUpperLeft\nOpExecutionMode %main EarlyFragmentTests\n",
                "refuted", "to `Fragment EarlyFragmentTests OriginUpperLeft`");
}

static void so_are_its_types(void **state) {
    (void)state;
    assert_edit("OpTypeInt 32 1", "OpTypeInt 32 0", "refuted", "");
    g_autofree char *typed = replaced(SHADER, "%any =",
                                      "%two = OpConstant %int 2\n%pair = OpTypeVector %int 2\n"
                                      "%inputs = OpTypePointer Input %pair\n%any =");
    g_autofree char *whole = replaced(typed, "OpVariable %input", "OpVariable %inputs");
    g_autofree char *vector = replaced(whole, "%x = OpLoad %int %in",
                                       "%at = OpAccessChain %input %in %one\n%x = OpLoad %int %at");
    g_autofree char *longer = replaced(vector, "OpTypeVector %int 2", "OpTypeVector %int 4");
    g_autofree char *array = replaced(vector, "OpTypeVector %int 2", "OpTypeArray %int %two");
    assert_verdict(longer, vector, "proved", "");
    assert_verdict(vector, array, "refuted", "");
}

static void names_and_ids_are_not(void **state) {
    (void)state;
    assert_edit("%in ", "%900 ", "proved", "");
    assert_edit("%out Location 1", "%out Location 1\nOpDecorate %out Component 0", "proved", "");
}

static void an_output_that_is_never_written_may_go(void **state) {
    (void)state;
    g_autofree char *unwritten = replaced(SHADER, "OpStore %out %y\n", "");
    g_autofree char *without = replaced(unwritten, "%in %out", "%in");
    assert_verdict(unwritten, without, "proved", "");
    assert_verdict(SHADER, without, "refuted", "");
}

static void each_use_of_an_undefined_value_may_differ(void **state) {
    (void)state;
    g_autofree char *twice = replaced(SHADER, "%x %one", "%any %any");
    g_autofree char *copied = replaced(SHADER, "OpStore %out %y", "OpStore %out %any");
    assert_verdict(twice, SHADER, "proved", "");
    assert_verdict(twice, copied, "proved", "");
    assert_verdict(SHADER, copied, "refuted", "");
}

static void a_promise_not_to_wrap_may_go_but_not_come(void **state) {
    (void)state;
    g_autofree char *promising = annotated("OpDecorate %y NoSignedWrap");
    assert_verdict(promising, SHADER, "proved", "");
    assert_verdict(SHADER, promising, "refuted", "overflows");
}

static void relaxed_precision_may_go_but_not_come(void **state) {
    (void)state;
    g_autofree char *relaxed = annotated("OpDecorate %y RelaxedPrecision");
    assert_verdict(relaxed, SHADER, "proved", "");
    assert_verdict(SHADER, relaxed, "refuted", "");
}

static void what_has_no_meaning_is_named(void **state) {
    (void)state;
    g_autofree char *aliased = annotated("OpDecorate %out Volatile");
    assert_verdict(aliased, SHADER, "unsupported", "the decoration Volatile");
    assert_edit("OpLoad %int %in", "OpLoad %int %in Volatile", "unsupported", "OpLoad");
    g_autofree char *imported =
        replaced(SHADER, "OpMemoryModel",
                 "OpExtension \"SPV_AMD_shader_trinary_minmax\"\n"
                 "%amd = OpExtInstImport \"SPV_AMD_shader_trinary_minmax\"\nOpMemoryModel");
    g_autofree char *extended =
        replaced(imported, "OpIAdd %int", "OpExtInst %int %amd SMid3AMD %x");
    assert_verdict(SHADER, extended, "unsupported", "OpExtInst SMid3AMD");
}

static void frexp_has_two_forms(void **state) {
    (void)state;
    g_autofree char *imported =
        replaced(SHADER, "OpMemoryModel", "%std = OpExtInstImport \"GLSL.std.450\"\nOpMemoryModel");
    g_autofree char *typed = replaced(
        imported, "%any =", "%float = OpTypeFloat 32\n%parts = OpTypeStruct %float %int\n%any =");
    g_autofree char *pointer =
        replaced(typed, "OpStore %out %y",
                 "%f = OpConvertSToF %float %y\n%m = OpExtInst %float %std Frexp %f %out");
    g_autofree char *pair = replaced(pointer, "%float %std Frexp %f %out",
                                     "%parts %std FrexpStruct %f\n"
                                     "%e = OpCompositeExtract %int %m 1\nOpStore %out %e");
    assert_verdict(pointer, pair, "proved", "");
    assert_verdict(pair, pointer, "proved", "");
}

static Module *read_bytes(const void *bytes, size_t size, Diagnostic *fault) {
    g_autoptr(GBytes) text = g_bytes_new(bytes, size);
    return reading_module("shader", text, fault);
}

static void assert_rejected(const void *bytes, size_t size, uint32_t line, const char *words) {
    Diagnostic fault = {0};
    assert_null(read_bytes(bytes, size, &fault));
    if (fault.position.line != line || !strstr(fault.message, words))
        fail_msg("expected `%s` at line %u, got %s", words, line, fault.rendered);
    diagnostic_clear(&fault);
}

static void assert_edit_is_rejected(const char *from, const char *to, uint32_t line,
                                    const char *words) {
    g_autofree char *text = replaced(SHADER, from, to);
    assert_rejected(text, strlen(text), line, words);
}

static void an_invalid_module_is_rejected_at_its_line(void **state) {
    (void)state;
    assert_edit_is_rejected("OpIAdd", "OpPlus", 22, "OpPlus");
    assert_edit_is_rejected("OpIAdd", "OpFAdd", 22, "floating");
    assert_edit_is_rejected("%out %y", "%out %z", 24, "not been defined");
    assert_edit_is_rejected("OpReturn\n", "OpReturn\n%dead = OpLabel\n%p = OpPhi %int\nOpReturn\n",
                            27, "a phi has no sources");
}

static void assert_reads_as_the_shader(const void *bytes, size_t size) {
    Diagnostic fault = {0};
    Module *plain = read_shader("plain", SHADER), *other = read_bytes(bytes, size, &fault);
    if (!other)
        fail_msg("%s", fault.rendered);
    assert_true(
        compare_functions_unchanged(function_named(plain, "main"), function_named(other, "main")));
    module_free(plain);
    module_free(other);
}

static void assembly_may_be_saved_in_any_way(void **state) {
    (void)state;
    g_autofree char *windows = replaced(SHADER, "\n", "\r\n");
    g_autofree char *marked = g_strconcat("\xEF\xBB\xBF; a comment\r\n", windows, NULL);
    g_autofree char *fenced = g_strconcat("```\n", SHADER, "```\n", NULL);
    g_autofree char *coloured = g_strconcat("\033[1;30m; SPIR-V\n\033[0m", SHADER, NULL);
    assert_reads_as_the_shader(marked, strlen(marked));
    assert_reads_as_the_shader(coloured, strlen(coloured));
    assert_reads_as_the_shader(fenced, strlen(fenced));
}

static void a_binary_may_have_either_byte_order_but_must_be_whole(void **state) {
    (void)state;
    g_autoptr(GBytes) text = g_bytes_new_static(SHADER, strlen(SHADER));
    g_autofree char *error = NULL;
    size_t size;
    g_autofree uint32_t *words =
        g_bytes_unref_to_data(spirv_assemble("shader", text, &error), &size);
    assert_reads_as_the_shader(words, size);
    assert_rejected(words, size - 1, 1, "ends within a word");
    assert_rejected(words, size - 12, 1, "End of input");
    for (size_t i = 0; i < size / sizeof *words; i++)
        words[i] = GUINT32_SWAP_LE_BE(words[i]);
    assert_reads_as_the_shader(words, size);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_interface_is_part_of_the_meaning),
        cmocka_unit_test(so_are_its_types),
        cmocka_unit_test(names_and_ids_are_not),
        cmocka_unit_test(an_output_that_is_never_written_may_go),
        cmocka_unit_test(each_use_of_an_undefined_value_may_differ),
        cmocka_unit_test(a_promise_not_to_wrap_may_go_but_not_come),
        cmocka_unit_test(relaxed_precision_may_go_but_not_come),
        cmocka_unit_test(what_has_no_meaning_is_named),
        cmocka_unit_test(frexp_has_two_forms),
        cmocka_unit_test(an_invalid_module_is_rejected_at_its_line),
        cmocka_unit_test(assembly_may_be_saved_in_any_way),
        cmocka_unit_test(a_binary_may_have_either_byte_order_but_must_be_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
