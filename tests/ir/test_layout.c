// Sizes, alignments and offsets against those of known targets.
#include "tests/ir/support.h"

#define X86_64 "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
#define I386 "e-m:e-p:32:32-f64:32:64-f80:32-n8:16:32-S128"

static Module *with_type(const char *layout, const char *type) {
    return read_module("@g = external global %s %%o = type opaque target datalayout = \"%s\"", type,
                       layout);
}

static void types_have_their_known_sizes(void **state) {
    (void)state;
    static const struct {
        const char *layout, *type;
        uint64_t store_size, alloc_size, align, preferred_align;
    } cases[] = {
        {"", "i1", 1, 1, 1, 1},
        {"", "i24", 3, 4, 4, 4},
        {"", "i64", 8, 8, 4, 8},
        {"", "i65", 9, 12, 4, 8},
        {"", "<3 x i32>", 12, 16, 16, 16},
        {"", "<9 x i1>", 2, 2, 2, 2},
        {"", "{}", 0, 0, 1, 8},
        {"", "{ i8, i64 }", 12, 12, 4, 8},
        {"", "<{ i8, i24 }>", 5, 5, 1, 8},
        {"", "[2305843009213693951 x i8]", (UINT64_C(1) << 61) - 1, (UINT64_C(1) << 61) - 1, 1, 1},
        {X86_64, "i65", 9, 16, 16, 16},
        {X86_64, "x86_fp80", 10, 16, 16, 16},
        {X86_64, "[3 x { ptr, i8 }]", 48, 48, 8, 8},
        {I386, "x86_fp80", 10, 12, 4, 4},
        {I386, "{ i8, double }", 12, 12, 4, 8},
        {I386, "<2 x ptr addrspace(5)>", 8, 8, 8, 8},
        {"p1:24:8:32", "ptr addrspace(1)", 3, 3, 1, 4},
        {"a:32", "{ i8 }", 1, 4, 4, 4},
        {"v128:64:128", "<4 x float>", 16, 16, 8, 16},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Module) module = with_type(cases[i].layout, cases[i].type);
        const Type *type = module->globals.items[0]->value_type;
        assert_int_equal(layout_store_size(&module->layout, type), cases[i].store_size);
        assert_int_equal(layout_alloc_size(&module->layout, type), cases[i].alloc_size);
        assert_int_equal(layout_align(&module->layout, type), cases[i].align);
        assert_int_equal(layout_preferred_align(&module->layout, type), cases[i].preferred_align);
    }
}

static void some_types_have_no_size(void **state) {
    (void)state;
    static const char *const types[] = {
        "%o",
        "{ i8, [1 x %o] }",
        "<vscale x 1 x i8>",
        "target(\"a\")",
        "[2305843009213693951 x i64]",
        "{ [4611686018427387904 x i8], [4611686018427387904 x i8] }",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        g_autoptr(Module) module = with_type("", types[i]);
        assert_false(layout_has_size(&module->layout, module->globals.items[0]->value_type));
    }
}

static void offsets_follow_the_layout_that_is_asked(void **state) {
    (void)state;
    g_autoptr(Module) wide = with_type(X86_64, "{ i8, ptr, i16, double }");
    g_autoptr(Module) narrow = with_type(I386, "[9 x i24]");
    const Type *structure = wide->globals.items[0]->value_type;
    for (uint64_t field = 0; field < 4; field++) {
        assert_int_equal(layout_member_offset(&wide->layout, structure, field), 8 * field);
        assert_int_equal(layout_member_offset(&narrow->layout, structure, field), 4 * field);
    }
    assert_int_equal(layout_member_offset(&narrow->layout, narrow->globals.items[0]->value_type, 5),
                     20);
}

static void the_string_sets_pointers_and_byte_order(void **state) {
    (void)state;
    g_autoptr(Module) module = with_type("E-A5-p7:160:256:256:32-pu8:32:32-ni:7:9", "i8");
    const DataLayout *layout = &module->layout;
    assert_true(layout->big_endian);
    assert_int_equal(layout->alloca_address_space, 5);
    assert_int_equal(layout_pointer(layout, 7).bits, 160);
    assert_int_equal(layout_pointer(layout, 7).index_bits, 32);
    assert_int_equal(layout_pointer(layout, 9).index_bits, 64);
    for (uint32_t space = 6; space < 10; space++)
        assert_int_equal(layout_pointer(layout, space).non_integral, space != 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(types_have_their_known_sizes),
        cmocka_unit_test(some_types_have_no_size),
        cmocka_unit_test(offsets_follow_the_layout_that_is_asked),
        cmocka_unit_test(the_string_sets_pointers_and_byte_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
