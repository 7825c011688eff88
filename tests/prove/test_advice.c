// What prove says about preconditions, flags and repairs, and what it must not say.
#include "tests/prove/folds.h"

static void vacuous_precondition_fails(void **state G_GNUC_UNUSED) {
    write_fold("iN", "iN %x", ASSUME("%p", "icmp ult iN %x, 0") "%r = add iN %x, 1",
               "%r = add iN %x, 0");
    g_auto(Invocation) run = invoke(PROVE "--json --widths 8,32 f.ll");
    assert_int_equal(run.code, 2);
    assert_each(&run, "widths", "result", "vacuous;vacuous");
    assert_true(json_is_true(part(&run, 0, "vacuous")));
    assert_contains(run.err, "the preconditions admit no input");
    g_auto(Invocation) text = invoke(PROVE "--widths 8 f.ll");
    assert_true(g_str_has_prefix(text.out, "vacuous: @src"));
    write_fold("iN", "iN %x", "%r = shl iN %x, $(N)", "%r = add iN %x, 0");
    g_auto(Invocation) poison = invoke(PROVE "--widths 8 f.ll");
    assert_int_equal(poison.code, 2);
    assert_contains(poison.err, "always poison");
}

static void few_inputs_get_a_warning(void **state G_GNUC_UNUSED) {
    write_fold("iN", "iN %x, iN %y", ASSUME("%p", "icmp ult iN %x, 1") "%r = add iN %x, %y",
               "%r = sub iN %y, %x");
    g_auto(Invocation) zero = invoke(PROVE "--widths 32 f.ll");
    assert_contains(zero.out, "at 32 bits:\n    %x = 0, %y = ");
    assert_contains(zero.out, "applies only where %x is 0\n");
    write_fold("fN", "fN %x", ASSUME("%p", "fcmp oeq fN %x, 0.0") "%r = fneg fN %x",
               "%r = fneg fN %x");
    g_auto(Invocation) zeros = invoke(PROVE "--json --widths 32 f.ll");
    const json_t *few = json_object_get(part(&zeros, 0, "preconditions"), "few");
    assert_int_equal(json_array_size(json_object_get(few, "%x")), 2);
    write_fold("iN", "iN %x", ASSUME("%p", "icmp ult iN %x, 5") "%r = lshr iN %x, 3",
               "%r = and iN %x, 0");
    g_auto(Invocation) five = invoke(PROVE "--widths 8 f.ll");
    assert_contains(five.out, "Inputs that satisfy");
    assert_null(strstr(five.out, "warning"));
}

static void needless_precondition_is_named(void **state G_GNUC_UNUSED) {
    write_fold("i1", "iN %x, iN %C",
               ASSUME("%needed", "icmp ne iN %C, -1")
                   ASSUME("%spare", "icmp ne iN %C, 0") "%r = icmp ule iN %x, %C",
               "%n = add iN %C, 1\n%r = icmp ult iN %x, %n");
    g_auto(Invocation) run = invoke(PROVE "--json --widths 8,64 f.ll");
    assert_results(&run, 0, "src:proved");
    assert_each(&run, "generalisations", "text",
                "the precondition `%spare` is not needed;the fold holds in both directions");
}

static void precondition_that_is_needed_is_not_called_needless(void **state G_GNUC_UNUSED) {
    // Its division alone rules out zero.
    write_fold("i1", "iN %C",
               "%q = udiv iN 1, %C\n" ASSUME("%p", "icmp ule iN %q, 1") "%r = icmp eq iN %C, 0",
               "%r = and i1 false, false");
    g_auto(Invocation) division = invoke(PROVE "--json --widths 8 f.ll");
    assert_each(&division, "generalisations", "kind", "reversible");
    // It is needed only at one bit, where it makes the fold vacuous.
    write_fold("iN", "iN noundef %x", ASSUME("%p", "icmp sgt iN 1, 0") "%r = add iN %x, %x",
               "%r = shl iN %x, 1");
    g_auto(Invocation) narrow = invoke(PROVE "--json --widths 1,8 f.ll");
    assert_results(&narrow, 0, "src:proved");
    assert_each(&narrow, "widths", "result", "vacuous;proved");
    assert_each(&narrow, "generalisations", "kind", "reversible");
    assert_contains(narrow.err, "applies to no input at 1 bit\n");
}

