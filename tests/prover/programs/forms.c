#include "tests/prover/programs/program.h"

#define INSTRUCTION "$n$f $a, $1"
#define CALL_1 "call $r$t @llvm.$n.$m($a)"
#define CALL_2 "call $r$t @llvm.$n.$m($a, $b)"
#define CALL_3 "call $r$t @llvm.$n.$m($a, $b, $c)"
#define CALL_FLAG "call $r$t @llvm.$n.$m($a, i1 $z)"
#define CALL_THREE_WAY "call $r$t @llvm.$n.$M.$m($a, $b)"
#define CALL_REDUCE(name) "call $r$t @llvm.vector.reduce." name ".$m($a)"
#define COMPARISON "icmp$f $n $a, $1"
#define CAST "$n$f $a to $t"

static const Form FORMS[] = {
    {FAMILY_UNARY, "copy", NULL, 3, {0}},
    {FAMILY_UNARY, "freeze", "freeze $a", 22, {0}},
    {FAMILY_UNARY, "ctpop", CALL_1, 1, {0}},
    {FAMILY_UNARY, "bitreverse", CALL_1, 1, {0}},
    {FAMILY_UNARY, "abs", CALL_FLAG, 2, {0}},
    {FAMILY_UNARY, "ctlz", CALL_FLAG, 1, {0}},
    {FAMILY_UNARY, "cttz", CALL_FLAG, 1, {0}},
    {FAMILY_BINARY, "add", INSTRUCTION, 10, {"nuw", "nsw"}},
    {FAMILY_BINARY, "sub", INSTRUCTION, 8, {"nuw", "nsw"}},
    {FAMILY_BINARY, "mul", INSTRUCTION, 6, {"nuw", "nsw"}},
    {FAMILY_BINARY, "shl", INSTRUCTION, 4, {"nuw", "nsw"}},
    {FAMILY_BINARY, "lshr", INSTRUCTION, 3, {"exact"}},
    {FAMILY_BINARY, "ashr", INSTRUCTION, 3, {"exact"}},
    {FAMILY_BINARY, "udiv", INSTRUCTION, 2, {"exact"}},
    {FAMILY_BINARY, "sdiv", INSTRUCTION, 2, {"exact"}},
    {FAMILY_BINARY, "urem", INSTRUCTION, 2, {0}},
    {FAMILY_BINARY, "srem", INSTRUCTION, 2, {0}},
    {FAMILY_BINARY, "and", INSTRUCTION, 8, {0}},
    {FAMILY_BINARY, "or", INSTRUCTION, 8, {"disjoint"}},
    {FAMILY_BINARY, "xor", INSTRUCTION, 8, {0}},
    {FAMILY_BINARY, "smax", CALL_2, 1, {0}},
    {FAMILY_BINARY, "smin", CALL_2, 1, {0}},
    {FAMILY_BINARY, "umax", CALL_2, 1, {0}},
    {FAMILY_BINARY, "umin", CALL_2, 1, {0}},
    {FAMILY_BINARY, "sadd.sat", CALL_2, 1, {0}},
    {FAMILY_BINARY, "uadd.sat", CALL_2, 1, {0}},
    {FAMILY_BINARY, "ssub.sat", CALL_2, 1, {0}},
    {FAMILY_BINARY, "usub.sat", CALL_2, 1, {0}},
    {FAMILY_BINARY, "sshl.sat", CALL_2, 1, {0}},
    {FAMILY_BINARY, "ushl.sat", CALL_2, 1, {0}},
    {FAMILY_BINARY, "clmul", CALL_2, 1, {0}},
    {FAMILY_TERNARY, "fshl", CALL_3, 1, {0}},
    {FAMILY_TERNARY, "fshr", CALL_3, 1, {0}},
    {FAMILY_COMPARE, "eq", COMPARISON, 4, {"samesign"}},
    {FAMILY_COMPARE, "ne", COMPARISON, 3, {"samesign"}},
    {FAMILY_COMPARE, "ugt", COMPARISON, 2, {"samesign"}},
    {FAMILY_COMPARE, "uge", COMPARISON, 1, {"samesign"}},
    {FAMILY_COMPARE, "ult", COMPARISON, 2, {"samesign"}},
    {FAMILY_COMPARE, "ule", COMPARISON, 1, {"samesign"}},
    {FAMILY_COMPARE, "sgt", COMPARISON, 2, {"samesign"}},
    {FAMILY_COMPARE, "sge", COMPARISON, 1, {"samesign"}},
    {FAMILY_COMPARE, "slt", COMPARISON, 2, {"samesign"}},
    {FAMILY_COMPARE, "sle", COMPARISON, 1, {"samesign"}},
    {FAMILY_THREE_WAY, "scmp", CALL_THREE_WAY, 1, {0}},
    {FAMILY_THREE_WAY, "ucmp", CALL_THREE_WAY, 1, {0}},
    {FAMILY_NARROW, "trunc", CAST, 7, {"nuw", "nsw"}},
    {FAMILY_WIDEN, "zext", CAST, 6, {"nneg"}},
    {FAMILY_WIDEN, "sext", CAST, 5, {0}},
    {FAMILY_BITCAST, "bitcast", CAST, 8, {0}},
    {FAMILY_SELECT, "select", "select $a, $b, $c", 20, {0}},
    {FAMILY_OVERFLOW, "sadd.with.overflow", CALL_2, 1, {0}},
    {FAMILY_OVERFLOW, "uadd.with.overflow", CALL_2, 1, {0}},
    {FAMILY_OVERFLOW, "ssub.with.overflow", CALL_2, 1, {0}},
    {FAMILY_OVERFLOW, "usub.with.overflow", CALL_2, 1, {0}},
    {FAMILY_OVERFLOW, "smul.with.overflow", CALL_2, 1, {0}},
    {FAMILY_OVERFLOW, "umul.with.overflow", CALL_2, 1, {0}},
    {FAMILY_GET_VALUE, "get value", "extractvalue $a, 0", 12, {0}},
    {FAMILY_GET_FLAG, "get flag", "extractvalue $a, 1", 12, {0}},
    {FAMILY_SET_VALUE, "set value", "insertvalue $a, $b, 0", 6, {0}},
    {FAMILY_SET_FLAG, "set flag", "insertvalue $a, $b, 1", 6, {0}},
    {FAMILY_EXTRACT, "extractelement", "$n $a, $b", 16, {0}},
    {FAMILY_INSERT, "insertelement", "$n $a, $b, $c", 20, {0}},
    {FAMILY_SHUFFLE, "shufflevector", "$n $a, $b, $k", 24, {0}},
    {FAMILY_REDUCE, "reduce add", CALL_REDUCE("add"), 2, {0}},
    {FAMILY_REDUCE, "reduce mul", CALL_REDUCE("mul"), 1, {0}},
    {FAMILY_REDUCE, "reduce and", CALL_REDUCE("and"), 1, {0}},
    {FAMILY_REDUCE, "reduce or", CALL_REDUCE("or"), 1, {0}},
    {FAMILY_REDUCE, "reduce xor", CALL_REDUCE("xor"), 2, {0}},
    {FAMILY_REDUCE, "reduce smax", CALL_REDUCE("smax"), 1, {0}},
    {FAMILY_REDUCE, "reduce smin", CALL_REDUCE("smin"), 1, {0}},
    {FAMILY_REDUCE, "reduce umax", CALL_REDUCE("umax"), 1, {0}},
    {FAMILY_REDUCE, "reduce umin", CALL_REDUCE("umin"), 1, {0}},
    {FAMILY_ASSUME, "assume", "call void @llvm.assume($a)", 8, {0}},
};

const Form *form_named(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(FORMS); i++)
        if (g_str_equal(FORMS[i].name, name))
            return &FORMS[i];
    g_assert_not_reached();
}

const Form *random_form(GRand *random) {
    unsigned total = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(FORMS); i++)
        total += FORMS[i].weight;
    const Form *form = FORMS;
    for (unsigned left = below(random, total); left >= form->weight; form++)
        left -= form->weight;
    return form;
}

const Form *random_form_of(GRand *random, Family family) {
    const Form *form = random_form(random);
    while (form->family != family)
        form = random_form(random);
    return form;
}
