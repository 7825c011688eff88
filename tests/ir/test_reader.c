// What the reader makes of a text.
#include "ir/verify.h"
#include "tests/ir/support.h"

#include <string.h>

static void constants_have_their_bits(void **state) {
    (void)state;
    static const struct {
        const char *text;
        uint64_t low, high;
    } cases[] = {
        {"i1 true", 1, 0},
        {"i8 -1", 0xFF, 0},
        {"i8 257", 1, 0},
        {"i8 zeroinitializer", 0, 0},
        {"i16 u0x8001", 0x8001, 0},
        {"i16 s0x05", 0xFFFD, 0},
        {"i64 -9223372036854775808", UINT64_C(1) << 63, 0},
        {"i65 -2", UINT64_MAX - 1, 1},
        {"i128 18446744073709551621", 5, 1},
        {"half 1.5", 0x3E00, 0},
        {"half 0x3E70000000000000", 1, 0},
        {"half 0xH7C01", 0x7C01, 0},
        {"bfloat -2.0", 0xC000, 0},
        {"float -0.0", 0x80000000, 0},
        {"float +1.25e+2", 0x42FA0000, 0},
        {"float 0x36A0000000000000", 1, 0},
        {"float 0x47EFFFFFE0000000", 0x7F7FFFFF, 0},
        {"float 0x7FF0000020000000", 0x7F800001, 0},
        {"double 0.1", 0x3FB999999999999A, 0},
        {"double 0x1", 1, 0},
        {"x86_fp80 0xK4000C000000000000001", 0xC000000000000001, 0x4000},
        {"x86_fp80 3.0", 0xC000000000000000, 0x4000},
        {"fp128 0xL00000000000000014000800000000000", 1, 0x4000800000000000},
        {"fp128 3.0", 0, 0x4000800000000000},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Module) module = read_module("@g = global %s", cases[i].text);
        const Value *value = module_find_global(module, "g")->initializer;
        assert_int_equal(value->kind, VALUE_BITS);
        assert_int_equal(value->words[0], cases[i].low);
        assert_int_equal(value->type->bits > 64 ? value->words[1] : 0, cases[i].high);
    }
}

static void unnamed_values_count_on_from_the_last_number(void **state) {
    (void)state;
    g_autoptr(Module) module = read_module("define i8 @f(i8, i8 %%x) {\n"
                                           "  add i8 %%0, 1\n"
                                           "  %%7 = add i8 %%2, 1\n"
                                           "  %%\"8\" = add i8 %%7, 1\n"
                                           "  br label %%8\n"
                                           "  ret i8 %%\"8\"\n"
                                           "}");
    const Function *f = function_named(module, "f");
    assert_well_formed(module);
    assert_string_equal(f->blocks.items[0]->name, "1");
    assert_string_equal(f->blocks.items[1]->name, "8");
    assert_string_equal(instruction_at(f, 0)->result.name, "2");
    assert_int_equal(f->slot_count, 7);
    for (uint32_t i = 0; i < 5; i++)
        assert_int_equal(instruction_at(f, i)->result.slot, 2 + i);
}

static void instructions_keep_their_place_and_text(void **state) {
    (void)state;
    g_autoptr(Module) module =
        read_module("define i8 @f(i8 %%x) {\n\n   %%y = shl  nuw i8 %%x, 1 ; why\n ret i8 %%y }");
    const Instruction *shift = instruction_at(function_named(module, "f"), 0);
    assert_int_equal(shift->position.line, 3);
    assert_int_equal(shift->position.column, 4);
    assert_int_equal(shift->flags, FLAG_NUW);
    g_autofree char *text = g_strndup(shift->text, shift->text_length);
    assert_string_equal(text, "%y = shl  nuw i8 %x, 1");
}

static void attributes_are_decoded(void **state) {
    (void)state;
    g_autoptr(Module) module =
        read_module("declare range(i8 -1, 5) i8 @f(ptr captures(address, ret: provenance), ptr "
                    "captures(address),"
                    " float nofpclass(nan pinf)) #0 #9 allocsize(1)\n"
                    "attributes #0 = { align=32 memory(read, argmem: write) \"k\"=\"v\" }");
    const Function *f = function_named(module, "f");
    const Attributes *all = &f->attributes;
    assert_int_equal(f->global.align, 32);
    assert_int_equal(all->function.count, 3);
    assert_string_equal(attribute_find_string(&all->function, "k")->text, "v");
    assert_int_equal(attribute_find(&all->function, ATTR_ALLOCSIZE)->second, ATTRIBUTE_NO_SECOND);
    const Attribute *memory = attribute_find(&all->function, ATTR_MEMORY);
    for (int where = 0; where < LOCATION_COUNT; where++)
        assert_int_equal(attribute_memory_access(memory, (MemoryLocation)where),
                         where == LOCATION_ARGUMENTS ? ACCESS_WRITE : ACCESS_READ);
    assert_int_equal(attribute_find(&all->result, ATTR_RANGE)->bounds.items[0]->words[0], 0xFF);
    assert_int_equal(all->parameters[0].items[0]->number, CAPTURE_ADDRESS);
    assert_int_equal(all->parameters[0].items[0]->second, CAPTURE_PROVENANCE);
    assert_int_equal(all->parameters[1].items[0]->second, CAPTURE_ADDRESS);
    assert_int_equal(all->parameters[2].items[0]->number, 0x203);
}

