// What the verifier accepts, and what it says of the rest.
#include "tests/ir/support.h"

static Module *with_body(const char *body) {
    return read_module(
        "%%opaque = type opaque\n"
        "declare i8 @g(i8)\n"
        "define i8 @f(i8 %%x, i1 %%c, ptr %%p, float %%r, <2 x i8> %%v) personality ptr @g {\n"
        "entry: %s\n}\n"
        "!0 = !{i16 0, i16 1}",
        body);
}

static void assert_fault(const Module *module, const char *text, const char *message) {
    g_auto(Diagnostic) fault = {0};
    if (verify_module(module, &fault))
        fail_msg("this was accepted: %s", text);
    assert_contains(fault.message, message);
}

static void odd_but_legal_functions_are_accepted(void **state) {
    (void)state;
    static const char *const bodies[] = {
        "ret i8 0 dead: %y = add i8 %y, 1 ret i8 %y",
        "ret i8 0 dead: %y = phi i8 ret i8 %y",
        "br label %l l: %y = add i8 %x, 1 br label %l dead: ret i8 %y",
        "br label %b a: ret i8 %y b: %y = add i8 %x, 1 br label %a",
        "br label %l l: phi i8 [0, %entry], [%1, %l] phi i8 [1, %entry], [%0, %l] br label %l",
        "br i1 %c, label %j, label %j j: %y = phi i8 [1, %entry], [1, %entry] ret i8 %y",
        "br label %j dead: br label %j j: %y = phi i8 [0, %entry], [%y, %dead] ret i8 %y",
        "%y = call i8 @g() ret i8 %y",
        "%y = bitcast <2 x i8> %v to half %q = bitcast ptr %p to <1 x ptr> ret i8 0",
        "%q = getelementptr {i8, i8}, ptr %p, <2 x i8> %v, <2 x i32> splat (i32 1) ret i8 0",
        "%q = getelementptr %opaque, ptr %p ret i8 0",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(bodies); i++) {
        g_autoptr(Module) module = with_body(bodies[i]);
        assert_well_formed(module);
    }
}

static void ill_typed_instructions_are_refused(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"add i8 %x, %c", "%c has type i1, and is used as i8"},
        {"add float %r, %r", "add needs integers"},
        {"fneg i8 %x", "fneg needs floats"},
        {"icmp eq float %r, %r", "icmp needs integers"},
        {"and nsw i8 %x, %x", "and cannot be 'nsw'"},
        {"select nnan i1 %c, i8 0, i8 1", "fast-math"},
        {"select i8 %x, i8 0, i8 1", "must be i1"},
        {"select i1 %c, i8 0, i9 1", "one type"},
        {"select <2 x i1> undef, i8 0, i8 1", "as many conditions"},
        {"trunc i8 %x to i8", "narrower"},
        {"fpext float %r to half", "wider"},
        {"zext <2 x i8> %v to i32", "number of lanes"},
        {"sitofp float %r to double", "integers into floats"},
        {"bitcast i8 %x to i9", "one size"},
        {"bitcast ptr %p to i64", "pointers only"},
        {"bitcast {i8} undef to {i8}", "scalars or vectors"},
        {"addrspacecast ptr %p to ptr", "must change"},
        {"ptrtoaddr ptr %p to i8", "as wide as an address"},
        {"add i8 %x, trunc (i4 1 to i8)", "narrower"},
        {"extractelement i8 %x, i8 0", "needs a vector"},
        {"insertelement <2 x i8> %v, i9 0, i8 0", "the new lane"},
        {"shufflevector <2 x i8> %v, <2 x i8> %v, <1 x i32> <i32 4>", "lanes that exist"},
        {"shufflevector <2 x i8> %v, <2 x i8> %v, <2 x i8> %v", "vector of i32"},
        {"extractvalue {i8} undef, 1", "no member"},
        {"insertvalue {i8} undef, i9 0, 0", "another type"},
        {"load i8, i8 %x", "must be a pointer"},
        {"load %opaque, ptr %p", "no size"},
        {"load i8, ptr %p, !range !0", "!range"},
        {"store atomic i8 0, ptr %p acquire, align 1", "ordering"},
        {"alloca i8, float %r", "must be an integer"},
        {"getelementptr {i8}, ptr %p, i8 0, i8 %x", "no member"},
        {"getelementptr i8, ptr %p, float %r", "must be an integer"},
        {"getelementptr i8, <3 x ptr> undef, <2 x i8> %v", "one length"},
        {"call i8 (i8) @g()", "too few"},
        {"call i8 (i8) @g(i9 0)", "argument 1"},
        {"call i8 @g(i8 nonnull 0)", "'nonnull' does not suit"},
        {"call range(i9 0, 1) i8 @g(i8 0)", "does not suit"},
        {"%y = store i8 0, ptr %p", "has no result"},
        {"%x = add i8 0, 0", "%x is defined twice"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *body = g_strconcat(cases[i][0], "\nret i8 0", NULL);
        g_autoptr(Module) module = with_body(body);
        assert_fault(module, body, cases[i][1]);
    }
}

