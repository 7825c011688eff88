// Pairs that `=>` joins, in LLVM's form and in Alive2's.
#include "tests/ir/support.h"

#include <string.h>

static Module *in_alive2_form(const char *line) {
    return read_module("define void @f(i8 %%x, ptr %%p) {\n#0:\n  %s\n  ret void\n}\n=>\n"
                       "define void @f(i8 %%x, ptr %%p) {\n#0:\n  ret void\n}\n",
                       line);
}

static void a_report_is_read_out_of_its_prose(void **state) {
    (void)state;
    static const char *const lines[] = {
        "define noundef i32 @src(i32 noundef %\"#0\", ptr %p, <2 x float> %v) nounwind {",
        "%a = call i32 @llvm.smax.i32(i32 %\"#2\", i32 7)",
        "%b = call i32 @llvm.fshl.i32(i32 %a, i32 %a, i32 3)",
        "%c = call i32 @llvm.cttz.i32(i32 %b, i1 true)",
        "%o = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %c, i32 %a)",
        "%f = extractvalue { i32, i1 } %o, 1",
        "%slot = alloca [16 x i8], align 8",
        "%q = getelementptr inbounds [8 x [1 x i8]], ptr %slot, i32 %c, i64 4",
        "store i32 %\"#0\", ptr %q, align 4",
        "%w = call nnan <2 x float> @llvm.maxnum.v2f32(",
        "<float 5.000000e-01, float 0x7FF4000000000000>",
        "%t = call <2 x float> @llvm.trunc.v2f32(",
        "<3 x i32> <i32 1, i32 undef, i32 0>",
        "call void @llvm.assume(i1 %f)",
        "dead:\n  unreachable",
        "%r = call i32 @llvm.vector.reduce.add.v2i32(<2 x i32> <i32 1, i32 -1>)",
        "%n = trunc i32 %r to i8",
        "%i = inttoptr i8 %n to ptr",
        "declare void @other(ptr)",
    };
    g_autofree char *text = read_sample("alive2.txt");
    g_autoptr(Module) module = read_module("%s", text);
    assert_well_formed(module);
    assert_false(module->keeps_unread_text);
    g_autofree char *printed = print_module(module);
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        assert_contains(printed, lines[i]);
    uint32_t count;
    const ArrowPair *pairs = llvm_arrow_pairs(module, &count);
    assert_int_equal(count, 1);
    assert_int_equal(pairs->source->global.position.line, 6);
    assert_int_equal(pairs->target->blocks.count, 1);
}

static void what_cannot_be_translated_is_unknown(void **state) {
    (void)state;
    static const char *const lines[] = {
        "memcpy ptr %p align 1, ptr %p align 1, i64 4",
        "%y = !range i8 %x, i8 0, i8 2",
        "%y = gep ptr %p, 6 x i8 %x, 4 x i8 %x",
        "%y = alloca i64 4, align 4, dead",
        "%y = load i8, ptr @g, align 1",
        "%y = smax i9 %x, 1",
        "%y = fadd float nan, 1.000000",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(Module) module = in_alive2_form(lines[i]);
        assert_well_formed(module);
        const Instruction *instruction = instruction_at(function_named(module, "f"), 0);
        assert_int_equal(instruction->opcode, OP_UNKNOWN);
        assert_int_equal(instruction->text_length, strlen(lines[i]));
    }
}

static void ordinary_functions_pair_in_order(void **state) {
    (void)state;
    g_autoptr(Module) module =
        read_module("define { {i8} } @a() { ret { {i8} } { {i8} {i8 1} } }\n=>\n"
                    "define { {i8} } @a() { ret { {i8} } undef }\n"
                    "and also:\n"
                    "define float @b(i8* %%p) {\n  ret float 0x3FF0000000000000\n} => "
                    "define float @c(i8* %%p) {\n  ret float 1.0\n}\n");
    assert_well_formed(module);
    uint32_t count;
    const ArrowPair *pairs = llvm_arrow_pairs(module, &count);
    assert_int_equal(count, 2);
    assert_int_equal(instruction_at(pairs[0].source, 0)->operands[0]->kind, VALUE_AGGREGATE);
    assert_int_equal(instruction_at(pairs[0].target, 0)->operands[0]->kind, VALUE_UNDEF);
    assert_int_equal(instruction_at(pairs[1].source, 0)->operands[0]->words[0], 0x3F800000);
    assert_string_equal(pairs[1].target->global.address.name, "c");
}

static void mistakes_in_pairs_are_errors(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"define i8 @f() {\n add i8 1\n}\n=>\ndefine i8 @f() { ret i8 0 }", "expected ','"},
        {"define i8 @f() { ret i8 0 }\n=>\n", "no function is defined after"},
        {"declare void @g()\ndefine i8 @f() { ret i8 0 }\n=>\ndeclare void @g() nounwind\n",
         "two different ways"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Diagnostic) error = {0};
        assert_null(llvm_read("test.ll", cases[i][0], strlen(cases[i][0]), &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_report_is_read_out_of_its_prose),
        cmocka_unit_test(what_cannot_be_translated_is_unknown),
        cmocka_unit_test(ordinary_functions_pair_in_order),
        cmocka_unit_test(mistakes_in_pairs_are_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