static void flag_could_be_kept(void **state G_GNUC_UNUSED) {
    write_fold("iN", "iN %x", "%r = mul nuw iN %x, 4", "%r = shl iN %x, 2");
    g_auto(Invocation) run = invoke(PROVE "--json --widths 8,32 f.ll");
    assert_each(&run, "generalisations", "text",
                "the source's `%r` needs no `nuw`;the target's `%r` can keep `nuw`");
    // At three bits 4 is negative, and there `nsw` cannot be kept.
    write_fold("iN", "iN %x", "%r = mul nsw iN %x, 4", "%r = shl iN %x, 2");
    g_auto(Invocation) wide = invoke(PROVE "--json --widths 8 f.ll");
    assert_each(&wide, "generalisations", "kind", "needless_flag;target_flag");
    g_auto(Invocation) narrow = invoke(PROVE "--json --widths 3,8 f.ll");
    assert_each(&narrow, "generalisations", "kind", "needless_flag");
}

static void gained_flag_exists_in_the_release(void **state G_GNUC_UNUSED) {
    write_fold("iN", "iN %x", "%a = shl iN %x, 1\n%r = add iN %a, 1",
               "%a = shl iN %x, 1\n%r = or iN %a, 1");
    g_auto(Invocation) newest = invoke(PROVE "--widths 8 f.ll");
    assert_contains(newest.out, "the target's `%r` can gain `disjoint` (line 8)\n");
    g_auto(Invocation) old = invoke(PROVE "--json --widths 8 --llvm 16 f.ll");
    assert_each(&old, "generalisations", "kind", "reversible");
}

static void repair_can_be_pasted_in(void **state G_GNUC_UNUSED) {
    static const char SOURCE[] = "%r = udiv i16 %x, %C";
    static const char TARGET[] = "%n = call i16 @llvm.cttz.i16(i16 %C, i1 false)\n"
                                 "%r = lshr i16 %x, %n";
    write_fold("i16", "i16 %x, i16 %C", SOURCE, TARGET);
    g_auto(Invocation) wrong = invoke(PROVE "--widths 4,8 f.ll");
    assert_int_equal(wrong.code, 1);
    assert_contains(wrong.out, "precondition: %C is a power of two\n");
    assert_contains(wrong.out, "covers 8 of the 8 valid cases at 8 bits (100%)");
    g_auto(Invocation) run = invoke(PROVE "--json --widths 4,8 f.ll");
    g_autofree char *repaired = g_strjoin(
        "\n", json_string_value(json_object_get(part(&run, 0, "repair"), "code")), SOURCE, NULL);
    write_fold("i16", "i16 %x, i16 %C", repaired, TARGET);
    g_auto(Invocation) right = invoke(PROVE "--json --widths 4,8 f.ll");
    assert_results(&right, 0, "src:proved");
}

static void repair_holds_beyond_the_small_width(void **state G_GNUC_UNUSED) {
    // Every constant is valid at 8 bits.
    write_fold("iN", "iN %C", "%r = and iN %C, 255", "%r = add iN %C, 0");
    g_auto(Invocation) run = invoke(PROVE "--json --widths 8,16 f.ll");
    const json_t *repair = part(&run, 0, "repair"), *coverage = json_object_get(repair, "coverage");
    assert_int_equal(json_array_size(json_object_get(repair, "proved")), 2);
    assert_int_equal(json_integer_value(json_object_get(coverage, "valid")), 256);
    assert_in_range(json_integer_value(json_object_get(coverage, "covered")), 1, 255);
    write_fold("iN", "iN %x, iN %C", "%r = add iN %x, %C", "%r = xor iN %x, -1");
    g_auto(Invocation) hopeless = invoke(PROVE "--widths 8 f.ll");
    assert_contains(hopeless.out, "No repair: at 8 bits it is proved for no value");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(vacuous_precondition_fails),
        SCRATCH_TEST(few_inputs_get_a_warning),
        SCRATCH_TEST(needless_precondition_is_named),
        SCRATCH_TEST(precondition_that_is_needed_is_not_called_needless),
        SCRATCH_TEST(flag_could_be_kept),
        SCRATCH_TEST(gained_flag_exists_in_the_release),
        SCRATCH_TEST(repair_can_be_pasted_in),
        SCRATCH_TEST(repair_holds_beyond_the_small_width)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
