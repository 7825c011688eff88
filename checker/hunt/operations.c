// Mutations of flags, opcodes, predicates and intrinsics.
#include "checker/hunt/mutations.h"

#include <string.h>

// The flags that rewrite floats are left out, since little can be refuted under them.
static const uint32_t POISON_FLAGS = FLAG_INBOUNDS | FLAG_NUSW | FLAG_NUW | FLAG_NSW | FLAG_EXACT |
                                     FLAG_DISJOINT | FLAG_NNEG | FLAG_SAMESIGN | FLAG_NNAN |
                                     FLAG_NINF | FLAG_NSZ;

static uint32_t flags_allowed(const Mutant *mutant, const Instruction *instruction) {
    static const struct {
        Opcode opcode;
        uint32_t flags;
        unsigned first_release;
    } LATER[] = {{OP_OR, FLAG_DISJOINT, 18},
                 {OP_ZEXT, FLAG_NNEG, 18},
                 {OP_UITOFP, FLAG_NNEG, 19},
                 {OP_TRUNC, FLAG_NUW | FLAG_NSW, 19},
                 {OP_GETELEMENTPTR, FLAG_NUSW | FLAG_NUW, 19},
                 {OP_ICMP, FLAG_SAMESIGN, 20},
                 {OP_FPTRUNC, FLAGS_FAST, 20},
                 {OP_FPEXT, FLAGS_FAST, 20}};
    uint32_t flags = opcode_allowed_flags(instruction->opcode);
    for (size_t i = 0; i < G_N_ELEMENTS(LATER); i++)
        if (LATER[i].opcode == instruction->opcode && mutant->release < LATER[i].first_release)
            flags &= ~LATER[i].flags;
    if (instruction->opcode != OP_FCMP && type_scalar(instruction->result.type)->kind != TYPE_FLOAT)
        flags &= ~(uint32_t)FLAGS_FAST;
    return flags;
}

bool mutate_flag(Mutant *mutant) {
    Instruction *instruction = mutant_any_instruction(mutant);
    uint32_t allowed = flags_allowed(mutant, instruction) & POISON_FLAGS, flag = 0;
    while (allowed && !flag)
        flag = allowed & (uint32_t)1 << mutant_below(mutant, 32);
    instruction->flags ^= flag;
    return flag != 0;
}

// Each row holds operations of one signature. Those of the first rows are nearer to one another.
static bool change_opcode(const Mutant *mutant, Instruction *instruction) {
    static const struct {
        Opcode first, last;
    } FAMILIES[] = {{OP_ADD, OP_MUL},       {OP_UDIV, OP_SREM}, {OP_SHL, OP_ASHR},
                    {OP_AND, OP_XOR},       {OP_ZEXT, OP_SEXT}, {OP_FPTOUI, OP_FPTOSI},
                    {OP_UITOFP, OP_SITOFP}, {OP_FADD, OP_FDIV}, {OP_ADD, OP_XOR}};
    Opcode old = instruction->opcode;
    for (size_t i = 0; i < G_N_ELEMENTS(FAMILIES); i++) {
        Opcode first = FAMILIES[i].first, last = FAMILIES[i].last;
        if (old >= first && old <= last && instruction->opcode == old)
            instruction->opcode = (Opcode)(first + mutant_below(mutant, last - first + 1));
    }
    instruction->flags &= flags_allowed(mutant, instruction);
    return instruction->opcode != old;
}

static bool change_predicate(const Mutant *mutant, Instruction *compare) {
    Predicate old = compare->predicate, first = compare->opcode == OP_ICMP ? ICMP_EQ : FCMP_OEQ,
              last = compare->opcode == OP_ICMP ? ICMP_SLE : FCMP_UNE;
    compare->predicate = (Predicate)(first + mutant_below(mutant, last - first + 1));
    return compare->predicate != old;
}

static bool change_intrinsic(Mutant *mutant, Instruction *call) {
    static const char *const FAMILIES[] = {
        "smax smin umax umin sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat",
        "abs ctlz cttz",
        "ctpop bitreverse",
        "fshl fshr",
        "scmp ucmp",
        ("sadd.with.overflow uadd.with.overflow ssub.with.overflow usub.with.overflow "
         "smul.with.overflow umul.with.overflow"),
        "minnum maxnum minimum maximum copysign",
        "fabs sqrt floor ceil trunc round rint canonicalize",
        "fma fmuladd",
        ("vector.reduce.add vector.reduce.mul vector.reduce.and vector.reduce.or vector.reduce.xor "
         "vector.reduce.smax vector.reduce.smin vector.reduce.umax vector.reduce.umin")};
    const char *name = callee_name(call);
    for (size_t i = 0; name && i < G_N_ELEMENTS(FAMILIES); i++) {
        g_auto(GStrv) members = g_strsplit(FAMILIES[i], " ", -1);
        for (char **member = members; *member; member++) {
            g_autofree char *prefix = g_strconcat("llvm.", *member, ".", NULL);
            if (!g_str_has_prefix(name, prefix))
                continue;
            const char *other = members[mutant_below(mutant, g_strv_length(members))];
            if (other != *member)
                mutant_redirect(
                    mutant, call,
                    arena_printf(mutant->draft.arena, "llvm.%s.%s", other, name + strlen(prefix)));
            return other != *member;
        }
    }
    return false;
}

bool mutate_operation(Mutant *mutant) {
    Instruction *instruction = mutant_any_instruction(mutant);
    if (opcode_form(instruction->opcode) == FORM_COMPARE)
        return change_predicate(mutant, instruction);
    return instruction->opcode == OP_CALL ? change_intrinsic(mutant, instruction)
                                          : change_opcode(mutant, instruction);
}