static void malformed_control_flow_is_refused(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "is empty"},
        {"add i8 %x, 1 next: ret i8 0", "does not end in a terminator"},
        {"ret void", "result type"},
        {"br label %entry", "entry block"},
        {"br label %nowhere", "no block %nowhere"},
        {"br i8 %x, label %a, label %a a: ret i8 0", "must be i1"},
        {"switch i8 %x, label %a [i8 -1, label %a i8 1, label %a i8 255, label %a] a: ret i8 0",
         "twice"},
        {"switch i8 %x, label %a [i8 %x, label %a] a: ret i8 0", "must be a constant"},
        {"%y = add i8 %y, 1 ret i8 0", "%y is not defined on every path"},
        {"br i1 %c, label %a, label %j a: %y = add i8 0, 0 br label %j j: ret i8 %y", "every path"},
        {"ret i8 %y dead: %y = add i8 0, 0 ret i8 0", "every path"},
        {"%y = invoke i8 @g(i8 0) to label %a unwind label %b a: ret i8 %y b: landingpad i8 "
         "cleanup ret i8 %y",
         "every path"},
        {"br label %j j: %y = phi i8 ret i8 %y", "each edge from %entry"},
        {"br label %j j: %y = phi i8 [0, %entry], [0, %j] ret i8 %y", "%j does not branch"},
        {"br label %j j: %y = phi i8 [%y, %entry] ret i8 %y", "every path"},
        {"br label %j j: freeze i8 0 %y = phi i8 [0, %entry] ret i8 %y", "phis must come first"},
        {"br i1 %c, label %j, label %j j: %y = phi i8 [1, %entry] ret i8 %y", "each edge"},
        {"br i1 %c, label %j, label %j j: %y = phi i8 [1, %entry], [2, %entry] ret i8 %y",
         "two different"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Module) module = with_body(cases[i][0]);
        assert_fault(module, cases[i][0], cases[i][1]);
    }
}

static void malformed_globals_are_refused(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"@a = alias i8, ptr @b @b = alias i8, getelementptr (i8, ptr @a, i8 1)", "for itself"},
        {"@g = global [1 x i8] [i8 bitcast (i9 0 to i8)]", "one size"},
        {"declare zeroext float @f()", "'zeroext' does not suit"},
        {"declare i8 @f(i9 returned)", "'returned'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Module) module = read_module("%s", cases[i][0]);
        assert_fault(module, cases[i][0], cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(odd_but_legal_functions_are_accepted),
        cmocka_unit_test(ill_typed_instructions_are_refused),
        cmocka_unit_test(malformed_control_flow_is_refused),
        cmocka_unit_test(malformed_globals_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
