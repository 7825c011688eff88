#include "checker/prove/claims.h"

#include "checker/explain/edit.h"
#include "checker/prove/surgery.h"

typedef enum {
    CLAIM_NEEDLESS_PRECONDITION,
    CLAIM_NEEDLESS_FLAG,
    CLAIM_TARGET_FLAG,
    CLAIM_REVERSIBLE
} ClaimKind;

static const char *const KIND_SPELLINGS[] = {"needless_precondition", "needless_flag",
                                             "target_flag", "reversible"};

enum {
    FLAGS_OF_INTEREST = FLAG_INBOUNDS | FLAG_NUSW | FLAG_NUW | FLAG_NSW | FLAG_EXACT |
                        FLAG_DISJOINT | FLAG_NNEG | FLAG_SAMESIGN | FLAGS_FAST
};

typedef struct {
    ClaimKind kind;
    uint32_t block, index, line; // of the instruction
    unsigned flag;
    const char *text;
} Claim;

typedef struct {
    const Fold *fold;
    const GArray *widths;
    const json_t *assumes;
    Arena *arena;
    unsigned source_flags;
    LIST(Claim) claims;
} Agenda;

static const char *flag_spelling(unsigned flag) {
#define X(enumerator, word, bit)                                                                   \
    if (flag == (enumerator))                                                                      \
        return word;
    INSTRUCTION_FLAGS(X)
#undef X
    return NULL;
}

// The first release of LLVM that has the flag on the opcode.
static unsigned first_release(Opcode opcode, unsigned flag) {
    if (opcode == OP_ICMP || opcode == OP_FPTRUNC || opcode == OP_FPEXT)
        return 20;
    if (opcode == OP_TRUNC || opcode == OP_UITOFP ||
        (opcode == OP_GETELEMENTPTR && flag != FLAG_INBOUNDS))
        return 19;
    return opcode == OP_OR || opcode == OP_ZEXT ? 18 : 0;
}

// A licence to rewrite changes no value, so it can be kept but never gained.
static bool may_gain(const Agenda *agenda, const Instruction *instruction, unsigned flag) {
    bool has_floats =
        instruction->opcode == OP_FCMP || type_scalar(instruction->result.type)->kind == TYPE_FLOAT;
    return flag & opcode_allowed_flags(instruction->opcode) & ~instruction->flags &&
           (has_floats || !(flag & FLAGS_FAST)) &&
           !(flag & FLAGS_REWRITING & ~agenda->source_flags) &&
           first_release(instruction->opcode, flag) <=
               agenda->fold->validator->refine.semantics.llvm_release;
}

static void propose_flags(Agenda *agenda, Claim claim, const Instruction *instruction) {
    const char *name = spell_value(agenda->arena, &instruction->result);
    for (unsigned rest = FLAGS_OF_INTEREST; rest; rest &= rest - 1) {
        claim.flag = rest & -rest;
        const char *flag = flag_spelling(claim.flag);
        if (claim.kind == CLAIM_NEEDLESS_FLAG && instruction->flags & claim.flag) {
            agenda->source_flags |= claim.flag;
            claim.text = arena_printf(agenda->arena, "the source's `%s` needs no `%s`", name, flag);
        } else if (claim.kind == CLAIM_TARGET_FLAG && may_gain(agenda, instruction, claim.flag)) {
            claim.text = arena_printf(agenda->arena, "the target's `%s` can %s `%s`", name,
                                      agenda->source_flags & claim.flag ? "keep" : "gain", flag);
        } else {
            continue;
        }
        LIST_PUSH(agenda->arena, agenda->claims, claim);
    }
}

// Whether a compiler would work it out, and leave no instruction to carry a flag.
static bool is_folded(const Instruction *instruction, bool *is_constant) {
    bool folds = is_computation(instruction);
    for (uint32_t i = 0; i < instruction->operand_count; i++) {
        const Value *operand = instruction->operands[i];
        if (operand->kind == VALUE_ARGUMENT || operand->kind == VALUE_INSTRUCTION)
            folds &= is_constant[operand->slot];
    }
    return is_constant[instruction->result.slot] = folds;
}