static void calls_declare_intrinsics_and_keep_their_own_type(void **state) {
    (void)state;
    g_autoptr(Module) module = read_module("declare void @g(i8)\n"
                                           "define void @f() {\n"
                                           "  call i8 @llvm.ctpop(i8 1)\n"
                                           "  call i9 @llvm.ctpop(i9 1)\n"
                                           "  call i8 @g()\n"
                                           "  ret void\n"
                                           "}");
    const Function *f = function_named(module, "f");
    assert_well_formed(module);
    for (uint32_t i = 0; i < 3; i++) {
        const Instruction *call = instruction_at(f, i);
        const Global *callee = call->call->callee->global;
        assert_int_equal(callee->implicit, i < 2);
        assert_int_equal(callee->value_type == call->subject_type, i < 2);
    }
}

static void pointers_are_typed_unless_the_text_has_ptr(void **state) {
    (void)state;
    g_autoptr(Module) typed = read_module("@a = global i8 0 @b = global i8* @a");
    assert_int_equal(module_find_global(typed, "a")->address.type->element->bits, 8);
    g_autoptr(Module) mixed = read_module("@a = global i8* null @b = global ptr @a");
    assert_ptr_equal(module_find_global(mixed, "a")->value_type,
                     module_find_global(mixed, "b")->value_type);
}

static void what_is_unknown_is_kept(void **state) {
    (void)state;
    g_autoptr(Module) module = read_module("define odd i8 @f(i8 even(1) %%x) memory(far: read) {\n"
                                           "  %%a = frob i8 %%x, [1,\n 2] ; a fork's\n"
                                           "  %%b = add wobbly i8 %%a, 1\n"
                                           "  %%c = load i8, ptr null, colour 3, align 2\n"
                                           "  leap label %%next\n"
                                           "next:\n"
                                           "  %%d = phi i8 [ %%b, %%0 ]\n"
                                           "  halt\n"
                                           "}\n"
                                           "@v = global i8 0, shiny 2");
    const Function *f = function_named(module, "f");
    assert_well_formed(module);
    assert_string_equal(attribute_find(&f->attributes.result, ATTR_UNKNOWN)->spelling, "odd");
    assert_string_equal(attribute_find(&f->attributes.parameters[0], ATTR_UNKNOWN)->spelling,
                        "even(1)");
    assert_string_equal(attribute_find(&f->attributes.function, ATTR_UNKNOWN)->spelling,
                        "memory(far: read)");
    assert_string_equal(module_find_global(module, "v")->unknown, "shiny 2");
    assert_int_equal(instruction_at(f, 0)->opcode, OP_UNKNOWN);
    assert_int_equal(instruction_at(f, 0)->result.type->bits, 8);
    assert_string_equal(instruction_at(f, 1)->unknown, "wobbly");
    assert_string_equal(instruction_at(f, 2)->unknown, "colour 3");
    assert_int_equal(instruction_at(f, 2)->align, 2);
    g_autofree char *printed = print_module(module);
    assert_contains(printed, "%a = frob i8 %x, [1,\n 2]\n  %b = add wobbly i8 %a, 1\n");
}

static void a_malformed_function_does_not_hide_the_next(void **state) {
    (void)state;
    g_autoptr(Module) module = read_module("define i8 @bad() { ret i8 %%nowhere }\n"
                                           "define i8 @good() { ret i8 0 }");
    g_auto(Diagnostic) fault = {0};
    assert_true(verify_globals(module, &fault));
    assert_true(verify_function(function_named(module, "good"), &fault));
    assert_false(verify_function(function_named(module, "bad"), &fault));
    assert_int_equal(fault.position.column, 27);
}

static void saved_and_pasted_forms_give_the_same_module(void **state) {
    (void)state;
    static const struct {
        const char *before, *old, *new, *after;
    } forms[] = {
        {"", "\n", "\r\n", ""},
        {"; \"old Mac\r", "\n", "\r", ""},
        {"", "ret", "\x1B[1;31mret\x1B[0m", ""},
        {"\xEF\xBB\xBF", "", "", ""},
        {"", "  ", "\t", ""},
        {"", "  ", "\xC2\xA0\xC2\xA0", ""},
        {"It's \"here:\n```llvm\n", "", "", "\n```\nThanks!\n"},
    };
    static const char text[] = "@s = constant [2 x i8] c\"\xC2\xA0\"\n"
                               "define i8 @gr\xC3\xBC\xC3\x9F() {\n  ret i8 0\n}";
    g_autoptr(Module) plain = read_module("%s", text);
    g_autofree char *expected = print_module(plain);
    assert_contains(expected, "c\"\\C2\\A0\"");
    assert_contains(expected, "@\"gr\\C3\\BC\\C3\\9F\"");
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autoptr(GString) changed = g_string_new(text);
        g_string_replace(changed, forms[i].old, forms[i].new, 0);
        g_autoptr(Module) module =
            read_module("%s%s%s", forms[i].before, changed->str, forms[i].after);
        g_autofree char *printed = print_module(module);
        assert_string_equal(printed, expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(constants_have_their_bits),
        cmocka_unit_test(unnamed_values_count_on_from_the_last_number),
        cmocka_unit_test(instructions_keep_their_place_and_text),
        cmocka_unit_test(attributes_are_decoded),
        cmocka_unit_test(calls_declare_intrinsics_and_keep_their_own_type),
        cmocka_unit_test(pointers_are_typed_unless_the_text_has_ptr),
        cmocka_unit_test(what_is_unknown_is_kept),
        cmocka_unit_test(a_malformed_function_does_not_hide_the_next),
        cmocka_unit_test(saved_and_pasted_forms_give_the_same_module),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
