// Atomics, barriers and subgroup operations: where other invocations come in. Both sides must have
// the same ones in the same order.
#include "semantics/spirv/pointers.h"

enum {
    ORDERINGS = SpvMemorySemanticsAcquireMask | SpvMemorySemanticsReleaseMask |
                SpvMemorySemanticsAcquireReleaseMask | SpvMemorySemanticsSequentiallyConsistentMask
};

static bool orders_memory(Translation *own, uint32_t semantics) {
    const char *scalar = scalar_in(own, moved_at(own, semantics), 0);
    return !g_ascii_isdigit(*scalar) || g_ascii_strtoull(scalar, NULL, 10) & ORDERINGS;
}

// The event sees what the place holds, and gives what others have left there. The row's formula has
// that as a and the operands as b and c, and says what is stored.
static void atomic(Translation *own) {
    const Pointer *pointer = pointer_at(own, 0);
    const ShaderType *type = pointer->place.type;
    bool is_texel = pointer->place.home == HOME_TEXEL;
    if (!type->core || (!is_texel && !pointer->outlet))
        writer_refuse(own->writer, "%s on an invocation's own variable", own->syntax->spelling);
    Question question = {.name = arena_printf(own->arena, "%s on %s", own->syntax->spelling,
                                              is_texel ? pointer->texel.name : pointer->outlet)};
    for (uint32_t i = 0; i < pointer->texel.types.count; i++)
        question_add(own, &question, pointer->texel.types.items[i],
                     pointer->texel.scalars.items[i]);
    if (!is_texel) {
        question_add(own, &question, NULL, pointer_offset(own, pointer));
        question_add(own, &question, type, pointer_load(own, pointer).scalars[0]);
    }
    question_add_operands(own, &question, 1);
    uint32_t values = word_count(own) - (own->syntax->opcode == SpvOpAtomicCompareExchange ? 4 : 3);
    const char *in[4] = {NULL};
    for (uint32_t i = 0; i < MIN(values, 2); i++)
        in[i + 1] = question.scalars.items[question.scalars.count - MIN(values, 2) + i];
    question_call(own, question, orders_memory(own, 2) ? CALL_SYNCHRONISES : CALL_IS_EVENT);
    if (is_texel || (pointer->is_constant && own->syntax->opcode == SpvOpAtomicLoad))
        return;
    in[0] = own->type ? scalar_in(own, (Operand){own->type, own->scalars, NULL}, 0) : NULL;
    const char *stored = formula_apply(own, own->core, type, in);
    pointer_store(own, pointer, (Operand){type, &stored, NULL});
}

static void barrier(Translation *own) {
    question_call(own, question_of_operands(own), CALL_SYNCHRONISES);
}

static void subgroup(Translation *own) {
    question_call(own, question_of_operands(own), CALL_IS_EVENT);
}

#define ATOMIC(name, formula)                                                                      \
    { SpvOpAtomic##name, atomic, formula }
#define SUBGROUP(name)                                                                             \
    { SpvOpGroupNonUniform##name, subgroup, NULL }

// clang-format off
const InstructionRow EVENT_ROWS[] = {
    ATOMIC(Load, "a"),
    ATOMIC(Store, "b"),
    ATOMIC(Exchange, "b"),
    ATOMIC(CompareExchange, "select(eq(a, c), b, a)"),
    ATOMIC(IIncrement, "add(a, 1)"),
    ATOMIC(IDecrement, "sub(a, 1)"),
    ATOMIC(IAdd, "add(a, b)"),
    ATOMIC(ISub, "sub(a, b)"),
    ATOMIC(SMin, "smin(a, b)"),
    ATOMIC(UMin, "umin(a, b)"),
    ATOMIC(SMax, "smax(a, b)"),
    ATOMIC(UMax, "umax(a, b)"),
    ATOMIC(And, "and(a, b)"),
    ATOMIC(Or, "or(a, b)"),
    ATOMIC(Xor, "xor(a, b)"),
    ATOMIC(FAddEXT, "add(a, b)"),
    {SpvOpControlBarrier, barrier, NULL},
    {SpvOpMemoryBarrier, barrier, NULL},
    SUBGROUP(Elect), SUBGROUP(All), SUBGROUP(Any), SUBGROUP(AllEqual), SUBGROUP(Broadcast),
    SUBGROUP(BroadcastFirst), SUBGROUP(Ballot), SUBGROUP(InverseBallot), SUBGROUP(BallotBitExtract),
    SUBGROUP(BallotBitCount), SUBGROUP(BallotFindLSB), SUBGROUP(BallotFindMSB), SUBGROUP(Shuffle),
    SUBGROUP(ShuffleXor), SUBGROUP(ShuffleUp), SUBGROUP(ShuffleDown), SUBGROUP(IAdd),
    SUBGROUP(FAdd), SUBGROUP(IMul), SUBGROUP(FMul), SUBGROUP(SMin), SUBGROUP(UMin), SUBGROUP(FMin),
    SUBGROUP(SMax), SUBGROUP(UMax), SUBGROUP(FMax), SUBGROUP(BitwiseAnd), SUBGROUP(BitwiseOr),
    SUBGROUP(BitwiseXor), SUBGROUP(LogicalAnd), SUBGROUP(LogicalOr), SUBGROUP(LogicalXor),
    SUBGROUP(QuadBroadcast), SUBGROUP(QuadSwap),
    {0}};
// clang-format on