static void propose(Agenda *agenda, const Function *function, ClaimKind about_flags) {
    const bool *matters = feeds_effects(agenda->arena, function);
    bool *is_constant = ARENA_ARRAY(agenda->arena, bool, function->slot_count + 1);
    for (uint32_t i = 0; i < function->parameter_count; i++)
        is_constant[i] = agenda->fold->is_constant[i];
    for (uint32_t i = 0; i < function->blocks.count; i++) {
        for (uint32_t j = 0; j < function->blocks.items[i]->instructions.count; j++) {
            const Instruction *instruction = function->blocks.items[i]->instructions.items[j];
            Claim claim = {about_flags, i, j, .line = instruction->position.line};
            if (is_precondition(instruction) && about_flags == CLAIM_NEEDLESS_FLAG) {
                claim.kind = CLAIM_NEEDLESS_PRECONDITION;
                claim.text = arena_printf(agenda->arena, "the precondition `%s` is not needed",
                                          spell_value(agenda->arena, instruction->operands[0]));
                LIST_PUSH(agenda->arena, agenda->claims, claim);
            } else if (instruction->result.type->kind != TYPE_VOID &&
                       !is_folded(instruction, is_constant) && matters[instruction->result.slot]) {
                propose_flags(agenda, claim, instruction);
            }
        }
    }
}

static json_t *try_at(const Agenda *agenda, const Claim *claim, unsigned width) {
    g_auto(Instance) instance = instance_new(agenda->fold, (Shape){.width = width}, NULL);
    Function *source = instance.source, *target = instance.target;
    switch (claim->kind) {
    case CLAIM_NEEDLESS_PRECONDITION:
        surgery_drop_precondition(instance.arena, source,
                                  edit_instruction(source, claim->block, claim->index));
        surgery_drop_precondition(instance.arena, target, NULL);
        break;
    case CLAIM_NEEDLESS_FLAG:
        edit_instruction(source, claim->block, claim->index)->flags &= ~claim->flag;
        break;
    case CLAIM_TARGET_FLAG:
        edit_instruction(target, claim->block, claim->index)->flags |= claim->flag;
        break;
    case CLAIM_REVERSIBLE:
        if (has_preconditions(source))
            surgery_graft_preconditions(instance.arena, target, source);
        return question_ask(agenda->fold, target, source, CARE_BRIEF);
    }
    return question_ask(agenda->fold, source, target, CARE_BRIEF);
}

static bool rests_on_more(const Agenda *agenda, const json_t *answer) {
    const json_t *assumes = json_object_get(answer, "assumes");
    for (size_t i = 0; i < json_array_size(assumes); i++) {
        bool is_known = false;
        for (size_t j = 0; j < json_array_size(agenda->assumes); j++)
            is_known |= json_equal(json_array_get(assumes, i), json_array_get(agenda->assumes, j));
        if (!is_known)
            return true;
    }
    return false;
}

// What is too hard at one width is not tried at greater ones.
static json_t *try_claim(const void *context, size_t index) {
    const Agenda *agenda = context;
    const Claim *claim = &agenda->claims.items[index];
    json_auto_t *proved = json_array();
    json_auto_t *open = json_array();
    for (guint i = 0; i < agenda->widths->len; i++) {
        unsigned width = g_array_index(agenda->widths, unsigned, i);
        json_auto_t *answer = json_array_size(open) ? NULL : try_at(agenda, claim, width);
        if (answer_is(answer, VERDICT_REFUTED))
            return NULL;
        bool holds = answer_is(answer, VERDICT_PROVED) && !rests_on_more(agenda, answer);
        json_array_append_new(holds ? proved : open, json_integer(width));
    }
    if (json_array_size(proved) == 0)
        return NULL;
    return json_pack("{ss so so* ss* sO sO}", "kind", KIND_SPELLINGS[claim->kind], "text",
                     record_string(claim->text), "line",
                     claim->line ? json_integer(claim->line) : NULL, "flag",
                     flag_spelling(claim->flag), "proved", proved, "undecided", open);
}

json_t *claims_prove(const Fold *fold, const GArray *widths, const json_t *assumes,
                     Schedule *schedule) {
    g_auto(Instance) instance =
        instance_new(fold, (Shape){.width = g_array_index(widths, unsigned, 0)}, NULL);
    Agenda agenda = {fold, widths, assumes, .arena = instance.arena};
    propose(&agenda, instance.source, CLAIM_NEEDLESS_FLAG);
    propose(&agenda, instance.target, CLAIM_TARGET_FLAG);
    if (!has_preconditions(instance.source) || is_straight(instance.source))
        LIST_PUSH(agenda.arena, agenda.claims,
                  ((Claim){CLAIM_REVERSIBLE, .text = "the fold holds in both directions"}));
    json_t *claims = question_each(schedule, agenda.claims.count, try_claim, &agenda);
    for (size_t i = json_array_size(claims); i-- > 0;)
        if (json_is_null(json_array_get(claims, i)))
            json_array_remove(claims, i);
    return claims;
}
