// Mutations that change a type wherever the function has it.
#include "checker/hunt/constants.h"
#include "checker/hunt/mutations.h"

#include <string.h>

// Either one lane type for another, or one number of lanes for another; 0 lanes is a scalar.
typedef struct {
    Mutant *mutant;
    const Type *from, *to;
    uint64_t from_lanes, to_lanes;
} Change;

// Gives the very same type if nothing in it changes.
static const Type *changed(const Change *change, const Type *type) {
    if (type->kind == TYPE_STRUCT && !type->name && type->count == 2) {
        const Type *fields[] = {changed(change, type->fields[0]), changed(change, type->fields[1])};
        Type pair = *type;
        pair.fields = arena_copy(change->mutant->draft.arena, fields, sizeof fields);
        return memcmp(fields, type->fields, sizeof fields) ? mutant_keep_type(change->mutant, pair)
                                                           : type;
    }
    if (!type_is_mutable(type))
        return type;
    const Type *lane = type_scalar(type);
    uint64_t lanes = lane == type ? 0 : type->count;
    if (change->from ? !type_same_shape(lane, change->from) : lanes != change->from_lanes)
        return type;
    lane = change->from ? change->to : lane;
    lanes = change->from ? lanes : change->to_lanes;
    return lanes ? mutant_keep_type(change->mutant,
                                    (Type){TYPE_VECTOR, .count = lanes, .element = lane})
                 : lane;
}

static bool is_intrinsic(const Instruction *instruction, const char *pattern) {
    const char *name = callee_name(instruction);
    return name && g_str_has_prefix(name, "llvm.") &&
           g_regex_match_simple(pattern, name + strlen("llvm."), G_REGEX_RAW, 0);
}

// Masks, indices and the flags of intrinsics have types of their own.
static bool keeps_type(const Instruction *user, uint32_t index) {
    return (user->opcode == OP_SHUFFLEVECTOR && index == 2) ||
           (user->opcode == OP_GETELEMENTPTR && !value_is_local(user->operands[index])) ||
           (index == 1 && user->call && is_intrinsic(user, "^(abs|ct[lt]z|is\\.fpclass)\\."));
}

static bool is_touched(const Change *change, const Instruction *instruction) {
    bool touched = changed(change, instruction->result.type) != instruction->result.type;
    for (uint32_t i = 0; i < instruction->operand_count; i++)
        touched |= !keeps_type(instruction, i) && changed(change, instruction->operands[i]->type) !=
                                                      instruction->operands[i]->type;
    return touched;
}

// Only what our verifier cannot see: it drops the mutants that are ill-typed in other ways.
static bool can_follow(const Change *change, const Instruction *instruction) {
    static const char OVERLOADED[] =
        "^([su](min|max|cmp|(add|sub|shl)\\.sat|(add|sub|mul)\\.with\\.overflow)|abs|ct(lz|tz|pop)|"
        "bitreverse|fsh[lr]|(min|max)(num|imum)|copysign|fabs|sqrt|floor|ceil|trunc|round|rint|"
        "canonicalize|fma|fmuladd|is\\.fpclass)\\.";
    if (!is_touched(change, instruction))
        return true;
    for (uint32_t i = 0; i < instruction->operand_count; i++) {
        const Value *operand = instruction->operands[i];
        if (operand->type->kind == TYPE_POINTER
                ? operand->type->element != NULL
                : !value_is_local(operand) && !constant_is_plain(operand))
            return false;
    }
    if (instruction->call)
        return callee_name(instruction) && instruction->opcode == OP_CALL &&
               (!is_intrinsic(instruction, "") || is_intrinsic(instruction, OVERLOADED));
    OpcodeForm form = opcode_form(instruction->opcode);
    if (!change->from && (form == FORM_BRANCH || form == FORM_SWITCH || form == FORM_GEP ||
                          (form == FORM_PLAIN && instruction->opcode != OP_SELECT)))
        return false;
    return !instruction->atomic && form != FORM_OTHER;
}

static const char *suffix_after(const Change *change, const Instruction *call, const char *word) {
    for (uint32_t i = 0; i <= call->operand_count; i++) {
        const Type *type = i < call->operand_count ? call->operands[i]->type : call->result.type;
        if (g_strcmp0(word, mutant_type_suffix(change->mutant, type)) == 0)
            return mutant_type_suffix(change->mutant, changed(change, type));
    }
    return word;
}

