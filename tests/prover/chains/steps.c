#include "tests/prover/chains/steps.h"

#define CALL_1 "call $T @llvm.$o.$t($T $x)"
#define CALL_2 "call $T @llvm.$o.$t($T $x, $T $y)"
#define CALL_3 "call $T @llvm.$o.$t($T $x, $T $y, $T $z)"
#define SHIFT_AMOUNT "%by = urem $T $y, $w;"
#define DIVISOR                                                                                    \
    "%next = add $T $y, [1];%unsafe = icmp ult $T %next, [2];"                                     \
    "%by = select $B %unsafe, $T [3], $T $y;"

static const Step STEPS[] = {
    {TAKES_INTEGER, GIVES_SAME, "add sub mul", "$o $T $x, $y"},
    {TAKES_INTEGER, GIVES_SAME, "and or xor", "$o $T $x, $y"},
    {TAKES_INTEGER, GIVES_SAME, "udiv urem", DIVISOR "$o $T $x, %by"},
    {TAKES_INTEGER, GIVES_SAME, "sdiv srem", DIVISOR "$o $T $x, %by"},
    {TAKES_INTEGER, GIVES_SAME, "udiv urem sdiv srem mul", "$o $T $x, [8]"},
    {TAKES_INTEGER, GIVES_SAME, "udiv urem sdiv srem mul", "$o $T $x, [-7]"},
    {TAKES_INTEGER, GIVES_SAME, "shl lshr ashr", SHIFT_AMOUNT "$o $T $x, %by"},
    {TAKES_INTEGER, GIVES_SAME, "shl lshr ashr", "$o $T $x, [3]"},
    {TAKES_INTEGER, GIVES_SAME, "sshl.sat ushl.sat",
     SHIFT_AMOUNT "call $T @llvm.$o.$t($T $x, $T %by)"},
    {TAKES_INTEGER, GIVES_SAME, "eq ne ugt uge ult ule sgt sge slt sle",
     "%c = icmp $o $T $x, $y;%not = xor $T $x, [-1];select $B %c, $T $x, $T %not"},
    {TAKES_INTEGER, GIVES_SAME, "smax smin umax umin", CALL_2},
    {TAKES_INTEGER, GIVES_SAME, "sadd.sat uadd.sat ssub.sat usub.sat", CALL_2},
    {TAKES_INTEGER, GIVES_SAME, "ctpop bitreverse", CALL_1},
    {TAKES_INTEGER | ONLY_BYTE_PAIRS, GIVES_SAME, "bswap", CALL_1},
    {TAKES_INTEGER, GIVES_SAME, "abs ctlz cttz", "call $T @llvm.$o.$t($T $x, i1 false)"},
    {TAKES_INTEGER, GIVES_SAME, "fshl fshr", CALL_3},
    {TAKES_INTEGER, GIVES_SAME, "sadd uadd ssub usub smul umul",
     "%both = call { $T, $B } @llvm.$o.with.overflow.$t($T $x, $T $y);"
     "%value = extractvalue { $T, $B } %both, 0;%over = extractvalue { $T, $B } %both, 1;"
     "%mask = sext $B %over to $T;xor $T %value, %mask"},
    {TAKES_INTEGER, GIVES_INTEGER, "scmp ucmp", "call $U @llvm.$o.$u.$t($T $x, $T $y)"},
    {TAKES_INTEGER, GIVES_NARROWER, "trunc", "$o $T $x to $U"},
    {TAKES_INTEGER, GIVES_WIDER, "zext sext", "$o $T $x to $U"},
    {TAKES_INTEGER, GIVES_FLOAT, "uitofp sitofp", "$o $T $x to $U"},
    {TAKES_INTEGER | ONLY_VECTORS, GIVES_LANE, "add mul and or xor smax smin umax umin",
     "call $U @llvm.vector.reduce.$o.$t($T $x)"},

    {TAKES_FLOAT, GIVES_SAME, "fadd fsub", "$o $T $x, $y"},
    {TAKES_FLOAT, GIVES_SAME, "fmul fdiv", "$o $T $x, $y"},
    {TAKES_FLOAT | NO_QUAD, GIVES_SAME, "frem", "$o $T $x, $y"},
    {TAKES_FLOAT, GIVES_SAME, "fneg", "$o $T $x"},
    {TAKES_FLOAT, GIVES_SAME, "oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une",
     "%c = fcmp $o $T $x, $y;select $B %c, $T $x, $T $z"},
    {TAKES_FLOAT | NO_QUAD, GIVES_SAME, "sqrt fabs", CALL_1},
    {TAKES_FLOAT | NO_QUAD, GIVES_SAME, "floor ceil trunc rint nearbyint round roundeven", CALL_1},
    {TAKES_FLOAT | NO_QUAD, GIVES_SAME, "copysign minimum maximum minimumnum maximumnum", CALL_2},
    // Back ends do not all order the zeros, and adding zero hides that.
    {TAKES_FLOAT | NO_QUAD, GIVES_SAME, "minnum maxnum",
     "%either = " CALL_2 ";fadd $T %either, zeroinitializer"},
    {TAKES_FLOAT | NO_QUAD | NO_HALF, GIVES_SAME, "fma", CALL_3},
    {TAKES_FLOAT | NO_QUAD | NO_HALF, GIVES_SAME, "-1080 -140 -20 -3 1 14 127",
     "call $T @llvm.ldexp.$t.$i($T $x, $I [$o])"},
    // LLVM 22's instcombine crashes on the frexp of a reversed vector.
    {TAKES_FLOAT | NO_QUAD | NO_VECTORS, GIVES_SAME, "frexp",
     "%both = call { $T, $I } @llvm.$o.$t.$i($T $x);extractvalue { $T, $I } %both, 0"},
    {TAKES_FLOAT, GIVES_INTEGER, "3 4 8 16 32 64 128 256 512 360 663",
     "%c = call $B @llvm.is.fpclass.$t($T $x, i32 $o);sext $B %c to $U"},
    {TAKES_FLOAT, GIVES_NARROWER, "fptrunc", "$o $T $x to $U"},
    {TAKES_FLOAT, GIVES_WIDER, "fpext", "$o $T $x to $U"},
    {TAKES_FLOAT, GIVES_INTEGER, "fptosi fptoui", "call $U @llvm.$o.sat.$u.$t($T $x)"},
    {TAKES_FLOAT, GIVES_INTEGER, "fptosi fptoui",
     "%size = call $T @llvm.fabs.$t($T $x);%limit = uitofp $I [15] to $T;"
     "%fits = fcmp olt $T %size, %limit;%whole = $o $T %size to $U;"
     "select $B %fits, $U %whole, $U zeroinitializer"},
    {TAKES_FLOAT | ONLY_VECTORS, GIVES_LANE, "fadd fmul",
     "%start = extractelement $T $y, i32 0;call $U @llvm.vector.reduce.$o.$t($U %start, $T $x)"},
    {TAKES_FLOAT | ONLY_VECTORS, GIVES_LANE, "fminimum fmaximum",
     "call $U @llvm.vector.reduce.$o.$t($T $x)"},

    {TAKES_INTEGER | TAKES_FLOAT, GIVES_BITS, "bitcast", "$o $T $x to $U"},
    {TAKES_INTEGER | TAKES_FLOAT | ONLY_VECTORS, GIVES_SAME, "shufflevector",
     "$o $T $x, $T $y, $k"},
    {TAKES_INTEGER | TAKES_FLOAT | ONLY_VECTORS, GIVES_SAME, "vector.reverse", CALL_1},
    {TAKES_INTEGER | TAKES_FLOAT | ONLY_VECTORS, GIVES_LANE, "extractelement", "$o $T $x, i32 $n"},
};

const Step *random_step(GRand *random) {
    return &PICK(random, STEPS);
}