// The name of an intrinsic spells its types. Any other callee gets a name that does.
static const char *callee_after(const Change *change, const Instruction *call) {
    g_auto(GStrv) words = g_strsplit(callee_name(call), ".", -1);
    g_autoptr(GString) name = g_string_new(NULL);
    for (char **word = words; *word; word++)
        g_string_append_printf(name, "%s%s", word == words ? "" : ".",
                               suffix_after(change, call, *word));
    for (uint32_t i = 0; !is_intrinsic(call, "") && i <= call->operand_count; i++) {
        const Type *type = i < call->operand_count ? call->operands[i]->type : call->result.type;
        const char *suffix = mutant_type_suffix(change->mutant, changed(change, type));
        g_string_append_printf(name, ".%s", suffix ? suffix : "x");
    }
    return arena_strndup(change->mutant->draft.arena, name->str, name->len);
}

static void change_constants(const Change *change, Instruction *instruction) {
    for (uint32_t i = 0; i < instruction->operand_count; i++) {
        const Value *operand = instruction->operands[i];
        const Type *type = changed(change, operand->type);
        if (type != operand->type && !value_is_local(operand) && !keeps_type(instruction, i))
            instruction->operands[i] = constant_convert(change->mutant, operand, type);
    }
}

static void change_header(const Change *change) {
    Function *function = change->mutant->draft.function;
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        Value *parameter = (Value *)function->parameters[i];
        const Type *type = changed(change, parameter->type);
        if (type != parameter->type)
            function->attributes.parameters[i] = (AttributeSet){0};
        parameter->type = type;
    }
    Type signature = *function->global.value_type;
    signature.element = changed(change, signature.element);
    if (signature.element != function->global.value_type->element)
        function->attributes.result = (AttributeSet){0};
    function->global.value_type = mutant_keep_type(change->mutant, signature);
}

static bool apply(const Change *change) {
    Mutant *mutant = change->mutant;
    InstructionList all = instructions_of(mutant->draft.arena, mutant->draft.function),
                    touched = {0};
    for (uint32_t i = 0; i < all.count; i++) {
        if (!can_follow(change, all.items[i]))
            return false;
        if (is_touched(change, all.items[i]))
            LIST_PUSH(mutant->draft.arena, touched, all.items[i]);
    }
    // Names follow from the old types, and declarations from the new.
    g_autofree const char **callees = g_new0(const char *, touched.count);
    for (uint32_t i = 0; i < touched.count; i++)
        callees[i] = touched.items[i]->call ? callee_after(change, touched.items[i]) : NULL;
    change_header(change);
    for (uint32_t i = 0; i < touched.count; i++) {
        Instruction *instruction = (Instruction *)touched.items[i];
        change_constants(change, instruction);
        instruction->result.type = changed(change, instruction->result.type);
        instruction->attachments.count = 0;
    }
    for (uint32_t i = 0; i < touched.count; i++)
        if (callees[i])
            mutant_redirect(mutant, (Instruction *)touched.items[i], callees[i]);
    return touched.count > 0;
}

static const Type *any_type(const Mutant *mutant) {
    const Instruction *instruction = mutant_any_instruction(mutant);
    const Type *type = instruction->operand_count && mutant_one_in(mutant, 2)
                           ? instruction->operands[0]->type
                           : instruction->result.type;
    return type_is_mutable(type) ? type : NULL;
}

bool mutate_width(Mutant *mutant) {
    static const uint32_t WIDTHS[] = {1, 1, 2, 2, 3, 4, 5, 7, 8, 8, 9, 16, 32, 33, 64, 65, 128};
    static const Type FLOATS[] = {{TYPE_FLOAT, .bits = 16, .float_kind = FLOAT_HALF},
                                  {TYPE_FLOAT, .bits = 16, .float_kind = FLOAT_HALF},
                                  {TYPE_FLOAT, .bits = 32, .float_kind = FLOAT_SINGLE},
                                  {TYPE_FLOAT, .bits = 64, .float_kind = FLOAT_DOUBLE}};
    const Type *type = any_type(mutant), *from = type ? type_scalar(type) : NULL;
    // Conditions must stay i1.
    if (!from || from->bits == 1)
        return false;
    const Type *to =
        from->kind == TYPE_FLOAT
            ? &MUTANT_PICK(mutant, FLOATS)
            : mutant_keep_type(mutant, (Type){TYPE_INTEGER, .bits = MUTANT_PICK(mutant, WIDTHS)});
    return !type_same_shape(from, to) && apply(&(Change){mutant, .from = from, .to = to});
}

bool mutate_lane_count(Mutant *mutant) {
    static const uint64_t LANES[] = {0, 1, 2, 2, 2, 2, 3, 4};
    const Type *type = any_type(mutant);
    if (!type)
        return false;
    Change change = {mutant, .from_lanes = type->kind == TYPE_VECTOR ? type->count : 0,
                     .to_lanes = MUTANT_PICK(mutant, LANES)};
    return change.from_lanes != change.to_lanes && apply(&change);
}
